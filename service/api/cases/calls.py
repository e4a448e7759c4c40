"""Appeals, taking a call, and private notes."""

from typing import Any

from flask import Response

from events.keys import Stream
from projections.commands import calls
from projections.commands.matches import judging
from projections.commands.tournaments import results
from projections.errors import ForbiddenError
from projections.match.events import DisputeAppealed, seat_actor
from projections.rulings import Taken
from projections.tournament.events import TableAppealed
from service.api.cases import schemas
from service.api.cases.schemas import DISPUTE, MATCH, TOURNAMENT, blueprint
from service.api.matches.access import read_match, require_judge, staff
from service.api.matches.responses import NewIdSchema, TakenSchema
from service.api.routing import Call, route
from service.api.tournaments.access import authorise, only, read

_CREATES: dict[str, Any] = {"returns": NewIdSchema(), "status": 201, "creates": True}
_TAKES: dict[str, Any] = {"body": schemas.TakeSchema(), "returns": TakenSchema()}
_NOTES: dict[str, Any] = {"body": schemas.NewNoteSchema(), **_CREATES}


def _appellant(call: Call, match_id: str, **_: Any) -> str:
    seat = read_match(call.runtime, call.caller, match_id, lambda reader: reader.seat)
    if seat is None:
        raise call.caller.refusal("the token of a player in this match")
    return seat_actor(seat)


@route(
    blueprint,
    "POST",
    f"{MATCH}{DISPUTE}/appeal",
    guard=_appellant,
    body=schemas.NewAppealSchema(),
    **_CREATES,
)
def appeal_match_ruling(call: Call, match_id: str, dispute_id: str) -> dict[str, Any]:
    """Appeal a ruling, once. Play stops until a head judge, an organizer or the admin has ruled."""
    appealed = DisputeAppealed(dispute_id, call.body["reason"])
    judging.appeal(call.runtime, match_id, appealed, actor=_appellant(call, match_id))
    return {"id": dispute_id}


@route(
    blueprint,
    "POST",
    f"{TOURNAMENT}{DISPUTE}/appeal",
    guard=only("party"),
    body=schemas.NewTableAppealSchema(),
    **_CREATES,
)
def appeal_table_ruling(call: Call, tournament_id: str, dispute_id: str) -> dict[str, Any]:
    """Appeal a table's ruling, once. Staff can enter the appeal of a `player` without a phone."""
    only("party")(call, tournament_id)
    players = read(call, tournament_id, lambda r: r.tournament.dispute(dispute_id).players)
    by = authorise(call, tournament_id, "party", *players)
    player = by.player or call.body["player"]
    if player is None:
        raise ForbiddenError(
            "forbidden", "An appeal is a player's. Name the `player` who makes it."
        )
    appealed = TableAppealed(dispute_id, player, call.body["reason"])
    results.appeal_table_ruling(call.runtime, tournament_id, appealed, by=by)
    return {"id": dispute_id}


@route(blueprint, "POST", f"{MATCH}{DISPUTE}/take", guard=require_judge, **_TAKES)
def take_match_call(call: Call, match_id: str, dispute_id: str) -> Taken:
    """Take a call, so that other judges leave it to you. One that is taken gets 409."""
    return _take(call, _match(call, match_id), dispute_id)


@route(blueprint, "POST", f"{TOURNAMENT}{DISPUTE}/take", guard=only("judge"), **_TAKES)
def take_table_call(call: Call, tournament_id: str, dispute_id: str) -> Taken:
    """Take a table's call, so that two judges do not walk there. One that is taken gets 409."""
    return _take(call, _tournament(call, tournament_id), dispute_id)


@route(blueprint, "DELETE", f"{MATCH}{DISPUTE}/take", status=204)
def give_up_match_call(call: Call, match_id: str, dispute_id: str) -> Response:
    """Leave a call that you took to the other judges."""
    calls.give_up_call(call.runtime, _match(call, match_id), dispute_id, staff(call.caller))
    return Response(status=204)


@route(blueprint, "DELETE", f"{TOURNAMENT}{DISPUTE}/take", status=204)
def give_up_table_call(call: Call, tournament_id: str, dispute_id: str) -> Response:
    """Leave a table's call that you took to the other judges."""
    stream = _tournament(call, tournament_id)
    calls.give_up_call(call.runtime, stream, dispute_id, staff(call.caller))
    return Response(status=204)


@route(blueprint, "POST", f"{MATCH}{DISPUTE}/notes", guard=require_judge, **_NOTES)
def add_match_note(call: Call, match_id: str, dispute_id: str) -> dict[str, Any]:
    """Add a note to a case. Only judges read it, and no log or export holds it."""
    return _add_note(call, _match(call, match_id), dispute_id)


@route(blueprint, "POST", f"{TOURNAMENT}{DISPUTE}/notes", guard=only("judge"), **_NOTES)
def add_table_note(call: Call, tournament_id: str, dispute_id: str) -> dict[str, Any]:
    """Add a note to a table's case. Only judges read it, and no log or export holds it."""
    return _add_note(call, _tournament(call, tournament_id), dispute_id)


@route(blueprint, "DELETE", f"{MATCH}/notes/<id:note_id>", status=204)
def erase_match_note(call: Call, match_id: str, note_id: str) -> Response:
    """Erase a note for good."""
    calls.erase_note(call.runtime, _match(call, match_id), note_id)
    return Response(status=204)


@route(blueprint, "DELETE", f"{TOURNAMENT}/notes/<id:note_id>", status=204)
def erase_tournament_note(call: Call, tournament_id: str, note_id: str) -> Response:
    """Erase the note of a table's case for good or, by the penalty's id, that of a penalty."""
    calls.erase_note(call.runtime, _tournament(call, tournament_id), note_id)
    return Response(status=204)


def _match(call: Call, match_id: str) -> Stream:
    require_judge(call, match_id)
    return Stream("match", match_id)


def _tournament(call: Call, tournament_id: str) -> Stream:
    authorise(call, tournament_id, "judge")
    return Stream("tournament", tournament_id)


def _take(call: Call, stream: Stream, dispute_id: str) -> Taken:
    who, take_over = staff(call.caller), call.body["take_over"]
    return calls.take_call(call.runtime, stream, dispute_id, who, take_over=take_over)


def _add_note(call: Call, stream: Stream, dispute_id: str) -> dict[str, Any]:
    note_id, who = call.mint.id(), staff(call.caller)
    calls.add_note(call.runtime, stream, dispute_id, note_id, call.body["text"], who)
    return {"id": note_id}
