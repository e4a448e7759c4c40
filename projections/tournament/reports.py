"""What a match tells its tournament, and what a judge's change to one would do there."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from events.codec import Body
from projections.errors import ConflictError
from projections.games.kit.state import Result
from projections.match.events import Correction
from projections.match.state import Match
from projections.tournament.events import Choice, GameOutcome, GameReported
from projections.tournament.games import tally
from projections.tournament.results import described_dependents, require_no_dependents
from projections.tournament.scores import SIDES
from projections.tournament.state import Game, Tournament


def outcome_of(result: Result | None) -> GameOutcome | None:
    if result is None:
        return None
    return SIDES[result.winners[0]] if len(result.winners) == 1 else "draw"


def report_of(match: Match) -> GameReported:
    return GameReported(
        match=match.id,
        match_seq=match.seq,
        match_hash=match.hash,
        outcome=outcome_of(match.result),
        cause=match.result.reason if match.result else "",
        disputed=bool(match.open_disputes),
        paused=match.paused and match.result is None,
        waiting=match.awaits_entropy,
    )


class PendingReport(NamedTuple):
    """A match as it was read, to be reported once its tournament is in hand."""

    report: GameReported
    #: Its recent rewinds, awards and edits, by `seq`, with what the judge chose for later play.
    rulings: dict[int, Correction]

    def since(self, reported_seq: int) -> GameReported:
        """With the choices that were made since the last report."""
        later_games: Choice | None = None
        downstream: Choice | None = None
        for seq, ruling in self.rulings.items():
            if seq > reported_seq:
                later_games = "void" if later_games == "void" else ruling.later_games or later_games
                downstream = ruling.downstream or downstream
        return msgspec.structs.replace(self.report, later_games=later_games, downstream=downstream)


def pending_report(match: Match, recent: Iterable[tuple[int, Body]]) -> PendingReport:
    rulings = {seq: body for seq, body in recent if isinstance(body, Correction)}
    return PendingReport(report_of(match), rulings)


def is_news(game: Game, report: GameReported) -> bool:
    if game.void or report.match_seq <= game.reported_seq:
        return False
    known = (game.outcome, game.cause, game.disputed, game.paused, game.waiting)
    reported = (report.outcome, report.cause, report.disputed, report.paused, report.waiting)
    return known != reported or report.later_games == "void"


class Impact(NamedTuple):
    """What it would do to a table and a bracket if one game had another result, or none."""

    score_before: tuple[int, int]
    score_after: tuple[int, int]
    later_matches: list[str]
    downstream_tables: list[dict[str, object]]

    def require_choices(self, later_games: Choice | None, downstream: Choice | None) -> None:
        if self.later_matches and later_games is None:
            names = " and ".join(self.later_matches)
            raise ConflictError(
                "later_games_required",
                f"This table has gone on to match {names}. Say `later_games`: keep or void.",
                later_matches=self.later_matches,
                downstream_tables=self.downstream_tables,
            )
        if downstream is None:
            require_no_dependents(self.downstream_tables)


def impact_of(
    tournament: Tournament, game: Game, result: Result | None, later: Choice | None, now_ms: int
) -> Impact:
    table = tournament.table_of(game)
    games = tournament.games_at(table)
    place = table.games.index(game.match)
    changed = msgspec.structs.replace(
        game, outcome=outcome_of(result), cause=result.reason if result else ""
    )
    kept = [] if later == "void" else games[place + 1 :]
    before = tally(tournament, table, games, now_ms)
    after = tally(tournament, table, [*games[:place], changed, *kept], now_ms)
    follows_games = table.source in (None, "games")
    downstream = described_dependents(tournament, table, after.score) if follows_games else []
    return Impact(before.wins, after.wins, table.games[place + 1 :], downstream)
