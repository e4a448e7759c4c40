"""Who may see and do what in a tournament. Every tournament route goes through here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Literal, TypeAlias, TypeVar

from events.codec import Body
from events.connection import STORAGE_ERRORS
from projections.commands.runtime import Runtime
from projections.errors import ForbiddenError
from projections.streams.transaction import Transaction
from projections.tournament import records
from projections.tournament.state import Table, Tournament
from projections.tournament.views import Reader
from service.api.callers import Caller
from service.api.routing import Call, Guard, H, new_blueprint, route
from workers.tournaments.orders import carry_out_orders, create_if_missing
from workers.tournaments.writing import write_tournament

T = TypeVar("T")
Change: TypeAlias = Transaction[Tournament]
#: Each level takes in those before it. `party` adds the players that a route names.
Level: TypeAlias = Literal["organizer", "judge", "party", "anyone"]

blueprint = new_blueprint("tournaments", "Players, rounds, results, standings and brackets.")

ROUND = "/rounds/<int:number>"
TABLE = f"{ROUND}/tables/<int:table_number>"
PLAYER = "/players/<id:player_id>"
_NEEDS = {
    "organizer": "the token of this tournament's organizer",
    "judge": "a judge's or organizer's token for this tournament",
    "party": "the token of a player concerned, or of this tournament's staff",
}


def tournament_route(method: str, path: str, **options: Any) -> Callable[[H], H]:
    return route(blueprint, method, f"/tournaments/<id:tournament_id>{path}", **options)


def reader_for(caller: Caller, tournament: Tournament, record: Mapping[str, str]) -> Reader:
    is_staff = caller.judges(record.get(records.OWNER), tournament.id)
    return Reader(
        tournament,
        record,
        is_staff=is_staff,
        sees_decks=is_staff or caller.casts(tournament.id) or tournament.revealed,
        player=caller.id if caller.role == "player" and caller.scope == tournament.id else None,
    )


def require(caller: Caller, reader: Reader, level: Level, *players: str | None) -> None:
    if level == "organizer":
        caller.require(caller.organizes(reader.record.get(records.OWNER)), _NEEDS[level])
    elif level != "anyone":
        is_allowed = reader.is_party(*players) if level == "party" else reader.is_staff
        caller.require(is_allowed, _NEEDS[level])


@contextmanager
def reading(
    runtime: Runtime, caller: Caller, tournament_id: str, at: int | None = None
) -> Iterator[Reader]:
    """The tournament as far as a caller may know it: for a caster, as it was a while ago.

    It is locked within the block, and must not be changed or kept.
    """
    tournaments = runtime.tournaments
    with tournaments.latest(tournament_id) as loaded:
        tournament = loaded.state
        last = tournament.seq
        if caller.casts(tournament_id):
            horizon_ms = runtime.now_ms() - caller.delay_s * 1000
            if tournament.at_ms > horizon_ms:
                last = runtime.store.last_seq_before(tournaments.stream(tournament_id), horizon_ms)
            if last < (at or 1):
                raise ForbiddenError(
                    "too_early", f"This key sees only events older than {caller.delay_s} s."
                )
        if (at or last) != tournament.seq:
            tournament = tournaments.at(tournament_id, at or last)
        yield reader_for(caller, tournament, loaded.record)


def read(call: Call, tournament_id: str) -> AbstractContextManager[Reader]:
    """`reading`, at the `seq` that the query asks for."""
    return reading(call.runtime, call.caller, tournament_id, call.query.get("at"))


def only(level: Level) -> Guard:
    """A route's guard. As a `party` it admits any player here, for the handler to narrow down."""

    def guard(call: Call, tournament_id: str, **_: Any) -> None:
        with reading(call.runtime, call.caller, tournament_id) as reader:
            require(call.caller, reader, level, reader.player)

    return guard


def with_matches(runtime: Runtime, reader: Reader, tables: Iterable[Table]) -> None:
    """Make sure that every match id about to be shown can be fetched."""
    shown = (match for table in tables for match in table.games)
    with suppress(*STORAGE_ERRORS):
        create_if_missing(runtime, reader.tournament, reader.record, shown)


def write(
    call: Call,
    tournament_id: str,
    level: Level,
    decide: Callable[[Change, Reader], T],
    *players: str,
) -> T:
    """Store a decision, and carry what it orders to the matches before answering."""

    def checked(change: Change) -> tuple[T, bool]:
        reader = reader_for(call.caller, change.state, change.record)
        require(call.caller, reader, level, *players)
        before = change.state.orders_seq
        return decide(change, reader), change.state.orders_seq != before

    preview = bool(call.query.get("preview"))
    answer, has_orders = write_tournament(call.runtime, tournament_id, checked, preview=preview)
    if has_orders and not preview:
        # The write is stored and must be answered as such; the `tables` job does what is left.
        with suppress(*STORAGE_ERRORS):
            carry_out_orders(call.runtime, tournament_id)
    return answer


def emit(
    call: Call,
    tournament_id: str,
    level: Level,
    body: Body,
    show: Callable[[Reader], T],
    *players: str,
) -> T:
    """Store one event, and answer with a view of what follows."""

    def decide(change: Change, reader: Reader) -> T:
        change.emit(body, call.caller.actor)
        return show(reader)

    return write(call, tournament_id, level, decide, *players)
