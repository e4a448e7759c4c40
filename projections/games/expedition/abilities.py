"""Spells, potions and Feats that a player chooses to use."""

from projections.games.expedition.cards import (
    Ability,
    AddChits,
    Attack,
    AttackMode,
    Consumable,
    Heal,
    RaiseDead,
    StayDeath,
)
from projections.games.expedition.effects import change_reserve, heal, pay_for
from projections.games.expedition.rolls import STAY_DEATH_DIFFICULTY, attack_modifier, begin_test
from projections.games.expedition.state import Hero, State
from projections.games.kit.viewers import Seat

_RAISING_COST = 2


def may_attack(state: State, hero: Hero, mode: AttackMode) -> bool:
    """A shot needs someone else's commitment to the front line (EX-30, EX-33)."""
    return mode == "melee" or state.committed not in (None, hero.seat)


def usable_in_turn(state: State, hero: Hero) -> list[Ability]:
    usable = []
    for ability in state.abilities(hero, "main_action"):
        if isinstance(ability.effect, Attack):
            allowed = may_attack(state, hero, ability.effect.mode)
        else:
            allowed = state.committed != hero.seat and bool(targets(state, hero, ability))
        if allowed:
            usable.append(ability)
    return usable


def usable_in_interlude(state: State, hero: Hero) -> list[Ability]:
    healing = [
        ability
        for ability in state.abilities(hero, "main_action")
        if isinstance(ability, Consumable) and isinstance(ability.effect, Heal)
    ]
    return [a for a in (*healing, *state.abilities(hero, "interlude")) if targets(state, hero, a)]


def usable_on_edge(state: State, hero: Hero) -> list[Ability]:
    return [
        feat
        for feat in state.abilities(hero, "on_edge")
        if hero.wounds < hero.max_wounds or not isinstance(feat.effect, Heal)
    ]


def targets(state: State, hero: Hero, ability: Ability) -> list[Seat] | list[str]:
    """Seats, or the ids of enemies."""
    if ability.target == "enemy":
        return [foe.id for foe in state.foes if foe.wounds]
    if ability.target == "self":
        return [hero.seat]
    members = [h for h in state.heroes if h is not hero or ability.target == "any_member"]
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
    state.emit("attacked", seat=hero.seat, mode=mode, **foe.in_fact())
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
