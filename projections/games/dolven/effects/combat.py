"""Challenges and direct attacks (DV-33 to DV-41)."""

from projections.games.dolven.cards import Trigger
from projections.games.dolven.effects.triggers import Role, Scene, fire, fire_all, power_of, settle
from projections.games.dolven.state import DIE, Due, Mercenary, Roll, State
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import put


def powers(state: State, attacker: Mercenary, defender: Mercenary) -> tuple[int, int]:
    """What each side of the active player's challenge adds to its roll."""
    attack = power_of(state, state.active, attacker, "attacking", defender)
    return attack, power_of(state, 1 - state.active, defender, "defending", attacker)


def challenge(state: State, attacker: Mercenary, defender: Mercenary) -> None:
    seat, other = state.active, 1 - state.active
    attacker.attacked_on = state.turn
    own, rival = powers(state, attacker, defender)
    attack = Roll(seat, state.rng.roll(DIE), own, attacker.card.key)
    defence = Roll(other, state.rng.roll(DIE), rival, defender.card.key)
    state.last_rolls = [attack, defence]
    if state.facts is not None:
        sides = {"attacker": _side(attacker, attack), "defender": _side(defender, defence)}
        state.emit("challenged", seat=seat, **sides)
    margin = attack.roll + own - defence.roll - rival
    margin = margin or ("steadfast" in attacker.traits) - ("steadfast" in defender.traits)
    if margin:
        _defeat(state, *((other, defender) if margin > 0 else (seat, attacker)))
        # Whoever wins, the active player's effects come first (DV-G20).
        _after_challenge(state, margin > 0, seat, attacker, defender)
        _after_challenge(state, margin < 0, other, defender, attacker)
    else:
        state.emit("challenge_tied", seat=seat)
    settle(state)


def _after_challenge(state: State, won: bool, seat: Seat, own: Mercenary, rival: Mercenary) -> None:
    trigger: Trigger = "on_win_challenge" if won else "on_defeated"
    if trigger in own.traits:
        role: Role = "attacking" if seat == state.active else "defending"
        fire(state, trigger, Scene(seat, own, role, rival))
    if not won:
        fire_all(state, "on_ally_defeated", seat)


def attack_life(state: State, attacker: Mercenary) -> None:
    seat, other = state.active, 1 - state.active
    attacker.attacked_on = state.turn
    power = power_of(state, seat, attacker, "direct_attack")
    attack = Roll(seat, state.rng.roll(DIE), power, attacker.card.key)
    defence = Roll(other, state.rng.roll(DIE))
    state.last_rolls = [attack, defence]
    damage = max(0, power + attack.roll - defence.roll)
    if state.facts is not None:
        side = _side(attacker, attack)
        state.emit("attacked_life", seat=seat, attacker=side, defence=defence.roll, damage=damage)
    if damage:
        state.due.append(Due("lose_life", other, damage))
        if "on_direct_hit" in attacker.traits:
            fire(state, "on_direct_hit", Scene(seat, attacker))
        settle(state)


def _side(mercenary: Mercenary, roll: Roll) -> dict[str, object]:
    return {"card": roll.card, "id": mercenary.card.id, "roll": roll.roll, "power": roll.power}


def _defeat(state: State, seat: Seat, loser: Mercenary) -> None:
    player = state.players[seat]
    player.battlefield.remove(loser)
    for card in (loser.card, *loser.spells):
        put(state, player.discard, card)
    if state.facts is not None:
        spells = [spell.key for spell in loser.spells]
        state.emit("defeated", seat=seat, card=loser.card.key, id=loser.card.id, cards=spells)
