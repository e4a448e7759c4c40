"""What Opposition cards make their enemies do."""

from projections.games.expedition import cards
from projections.games.expedition.effects.changes import change_reserve, heal_enemy, stow_weapon
from projections.games.expedition.effects.rolls import begin_test
from projections.games.expedition.state import MODERATOR, Foe, State
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card


def carry_out(state: State, card: Card) -> None:
    foe, printed = state.opposition(card)
    skipped = not foe.wounds
    state.emit_about(foe, "card_turned", id=card.id, title=printed.name, skipped=skipped)
    if skipped:
        return
    state.active = MODERATOR
    if printed.target == "weakest":
        aim(state, min(state.able_seats(), key=lambda seat: state.hero(seat).wounds))
    elif printed.target == "front_line" and state.committed:
        aim(state, state.committed)
    elif printed.target in ("one_character", "front_line"):
        state.ask("enemy_target", MODERATOR)
    else:
        _without_target(state, foe, printed)


def _without_target(state: State, foe: Foe, printed: cards.OppositionCard) -> None:
    match printed.effect:
        case cards.EnemyAttack():
            state.queue = state.able_seats()
        case cards.Heal(amount):
            for patient in state.foes if printed.target == "all_enemies" else [foe]:
                if patient.wounds:
                    heal_enemy(state, patient, amount)
        case cards.RemoveChits(amount):
            change_reserve(state, -amount)
        case cards.StowWeapon():
            for hero in state.heroes:
                if hero.status == "able" and hero.armed:
                    stow_weapon(state, hero)
        case cards.Harden() if (
            foe.difficulty < state.enemy(foe.card).difficulty + cards.MAX_HARDENING
        ):
            foe.difficulty += 1
            state.emit_about(foe, "enemy_hardened", difficulty=foe.difficulty)
        case cards.Revive():
            defeated = [
                f for f in state.foes if not f.wounds and state.enemy(f.card).rank == "minion"
            ]
            for minion in defeated[:1]:
                minion.wounds = state.enemy(minion.card).wounds
                state.emit_about(minion, "enemy_revived", wounds=minion.wounds)


def aim(state: State, seat: Seat) -> None:
    """Carry out the single-target Opposition card that was turned last."""
    foe, printed = state.opposition(state.turned.cards[-1])
    state.emit_about(foe, "enemy_targeted", seat=seat)
    hero = state.hero(seat)
    match printed.effect:
        case cards.EnemyAttack():
            attack(state, seat)
        case cards.Disarm():
            hero.weapon, hero.improvised = "lost", None
            state.emit("disarmed", seat=seat)
        case cards.Wither():
            hero.max_wounds = max(1, hero.max_wounds - 1)
            hero.wounds = min(hero.wounds, hero.max_wounds)
            state.emit("withered", seat=seat, max_wounds=hero.max_wounds, wounds=hero.wounds)
        case cards.Spoil():
            for held in state.held_by(seat):
                if isinstance(held, cards.Potion) and hero.charges[held.id]:
                    hero.charges[held.id] -= 1
                    state.emit("potion_spoiled", seat=seat, card=held.id)
                    break


def attack(state: State, seat: Seat) -> None:
    foe, printed = state.opposition(state.turned.cards[-1])
    effect = printed.effect
    assert isinstance(effect, cards.EnemyAttack)
    damage = effect.damage
    if effect.plus == "allies":
        damage += sum([other.wounds > 0 for other in state.foes]) - 1
    elif effect.plus == "chits":
        damage += state.reserve // 2
    elif effect.plus == "injuries":
        damage += (state.enemy(foe.card).wounds - foe.wounds) // 4
    state.emit_about(foe, "enemy_attacked", seat=seat, damage=damage)
    hero = state.hero(seat)
    begin_test(state, hero, "defense", effect.difficulty, state.sheet(hero).defense, damage=damage)
