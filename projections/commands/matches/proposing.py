"""Proposing edits or a takeback, and answering. A seat gets its own position back, as JSON."""

from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from events.codec import Body
from projections.commands.matches import judging
from projections.commands.matches.playing import A_SEAT, own_position, write_as_seat
from projections.commands.runtime import Runtime
from projections.commands.tournaments import rulings
from projections.errors import ForbiddenError
from projections.games.kit.viewers import Seat, Viewer
from projections.match import events, proposals, records, state
from projections.match.credentials import Credential, seat_held
from projections.match.proposalview import proposal_view
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction


class JudgesAnswer(NamedTuple):
    accept: bool
    reason: str
    later_games: Literal["keep", "void"] | None = None
    downstream: Literal["keep", "void"] | None = None


def propose(
    runtime: Runtime,
    match_id: str,
    proposed: events.Proposed,
    credential: Credential,
    *,
    request_id: str | None = None,
) -> str:
    """Returns its id. Where only bots are asked, it is settled in the same write."""

    def decide(transaction: Transaction[Match], seat: Seat) -> str:
        if (seq := records.done_at(transaction.record, request_id)) is None:
            seq = transaction.emit(proposed, events.seat_actor(seat)).seq
            _go_on_if_agreed(transaction)
            if request_id is not None:
                transaction.set(records.done_field(request_id), str(seq))
        return state.proposal_id(seq)

    made = write_as_seat(runtime, match_id, credential, decide)
    rulings.settle_table(runtime, match_id)
    return made


def preview_proposal(
    runtime: Runtime, match_id: str, proposed: events.Proposed, credential: Credential
) -> dict[str, Any]:
    """The proposal as its seat would see it, which says nothing of how it would turn out."""

    def show(loaded: Loaded[Match]) -> dict[str, Any]:
        match, record = loaded.state, loaded.record
        seat = seat_held(credential, match, record)
        if seat is None:
            raise ForbiddenError("forbidden", f"This needs {A_SEAT}.")
        draft = proposals.drafted(match, proposed, seat)
        return proposal_view(match, draft, Viewer(seat), records.seat_names(match, record))

    return runtime.matches.read(match_id, show)


def answer_proposal(
    runtime: Runtime, match_id: str, proposal_id: str, accept: bool, credential: Credential
) -> bytes:
    return _reply(runtime, match_id, events.ProposalAnswered(proposal_id, accept), credential)


def withdraw_proposal(
    runtime: Runtime, match_id: str, proposal_id: str, credential: Credential
) -> bytes:
    return _reply(runtime, match_id, events.ProposalWithdrawn(proposal_id), credential)


def refer_proposal(
    runtime: Runtime, match_id: str, proposal_id: str, reason: str, credential: Credential
) -> bytes:
    """Call a judge, who then decides it."""
    referred = events.ProposalReferred(proposal_id, _dispute_id(match_id, proposal_id))
    return _reply(runtime, match_id, referred, credential, reason)


def rule_on_proposal(
    runtime: Runtime, match_id: str, proposal_id: str, answer: JudgesAnswer, *, actor: str
) -> judging.Position:
    """A judge's answer, which needs nobody else's. It also ends the call about the proposal."""
    answered = events.ProposalAnswered(proposal_id, answer.accept)

    def ruling_for(loaded: Loaded[Match]) -> judging.Ruling:
        match = loaded.state
        if (actor, answered) in _replies(runtime, match, proposal_id):
            return judging.Ruling(None)
        proposal = proposals.find_open(match, proposal_id)
        change = None
        outcome: events.Outcome = "dismiss"
        if answer.accept:
            change = proposals.carrying_out(proposal, answer.reason)
            change = replace(change, later_games=answer.later_games, downstream=answer.downstream)
            outcome = "ruling" if proposal.rewind_to is None else "rewind"
        settles = None
        if proposal.dispute is not None:
            settles = events.DisputeRuled(proposal.dispute, outcome, answer.reason)
        return judging.Ruling(change, settles, answered)

    return judging.rule(runtime, match_id, runtime.matches.read(match_id, ruling_for), actor=actor)


def _reply(
    runtime: Runtime,
    match_id: str,
    reply: events.ProposalAnswered | events.ProposalWithdrawn | events.ProposalReferred,
    credential: Credential,
    reason: str = "",
) -> bytes:
    """The same reply again stores nothing."""

    def decide(transaction: Transaction[Match], seat: Seat) -> bytes:
        actor = events.seat_actor(seat)
        if (actor, reply) not in _replies(runtime, transaction.state, reply.proposal):
            if isinstance(reply, events.ProposalReferred):
                _call_judge(transaction, reply.proposal, seat, reason)
            else:
                transaction.emit(reply, actor)
                _go_on_if_agreed(transaction)
        return own_position(runtime, transaction, seat)

    after = write_as_seat(runtime, match_id, credential, decide)
    rulings.settle_table(runtime, match_id)
    return after


def _replies(runtime: Runtime, match: Match, proposal_id: str) -> list[tuple[str, Body]]:
    """The events from a proposal up to the next move or proposal, each with its actor."""
    seq = proposals.proposed_at(match, proposal_id)
    stored = runtime.matches.events(match.id, seq - 1, match.seq)
    _, first = next(stored, (None, None))
    if not isinstance(first, events.Proposed):
        raise proposals.no_such_proposal()
    replies = []
    for event, body in stored:
        if isinstance(body, events.ActionTaken | events.Proposed):
            break
        replies.append((event.envelope.actor, body))
    return replies


def _go_on_if_agreed(transaction: Transaction[Match]) -> None:
    proposal = transaction.state.proposal
    if proposal is None or proposal.waiting_on:
        return
    if not proposal.needs_judge:
        transaction.emit(proposals.carrying_out(proposal), events.seat_actor(proposal.seat))
        return
    what = "edits" if proposal.rewind_to is None else "takeback"
    reason = f"No player objects to the proposed {what}, and a judge must decide."
    _call_judge(transaction, proposal.id, proposal.seat, reason)


def _call_judge(transaction: Transaction[Match], proposal_id: str, seat: Seat, reason: str) -> None:
    match, actor = transaction.state, events.seat_actor(seat)
    proposal = proposals.find_open(match, proposal_id)
    about = proposal.seq if proposal.rewind_to is None else proposal.rewind_to + 1
    dispute = _dispute_id(match.id, proposal_id)
    transaction.emit(events.DisputeOpened(dispute, about, reason), actor)
    transaction.emit(events.ProposalReferred(proposal_id, dispute), actor)


def _dispute_id(match_id: str, proposal_id: str) -> str:
    return f"{match_id}-{proposal_id}"
