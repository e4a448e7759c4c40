"""The table as one viewer sees it."""

from functools import lru_cache
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_args

from msgspec import Meta

from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.views import CardView, ZoneHeader, card_view, open_zone_view, zone_view
from projections.games.lorcana.cards import FLAGS
from projections.games.lorcana.cards.vocabulary import CardType, Forbidden
from projections.games.lorcana.effects.board import lore_to_win
from projections.games.lorcana.effects.queries import strength
from projections.games.lorcana.state import (
    GATEWAY,
    WINNING_LORE,
    Piece,
    Player,
    Question,
    State,
    Task,
)
from projections.games.lorcana.words.printer import (
    describe_change,
    effect_words,
    named_ability_words,
)


def _about(text: str) -> Meta:
    return Meta(description=text)


class TableCard(CardView, total=False):
    """Cards in the zone `play` have the further fields that suit their type."""

    type: CardType
    exerted: bool
    drying: bool
    damage: int
    strength: Annotated[int, _about("As it stands now, like `willpower` and `lore`.")]
    willpower: int
    lore: int
    move_cost: int
    keywords: Annotated[list[str], _about("Printed and gained, such as `Resist +1`.")]
    cannot: Annotated[list[Forbidden], _about("What effects forbid it.")]
    at: Annotated[str | None, _about("The id of a character's Location.")]
    under: Annotated[list[CardView], _about("The face-up cards under it, lowest first.")]
    facedown_under: Annotated[int, _about("How many cards lie facedown under it.")]
    classifications: Annotated[list[str], _about("Those that it has gained, if any.")]
    by_hand: Annotated[list[str], _about("In any zone: text that its player must carry out.")]


class TableZone(ZoneHeader):
    """`set_aside`, `looked_at` and `playing` are listed only while they hold cards."""

    cards: list[TableCard] | None


class Counters(TypedDict):
    lore: int
    ready_ink: int
    exerted_ink: int
    lore_to_win: NotRequired[Annotated[int, _about("Only while it is not 20.")]]


class Entry(TypedDict):
    """An ability or an Action."""

    entry: str
    seat: Seat
    card: Annotated[str, _about("The definition id of its source.")]
    name: str
    text: Annotated[str, _about("In the bag, the ability; once resolving, the current effect.")]


class Pending(TypedDict):
    question: Question
    seat: Seat
    about: NotRequired[Annotated[str, _about("The id of the card being played or moved.")]]
    singers: NotRequired[list[str]]
    bases: NotRequired[Annotated[list[str], _about("The cards chosen so far to Shift onto.")]]


class ChallengeView(TypedDict):
    challenger: str
    defender: str


class LastingView(TypedDict):
    """A resolved effect that still holds, or will."""

    on: Annotated[str | None, _about("The id of the card changed; null for a rule on a player.")]
    seat: Seat
    card: Annotated[str, _about("The definition id of its source.")]
    text: str


class Table(TypedDict):
    turn: int
    active: Seat
    first: Seat
    phase: Literal["mulligan", "beginning", "ink", "act", "main", "end", "over"]
    counters: list[Counters]
    zones: list[TableZone]
    inked: Annotated[int, _about("Cards that the active player has inked from hand this turn.")]
    pending: Pending | None
    challenge: ChallengeView | None
    resolving: Annotated[list[Entry], _about("Innermost last.")]
    bag: list[Entry]
    lasting: list[LastingView]


_KEYWORDS = ("Rush", "Evasive", "Bodyguard", "Ward", "Reckless", "Support", "Alert", "Vanish")
_PROHIBITIONS = get_args(Forbidden)
_ASKED_ABOUT_A_CARD = ("payment", "singers", "enter", "defender", "location", "second_base")


@lru_cache(maxsize=1024)
def _keywords(flags: int, challenger: int, resist: int, singer: int, boost: int) -> tuple[str, ...]:
    valued = (
        ("Challenger +", challenger),
        ("Resist +", resist),
        ("Singer ", singer),
        ("Boost ", boost),
    )
    plain = [word for word in _KEYWORDS if flags & FLAGS[word]]
    return (*plain, *(f"{word}{value}" for word, value in valued if value))


@lru_cache(maxsize=1024)
def _prohibitions(flags: int) -> tuple[str, ...]:
    return tuple(word for word in _PROHIBITIONS if flags & FLAGS[word])


