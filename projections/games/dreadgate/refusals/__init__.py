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
_EXPLAINERS = {**cards.EXPLAINERS, **units.EXPLAINERS}


def refuse(state: State, seat: Seat, action: Action) -> Refusal:
    rule, types = _STEPS[state.step]
    kind = action["type"]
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
