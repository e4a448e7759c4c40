"""The course of a turn: running on from one decision to the next."""

from projections.games.kit.effects import expire
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import Seat
from projections.games.wartide.effects.abilities import fire_triggers, fire_turn_triggers, income
from projections.games.wartide.effects.board import find_field
from projections.games.wartide.effects.endings import draw_card
from projections.games.wartide.effects.fields import capturable
from projections.games.wartide.effects.stack import (
    announce,
    could_pay_for_a_card,
    new_announcement,
    run_stack,
)
from projections.games.wartide.effects.units import remove_dead
from projections.games.wartide.state import State


def advance(state: State) -> None:
    """Run on until a seat is asked something or the game ends."""
    while state.result is None:
        seat = state.active
        if state.triggered:
            fire_triggers(state)
        elif state.stack:
            if run_stack(state):
                return
        elif state.players[seat].home is None:
            _finish_turn(state)
        elif state.phase == "main":
            if state.acting not in state.units:
                state.acting, state.attacked_with = "", []
            state.ask(seat, "attack" if state.acting else "main")
            return
        elif state.capture_event_due:
            state.capture_event_due = False
            if could_pay_for_a_card(state, seat):
                state.ask(seat, "capture_event")
                return
        elif state.captures:
            _announce_capture(state)
        else:
            _finish_turn(state)


def begin_turn(state: State, seat: Seat) -> None:
    """Income, start-of-turn effects, then a draw (WT-20 to WT-22)."""
    state.turn += 1
    state.active = seat
    state.phase = "main"
    state.emit("turn_began", seat=seat, turn=state.turn)
    player = state.players[seat]
    amount = income(state, seat)
    player.resources += amount
    state.emit("income", seat=seat, amount=amount, total=player.resources)
    fire_turn_triggers(state, "turn_start")
    if state.turn > 1 and player.home is not None and state.result is None:
        draw_card(state, seat)


def begin_end_step(state: State) -> None:
    """End-of-turn effects, then the list of captures, which is made once (WT-29, WT-G16)."""
    state.phase = "end"
    state.emit("end_step", seat=state.active)
    fire_turn_triggers(state, "turn_end")
    state.captures = [field.origin for field in capturable(state, state.active)]


def _announce_capture(state: State) -> None:
    field = find_field(state, state.captures.pop(0))
    if field is not None:
        state.emit("capture_announced", seat=state.active, space=state.grid.names[field.space])
        announce(state, new_announcement(state, state.active, "capture", field.origin))


def _finish_turn(state: State) -> None:
    state.acting, state.attacked_with = "", []
    state.captures, state.capture_event_due = [], False
    modified = [unit for unit in state.units.values() if unit.modifiers]
    for unit in modified:
        expire(unit.modifiers, "turn")
    remove_dead(state, modified)
    if state.triggered:
        return  # What those deaths set off still belongs to this turn.
    if state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
        return
    seat = (state.active + 1) % state.seats
    while state.players[seat].home is None:
        seat = (seat + 1) % state.seats
    begin_turn(state, seat)
