"""The question of each step, and each action in a few words."""

from projections.games.dreadgate.effects.board import GRID, NAMES, find_unit, get_unit, present
from projections.games.dreadgate.effects.resolution import attack_damage
from projections.games.dreadgate.effects.resources import RESOURCES, supply
from projections.games.dreadgate.state import Play, State
from projections.games.dreadgate.words.cards import RESOURCE_NAMES, WINDOW_NAMES
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_AIMS = {
    "edge": "Choose a vacant edge space for {}.",
    "site": "Choose an empty space for {}.",
    "host": "Choose the unit that will carry {}.",
    "unit": "Choose a unit for {} to affect.",
    "strike": "Choose the enemy unit that {} strikes.",
    "direction": "Choose the neighbouring space toward which {} pushes.",
    "space": "Choose where {} moves the gate.",
    "place": "Choose the place that {} destroys.",
    "item": "Choose the battlefield item, or the bearer of the item, that {} destroys.",
    "player": "Choose a player for {} to affect.",
}
_PLAIN_LABELS = {
    "draw": "Draw a card for 1 AP",
    "end_turn": "End the turn",
    "pass": "Pass",
    "commit_attack": "Attack now for 1 AP",
}
_UNIT_LABELS = {
    "begin_maneuver": "Maneuver with {}",
    "begin_attack": "Attack with {}",
    "use_talent": "Use the talent of {}",
    "add_attacker": "Add {} to the attack",
    "choose_target": "Choose {}",
    "pay_gold": "Pay 1 Gold from {}",
}


def describe(state: State, unit_id: object) -> str:
    unit = get_unit(state, unit_id)
    return f"{state.defs[unit.card.key].name} ({NAMES[unit.space]})"


def prompt(state: State) -> str:
    if state.play is not None:
        return _play_prompt(state, state.play)
    if state.window is not None:
        return f"Play an Instant or pass: {WINDOW_NAMES[state.window.kind]}."
    if state.maneuver is not None:
        return f"Choose where {describe(state, state.maneuver.unit)} goes."
    if state.after_last_draw:
        return "No AP left: play the card that you just drew if you can, or end the turn."
    if state.attack is None:
        return f"Your turn: {state.ap} AP left."
    if state.step == "attack_target":
        return f"Choose the enemy that {describe(state, state.attack.attackers[0])} attacks."
    target = describe(state, state.attack.target)
    if state.step == "coordination":
        return f"Add another attacker against {target}, or attack now."
    return f"{target} is attacked. Does it block?"


def label(state: State, seat: Seat, action: Action) -> str:
    kind = action["type"]
    if kind in _PLAIN_LABELS:
        return _PLAIN_LABELS[kind]
    if "card" in action:
        design = state.defs[present(state.players[seat].hand.find(action["card"])).key]
        name = design.name
        return f"Play {name} (cost {design.cost})" if kind == "play" else f"Recycle {name}"
    if kind == "pay_occupy":
        design = state.defs[present(state.play).key]
        amount = supply(state, get_unit(state, action["unit"]), design)
        resource = RESOURCE_NAMES[RESOURCES[design.type]]
        return f"Occupy {describe(state, action['unit'])} to pay {amount} with its {resource}"
    if "unit" in action:
        return _UNIT_LABELS[kind].format(describe(state, action["unit"]))
    if kind == "choose_target":
        return "Choose " + (action.get("space") or f"seat {action['player'] + 1}")
    if kind == "maneuver":
        return _maneuver_label(state, action["to"], action["airborne"])
    blocked = find_unit(state, action.get("attacker"))
    damage = attack_damage(state, present(state.attack), blocked)
    choice = f"Block {describe(state, action['attacker'])}" if blocked else "Do not block"
    return f"{choice}: take {damage} damage"


def _play_prompt(state: State, play: Play) -> str:
    design = state.defs[play.key]
    if state.step == "target":
        return _AIMS[state.aims(play)[len(play.picks)].kind].format(design.name)
    return f"Pay {design.cost - play.paid} more for {design.name}."


def _maneuver_label(state: State, to: str, airborne: bool) -> str:
    if GRID.by_name[to] == state.gate:
        return f"Enter the gate at {to}"
    if get_unit(state, present(state.maneuver).unit).airborne:
        return f"Fly to {to}" if airborne else f"Land on {to}"
    return f"Take off and end on {to}" if airborne else f"Move to {to}"
