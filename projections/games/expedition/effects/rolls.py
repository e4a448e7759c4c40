"""Tests: three dice against a Difficulty, and what their successes do."""

from projections.games.expedition.cards import AttackMode, BonusDamage, EnemyAttack, UnarmedCap
from projections.games.expedition.effects.changes import change_reserve, heal_enemy, kill, wound
from projections.games.expedition.state import Hero, Roll, State, Test

DICE = 3
SIDES = 12
STAY_DEATH_DIFFICULTY = 11
_STAY_DEATH_SUCCESSES = 2


def begin_test(
    state: State,
    hero: Hero,
    test: Test,
    difficulty: int,
    modifier: int,
    *,
    target: int = 0,
    damage: int = 0,
) -> None:
    seat = hero.seat
    dice = list(map(state.rng.roll, [SIDES] * DICE))
    state.roll = Roll(seat, test, difficulty, modifier, dice, [0] * DICE, target, damage)
    if state.facts is not None:
        state.emit("test_announced", seat=seat, test=test, difficulty=difficulty, modifier=modifier)
        state.emit("rolled", seat=seat, dice=list(dice), successes=state.roll.successes())
    offer_chits(state)


def offer_chits(state: State) -> None:
    """Ask the roller while a die fails and the Reserve holds a chit (EX-G10)."""
    roll = state.open_roll()
    if state.reserve and roll.successes() < DICE:
        state.ask("chits", roll.seat)
    else:
        settle(state)


def settle(state: State) -> None:
    roll = state.last_roll = state.open_roll()
    state.roll = None
    hero, successes = state.hero(roll.seat), roll.successes()
    state.emit("test_settled", seat=roll.seat, test=roll.test, successes=successes)
    match roll.test:
        case "defense":
            _suffer(state, hero, max(0, roll.damage - successes))
        case "maneuver":
            change_reserve(state, successes)
        case "stay_death":
            _stay_death(state, state.hero(roll.target), successes)
        case mode:
            damage = attack_damage(state, hero, mode, successes, roll.damage)
            _strike(state, hero, roll.target, damage)


def attack_modifier(state: State, hero: Hero, mode: AttackMode) -> int:
    sheet = state.sheet(hero)
    return sheet.melee - (hero.improvised or 0) if mode == "melee" else sheet.ranged


def attack_damage(state: State, hero: Hero, mode: AttackMode, successes: int, bonus: int) -> int:
    """Successes and bonuses, and then the unarmed cap (EX-23 to EX-26)."""
    if not successes:
        return 0
    unarmed = mode == "melee" and not hero.armed
    damage = successes + bonus
    for feat in state.abilities(hero, "on_hit"):
        holds = {mode: True, "unarmed": unarmed, "exceptional": successes == DICE}
        if isinstance(feat.effect, BonusDamage) and all(map(holds.get, feat.when)):
            damage += feat.effect.amount
    if not unarmed:
        return damage
    caps = [
        feat.effect.amount or damage
        for feat in state.abilities(hero, "static")
        if isinstance(feat.effect, UnarmedCap)
    ]
    return min(damage, max(caps, default=1))


def _suffer(state: State, hero: Hero, damage: int) -> None:
    lost = min(damage, hero.wounds)
    wound(state, hero, damage)
    if lost:
        foe, printed = state.opposition(state.turned.cards[-1])
        if isinstance(printed.effect, EnemyAttack) and printed.effect.feeds:
            heal_enemy(state, foe, lost)


def _strike(state: State, hero: Hero, foe_place: int, damage: int) -> None:
    foe = state.foes[foe_place]
    foe.wounds = max(0, foe.wounds - damage)
    state.emit_about(foe, "enemy_wounded", seat=hero.seat, damage=damage, wounds=foe.wounds)
    if not foe.wounds:
        state.emit_about(foe, "enemy_defeated")


def _stay_death(state: State, patient: Hero, successes: int) -> None:
    if successes < _STAY_DEATH_SUCCESSES:
        kill(state, patient)
        return
    patient.status = "able" if patient.wounds else "stable"
    patient.last_words = ""
    state.emit("death_stayed", seat=patient.seat)
