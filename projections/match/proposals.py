"""Folding proposals: a seat asks for edits or a takeback, and the other seats answer.

A proposal stops neither play nor the clocks, so it cannot be used to stall.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from events.codec import Body
from projections.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from projections.games.kit.edits import EditRefusal
from projections.games.kit.state import Fact
from projections.games.kit.viewers import PUBLIC, Seat, Viewer
from projections.match import events, judging
from projections.match.editing import refused, require_editable
from projections.match.lines import Line
from projections.match.playing import acting_seat, require_playing
from projections.match.sightings import seen_since
from projections.match.state import Match, Proposal, proposal_id
from projections.streams.projection import Step

MAX_PROPOSALS = 1000
#: How many of a seat's proposals may come to nothing in one turn.
MOST_FAILED_A_TURN = 5
#: The most time that a clock gets back for the wait on one proposal.
MOST_GIVEN_BACK_MS = 60_000
#: The other rewinds are kept for judges.
_MOST_TAKEBACKS = judging.MAX_REWINDS // 2


def proposed_at(match: Match, asked_id: str) -> int:
    """The `seq` that an id stands for. Whether a proposal was made there, only the log says."""
    digits = asked_id.removeprefix("p")
    seq = int(digits) if digits.isdecimal() else 0
    if asked_id != proposal_id(seq) or not 1 <= seq <= match.seq:
        raise no_such_proposal()
    return seq


def no_such_proposal() -> NotFoundError:
    return NotFoundError("not_found", "This match has no such proposal.")


def find_open(match: Match, asked_id: str) -> Proposal:
    if match.proposal is None or match.proposal.id != asked_id:
        raise ConflictError(
            "proposal_closed", "This proposal has been answered or withdrawn, or play has gone on."
        )
    return match.proposal


def drafted(match: Match, body: events.Proposed, seat: Seat) -> Proposal:
    """The proposal that the next event would open. It changes nothing."""
    if bool(body.edits) == (body.rewind_to is not None):
        raise InvalidError.field("edits", "Give either `edits` or `rewind_to`.")
    if body.edits and not match.by_hand:
        raise ConflictError(
            "not_by_hand", "Only a match made with `by_hand` takes proposed edits. Call a judge."
        )
    require_playing(match)
    _require_room(match, seat)
    others = [other for other in range(len(match.seats)) if other != seat]
    people = [other for other in others if not match.bot_at(other)]
    proposal = Proposal(
        seq=match.seq + 1,
        seat=seat,
        edits=body.edits,
        source=body.source,
        rewind_to=body.rewind_to,
        waiting_on=people,
        # A bot agrees to anything, so where the game counts, a judge answers in its place.
        needs_judge=match.tournament is not None and (not body.edits or people != others),
        banks_ms=list(match.play.banks_ms),
    )
    if body.rewind_to is None:
        proposal.facts = _edit_facts(match, body, seat)
    else:
        proposal.facts = [_takeback_fact(match, body.rewind_to, seat)]
    return proposal


def propose(match: Match, body: events.Proposed, step: Step[Match]) -> list[Fact]:
    match.proposal = drafted(match, body, acting_seat(match, step))
    for seat in match.running_clocks:
        match.proposal.banks_ms[seat] -= step.at_ms - match.at_ms
    match.proposals_made += 1
    return match.proposal.facts


def answer(match: Match, body: events.ProposalAnswered, step: Step[Match]) -> list[Fact]:
    proposal = find_open(match, body.proposal)
    if events.seat_of_actor(step.actor) is None:
        # A judge who allows it carries it out with the next event.
        if not body.accept:
            _close_failed(match, proposal)
        return []
    seat = acting_seat(match, step)
    _require_asked(proposal, seat)
    if not body.accept:
        _give_back_time(match, proposal, step, _other_seats(match, proposal))
        _close_failed(match, proposal)
        return []
    require_playing(match)
    proposal.waiting_on.remove(seat)
    if not proposal.waiting_on:
        _give_back_time(match, proposal, step, range(len(match.seats)))
    return []


def withdraw(match: Match, body: events.ProposalWithdrawn, step: Step[Match]) -> list[Fact]:
    proposal = find_open(match, body.proposal)
    if acting_seat(match, step) != proposal.seat:
        raise ForbiddenError("forbidden", "Only the seat that made a proposal can withdraw it.")
    _require_not_referred(proposal)
    _give_back_time(match, proposal, step, _other_seats(match, proposal))
    _close_failed(match, proposal)
    return []


def refer(match: Match, body: events.ProposalReferred, step: Step[Match]) -> list[Fact]:
    proposal, seat = find_open(match, body.proposal), acting_seat(match, step)
    if seat == proposal.seat:
        _require_not_referred(proposal)
    else:
        _require_asked(proposal, seat)
    if all(dispute.id != body.dispute for dispute in match.open_disputes):
        raise InvalidError("invalid", "A proposal goes to a judge with an open dispute.")
    proposal.dispute, proposal.waiting_on = body.dispute, []
    return []


def carrying_out(proposal: Proposal, reason: str = "") -> events.Edited | events.Rewound:
    """The event that does what was proposed."""
    if proposal.rewind_to is None:
        return events.Edited(proposal.edits, reason, proposal.id, proposal.dispute)
    return events.Rewound(proposal.rewind_to, proposal.facts[0]["remedy"], reason)


def usual_remedy(match: Match, to: int) -> events.Remedy:
    """For a ruling that names none. If it grants a takeback, that is what the seats agreed to."""
    proposal = match.proposal
    return proposal.facts[0]["remedy"] if proposal and proposal.rewind_to == to else "keep"


def rewind(match: Match, body: events.Rewound, step: Step[Match]) -> list[Fact]:
    """A judge's rewind, or the takeback that a seat was granted."""
    proposal, seat = match.proposal, events.seat_of_actor(step.actor)
    if seat is not None and not (
        proposal
        and proposal.is_granted_to(seat)
        and replace(body, facts=[]) == carrying_out(proposal)
    ):
        raise ConflictError("not_agreed", "This takeback has not been agreed to.")
    return judging.rewind(match, body, step)


