"""Carrying out what was declared, once its window has closed. Each part is rechecked (DG-G32)."""

from projections.games.dreadgate.cards.vocabulary import CHOSEN_TARGETS, Ability
from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.abilities import affect_unit, resolve, resolve_on
from projections.games.dreadgate.effects.board import GRID, find_unit, get_unit, present
from projections.games.dreadgate.effects.movement import destinations
from projections.games.dreadgate.effects.targets import (
    Source,
    can_hit,
    options,
    source_of_play,
    source_of_unit,
    talent_can_hit,
)
from projections.games.dreadgate.effects.triggers import settle
from projections.games.dreadgate.state import NOWHERE, Attack, Maneuver, Play, State, Unit
from projections.games.kit.zones import put, take


def resolve_card(state: State, play: Play) -> None:
    """A talent, an item or a place that has been paid for."""
    design, player = state.defs[play.key], state.players[play.seat]
    card = take(state, player.playing, player.playing.cards[0])
    source = Source(play.seat, play.key)
    if design.stays_on and play.picks[0] not in options(state, source, design.play_aims[0]):
        state.emit("dropped", seat=play.seat, card=play.key, part="card")
        put(state, player.boneyard, card)
        return
    if design.stays_on == "unit":
        source.unit = get_unit(state, play.picks[0].value)
        source.space = source.unit.space
        pieces.attach(state, play.seat, card, source.unit)
    elif design.stays_on == "space":
        source.space = GRID.by_name[str(play.picks[0].value)]
        pieces.lay(state, play.seat, card, source.space)
    else:
        state.emit("resolved", seat=play.seat, card=card.key, id=card.id)
        put(state, player.boneyard, card)
    _resolve_abilities(state, source, play, design.by_trigger.get("on_play", []))


def resolve_harmless_talent(state: State, play: Play) -> None:
    user = get_unit(state, play.user)
    user.occupied = user.used_talent = True
    _resolve_abilities(state, source_of_unit(user), play, [present(state.defs[play.key].talent)])


def resolve_maneuver(state: State, maneuver: Maneuver, disturbed: bool) -> None:
    """`disturbed` says whether an Instant or an edit has come since it was declared."""
    unit = find_unit(state, maneuver.unit)
    if unit is None or (disturbed and not _can_still_move(state, unit, maneuver)):
        state.emit("dropped", seat=state.active, part="maneuver")
        return
    pieces.relocate(state, unit, maneuver.to, maneuver.airborne, "moved")
    settle(state)


def recheck_attack(state: State, attack: Attack) -> Unit | None:
    """Drop the attackers that no longer can. Gives the target, or None if the attack is off."""
    target = find_unit(state, attack.target)
    able = []
    for attacker_id in attack.attackers:
        attacker = find_unit(state, attacker_id)
        if attacker and target and _can_still_hit(state, attack, attacker, target):
            able.append(attacker_id)
        elif attacker and target:
            state.emit_about("dropped", attacker, part="attacker")
    attack.attackers = able
    if not able:
        state.emit("dropped", seat=state.active, part="attack")
        return None
    return target


def power(state: State, attack: Attack, attacker: Unit) -> int:
    if attack.talent is None:
        return attacker.attack
    return present(state.defs[attacker.card.key].talent).effects[0].n


def attack_damage(state: State, attack: Attack, blocked: Unit | None) -> int:
    """The total that lands (DG-65, DG-68)."""
    total = sum(power(state, attack, get_unit(state, unit_id)) for unit_id in attack.attackers)
    if blocked is None:
        return total
    return total - min(get_unit(state, attack.target).defense, power(state, attack, blocked))


def resolve_attack(state: State, attack: Attack, blocked: Unit | None) -> None:
    target = get_unit(state, attack.target)
    pieces.wound(state, target, attack_damage(state, attack, blocked))
    if attack.talent is not None:
        riders = present(state.defs[attack.talent.key].talent).effects[1:]
        source = source_of_play(state, attack.talent)
        affect_unit(state, source, riders, target, attack.talent.heading)
    retaliation = state.defs[target.card.key].retaliate
    if blocked and retaliation and blocked.space != NOWHERE:
        state.emit_about("retaliated", target, target=pieces.mention(blocked))
        pieces.wound(state, blocked, retaliation)
    settle(state)


def _resolve_abilities(state: State, source: Source, play: Play, abilities: list[Ability]) -> None:
    """Each chosen target is checked as its ability comes up, from where it was chosen."""
    chooser = source_of_play(state, play)
    chosen = (pair for pair in zip(state.aims(play), play.picks, strict=True) if pair[0].ability)
    for ability in abilities:
        if ability.target.kind not in CHOSEN_TARGETS:
            resolve(state, source, ability)
            continue
        aim, pick = next(chosen)
        if pick in options(state, chooser, aim):
            resolve_on(state, source, ability, pick, play.heading)
        else:
            state.emit("dropped", seat=play.seat, card=play.key, part="effect")
    settle(state)


def _can_still_move(state: State, unit: Unit, maneuver: Maneuver) -> bool:
    if unit.occupied or unit.space != maneuver.origin:
        return False
    return (maneuver.to, maneuver.airborne) in destinations(state, unit)


def _can_still_hit(state: State, attack: Attack, attacker: Unit, target: Unit) -> bool:
    design = state.defs[attacker.card.key]
    if attack.talent is None:
        return can_hit(attacker, design, target)
    return talent_can_hit(attacker, design, present(design.talent).target, target)
