"""The log as one viewer may read it: redacted events, with sentences made from them."""

from collections.abc import Mapping
from typing import Any

from events.codec import Body
from events.envelope import Event
from projections.games.kit.facts import Names, counted, listed, redact, redact_action
from projections.games.kit.state import Fact
from projections.games.kit.viewers import ALL, Viewer
from projections.match import events, proposalview
from projections.match.dealing import unpin
from projections.match.entropyview import tell_deal
from projections.match.lines import Line
from projections.match.positions import clocks_ms, table
from projections.match.records import seat_names
from projections.match.state import Match
from projections.match.summary import summarize

#: The fields of each event that anyone may read. All others stay on the server.
_PUBLIC_FIELDS: dict[type[Body], tuple[str, ...]] = {
    events.MatchCreated: ("game", "mode", "rules", "engine"),
    events.GraceEnded: ("missing",),
    events.SeatTaken: ("seat",),
    events.ActionTaken: ("decision",),
    events.HintTaken: ("decision",),
    events.ClockExpired: ("seat",),
    events.ClockAdjusted: ("seat", "add_ms", "reason"),
    events.OutageCredited: ("lost_ms",),
    events.TimeCalled: ("extra_turns", "unfinished"),
    events.Paused: ("reason",),
    events.Resumed: ("reason",),
    events.HoldChanged: ("held",),
    # Not its reason: a player who calls a judge may well name a card in their hand.
    events.DisputeOpened: ("dispute", "about_seq"),
    events.DisputeRuled: ("dispute", "outcome", "reason"),
    events.DisputeAppealed: ("dispute",),
    events.Rewound: ("to", "remedy", "reason", "cancelled"),
    events.Awarded: ("winners", "cause", "reason"),
    # Not its edits, nor a proposal's: they hold the ids of hidden cards.
    events.Edited: ("reason", "proposal", "dispute"),
    events.Proposed: ("rewind_to",),
    events.ProposalAnswered: ("proposal", "accept"),
    events.ProposalWithdrawn: ("proposal",),
    events.ProposalReferred: ("proposal", "dispute"),
    events.Voided: ("reason",),
}
#: Formatted with the event's public fields, and `who` for its seat or actor.
_SENTENCES: dict[type[Body], str] = {
    events.MatchCreated: "The match is created.",
    events.SeatTaken: "{who} joins.",
    events.HintTaken: "{who} takes a hint.",
    events.EntropyGiven: "{who} adds a share to the shuffle.",
    events.GraceEnded: "The wait for entropy is over.",
    events.Conceded: "{who} concedes.",
    events.ClockExpired: "{who}'s clock runs out.",
    events.Paused: "A judge pauses the match. {reason}",
    events.Resumed: "A judge resumes the match. {reason}",
    events.DisputeOpened: "{who} disputes event {about_seq}.",
    events.DisputeRuled: "A judge rules: {reason}",
    events.DisputeAppealed: "{who} appeals to the head judge.",
    events.ProposalWithdrawn: "{who} withdraws the proposal.",
    events.ProposalReferred: "The proposal is left to a judge.",
    events.Voided: "The match is void: {reason}",
    events.Revealed: "The match is revealed: its seed and all hands are public.",
}


