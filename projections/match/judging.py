"""Folding the events by which judges and tournaments step in."""

from projections.errors import ConflictError, InvalidError
from projections.games.contract import take_facts
from projections.games.kit.state import Fact, Result
from projections.match import events
from projections.match.dealing import rng_for
from projections.match.playing import require_playing
from projections.match.state import Dispute, Match
from projections.streams.projection import Step

MAX_DISPUTES = 200
MAX_REWINDS = 1000


def open_dispute(match: Match, body: events.DisputeOpened, step: Step[Match]) -> list[Fact]:
    if match.practice:
        raise ConflictError("practice", "A practice match has no judge and takes no disputes.")
    _require_seated(match)
    if events.seat_of_actor(step.actor) is not None:
        # A judge still can, so as to award the match.
        _require_unrevealed(match, "disputed")
        if any(dispute.by == step.actor for dispute in match.open_disputes):
            raise ConflictError("dispute_open", "This seat already has a dispute open.")
    if any(dispute.id == body.dispute for dispute in match.disputes):
        raise ConflictError("dispute_exists", "Another dispute has this id.")
    if not 1 <= body.about_seq <= match.seq:
        raise InvalidError.field("seq", f"Name an event from 1 to {match.seq}.")
    if len(match.disputes) >= MAX_DISPUTES:
        raise ConflictError("too_many_disputes", f"A match takes at most {MAX_DISPUTES} disputes.")
    match.disputes.append(
        Dispute(
            id=body.dispute,
            by=step.actor,
            about_seq=body.about_seq,
            reason=body.reason,
            opened_seq=step.seq,
            opened_ms=step.at_ms,
        )
    )
    return []


def find_open_dispute(match: Match, dispute_id: str) -> Dispute:
    dispute = match.dispute(dispute_id)
    dispute.require_open()
    return dispute


def rule_on_dispute(match: Match, body: events.DisputeRuled, step: Step[Match]) -> list[Fact]:
    dispute = find_open_dispute(match, body.dispute)
    dispute.require_may_rule(step.actor)
    dispute.close(body.outcome, body.reason, step.actor, step.seq, step.at_ms)
    return []


def appeal(match: Match, body: events.DisputeAppealed, step: Step[Match]) -> list[Fact]:
    dispute = match.dispute(body.dispute)
    _require_not_void(match)
    _require_unrevealed(match, "appealed")
    dispute.reopen(body.reason, step.actor, step.seq, step.at_ms)
    return []


def check_rewind(match: Match, to: int) -> None:
    _require_unrevealed(match, "rewound")
    _require_seated(match)
    if len(match.rewinds) >= MAX_REWINDS:
        raise ConflictError("too_many_rewinds", f"A match takes at most {MAX_REWINDS} rewinds.")
    earliest, then = match.begun_at, "every seat was taken"
    if match.deal is not None and earliest is None:
        earliest = match.deal.committed_at
    elif match.deal is not None:
        then = "the wait for entropy ended"
    assert earliest is not None, "every seat is taken"
    if not earliest <= to <= match.seq:
        span = f"from event {earliest}, when {then}, to event {match.seq}"
        raise InvalidError.field("to", f"A rewind can go to any moment {span}.")


def rewind(match: Match, body: events.Rewound, step: Step[Match]) -> list[Fact]:
    check_rewind(match, body.to)
    if body.remedy == "reshuffle" and match.begun_at is None:
        # Its `seq` would be a choice that shapes the deal, made after entropy was seen.
        raise InvalidError.field("remedy", "Nothing is dealt yet, so nothing can be reshuffled.")
    _restart_grace(match, step)
    play = match.play = step.past(body.to).play
    facts = []
    if play.table is not None:
        play.table.facts = [] if match.engine >= 2 else None
        match.game.on_rewind(play.table)
        facts = take_facts(play.table)
    if body.remedy == "reshuffle":
        if play.table is None:
            play.redealt_at = step.seq
        else:
            match.game.reshuffle(play.table, rng_for(match, step.seq))
    match.rewinds.append((step.seq, body.to))
    match.decisions = {}
    return facts


def award(match: Match, body: events.Awarded, step: Step[Match]) -> list[Fact]:
    _require_seated(match)
    team = match.game.mode(match.mode).team
    seats = range(len(match.seats))
    if any(seat not in seats or team(seat) is None for seat in body.winners):
        raise InvalidError.field("winners", "Name seats that play in this match.")
    teams = {team(seat) for seat in body.winners}
    if len(teams) > 1:
        raise InvalidError.field("winners", "Name one side, or nobody for a draw.")
    match.play.decided = Result([seat for seat in seats if team(seat) in teams], body.cause)
    match.play.awarded_at = step.seq
    return []


def adjust_clock(match: Match, body: events.ClockAdjusted, step: Step[Match]) -> list[Fact]:
    if match.clock is None:
        raise ConflictError("no_clock", "This match has no clock.")
    if not 0 <= body.seat < len(match.seats):
        raise InvalidError.field("seat", f"There is no seat {body.seat}.")
    if match.status != "paused":
        require_playing(match)
    banks = match.play.banks_ms
    banks[body.seat] = max(0, banks[body.seat] + body.add_ms)
    return []


def pause(match: Match, body: events.Paused, step: Step[Match]) -> list[Fact]:
    # A judge may pause on top of a dispute, so that play does not resume with the ruling.
    if match.paused or match.status != "paused":
        require_playing(match)
    match.paused = True
    return []


def resume(match: Match, body: events.Resumed, step: Step[Match]) -> list[Fact]:
    if not match.paused:
        if match.open_disputes:
            raise ConflictError("dispute_open", "Play resumes when the dispute is ruled on.")
        raise ConflictError("not_paused", "No judge has paused this match.")
    match.paused = False
    return []


def change_hold(match: Match, body: events.HoldChanged, step: Step[Match]) -> list[Fact]:
    match.held = body.held
    _restart_grace(match, step)
    return []


def make_void(match: Match, body: events.Voided, step: Step[Match]) -> list[Fact]:
    _require_not_void(match)
    match.void = True
    for dispute in match.open_disputes:
        dispute.close("dismiss", "The match was voided.", step.actor, step.seq, step.at_ms)
    return []


def reveal(match: Match, body: events.Revealed, step: Step[Match]) -> list[Fact]:
    _require_unrevealed(match, "revealed again")
    if match.status not in ("finished", "void"):
        raise ConflictError("not_finished", "A match is revealed only once it is over.")
    if match.open_disputes:
        raise ConflictError("dispute_open", "Rule on the open dispute first.")
    match.revealed = True
    return []


def _restart_grace(match: Match, step: Step[Match]) -> None:
    """Players who were busy with another game, or thought this one over, get the whole of it."""
    if match.deal is not None and match.begun_at is None:
        match.deal.since_ms = step.at_ms


def _require_seated(match: Match) -> None:
    _require_not_void(match)
    if None in match.seats:
        require_playing(match)


def _require_not_void(match: Match) -> None:
    if match.void:
        require_playing(match)


def _require_unrevealed(match: Match, verb: str) -> None:
    if match.revealed:
        raise ConflictError("revealed", f"The match has been revealed, so it cannot be {verb}.")
