"""Carrying out each type of action. Every one ends at the next decision or the result."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import take
from projections.games.wartide.choices import being_aimed
from projections.games.wartide.opening import keep, mulligan
from projections.games.wartide.stack import announce, new_announcement
from projections.games.wartide.state import Announced, State
from projections.games.wartide.targets import IMPLIED, options
from projections.games.wartide.turns import advance, begin_end_step
from projections.games.wartide.units import attach, report

MOVES: Vocabulary[Callable[[State, Seat, Action], None]] = Vocabulary(mulligan=mulligan, keep=keep)


@MOVES.word("play")
def _play(state: State, seat: Seat, action: Action) -> None:
    """The card is shown and paid for at once: a play cannot be taken back (WT-G15)."""
    player = state.players[seat]
    card = player.hand.find(action["card"])
    assert card is not None
    take(state, player.hand, card)
    cost = state.defs[card.key].cost
    player.resources -= cost
    reaction = state.step == "react"
    state.emit("played", seat=seat, card=card.key, id=card.id, cost=cost, reaction=reaction)
    item = state.aiming = new_announcement(state, seat, "play")
    item.card = card
    _aim_or_announce(state, item)


@MOVES.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> None:
    item = being_aimed(state)
    if "unit" in action:
        item.targets.append(action["unit"])
        kind = "attack_announced" if item.card is None else "unit_targeted"
        report(state, kind, state.units[action["unit"]], by=seat)
    else:
        item.targets.append(state.board[state.grid.by_name[action["space"]]].origin)
        state.emit("space_targeted", seat=seat, space=action["space"])
    _aim_or_announce(state, item)


def _aim_or_announce(state: State, item: Announced) -> None:
    aims = () if item.card is None else state.defs[item.card.key].aims
    for aim in aims[len(item.targets) :]:
        if aim.kind not in IMPLIED:
            state.ask(item.seat, "target")
            return
        item.targets.append(options(state, item.seat, aim, item.targets)[0])
    state.aiming = None
    announce(state, item)
    advance(state)


@MOVES.word("pass")
def _pass(state: State, seat: Seat, _: Action) -> None:
    state.emit("passed", seat=seat)
    if state.step == "react":
        state.stack[-1].window.record_pass()
    advance(state)


@MOVES.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> None:
    unit = state.units[action["unit"]]
    unit.activated_on = state.turn
    state.acting = unit.card.id
    report(state, "activated", unit)
    state.step = "move"


@MOVES.word("move")
def _move(state: State, seat: Seat, action: Action) -> None:
    field = state.board[state.grid.by_name[action["to"]]]
    item = new_announcement(state, seat, "move", field.origin)
    item.unit = state.acting
    report(state, "move_announced", state.units[state.acting], to=action["to"])
    announce(state, item)
    advance(state)


@MOVES.word("stay")
def _stay(state: State, seat: Seat, _: Action) -> None:
    report(state, "stayed", state.units[state.acting])
    state.step = "attack"


@MOVES.word("begin_attack")
def _begin_attack(state: State, seat: Seat, action: Action) -> None:
    unit = state.units[state.acting]
    item = state.aiming = new_announcement(state, seat, "attack")
    item.unit, item.source = state.acting, action["source"]
    state.attacked_with.append(item.source)
    weapons = [{"card": card.key, "id": card.id} for card in unit.gear if card.id == item.source]
    report(state, "attack_begun", unit, weapon=weapons[0] if weapons else None)
    state.step = "attack_target"


@MOVES.word("end_activation")
def _end_activation(state: State, seat: Seat, _: Action) -> None:
    report(state, "activation_ended", state.units[state.acting])
    state.acting, state.attacked_with = "", []
    state.step = "main"


@MOVES.word("begin_equip")
def _begin_equip(state: State, seat: Seat, action: Action) -> None:
    state.acting = action["unit"]
    report(state, "pick_up_begun", state.units[state.acting])
    state.step = "pick_up"


@MOVES.word("equip")
def _equip(state: State, seat: Seat, action: Action) -> None:
    """Picking up opens no window (WT-G14)."""
    unit = state.units[state.acting]
    loose = state.board[unit.space].loose
    item = next(item for item in loose if item.id == action["card"])
    loose.remove(item)
    cost = state.defs[item.key].equip_cost
    state.players[seat].resources -= cost
    attach(state, unit, item, cost)
    state.acting = ""
    state.step = "main"


@MOVES.word("end_turn")
def _end_turn(state: State, seat: Seat, _: Action) -> None:
    begin_end_step(state)
    advance(state)
