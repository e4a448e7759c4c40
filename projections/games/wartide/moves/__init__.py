"""Every move, declared once. Each ends at the next decision or the result."""

from collections.abc import Callable

from projections.games.kit.moves import Moves, Objection, Play
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import take
from projections.games.wartide.effects.opening import keep, mulligan
from projections.games.wartide.effects.stack import announce, new_announcement
from projections.games.wartide.effects.targets import (
    IMPLIED,
    allowed,
    being_aimed,
    candidates,
    next_aim,
)
from projections.games.wartide.effects.turns import advance, begin_end_step
from projections.games.wartide.effects.units import attach, report
from projections.games.wartide.moves import rules
from projections.games.wartide.state import Announced, State
from projections.games.wartide.words import prompt

#: For each moment, the rule that governs it and the action types that answer it.
_MOMENTS = {
    **dict.fromkeys(rules.TARGETS, ("WT-G15", "choose_target")),
    "mulligan": ("WT-19", "mulligan or keep"),
    "main": ("WT-23", "play, activate, begin_equip or end_turn"),
    "pick_up": ("WT-G14", "equip"),
    "move": ("WT-27", "move or stay"),
    "attack": ("WT-G10", "begin_attack or end_activation"),
    "attack_target": ("WT-28", "choose_target"),
    "react": ("WT-36", "play or pass"),
    "capture_event": ("WT-G17", "play or pass"),
}


def _moment(state: State, _: Seat) -> str:
    return next_aim(state).kind if state.step == "target" else state.step


def _not_now(rule: str, cause: str) -> Objection:
    def answers(state: State, seat: Seat, _: object) -> str:
        return f"Answer with {_MOMENTS[_moment(state, seat)][1]}."

    return Objection(rule, lambda state, *_: f"{cause} {prompt(state)}", usage=answers)


def _mistimed(**by_step: Objection) -> Callable[[State, Seat], Objection | None]:
    return lambda state, _: by_step.get(state.step)


_DEALT = _not_now("WT-19", "The mulligan is over.")
_BUSY = _not_now("WT-G10", "Finish this activation first.")
_MOVED = _not_now("WT-G10", "A unit moves once, and before it attacks.")
_IDLE = _not_now("WT-27", "Activate a unit first.")
_WHILE_ACTIVATING = _mistimed(move=_BUSY, attack=_BUSY, attack_target=_BUSY)

MOVES: Moves[State] = Moves(
    _moment, {at: _not_now(rule, "That cannot be done now.") for at, (rule, _) in _MOMENTS.items()}
)

MOVES.declare("keep", at="mulligan", rule="WT-19", mistimed=lambda *_: _DEALT)(keep)
MOVES.declare(
    "mulligan",
    at="mulligan",
    rule="WT-19",
    among=rules.SELECTIONS,
    unless=rules.no_cards,
    mistimed=lambda *_: _DEALT,
)(mulligan)


def _play_at(moment: str) -> Callable[[Play[State]], Play[State]]:
    rule = _MOMENTS[moment][0]
    return MOVES.declare(
        "play",
        at=moment,
        rule=rule,
        among=rules.hand(rule),
        unless=rules.cannot_play,
        mistimed=_WHILE_ACTIVATING,
        from_hand=True,
    )


@_play_at("main")
@_play_at("react")
@_play_at("capture_event")
def _play(state: State, seat: Seat, action: Action) -> None:
    """The card is shown and paid for at once, and then aimed (WT-G15)."""
    player = state.players[seat]
    card = player.hand.find(action["card"])
    assert card is not None
    take(state, player.hand, card)
    cost = state.defs[card.key].cost
    player.resources -= cost
    reaction = state.step == "react"
    if state.step == "capture_event" and state.rules > 1:
        state.capture_event_due = True
    state.emit("played", seat=seat, card=card.key, id=card.id, cost=cost, reaction=reaction)
    item = state.aiming = new_announcement(state, seat, "play")
    item.card = card
    _aim_or_announce(state, item)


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


