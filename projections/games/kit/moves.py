"""Declaring a move once: when it is made, among what, what refuses it, and what it does.

The legal actions, the refusal of any other, and the reason that a card cannot be played all come
from that declaration, so they cannot disagree.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from projections.games.kit.facts import listed
from projections.games.kit.shapes import CardId, Shape
from projections.games.kit.state import Action, GameState
from projections.games.kit.viewers import Seat

S = TypeVar("S", bound=GameState[Any])
C = TypeVar("C")
_ID = attrgetter("id")


class Refusal(Struct, frozen=True):
    """Why an action is illegal, in words that a player can act on and that leak nothing."""

    rule: str
    message: str


@dataclass(frozen=True, slots=True)
class Objection:
    """A rule that stands in the way. Make each once, so that listing moves builds no sentence."""

    rule: str
    #: A sentence, or a function of the state, the seat and the candidate that makes one.
    message: str | Callable[[Any, Seat, Any], str]
    #: The candidate belongs to another move, whose objection says more about it.
    is_other_move: bool = False
    #: What a program should send, in the API's names. Only the refusal of an action adds it.
    usage: str | Callable[[Any, Seat, Any], str] = ""

    def reason(self, state: GameState[Any], seat: Seat, candidate: object = None) -> Refusal:
        """For a person who looks at a card."""
        message = self.message
        return Refusal(
            self.rule, message if isinstance(message, str) else message(state, seat, candidate)
        )

    def refusal(self, state: GameState[Any], seat: Seat, candidate: object = None) -> Refusal:
        usage = self.usage if isinstance(self.usage, str) else self.usage(state, seat, candidate)
        message = self.reason(state, seat, candidate).message
        return Refusal(self.rule, f"{message} {usage}" if usage else message)


# With slots, Python 3.11 cannot construct `Candidates[S, C](...)`.
@dataclass(frozen=True)
class Candidates(Generic[S, C]):
    """All that a move could name, allowed or not. They hold no secret from the seat."""

    find: Callable[[S, Seat], Iterable[C]]
    #: The action's one field. With None, `value` gives a dict of several.
    field: str | None
    #: For an action that names none of them, or a function that picks it from that action.
    #: Its message is given the action.
    missing: Objection | Callable[[S, Seat, Action], Objection]
    value: Callable[[C], Any] = _ID

    def fields(self, candidate: C) -> dict[str, Any]:
        value = self.value(candidate)
        return value if self.field is None else {self.field: value}

    def shape(self) -> Shape | None:
        types: dict[object, object] = {_ID: CardId, int: int, str: str, bool: bool}
        kind = types.get(self.value)
        return {self.field: kind} if self.field and kind else None


Play: TypeAlias = Callable[[S, Seat, Action], None]


@dataclass(frozen=True, slots=True)
class Move(Generic[S]):
    type: str
    rule: str
    among: Candidates[S, Any] | None
    #: What refuses one candidate, and what refuses them all.
    unless: Callable[[S, Seat, Any], Objection | None] | None
    closed: Callable[[S, Seat], Objection | None] | None
    play: Play[S]
    from_hand: bool


class Moves(Generic[S]):
    """A game's moves, listed in the order of their declarations.

    Neighbouring moves with the same `Candidates` are listed one candidate at a time, as in "quest
    with A, challenge with A, quest with B".
    """

    def __init__(
        self, moment_of: Callable[[S, Seat], str], requests: Mapping[str, Objection]
    ) -> None:
        """`requests` has, for each moment, what to tell a seat that tries anything else."""
        self._moment_of = moment_of
        self._requests = requests
        self._moves: dict[str, dict[str, Move[S]]] = {moment: {} for moment in requests}
        self._groups: dict[str, list[list[Move[S]]]] = {moment: [] for moment in requests}
        self._mistimed: dict[str, Callable[[S, Seat], Objection | None]] = {}

    def declare(
        self,
        type: str,
        *,
        at: str | Iterable[str],
        rule: str,
        among: Candidates[S, C] | None = None,
        unless: Callable[[S, Seat, C], Objection | None] | None = None,
        closed: Callable[[S, Seat], Objection | None] | None = None,
        mistimed: Callable[[S, Seat], Objection | None] | None = None,
        from_hand: bool = False,
    ) -> Callable[[Play[S]], Play[S]]:
        """Declare the decorated function as what a move does at these moments.

        `mistimed` may say more than the moment's request about trying it at another.
        `from_hand` marks a move that plays a card, whose one field is the card's id.
        """

        def register(play: Play[S]) -> Play[S]:
            move = Move(type, rule, among, unless, closed, play, from_hand)
            for moment in [at] if isinstance(at, str) else at:
                if self._moves[moment].setdefault(type, move) is not move:
                    raise ValueError(f"The move {type} is declared twice at {moment}.")
                groups = self._groups[moment]
                if not groups or among is None or groups[-1][0].among is not among:
                    groups.append([])
                groups[-1].append(move)
            if mistimed is not None:
                self._mistimed[type] = mistimed
            return play

        return register

    def actions(self, state: S, seat: Seat, only: str | None = None) -> list[Action]:
        """The legal actions, or `only` those of one type."""
        moment = self._moment_of(state, seat)
        groups = self._groups[moment]
        if only is not None:
            groups = [[self._moves[moment][only]]] if only in self._moves[moment] else []
        actions: list[Action] = []
        for group in groups:
            move = group[0]
            among = move.among
            if len(group) > 1:
                _list_in_turn(state, seat, group, actions)
            elif move.closed is not None and move.closed(state, seat):
                continue
            elif among is None:
                actions.append({"type": move.type})
            else:
                kind, unless, field, value = move.type, move.unless, among.field, among.value
                for each in among.find(state, seat):
                    if unless is None or unless(state, seat, each) is None:
                        named = value(each)
                        actions.append(
                            {"type": kind, field: named} if field else {"type": kind, **named}
                        )
        return actions

    def shapes(self) -> dict[str, Shape | None]:
        """Each move's fields, or None where its declarations do not show them."""
        found: dict[str, Shape | None] = {}
        for move in (move for moves in self._moves.values() for move in moves.values()):
            shape = {} if move.among is None else move.among.shape()
            found[move.type] = shape if found.get(move.type, shape) == shape else None
        return found

    def declared(self, state: S, seat: Seat, action: Action) -> Move[S]:
        """The move that a listed action makes."""
        return self._moves[self._moment_of(state, seat)][action["type"]]

    def play(self, state: S, seat: Seat, action: Action) -> None:
        self.declared(state, seat, action).play(state, seat, action)

    def refuse(self, state: S, seat: Seat, action: Action) -> Refusal:
        """Explain an action that is not listed. Its fields may hold any JSON."""
        move = self._moves[self._moment_of(state, seat)].get(action["type"])
        if move is None:
            return self._out_of_moment(state, seat, action["type"]).refusal(state, seat)
        if move.closed is not None and (objection := move.closed(state, seat)):
            return objection.refusal(state, seat)
        if move.among is None:
            return _misshapen(move, [])
        if move.among.field is not None and move.among.field not in action:
            return _misshapen(move, [move.among.field])
        for each in move.among.find(state, seat):
            fields = move.among.fields(each)
            if all(name in action and action[name] == value for name, value in fields.items()):
                objection = move.unless(state, seat, each) if move.unless else None
                return (
                    objection.refusal(state, seat, each)
                    if objection
                    else _misshapen(move, list(fields))
                )
        return _missing(state, seat, move, action).refusal(state, seat, action)

    def unplayable(self, state: S, seat: Seat, hand: Iterable[str]) -> dict[str, Refusal]:
        """Why each of these cards cannot be played now, for those that cannot."""
        moves = [m for m in self._moves[self._moment_of(state, seat)].values() if m.from_hand]
        if not moves:
            kinds = (m.type for at in self._moves.values() for m in at.values() if m.from_hand)
            kind = next(kinds, None)
            if kind is None:
                return {}
            return dict.fromkeys(hand, self._out_of_moment(state, seat, kind).reason(state, seat))
        objections: dict[str, list[tuple[Objection | None, Any]]] = {card: [] for card in hand}
        for move in moves:
            assert move.among is not None
            shut = move.closed(state, seat) if move.closed else None
            for each in move.among.find(state, seat):
                own = move.unless(state, seat, each) if move.unless else None
                objection = own if own and own.is_other_move else shut or own
                objections.get(move.among.value(each), []).append((objection, each))
        reasons = {}
        for card, found in objections.items():
            raised = [(objection, each) for objection, each in found if objection]
            if raised and len(raised) == len(found):
                objection, each = min(raised, key=lambda pair: pair[0].is_other_move)
                reasons[card] = objection.reason(state, seat, each)
        return reasons

    def objections(self, state: S, seat: Seat, cards: Container[str]) -> dict[str, list[Refusal]]:
        """For each of these cards, what refuses each move that has it among its candidates."""
        # By card: the objections that say most about it, and those to fall back on.
        found: dict[str, tuple[list[Refusal], list[Refusal]]] = {}
        for move, card, each in self._naming(state, seat, cards):
            shut = move.closed(state, seat) if move.closed else None
            own = move.unless(state, seat, each) if move.unless else None
            if objection := shut or own:
                is_beside_the_point = own is not None and (own.is_other_move or shut is not None)
                reasons = found.setdefault(card, ([], []))[is_beside_the_point]
                reasons.append(objection.reason(state, seat, each))
        return {card: list(dict.fromkeys(best or rest)) for card, (best, rest) in found.items()}

    def passed_over(self, state: S, seat: Seat, places: Mapping[str, str]) -> dict[str, Refusal]:
        """Why cards are not among a move's candidates, for those in the same kind of zone as one.

        `places` has the name of each card's zone.
        """
        tried: dict[str, tuple[Move[S], str]] = {}
        for move, card, each in self._naming(state, seat, places):
            assert move.among is not None
            field = next(name for name, value in move.among.fields(each).items() if value == card)
            tried.setdefault(places[card], (move, field))
        reasons = {}
        for card, place in places.items():
            if place in tried:
                move, field = tried[place]
                action = {"type": move.type, field: card}
                reasons[card] = _missing(state, seat, move, action).reason(state, seat, action)
        return reasons

    def _naming(
        self, state: S, seat: Seat, cards: Container[str]
    ) -> Iterator[tuple[Move[S], str, Any]]:
        """Each candidate that names one of the cards now, with its move and that card."""
        for move in self._moves[self._moment_of(state, seat)].values():
            if move.among is not None:
                for each in move.among.find(state, seat):
                    for value in move.among.fields(each).values():
                        if isinstance(value, str) and value in cards:
                            yield move, value, each

    def _out_of_moment(self, state: S, seat: Seat, kind: str) -> Objection:
        special = self._mistimed[kind](state, seat) if kind in self._mistimed else None
        return special or self._requests[self._moment_of(state, seat)]


def _missing(state: S, seat: Seat, move: Move[S], action: Action) -> Objection:
    assert move.among is not None
    missing = move.among.missing
    return missing if isinstance(missing, Objection) else missing(state, seat, action)


def _list_in_turn(state: S, seat: Seat, group: list[Move[S]], actions: list[Action]) -> None:
    among = group[0].among
    assert among is not None
    field, value, moves = among.field, among.value, group
    for move in group:
        if move.closed is not None and move.closed(state, seat):
            moves = [other for other in moves if other is not move]
    for each in among.find(state, seat) if moves else ():
        for move in moves:
            unless = move.unless
            if unless is None or unless(state, seat, each) is None:
                kind, named = move.type, value(each)
                actions.append({"type": kind, field: named} if field else {"type": kind, **named})


def _misshapen(move: Move[Any], fields: list[str]) -> Refusal:
    takes = f"takes only {listed(fields)}" if fields else "takes no fields"
    return Refusal(move.rule, f"The action {move.type} {takes}.")
