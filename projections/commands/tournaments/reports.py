"""From matches to their tournament: results, disputes and pauses."""

from collections.abc import Collection, Iterable
from functools import partial

from projections.commands.runtime import Runtime
from projections.commands.tournaments.retries import retried_alone
from projections.commands.tournaments.timers import credit_timers
from projections.match.events import SYSTEM
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament.reports import PendingReport, is_news, pending_report
from projections.tournament.state import Tournament


def store_reports(runtime: Runtime, tournament_id: str, match_ids: Collection[str]) -> None:
    """Store what is new in these matches, in one write. `carry_out_orders` must follow."""
    # A match may change back between the read and the write. Its next report would then seem to
    # hold nothing new to whoever came first, so each match that had news is read again.
    while match_ids:
        reported = runtime.tournaments.read(tournament_id, partial(_last_reports, match_ids))
        pending = []
        for match_id, seq in reported.items():
            with retried_alone(runtime, tournament_id, match_id):
                pending.append(_read_report(runtime, match_id, seq))
        if not pending:
            return
        credit_timers(runtime, tournament_id)
        match_ids = runtime.tournaments.write(tournament_id, partial(_emit_news, pending))


def _read_report(runtime: Runtime, match_id: str, reported_seq: int) -> PendingReport:
    def show(loaded: Loaded[Match]) -> PendingReport:
        match = loaded.state
        judged = runtime.matches.events(match_id, reported_seq, match.judged_seq)
        return pending_report(match, ((event.seq, body) for event, body in judged))

    return runtime.matches.read(match_id, show)


def _last_reports(match_ids: Iterable[str], loaded: Loaded[Tournament]) -> dict[str, int]:
    games = (loaded.state.games.get(match_id) for match_id in match_ids)
    return {game.match: game.reported_seq for game in games if game and not game.void}


def _emit_news(pending: list[PendingReport], transaction: Transaction[Tournament]) -> list[str]:
    with_news = []
    for each in pending:
        game = transaction.state.games[each.report.match]
        report = each.since(game.reported_seq)
        if is_news(game, report):
            transaction.emit(report, SYSTEM)
            with_news.append(game.match)
    return with_news
