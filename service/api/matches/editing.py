"""Edits made by hand: a judge's, and the edits and takebacks that seats propose."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema
from msgspec import Raw

from projections.commands.matches import editing, judging, proposing
from projections.errors import InvalidError
from projections.games.kit.edits import MOST_EDITS
from projections.match import events
from projections.match.editing import names_hidden_card, takes_hidden_card
from service.api.fields import MAX_SEQ, BoundedList, PreviewQuery, about, reason, text, whole
from service.api.matches import requests, responses
from service.api.matches.access import (
    blueprint,
    read_match,
    require_judge,
    require_party,
    require_seat,
    seat_credential,
)
from service.api.routing import Call, request_id, route

_PROPOSALS = "/matches/<id:match_id>/proposals"
_MAX_BODY = 64 * 1024


def _edits(**options: Any) -> BoundedList:
    described = about("In order. `GET /games/{game}/schema` lists the game's edits.")
    return BoundedList(fields.Dict(), 1, MOST_EDITS, metadata=described, **options)


class EditsSchema(requests.ConsequencesSchema):
    edits = _edits(required=True)
    reason = reason(load_default=None, metadata=about("Public. A preview needs none."))
    dispute = text(64, load_default=None, metadata=about("The call that it is for. It stays open."))


class EditsQuery(PreviewQuery, requests.ViewQuery):
    pass


class EditPreviewSchema(Schema):
    text = fields.List(fields.String(), required=True)
    facts = fields.List(fields.Dict(), required=True)
    table = fields.Dict(required=True)
    waiting_on = fields.List(fields.Integer(), required=True)
    result = fields.Nested(responses.ResultSchema, required=True, allow_none=True)
    tournament_impact = fields.Nested(responses.ImpactSchema, required=True, allow_none=True)


class NewProposalSchema(Schema):
    edits = _edits(load_default=None)
    source = text(64, load_default=None, metadata=about("The id of the card that they carry out."))
    rewind_to = whole(1, MAX_SEQ, load_default=None, metadata=about("The last event to keep."))

    @validates_schema
    def _one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if (data["edits"] is None) == (data["rewind_to"] is None):
            raise ValidationError("Give either `edits` or `rewind_to`.", "edits")
        if data["source"] is not None and data["edits"] is None:
            raise ValidationError("Only edits have a source.", "source")


class ProposalAnswerSchema(requests.ConsequencesSchema):
    accept = fields.Boolean(required=True)
    reason = reason(load_default=None, metadata=about("A judge's, which is public."))


class ReferralSchema(Schema):
    reason = reason(required=True, metadata=about("For its author and judges, until the reveal."))


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/edits",
    guard=require_judge,
    body=EditsSchema(),
    query=EditsQuery(),
    returns=responses.PositionSchema(),
    previews=EditPreviewSchema(),
    creates=True,
    max_body=_MAX_BODY,
    cost=5,
)
def edit_match(call: Call, match_id: str) -> dict[str, Any]:
    """Change the game by hand: all of the edits, or none. A 422 has the refused one's `index`.

    Open decisions are asked again under new ids. A preview shows the table in the view `as`. One
    that takes a hidden card, draws or rolls goes on record as a look.
    """
    require_judge(call, match_id)
    body, is_preview = call.body, call.query["preview"]
    if body["reason"] is None and not is_preview:
        raise InvalidError.field("reason", "An edit needs this.")
    edited = events.Edited(
        body["edits"],
        body["reason"] or "",
        dispute=body["dispute"],
        later_games=body["later_games"],
        downstream=body["downstream"],
    )
    names_hidden, takes_hidden = read_match(
        call.runtime,
        call.caller,
        match_id,
        lambda r: (
            names_hidden_card(r.match, edited.edits),
            takes_hidden_card(r.match, edited.edits),
        ),
    )
    if is_preview:
        return _preview(call, match_id, edited, takes_hidden)
    if names_hidden:
        _note_look(call, match_id, "edit of a hidden card")
    try:
        ruling, actor = judging.Ruling(edited), call.caller.actor
        return judging.rule(
            call.runtime, match_id, ruling, actor=actor, request_id=request_id(call)
        )
    except InvalidError:
        # The cause may be what the card is.
        if takes_hidden:
            _note_look(call, match_id, "edit of a hidden card")
        raise


def _preview(
    call: Call, match_id: str, edited: events.Edited, takes_hidden: bool
) -> dict[str, Any]:
    runtime, caller = call.runtime, call.caller
    if takes_hidden:
        _note_look(call, match_id, "edit preview")
    viewer = read_match(runtime, caller, match_id, lambda r: r.viewer(call.query["viewer"]))
    preview = editing.preview_edits(runtime, match_id, edited, viewer, actor=caller.actor)
    if preview.tells_secrets and not takes_hidden:
        _note_look(call, match_id, "edit preview")
    return preview.shown


def _note_look(call: Call, match_id: str, what: str) -> None:
    read_match(call.runtime, call.caller, match_id, lambda reader: reader.note_look(what))


@route(
    blueprint,
    "POST",
    _PROPOSALS,
    guard=require_seat,
    body=NewProposalSchema(),
    query=PreviewQuery(),
    returns=responses.NewIdSchema(),
    previews=responses.ProposalSchema(),
    status=201,
    creates=True,
    max_body=_MAX_BODY,
    cost=5,
)
def propose(call: Call, match_id: str) -> dict[str, Any]:
    """Ask the other seats for a takeback or, in a `by_hand` match, for edits.

    Play and clocks go on, and any move makes it lapse. One is open at a time, as the position's
    `proposal`. In a tournament, a takeback that the others accept calls a judge.
    """
    credential = seat_credential(call, match_id)
    body = call.body
    proposed = events.Proposed(body["edits"] or [], body["source"], body["rewind_to"])
    if call.query["preview"]:
        return proposing.preview_proposal(call.runtime, match_id, proposed, credential)
    once = request_id(call)
    return {"id": proposing.propose(call.runtime, match_id, proposed, credential, request_id=once)}


@route(
    blueprint,
    "POST",
    f"{_PROPOSALS}/<id:proposal_id>/answer",
    guard=lambda call, match_id, **_: require_party(call, match_id),
    body=ProposalAnswerSchema(),
    returns=responses.PositionSchema(),
)
def answer_proposal(call: Call, match_id: str, proposal_id: str) -> Raw | dict[str, Any]:
    """Accept or refuse. It is carried out once every other seat has accepted.

    A judge's answer settles it at once, and ends any call about it. The same answer again stores
    nothing.
    """
    runtime, body = call.runtime, call.body
    if require_party(call, match_id) is not None:
        credential = seat_credential(call, match_id)
        return Raw(
            proposing.answer_proposal(runtime, match_id, proposal_id, body["accept"], credential)
        )
    why = body["reason"] or f"The proposal is {'allowed' if body['accept'] else 'refused'}."
    answer = proposing.JudgesAnswer(body["accept"], why, body["later_games"], body["downstream"])
    return proposing.rule_on_proposal(
        runtime, match_id, proposal_id, answer, actor=call.caller.actor
    )


@route(
    blueprint,
    "POST",
    f"{_PROPOSALS}/<id:proposal_id>/withdraw",
    returns=responses.PositionSchema(),
)
def withdraw_proposal(call: Call, match_id: str, proposal_id: str) -> Raw:
    """Withdraw your own proposal, unless it has gone to a judge."""
    credential = seat_credential(call, match_id)
    return Raw(proposing.withdraw_proposal(call.runtime, match_id, proposal_id, credential))


@route(
    blueprint,
    "POST",
    f"{_PROPOSALS}/<id:proposal_id>/call-judge",
    guard=lambda call, match_id, **_: require_seat(call, match_id),
    body=ReferralSchema(),
    returns=responses.PositionSchema(),
)
def refer_proposal(call: Call, match_id: str, proposal_id: str) -> Raw:
    """Leave a proposal to a judge. This opens a dispute, so play and clocks stop."""
    credential, why = seat_credential(call, match_id), call.body["reason"]
    return Raw(proposing.refer_proposal(call.runtime, match_id, proposal_id, why, credential))
