"""Every move, declared once. Each ends at the next decision or the result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from projections.games.dreadgate.effects import flow, pieces
from projections.games.dreadgate.effects.abilities import heading_between
from projections.games.dreadgate.effects.board import GRID, NAMES, find_unit, get_unit, present
from projections.games.dreadgate.effects.resolution import resolve_attack
from projections.games.dreadgate.effects.resources import RESOURCES, supply
from projections.games.dreadgate.moves import cards, units
from projections.games.dreadgate.state import Attack, Maneuver, Pick, Play, State
from projections.games.dreadgate.words import prompt
from projections.games.kit.facts import listed
from projections.games.kit.moves import Moves, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import draw, move


def _answers(state: State, seat: Seat, _: object) -> str:
    offered = dict.fromkeys(action["type"] for action in MOVES.actions(state, seat))
    return f"Answer with {listed(list(offered), 'or')}."


def _request(rule: str) -> Objection:
    return Objection(rule, lambda state, *_: prompt(state), usage=_answers)


_RULE_OF_MOMENT = {
    **dict.fromkeys(("target", "destination", "attack_target", "coordination"), "DG-G10"),
    "main": "DG-31",
    "last_draw": "DG-33",
    "payment": "DG-36",
    "instant": "DG-G30",
    "block": "DG-64",
}
MOVES: Moves[State] = Moves(
    lambda state, _: "last_draw" if not state.ap and state.step == "main" else state.step,
    {moment: _request(rule) for moment, rule in _RULE_OF_MOMENT.items()},
)


def _during(step: str, objection: Objection) -> Callable[[State, Seat], Objection | None]:
    return lambda state, _: objection if state.step == step else None


_WHILE_PAYING = _during("payment", _request("DG-G10"))
_NO_PLAY = _during("main", Objection("DG-36", "First play the card to pay for."))
_NO_ATTACK = _during("main", Objection("DG-67", "First begin and aim an attack."))
_NOT_ATTACKED = _during("main", Objection("DG-64", "No unit of yours is under attack."))

# The action phase and the windows


@MOVES.declare(
    "play",
    at=("main", "last_draw", "instant"),
    rule="DG-36",
    among=cards.hand("DG-36"),
    unless=cards.cannot_play,
    mistimed=_WHILE_PAYING,
    from_hand=True,
)
def _play(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = present(player.hand.find(action["card"]))
    move(state, card, player.hand, player.playing)
    player.plays += 1
    state.emit("played", seat=seat, card=card.key, id=card.id)
    state.play = Play(seat, card.key)
    flow.continue_play(state, state.play)


_UNIT_RULES = {"begin_maneuver": "DG-50", "begin_attack": "DG-60", "use_talent": "DG-G21"}
_UNITS = units.own_units(lambda action: _UNIT_RULES[action["type"]])
_unit_move = partial(MOVES.declare, at="main", among=_UNITS, mistimed=_WHILE_PAYING)


@_unit_move("begin_maneuver", rule="DG-50", unless=units.cannot_maneuver)
def _begin_maneuver(state: State, seat: Seat, action: Action) -> None:
    unit = get_unit(state, action["unit"])
    state.emit_about("maneuver_begun", unit)
    state.maneuver = Maneuver(unit.card.id, unit.space)
    state.step = "destination"


@_unit_move("begin_attack", rule="DG-60", unless=units.cannot_attack)
def _begin_attack(state: State, seat: Seat, action: Action) -> None:
    state.emit_about("attack_begun", get_unit(state, action["unit"]))
    state.attack = Attack([action["unit"]])
    state.step = "attack_target"


@_unit_move("use_talent", rule="DG-G21", unless=units.cannot_use_talent)
def _use_talent(state: State, seat: Seat, action: Action) -> None:
    user = get_unit(state, action["unit"])
    state.emit_about("talent_begun", user)
    state.play = Play(seat, user.card.key, user.card.id)
    flow.continue_play(state, state.play)


@MOVES.declare("draw", at="main", rule="DG-35", closed=cards.cannot_draw, mistimed=_WHILE_PAYING)
def _draw(state: State, seat: Seat, action: Action) -> None:
    state.ap -= 1
    draw(state, state.players[seat].deck, state.players[seat].hand)
    # The player is asked again whatever the card is, so that being asked tells nothing (DG-G4).
    if state.rules == 1:
        flow.run_on(state)


@MOVES.declare("end_turn", at=("main", "last_draw"), rule="DG-G4", mistimed=_WHILE_PAYING)
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    state.emit("ended_turn", seat=seat, forfeited=state.ap)
    state.ap = 0
    flow.run_on(state)


_NO_WINDOW = _during("main", Objection("DG-G4", "No window is open; to stop, send end_turn."))


@MOVES.declare("pass", at="instant", rule="DG-G30", mistimed=_NO_WINDOW)
def _pass(state: State, seat: Seat, action: Action) -> None:
    window = present(state.window)
    state.emit("passed", seat=seat, window=window.kind)
    window.record_pass()
    flow.run_on(state)


# Aiming and paying

_NOTHING_TO_AIM = _during(
    "main", Objection("DG-G10", "First play a card, use a talent or begin an attack.")
)


@MOVES.declare(
    "choose_target", at="target", rule="DG-G10", among=cards.TARGETS, mistimed=_NOTHING_TO_AIM
)
def _aim_play(state: State, seat: Seat, action: Action) -> None:
    play, pick = present(state.play), _report_pick(state, seat, action)
    if state.aims(play)[len(play.picks)].kind == "direction":
        pushed = get_unit(state, play.picks[-1].value)
        play.heading = heading_between(pushed.space, GRID.by_name[action["space"]])
    play.picks.append(pick)
    flow.continue_play(state, play)


def _report_pick(state: State, seat: Seat, action: Action) -> Pick:
    field = "unit" if "unit" in action else "space" if "space" in action else "player"
    pick = Pick(field, action[field])
    if state.facts is not None:
        chosen = pieces.mention(get_unit(state, pick.value)) if field == "unit" else pick.value
        state.emit("target_chosen", seat=seat, **{field: chosen})
    return pick


_payment = partial(MOVES.declare, at="payment", mistimed=_NO_PLAY)


@_payment("pay_recycle", rule="DG-37", among=cards.hand("DG-37"))
def _pay_recycle(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = present(player.hand.find(action["card"]))
    move(state, card, player.hand, player.recycling)
    state.emit_secret("recycled", [seat], {"card": card.key}, seat=seat)
    flow.pay(state, present(state.play), 1)


def _paid_by_unit(kind: str, *card_types: str) -> Callable[[Any], Any]:
    payers, closed = units.own_units(lambda _: "DG-39"), cards.pays_only_for(*card_types)
    return _payment(kind, rule="DG-39", among=payers, unless=cards.cannot_pay, closed=closed)


@_paid_by_unit("pay_occupy", "unit", "talent")
def _pay_occupy(state: State, seat: Seat, action: Action) -> None:
    play, payer = present(state.play), get_unit(state, action["unit"])
    design = state.defs[play.key]
    amount = min(supply(state, payer, design), design.cost - play.paid)
    payer.occupied = True
    state.emit_about("paid", payer, resource=RESOURCES[design.type], amount=amount)
    flow.pay(state, play, amount)


@_paid_by_unit("pay_gold", "item")
def _pay_gold(state: State, seat: Seat, action: Action) -> None:
    payer = get_unit(state, action["unit"])
    payer.gold -= 1
    state.emit_about("paid", payer, resource="gold", amount=1)
    flow.pay(state, present(state.play), 1)


# Maneuvers and attacks

_NO_MOVER = _during("main", Objection("DG-50", "First name the unit, with begin_maneuver."))


@MOVES.declare(
    "maneuver",
    at="destination",
    rule="DG-50",
    among=units.PATH_ENDS,
    unless=units.cannot_end_there,
    mistimed=_NO_MOVER,
)
def _maneuver(state: State, seat: Seat, action: Action) -> None:
    maneuver = present(state.maneuver)
    maneuver.to, maneuver.airborne = GRID.by_name[action["to"]], action["airborne"]
    unit = get_unit(state, maneuver.unit)
    unit.maneuvers += 1
    state.ap -= 1
    state.emit_about("maneuver_declared", unit, to=NAMES[maneuver.to], airborne=maneuver.airborne)
    flow.open_window(state, "maneuver", maneuver.unit)
    flow.run_on(state)


@MOVES.declare(
    "choose_target",
    at="attack_target",
    rule="DG-G13",
    among=units.ENEMIES,
    unless=units.cannot_be_attacked,
)
def _aim_attack(state: State, seat: Seat, action: Action) -> None:
    _report_pick(state, seat, action)
    attack = present(state.attack)
    attack.target = action["unit"]
    _gather_attackers(state, attack)


@MOVES.declare(
    "add_attacker",
    at="coordination",
    rule="DG-G20",
    among=units.own_units(lambda _: "DG-G20"),
    unless=lambda state, _, unit: units.cannot_join(state, present(state.attack), unit),
    mistimed=_NO_ATTACK,
)
def _add_attacker(state: State, seat: Seat, action: Action) -> None:
    state.emit_about("attacker_added", get_unit(state, action["unit"]))
    attack = present(state.attack)
    attack.attackers.append(action["unit"])
    _gather_attackers(state, attack)


def _gather_attackers(state: State, attack: Attack) -> None:
    if units.could_join(state, attack):
        state.step = "coordination"
    else:
        flow.declare_attack(state, attack)


@MOVES.declare("commit_attack", at="coordination", rule="DG-67", mistimed=_NO_ATTACK)
def _commit_attack(state: State, seat: Seat, action: Action) -> None:
    flow.declare_attack(state, present(state.attack))


@MOVES.declare("no_block", at="block", rule="DG-64", mistimed=_NOT_ATTACKED)
@MOVES.declare("block", at="block", rule="DG-68", among=units.ATTACKERS, mistimed=_NOT_ATTACKED)
def _answer_attack(state: State, seat: Seat, action: Action) -> None:
    attack, state.attack = present(state.attack), None
    target, blocked = get_unit(state, attack.target), find_unit(state, action.get("attacker"))
    if blocked is None:
        state.emit_about("declined_block", target)
    else:
        target.occupied = True
        state.emit_about("blocked", target, attacker=pieces.mention(blocked))
    resolve_attack(state, attack, blocked)
    flow.run_on(state)
