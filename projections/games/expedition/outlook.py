"""The party's chance of winning, estimated as a race between the two sides' damage."""

from math import exp, log

from projections.games.expedition.cards import Heal
from projections.games.expedition.rolls import SIDES
from projections.games.expedition.state import State
from projections.games.expedition.tactics import threat

#: Fitted to the results of greedy parties in the shipped scenarios.
_STEEPNESS = 1.6
_BIAS = 0.2


def win_chance(state: State) -> float:
    if state.result is not None:
        return float(bool(state.result.winners))
    able = [hero for hero in state.heroes if hero.status == "able"]
    if not able or (state.phase == "death_saves" and not state.won_combat):
        return 0.0
    stamina = 0.4 * state.reserve
    skill = 0.0
    for hero in able:
        sheet = state.sheet(hero)
        stamina += hero.wounds + 1
        skill += max(sheet.melee if hero.armed else -1, sheet.ranged if len(able) > 1 else -1)
        for key, charges in hero.charges.items():
            effect = state.ability(key).effect
            stamina += charges * (0.5 * effect.amount if isinstance(effect, Heal) else 0.2)
    fights = [[(foe.card, foe.wounds) for foe in state.foes if foe.wounds]]
    for combat in state.ahead:
        fights.append([(key, state.enemy(key).wounds) for key in combat.variants[0].enemies])
    harm = sum(_harm_of(state, fight, len(able), skill / len(able)) for fight in fights)
    if not harm:
        return 1.0
    return 1 / (1 + exp(_STEEPNESS * log(harm / stamina) - _BIAS))


def _harm_of(state: State, fight: list[tuple[str, int]], able: int, rating: float) -> float:
    """The damage taken while the party fells these enemies one by one."""
    harm = passes = 0.0
    for key, wounds in sorted(fight, key=lambda foe: foe[1]):
        enemy = state.enemy(key)
        chance = min(1.0, max(0.05, (SIDES + 1 - enemy.difficulty + rating) / SIDES))
        passes += (wounds + 1) / (able * (6 * chance + 1))
        harm += passes * threat(enemy, able)
    return harm
