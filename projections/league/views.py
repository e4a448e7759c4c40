"""A league as the API shows it. Each view starts empty and adds what the reader may see."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from events.envelope import timestamp
from projections.league import records
from projections.league.projection import LEAGUES
from projections.league.scoring import counted_events, ranked
from projections.league.state import Adjustment, League, Member, Report
from projections.tournament.views import View


@dataclass(frozen=True, slots=True)
class Reader:
    """One league, for one holder of a token or of none."""

    league: League
    record: Mapping[str, str]
    #: The league's own staff, who alone see emails and change anything.
    is_staff: bool = False
    #: Staff, and those who judge all of the organizer's events.
    is_judge: bool = False
    member: str | None = None

    def name(self, member: str) -> str:
        return records.member_name(self.record, member)

    def event_name(self, tournament: str) -> str:
        return self.record.get(records.event_name_field(tournament), "")


def overview(reader: Reader) -> View:
    league = reader.league
    return {
        **LEAGUES.listing(league, reader.record).summary,
        **msgspec.to_builtins(league.scoring),
        "seq": league.seq,
        "hash": league.hash,
        "is_staff": reader.is_staff,
        "is_judge": reader.is_judge,
    }


def standings_view(reader: Reader) -> list[View]:
    return [_standing(reader, rank, member) for rank, member in ranked(reader.league)]


def member_view(reader: Reader, member: Member) -> View:
    """For staff, and for that member."""
    return {
        "id": member.id,
        **records.person_of(reader.record, member.id)._asdict(),
        "erased": member.erased,
        "points": member.points,
        "events": len(member.scores),
    }


def member_page(reader: Reader, member: Member) -> View:
    rank = next((rank for rank, each in ranked(reader.league) if each is member), None)
    return {
        **member_view(reader, member),
        "rank": rank,
        "adjustments": [adjustment_view(adjustment) for adjustment in member.adjustments],
    }


def adjustment_view(adjustment: Adjustment) -> View:
    return {
        "id": adjustment.id,
        "points": adjustment.points,
        "reason": adjustment.reason,
        "by": adjustment.by,
        "at": timestamp(adjustment.at_ms),
    }


def results_view(reader: Reader, member: Member) -> list[View]:
    """A member's finished events, the latest first."""
    counted, shown = counted_events(reader.league, member), []
    for tournament, report in _latest_first(reader.league):
        if result := report.results.get(member.id):
            shown.append(
                {
                    "tournament": tournament,
                    "name": reader.event_name(tournament),
                    "finished_at": timestamp(report.finished_ms),
                    **msgspec.structs.asdict(result),
                    "points": member.scores.get(tournament, 0),
                    "counted": tournament in counted,
                }
            )
    return shown


def reported_events(reader: Reader) -> list[View]:
    """The events that the table counts, the latest first."""
    return [
        {
            "id": tournament,
            "name": reader.event_name(tournament),
            "finished_at": timestamp(report.finished_ms),
            "members": len(report.results),
        }
        for tournament, report in _latest_first(reader.league)
    ]


def _latest_first(league: League) -> list[tuple[str, Report]]:
    return sorted(league.reports.items(), key=lambda item: item[1].finished_ms)[::-1]


def _standing(reader: Reader, rank: int, member: Member) -> View:
    events = len(member.scores)
    return {
        "rank": rank,
        "member": member.id,
        "name": reader.name(member.id),
        "points": member.points,
        "events": events,
        "counted": min(events, reader.league.scoring.best_events or events),
        "adjustment": member.adjusted_by,
    }
