"""A match's disputes as the API shows them, and what its log adds to a case."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from events.codec import Body
from events.envelope import Event
from projections.cases import Entry, entry_for, ruling_entry
from projections.games.kit.viewers import PUBLIC, Seat
from projections.match import events
from projections.match.audit import look_text
from projections.match.preview import ReadEvents
from projections.match.proposals import proposed_at
from projections.match.records import Look, seat_names, tournament_of
from projections.match.state import Dispute, Match
from projections.match.story import Story
from projections.rulings import NameOf, dispute_progress

_LONGEST_QUOTE = 200
#: The tournament or a clock causes these, whatever a judge does.
_NO_REMEDY = (
    events.HoldChanged,
    events.OutageCredited,
    events.TimeCalled,
    events.ClockExpired,
    events.Revealed,
)


@dataclass(frozen=True, slots=True)
class DisputeReader:
    match: Match
    record: Mapping[str, str]
    seat: Seat | None
    is_judge: bool
    staff_name: NameOf

    def name_of(self, actor: str) -> str:
        seat = events.seat_of_actor(actor)
        return self.staff_name(actor) if seat is None else seat_names(self.match, self.record)[seat]

    def may_read(self, actor: str) -> bool:
        """A player who calls a judge may well name a card in their hand."""
        is_author = self.seat is not None and actor == events.seat_actor(self.seat)
        return is_author or self.is_judge or self.match.revealed

    def view(self, dispute: Dispute) -> dict[str, Any]:
        match = self.match
        return {
            "id": dispute.id,
            "match": match.id,
            "game": match.game_id,
            "names": seat_names(match, self.record),
            "tournament": match.tournament if tournament_of(match, self.record) else None,
            "seat": events.seat_of_actor(dispute.by),
            "seq": dispute.about_seq,
            **dispute_progress(dispute, self.record, self.name_of, self.may_read),
        }

    def entries(self, dispute: Dispute, read: ReadEvents) -> Iterator[Entry]:
        """The call, its rulings and appeal, and remedies until a player next acts."""
        story, is_current = Story(self.match, self.record, PUBLIC), True
        (disputed,) = read(dispute.about_seq - 1, dispute.about_seq)
        (opened, _), *stored = read(dispute.opened_seq - 1, self.match.seq)
        told = " ".join(story.entry(*disputed)["text"]) or "A choice is made."
        about = shorten(told, _LONGEST_QUOTE, placeholder=" …")
        text = f"Called a judge about event {dispute.about_seq} ({about.removesuffix('.')})."
        reason = dispute.reason if self.may_read(dispute.by) else None
        yield entry_for(opened, self.name_of, "call", text, reason)
        for event, body in stored:
            named = getattr(body, "dispute", None)
            if named == dispute.id and isinstance(body, events.ProposalReferred):
                yield from self._proposal(story, body.proposal, dispute, read)
            elif named == dispute.id:
                is_current = True
                yield self._own_entry(story, dispute, event, body)
            elif named is not None or events.seat_of_actor(event.envelope.actor) is not None:
                is_current = dispute.was_open_after(event.seq)
            elif is_current:
                yield from self.remedies([(event, body)], story)

    def remedies(self, stored: Iterable[tuple[Event, Body]], story: Story) -> Iterator[Entry]:
        for event, body in stored:
            is_by_seat = events.seat_of_actor(event.envelope.actor) is not None
            if not (is_by_seat or isinstance(body, _NO_REMEDY)):
                yield self._change(story, event, body)

    def _proposal(
        self, story: Story, proposal_id: str, dispute: Dispute, read: ReadEvents
    ) -> Iterator[Entry]:
        """What the judge is asked to allow, and who had accepted it."""
        for event, body in read(proposed_at(self.match, proposal_id) - 1, dispute.opened_seq):
            if isinstance(body, events.Proposed | events.ProposalAnswered):
                yield replace(self._change(story, event, body), kind="proposal")

    def _own_entry(self, story: Story, dispute: Dispute, event: Event, body: Body) -> Entry:
        if isinstance(body, events.DisputeRuled):
            return ruling_entry(event, self.name_of, dispute, body.outcome, body.reason)
        if isinstance(body, events.DisputeAppealed):
            reason = body.reason if self.may_read(event.envelope.actor) else None
            return entry_for(event, self.name_of, "appeal", "Appealed the ruling.", reason)
        return self._change(story, event, body)

    def _change(self, story: Story, event: Event, body: Body) -> Entry:
        # A sentence that ends in a judge's own words may have no full stop.
        told = story.entry(event, body)["text"]
        text = " ".join(f"{line}." if line[-1].isalnum() else line for line in told)
        return entry_for(event, self.name_of, "change", text)


def look_entry(look: Look, names: Sequence[str], seq: int | None) -> Entry:
    text = f"Hidden cards: {look_text(look, names)}."
    return Entry(kind="look", at=look.at, name=look.name, role=look.role, text=text, seq=seq)
