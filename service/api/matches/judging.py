"""A judge's tools: rewind, award, pause, clocks, tokens and the reveal."""

from collections.abc import Callable, Mapping
from typing import Any

from projections.commands.matches import judging
from projections.commands.matches.judging import Ruling
from projections.errors import InvalidError
from projections.match import events
from service.api.fields import PreviewQuery
from service.api.matches import requests
from service.api.matches.access import blueprint, read_match, require_judge, staff
from service.api.matches.creating import seat_token_answer
from service.api.matches.responses import PositionSchema, RewindPreviewSchema, SeatTokenSchema
from service.api.routing import Call, request_id, route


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
    return rule(call, match_id, Ruling(rewind_from(call.body)))


@_post("award", body=requests.AwardSchema(), **RULING)
def award(call: Call, match_id: str) -> dict[str, Any]:
    """Set the result, even of a finished or revealed match."""
    return rule(call, match_id, Ruling(award_from(call.body)))


@_post("pause", body=requests.PauseSchema(), returns=PositionSchema(), creates=True)
def pause(call: Call, match_id: str) -> dict[str, Any]:
    """Stop play and clocks."""
    require_judge(call, match_id)
    return judging.pause(call.runtime, match_id, call.body["reason"], actor=call.caller.actor)


@_post("resume", body=requests.PauseSchema(), returns=PositionSchema(), creates=True)
def resume(call: Call, match_id: str) -> dict[str, Any]:
    """End a judge's pause. Play still waits for any open dispute."""
    require_judge(call, match_id)
    return judging.resume(call.runtime, match_id, call.body["reason"], actor=call.caller.actor)


@_post("clock", body=requests.ClockChangeSchema(), returns=PositionSchema(), creates=True)
def change_clock(call: Call, match_id: str) -> dict[str, Any]:
    """Give a seat time, or take some away."""
    require_judge(call, match_id)
    add_ms = round(call.body["add_s"] * 1000)
    adjusted = events.ClockAdjusted(call.body["seat"], add_ms, call.body["reason"])
    return judging.adjust_clock(
        call.runtime, match_id, adjusted, actor=call.caller.actor, request_id=request_id(call)
    )


@_post("reveal", returns=PositionSchema(), creates=True)
def reveal(call: Call, match_id: str) -> dict[str, Any]:
    """Make a finished match's seed and hands public. It can then never be rewound."""
    require_judge(call, match_id)
    return judging.reveal(call.runtime, match_id, actor=call.caller.actor)


@_post("seats/<int:seat>/token", returns=SeatTokenSchema(), creates=True)
def reissue_seat_token(call: Call, match_id: str, seat: int) -> dict[str, Any]:
    """Give a seat a new token; the old one stops working. It goes on record in the audit."""
    require_judge(call, match_id)
    token = judging.reissue_seat_token(call.runtime, match_id, seat, call.mint, staff(call.caller))
    return seat_token_answer(match_id, seat, token)


def rewind_from(body: Mapping[str, Any]) -> events.Rewound:
    remedy: events.Remedy = body["remedy"] or "keep"
    reason = body["reason"] or ""
    return events.Rewound(body["to"], remedy, reason, body["later_games"], body["downstream"])


def award_from(body: Mapping[str, Any]) -> events.Awarded:
    later_games, downstream = body["later_games"], body["downstream"]
    return events.Awarded(body["winners"], body["reason"], "award", later_games, downstream)


def rule(call: Call, match_id: str, ruling: Ruling) -> dict[str, Any]:
    """Store a ruling, or preview it."""
    require_judge(call, match_id)
    runtime, actor = call.runtime, call.caller.actor
    if not call.query["preview"]:
        return judging.rule(runtime, match_id, ruling, actor=actor, request_id=request_id(call))
    preview = judging.preview_ruling(runtime, match_id, ruling, actor=actor)
    if isinstance(ruling.change, events.Rewound):
        read_match(runtime, call.caller, match_id, lambda r: r.note_look("rewind preview"))
    return preview
