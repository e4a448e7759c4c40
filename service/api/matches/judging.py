"""A judge's tools: rewind, award, pause, clocks, tokens and the reveal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from events.codec import Body
from projections.commands.tournaments import rulings
from projections.errors import ConflictError, InvalidError, NotFoundError
from projections.games.kit.viewers import PUBLIC
from projections.match import events
from projections.match.positions import position
from projections.match.preview import preview_rewind
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tokens import token_hash
from service.api import idempotency
from service.api.fields import PreviewQuery
from service.api.matches import requests
from service.api.matches.access import (
    A_JUDGE,
    blueprint,
    note_look,
    require_judge,
    require_not_imported,
    sight_of,
    write_as_judge,
)
from service.api.matches.creating import seat_token_answer
from service.api.matches.responses import PositionSchema, RewindPreviewSchema, SeatTokenSchema
from service.api.routing import Call, route

Change = events.Rewound | events.Awarded


def _post(path: str, **options: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return route(
        blueprint, "POST", f"/matches/<id:match_id>/{path}", guard=require_judge, **options
    )


#: What routes with a preview answer.
RULING: dict[str, Any] = {
    "query": PreviewQuery(),
    "returns": PositionSchema(),
    "previews": RewindPreviewSchema(),
    "creates": True,
}


@_post("rewind", body=requests.RewindSchema(), **RULING)
def rewind(call: Call, match_id: str) -> dict[str, Any]:
    """Rewind to any event, on any line; the abandoned events stay readable.

    `keep` leaves deck order and coming dice as they were; `reshuffle` redraws all that nobody knew
    at that event. A preview says what would be undone and who has seen what since.
    """
    if not call.query["preview"]:
        for name in ("remedy", "reason"):
            if call.body[name] is None:
                raise InvalidError.field(name, "A rewind needs this.")
    return rule(call, match_id, rewind_from(call.body))


@_post("award", body=requests.AwardSchema(), **RULING)
def award(call: Call, match_id: str) -> dict[str, Any]:
    """Set the result, even of a finished or revealed match."""
    return rule(call, match_id, award_from(call.body))


@_post("pause", body=requests.PauseSchema(), returns=PositionSchema())
def pause(call: Call, match_id: str) -> dict[str, Any]:
    """Stop play and clocks."""
    return _emit_and_tell_table(call, match_id, events.Paused(call.body["reason"]))


@_post("resume", body=requests.PauseSchema(), returns=PositionSchema())
def resume(call: Call, match_id: str) -> dict[str, Any]:
    """End a judge's pause. Play still waits for any open dispute."""
    return _emit_and_tell_table(call, match_id, events.Resumed(call.body["reason"]))


@_post("clock", body=requests.ClockChangeSchema(), returns=PositionSchema(), creates=True)
def change_clock(call: Call, match_id: str) -> dict[str, Any]:
    """Give a seat time, or take some away."""
    seat, add_ms = call.body["seat"], round(call.body["add_s"] * 1000)
    return _emit_once(call, match_id, events.ClockAdjusted(seat, add_ms, call.body["reason"]))


@_post("reveal", returns=PositionSchema())
def reveal(call: Call, match_id: str) -> dict[str, Any]:
    """Make a finished match's seed and hands public. It can then never be rewound."""
    return _emit(call, match_id, events.Revealed())


@_post("seats/<int:seat>/token", returns=SeatTokenSchema(), creates=True)
def reissue_seat_token(call: Call, match_id: str, seat: int) -> dict[str, Any]:
    """Give a seat a new token; the old one stops working. It goes on record in the audit."""
    token = call.mint.token("seat", match_id, seat)

    def reissue(transaction: Transaction[Match]) -> None:
        match = transaction.state
        if seat >= len(match.seats):
            raise NotFoundError("not_found", f"This match has no seat {seat}.")
        if match.seats[seat] is None or match.bot_at(seat):
            raise ConflictError("no_player", "No person holds this seat.")
        transaction.set(f"token:{seat}", token_hash(token))
        note_look(transaction, call.caller, f"a new token for seat {seat}", f":token:{seat}")

    write_as_judge(call, match_id, reissue)
    return seat_token_answer(match_id, seat, token)


def rewind_from(body: Mapping[str, Any]) -> events.Rewound:
    remedy: events.Remedy = body["remedy"] or "keep"
    reason = body["reason"] or ""
    return events.Rewound(body["to"], remedy, reason, body["later_games"], body["downstream"])


def award_from(body: Mapping[str, Any]) -> events.Awarded:
    later_games, downstream = body["later_games"], body["downstream"]
    return events.Awarded(body["winners"], body["reason"], "award", later_games, downstream)


def rule(call: Call, match_id: str, change: Change | None, *then: Body) -> dict[str, Any]:
    """Store, or preview, a change to a game's course and the events that go with it."""
    bodies = [change, *then] if change else then
    with sight_of(call.runtime, call.caller, match_id) as sight:
        call.caller.require(sight.is_judge, A_JUDGE)
        require_not_imported(sight.record)
        is_repeat = _done_mark(call) in sight.record
    if not is_repeat:
        # A dry run first, so that a plain mistake is named before its consequences are.
        call.runtime.matches.write(match_id, partial(_emit_all, call, bodies), preview=True)
        if call.query["preview"]:
            return _preview(call, match_id, change)
        if change is not None:
            rulings.require_choices(call.runtime, match_id, change)
    answer = _emit_once(call, match_id, *bodies)
    rulings.settle_table(call.runtime, match_id)
    return answer


def _preview(call: Call, match_id: str, change: Change | None) -> dict[str, Any]:
    preview: dict[str, Any] = {"undone": [], "restored": [], "seen": [], "suggested_remedy": None}
    if isinstance(change, events.Rewound):
        with sight_of(call.runtime, call.caller, match_id) as sight:
            read = partial(call.runtime.matches.events, match_id)
            preview = preview_rewind(sight.match, sight.record, change.to, read)
            sight.note_look("rewind preview")
    impact = rulings.tournament_impact(call.runtime, match_id, change) if change else None
    return {**preview, "tournament_impact": impact}


def _emit(call: Call, match_id: str, body: Body) -> dict[str, Any]:
    return write_as_judge(call, match_id, partial(_emit_all, call, [body]))


def _emit_and_tell_table(call: Call, match_id: str, body: Body) -> dict[str, Any]:
    answer = _emit(call, match_id, body)
    rulings.settle_table(call.runtime, match_id)
    return answer


def _emit_once(call: Call, match_id: str, *bodies: Body) -> dict[str, Any]:
    """A repeat whose first answer was never kept finds its mark, and stores nothing."""

    def decide(transaction: Transaction[Match]) -> dict[str, Any]:
        mark = _done_mark(call)
        if mark in transaction.record:
            then = call.runtime.matches.at(match_id, int(transaction.record[mark]))
            return position(then, transaction.record, PUBLIC)
        answer = _emit_all(call, bodies, transaction)
        if idempotency.HEADER in call.request.headers:
            transaction.set(mark, str(transaction.state.seq))
        return answer

    return write_as_judge(call, match_id, decide)


def _done_mark(call: Call) -> str:
    return f"done:{call.mint.id()}"


def _emit_all(
    call: Call, bodies: Sequence[Body], transaction: Transaction[Match]
) -> dict[str, Any]:
    for body in bodies:
        transaction.emit(body, call.caller.actor)
    return position(transaction.state, transaction.record, PUBLIC)
