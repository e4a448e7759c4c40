"""Why a card cannot be drawn, played, aimed or paid for like that."""

from projections.games.contract import Refusal
from projections.games.dreadgate.board import find_unit, get_unit, present
from projections.games.dreadgate.designs import Design
from projections.games.dreadgate.legal import is_timely
from projections.games.dreadgate.refusals.units import (
    Explainer,
    name_of,
    own_ready_unit,
    why_no_hit,
)
from projections.games.dreadgate.resources import RESOURCES, can_afford, supply, total_supply
from projections.games.dreadgate.state import MOST_PLAYS, State
from projections.games.dreadgate.targets import has_targets, open_options
from projections.games.dreadgate.words.card_text import RESOURCE_NAMES, WINDOW_NAMES
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import listed
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

EXPLAINERS: Vocabulary[Explainer] = Vocabulary()

_NOT_IN_HAND = "That card is not in your hand; give `card` the id of one that is."
_AIM_RULES = {
    "edge": ("DG-43", "A unit deploys to a vacant edge space."),
    "site": ("DG-G26", "This card needs a space with no unit, gate or other card."),
    "space": ("DG-G28", "The gate moves only to an empty space of the inner 3x3."),
    "direction": ("DG-G28", "A push goes toward a space next to the pushed unit."),
    "strike": ("DG-G21", "This talent strikes an enemy in its range and the unit's lines."),
}


@EXPLAINERS.word("draw")
def _draw(state: State, seat: Seat, action: Action) -> Refusal | None:
    if state.players[seat].deck.cards:
        return None
    return Refusal("DG-G3", "Your deck is empty; spend the AP another way, or end the turn.")


@EXPLAINERS.word("play")
def _play(state: State, seat: Seat, action: Action) -> Refusal | None:
    player = state.players[seat]
    card = player.hand.find(action.get("card"))
    if card is None:
        return Refusal("DG-36", _NOT_IN_HAND)
    design = state.defs[card.key]
    if not is_timely(design, state.window.kind if state.window else None):
        return _why_untimely(state, design)
    if player.plays >= MOST_PLAYS:
        return Refusal("DG-G35", f"You have played {MOST_PLAYS} cards, the most for one turn.")
    if not can_afford(state, seat, design):
        means = len(player.hand.cards) - 1 + total_supply(state, seat, design)
        return Refusal("DG-36", f"{design.name} costs {design.cost}; you can pay only {means}.")
    if not has_targets(state, seat, design):
        return Refusal("DG-G10", f"{design.name} has no legal target now; choose another card.")
    return None


def _why_untimely(state: State, design: Design) -> Refusal:
    if not design.instant:
        return Refusal("DG-48", f"{design.name} is no Instant; play it in your own turn.")
    moments = listed([WINDOW_NAMES[window] for window in design.windows], "or")
    rule = "DG-G29" if state.window else "DG-G31"
    return Refusal(rule, f"{design.name} can be played only when {moments}.")


@EXPLAINERS.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> Refusal | None:
    if state.step == "attack_target":
        attacker = get_unit(state, present(state.attack).attackers[0])
        return why_no_hit(state, attacker, find_unit(state, action.get("unit")))
    play = present(state.play)
    picks = open_options(state, play)
    if any(action.get(field) == value for field, value in picks):
        return None
    design, kind = state.defs[play.key], state.aims(play)[len(play.picks)].kind
    rule, reason = _AIM_RULES.get(kind, ("DG-G10", f"That is no legal target for {design.name}."))
    if kind == "host" and design.type == "item":
        rule, reason = "DG-G25", "An item goes on one of your own units."
    fields = dict.fromkeys(pick.field for pick in picks)
    choices = [
        f"`{field}` {listed([str(pick.value) for pick in picks if pick.field == field], 'or')}"
        for field in fields
    ]
    return Refusal(rule, f"{reason} Choose {', or '.join(choices)}.")


@EXPLAINERS.word("pay_recycle")
def _pay_recycle(state: State, seat: Seat, action: Action) -> Refusal | None:
    in_hand = state.players[seat].hand.find(action.get("card"))
    return None if in_hand else Refusal("DG-37", _NOT_IN_HAND)


@EXPLAINERS.word("pay_occupy")
@EXPLAINERS.word("pay_gold")
def _pay_from_unit(state: State, seat: Seat, action: Action) -> Refusal | None:
    design = state.defs[present(state.play).key]
    if design.type == "place":
        return Refusal("DG-G9", "A place is paid for by recycling alone.")
    resource = RESOURCE_NAMES[RESOURCES[design.type]]
    if (action["type"] == "pay_gold") != (design.type == "item"):
        return Refusal("DG-38", f"Pay for {design.name} with {resource} or by recycling.")
    unit = own_ready_unit(state, seat, action, "DG-39")
    if isinstance(unit, Refusal):
        return unit
    if supply(state, unit, design):
        return None
    payer = state.defs[unit.card.key]
    if design.type == "unit" and payer.influence:
        return Refusal("DG-G6", f"{design.name} takes only {design.craft.title()} Influence.")
    if design.type == "item" and payer.gold:
        return Refusal("DG-G7", f"{payer.name} has no Gold left until your next reset.")
    return Refusal("DG-38", f"{design.name} needs {resource}; {name_of(state, unit)} has none.")
