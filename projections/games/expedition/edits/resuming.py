"""Going on after edits: who can still act, and what becomes of an open question."""

from projections.games.expedition.effects import abilities, combat, rolls
from projections.games.expedition.effects.flow import run_on
from projections.games.expedition.state import State, is_opposition


def resume(state: State, before: State) -> None:
    able = state.able_seats()
    if state.committed not in able:
        state.committed = None
    is_won = state.phase == "combat" and not any(foe.wounds for foe in state.foes)
    is_turn_over = state.acting is not None and state.acting.seat not in able
    is_attack_off = _is_opposition_at_work(before) and not _keep_opposition_card(state, before)
    _renew_queue(state, is_off=is_won or is_attack_off)
    step = state.step
    if step in ("turn", "interlude"):
        state.step = None
    elif is_won or is_turn_over or is_attack_off or not _can_go_on(state):
        state.emit("choice_withdrawn", seat=state.asked)
        state.step, state.roll, state.throws = None, None, {}
        if step == "edge" and not is_won:
            combat.offer_edge(state)
    elif step == "chits":
        state.step = None
        rolls.offer_chits(state)
    if is_turn_over:
        combat.end_turn(state)
    run_on(state)


def _is_opposition_at_work(state: State) -> bool:
    return state.step == "enemy_target" or (state.roll is not None and state.roll.test == "defense")


def _keep_opposition_card(state: State, before: State) -> bool:
    """The rules find the card at work on top of the turned ones. False if it can work no more."""
    card = state.turned.find(before.turned.cards[-1].id)
    if card is None or not is_opposition(card) or not state.opposition(card)[0].wounds:
        return False
    state.turned.cards.remove(card)
    state.turned.cards.append(card)
    return True


def _renew_queue(state: State, *, is_off: bool) -> None:
    if is_off:
        state.queue = []
    elif state.phase == "combat":
        state.queue = [seat for seat in state.queue if state.hero(seat).status == "able"]
        if state.step == "edge":
            state.queue = [seat for seat in state.queue if abilities.usable_on_edge(state, seat)]
    elif state.phase == "death_saves":
        fallen = (hero.seat for hero in state.heroes if hero.status == "unconscious")
        state.queue = [seat for seat in fallen if seat != state.asked]


def _can_go_on(state: State) -> bool:
    step, seat = state.step, state.asked
    if step in ("death_save", "fate"):
        return state.hero(seat).status == "unconscious"
    if step == "enemy_target":
        return bool(state.able_seats())
    if step not in ("cover", "target", "edge", "chits"):
        return True
    if state.hero(seat).status != "able":
        return False
    if step == "target":
        return bool(abilities.targets(state, seat, state.ability(state.subject)))
    if step == "edge":
        return bool(abilities.usable_on_edge(state, seat))
    roll = state.roll
    if roll and roll.test in ("melee", "ranged"):
        return bool(state.foes[roll.target].wounds)
    return not roll or roll.test != "stay_death" or state.hero(roll.target).status == "dying"
