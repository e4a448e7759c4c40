"""Who may see and do what in a tournament. Every tournament route goes through here."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias, TypeVar

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import Requester
from projections.errors import ForbiddenError
from projections.streams.loading import Loaded
from projections.tournament import membership, records
from projections.tournament.events import player_actor
from projections.tournament.rounds import published
from projections.tournament.state import Tournament
from projections.tournament.views import Reader
from service.api.callers import Caller
from service.api.routing import Call, Guard, H, new_blueprint, route

T = TypeVar("T")
#: Organizers pass every level. `staff` is judges and scorekeepers, and `party` adds the players
#: that a route names.
Level: TypeAlias = Literal["organizer", "scorekeeper", "judge", "staff", "party", "anyone"]

blueprint = new_blueprint("tournaments", "Players, rounds, results, standings and brackets.")

ROUND = "/rounds/<int:number>"
TABLE = f"{ROUND}/tables/<int:table_number>"
PLAYER = "/players/<id:player_id>"
_NEEDS = {
    "organizer": "the token of this tournament's organizer",
    "scorekeeper": "the token of this tournament's organizer or scorekeeper",
    "judge": "a judge's or organizer's token for this tournament",
    "staff": "the token of this tournament's staff",
    "party": "the token of a player concerned, or of this tournament's staff",
}


def tournament_route(method: str, path: str, **options: Any) -> Callable[[H], H]:
    return route(blueprint, method, f"/tournaments/<id:tournament_id>{path}", **options)


def require(caller: Caller, reader: Reader, level: Level, *players: str | None) -> None:
    if level == "anyone":
        return
    where = (reader.record.get(records.OWNER), reader.tournament.id)
    passes = {
        "organizer": caller.organizes(*where),
        "scorekeeper": caller.keeps_score(*where),
        "judge": reader.is_judge,
        "staff": reader.is_staff,
        "party": reader.is_party(*players),
    }
    caller.require(passes[level], _NEEDS[level])


def authorise(call: Call, tournament_id: str, level: Level, *players: str) -> Requester:
    """Refuse a caller below a level. Returns them as a command takes them."""
    return _authorise(
        call, tournament_id, lambda reader: require(call.caller, reader, level, *players)
    )


def authorise_at_table(
    call: Call, tournament_id: str, number: int, table_number: int, level: Level
) -> Requester:
    """Likewise, where the parties are the players at a published table."""

    def check(reader: Reader) -> None:
        require(call.caller, reader, "party", reader.player)
        table = published(reader.tournament, number).table(table_number)
        require(call.caller, reader, level, *table.players)

    return _authorise(call, tournament_id, check)


def only(level: Level) -> Guard:
    """A route's guard. As a `party` it admits any player here, for the handler to narrow down."""

    def guard(call: Call, tournament_id: str, **_: Any) -> None:
        _authorise(
            call, tournament_id, lambda reader: require(call.caller, reader, level, reader.player)
        )

    return guard


def read_as(
    runtime: Runtime,
    caller: Caller,
    tournament_id: str,
    show: Callable[[Reader], T],
    at: int | None = None,
) -> T:
    """What `show` makes of the tournament as the caller may know it: for a caster, with a delay."""
    tournaments = runtime.tournaments

    def show_allowed(loaded: Loaded[Tournament]) -> T:
        tournament = loaded.state
        last = tournament.seq
        if _casts(caller, tournament_id, loaded.record):
            horizon_ms = runtime.heartbeat.ago_ms(caller.delay_s * 1000)
            if tournament.at_ms > horizon_ms:
                last = runtime.store.last_seq_before(tournaments.stream(tournament_id), horizon_ms)
            if last < (at or 1):
                raise ForbiddenError(
                    "too_early", f"This key sees only events older than {caller.delay_s} s."
                )
        if (at or last) != tournament.seq:
            tournament = tournaments.at(tournament_id, at or last)
        return show(_reader_for(runtime, caller, tournament, loaded.record))

    return tournaments.read(tournament_id, show_allowed)


def read(call: Call, tournament_id: str, show: Callable[[Reader], T]) -> T:
    """`read_as` for a request, at the `seq` that its query asks for."""
    return read_as(call.runtime, call.caller, tournament_id, show, call.query.get("at"))


def _authorise(call: Call, tournament_id: str, check: Callable[[Reader], None]) -> Requester:
    def checked(loaded: Loaded[Tournament]) -> Requester:
        reader = _reader_for(call.runtime, call.caller, loaded.state, loaded.record)
        check(reader)
        actor = player_actor(reader.player) if reader.player else call.caller.actor
        return Requester(actor, reader.is_staff, reader.player, reader.is_judge, call.caller.name)

    return call.runtime.tournaments.read(tournament_id, checked)


def playing_as(caller: Caller, tournament_id: str, record: Mapping[str, str]) -> str | None:
    """The player whose token this is, or whom a member's token plays here."""
    if caller.role == "member":
        return membership.entry_of(record, caller.scope, caller.id)
    return caller.id if caller.role == "player" and caller.scope == tournament_id else None


def _reader_for(
    runtime: Runtime, caller: Caller, tournament: Tournament, record: Mapping[str, str]
) -> Reader:
    player = playing_as(caller, tournament.id, record)
    if player is not None and caller.role == "member":
        # A player's own token is noted as it is checked. A member's names no tournament.
        runtime.presence.note(tournament.id, player)
    owner = record.get(records.OWNER)
    is_judge = caller.judges(owner, tournament.id)
    is_staff = is_judge or caller.keeps_score(owner, tournament.id)
    return Reader(
        tournament,
        record,
        is_staff=is_staff,
        sees_decks=is_staff or _casts(caller, tournament.id, record) or tournament.decks_are_public,
        player=player,
        is_judge=is_judge,
    )


def _casts(caller: Caller, tournament_id: str, record: Mapping[str, str]) -> bool:
    return caller.casts(tournament_id) and caller.holds_in(record.get(records.OWNER), tournament_id)
