"""Who may see and do what in a match. Every match route goes through here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from projections.commands.matches import audit
from projections.commands.matches.playing import A_SEAT
from projections.commands.runtime import Runtime
from projections.errors import ForbiddenError
from projections.games.kit.viewers import PUBLIC, Seat, Viewer
from projections.match import records
from projections.match.cases import DisputeReader
from projections.match.credentials import Credential, seat_held
from projections.match.positions import parse_viewer
from projections.match.state import Match
from projections.streams.loading import Loaded, without_state
from service.api.callers import Caller
from service.api.routing import Call, new_blueprint

T = TypeVar("T")

blueprint = new_blueprint("matches", "Playing, replaying and judging matches.")

_A_PARTY = "the token of a player or judge of this match"
_A_JUDGE = "a judge's or organizer's token for this match"


@dataclass(slots=True)
class MatchReader:
    """A match as far as one caller may know it: for a caster, as it was a while ago."""

    caller: Caller
    match: Match
    record: Mapping[str, str]
    #: The true last `seq`. Never show it to a caster.
    head: int
    seat: Seat | None
    is_judge: bool
    is_caster: bool
    #: What `read_match` must put in the audit before it returns.
    look: tuple[str, int] | None = None

    def viewer(self, asked: str | None) -> Viewer:
        """The view that `?as=` asks for, if the caller may have it."""
        own = PUBLIC if self.seat is None else Viewer(self.seat)
        viewer = own if asked is None else parse_viewer(self.match, asked)
        if viewer not in (own, PUBLIC) and not self.match.revealed:
            if not (self.is_judge or self.is_caster):
                raise ForbiddenError("forbidden", "Until the reveal, only staff have that view.")
            self.note_look(f"view as {asked}")
        return viewer

    def note_look(self, what: str) -> None:
        """A judge's look is noted anew after each call, pause or ruling. A caster never stops."""
        occasion = 0 if self.is_caster else self.match.judged_seq
        field = records.look_field(self.caller.id, what, occasion)
        if not self.match.revealed and field not in self.record:
            self.look = (what, occasion)

    def require_seq(self, seq: int) -> None:
        if self.is_caster and seq > self.match.seq:
            raise _too_early(self.caller)

    def require_party(self) -> None:
        self.caller.require(self.seat is not None or self.is_judge, _A_PARTY)


def read_match(
    runtime: Runtime, caller: Caller, match_id: str, show: Callable[[MatchReader], T]
) -> T:
    """What `show` makes of a match. A look at its secrets is on record by then."""

    def as_caller(
        loaded: Loaded[Match],
    ) -> tuple[T, tuple[str, int] | None, tuple[str, str] | None]:
        reader = _reader(runtime, caller, loaded.state, loaded.record)
        return without_state(show(reader), loaded.state), reader.look, _member_at_table(reader)

    shown, look, present = runtime.matches.read(match_id, as_caller)
    if present is not None:
        runtime.presence.note(*present)
    if look is not None:
        audit.note_look(runtime, match_id, staff(caller), *look)
    return shown


def dispute_reader(runtime: Runtime, reader: MatchReader) -> DisputeReader:
    name_of = runtime.staff_keys.name_of
    return DisputeReader(reader.match, reader.record, reader.seat, reader.is_judge, name_of)


def seat_of(caller: Caller, match: Match, record: Mapping[str, str]) -> Seat | None:
    return None if caller.credential is None else seat_held(caller.credential, match, record)


def staff(caller: Caller) -> audit.Staff:
    return audit.Staff(caller.id, caller.name, caller.role)


def seat_credential(call: Call, match_id: str) -> Credential:
    """For a command that finds the seat itself, as part of its write."""
    if call.caller.credential is None:
        require_seat(call, match_id)
    assert call.caller.credential is not None, "nobody holds a seat without one"
    return call.caller.credential


def require_seat(call: Call, match_id: str) -> None:
    seat = read_match(call.runtime, call.caller, match_id, lambda reader: reader.seat)
    call.caller.require(seat is not None, A_SEAT)


def require_party(call: Call, match_id: str) -> Seat | None:
    """The caller's seat; None for a judge."""

    def seat_of_party(reader: MatchReader) -> Seat | None:
        reader.require_party()
        return reader.seat

    return read_match(call.runtime, call.caller, match_id, seat_of_party)


def require_judge(call: Call, match_id: str, **_: Any) -> None:
    is_judge = read_match(call.runtime, call.caller, match_id, lambda reader: reader.is_judge)
    call.caller.require(is_judge, _A_JUDGE)


def _reader(
    runtime: Runtime, caller: Caller, match: Match, record: Mapping[str, str]
) -> MatchReader:
    head, tournament = match.seq, records.tournament_of(match, record)
    owner = record.get(records.OWNER)
    is_caster = caller.casts(tournament) and caller.holds_in(owner, tournament)
    if is_caster and match.at_ms > (horizon_ms := runtime.heartbeat.ago_ms(caller.delay_s * 1000)):
        last = runtime.store.last_seq_before(runtime.matches.stream(match.id), horizon_ms)
        if last == 0:
            raise _too_early(caller)
        match = runtime.matches.at(match.id, last)
    seat = seat_of(caller, match, record)
    is_judge = caller.judges(owner, tournament)
    return MatchReader(caller, match, record, head, seat, is_judge, is_caster)


def _member_at_table(reader: MatchReader) -> tuple[str, str] | None:
    """The tournament and the player that a member's token plays here. The token names neither."""
    link, seat = reader.match.tournament, reader.seat
    taken = (
        reader.match.seats[seat] if reader.caller.role == "member" and seat is not None else None
    )
    return (link.id, taken.player) if link and taken and taken.player else None


def _too_early(caller: Caller) -> ForbiddenError:
    return ForbiddenError("too_early", f"This key sees only events older than {caller.delay_s} s.")
