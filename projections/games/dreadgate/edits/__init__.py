"""What can be changed by hand."""

from functools import partial

from projections.games.dreadgate.edits.places import PLACES, check_space, find_lasting
from projections.games.dreadgate.edits.resuming import resume
from projections.games.dreadgate.effects.board import get_unit, refresh
from projections.games.dreadgate.state import MOST_EMPTY_TURNS, State
from projections.games.kit.edits import Counter, Editing, Editor, Field, Param, require
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card

_MOST = 99


def _score(name: str) -> Counter[State]:
    def scores(state: State) -> list[int]:
        return state.beyond if name == "beyond" else state.kills

    def write(editing: Editing[State], seat: Seat, score: int) -> None:
        scores(editing.state)[seat & 1] = score

    return Counter(name, lambda state, seat: scores(state)[seat & 1], write)


def _set_ap(editing: Editing[State], seat: Seat, ap: int) -> None:
    require(seat == editing.state.active, "Only the active player has AP.")
    editing.state.ap = ap


def _set_empty_turns(editing: Editing[State], seat: Seat, turns: int) -> None:
    require(editing.state.to_the_last, "Empty turns count only in Tactical and in stage two.")
    editing.state.players[seat].empty_turns = turns


def _set_on_unit(name: str, editing: Editing[State], card: Card, value: int) -> None:
    setattr(get_unit(editing.state, card.id), name, value)


def _set_airborne(editing: Editing[State], card: Card, airborne: bool) -> None:
    state = editing.state
    unit = get_unit(state, card.id)
    if airborne:
        require(state.defs[card.key].flying, "That unit cannot fly.")
        check_space(state, unit, unit.space, airborne=True)
    unit.airborne = airborne
    refresh(state, unit)


def _set_resets(editing: Editing[State], card: Card, resets: int | None) -> None:
    find_lasting(editing.state, card)[0].resets_left = resets or 0


_OF_UNITS = (
    *(Param(name, "integer", most=_MOST) for name in ("vitality", "gold")),
    *(Param(name, "integer", most=2) for name in ("maneuvers", "attacks")),
    *(Param(name, "boolean") for name in ("occupied", "fresh", "used_talent")),
)

EDITOR = Editor[State](
    places=PLACES,
    counters=[
        _score("beyond"),
        _score("kills"),
        Counter("ap", lambda s, seat: s.ap * (seat == s.active), _set_ap, lambda *_: _MOST),
        Counter(
            "empty_turns",
            lambda state, seat: state.players[seat].empty_turns,
            _set_empty_turns,
            lambda *_: MOST_EMPTY_TURNS,
        ),
    ],
    fields=[
        *(Field(param, ["board"], partial(_set_on_unit, param.name)) for param in _OF_UNITS),
        Field(Param("airborne", "boolean"), ["board"], _set_airborne),
        Field(
            Param("resets_left", "integer", optional=True, least=1, most=_MOST),
            ["fixtures", "attachments"],
            _set_resets,
        ),
    ],
    resume=resume,
)
