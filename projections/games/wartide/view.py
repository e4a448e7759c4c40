"""Where every card is, and what a viewer is shown of it. The types' JSON Schema is published."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from projections.games.kit.viewers import ALL, NOBODY, Seat, Viewer
from projections.games.kit.views import CardView, ZoneHeader, card_view, open_zone_view, zone_view
from projections.games.kit.zones import Card, Zone
from projections.games.wartide.cards import STATS, WindowKind
from projections.games.wartide.effects.abilities import income
from projections.games.wartide.effects.board import find_field
from projections.games.wartide.effects.units import stat
from projections.games.wartide.state import (
    MAX_REACTIONS,
    Announced,
    Field,
    Phase,
    State,
    Step,
    Target,
    Unit,
)


class Counters(TypedDict):
    resources: int
    income: Annotated[int, Meta(description="What the seat's cards in play now yield each turn.")]
    fields: Annotated[int, Meta(description="How many fields the seat controls.")]
    reactions_left: Annotated[int, Meta(description="The most that its cards and resources allow.")]
    eliminated: Annotated[int, Meta(description="1 once the seat is out, else 0.")]


class Weapon(TypedDict):
    damage: int
    range: int


class GearView(CardView):
    weapon: NotRequired[Weapon]


class UnitStats(TypedDict):
    damage: int
    range: int
    movement: int
    health: int
    armour: NotRequired[Annotated[int, Meta(description="Left out when it is 0.")]]


class TableCard(TypedDict):
    """A card in any zone. Cards on the board have `space`; only units have the rest."""

    id: NotRequired[Annotated[str, Meta(description="A face-down field has none.")]]
    card: Annotated[str, Meta(description="The id of its definition.")]
    name: str
    space: NotRequired[str]
    stats: NotRequired[Annotated[UnitStats, Meta(description="With every bonus counted in.")]]
    damage_taken: NotRequired[int]
    activated: NotRequired[Annotated[bool, Meta(description="Whether it has been, this turn.")]]
    equipment: NotRequired[list[GearView]]


class TableZone(ZoneHeader):
    """`hand`, `deck`, `set_aside`, `discard`, `face_down`, `fields`, `units`, `loose`, `stack`."""

    cards: Annotated[
        list[TableCard] | None, Meta(description="Null where the viewer may not look.")
    ]


class FieldView(TypedDict):
    space: str
    controller: Annotated[int | None, Meta(description="Null once its player is eliminated.")]
    face: Literal["up", "down", "token"]
    id: NotRequired[Annotated[str, Meta(description="A face-up field's card, in `fields`.")]]
    home: NotRequired[Annotated[bool, Meta(description="True on its controller's home.")]]
    home_bonus: NotRequired[Annotated[bool, Meta(description="False once a home was covered.")]]


class BoardView(TypedDict):
    columns: int
    rows: int
    fields: Annotated[list[FieldView], Meta(description="In space order; any other is a hole.")]


class TargetView(TypedDict):
    """A unit or a card on the stack, by `id`, or a field, by `space`."""

    id: NotRequired[str]
    space: NotRequired[Annotated[str | None, Meta(description="Null once it is destroyed.")]]


class AnnouncedView(TypedDict):
    kind: WindowKind
    seat: int
    source: Annotated[
        str | None, Meta(description="The card played, or the unit or weapon that attacks.")
    ]
    unit: Annotated[str | None, Meta(description="The unit that moves or attacks.")]
    targets: list[TargetView]


class Pending(TypedDict):
    step: Step
    seats: list[int]
    unit: Annotated[str | None, Meta(description="The unit being activated, or picking up.")]
    attacked_with: Annotated[list[str], Meta(description="Sources spent in this activation.")]
    aiming: Annotated[
        AnnouncedView | None, Meta(description="The play or attack that is naming its targets.")
    ]
    captures: Annotated[list[str], Meta(description="Spaces yet to be announced in this end step.")]


class Table(TypedDict):
    turn: Annotated[int, Meta(description="Player-turns from 1; 0 during the mulligan.")]
    active: int
    first: int
    phase: Phase
    counters: list[Counters]
    zones: list[TableZone]
    deck_lists: Annotated[
        list[dict[str, int] | None],
        Meta(description="Each seat's 61 cards by definition id; null for others' decks."),
    ]
    board: BoardView
    stack: Annotated[list[AnnouncedView], Meta(description="From the bottom up.")]
    pending: Annotated[Pending | None, Meta(description="Null once the game is over.")]


def zones(state: State) -> list[Zone]:
    """Face-down fields form a pile that nobody sees, and so one pool with the deck (WT-G3)."""
    found = [Zone("face_down", seat, NOBODY, is_pile=True) for seat in range(state.seats)]
    for field in state.board.values():
        if not field.face_up and field.card is not None and field.card.owner is not None:
            found[field.card.owner].cards.append(field.card)
    for player in state.players:
        found += [player.deck, player.hand, player.set_aside, player.discard]
    return found


def face_up_cards(state: State) -> Iterator[Card]:
    for field in state.board.values():
        if field.face_up and field.card is not None:
            yield field.card
        yield from field.loose
    for unit in state.units.values():
        yield unit.card
        yield from unit.gear
    yield from _cards_being_played(state)


def _cards_being_played(state: State) -> list[Card]:
    return [item.card for item in [*state.stack, state.aiming] if item and item.card]


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    grid = state.grid
    fields = [_field(field, grid.names[space]) for space, field in state.board.items()]
    held = [field.controller for field in state.board.values()]
    return {
        "turn": state.turn,
        "active": state.active,
        "first": state.first,
        "phase": state.phase,
        "counters": [_counters(state, seat, held.count(seat)) for seat in range(state.seats)],
        "zones": _zone_views(state, viewer),
        "deck_lists": [
            _deck_list(state, seat) if viewer in (seat, ALL) else None
            for seat in range(state.seats)
        ],
        "board": {"columns": grid.columns, "rows": grid.rows, "fields": fields},
        "stack": [_announced(state, item) for item in state.stack],
        "pending": None if state.result else _pending(state),
    }


def _deck_list(state: State, owner: Seat) -> dict[str, int]:
    """No card ever leaves the game. Sorted, or the order would tell where the hidden ones lie."""
    cards = [*face_up_cards(state), *(card for zone in zones(state) for card in zone.cards)]
    return dict(Counter(sorted([card.key for card in cards if card.owner == owner])))


def _counters(state: State, seat: Seat, fields: int) -> dict[str, int]:
    player = state.players[seat]
    reactions = min(len(player.hand.cards), player.resources)
    if state.rules == 1:
        reactions = MAX_REACTIONS - state.reacted.count(seat)
    return {
        "resources": player.resources,
        "income": income(state, seat),
        "fields": fields,
        "reactions_left": reactions,
        "eliminated": int(player.home is None),
    }


def _zone_views(state: State, viewer: Viewer) -> list[dict[str, Any]]:
    defs, names = state.defs, state.grid.names
    owned: dict[Seat | None, list[tuple[Card, Field]]] = defaultdict(list)
    for field in state.board.values():
        if field.card is not None:
            owned[field.card.owner].append((field.card, field))
    views = []
    for seat, player in enumerate(state.players):
        for zone in (player.hand, player.deck, player.set_aside, player.discard):
            # Only a hand can hold a card that others know of: a covered face-up field.
            views.append(zone_view(zone, viewer, defs, with_known=zone is player.hand))
        views += _field_zones(state, seat, owned[seat], viewer)
        units = [_unit(state, unit) for unit in state.units.values() if unit.seat == seat]
        views.append(open_zone_view("units", seat, units))
    loose = [
        {**card_view(item, defs), "space": names[space]}
        for space, field in state.board.items()
        for item in field.loose
    ]
    played = [card_view(card, defs) for card in _cards_being_played(state)]
    return [*views, open_zone_view("loose", None, loose), open_zone_view("stack", None, played)]


def _field_zones(
    state: State, owner: Seat, owned: list[tuple[Card, Field]], viewer: Viewer
) -> list[dict[str, Any]]:
    defs, names = state.defs, state.grid.names
    face_up = [
        {**card_view(card, defs), "space": names[field.space]}
        for card, field in owned
        if field.face_up
    ]
    count = len(owned) - len(face_up)
    face_down: dict[str, Any] = {"name": "face_down", "seat": owner, "count": count, "cards": None}
    if viewer == ALL:
        face_down["cards"] = [
            {"card": card.key, "name": defs[card.key].name, "space": names[field.space]}
            for card, field in owned
            if not field.face_up
        ]
    return [face_down, open_zone_view("fields", owner, face_up)]


def _field(field: Field, space: str) -> dict[str, Any]:
    view: dict[str, Any] = {"space": space, "controller": field.controller, "face": "down"}
    if field.card is None:
        view["face"] = "token"
    elif field.face_up:
        view["face"] = "up"
        view["id"] = field.card.id
    if field.home:
        view["home"] = True
        view["home_bonus"] = field.home_bonus
    return view


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    view = card_view(unit.card, state.defs)
    view["space"] = state.grid.names[unit.space]
    view["stats"] = {name: stat(state, unit, name) for name in STATS}
    if armour := stat(state, unit, "armour"):
        view["stats"]["armour"] = armour
    view["damage_taken"] = unit.damage_taken
    view["activated"] = unit.activated_on == state.turn
    view["equipment"] = [_gear(state, item) for item in unit.gear]
    return view


def _gear(state: State, item: Card) -> dict[str, Any]:
    view = card_view(item, state.defs)
    weapon = state.defs[item.key].weapon
    if weapon is not None:
        view["weapon"] = {"damage": weapon.damage, "range": weapon.range}
    return view


def _announced(state: State, item: Announced) -> dict[str, Any]:
    return {
        "kind": item.window.kind,
        "seat": item.seat,
        "source": item.card.id if item.card else item.source or None,
        "unit": item.unit or None,
        "targets": [_target(state, target) for target in item.targets],
    }


def _target(state: State, target: Target) -> dict[str, str | None]:
    if isinstance(target, str):
        return {"id": target}
    field = find_field(state, target)
    return {"space": state.grid.names[field.space] if field else None}


def _pending(state: State) -> dict[str, Any]:
    waiting = [find_field(state, origin) for origin in state.captures]
    return {
        "step": state.step,
        "seats": list(state.asked),
        "unit": state.acting if state.acting in state.units else None,
        "attacked_with": list(state.attacked_with),
        "aiming": _announced(state, state.aiming) if state.aiming else None,
        "captures": [state.grid.names[field.space] for field in waiting if field],
    }
