"""The question that a seat is asked, and the words on its answers."""

from projections.games.kit.facts import listed
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.wartide.cards import AimKind
from projections.games.wartide.effects.board import find_field
from projections.games.wartide.effects.targets import being_aimed, next_aim
from projections.games.wartide.effects.units import attack_with, stat
from projections.games.wartide.state import Announced, State

_QUESTIONS = {
    "mulligan": "Keep your hand, or set cards aside and draw one fewer.",
    "main": "Play a card, activate a unit or end your turn.",
    "pick_up": "What does {unit} pick up?",
    "move": "Move {unit}, or stay.",
    "attack": "Attack with {unit}, or end its activation.",
    "attack_target": "Which unit does {unit} attack?",
    "capture_event": "You captured a field. Play a Capture event, or pass.",
}
_AIM_QUESTIONS: dict[AimKind, str] = {
    "back_row": "Where on your back row does {card} enter?",
    "bearer_or_back_row": "Give {card} to one of your units, or lay it on your back row.",
    "own_field": "Which of your fields does {card} cover?",
    "field": "Choose a field for {card}.",
    "unit": "Choose a unit for {card}.",
    "destination": "Where does {card} move the unit?",
}
_FIXED_LABELS = {
    "keep": "Keep this hand",
    "end_turn": "End the turn",
    "stay": "Stay",
    "end_activation": "End the activation",
    "pass": "Pass",
}
_UNIT_VERBS = {"activate": "Activate", "begin_equip": "Pick up with", "choose_target": "Choose"}


def prompt(state: State) -> str:
    if state.step == "react":
        action = _announcement(state, state.stack[-1])
        if state.asked == [state.active] and state.rules > 1:
            return f"Reply to {action} with an event, or pass."
        return f"React to {action}, or pass."
    if state.step == "target":
        card = _name(state, being_aimed(state).card)
        return _AIM_QUESTIONS[next_aim(state).kind].format(card=card)
    return _QUESTIONS[state.step].format(unit=_unit(state, state.acting))


def label(state: State, seat: Seat, action: Action) -> str:
    kind = action["type"]
    if kind in _FIXED_LABELS:
        return _FIXED_LABELS[kind]
    if "unit" in action:
        return _unit_label(state, seat, action)
    if kind == "choose_target":
        return f"Choose {action['space']}"
    if kind == "move":
        return f"Move to {action['to']}"
    if kind == "begin_attack":
        attack = attack_with(state, state.units[state.acting], action["source"])
        assert attack is not None
        name = _name(state, attack.source)
        return f"Attack with {name} (damage {attack.damage}, range {attack.range})"
    return _card_label(state, seat, action)


def _unit_label(state: State, seat: Seat, action: Action) -> str:
    unit = state.units[action["unit"]]
    verb = "Attack" if state.step == "attack_target" else _UNIT_VERBS[action["type"]]
    whose = "" if unit.seat == seat else "allied " if unit.seat % 2 == seat % 2 else "enemy "
    if verb == "Attack" and not whose:
        whose = "your own "
    health = stat(state, unit, "health") - unit.damage_taken
    return f"{verb} {whose}{_unit(state, action['unit'])} ({health} health)"


def _card_label(state: State, seat: Seat, action: Action) -> str:
    defs, hand = state.defs, state.players[seat].hand.cards
    if action["type"] == "mulligan":
        names = [defs[card.key].name for card in hand if card.id in action["cards"]]
        return f"Set aside {listed(names)}"
    if action["type"] == "play":
        design = next(defs[card.key] for card in hand if card.id == action["card"])
        return f"Play {design.name} for {design.cost}"
    loose = state.board[state.units[state.acting].space].loose
    design = next(defs[card.key] for card in loose if card.id == action["card"])
    return f"Pick up {design.name} for {design.equip_cost}"


def _announcement(state: State, item: Announced) -> str:
    if item.card is not None:
        return _name(state, item.card)
    target = item.targets[0]
    if isinstance(target, str):
        return f"the attack by {_unit(state, item.unit)} against {_unit(state, target)}"
    field = find_field(state, target)
    space = state.grid.names[field.space] if field else "a destroyed field"
    if item.window.kind == "move":
        return f"the move of {_unit(state, item.unit)} to {space}"
    return f"the capture of {space}"


def _name(state: State, card: Card | None) -> str:
    return state.defs[card.key].name if card else ""


def _unit(state: State, unit_id: str) -> str:
    unit = state.units.get(unit_id)
    if unit is None:
        return "a destroyed unit"
    return f"{_name(state, unit.card)} on {state.grid.names[unit.space]}"
