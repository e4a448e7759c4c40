"""What each move could name, and the rule that refuses it.

All of it rests on public facts and the seat's own hand alone.
"""

from collections.abc import Callable, Iterable
from itertools import combinations
from operator import attrgetter
from typing import Any

from projections.games.kit.facts import listed
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.wartide.cards import WINDOWS
from projections.games.wartide.effects import targets
from projections.games.wartide.effects.targets import Option, being_aimed, next_aim
from projections.games.wartide.effects.units import stat
from projections.games.wartide.state import MAX_UNITS, State, Unit, allied

_NO_CARDS = Objection("WT-G5", "List at least one card to set aside, or keep your hand.")


def _selections(state: State, seat: Seat) -> list[tuple[str, ...]]:
    ids = sorted(card.id for card in state.players[seat].hand.cards)
    return [cards for count in range(len(ids) + 1) for cards in combinations(ids, count)]


SELECTIONS = Candidates(
    _selections, "cards", Objection("WT-18", "List cards that are in your hand, each once."), list
)


def no_cards(state: State, seat: Seat, cards: tuple[str, ...]) -> Objection | None:
    return None if cards else _NO_CARDS


def _about_card(rule: str, message: str) -> Objection:
    def worded(state: State, seat: Seat, card: Card) -> str:
        design, resources = state.defs[card.key], state.players[seat].resources
        windows = listed([kind for kind in WINDOWS if kind in design.moments], "or")
        return message.format(design, resources=resources, windows=windows)

    return Objection(rule, worded)


_AFTER_CAPTURE = _about_card("WT-G17", "{0.name} can only be played just after you capture.")
_ONLY_CAPTURE = Objection("WT-G17", "Only a Capture event can be played now; or pass.")
_NO_REACTION, _NO_REPLY = (
    _about_card(rule, "{0.name} is not a React event; play one that is, or pass.")
    for rule in ("WT-36", "WT-G23")
)
_NO_WINDOW, _WRONG_WINDOW = (
    _about_card(rule, "{0.name} can only answer an opponent's {windows}.")
    for rule in ("WT-36", "WT-G21")
)
_NO_EVENT = _about_card("WT-G23", "{0.name} is not an event; reply with one, or pass.")
_TOO_DEAR = _about_card("WT-23", "{0.name} costs {0.cost} and you have {resources}.")
_NO_TARGET = _about_card("WT-G15", "{0.name} has no legal target.")
_NO_ROOM = Objection("WT-G9", f"You already have {MAX_UNITS} units in play.")


def hand(rule: str) -> Candidates[State, Card]:
    missing = Objection(rule, "That card is not in your hand.")
    return Candidates(lambda state, seat: state.players[seat].hand.cards, "card", missing)


def cannot_play(state: State, seat: Seat, card: Card) -> Objection | None:
    design, step = state.defs[card.key], state.step
    moments = design.moments
    if (state.stack[-1].window.kind if step == "react" else step) not in moments:
        if "capture_event" in moments:
            return _AFTER_CAPTURE
        if step != "react":
            return _NO_WINDOW if step == "main" else _ONLY_CAPTURE
        may_reply = seat == state.active and state.rules > 1
        if may_reply and design.type != "event":
            return _NO_EVENT
        if not (may_reply and "main" in moments):
            if design.is_reaction:
                return _WRONG_WINDOW
            return _NO_REPLY if len(state.stack) > 1 else _NO_REACTION
    if design.cost > state.players[seat].resources:
        return _TOO_DEAR
    if design.type == "event":
        return None if targets.has_targets(state, seat, design) else _NO_TARGET
    if state.rules == 1 and design.type == "unit" and len(state.units) >= MAX_UNITS:
        return _NO_ROOM if sum(u.seat == seat for u in state.units.values()) >= MAX_UNITS else None
    return None


_ACTIVATED = Objection("WT-G10", "That unit has already been activated this turn.")
_NOTHING_LOOSE = Objection("WT-10", "No equipment lies on that unit's field.", is_other_move=True)
_ALL_TOO_DEAR = Objection("WT-10", "You cannot pay the equip cost of anything that lies there.")
_DEAR_ITEM = _about_card("WT-10", "Picking up costs {0.equip_cost} and you have {resources}.")
_NOT_OLDEST = _about_card("WT-G14", "Take the {0.name} that has lain there longest.")


def _not_own_unit(state: State, seat: Seat, action: Action) -> Objection:
    unit = state.units.get(str(action["unit"]))
    if action["type"] == "begin_equip":
        return Objection("WT-G14", "Pick up with one of your own units on the board.")
    rule = "WT-G26" if unit and allied(seat, unit.seat) else "WT-27"
    return Objection(rule, "Activate one of your own units on the board.")


