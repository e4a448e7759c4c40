"""The table as one viewer sees it."""

from collections import Counter
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_args

from msgspec import Meta
from msgspec.structs import asdict

from projections.games.dolven.cards import Keyword, Kind, Suit
from projections.games.dolven.effects.combos import COMBOS, marked_for
from projections.games.dolven.effects.triggers import power_of
from projections.games.dolven.state import MARKED, PICKED, Mercenary, Phase, State, Step
from projections.games.kit.viewers import ALL, Seat, Viewer, sees
from projections.games.kit.views import CardView, ZoneHeader, card_view, open_zone_view, zone_view
from projections.games.kit.zones import Card, Zone


class DolvenCardView(CardView):
    """A card, with its printed values."""

    type: Literal["mercenary", "spell"]
    suit: Suit
    cost: int
    rune_power: int
    marked: NotRequired[Annotated[bool, Meta(description="It has served in a combo. Owner only.")]]
    marked_for: NotRequired[Annotated[list[Kind], Meta(description="Its marks. Owner only.")]]
    picked: NotRequired[Annotated[bool, Meta(description="In the combo being picked. Owner only.")]]


class DolvenZoneCard(DolvenCardView):
    """A card in a zone. Mercenaries on a battlefield have the further fields."""

    power: NotRequired[Annotated[int, Meta(description="Effective power outside an attack.")]]
    new: NotRequired[Annotated[bool, Meta(description="Played this turn.")]]
    keywords: NotRequired[Annotated[list[Keyword], Meta(description="Its own and its spells'.")]]
    attacked: NotRequired[Annotated[bool, Meta(description="It has attacked this turn.")]]
    spells: NotRequired[Annotated[list[DolvenCardView], Meta(description="Oldest first.")]]


class DolvenZone(ZoneHeader):
    """A seat's `deck`, `hand`, `battlefield` or `discard`; `casting` while a spell needs a host."""

    cards: list[DolvenZoneCard] | None
    deck_list: NotRequired[
        Annotated[dict[str, int], Meta(description="On a deck, for its owner: all 32 cards by id.")]
    ]


class DolvenCounters(TypedDict):
    life: int
    mana: Annotated[int, Meta(description="Available mana.")]
    committed: Annotated[int, Meta(description="Mana that returns in the seat's next Draw phase.")]
    pool: Annotated[int, Meta(description="Mana tokens not yet gained.")]


class DolvenCombo(TypedDict):
    """The combo being picked."""

    kind: str
    size: int
    picked: int


class DolvenRoll(TypedDict):
    """One side of an attack."""

    seat: Seat
    card: Annotated[str | None, Meta(description="Null for the defence of a direct attack.")]
    roll: int
    power: int
    total: int


class Table(TypedDict):
    turn: int
    active: Seat
    first: Annotated[Seat, Meta(description="The seat that took the first turn.")]
    phase: Annotated[Phase, Meta(description="`combat` includes the Life Point Attack phase.")]
    step: Annotated[Step, Meta(description="The decision that the active seat faces.")]
    counters: list[DolvenCounters]
    zones: list[DolvenZone]
    combo: DolvenCombo | None
    combos_used: Annotated[list[str], Meta(description="The kinds announced this turn.")]
    attacker: Annotated[str | None, Meta(description="The id of the mercenary now challenging.")]
    draws_due: Annotated[int, Meta(description="Draws that are waiting for a discard.")]
    last_rolls: Annotated[list[DolvenRoll], Meta(description="The latest attack, attacker first.")]


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    kind = state.combos[-1] if state.step == "pick_combo_card" else None
    return {
        "turn": state.turn,
        "active": state.active,
        "first": state.first,
        "phase": state.phase,
        "step": state.step,
        "counters": [
            {"life": p.life, "mana": p.available, "committed": p.committed, "pool": p.pool}
            for p in state.players
        ],
        "zones": _zones(state, viewer),
        "combo": kind and {"kind": kind, "size": COMBOS[kind].size, "picked": state.picked},
        "combos_used": list(state.combos),
        "attacker": state.attacker,
        "draws_due": sum([due.amount for due in state.due if due.verb == "draw"]),
        "last_rolls": [{**asdict(r), "total": r.roll + r.power} for r in state.last_rolls],
    }


def _zones(state: State, viewer: Viewer) -> list[dict[str, Any]]:
    zones = []
    for seat, player in enumerate(state.players):
        is_owner = viewer in (seat, ALL)
        mercenaries = [_mercenary(state, seat, m, is_owner) for m in player.battlefield]
        deck = _zone(state, player.deck, viewer, is_owner)
        if is_owner:
            deck["deck_list"] = _deck_list(state, seat)
        zones += [
            deck,
            _zone(state, player.hand, viewer, is_owner),
            open_zone_view("battlefield", seat, mercenaries),
            _zone(state, player.discard, viewer, is_owner),
        ]
    if state.casting is not None:
        spell = _card(state, state.casting, viewer in (state.active, ALL))
        zones.append(open_zone_view("casting", state.active, [spell]))
    return zones


def _deck_list(state: State, seat: Seat) -> dict[str, int]:
    """Sorted, or its order would tell the deck's."""
    player = state.players[seat]
    cards = player.deck.cards + player.hand.cards + player.discard.cards + player.cards_in_play()
    if state.casting is not None and seat == state.active:
        cards.append(state.casting)
    return dict(Counter(sorted([card.key for card in cards])))


def _zone(state: State, zone: Zone, viewer: Viewer, is_owner: bool) -> dict[str, Any]:
    if not sees(zone.seen_by, viewer):
        return zone_view(zone, viewer, state.defs)
    cards = reversed(zone.cards) if zone.is_pile else zone.cards
    return open_zone_view(zone.name, zone.seat, [_card(state, card, is_owner) for card in cards])


def _card(state: State, card: Card, is_owner: bool) -> dict[str, Any]:
    shown, printed = card_view(card, state.defs), state.defs[card.key]
    shown.update(type=printed.type, suit=printed.suit)
    shown.update(cost=printed.cost, rune_power=printed.rune_power)
    if is_owner and card.marks & MARKED:
        shown.update(marked=True, marked_for=marked_for(card))
    if is_owner and card.marks & PICKED:
        shown["picked"] = True
    return shown


def _mercenary(state: State, seat: Seat, mercenary: Mercenary, is_owner: bool) -> dict[str, Any]:
    shown = _card(state, mercenary.card, is_owner)
    shown["power"] = power_of(state, seat, mercenary)
    shown["keywords"] = [word for word in get_args(Keyword) if word in mercenary.traits]
    shown["new"] = mercenary.played_on == state.turn
    shown["attacked"] = mercenary.attacked_on == state.turn
    shown["spells"] = [_card(state, spell, is_owner) for spell in mercenary.spells]
    return shown
