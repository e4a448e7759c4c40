"""Folding a fair deal: the log pins all that shapes the deal, and only then takes entropy.

The server holds the seed and sees entropy arrive. So from the first entropy to the deal, no event
may leave it a choice that changes the cards, except to go without someone's, which the log says.
"""

from typing import Any

from events.envelope import timestamp
from projections.errors import ConflictError, InvalidError
from projections.games.kit.state import Fact
from projections.match.dealing import begin
from projections.match.events import EntropyGiven, GraceEnded, Replaced
from projections.match.playing import acting_seat, require_playing
from projections.match.state import Deal, Match
from projections.streams.projection import Step

#: How long a new match waits for entropy.
GRACE_MS = 30_000


def commit(match: Match, deal: Deal, step: Step[Match]) -> list[Fact]:
    """The last seat has been taken."""
    deal.committed_at, deal.since_ms = step.seq, step.at_ms
    deal.missing = [seat for seat in range(len(match.seats)) if not match.bot_at(seat)]
    return [] if deal.missing else _begin(match, deal, step)


def give_entropy(match: Match, body: EntropyGiven, step: Step[Match]) -> list[Fact]:
    seat = acting_seat(match, step)
    if match.deal is not None and seat in match.deal.given_at:
        raise ConflictError("already_ready", "This seat has given other entropy already.")
    deal = _waiting_deal(match)
    taken = match.seats[seat]
    if taken is None or taken.bot:
        raise InvalidError("invalid", "Only a person's seat gives entropy.")
    taken.entropy = body.entropy
    deal.given_at[seat] = step.seq
    deal.missing.remove(seat)
    return [] if deal.missing else _begin(match, deal, step)


def end_grace(match: Match, body: GraceEnded, step: Step[Match]) -> list[Fact]:
    deal = _waiting_deal(match)
    ends_ms = grace_ends_ms(match)
    if ends_ms is None or step.at_ms < ends_ms:
        raise ConflictError("time_left", "The grace for giving entropy is not over.")
    if body.missing != deal.missing:
        raise InvalidError("invalid", f"The seats without entropy are {deal.missing}.")
    return _begin(match, deal, step)


def grace_ends_ms(match: Match) -> int | None:
    """Outages come on top. None unless the match waits for entropy, and is not held."""
    deal = match.deal
    if deal is None or not match.awaits_entropy or match.held:
        return None
    return deal.since_ms + deal.terms.grace_ms


def as_replaced(void: Match) -> Replaced:
    had_entropy = void.deal is not None and bool(void.deal.given_at)
    return Replaced(void.id, had_entropy, was_dealt=void.begun_at is not None)


def waiting_view(match: Match, deal: Deal) -> dict[str, Any]:
    ends_ms = grace_ends_ms(match)
    return {
        "committed_seq": deal.committed_at,
        "awaited": list(deal.missing),
        "grace_ends_at": ends_ms and timestamp(ends_ms),
    }


def _waiting_deal(match: Match) -> Deal:
    if match.deal is None:
        raise ConflictError("not_fair_deal", "This match was made without `fair_deal`.")
    if match.status in ("finished", "void"):
        require_playing(match)
    if match.deal.committed_at is None:
        raise ConflictError(
            "seats_open",
            "Give entropy once every seat is taken: the decks must be fixed first.",
        )
    if match.begun_at is not None:
        raise ConflictError("too_late", "The match has begun, so it takes no more entropy.")
    return match.deal


def _begin(match: Match, deal: Deal, step: Step[Match]) -> list[Fact]:
    deal.since_ms = step.at_ms
    return begin(match, step.seq)
