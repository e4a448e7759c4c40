"""Calling a judge, and what a judge does. Most give the public position that follows.

With a `request_id`, a repeat of a command stores nothing and gets the first one's answer.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from events.codec import Body
from projections.commands.matches.audit import Staff, add_look
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.tournaments import rulings
from projections.errors import ConflictError, NotFoundError
from projections.games.kit.viewers import PUBLIC, Seat
from projections.match import events, records
from projections.match.audit import new_token_look
from projections.match.positions import position
from projections.match.preview import preview_rewind
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tokens import Mint, token_hash

Position: TypeAlias = dict[str, Any]


class Ruling(NamedTuple):
    """A change to the course of a game, the end of a dispute, or both."""

    change: events.Correction | None
    settles: events.DisputeRuled | None = None
    answers: events.ProposalAnswered | None = None

    @property
    def bodies(self) -> list[Body]:
        return [body for body in (self.answers, self.change, self.settles) if body is not None]


def open_dispute(
    runtime: Runtime, match_id: str, opened: events.DisputeOpened, *, actor: str
) -> None:
    def decide(transaction: Transaction[Match]) -> None:
        require_not_imported(transaction.record)
        if all(dispute.id != opened.dispute for dispute in transaction.state.disputes):
            transaction.emit(opened, actor)

    write_match(runtime, match_id, decide)
    rulings.settle_table(runtime, match_id)


def appeal(
    runtime: Runtime, match_id: str, appealed: events.DisputeAppealed, *, actor: str
) -> None:
    _store(runtime, match_id, [appealed], actor)
    rulings.settle_table(runtime, match_id)


def rule(
    runtime: Runtime, match_id: str, ruling: Ruling, *, actor: str, request_id: str | None = None
) -> Position:
    record = runtime.matches.read(match_id, lambda loaded: loaded.record)
    if records.done_at(record, request_id) is None:
        _try_out(runtime, match_id, ruling, actor)
        if ruling.change is not None:
            rulings.require_choices(runtime, match_id, ruling.change)
    after = _store(runtime, match_id, ruling.bodies, actor, request_id)
    rulings.settle_table(runtime, match_id)
    return after


def preview_ruling(
    runtime: Runtime, match_id: str, ruling: Ruling, *, actor: str
) -> dict[str, Any]:
    """That of a rewind tells secrets, so the caller owes the audit a look."""
    _try_out(runtime, match_id, ruling, actor)
    change = ruling.change

    def what_is_undone(loaded: Loaded[Match]) -> dict[str, Any]:
        if not isinstance(change, events.Rewound):
            return {"undone": [], "restored": [], "seen": [], "suggested_remedy": None}
        read = partial(runtime.matches.events, match_id)
        return preview_rewind(loaded.state, loaded.record, change.to, read)

    preview = runtime.matches.read(match_id, what_is_undone)
    impact = rulings.tournament_impact(runtime, match_id, change) if change else None
    return {**preview, "tournament_impact": impact}


def pause(runtime: Runtime, match_id: str, reason: str, *, actor: str) -> Position:
    after = _store(runtime, match_id, [events.Paused(reason)], actor)
    rulings.settle_table(runtime, match_id)
    return after


def resume(runtime: Runtime, match_id: str, reason: str, *, actor: str) -> Position:
    after = _store(runtime, match_id, [events.Resumed(reason)], actor)
    rulings.settle_table(runtime, match_id)
    return after


def adjust_clock(
    runtime: Runtime,
    match_id: str,
    adjusted: events.ClockAdjusted,
    *,
    actor: str,
    request_id: str | None = None,
) -> Position:
    return _store(runtime, match_id, [adjusted], actor, request_id)


def reveal(runtime: Runtime, match_id: str, *, actor: str) -> Position:
    return _store(runtime, match_id, [events.Revealed()], actor)


def reissue_seat_token(runtime: Runtime, match_id: str, seat: Seat, mint: Mint, who: Staff) -> str:
    token = mint.token("seat", match_id, seat)

    def reissue(transaction: Transaction[Match]) -> None:
        match = transaction.state
        require_not_imported(transaction.record)
        if seat >= len(match.seats):
            raise NotFoundError("not_found", f"This match has no seat {seat}.")
        if match.seats[seat] is None or match.bot_at(seat):
            raise ConflictError("no_player", "No person holds this seat.")
        transaction.set(records.token_field(seat), token_hash(token))
        add_look(transaction, who, new_token_look(seat), mint.id())

    write_match(runtime, match_id, reissue)
    return token


def _try_out(runtime: Runtime, match_id: str, ruling: Ruling, actor: str) -> None:
    """A dry run, so that a plain mistake is named before its consequences are."""
    runtime.matches.write(match_id, partial(_emit, ruling.bodies, actor), preview=True)


def _store(
    runtime: Runtime,
    match_id: str,
    bodies: Sequence[Body],
    actor: str,
    request_id: str | None = None,
) -> Position:
    def decide(transaction: Transaction[Match]) -> Position:
        match, record = transaction.state, transaction.record
        if (seq := records.done_at(record, request_id)) is not None:
            return position(runtime.matches.at(match_id, seq), record, PUBLIC)
        _emit(bodies, actor, transaction)
        if request_id is not None:
            transaction.set(records.done_field(request_id), str(match.seq))
        return position(match, record, PUBLIC)

    return write_match(runtime, match_id, decide)


def _emit(bodies: Sequence[Body], actor: str, transaction: Transaction[Match]) -> None:
    require_not_imported(transaction.record)
    for body in bodies:
        transaction.emit(body, actor)


def require_not_imported(record: Mapping[str, str]) -> None:
    if records.is_imported(record):
        raise ConflictError("imported", "An imported match is read-only.")
