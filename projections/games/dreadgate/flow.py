"""What each action does, and how the game runs on from it to the next decision."""

from collections.abc import Callable

from projections.games.dreadgate import pieces, resolution, turns
from projections.games.dreadgate.board import GRID, NAMES, find_unit, get_unit, present
from projections.games.dreadgate.campaign import begin_stage_two
from projections.games.dreadgate.effects import draw_cards, heading_between
from projections.games.dreadgate.reach import could_join
from projections.games.dreadgate.resources import RESOURCES, supply
from projections.games.dreadgate.state import Attack, Maneuver, Pick, Play, State
from projections.games.dreadgate.triggers import fire_deploy_trigger
from projections.games.dreadgate.vocabulary import WindowKind
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import Window
from projections.games.kit.zones import move, put_under_in_random_order, take

HANDLERS: Vocabulary[Callable[[State, Seat, Action], None]] = Vocabulary()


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
            _open_window(state, "turn_end")


def _open_window(state: State, kind: WindowKind, about: str | None = None) -> None:
    state.window = Window.against(state.active, state.seats, kind)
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
        resolution.resolve_maneuver(state, maneuver, disturbed)
    else:
        attack = present(state.attack)
        target = resolution.recheck_attack(state, attack)
        if target is None or target.occupied:
            state.attack = None
        if target is not None and target.occupied:
            resolution.resolve_attack(state, attack, blocked=None)


@HANDLERS.word("draw")
def _draw(state: State, seat: Seat, action: Action) -> None:
    state.ap -= 1
    draw_cards(state, seat, 1)
    run_on(state)


@HANDLERS.word("end_turn")
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    state.emit("ended_turn", seat=seat, forfeited=state.ap)
    state.ap = 0
    run_on(state)


@HANDLERS.word("pass")
def _pass(state: State, seat: Seat, action: Action) -> None:
    window = present(state.window)
    state.emit("passed", seat=seat, window=window.kind)
    window.record_pass()
    run_on(state)


# Cards and unit talents


@HANDLERS.word("play")
def _play(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = present(player.hand.find(action["card"]))
    move(state, card, player.hand, player.playing)
    player.plays += 1
    state.emit("played", seat=seat, card=card.key, id=card.id)
    state.play = Play(seat, card.key)
    _after_pick(state, state.play)


@HANDLERS.word("use_talent")
def _use_talent(state: State, seat: Seat, action: Action) -> None:
    user = get_unit(state, action["unit"])
    state.emit_about("talent_begun", user)
    state.play = Play(seat, user.card.key, user.card.id)
    _after_pick(state, state.play)


@HANDLERS.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> None:
    field = "unit" if "unit" in action else "space" if "space" in action else "player"
    pick = Pick(field, action[field])
    if state.facts is not None:
        chosen = pieces.mention(get_unit(state, pick.value)) if field == "unit" else pick.value
        state.emit("target_chosen", seat=seat, **{field: chosen})
    if state.step == "attack_target":
        attack = present(state.attack)
        attack.target = action["unit"]
        _gather_attackers(state, attack)
        return
    play = present(state.play)
    if state.aims(play)[len(play.picks)].kind == "direction":
        pushed = get_unit(state, play.picks[-1].value)
        play.heading = heading_between(pushed.space, GRID.by_name[action["space"]])
    play.picks.append(pick)
    _after_pick(state, play)


def _after_pick(state: State, play: Play) -> None:
    if len(play.picks) < len(state.aims(play)):
        state.step = "target"
    elif play.user is None:
        state.step = "payment"
    elif present(state.defs[play.key].talent).is_attack:
        state.play = None
        state.attack = Attack([play.user], str(play.picks[0].value), talent=play)
        _declare_attack(state, state.attack)
    else:
        state.play = None
        resolution.resolve_harmless_talent(state, play)
        run_on(state)


@HANDLERS.word("pay_recycle")
def _pay_recycle(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = present(player.hand.find(action["card"]))
    move(state, card, player.hand, player.recycling)
    state.emit_secret("recycled", [seat], {"card": card.key}, seat=seat)
    _credit(state, present(state.play), 1)


@HANDLERS.word("pay_occupy")
@HANDLERS.word("pay_gold")
def _pay_from_unit(state: State, seat: Seat, action: Action) -> None:
    play, payer = present(state.play), get_unit(state, action["unit"])
    design = state.defs[play.key]
    if design.type == "item":
        amount = 1
        payer.gold -= 1
    else:
        amount = min(supply(state, payer, design), design.cost - play.paid)
        payer.occupied = True
    state.emit_about("paid", payer, resource=RESOURCES[design.type], amount=amount)
    _credit(state, play, amount)


def _credit(state: State, play: Play, amount: int) -> None:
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
        _open_window(state, "deployed", card.id)
    elif state.window is not None:
        resolution.resolve_card(state, play)
    else:
        state.announced = play
        _open_window(state, "played")
    run_on(state)


# Maneuvers


@HANDLERS.word("begin_maneuver")
def _begin_maneuver(state: State, seat: Seat, action: Action) -> None:
    unit = get_unit(state, action["unit"])
    state.emit_about("maneuver_begun", unit)
    state.maneuver = Maneuver(unit.card.id, unit.space)
    state.step = "destination"


@HANDLERS.word("maneuver")
def _maneuver(state: State, seat: Seat, action: Action) -> None:
    maneuver = present(state.maneuver)
    maneuver.to, maneuver.airborne = GRID.by_name[action["to"]], action["airborne"]
    unit = get_unit(state, maneuver.unit)
    unit.maneuvers += 1
    state.ap -= 1
    state.emit_about("maneuver_declared", unit, to=NAMES[maneuver.to], airborne=maneuver.airborne)
    _open_window(state, "maneuver", maneuver.unit)
    run_on(state)


# Attacks


@HANDLERS.word("begin_attack")
def _begin_attack(state: State, seat: Seat, action: Action) -> None:
    state.emit_about("attack_begun", get_unit(state, action["unit"]))
    state.attack = Attack([action["unit"]])
    state.step = "attack_target"


@HANDLERS.word("add_attacker")
def _add_attacker(state: State, seat: Seat, action: Action) -> None:
    state.emit_about("attacker_added", get_unit(state, action["unit"]))
    attack = present(state.attack)
    attack.attackers.append(action["unit"])
    _gather_attackers(state, attack)


@HANDLERS.word("commit_attack")
def _commit_attack(state: State, seat: Seat, action: Action) -> None:
    _declare_attack(state, present(state.attack))


def _gather_attackers(state: State, attack: Attack) -> None:
    if could_join(state, attack):
        state.step = "coordination"
    else:
        _declare_attack(state, attack)


def _declare_attack(state: State, attack: Attack) -> None:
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
    _open_window(state, "attack", attack.attackers[0])
    run_on(state)


@HANDLERS.word("block")
@HANDLERS.word("no_block")
def _answer_attack(state: State, seat: Seat, action: Action) -> None:
    attack, state.attack = present(state.attack), None
    target, blocked = get_unit(state, attack.target), find_unit(state, action.get("attacker"))
    if blocked is None:
        state.emit_about("declined_block", target)
    else:
        target.occupied = True
        state.emit_about("blocked", target, attacker=pieces.mention(blocked))
    resolution.resolve_attack(state, attack, blocked)
    run_on(state)