class Story:
    """Tells events in the light of a later state, which knows the names and the lines of play.

    It keeps nothing of that state that changes, so it can be used after the state has moved on.
    """

    def __init__(self, latest: Match, record: Mapping[str, str], viewer: Viewer) -> None:
        self.game = latest.game
        self.viewer = viewer
        self.seats = len(latest.seats)
        self.defs = latest.play.table.defs if latest.play.table else _undealt_defs(latest)
        characters = self.game.characters(latest.play.table) if latest.play.table else {}
        self.names = Names(seat_names(latest, record), self.defs, characters)
        self.line = Line(latest.rewinds, latest.seq)

    def entry(self, event: Event, body: Body) -> dict[str, Any]:
        facts = self.facts(body)
        entry = self._heading(event, body, facts)
        entry.update(hash=event.hash, facts=facts, data=_public_fields(body))
        is_own = self.viewer in (ALL, events.seat_of_actor(event.envelope.actor))
        if isinstance(body, events.Edited | events.Proposed) and is_own:
            entry["edits"] = body.edits
        if isinstance(body, events.ActionTaken):
            open_types = self.game.open_actions
            entry["action"] = body.action if is_own else redact_action(body.action, open_types)
        return entry

    def frame(self, event: Event, body: Body, after: Match) -> dict[str, Any]:
        frame = self._heading(event, body, self.facts(body))
        frame.update(
            table=table(after, self.viewer),
            clock_ms=clocks_ms(after),
            result=after.result,
            status=after.status,
            waiting_on=list(after.decisions),
            mid_play=after.is_mid_play,
        )
        if isinstance(body, events.Rewound):
            frame.update(rewound_to=body.to, cancelled=body.cancelled)
        return frame

    def facts(self, body: Body) -> list[Fact]:
        return [redact(fact, self.viewer) for fact in body.facts]

    def tell(self, fact: Fact) -> str:
        if fact["type"] == "first_chosen":
            chooser, first = self.names.seat(fact["seat"]), self.names.seat(fact["first"])
            return f"{chooser} chooses {first} to start."
        return proposalview.tell(self.game, fact, self.names)

    def _heading(self, event: Event, body: Body, facts: list[Fact]) -> dict[str, Any]:
        envelope = event.envelope
        opening = (self._announce(envelope.actor, body), *tell_deal(body, self.names))
        announced = [text for text in opening if text]
        told = [(fact, text) for fact in facts if (text := self.tell(fact))]
        summary = summarize(self.game, told, self.names, self.seats)
        if not (summary and isinstance(body, events.MatchCreated)):
            summary[:0] = [{"kind": envelope.type, "text": text} for text in announced]
        return {
            "seq": envelope.seq,
            "type": envelope.type,
            "at": envelope.at,
            "actor": envelope.actor,
            "abandoned": isinstance(body, events.GAME_EVENTS) and envelope.seq not in self.line,
            "text": announced + [text for _, text in told],
            "summary": summary,
        }

    def _announce(self, actor: str, body: Body) -> str:
        """The sentence for what an event does to the match; the game's facts tell the rest."""
        by = events.seat_of_actor(actor)
        match body:
            case events.ActionTaken() | events.Proposed():
                return ""
            case events.ProposalAnswered():
                who = "A judge" if by is None else self.names.seat(by)
                return f"{who} {'accepts' if body.accept else 'refuses'} the proposal."
            case events.Edited():
                return self._announce_edit(by, body.reason)
            case events.Rewound():
                return self._announce_rewind(by, body)
            case events.Conceded() if body.facts:
                return ""
            case events.Awarded(winners=winners):
                sides = listed([self.names.seat(seat) for seat in winners])
                outcome = f"is awarded to {sides}" if winners else "ends with no winner"
                return f"The match {outcome}: {body.reason}"
            case events.DisputeRuled(outcome="dismiss"):
                return f"A judge lets the play stand: {body.reason}"
            case events.ClockAdjusted():
                whose = self.names.seat(body.seat)
                return (
                    f"A judge changes {whose}'s clock by {body.add_ms / 1000:+g} s: {body.reason}"
                )
            case events.OutageCredited():
                return f"An outage of {round(body.lost_ms / 1000)} s is not charged to the clocks."
            case events.TimeCalled():
                return f"Time is called: this turn and {counted(body.extra_turns, 'more turn')}."
            case events.HoldChanged():
                return (
                    "Play waits for another game at this table." if body.held else "Play goes on."
                )
        fields = _public_fields(body)
        seat = fields.get("seat", by)
        who = "A judge" if seat is None else self.names.seat(seat)
        return _SENTENCES[type(body)].format(who=who, **fields).strip()

    def _announce_edit(self, seat: int | None, reason: str) -> str:
        if seat is not None:
            return f"{self.names.seat(seat)}'s edits are agreed."
        # The sentences of the edits follow, so this one must end.
        stop = "" if reason.rstrip().endswith((".", "!", "?")) else "."
        return f"A judge edits the game: {reason.rstrip()}{stop}"

    def _announce_rewind(self, seat: int | None, body: events.Rewound) -> str:
        to = f"event {body.to}{', with a reshuffle' if body.remedy == 'reshuffle' else ''}"
        if seat is None:
            return f"A judge rewinds to {to}: {body.reason}"
        if body.cancelled:
            return f"{self.names.seat(seat)} cancels the play."
        return f"{self.names.seat(seat)}'s takeback is agreed: back to {to}."


def _public_fields(body: Body) -> dict[str, Any]:
    fields = {name: getattr(body, name) for name in _PUBLIC_FIELDS.get(type(body), ())}
    if isinstance(body, events.MatchCreated) and body.fair_deal is not None:
        fields["fair_deal"] = body.fair_deal
    return fields


def _undealt_defs(match: Match) -> dict[str, Any]:
    decks = [unpin(match.game, deck) for deck in reversed(match.play.decks) if deck is not None]
    return {key: card for deck in decks for key, card in deck.defs.items()}
