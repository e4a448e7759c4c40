"""The league projection: each event's fold, and the work that a state calls for."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from events.codec import Body
from events.envelope import timestamp
from projections.errors import ConflictError, InvalidError
from projections.league import events, records
from projections.league.scoring import score_of, total_of
from projections.league.state import MAX_MEMBERS, Adjustment, League, Member, Report
from projections.streams.projection import Due, Dump, Listing, Projection, Step
from projections.tokens import Reissue

#: A league's job: bring each of its events into line with it.
EVENTS_JOB = "events"
MAX_ADJUSTMENTS = 200
_SNAPSHOT = msgspec.msgpack.Decoder(League)


def _change_scoring(league: League, body: events.ScoringChanged, step: Step[League]) -> None:
    league.scoring = body.scoring
    for tournament, report in league.reports.items():
        for member, result in report.results.items():
            if result.attended:
                league.members[member].scores[tournament] = score_of(result, body.scoring.points)
    for each in league.members.values():
        each.points = total_of(each, body.scoring)


def _add_members(league: League, body: events.MembersAdded, step: Step[League]) -> None:
    if len(set(body.members)) < len(body.members) or any(m in league.members for m in body.members):
        raise ConflictError("already_a_member", "This member has been added already.")
    if len(league.members) + len(body.members) > MAX_MEMBERS:
        raise ConflictError("full", f"A league takes at most {MAX_MEMBERS:,} members.")
    for member in body.members:
        league.members[member] = Member(id=member)


def _note_change(league: League, body: events.MemberChanged, step: Step[League]) -> None:
    current_member(league, body.member)


def _note_new_token(league: League, body: events.TokenReissued, step: Step[League]) -> None:
    current_member(league, body.member)
    league.reissues.append(Reissue(body.member, step.actor, step.at_ms))


def _erase_member(league: League, body: events.MemberErased, step: Step[League]) -> None:
    current_member(league, body.member).erased = True
    league.erased.append(body.member)


def _adjust(league: League, body: events.PointsAdjusted, step: Step[League]) -> None:
    member = league.member(body.member)
    if len(member.adjustments) >= MAX_ADJUSTMENTS:
        raise ConflictError("full", f"A member takes at most {MAX_ADJUSTMENTS} adjustments.")
    made = Adjustment(body.adjustment, body.points, body.reason, step.actor, step.at_ms)
    member.adjustments.append(made)
    member.adjusted_by += body.points
    member.points += body.points


def _report(league: League, body: events.EventReported, step: Step[League]) -> None:
    if not body.results.keys() <= league.members.keys():
        raise InvalidError("invalid", "The report has a result of someone who is not a member.")
    if len({result.player for result in body.results.values()}) < len(body.results):
        raise InvalidError("invalid", "The report counts one player for two members.")
    earlier = league.reports.get(body.tournament)
    league.reports[body.tournament] = Report(
        seq=step.seq,
        tournament_seq=body.tournament_seq,
        tournament_hash=body.tournament_hash,
        finished_ms=earlier.finished_ms if earlier else body.tournament_ms,
        results=body.results,
    )
    _rescore(league, body.tournament, earlier.results if earlier else {}, body.results)


def _withdraw(league: League, body: events.EventWithdrawn, step: Step[League]) -> None:
    if body.tournament not in league.reports:
        raise ConflictError("not_reported", "The league does not count this event.")
    _rescore(league, body.tournament, league.reports.pop(body.tournament).results, {})


def _rescore(
    league: League,
    tournament: str,
    old: Mapping[str, events.Result],
    new: Mapping[str, events.Result],
) -> None:
    for member_id in old.keys() | new.keys():
        member, result = league.members[member_id], new.get(member_id)
        score = score_of(result, league.scoring.points) if result and result.attended else None
        if score == member.scores.get(tournament):
            continue
        if score is None:
            del member.scores[tournament]
        else:
            member.scores[tournament] = score
        member.points = total_of(member, league.scoring)


def current_member(league: League, member_id: str) -> Member:
    member = league.member(member_id)
    if member.erased:
        raise ConflictError("erased", "This member has been erased.")
    return member


_FOLDS: dict[type[Body], Callable[[League, Any, Step[League]], None]] = {
    events.ScoringChanged: _change_scoring,
    events.MembersAdded: _add_members,
    events.MemberChanged: _note_change,
    events.TokenReissued: _note_new_token,
    events.MemberErased: _erase_member,
    events.PointsAdjusted: _adjust,
    events.EventReported: _report,
    events.EventWithdrawn: _withdraw,
}


def facet(owner: str | None) -> str:
    return owner or "*"


class LeagueProjection(Projection[League]):
    """Its events cause no facts: each says all that it does."""

    kind = "league"
    codec = events.CODEC
    snapshot_every = 256

    def begin(
        self, stream_id: str, body: Body, step: Step[League]
    ) -> tuple[League, list[dict[str, Any]]]:
        if not isinstance(body, events.LeagueCreated) or body.league != stream_id:
            raise InvalidError("invalid", "A league's log must begin with its own creation.")
        if not 1 <= body.engine <= events.ENGINE:
            raise InvalidError(
                "unknown_engine",
                f"Engine version {body.engine} is unknown; the latest here is {events.ENGINE}.",
            )
        return League(id=stream_id, scoring=body.scoring), []

    def fold(self, state: League, body: Body, step: Step[League]) -> list[dict[str, Any]]:
        if type(body) not in _FOLDS:
            raise InvalidError("invalid", "A league is created only once.")
        _FOLDS[type(body)](state, body, step)
        return []

    def dump(self, state: League) -> Dump:
        return Dump(msgspec.msgpack.encode(state))

    def load(self, dump: Dump) -> League:
        return _SNAPSHOT.decode(dump.changing)

    def due(self, state: League, record: Mapping[str, str]) -> dict[str, Due]:
        """Due without an erasure too, for a league that comes back from an archive."""
        return {EVENTS_JOB: Due(cause=len(state.erased))}

    def listing(self, state: League, record: Mapping[str, str]) -> Listing:
        summary = {
            "id": state.id,
            "name": record.get(records.NAME, ""),
            "members": len(state.members) - len(state.erased),
            "events": len(state.reports),
            "created_at": timestamp(state.created_ms),
        }
        return Listing(list({facet(None), facet(record.get(records.OWNER))}), summary)


LEAGUES = LeagueProjection()
