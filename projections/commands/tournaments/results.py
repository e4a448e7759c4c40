"""A table's result: players' reports, staff's entries and corrections, and disputes."""

from collections.abc import Sequence

import msgspec

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import Requester, write_event, write_tournament
from projections.errors import ConflictError, ForbiddenError
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.cuts import cuts_of
from projections.tournament.disputeview import dispute_view
from projections.tournament.ranking import ranking
from projections.tournament.results import checked_score, described_dependents
from projections.tournament.rounds import published
from projections.tournament.scores import Score
from projections.tournament.stageview import cut_effects
from projections.tournament.state import Tournament
from projections.tournament.views import View, table_view


def set_result(
    runtime: Runtime,
    tournament_id: str,
    result: events.ResultEntered,
    *,
    by: Requester,
    seated: Sequence[str | None] | None = None,
) -> View:
    """From a player it is a report, which counts once the opponent sends the same.

    `seated` are the players `a` and `b` whom the sender takes to be at the table. The answer is
    the table, with a receipt for the tournament's log.
    """
    score = result.score

    def decide(transaction: Transaction[Tournament]) -> tuple[View, bool]:
        table = published(transaction.state, result.round).table(result.table)
        if seated is not None and tuple(seated) != (table.a, table.b):
            raise ConflictError("table_changed", f"Other players now sit at table {table.number}.")
        # With a reason, staff's result outranks the games even where it agrees with them.
        overrules = by.is_staff and table.source == "games" and result.reason
        is_repeat = score and checked_score(transaction.state, table, score) == table.score
        if overrules or not is_repeat:
            if by.player is not None and score is not None:
                reported = events.ResultReported(result.round, result.table, by.player, score)
                transaction.emit(reported, by.actor)
            else:
                transaction.emit(result, by.actor)
        tournament = transaction.state
        head = {"tournament": tournament_id, "seq": tournament.seq, "hash": tournament.hash}
        return {**table_view(by.reader(transaction), table), **head}, bool(tournament.imported)

    shown, imported = write_tournament(runtime, tournament_id, decide)
    signer = None if imported else runtime.signing_keys.remembered()
    if signer is None:
        return shown
    return {**shown, "signed": signer.sign(tournament_id, shown["seq"], shown["hash"])}


def preview_result(
    runtime: Runtime, tournament_id: str, result: events.ResultEntered, *, by: Requester
) -> View:
    """What a result would do to the ranks, the cut and later tables. Nothing is written."""

    def decide(transaction: Transaction[Tournament]) -> View:
        tournament, name = transaction.state, by.reader(transaction).name
        table = published(tournament, result.round).table(result.table)
        score = result.score and checked_score(tournament, table, result.score)
        downstream = [
            {**later, "name_a": name(str(later["a"])), "name_b": name(str(later["b"]))}
            for later in described_dependents(tournament, table, score)
        ]
        ranks_before, cuts_before = _ranks(tournament), cuts_of(tournament)
        choice = result.downstream or "void"
        transaction.emit(msgspec.structs.replace(result, reason="-", downstream=choice), by.actor)
        ranks, cuts = _ranks(tournament), cut_effects(by.reader(transaction), cuts_before)
        return {
            "rank_changes": [
                {"player": player, "name": name(player), "from": ranks_before[player], "to": rank}
                for player, rank in ranks.items()
                if rank != ranks_before[player]
            ],
            "cut_changes": next((cut["changes"] for cut in cuts if cut["kind"] == "top"), []),
            "cuts": cuts,
            "downstream_tables": downstream,
        }

    return write_tournament(runtime, tournament_id, decide, preview=True)


def dispute_table(
    runtime: Runtime, tournament_id: str, dispute: events.TableDisputed, *, by: Requester
) -> None:
    """A repeat with the same dispute id opens nothing."""

    def decide(transaction: Transaction[Tournament]) -> None:
        table = published(transaction.state, dispute.round).table(dispute.table)
        if not by.reader(transaction).is_party(*table.players):
            raise ForbiddenError("forbidden", "You no longer sit at this table.")
        if dispute.dispute not in transaction.state.disputes:
            transaction.emit(dispute, by.actor)

    write_tournament(runtime, tournament_id, decide)


def rule_on_table(
    runtime: Runtime,
    tournament_id: str,
    ruling: events.TableRuled,
    award: Score | None,
    downstream: events.Choice | None,
    *,
    by: Requester,
) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        dispute = transaction.state.dispute(ruling.dispute)
        dispute.require_may_rule(by.actor)
        by.sign(transaction)
        if award is not None:
            where = (dispute.round, dispute.table)
            entered = events.ResultEntered(*where, award, ruling.reason, downstream)
            transaction.emit(entered, by.actor)
        transaction.emit(ruling, by.actor)
        return dispute_view(by.reader(transaction), dispute)

    return write_tournament(runtime, tournament_id, decide)


def appeal_table_ruling(
    runtime: Runtime, tournament_id: str, appealed: events.TableAppealed, *, by: Requester
) -> None:
    write_event(runtime, tournament_id, appealed, by, lambda _: None)


def _ranks(tournament: Tournament) -> dict[str, int]:
    return {row.standing.player: rank for rank, row in enumerate(ranking(tournament), start=1)}
