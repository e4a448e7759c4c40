"""Why an action is not listed. Answers rest on public facts and the seat's own hand alone."""

from collections.abc import Callable

from projections.games.contract import Refusal
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import listed
from projections.games.kit.grid import Space
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.wartide.board import back_row, has_way_out, routes
from projections.games.wartide.cards import WINDOWS, Design
from projections.games.wartide.choices import being_aimed, moment, next_aim
from projections.games.wartide.prompts import prompt
from projections.games.wartide.state import MAX_GEAR, MAX_UNITS, State, Step, Unit, allied
from projections.games.wartide.targets import has_targets
from projections.games.wartide.units import attack_with, enemies_within, is_on_side, stat

#: For each decision, the rule that governs it and its action types with their fields.
_DECISIONS: dict[Step, tuple[str, dict[str, str]]] = {
    "mulligan": ("WT-19", {"mulligan": "cards", "keep": ""}),
    "main": ("WT-23", {"play": "card", "activate": "unit", "begin_equip": "unit", "end_turn": ""}),
    "target": ("WT-G15", {"choose_target": "unit or space"}),
    "pick_up": ("WT-G14", {"equip": "card"}),
    "move": ("WT-27", {"move": "to", "stay": ""}),
    "attack": ("WT-G10", {"begin_attack": "source", "end_activation": ""}),
    "attack_target": ("WT-28", {"choose_target": "unit"}),
    "react": ("WT-36", {"play": "card", "pass": ""}),
    "capture_event": ("WT-G17", {"play": "card", "pass": ""}),
}
_MAIN_ACTIONS = _DECISIONS["main"][1]
_FULL_OF_GEAR = Refusal("WT-G9", f"That unit already holds {MAX_GEAR} pieces of equipment.")

#: Each gives None if the fields that it reads are in order.
_FAULTS: Vocabulary[Callable[[State, Seat, Action], Refusal | None]] = Vocabulary()


def refuse(state: State, seat: Seat, action: Action) -> Refusal:
    rule, fields = _DECISIONS[state.step]
    kind = action["type"]
    if kind not in fields:
        return _out_of_place(state, kind)
    fault = _FAULTS[kind](state, seat, action) if kind in _FAULTS else None
    takes = f"only the field {fields[kind]}" if fields[kind] else "no fields"
    return fault or Refusal(rule, f"The action {kind} takes {takes}.")


def _out_of_place(state: State, kind: str) -> Refusal:
    rule, fields = _DECISIONS[state.step]
    answer = f"Answer with {listed(list(fields), 'or')}."
    if kind in ("mulligan", "keep"):
        return Refusal("WT-19", f"The mulligan is over. {answer}")
    if kind in _MAIN_ACTIONS and state.step in ("move", "attack", "attack_target"):
        return Refusal("WT-G10", f"Finish this activation first. {answer}")
    if kind == "move" and state.step in ("attack", "attack_target"):
        return Refusal("WT-G10", f"A unit moves once, and before it attacks. {answer}")
    if kind in ("move", "stay", "begin_attack") and state.step == "main":
        return Refusal("WT-27", f"Activate a unit first. {answer}")
    return Refusal(rule, f"That action is not open now. {prompt(state)} {answer}")


def _unit_named(state: State, name: object) -> Unit | None:
    return state.units.get(name) if isinstance(name, str) else None


def _field_named(state: State, name: object, hole_rule: str) -> Space | Refusal:
    space = state.grid.by_name.get(name) if isinstance(name, str) else None
    if space is None:
        rule = "WT-G2" if state.seats == 2 else "WT-G26"
        return Refusal(rule, f"Name a space from a1 to {state.grid.names[-1]}.")
    if space not in state.board:
        return Refusal(hole_rule, f"{name} is a hole; choose a space that has a field.")
    return space


@_FAULTS.word("mulligan")
def _mulligan(state: State, seat: Seat, action: Action) -> Refusal | None:
    cards = action.get("cards")
    if not isinstance(cards, list) or not cards:
        return Refusal("WT-G5", "List at least one card to set aside, or keep your hand.")
    hand = state.players[seat].hand
    if not all(hand.find(card) for card in cards):
        return Refusal("WT-18", "You can only set aside cards that are in your hand.")
    if len(set(cards)) < len(cards):
        return Refusal("WT-18", "List each card that you set aside once.")
    return None


@_FAULTS.word("play")
def _play(state: State, seat: Seat, action: Action) -> Refusal | None:
    player = state.players[seat]
    card = player.hand.find(action.get("card"))
    if card is None:
        return Refusal(_DECISIONS[state.step][0], "That card is not in your hand.")
    design = state.defs[card.key]
    if moment(state) not in design.moments:
        return _mistimed(state, design)
    if design.cost > player.resources:
        message = f"{design.name} costs {design.cost} and you have {player.resources}."
        return Refusal("WT-23", message)
    if has_targets(state, seat, design):
        return None
    if design.type == "unit":
        return Refusal("WT-G9", f"You already have {MAX_UNITS} units in play.")
    return Refusal("WT-G15", f"{design.name} has no legal target.")


def _mistimed(state: State, design: Design) -> Refusal:
    if "capture_event" in design.moments:
        return Refusal("WT-G17", f"{design.name} can only be played just after you capture.")
    if state.step == "capture_event":
        return Refusal("WT-G17", "Only a Capture event can be played now; or pass.")
    windows = [kind for kind in WINDOWS if kind in design.moments]
    if not windows:
        rule = "WT-G23" if len(state.stack) > 1 else "WT-36"
        return Refusal(rule, f"{design.name} is not a React event; play one that is, or pass.")
    message = f"{design.name} can only answer an opponent's {listed(windows, 'or')}."
    return Refusal("WT-G21" if state.step == "react" else "WT-36", message)


