"""What results are worth, and the order of the table. `docs/leagues.md` gives the rules."""

from collections.abc import Iterator
from operator import attrgetter

from projections.league.events import Points, Result, Scoring
from projections.league.state import League, Member


def score_of(result: Result, points: Points) -> int:
    if result.disqualified or not result.attended:
        return 0
    place, places = result.place, points.places
    for_place = places[place - 1] if place is not None and place <= len(places) else 0
    for_matches = result.wins * points.match_win + result.draws * points.match_draw
    return points.attend + for_matches + for_place


def total_of(member: Member, scoring: Scoring) -> int:
    best = sorted(member.scores.values(), reverse=True)[: scoring.best_events]
    return sum(best) + member.adjusted_by


def counted_events(league: League, member: Member) -> set[str]:
    """The tournaments that make up a member's total. Of two that are worth the same, the first."""

    def order(tournament: str) -> tuple[int, int]:
        return -member.scores[tournament], league.reports[tournament].finished_ms

    return set(sorted(member.scores, key=order)[: league.scoring.best_events])


def ranked(league: League) -> Iterator[tuple[int, Member]]:
    """The best first. Members with equal points share a rank, and keep the order of joining."""
    listed = [m for m in league.members.values() if not m.erased or m.scores or m.adjustments]
    rank, points = 0, None
    for place, member in enumerate(sorted(listed, key=attrgetter("points"), reverse=True), start=1):
        if member.points != points:
            rank, points = place, member.points
        yield rank, member
