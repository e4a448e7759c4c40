"""A tournament names a match a moment before the match is created. Reads wait that moment out, so
that an id can be fetched as soon as it is shown."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import ORDERS_MARK
from projections.tournament.state import Table, Tournament
from projections.tournament.views import Reader
from service.api.routing import Call
from service.api.tournaments.access import read

T = TypeVar("T")

#: Time for a worker to take over from a writer that died, and to create a whole round's matches.
_GRACE_MS, _GRACE_A_PLAYER_MS = 3000, 10
_POLL_S = 0.02


class Ordered(NamedTuple):
    """Some of a tournament's matches, each with the `seq` of its last order."""

    tournament: Stream
    orders: dict[str, int]
    #: Past this time nobody is carrying them out, and waiting would only hold a thread.
    overdue_ms: int

    @classmethod
    def of(cls, tournament: Tournament, match_ids: Iterable[str]) -> "Ordered":
        orders = {match_id: tournament.orders[match_id] for match_id in match_ids}
        grace_ms = _GRACE_MS + _GRACE_A_PLAYER_MS * tournament.active
        return cls(Stream("tournament", tournament.id), orders, tournament.orders_ms + grace_ms)

    @classmethod
    def at(cls, tournament: Tournament, tables: Iterable[Table]) -> "Ordered":
        return cls.of(tournament, (match_id for table in tables for match_id in table.games))

    def unfulfilled(self, runtime: Runtime) -> list[str]:
        """The matches whose orders are not known to be carried out."""
        (done,) = runtime.marks.get(self.tournament, ORDERS_MARK) if self.orders else (0,)
        return [match_id for match_id, seq in self.orders.items() if seq > done]

    def uncreated(self, runtime: Runtime) -> list[str]:
        return missing_matches(runtime, self.unfulfilled(runtime))

    def wait_out(self, runtime: Runtime, pending: Callable[["Ordered", Runtime], object]) -> None:
        give_up = time.monotonic() + (self.overdue_ms - runtime.now_ms()) / 1000
        while time.monotonic() < give_up and pending(self, runtime):
            time.sleep(_POLL_S)


def missing_matches(runtime: Runtime, match_ids: Iterable[str]) -> list[str]:
    lengths = runtime.store.lengths([runtime.matches.stream(match_id) for match_id in match_ids])
    return [stream.id for stream, length in lengths.items() if not length]


def read_with_matches(
    call: Call, tournament_id: str, show: Callable[[Reader], tuple[T, Iterable[Table]]]
) -> T:
    """`show` gives its view, and the tables whose matches the view names."""

    def show_and_note(reader: Reader) -> tuple[T, Ordered]:
        view, tables = show(reader)
        return view, Ordered.at(reader.tournament, tables)

    view, ordered = read(call, tournament_id, show_and_note)
    ordered.wait_out(call.runtime, Ordered.uncreated)
    return view
