"""Why an action is illegal. Every answer rests on public facts and the asker's own hand."""

from projections.games.contract import Refusal
from projections.games.dreadgate.legal import ACTIONS
from projections.games.dreadgate.refusals import cards, units
from projections.games.dreadgate.state import State
from projections.games.dreadgate.words.prompts import prompt
from projections.games.kit.facts import listed
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

#: For each step, the rule that governs it and the action types that can answer it.
_STEPS = {
    "main": ("DG-31", ("play", "begin_maneuver", "begin_attack", "use_talent", "draw", "end_turn")),
    "target": ("DG-G10", ("choose_target",)),
    "payment": ("DG-36", ("pay_recycle", "pay_occupy", "pay_gold")),
    "destination": ("DG-G10", ("maneuver",)),
    "attack_target": ("DG-G10", ("choose_target",)),
    "coordination": ("DG-G10", ("add_attacker", "commit_attack")),
    "instant": ("DG-G30", ("play", "pass")),
    "block": ("DG-64", ("block", "no_block")),
}
#: The actions that need something else to come first, for when they are sent in the main step.
_TOO_SOON = {
    "maneuver": Refusal("DG-50", "First name the unit, with begin_maneuver."),
    "choose_target": Refusal("DG-G10", "First play a card, use a talent or begin an attack."),
    "pass": Refusal("DG-G4", "No window is open; to stop acting, send end_turn."),
    **dict.fromkeys(_STEPS["payment"][1], Refusal("DG-36", "First play the card to pay for.")),
    **dict.fromkeys(_STEPS["coordination"][1], Refusal("DG-67", "First begin and aim an attack.")),
    **dict.fromkeys(_STEPS["block"][1], Refusal("DG-64", "No unit of yours is under attack.")),
}
_EXPLAINERS = {**cards.EXPLAINERS, **units.EXPLAINERS}


def refuse(state: State, seat: Seat, action: Action) -> Refusal:
    rule, types = _STEPS[state.step]
    kind = action["type"]
    if state.step == "main" and kind in _TOO_SOON:
        return _TOO_SOON[kind]
    legal = ACTIONS[state.step](state, seat)
    if kind not in types:
        if state.step == "payment" and kind in _STEPS["main"][1]:
            rule = "DG-G10"
        offered = list(dict.fromkeys(option["type"] for option in legal))
        return Refusal(rule, f"{prompt(state)} Answer with {listed(offered, 'or')}.")
    explain = _EXPLAINERS.get(kind)
    refusal = explain(state, seat, action) if explain else None
    if refusal is not None:
        return refusal
    example = next((option for option in legal if option["type"] == kind), legal[0])
    fields = listed([f"`{name}`" for name in example])
    return Refusal(rule, f"Send {example['type']} as it is listed, with only {fields}.")
