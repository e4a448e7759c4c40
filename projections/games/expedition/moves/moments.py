"""The moments at which moves are made, and what the declarations share."""

from collections.abc import Callable, Iterable
from typing import Any

from projections.games.expedition.effects.flow import run_on
from projections.games.expedition.state import State
from projections.games.kit.facts import listed
from projections.games.kit.moves import Candidates, Moves, Objection, Play
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

#: A turn with its main action open, with a melee attack owed, and with the main action taken.
IN_TURN = ("turn", "melee_owed", "after_main")
_TURN = ("EX-17", "A turn allows a move, two simple actions and one main action.")
#: For each moment, its rule and what it asks for.
_REQUESTS = {
    **dict.fromkeys(IN_TURN, _TURN),
    "encounter": ("EX-G6", "Begin the combat with one of the scenario's variants."),
    "penalty": ("EX-G12", "Set a penalty of 0, 1 or 2 for the improvised weapon."),
    "cover": ("EX-G16", "Commit to a melee attack, or refuse."),
    "target": ("EX-G13", "Choose a target for the ability that you began."),
    "test": ("EX-G18", "Set a Skill that the approach allows, and a Difficulty within 2 of base."),
    "chits": ("EX-G10", "Spend a chit on a failing die, or accept the roll."),
    "edge": ("EX-G17", "Use one of your usable Edge Feats, or pass."),
    "enemy_target": ("EX-G19", "Choose an able character as the target."),
    "death_save": ("EX-46", "Throw rock, paper or scissors."),
    "fate": ("EX-51", "Choose a fate: die, dying or shadowed."),
    "interlude": ("EX-G9", "Use a healing spell or potion, or finish your interlude."),
    "over": ("EX-60", "The Expedition is over."),
}
UNAIDED_SAVE = Objection("EX-G21", "Chits and Feats do not apply to a Death Save.")


def _moment(state: State, seat: Seat) -> str:
    turn = state.acting
    if turn is None or state.step != "turn":
        return state.step or "over"
    return "after_main" if turn.main_used else "melee_owed" if state.committed == seat else "turn"


MOVES: Moves[State] = Moves(_moment, {at: Objection(*asks) for at, asks in _REQUESTS.items()})
ACTION_TYPES: set[str] = set()


def move(kind: str, at: str | tuple[str, ...], **terms: Any) -> Callable[[Play[State]], None]:
    """`MOVES.declare` for a move that closes the open question and runs on to the next."""
    ACTION_TYPES.add(kind)
    terms.setdefault("rule", _REQUESTS[at if isinstance(at, str) else at[0]][0])

    def declare(carry_out: Play[State]) -> None:
        @MOVES.declare(kind, at=at, **terms)
        def play(state: State, seat: Seat, action: Action) -> None:
            state.step = None
            if state.acting:
                state.acting.fresh = False
            carry_out(state, seat, action)
            if state.step is None:
                run_on(state)

    return declare


def mistimed(**by_moment: Objection) -> Callable[[State, Seat], Objection | None]:
    """`turn` stands for any moment of a turn that has no objection of its own."""
    return lambda state, seat: by_moment.get(_moment(state, seat), by_moment.get(state.step or ""))


def with_choices(rule: str, message: str) -> Objection:
    """For an action that names no candidate: goes on to list what each field can be."""

    def usage(state: State, seat: Seat, tried: Action) -> str:
        alike = [action for action in MOVES.actions(state, seat) if action["type"] == tried["type"]]
        fields = [
            f"{name} ({listed(list(dict.fromkeys(str(action[name]) for action in alike)), 'or')})"
            for name in (alike[0] if alike else ())
            if name != "type"
        ]
        return f"{tried['type']} takes {listed(fields)}." if fields else ""

    return Objection(rule, message, usage=usage)


def offered(
    at: str, field: str | None, find: Callable[[State, Seat], Iterable[Any]], value: Any = str
) -> Candidates[State, Any]:
    """Candidates for which the moment's request explains any other answer."""
    return Candidates(find, field, with_choices(*_REQUESTS[at]), value)
