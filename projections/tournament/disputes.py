"""Folding disputes about whole tables: calls, rulings and appeals."""

from projections.errors import ConflictError, InvalidError
from projections.tournament import events, tables
from projections.tournament.rounds import published
from projections.tournament.state import Dispute, Folding, Table

MAX_DISPUTES_A_TABLE = 20


def open_dispute(folding: Folding, body: events.TableDisputed) -> None:
    tournament = folding.tournament
    table = published(tournament, body.round).table(body.table)
    here = [dispute for dispute in tournament.disputes.values() if dispute.is_about(table)]
    if body.dispute in tournament.disputes or any(
        dispute.by == folding.actor and dispute.outcome is None for dispute in here
    ):
        raise ConflictError("dispute_open", "You already have a dispute open at this table.")
    if len(here) >= MAX_DISPUTES_A_TABLE:
        raise ConflictError(
            "too_many_disputes", f"A table takes at most {MAX_DISPUTES_A_TABLE} disputes."
        )
    tournament.disputes[body.dispute] = Dispute(
        id=body.dispute,
        round=body.round,
        table=body.table,
        players=table.players,
        by=folding.actor,
        reason=body.reason,
        opened_seq=folding.seq,
        opened_ms=folding.now_ms,
    )
    folding.add_fact("table_disputed", round=body.round, table=body.table, dispute=body.dispute)
    _count_open(folding, table, 1)


def rule_on_dispute(folding: Folding, body: events.TableRuled) -> None:
    dispute = folding.tournament.dispute(body.dispute)
    dispute.require_may_rule(folding.actor)
    table = folding.tournament.round(dispute.round).table(dispute.table)
    dispute.close(body.outcome, body.reason, folding.actor, folding.seq, folding.now_ms)
    where = {"round": table.round, "table": table.number, "dispute": dispute.id}
    folding.add_fact("table_ruled", **where, outcome=body.outcome, reason=body.reason)
    _count_open(folding, table, -1)


def appeal(folding: Folding, body: events.TableAppealed) -> None:
    tournament = folding.tournament
    dispute = tournament.dispute(body.dispute)
    if body.player not in dispute.players:
        raise InvalidError.field("player", "Only a player of that table can appeal.")
    table = tournament.table_at((dispute.round, dispute.table))
    if table is None or table.players != dispute.players:
        raise ConflictError("void", "That table has been voided.")
    published(tournament, table.round)
    dispute.reopen(body.reason, events.player_actor(body.player), folding.seq, folding.now_ms)
    where = {"round": table.round, "table": table.number, "dispute": dispute.id}
    folding.add_fact("table_appealed", **where, player=body.player)
    _count_open(folding, table, 1)


def _count_open(folding: Folding, table: Table, step: int) -> None:
    folding.tournament.open_disputes += step
    table.open_disputes += step
    tables.refresh(folding, table)
