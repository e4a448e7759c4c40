"""How results reach a tournament: each match leaves word, and one job collects all there is.

So hundreds of tables that finish at once make a few writes to the tournament, and do not race.
"""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from events.due import Ticket
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM
from projections.streams.repository import RESEND_AFTER_MS
from projections.streams.transaction import Transaction
from projections.tournament.reports import is_news, report_of
from projections.tournament.state import Tournament
from workers.tournaments.writing import write_tournament

_MOST_A_WRITE = 200


def post_report(runtime: Runtime, ticket: Ticket) -> None:
    with runtime.matches.latest(ticket.stream.id) as loaded:
        link = loaded.state.tournament
    assert link is not None, "only a tournament's match reports"
    stream = runtime.tournaments.stream(link.id)
    collect = runtime.inboxes.post(stream, ticket.stream.id, runtime.now_ms() + RESEND_AFTER_MS)
    runtime.store.due.clear(ticket)
    if collect is not None:
        runtime.send(collect)


def collect_reports(runtime: Runtime, ticket: Ticket) -> None:
    """Emptying the inbox is what clears this job."""
    left = 1
    while left:
        letters = dict(islice(runtime.inboxes.entries(ticket.stream).items(), _MOST_A_WRITE))
        hear_from(runtime, ticket.stream.id, letters)
        left = runtime.inboxes.discard(ticket.stream, letters)


def hear_from(runtime: Runtime, tournament_id: str, match_ids: Iterable[str]) -> None:
    """Store what is new in these matches, in one write."""
    write_tournament(runtime, tournament_id, partial(hear, runtime, list(match_ids)))


def hear(runtime: Runtime, match_ids: list[str], transaction: Transaction[Tournament]) -> None:
    for match_id in match_ids:
        game = transaction.state.games.get(match_id)
        if game is None or game.void:
            continue
        with runtime.matches.latest(match_id) as loaded:
            match = loaded.state
            was_judged = match.rewinds or match.play.decided
            since = runtime.matches.events(match_id, game.reported_seq, match.seq)
            report = report_of(match, (body for _, body in since) if was_judged else ())
        if is_news(game, report):
            transaction.emit(report, SYSTEM)