@_FAULTS.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = _unit_named(state, action.get("unit"))
    if unit is None or unit.seat != seat:
        rule = "WT-G26" if unit and allied(seat, unit.seat) else "WT-27"
        return Refusal(rule, "Activate one of your own units on the board.")
    if unit.activated_on == state.turn:
        return Refusal("WT-G10", "That unit has already been activated this turn.")
    return None


@_FAULTS.word("begin_equip")
def _begin_equip(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = _unit_named(state, action.get("unit"))
    if unit is None or unit.seat != seat:
        return Refusal("WT-G14", "Pick up with one of your own units on the board.")
    costs = [state.defs[item.key].equip_cost for item in state.board[unit.space].loose]
    if not costs:
        return Refusal("WT-10", "No equipment lies on that unit's field.")
    if len(unit.gear) >= MAX_GEAR:
        return _FULL_OF_GEAR
    return _dear_to_pick_up(state, seat, min(costs))


@_FAULTS.word("equip")
def _equip(state: State, seat: Seat, action: Action) -> Refusal | None:
    loose = state.board[state.units[state.acting].space].loose
    item = next((item for item in loose if item.id == action.get("card")), None)
    if item is None:
        return Refusal("WT-10", "That equipment does not lie on this unit's field.")
    oldest = next(other for other in loose if other.key == item.key)
    if oldest is not item:
        return Refusal("WT-G14", f"Of like pieces, take the one that lay longest: {oldest.id}.")
    return _dear_to_pick_up(state, seat, state.defs[item.key].equip_cost)


def _dear_to_pick_up(state: State, seat: Seat, cost: int) -> Refusal | None:
    resources = state.players[seat].resources
    if cost <= resources:
        return None
    return Refusal("WT-10", f"Picking up costs {cost} and you have {resources}.")


@_FAULTS.word("move")
def _move(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = state.units[state.acting]
    return _route_fault(state, unit, action.get("to"), stat(state, unit, "movement"), "WT-27")


def _route_fault(state: State, unit: Unit, to: object, steps: int, rule: str) -> Refusal | None:
    space = _field_named(state, to, "WT-34")
    if isinstance(space, Refusal):
        return space
    if space == unit.space:
        return Refusal(rule, f"The unit is already on {to}; a move must go to another field.")
    distance = state.grid.distance[unit.space][space]
    if distance > steps:
        message = f"{to} is {distance} steps away, none diagonal, and the unit may take {steps}."
        return Refusal(rule, message)
    if space not in routes(state, unit.space, steps):
        return Refusal("WT-34", f"Every route to {to} that is short enough crosses a hole.")
    return None


@_FAULTS.word("begin_attack")
def _begin_attack(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = state.units[state.acting]
    attack = attack_with(state, unit, action.get("source"))
    if attack is None:
        return Refusal("WT-G12", "Attack with the activated unit or one of its weapons.")
    if attack.source.id in state.attacked_with:
        return Refusal("WT-G12", "That attack has already been made in this activation.")
    if not enemies_within(state, unit, attack.range):
        return Refusal("WT-28", f"No enemy unit is within range {attack.range}.")
    return None


@_FAULTS.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> Refusal | None:
    if state.step == "attack_target":
        return _attack_target(state, seat, _unit_named(state, action.get("unit")))
    kind, effect = next_aim(state)
    if kind == "destination" and effect is not None:
        mover = state.units[str(being_aimed(state).targets[-1])]
        return _route_fault(state, mover, action.get("space"), effect.n, "WT-G11")
    if kind == "unit" and effect is not None:
        unit = _unit_named(state, action.get("unit"))
        if unit is None or not is_on_side(unit, effect.side, seat):
            which = "a" if effect.side == "any" else f"one {effect.side}"
            return Refusal("WT-G15", f"Name {which} unit on the board.")
        if effect.effect == "move" and not has_way_out(state, unit.space):
            return Refusal("WT-34", "That unit is surrounded by holes and cannot move.")
        return None
    if kind == "bearer_or_back_row" and "unit" in action:
        bearer = _unit_named(state, action["unit"])
        if bearer is None or bearer.seat != seat:
            return Refusal("WT-25", "Equipment goes to one of your own units, or your back row.")
        return _FULL_OF_GEAR if len(bearer.gear) >= MAX_GEAR else None
    return _space_fault(state, seat, action.get("space"))


def _space_fault(state: State, seat: Seat, name: object) -> Refusal | None:
    kind = next_aim(state).kind
    if kind == "field":
        space = _field_named(state, name, "WT-33")
        return space if isinstance(space, Refusal) else None
    if kind == "own_field":
        rule, where = "WT-26", "a field that you control"
        spaces = [space for space, field in state.board.items() if field.controller == seat]
    else:
        rule, where = "WT-24" if kind == "back_row" else "WT-25", "a space of your back row"
        spaces = back_row(state, seat)
    names = [state.grid.names[space] for space in spaces]
    return None if name in names else Refusal(rule, f"Choose {where}: {listed(names, 'or')}.")


def _attack_target(state: State, seat: Seat, target: Unit | None) -> Refusal | None:
    if target is None:
        return Refusal("WT-28", "Name an enemy unit on the board.")
    if allied(seat, target.seat):
        return Refusal("WT-G12", "Only enemy units can be attacked.")
    unit = state.units[state.acting]
    attack = attack_with(state, unit, being_aimed(state).source)
    distance = state.grid.distance[unit.space][target.space]
    if attack is not None and distance > attack.range:
        return Refusal("WT-28", f"That unit is {distance} away and the range is {attack.range}.")
    return None