def _piece_view(state: State, piece: Piece) -> dict[str, Any]:
    card = state.defs[piece.key]
    view: dict[str, Any] = {
        "id": piece.id,
        "card": piece.key,
        "name": card.full_name,
        "type": piece.type,
        "keywords": list(
            _keywords(piece.flags, piece.challenger, piece.resist, piece.singer, piece.boost)
        ),
        "cannot": list(_prohibitions(piece.flags)),
    }
    if piece.type == "location":
        view["move_cost"] = card.move_cost
    else:
        view["exerted"] = piece.exerted
    if piece.type != "item":
        view["damage"], view["willpower"], view["lore"] = piece.damage, piece.willpower, piece.lore
    if piece.type == "character":
        view["strength"], view["drying"], view["at"] = (
            strength(state, piece),
            piece.drying,
            piece.at,
        )
    view["under"] = [card_view(lower, state.defs) for lower in piece.under]
    view["facedown_under"] = len(piece.facedown.cards) if piece.facedown else 0
    if piece.classes:
        view["classifications"] = sorted(set(piece.classes))
    return view


def _zones(state: State, seat: Seat, player: Player, viewer: Viewer) -> list[dict[str, Any]]:
    defs = state.defs
    passing = (player.set_aside, player.looked_at, player.playing)
    views = [
        zone_view(player.deck, viewer, defs),
        zone_view(player.hand, viewer, defs),
        zone_view(player.inkwell, viewer, defs, with_known=False),
        open_zone_view("play", seat, [_piece_view(state, piece) for piece in player.play]),
        zone_view(player.discard, viewer, defs),
        *(zone_view(zone, viewer, defs) for zone in passing if zone.cards),
    ]
    for view in views:
        for shown in view["cards"] or ():
            if text := defs[shown["card"]].by_hand:
                shown["by_hand"] = list(text)
    return views


def _entry(state: State, task: Task, text: str) -> Entry:
    key = task.scope.source.key
    name = state.defs[key].full_name
    return {"entry": task.id, "seat": task.seat, "card": key, "name": name, "text": text}


def _phase(state: State) -> str:
    if state.result is not None:
        return "over"
    if not state.turn:
        return "mulligan"
    main = "act" if state.mode == GATEWAY else "main"
    return {"set": "beginning", "draw": "beginning", "ink": "ink", "next_turn": "end"}.get(
        state.stage, main
    )


def _pending(state: State) -> Pending | None:
    if state.result is not None:
        return None
    pending: Pending = {"question": state.question, "seat": state.decider}
    if state.question in _ASKED_ABOUT_A_CARD:
        pending["about"] = state.held
    if state.singers:
        pending["singers"] = list(state.singers)
    if state.bases:
        pending["bases"] = list(state.bases)
    return pending


def _counters(state: State, seat: Seat) -> Counters:
    player = state.players[seat]
    counters: Counters = {
        "lore": player.lore,
        "ready_ink": min(player.ready_ink, player.ink),
        "exerted_ink": max(player.ink - player.ready_ink, 0),
    }
    if state.rule_bits and (goal := lore_to_win(state, seat)) != WINNING_LORE:
        counters["lore_to_win"] = goal
    return counters


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    one, two = state.players
    fight = state.challenge
    return {
        "turn": state.turn,
        "active": state.active,
        "first": state.first,
        "phase": _phase(state),
        "counters": [_counters(state, 0), _counters(state, 1)],
        "zones": _zones(state, 0, one, viewer) + _zones(state, 1, two, viewer),
        "inked": state.inked,
        "pending": _pending(state),
        "challenge": fight and {"challenger": fight.challenger, "defender": fight.defender},
        "resolving": [
            _entry(state, task, effect_words(task.steps[-1].effect) if task.steps else "")
            for task in state.tasks
        ],
        "bag": [
            _entry(state, task, named_ability_words(task.ability))
            for task in state.bag
            if task.ability
        ],
        "lasting": [
            {
                "on": lasting.piece,
                "seat": lasting.scope.seat,
                "card": lasting.scope.source.key,
                "text": describe_change(lasting.effect, lasting.amount),
            }
            for lasting in state.lasting
        ],
    }
