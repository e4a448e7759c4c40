"""How the game runs on from a move to the next decision."""

from functools import cache

from projections.games.dreadgate.cards.vocabulary import WindowKind
from projections.games.dreadgate.effects import pieces, resolution, turns
from projections.games.dreadgate.effects.board import GRID, find_unit, get_unit, present
from projections.games.dreadgate.effects.campaign import begin_stage_two
from projections.games.dreadgate.effects.triggers import fire_deploy_trigger
from projections.games.dreadgate.state import Attack, Play, State
from projections.games.kit.windows import Window, opponents
from projections.games.kit.zones import put_under_in_random_order, take

_opponents = cache(opponents)


def run_on(state: State) -> None:
    """Play all that needs no decision, and ask the next question."""
    players = state.players
    while state.result is None:
        if state.phase == "interlude":
            begin_stage_two(state)
        elif players[state.active].out:
            turns.finish_turn(state)
        elif state.window is not None:
            seat = state.window.next_asked(lambda seat: bool(players[seat].hand.cards))
            if seat is not None:
                state.step, state.asked = "instant", seat
                return
            _close_window(state, state.window.kind)
        elif state.attack is not None:
            state.step, state.asked = "block", get_unit(state, state.attack.target).owner
            return
        elif state.ap:
            state.step, state.asked = "main", state.active
            return
        else:
            open_window(state, "turn_end")


def open_window(state: State, kind: WindowKind, about: str | None = None) -> None:
    state.window = Window(kind, list(_opponents(state.active, state.seats)))
    state.trigger_unit = about


def _close_window(state: State, kind: str) -> None:
    about = state.trigger_unit
    state.window = state.trigger_unit = None
    if kind == "turn_end":
        turns.finish_turn(state)
    elif kind == "deployed":
        if newcomer := find_unit(state, about):
            fire_deploy_trigger(state, newcomer)
    elif kind == "played":
        play, state.announced = present(state.announced), None
        resolution.resolve_card(state, play)
    elif kind == "maneuver":
        maneuver, state.maneuver = present(state.maneuver), None
        disturbed = any(player.plays for player in state.players[1 - (state.active & 1) :: 2])
        resolution.resolve_maneuver(state, maneuver, disturbed or maneuver.is_edited)
    else:
        attack = present(state.attack)
        target = resolution.recheck_attack(state, attack)
        if target is None or target.occupied:
            state.attack = None
        if target is not None and target.occupied:
            resolution.resolve_attack(state, attack, blocked=None)


def continue_play(state: State, play: Play) -> None:
    """Ask for the next target or for payment, or carry out a unit's talent once it is aimed."""
    if len(play.picks) < len(state.aims(play)):
        state.step = "target"
    elif play.user is None:
        state.step = "payment"
    elif present(state.defs[play.key].talent).is_attack:
        state.play = None
        state.attack = Attack([play.user], str(play.picks[0].value), talent=play)
        declare_attack(state, state.attack)
    else:
        state.play = None
        resolution.resolve_harmless_talent(state, play)
        run_on(state)


def pay(state: State, play: Play, amount: int) -> None:
    play.paid += amount
    design, player = state.defs[play.key], state.players[play.seat]
    if play.paid < design.cost:
        return
    state.play = None
    if player.recycling.cards:
        put_under_in_random_order(state, player.recycling.cards, player.recycling, player.deck)
    if design.type == "unit":
        card = take(state, player.playing, player.playing.cards[0])
        pieces.deploy(state, play.seat, card, GRID.by_name[str(play.picks[0].value)])
        open_window(state, "deployed", card.id)
    elif state.window is not None:
        resolution.resolve_card(state, play)
    else:
        state.announced = play
        open_window(state, "played")
    run_on(state)


def declare_attack(state: State, attack: Attack) -> None:
    state.ap -= 1
    attackers = [get_unit(state, unit_id) for unit_id in attack.attackers]
    for unit in attackers:
        unit.attacks += 1
        unit.used_talent |= attack.talent is not None
        first_of_two = unit.attacks == 1 and state.defs[unit.card.key].double_attack
        unit.occupied = attack.talent is not None or not first_of_two
    if state.facts is not None:
        state.emit(
            "attack_declared",
            seat=state.active,
            cards=[unit.card.key for unit in attackers],
            ids=list(attack.attackers),
            target=pieces.mention(get_unit(state, attack.target)),
            talent=attack.talent is not None,
        )
    open_window(state, "attack", attack.attackers[0])
    run_on(state)
