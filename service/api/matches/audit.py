"""Who could have seen a match's secrets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from events.envelope import timestamp
from events.keys import Stream
from projections.cases import role_of
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from projections.league.state import League
from projections.match import records
from projections.match.audit import look_view, new_token_look
from projections.match.records import Look
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.tokens import Reissue
from projections.tournament.state import Tournament
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.matches.responses import AuditSchema
from service.api.routing import Call, route


class Audit(NamedTuple):
    looks: list[Look]
    names: list[str]


class _Holder(NamedTuple):
    """A player or a member, whose token from outside the match holds a seat in it."""

    seat: int
    issuer: Stream
    id: str


@route(blueprint, "GET", "/matches/<id:match_id>/audit", returns=AuditSchema())
def get_audit(call: Call, match_id: str) -> dict[str, Any]:
    """Who looked at this match's secrets, and when. For its players and judges.

    It includes whoever gave one of its players a new token for the tournament or its league.
    """
    looks, names = read_audit(call, match_id)
    return {"looks": [look_view(look, names) for look in looks]}


def read_audit(call: Call, match_id: str) -> Audit:
    def own(reader: MatchReader) -> tuple[Audit, list[_Holder], int]:
        reader.require_party()
        match, record = reader.match, reader.record
        audit = Audit(records.looks(record), records.seat_names(match, record))
        return audit, list(_holders(match, record)), match.created_ms

    audit, holders, created_ms = read_match(call.runtime, call.caller, match_id, own)
    for holder in holders:
        theirs = _reissues(call.runtime, holder)
        # Of those from before the match, only the last was still good in it.
        replaced = max(0, sum(reissue.at_ms < created_ms for reissue in theirs) - 1)
        audit.looks.extend(_as_look(call, match_id, holder.seat, one) for one in theirs[replaced:])
    audit.looks.sort(key=lambda look: look.at)
    return audit


def _holders(match: Match, record: Mapping[str, str]) -> Iterator[_Holder]:
    tournament = records.tournament_of(match, record)
    for seat, taken in enumerate(match.seats):
        if tournament and taken and taken.player:
            yield _Holder(seat, Stream("tournament", tournament), taken.player)
        if membership := record.get(records.member_field(seat)):
            league, _, member = membership.partition(".")
            yield _Holder(seat, Stream("league", league), member)


def _reissues(runtime: Runtime, holder: _Holder) -> list[Reissue]:
    def theirs(loaded: Loaded[Tournament] | Loaded[League]) -> list[Reissue]:
        return [reissue for reissue in loaded.state.reissues if reissue.holder == holder.id]

    issuers = runtime.leagues if holder.issuer.kind == "league" else runtime.tournaments
    with suppress(NotFoundError):
        return issuers.read(holder.issuer.id, theirs)
    return []


def _as_look(call: Call, match_id: str, seat: int, reissue: Reissue) -> Look:
    runtime, actor = call.runtime, reissue.by
    seq = max(1, runtime.store.last_seq_before(runtime.matches.stream(match_id), reissue.at_ms))
    who = (actor.partition(":")[2], runtime.staff_keys.name_of(actor), role_of(actor))
    return Look(*who, new_token_look(seat), seq, timestamp(reissue.at_ms))
