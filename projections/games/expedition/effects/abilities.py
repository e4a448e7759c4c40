"""Spells, potions and Feats that a player chooses to use."""

from projections.games.expedition.cards import (
    Ability,
    AddChits,
    Attack,
    AttackMode,
    Heal,
    RaiseDead,
    StayDeath,
)
from projections.games.expedition.effects.changes import change_reserve, heal, pay_for
from projections.games.expedition.effects.rolls import (
    STAY_DEATH_DIFFICULTY,
    attack_modifier,
    begin_test,
)
from projections.games.expedition.state import Hero, State
from projections.games.kit.viewers import Seat

_RAISING_COST = 2


def usable_on_edge(state: State, seat: Seat) -> list[str]:
    hero = state.heroes[seat - 1]
    return [
        feat.id
        for feat in state.abilities(hero, "on_edge")
        if hero.wounds < hero.max_wounds or not isinstance(feat.effect, Heal)
    ]


def targets(state: State, user: Seat, ability: Ability) -> list[Seat] | list[str]:
    """Seats, or the ids of enemies."""
    if ability.target == "enemy":
        return [foe.id for foe in state.foes if foe.wounds]
    if ability.target == "self":
        return [user]
    members = [h for h in state.heroes if h.seat != user or ability.target == "any_member"]
    if isinstance(ability.effect, StayDeath):
        return [member.seat for member in members if member.status == "dying"]
    raising = isinstance(ability.effect, RaiseDead)
    return [member.seat for member in members if (member.status == "dead") == raising]


def use(state: State, hero: Hero, ability: Ability) -> None:
    pay_for(state, hero, ability)
    if ability.target == "self":
        resolve(state, hero, ability, hero.seat)
    else:
        state.ask("target", hero.seat, ability.id)


def resolve(state: State, hero: Hero, ability: Ability, target: Seat | str) -> None:
    match ability.effect, target:
        case Attack(mode, bonus), str(foe_id):
            attack(state, hero, mode, foe_id, bonus)
        case AddChits(amount), _:
            change_reserve(state, amount)
        case Heal(amount), int(seat):
            heal(state, state.hero(seat), amount)
        case StayDeath(), int(seat):
            lore = state.sheet(hero).skills.lore
            begin_test(state, hero, "stay_death", STAY_DEATH_DIFFICULTY, lore, target=seat)
        case RaiseDead(), int(seat):
            _raise_dead(state, hero, state.hero(seat))


def attack(state: State, hero: Hero, mode: AttackMode, foe_id: str, bonus: int = 0) -> None:
    place = state.foe_place(foe_id)
    foe = state.foes[place]
    state.emit_about(foe, "attacked", seat=hero.seat, mode=mode)
    if state.committed == hero.seat:
        state.committed = None
    modifier = attack_modifier(state, hero, mode)
    begin_test(state, hero, mode, foe.difficulty, modifier, target=place, damage=bonus)


def _raise_dead(state: State, caster: Hero, raised: Hero) -> None:
    raised.status = "able"
    raised.wounds = 1
    raised.shadowed = True
    caster.max_wounds = max(1, caster.max_wounds - _RAISING_COST)
    caster.wounds = min(caster.wounds, caster.max_wounds)
    state.emit("raised", seat=raised.seat, caster=caster.seat, max_wounds=caster.max_wounds)
