"""The match projection: each event's own fold, and what follows any event."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from events.codec import Body
from events.envelope import Event, timestamp
from projections.errors import InvalidError
from projections.games.kit.state import OUT_OF_TURNS, Fact, Result
from projections.match import (
    cancelling,
    creation,
    editing,
    entropy,
    events,
    hints,
    judging,
    playing,
    practice,
    proposals,
    sightings,
)
from projections.match.dumps import dump_match, load_match
from projections.match.records import UNLISTED, is_imported, seat_names
from projections.match.state import Match
from projections.match.terms import player_terms
from projections.streams.projection import Due, Dump, Listing, Projection, Step


def _rewind(match: Match, body: events.Rewound, step: Step[Match]) -> list[Fact]:
    return (cancelling.cancel if body.cancelled else proposals.rewind)(match, body, step)


_FOLDS: dict[type[Body], Callable[[Match, Any, Step[Match]], list[Fact]]] = {
    events.SeatTaken: creation.take_seat,
    events.EntropyGiven: entropy.give_entropy,
    events.GraceEnded: entropy.end_grace,
    events.ActionTaken: cancelling.take_step,
    events.HintTaken: hints.take_hint,
    events.Conceded: playing.concede,
    events.ClockExpired: playing.expire_clock,
    events.OutageCredited: playing.credit_outage,
    events.TimeCalled: playing.call_time,
    events.ClockAdjusted: judging.adjust_clock,
    events.Paused: judging.pause,
    events.Resumed: judging.resume,
    events.HoldChanged: judging.change_hold,
    events.DisputeOpened: judging.open_dispute,
    events.DisputeRuled: judging.rule_on_dispute,
    events.DisputeAppealed: judging.appeal,
    events.Rewound: _rewind,
    events.Edited: editing.edit,
    events.Proposed: proposals.propose,
    events.ProposalAnswered: proposals.answer,
    events.ProposalWithdrawn: proposals.withdraw,
    events.ProposalReferred: proposals.refer,
    events.Awarded: judging.award,
    events.Voided: judging.make_void,
    events.Revealed: judging.reveal,
}
#: A match's table must learn of each of these, as it must of a result.
_JUDGING = (
    events.Paused,
    events.Resumed,
    events.DisputeOpened,
    events.DisputeRuled,
    events.DisputeAppealed,
    events.Rewound,
    events.Awarded,
    events.Edited,
)
#: Players cannot take back what a judge has done by one of these.
_CORRECTING = (events.Rewound, events.Edited, events.ClockAdjusted)
ANY = "*"


def facet(game: str | None, status: str | None, tournament: str | None) -> str:
    """`status` may also be `disputed`, for matches with an open dispute, or `ever_disputed`."""
    return f"{game or ANY}/{status or ANY}/{tournament or ANY}"


class MatchProjection(Projection[Match]):
    kind = "match"
    codec = events.CODEC
    snapshot_every = 16

    def begin(self, stream_id: str, body: Body, step: Step[Match]) -> tuple[Match, list[Fact]]:
        if not isinstance(body, events.MatchCreated):
            raise InvalidError("invalid", "A match's log must begin with its creation.")
        match, facts = creation.create(stream_id, body, step, self.replay_to_end)
        _settle(match, step.seq)
        return match, facts

    def fold(self, state: Match, body: Body, step: Step[Match]) -> list[Fact]:
        fold = _FOLDS.get(type(body))
        if fold is None:
            raise InvalidError("invalid", "A match is created only once.")
        running, banks = state.running_clocks, state.play.banks_ms
        picks = sightings.random_picks(state)
        facts = fold(state, body, step)
        sightings.note_sightings(state, facts, step.seq)
        if sightings.random_picks(state) > picks and not isinstance(body, events.Rewound):
            sightings.note_pick(state, step.seq)
        if isinstance(body, _CORRECTING) and events.seat_of_actor(step.actor) is None:
            state.corrected_seq = step.seq
        if isinstance(body, _JUDGING) and not (isinstance(body, events.Rewound) and body.cancelled):
            state.judged_seq = step.seq
        if state.begun is not None:
            cancelling.close_if_overtaken(state, body)
        # A rewind brings its own banks, and these are then left behind. A cancel keeps them.
        for seat in running:
            banks[seat] = max(0, banks[seat] - (step.at_ms - state.at_ms))
        playing.top_up_clock(state, body, step)
        _settle(state, step.seq)
        if state.proposal is not None:
            return facts + proposals.close_if_overtaken(state, state.proposal, body)
        return facts

    def looks_back_to(self, body: Body) -> int | None:
        return body.to if isinstance(body, events.Rewound) else None

    def replay_to_end(self, match_id: str, log: Iterable[Event]) -> Match:
        return deque(self.replay(match_id, log), maxlen=1)[0][2]

    def dump(self, state: Match) -> Dump:
        return dump_match(state)

    def load(self, dump: Dump) -> Match:
        return load_match(dump)

    def due(self, state: Match, record: Mapping[str, str]) -> dict[str, Due]:
        due: dict[str, Due] = {}
        if is_imported(record):
            return due
        awaits_bot = any(map(state.bot_at, state.decisions)) and state.proposal is None
        if awaits_bot and state.status == "playing":
            due[practice.bot_job(state)] = Due(cause=state.seq)
        if (deadline_ms := state.deadline_ms) is not None:
            due["clock"] = Due(deadline_ms)
        if state.tournament is not None and state.status == "playing":
            due["watch"] = Due()
        if state.begun_at is None and (ends_ms := entropy.grace_ends_ms(state)) is not None:
            due["grace"] = Due(ends_ms)
        # A table's time stands still until it hears that the wait for entropy is over.
        has_waited = (state.begun_at or 0) > 1
        if state.tournament is not None and (state.result or state.judged_seq or has_waited):
            due["report"] = Due(cause=(state.judged_seq, repr(state.result), has_waited))
        if (expires_ms := practice.expires_ms(state, record)) is not None:
            due["expire"] = Due(expires_ms)
        if state.revealed:
            due["index"] = Due(cause=state.seq)
        return due

    def listing(self, state: Match, record: Mapping[str, str]) -> Listing:
        imported = is_imported(record)
        link = None if imported else state.tournament
        status, names = state.status, seat_names(state, record)
        statuses: tuple[str | None, ...] = (None, status)
        if state.disputes and not imported:
            statuses += ("ever_disputed", "disputed") if state.open_disputes else ("ever_disputed",)
        summary = {
            "id": state.id,
            "game": state.game_id,
            "mode": state.mode,
            "status": status,
            "created_at": timestamp(state.created_ms),
            "seats": [{"name": name, "bot": state.bot_at(seat)} for seat, name in enumerate(names)],
            "tournament": link,
            "result": state.result,
            "revealed": state.revealed,
            "imported": imported,
        }
        facets: tuple[str, ...] = ()
        if UNLISTED not in record:
            facets = _facets(state.game_id, statuses, link.id if link else None)
            if not imported:
                facets += player_terms(tuple(names))
        return Listing(facets + practice.quota_facets(state, record), summary)


# A listing is worked out after every move, and seldom changes.
@lru_cache(maxsize=1024)
def _facets(game: str, statuses: tuple[str | None, ...], tournament: str | None) -> tuple[str, ...]:
    filters = product((None, game), statuses, dict.fromkeys((None, tournament)))
    return tuple(facet(*combination) for combination in filters)


def _settle(match: Match, seq: int) -> None:
    """What follows any event: extra turns, new decisions, and a reveal at the end."""
    if match.time_call is not None and match.play.table is not None:
        _enforce_time_call(match, match.time_call)
    match.decisions = {seat: match.decisions.get(seat, seq) for seat in match.awaited}
    if match.reveals_at_end and match.result is not None and not match.open_disputes:
        match.revealed = True


def _enforce_time_call(match: Match, call: events.TimeCalled) -> None:
    play, table = match.play, match.play.table
    if not play.in_extra_turns:
        play.in_extra_turns = True
        table.turn_limit = min(table.turn_limit, max(table.turn, 1) + call.extra_turns)
    if play.decided is None and table.result is not None and table.result.reason == OUT_OF_TURNS:
        is_draw = call.unfinished == "draw"
        play.decided = Result([], "time") if is_draw else match.game.tiebreak(table, True)


MATCHES = MatchProjection()
