"""What `verify` makes of the notes that a browser keeps as it sends entropy."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from events.codec import Body
from events.envelope import Event
from events.export import ExportError, Log
from projections.match.events import (
    CODEC,
    EntropyGiven,
    MatchCreated,
    SeatTaken,
    Voided,
    seat_of_actor,
)
from projections.match.state import commitment_to

_READ = {body.TYPE for body in (MatchCreated, SeatTaken, EntropyGiven, Voided)}


class _Head(Struct):
    seq: int
    hash: str


class _Sent(Struct):
    seat: int
    entropy: str
    commitment: str | None = None
    #: None for entropy that was given with the seat, which the server always takes.
    committed: _Head | None = None
    #: The last event that the browser had seen.
    head: _Head | None = None
    #: Set once the server has taken it.
    receipt: _Head | None = None


class _OtherDeal(Struct):
    """Another match for the same game of a tournament, to which the browser sent entropy."""

    id: str
    was_taken: bool


class Saved(Struct):
    id: str
    commitment: str | None = None
    entropy: list[_Sent] = []
    other_deals: list[_OtherDeal] = []


def check_saved(log: Log, saved: Saved) -> Iterator[str]:
    """Raises `ExportError` or `BadLogError`."""
    events = list(log.events())
    if events[0].envelope.type != MatchCreated.TYPE:
        return
    bodies = {event.seq: CODEC.read(event) for event in events if event.envelope.type in _READ}
    created = bodies[1]
    assert isinstance(created, MatchCreated), "that is its type"
    seen = {saved.commitment, *(sent.commitment for sent in saved.entropy)}
    if seen - {None, commitment_to(created.seed)}:
        raise ExportError(f"the seed of {saved.id} is not the one that your commitment promised")
    # A void game cannot name those that came after it.
    if not any(isinstance(body, Voided) for body in bodies.values()):
        yield from _check_remakes(created, saved.other_deals)
    for sent in saved.entropy:
        own = f"entropy for seat {sent.seat} of {saved.id}"
        if sent.committed and not _follows_set_up(sent.head or sent.committed, events, bodies):
            raise ExportError(f"the set-up that you saw before sending your {own} is not the log's")
        if _logged_entropy(sent, events, bodies) == sent.entropy:
            yield f"Your {own} is in the log."
        elif sent.receipt or not sent.committed:
            raise ExportError(f"the server took your {own}, and it is not in the log")
        else:
            yield f"WARNING: your {own} is not in the log. It came late, or was dropped."


def _check_remakes(created: MatchCreated, others: Sequence[_OtherDeal]) -> Iterator[str]:
    replaced = created.fair_deal.replaces if created.fair_deal else ()
    named = {game.match for game in replaced if game.had_entropy}
    for other in others:
        unsaid = f"entropy for the same game, and the log of {created.match} does not say so"
        if other.id in named:
            continue
        if other.was_taken:
            raise ExportError(f"match {other.id} took your {unsaid}")
        yield f"WARNING: you sent match {other.id} {unsaid}."


def _follows_set_up(head: _Head, events: Sequence[Event], bodies: dict[int, Body]) -> bool:
    """Whether a head is in the log, with every deck before it."""
    full_at = max(seq for seq, body in bodies.items() if isinstance(body, MatchCreated | SeatTaken))
    return full_at <= head.seq <= len(events) and events[head.seq - 1].hash == head.hash


def _logged_entropy(sent: _Sent, events: Sequence[Event], bodies: dict[int, Body]) -> str | None:
    for seq, body in bodies.items():
        match body:
            case EntropyGiven() if sent.committed:
                if seat_of_actor(events[seq - 1].envelope.actor) == sent.seat:
                    return body.entropy
            case SeatTaken() if not sent.committed and body.seat == sent.seat:
                return body.entrant.entropy
            case MatchCreated() if not sent.committed:
                if entrant := dict(enumerate(body.seats)).get(sent.seat):
                    return entrant.entropy
    return None