for _at, _among in rules.TARGETS.items():
    MOVES.declare(
        "choose_target",
        at=_at,
        rule=getattr(_among.missing, "rule", "WT-G15"),
        among=_among,
        unless=rules.forbidden,
    )(_choose_target)


def _aim_or_announce(state: State, item: Announced) -> None:
    aims = () if item.card is None else state.defs[item.card.key].aims
    for aim in aims[len(item.targets) :]:
        if aim.kind not in IMPLIED:
            state.ask(item.seat, "target")
            return
        item.targets.append(allowed(candidates(state, item.seat, aim))[0])
    state.aiming = None
    announce(state, item)
    advance(state)


@MOVES.declare("pass", at=("react", "capture_event"), rule="WT-36")
def _pass(state: State, seat: Seat, _: Action) -> None:
    state.emit("passed", seat=seat)
    if state.step == "react":
        state.stack[-1].window.record_pass()
    advance(state)


@MOVES.declare(
    "activate",
    at="main",
    rule="WT-23",
    among=rules.UNITS,
    unless=rules.cannot_activate,
    mistimed=_WHILE_ACTIVATING,
)
def _activate(state: State, seat: Seat, action: Action) -> None:
    unit = state.units[action["unit"]]
    unit.activated_on = state.turn
    state.acting = unit.card.id
    report(state, "activated", unit)
    state.step = "move"


@MOVES.declare(
    "move",
    at="move",
    rule="WT-27",
    among=rules.DESTINATIONS,
    mistimed=_mistimed(main=_IDLE, attack=_MOVED, attack_target=_MOVED),
)
def _move(state: State, seat: Seat, action: Action) -> None:
    field = state.board[state.grid.by_name[action["to"]]]
    item = new_announcement(state, seat, "move", field.origin)
    item.unit = state.acting
    report(state, "move_announced", state.units[state.acting], to=action["to"])
    announce(state, item)
    advance(state)


@MOVES.declare("stay", at="move", rule="WT-27", mistimed=_mistimed(main=_IDLE))
def _stay(state: State, seat: Seat, _: Action) -> None:
    report(state, "stayed", state.units[state.acting])
    state.step = "attack"


@MOVES.declare(
    "begin_attack",
    at="attack",
    rule="WT-G10",
    among=rules.SOURCES,
    unless=rules.cannot_attack,
    mistimed=_mistimed(main=_IDLE),
)
def _begin_attack(state: State, seat: Seat, action: Action) -> None:
    unit = state.units[state.acting]
    item = state.aiming = new_announcement(state, seat, "attack")
    item.unit, item.source = state.acting, action["source"]
    state.attacked_with.append(item.source)
    weapons = [{"card": card.key, "id": card.id} for card in unit.gear if card.id == item.source]
    report(state, "attack_begun", unit, weapon=weapons[0] if weapons else None)
    state.step = "attack_target"


@MOVES.declare("end_activation", at="attack", rule="WT-G10")
def _end_activation(state: State, seat: Seat, _: Action) -> None:
    report(state, "activation_ended", state.units[state.acting])
    state.acting, state.attacked_with = "", []
    state.step = "main"


@MOVES.declare(
    "begin_equip",
    at="main",
    rule="WT-23",
    among=rules.UNITS,
    unless=rules.cannot_pick_up,
    mistimed=_WHILE_ACTIVATING,
)
def _begin_equip(state: State, seat: Seat, action: Action) -> None:
    state.acting = action["unit"]
    report(state, "pick_up_begun", state.units[state.acting])
    state.step = "pick_up"


@MOVES.declare("equip", at="pick_up", rule="WT-G14", among=rules.LOOSE, unless=rules.cannot_take)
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
    advance(state)


@MOVES.declare("end_turn", at="main", rule="WT-23", mistimed=_WHILE_ACTIVATING)
def _end_turn(state: State, seat: Seat, _: Action) -> None:
    begin_end_step(state)
    advance(state)
