"""Who may see and do what in a match. Every match route goes through here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from events.envelope import timestamp
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError
from projections.games.kit.viewers import PUBLIC, Seat, Viewer
from projections.match.positions import parse_viewer
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tokens import matches_hash
from service.api.callers import Caller, bad_token
from service.api.routing import Call, new_blueprint

T = TypeVar("T")

blueprint = new_blueprint("matches", "Playing, replaying and judging matches.")

_A_SEAT = "the token of a seat in this match"
A_PARTY = "the token of a player or judge of this match"
A_JUDGE = "a judge's or organizer's token for this match"
#: The start of the record fields that make up the audit.
LOOK = "look:"


def tournament_of(match: Match, record: Mapping[str, str]) -> str | None:
    """An imported log may claim any tournament, and belongs to none."""
    return match.tournament.id if match.tournament and "imported" not in record else None


def judges(caller: Caller, match: Match, record: Mapping[str, str]) -> bool:
    return caller.judges(record.get("owner"), tournament_of(match, record))


def seat_held(caller: Caller, match: Match, record: Mapping[str, str]) -> Seat | None:
    if caller.role == "seat" and caller.scope == match.id:
        if not matches_hash(caller.token, record.get(f"token:{caller.id}")):
            raise bad_token()
        return int(caller.id)
    if caller.role == "player" and caller.scope == tournament_of(match, record):
        for seat, taken in enumerate(match.seats):
            if taken is not None and taken.player == caller.id:
                return seat
    return None


@dataclass(slots=True)
class Sight:
    """A match as far as one caller may know it: for a caster, as it was a while ago."""

    runtime: Runtime
    caller: Caller
    match: Match
    record: Mapping[str, str]
    #: The true last `seq`. Never show it to a caster.
    head: int
    seat: Seat | None
    is_judge: bool
    is_caster: bool

    def viewer(self, asked: str | None) -> Viewer:
        """The view that `?as=` asks for, if the caller may have it."""
        own = PUBLIC if self.seat is None else self.seat
        viewer = own if asked is None else parse_viewer(self.match, asked)
        if viewer not in (own, PUBLIC) and not self.match.revealed:
            if not (self.is_judge or self.is_caster):
                raise ForbiddenError("forbidden", "Until the reveal, only staff have that view.")
            self.note_look(f"view as {asked}")
        return viewer

    def note_look(self, what: str) -> None:
        """Put a key's first look at this match's secrets on record, before it is served."""
        if self.match.revealed or LOOK + self.caller.id in self.record:
            return
        matches = self.runtime.matches
        # Or the write would bring the state in hand up to date, past a caster's delay.
        matches.detach(self.match.id)
        matches.write(self.match.id, lambda tx: note_look(tx, self.caller, what))

    def require_seq(self, seq: int) -> None:
        if self.is_caster and seq > self.match.seq:
            raise _too_early(self.caller)


def note_look(transaction: Transaction[Match], caller: Caller, what: str, tag: str = "") -> None:
    """Once for each key and `tag`."""
    name = LOOK + caller.id + tag
    if name not in transaction.record:
        look = {
            "key": caller.id,
            "name": caller.name,
            "role": caller.role,
            "what": what,
            "seq": transaction.state.seq,
            "at": timestamp(transaction.now_ms),
        }
        transaction.set(name, msgspec.json.encode(look).decode())


@contextmanager
def sight_of(runtime: Runtime, caller: Caller, match_id: str) -> Iterator[Sight]:
    """The match is locked within the block, and must not be changed or kept."""
    with runtime.matches.latest(match_id) as loaded:
        match, record = loaded.state, loaded.record
        head = match.seq
        is_caster = caller.casts(tournament_of(match, record))
        horizon_ms = runtime.now_ms() - caller.delay_s * 1000
        if is_caster and match.at_ms > horizon_ms:
            last = runtime.store.last_seq_before(runtime.matches.stream(match_id), horizon_ms)
            if last == 0:
                raise _too_early(caller)
            match = runtime.matches.at(match_id, last)
        seat = seat_held(caller, match, record)
        is_judge = judges(caller, match, record)
        yield Sight(runtime, caller, match, record, head, seat, is_judge, is_caster)


def require_seat(call: Call, match_id: str) -> None:
    with sight_of(call.runtime, call.caller, match_id) as sight:
        call.caller.require(sight.seat is not None, _A_SEAT)


def require_party(call: Call, match_id: str) -> None:
    with sight_of(call.runtime, call.caller, match_id) as sight:
        call.caller.require(sight.seat is not None or sight.is_judge, A_PARTY)


def require_judge(call: Call, match_id: str, **_: Any) -> None:
    with sight_of(call.runtime, call.caller, match_id) as sight:
        call.caller.require(sight.is_judge, A_JUDGE)


def write_as_seat(call: Call, match_id: str, decide: Callable[[Transaction[Match], Seat], T]) -> T:
    def checked(transaction: Transaction[Match]) -> T:
        seat = seat_held(call.caller, transaction.state, transaction.record)
        if seat is None:
            raise call.caller.refusal(_A_SEAT)
        return decide(transaction, seat)

    return write_match(call.runtime, match_id, checked)


def write_as_judge(call: Call, match_id: str, decide: Callable[[Transaction[Match]], T]) -> T:
    def checked(transaction: Transaction[Match]) -> T:
        call.caller.require(judges(call.caller, transaction.state, transaction.record), A_JUDGE)
        require_not_imported(transaction.record)
        return decide(transaction)

    return write_match(call.runtime, match_id, checked)


def require_not_imported(record: Mapping[str, str]) -> None:
    if "imported" in record:
        raise ConflictError("imported", "An imported match is read-only.")


def _too_early(caller: Caller) -> ForbiddenError:
    return ForbiddenError("too_early", f"This key sees only events older than {caller.delay_s} s.")
