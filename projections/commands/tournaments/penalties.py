"""Giving and rescinding penalties, and the table that suggests them."""

from contextlib import suppress

from msgspec import Struct

from projections.commands.calls import put_note
from projections.commands.matches.audit import Staff
from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import Requester, write_tournament
from projections.errors import InvalidError, NotFoundError
from projections.match.records import tournament_of
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tokens import Mint
from projections.tournament import events
from projections.tournament.penalties import present_table, suggested
from projections.tournament.penaltyview import penalty_view, policy_view
from projections.tournament.policy import PenaltyKind, PenaltyTable
from projections.tournament.scores import other
from projections.tournament.state import Tournament
from projections.tournament.views import View


class NewPenalty(Struct, frozen=True, kw_only=True):
    player: str
    #: None for what the infraction suggests.
    kind: PenaltyKind | None = None
    infraction: str | None = None
    reason: str | None = None
    note: str | None = None
    dispute: str | None = None
    match: str | None = None
    opponent_too: bool = False


def give_penalty(
    runtime: Runtime,
    tournament_id: str,
    new: NewPenalty,
    mint: Mint,
    who: Staff,
    *,
    by: Requester,
    preview: bool = False,
) -> View:
    """A repeat with the same mint gives nothing."""
    if new.match is not None:
        _require_match_dispute(runtime, tournament_id, new.match, new.dispute)

    def decide(transaction: Transaction[Tournament]) -> View:
        tournament = transaction.state
        if all(penalty.id != mint.id() for penalty in tournament.penalties):
            if new.match is None and new.dispute not in (None, *tournament.disputes):
                raise InvalidError.field("dispute", "No table has it. Is its `match` missing?")
            players = {mint.id(): new.player}
            if new.opponent_too:
                players[mint.id("opponent")] = _opponent(tournament, new.player)
            by.sign(transaction)
            for penalty_id, player in players.items():
                transaction.emit(_given(tournament, new, penalty_id, player), by.actor)
                if new.note:
                    put_note(transaction, penalty_id, penalty_id, [player], new.note, who)
        return _answer(transaction, mint.id(), by)

    return write_tournament(runtime, tournament_id, decide, preview=preview)


def rescind_penalty(
    runtime: Runtime,
    tournament_id: str,
    penalty_id: str,
    reason: str,
    *,
    by: Requester,
    preview: bool = False,
) -> View:
    def matches_at_its_table(loaded: Loaded[Tournament]) -> list[str]:
        table = loaded.state.table_at(loaded.state.penalty(penalty_id).fell_on)
        return list(table.games) if table else []

    matches = runtime.tournaments.read(tournament_id, matches_at_its_table)
    revealed = [match_id for match_id in matches if _is_revealed(runtime, match_id)]

    def decide(transaction: Transaction[Tournament]) -> View:
        transaction.emit(events.PenaltyRescinded(penalty_id, reason, revealed), by.actor)
        by.sign(transaction)
        return _answer(transaction, penalty_id, by)

    return write_tournament(runtime, tournament_id, decide, preview=preview)


def set_penalty_table(
    runtime: Runtime, tournament_id: str, table: PenaltyTable | None, *, by: Requester
) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        if table != transaction.state.own_penalty_table:
            transaction.emit(events.PenaltyTableSet(table), by.actor)
        return policy_view(transaction.state, None)

    return write_tournament(runtime, tournament_id, decide)


def _given(
    tournament: Tournament, new: NewPenalty, penalty_id: str, player: str
) -> events.PenaltyGiven:
    kind = new.kind
    if new.infraction is not None:
        infraction = tournament.penalty_table.require(new.infraction)
        kind = kind or suggested(tournament, player, infraction)
    if kind is None:
        raise InvalidError.field("kind", "Give this, or an `infraction` that suggests it.")
    return events.PenaltyGiven(
        player, kind, new.reason or "", penalty_id, new.infraction, new.dispute, new.match
    )


def _answer(transaction: Transaction[Tournament], penalty_id: str, by: Requester) -> View:
    """Without its note: an answer is kept for a day, where erasing would not reach it."""
    view = penalty_view(by.reader(transaction), transaction.state.penalty(penalty_id))
    return {name: value for name, value in view.items() if name != "note"}


def _opponent(tournament: Tournament, player: str) -> str:
    table = present_table(tournament, player)
    opponent = table.player(other(table.side_of(player))) if table else None
    if opponent is None:
        raise InvalidError.field("opponent_too", "This player has no opponent just now.")
    return opponent


def _require_match_dispute(
    runtime: Runtime, tournament_id: str, match_id: str, dispute_id: str | None
) -> None:
    def has_it(loaded: Loaded[Match]) -> bool:
        is_here = tournament_of(loaded.state, loaded.record) == tournament_id
        return is_here and any(dispute.id == dispute_id for dispute in loaded.state.disputes)

    with suppress(NotFoundError):
        if runtime.matches.read(match_id, has_it):
            return
    raise InvalidError.field("dispute", "That match of this tournament has no such dispute.")


def _is_revealed(runtime: Runtime, match_id: str) -> bool:
    with suppress(NotFoundError):
        return runtime.matches.read(match_id, lambda loaded: loaded.state.revealed)
    return False