def close_if_overtaken(match: Match, proposal: Proposal, body: Body) -> list[Fact]:
    """A proposal is about one position, so it lapses with any other change to the game."""
    if _does(body, proposal):
        match.proposal = None
    elif isinstance(body, events.DisputeRuled) and body.dispute == proposal.dispute:
        _close_failed(match, proposal)
    elif match.void or match.result is not None:
        match.proposal = None
    elif isinstance(body, events.GAME_EVENTS) and not isinstance(body, events.ClockAdjusted):
        _close_failed(match, proposal)
        return [{"type": "proposal_lapsed", "seat": proposal.seat}]
    return []


def _does(body: Body, proposal: Proposal) -> bool:
    if isinstance(body, events.Edited):
        return body.proposal == proposal.id
    return isinstance(body, events.Rewound) and body.to == proposal.rewind_to


def _require_room(match: Match, seat: Seat) -> None:
    if match.play.table is None:
        raise ConflictError("undealt", "Nothing is dealt yet.")
    if match.proposal is not None:
        raise ConflictError("proposal_open", "Another proposal is waiting for its answer.")
    if match.proposals_made >= MAX_PROPOSALS:
        raise ConflictError(
            "too_many_proposals", f"A match takes at most {MAX_PROPOSALS} proposals."
        )
    if _failed_this_turn(match, seat) >= MOST_FAILED_A_TURN:
        raise ConflictError(
            "too_many_proposals",
            f"{MOST_FAILED_A_TURN} of your proposals have come to nothing in this turn. Play on"
            + ("." if match.practice else ", or call a judge."),
        )


def _edit_facts(match: Match, body: events.Proposed, seat: Seat) -> list[Fact]:
    require_editable(match)
    game, table = match.game, match.play.table
    heading: Fact = {"type": "edits_proposed", "seat": seat}
    if body.source is not None:
        source = game.visible_card(table, body.source, Viewer(seat))
        if source is None:
            raise InvalidError.field("source", "Give the id of a card that you can see.")
        if game.visible_card(table, body.source, PUBLIC):
            heading["card"] = source.key
        else:
            heading.update(seen_by=[seat], secret={"card": source.key})
    facts = game.propose(table, body.edits, seat)
    if isinstance(facts, EditRefusal):
        raise refused(facts)
    return [heading, *facts]


def _takeback_fact(match: Match, to: int, seat: Seat) -> Fact:
    assert match.begun_at is not None, "a match that is being played is full"
    if not match.begun_at <= to < match.seq or to not in Line(match.rewinds, match.seq):
        raise InvalidError.field("rewind_to", "Name an earlier event that has not been undone.")
    judging.check_rewind(match, to)
    if len(match.rewinds) >= _MOST_TAKEBACKS:
        raise ConflictError("too_many_rewinds", "This match has been rewound too often.")
    if to < match.corrected_seq and match.tournament is None:
        message = f"A judge stepped in at event {match.corrected_seq}; only a judge can undo that."
        raise InvalidError("judge_stepped_in", message, errors={"rewind_to": [message]})
    seen = seen_since(match, to)
    return {
        "type": "takeback_proposed",
        "seat": seat,
        "to": to,
        "remedy": "reshuffle" if any(kind != "shown" for _, kind in seen) else "keep",
        "seen": [{"seat": witness, "kind": kind} for witness, kind in seen],
    }


def _require_asked(proposal: Proposal, seat: Seat) -> None:
    if seat == proposal.seat:
        raise ForbiddenError("own_proposal", "Only the other seats can answer your proposal.")
    _require_not_referred(proposal)
    if seat not in proposal.waiting_on:
        raise ConflictError("already_answered", "This seat has accepted the proposal.")


def _require_not_referred(proposal: Proposal) -> None:
    if proposal.dispute is not None:
        raise ConflictError("with_judge", "This proposal is now for a judge to decide.")


def _other_seats(match: Match, proposal: Proposal) -> list[Seat]:
    return [seat for seat in range(len(match.seats)) if seat != proposal.seat]


def _give_back_time(
    match: Match, proposal: Proposal, step: Step[Match], seats: Iterable[Seat]
) -> None:
    if match.clock is None:
        return
    banks, running = match.play.banks_ms, match.running_clocks
    for seat in seats:
        # The time since the last event is charged after this fold.
        uncharged_ms = step.at_ms - match.at_ms if seat in running else 0
        waited_ms = proposal.banks_ms[seat] - banks[seat] + uncharged_ms
        banks[seat] += max(0, min(waited_ms, MOST_GIVEN_BACK_MS))


def _failed_this_turn(match: Match, seat: Seat) -> int:
    turn, count = match.failed_proposals.get(seat, (0, 0))
    return count if turn == _turn(match) else 0


def _close_failed(match: Match, proposal: Proposal) -> None:
    failed = _failed_this_turn(match, proposal.seat) + 1
    match.failed_proposals[proposal.seat] = (_turn(match), failed)
    match.proposal = None


def _turn(match: Match) -> int:
    return 0 if match.play.table is None else int(match.play.table.turn)
