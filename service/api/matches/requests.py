"""The schemas of what match routes take."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from projections.match.events import MAX_ENTROPY
from projections.match.state import STATUSES
from service.api.bots import bot_name
from service.api.fields import (
    MAX_REASON,
    MAX_SEQ,
    BoundedList,
    PageQuery,
    Query,
    about,
    choice,
    name,
    reason,
    text,
    whole,
    whole_in_query,
)

MAX_SEATS = 15
MAX_DECK_LIST = 256 * 1024
_WEEK_S = 7 * 24 * 3600


def _seats_entropy() -> fields.String:
    described = about("Mixed into the match's randomness, unless `/ready` gives other entropy.")
    return text(MAX_ENTROPY, load_default="", metadata=described)


class DeckChoiceSchema(Schema):
    deck = text(200, load_default=None, metadata=about("A starter's name."))
    deck_list = text(MAX_DECK_LIST, load_default=None, metadata=about("A deck list, as text."))

    @validates_schema
    def _one_deck(self, data: dict[str, Any], **_: Any) -> None:
        if data["deck"] is not None and data["deck_list"] is not None:
            raise ValidationError("Give `deck` or `deck_list`, not both.", "deck")


class ForkSeatSchema(Schema):
    name = name(load_default=None)
    bot = bot_name()
    invite = fields.Boolean(load_default=False, metadata=about("Hold the seat for a one-use code."))

    @validates_schema
    def _bot_or_invite(self, data: dict[str, Any], **_: Any) -> None:
        if data["bot"] and data["invite"]:
            raise ValidationError("A bot needs no invite.", "invite")


class NewSeatSchema(ForkSeatSchema, DeckChoiceSchema):
    entropy = _seats_entropy()


class ClockSchema(Schema):
    bank_s = fields.Float(required=True, validate=validate.Range(0.001, _WEEK_S))
    increment_s = fields.Float(
        load_default=0,
        validate=validate.Range(0, _WEEK_S),
        metadata=about("Added for each answer."),
    )


class _ChosenBySchema(Schema):
    chosen_by = whole(0, MAX_SEATS, required=True)


_CHOSEN_BY = {"properties": {"chosen_by": {"type": "integer"}}, "required": ["chosen_by"]}
_FIRST_TYPES = {"anyOf": [{"type": ["integer", "null"]}, {"type": "object", **_CHOSEN_BY}]}


class _First(fields.Field[int | dict[str, int]]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int | dict[str, int]:
        if isinstance(value, dict):
            chosen_by: dict[str, int] = _ChosenBySchema().load(value)
            return chosen_by
        return int(whole(0, MAX_SEATS).deserialize(value))


def _seats(schema: type[Schema]) -> BoundedList:
    return BoundedList(fields.Nested(schema), 1, MAX_SEATS, required=True)


class NewMatchSchema(Schema):
    game = text(64, required=True)
    mode = text(64, load_default=None)
    seats = _seats(NewSeatSchema)
    clock = fields.Nested(ClockSchema, load_default=None)
    first = _First(
        load_default=None,
        metadata={**about('The seat that starts, or `{"chosen_by": SEAT}`.'), **_FIRST_TYPES},
    )
    reveal = choice("staff", "end", load_default=None)
    seed = text(1000, load_default=None, metadata=about("Repeats a deal; marks the match seeded."))
    options = fields.Dict(load_default=dict, metadata=about("The game's own options."))
    by_hand = fields.Boolean(
        load_default=False, metadata=about("Admit unsupported cards and proposed edits.")
    )
    fair_deal = fields.Boolean(
        load_default=False, metadata=about("The deal waits for each person's `/ready`.")
    )


class ReadySchema(Schema):
    entropy = text(MAX_ENTROPY, required=True, metadata=about("Secret until the export."))


class JoinSchema(DeckChoiceSchema):
    invite = text(200, required=True)
    name = name(required=True)
    entropy = _seats_entropy()


class ForkSchema(Schema):
    at = whole(1, MAX_SEQ, required=True)
    seats = _seats(ForkSeatSchema)
    clock = fields.Nested(ClockSchema, load_default=None)


class AnswerSchema(Schema):
    decision = whole(0, MAX_SEQ, required=True)
    action = fields.Dict(required=True, metadata=about("A listed action, with any `inputs` added."))


class CancelSchema(Schema):
    decision = whole(0, MAX_SEQ, required=True, metadata=about("The id of your open decision."))


class NewDisputeSchema(Schema):
    seq = whole(1, MAX_SEQ, required=True)
    reason = reason(required=True, metadata=about("For its author and judges, until the reveal."))


class ConsequencesSchema(Schema):
    reason = reason(required=True, metadata=about("Public."))
    later_games = choice("keep", "void", load_default=None)
    downstream = choice("keep", "void", load_default=None)


def _winners(**options: Any) -> BoundedList:
    described = about("Seats of one side; none for a draw.")
    return BoundedList(whole(0, MAX_SEATS), 0, MAX_SEATS, metadata=described, **options)


class RewindSchema(ConsequencesSchema):
    to = whole(1, MAX_SEQ, required=True)
    remedy = choice("keep", "reshuffle", load_default=None, metadata=about("A preview needs none."))
    reason = reason(load_default=None, metadata=about("Public. A preview needs none."))


class AwardSchema(ConsequencesSchema):
    winners = _winners(required=True)


class RulingSchema(ConsequencesSchema):
    outcome = choice("dismiss", "rewind", "award", "ruling", required=True)
    to = whole(1, MAX_SEQ, load_default=None, metadata=about("For a rewind."))
    remedy = choice(
        "keep",
        "reshuffle",
        load_default=None,
        metadata=about("For a rewind; by default `keep`, or that of the takeback that it grants."),
    )
    winners = _winners(load_default=None)

    @validates_schema
    def _fits_outcome(self, data: dict[str, Any], **_: Any) -> None:
        needed = {"rewind": "to", "award": "winners"}.get(data["outcome"])
        if needed is not None and data[needed] is None:
            raise ValidationError(f"A ruling to {data['outcome']} needs this.", needed)


class PauseSchema(Schema):
    reason = text(MAX_REASON, load_default="")


class ClockChangeSchema(Schema):
    seat = whole(0, MAX_SEATS, required=True)
    add_s = fields.Float(required=True, validate=validate.Range(-_WEEK_S, _WEEK_S))
    reason = reason(required=True)


class ViewQuery(Query):
    viewer = text(
        10,
        data_key="as",
        load_default=None,
        metadata=about(
            "`public`, `all` or a seat. Others than your own need staff, or the reveal."
        ),
    )


class PositionQuery(ViewQuery):
    at = whole_in_query(1, 10**18, load_default=None, metadata=about("A `seq`; else the latest."))


class StreamQuery(ViewQuery):
    after = whole_in_query(0, load_default=None, metadata=about("As `Last-Event-ID`."))


class EventsQuery(ViewQuery):
    after = whole_in_query(0, load_default=0, metadata=about("Only those with a later `seq`."))
    limit = whole_in_query(1, load_default=1000, metadata=about("At most 1,000 come at once."))


class FramesQuery(EventsQuery):
    line = choice(
        "all", "current", load_default="all", metadata=about("`current` skips abandoned lines.")
    )


class ImportMatchQuery(Query):
    unlisted = fields.Boolean(
        load_default=False,
        metadata=about("Keep it and its forks out of every list, so that only its link finds it."),
    )


class MatchesQuery(PageQuery):
    game = text(64, load_default=None, metadata=about("Only those of this game."))
    status = choice(*STATUSES, load_default=None, metadata=about("Only those in this state."))
    tournament = text(64, load_default=None, metadata=about("Only those of this tournament."))


class DisputesQuery(PageQuery):
    status = choice(
        "open", "ruled", "all", load_default="open", metadata=about("Which calls to list.")
    )
    tournament = text(64, load_default=None, metadata=about("Only those of this tournament."))
