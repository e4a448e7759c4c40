"""Going on after edits: the check of WT-G13, and what becomes of a half-made choice."""

from projections.games.kit.zones import put
from projections.games.wartide.effects import targets
from projections.games.wartide.effects.abilities import fire_triggers
from projections.games.wartide.effects.opening import reserve_mulligan_ids
from projections.games.wartide.effects.turns import advance
from projections.games.wartide.effects.units import attack_with, remove_dead
from projections.games.wartide.moves.rules import cannot_pick_up
from projections.games.wartide.state import Announced, State

_CHOICES = ("move", "pick_up", "attack_target", "target")


def resume(state: State, before: State) -> None:
    remove_dead(state, list(state.units.values()))
    if state.step == "mulligan":
        # No card's text works before the first turn.
        state.triggered = []
        largest = max(len(player.hand.cards) for player in state.players)
        reserve_mulligan_ids(state, 2 * largest**2)
        return
    fire_triggers(state)
    if state.result is not None:
        return
    state.is_stack_edited = bool(state.stack)
    if state.step in _CHOICES:
        if len(state.stack) == len(before.stack) and _can_go_on(state):
            return
        _withdraw(state)
    state.capture_event_due |= state.step == "capture_event"
    advance(state)


def _can_go_on(state: State) -> bool:
    seat, item, unit = state.asked[0], state.aiming, state.units.get(state.acting)
    if state.players[seat].home is None:
        return False
    if state.step == "target":
        return item is not None and _can_be_aimed(state, item)
    if unit is None or state.step == "move":
        return unit is not None
    if state.step == "pick_up":
        return cannot_pick_up(state, seat, unit) is None
    attack = attack_with(state, unit, targets.being_aimed(state).source)
    return attack is not None and targets.any_allowed(targets.attack_targets(state, attack.source))


def _can_be_aimed(state: State, item: Announced) -> bool:
    assert item.card is not None
    design, named = state.defs[item.card.key], item.targets
    following, *later = design.aims[len(named) :]
    return targets.still_legal(state, item.seat, design, named) and all(
        targets.any_allowed(targets.candidates(state, item.seat, aim, named))
        for aim in (following, *(aim for aim in later if aim.kind != "destination"))
    )


def _withdraw(state: State) -> None:
    """A card goes back to the hand, with its cost, and an attack can be made again."""
    seat, item, state.aiming = state.asked[0], state.aiming, None
    player = state.players[seat]
    state.emit("choice_withdrawn", seat=seat)
    if item and item.card:
        player.resources += state.defs[item.card.key].cost
        put(state, player.discard if player.home is None else player.hand, item.card)
    elif item:
        state.attacked_with.remove(item.source)
    elif state.step == "pick_up":
        state.acting = ""
