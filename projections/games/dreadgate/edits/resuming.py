"""Going on after edits: deaths and victory, and what becomes of a half-made choice."""

from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.board import find_unit
from projections.games.dreadgate.effects.flow import run_on
from projections.games.dreadgate.effects.resources import total_supply
from projections.games.dreadgate.effects.targets import can_aim, can_hit, options, source_of_play
from projections.games.dreadgate.effects.triggers import settle
from projections.games.dreadgate.moves import units
from projections.games.dreadgate.state import Attack, Maneuver, Play, State
from projections.games.kit.windows import Window
from projections.games.kit.zones import move

_CHOICES = ("target", "payment", "destination", "attack_target", "coordination")


def resume(state: State, before: State) -> None:
    if not state.halted:
        for unit in [unit for unit in state.units if not unit.vitality]:
            pieces.kill(state, unit)
        settle(state)
    if state.result is not None:
        return
    _recheck_what_was_declared(state)
    is_interrupted = state.halted or state.players[state.active].out
    has_lost_window = before.window is not None and state.window is None
    if state.step in _CHOICES:
        if not is_interrupted and not has_lost_window and _can_go_on(state):
            return
        _withdraw(state)
    if not is_interrupted and _may_play_last_draw(state, before):
        state.step = "main"
    else:
        run_on(state)


def _recheck_what_was_declared(state: State) -> None:
    window = state.window
    if state.announced and not state.players[state.announced.seat].playing.cards:
        state.emit("choice_withdrawn", seat=state.announced.seat)
        state.announced = state.window = None
    elif window and window.kind == "turn_end" and state.ap:
        state.window = None
    elif window and state.maneuver:
        state.maneuver.is_edited = True
    elif state.step == "block":
        # Closing a window is what checks an attack again.
        state.window = Window("attack", [])


def _may_play_last_draw(state: State, before: State) -> bool:
    """A player who was without AP, in their action phase, is still asked (DG-G4)."""
    if before.ap or state.ap or before.window or before.step not in ("main", "target", "payment"):
        return False
    hand, old_hand = state.players[state.active].hand, before.players[state.active].hand
    if before.step == "main" and (drawn := hand.find(old_hand.cards[-1].id)):
        hand.cards.remove(drawn)
        hand.cards.append(drawn)
    return bool(hand.cards)


def _can_go_on(state: State) -> bool:
    if state.play:
        return _can_finish_play(state, state.play)
    if state.maneuver:
        return bool(state.ap) and _can_finish_maneuver(state, state.maneuver)
    return bool(state.ap and state.attack and _can_finish_attack(state, state.attack))


def _can_finish_play(state: State, play: Play) -> bool:
    player, design = state.players[play.seat], state.defs[play.key]
    if play.user is None:
        means = len(player.hand.cards) + total_supply(state, play.seat, design)
        if not player.playing.cards or means < design.cost - play.paid:
            return False
    else:
        user = find_unit(state, play.user)
        if user is None or not state.ap or units.cannot_use_talent(state, play.seat, user):
            return False
    source, aims = source_of_play(state, play), state.aims(play)
    return can_aim(state, source, aims) and all(
        aim.kind == "direction" or pick in options(state, source, aim)
        for aim, pick in zip(aims, play.picks, strict=False)
    )


def _can_finish_maneuver(state: State, maneuver: Maneuver) -> bool:
    unit = find_unit(state, maneuver.unit)
    if unit is None or units.cannot_maneuver(state, unit.owner, unit):
        return False
    maneuver.origin = unit.space
    return True


def _can_finish_attack(state: State, attack: Attack) -> bool:
    target = find_unit(state, attack.target)
    for attacker in (find_unit(state, unit_id) for unit_id in attack.attackers):
        if attacker is None or units.cannot_attack(state, attacker.owner, attacker):
            return False
        design = state.defs[attacker.card.key]
        if attack.target is not None and not (target and can_hit(attacker, design, target)):
            return False
    return True


def _withdraw(state: State) -> None:
    """A card goes back to the hand, with those recycled for it. What units paid stays spent."""
    state.emit("choice_withdrawn", seat=state.asked)
    play, state.play = state.play, None
    if play is None:
        state.maneuver = state.attack = None
    elif play.user is None:
        player = state.players[play.seat]
        player.plays -= 1
        for zone in (player.recycling, player.playing):
            for card in list(zone.cards):
                move(state, card, zone, player.hand)
