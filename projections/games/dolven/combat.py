"""Challenges and direct attacks (DV-33 to DV-41)."""

from projections.games.dolven.effects import fire, lose_life, power_in_attack, settle
from projections.games.dolven.state import DIE, Mercenary, Roll, State
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import put


def challenge(state: State, attacker: Mercenary, defender: Mercenary) -> None:
    seat, other = state.active, 1 - state.active
    attacker.attacked_on = state.turn
    power = power_in_attack(state, attacker, "attacking", defender)
    attack = Roll(seat, state.rng.roll(DIE), power, attacker.card.key)
    power = power_in_attack(state, defender, "defending", attacker)
    defence = Roll(other, state.rng.roll(DIE), power, defender.card.key)
    state.last_rolls = [attack, defence]
    if state.facts is not None:
        sides = {"attacker": _side(attacker, attack), "defender": _side(defender, defence)}
        state.emit("challenged", seat=seat, **sides)
    margin = attack.die + attack.power - defence.die - defence.power
    # Whoever wins, the active player's effects come first (DV-G20).
    if margin > 0:
        _defeat(state, other, defender)
        fire(state, "on_win_challenge", seat, attacker, "attacking", defender)
        fire(state, "on_defeated", other, defender, "defending", attacker)
    elif margin < 0:
        _defeat(state, seat, attacker)
        fire(state, "on_defeated", seat, attacker, "attacking", defender)
        fire(state, "on_win_challenge", other, defender, "defending", attacker)
    else:
        state.emit("challenge_tied", seat=seat)
    settle(state)


def attack_life(state: State, attacker: Mercenary) -> None:
    seat, other = state.active, 1 - state.active
    attacker.attacked_on = state.turn
    power = power_in_attack(state, attacker, "direct_attack")
    attack = Roll(seat, state.rng.roll(DIE), power, attacker.card.key)
    defence = Roll(other, state.rng.roll(DIE))
    state.last_rolls = [attack, defence]
    damage = max(0, power + attack.die - defence.die)
    if state.facts is not None:
        side = _side(attacker, attack)
        state.emit("attacked_life", seat=seat, attacker=side, defence=defence.die, damage=damage)
    if damage:
        lose_life(state, other, damage)


def _side(mercenary: Mercenary, roll: Roll) -> dict[str, object]:
    return {"card": roll.key, "id": mercenary.card.id, "roll": roll.die, "power": roll.power}


def _defeat(state: State, seat: Seat, loser: Mercenary) -> None:
    player = state.players[seat]
    player.battlefield.remove(loser)
    for card in (loser.card, *loser.spells):
        put(state, player.discard, card)
    if state.facts is not None:
        spells = [spell.key for spell in loser.spells]
        state.emit("defeated", seat=seat, card=loser.card.key, id=loser.card.id, cards=spells)
