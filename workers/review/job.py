"""The job that works on a stored review, a slice at a time, so that no live bot waits long."""

import time

import msgspec

from events.due import Ticket
from projections.commands.matches import review_store, reviews
from projections.commands.runtime import Runtime
from projections.games.kit.viewers import Seat
from projections.match.lines import Line
from projections.match.review import SeatReview, basis_of
from workers.review.moments import LONGEST_PLAY, moments_of
from workers.review.seats import add_moment

#: A slice ends with the first move that is finished after this long.
_SLICE_S = 0.05
_EVENTS_A_SLICE = 48


def review_a_slice(runtime: Runtime, ticket: Ticket) -> None:
    match_id = ticket.stream.id
    basis, rewinds = runtime.matches.read(
        match_id, lambda loaded: (basis_of(loaded.state), list(loaded.state.rewinds))
    )
    parts = review_store.load(runtime, match_id, basis)
    waiting = [seat for seat, part in parts.items() if not part.is_done]
    if not waiting:
        runtime.store.due.clear(ticket)
        return
    seat = min(waiting, key=lambda seat: parts[seat].done_to)
    part = parts[seat]
    further = _go_on(runtime, match_id, seat, part, Line(rewinds, part.end))
    # Of two workers with the same slice, only one goes on.
    if review_store.replace(runtime, match_id, seat, part, further):
        reviews.queue(runtime, match_id, ticket.job)


def _go_on(runtime: Runtime, match_id: str, seat: Seat, old: SeatReview, line: Line) -> SeatReview:
    stop_at = time.monotonic() + _SLICE_S
    part = msgspec.structs.replace(old, moves=list(old.moves))
    game = runtime.matches.read(match_id, lambda loaded: loaded.state.game)
    last = min(part.end, part.done_to + _EVENTS_A_SLICE)
    steps = runtime.matches.walk(match_id, part.done_to - 1, min(part.end, last + LONGEST_PLAY))
    for moment in moments_of(steps, line):
        if moment.seq > last:
            break
        add_moment(game, part, seat, moment)
        if time.monotonic() >= stop_at:
            return part
    part.done_to = last
    return part
