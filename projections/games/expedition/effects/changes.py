"""The changes that many rules make: chits, Wounds, death, and the end of the match."""

from projections.games.expedition.cards import Ability
from projections.games.expedition.state import Foe, Hero, State
from projections.games.kit.state import Result


def change_reserve(state: State, change: int) -> None:
    change = max(change, -state.reserve)
    state.reserve += change
    state.emit("reserve_changed", change=change, reserve=state.reserve)


def pay_for(state: State, hero: Hero, ability: Ability) -> None:
    state.emit("ability_used", seat=hero.seat, card=ability.id)
    if ability.charges:
        hero.charges[ability.id] -= 1
    if ability.chits:
        change_reserve(state, -ability.chits)


def heal(state: State, hero: Hero, amount: int) -> None:
    """Heal a living character, who wakes unless dying (EX-44, EX-53)."""
    dying = hero.status == "dying"
    healed = min(amount, (1 if dying else hero.max_wounds) - hero.wounds)
    hero.wounds += healed
    if not dying:
        hero.status = "able"
    state.emit("healed", seat=hero.seat, amount=healed, wounds=hero.wounds)


def wound(state: State, hero: Hero, damage: int) -> None:
    hero.wounds = max(0, hero.wounds - damage)
    state.emit("wounded", seat=hero.seat, damage=damage, wounds=hero.wounds)
    if hero.wounds:
        return
    hero.status = "unconscious"
    state.emit("fell", seat=hero.seat)
    if state.committed == hero.seat:
        state.committed = None
        state.emit("commitment_lapsed", seat=hero.seat)


def stow_weapon(state: State, hero: Hero) -> None:
    """An improvised weapon is dropped."""
    hero.weapon, hero.improvised = "lost" if hero.weapon == "lost" else "stowed", None
    state.emit("weapon_stowed", seat=hero.seat)


def heal_enemy(state: State, foe: Foe, amount: int) -> None:
    healed = min(amount, state.enemy(foe.card).wounds - foe.wounds)
    foe.wounds += healed
    state.emit_about(foe, "enemy_healed", amount=healed, wounds=foe.wounds)


def kill(state: State, hero: Hero) -> None:
    hero.status = "dead"
    hero.wounds = 0
    state.emit("died", seat=hero.seat, last_words=hero.last_words or None)
    hero.last_words = ""


def finish(state: State, reason: str, *, won: bool = False) -> None:
    """Record the result, which the fallen share. The dying die now, win or lose (EX-G23)."""
    for hero in state.heroes:
        if hero.status == "dying":
            kill(state, hero)
    state.phase = "over"
    state.step = state.acting = state.roll = state.committed = None
    state.queue = []
    state.throws = {}
    state.result = outcome(state, reason, won=won)
    state.emit("expedition_ended", won=won, reason=reason)


def outcome(state: State, reason: str, *, won: bool = False) -> Result:
    marks = {
        "shadowed": [hero.seat for hero in state.heroes if hero.shadowed],
        "dead": [hero.seat for hero in state.heroes if hero.status in ("dead", "dying")],
    }
    winners = [hero.seat for hero in state.heroes] if won else []
    return Result(winners, reason, {mark: seats for mark, seats in marks.items() if seats})