UNITS: Candidates[State, Unit] = Candidates(
    lambda state, seat: [unit for unit in state.units.values() if unit.seat == seat],
    "unit",
    _not_own_unit,
    attrgetter("card.id"),
)
LOOSE: Candidates[State, Card] = Candidates(
    lambda state, _: state.board[state.units[state.acting].space].loose,
    "card",
    Objection("WT-10", "That equipment does not lie on this unit's field."),
)


def cannot_activate(state: State, seat: Seat, unit: Unit) -> Objection | None:
    return _ACTIVATED if unit.activated_on == state.turn else None


def cannot_pick_up(state: State, seat: Seat, unit: Unit) -> Objection | None:
    loose = state.board[unit.space].loose
    if not loose:
        return _NOTHING_LOOSE
    if state.is_full(unit):
        return targets.FULL_OF_GEAR
    for item in loose:
        if _too_dear(state, seat, item) is None:
            return None
    return _ALL_TOO_DEAR


def cannot_take(state: State, seat: Seat, item: Card) -> Objection | None:
    oldest = next(other for other in LOOSE.find(state, seat) if other.key == item.key)
    return _too_dear(state, seat, item) if item is oldest else _NOT_OLDEST


def _too_dear(state: State, seat: Seat, item: Card) -> Objection | None:
    return _DEAR_ITEM if state.defs[item.key].equip_cost > state.players[seat].resources else None


_SPENT = Objection("WT-G12", "That attack has already been made in this activation.")
_NOBODY_IN_RANGE = Objection("WT-28", "No unit that it could attack is within its range.")


def _sources(state: State, seat: Seat) -> list[Card]:
    unit = state.units[state.acting]
    return [unit.card, *[item for item in unit.gear if state.defs[item.key].weapon]]


SOURCES = Candidates(
    _sources, "source", Objection("WT-G12", "Attack with the activated unit or one of its weapons.")
)


def cannot_attack(state: State, seat: Seat, source: Card) -> Objection | None:
    if source.id in state.attacked_with:
        return _SPENT
    return None if targets.any_allowed(targets.attack_targets(state, source)) else _NOBODY_IN_RANGE


def forbidden(state: State, seat: Seat, option: Option) -> Objection | None:
    return option.objection


def _of_card(state: State, seat: Seat) -> Iterable[Option]:
    return targets.candidates(state, seat, next_aim(state), being_aimed(state).targets)


def _of_attack(state: State, seat: Seat) -> Iterable[Option]:
    (source,) = [card for card in _sources(state, seat) if card.id == being_aimed(state).source]
    return targets.attack_targets(state, source)


def _ways(state: State) -> targets.Ways:
    unit = state.units[state.acting]
    return targets.destinations(state, unit, stat(state, unit, "movement"))


def _no_way(state: State, seat: Seat, action: Action) -> Objection:
    option = _ways(state).by_name.get(str(action["to"]))
    if option is None or option.objection is None:
        return _off_board(state, seat, action)
    return Objection(option.objection.rule, option.objection.refusal(state, seat, option).message)


def _off_board(state: State, seat: Seat, _: Action) -> Objection:
    rule = "WT-G2" if state.seats == 2 else "WT-G26"
    return Objection(rule, f"Name a space from a1 to {state.grid.names[-1]}.")


def _choose(rule: str, what: str) -> Objection:
    def worded(state: State, seat: Seat, _: object) -> str:
        spaces = [each.name for each in _of_card(state, seat) if isinstance(each.target, int)]
        return f"Choose {what}: {listed(spaces, 'or')}."

    return Objection(rule, worded)


def _wanted_unit(state: State, seat: Seat, _: object) -> str:
    side = getattr(next_aim(state).effect, "side", "any")
    return f"Name {'a' if side == 'any' else f'one {side}'} unit on the board."


def _unit_or_space(option: Option) -> dict[str, str]:
    return {"unit" if isinstance(option.target, str) else "space": option.name}


_NAME: Callable[[Option], Any] = attrgetter("name")
_NO_BEARER = _choose("WT-25", "one of your own units, or a space of your back row")

DESTINATIONS: Candidates[State, Option] = Candidates(
    lambda state, _: _ways(state).open, "to", _no_way, _NAME
)
#: By the kind of aim, or for an attack by the step.
TARGETS: dict[str, Candidates[State, Option]] = {
    "back_row": Candidates(_of_card, "space", _choose("WT-24", "a space of your back row"), _NAME),
    "bearer_or_back_row": Candidates(_of_card, None, _NO_BEARER, _unit_or_space),
    "own_field": Candidates(_of_card, "space", _choose("WT-26", "a field that you control"), _NAME),
    "field": Candidates(_of_card, "space", _off_board, _NAME),
    "destination": Candidates(_of_card, "space", _off_board, _NAME),
    "unit": Candidates(_of_card, "unit", Objection("WT-G15", _wanted_unit), _NAME),
    "attack_target": Candidates(
        _of_attack, "unit", Objection("WT-28", "Name a unit on the board."), _NAME
    ),
}
