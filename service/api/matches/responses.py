"""The schemas of what match routes answer. They document; tests hold real answers to them."""

from marshmallow import Schema, fields

from projections.match.sightings import KINDS
from projections.match.state import STATUSES
from service.api.fields import about, choice, list_of


def _next_seq() -> fields.Integer:
    return fields.Integer(
        required=True, allow_none=True, metadata=about("The next call's `after`.")
    )


class ResultSchema(Schema):
    winners = list_of(fields.Integer(), "None for a draw.")
    reason = fields.String(required=True)
    marks = fields.Dict(
        fields.String(),
        fields.List(fields.Integer()),
        metadata=about("What outlasts the game, and the seats that bear it."),
    )


class TableLinkSchema(Schema):
    id = fields.String(required=True)
    round = fields.Integer(required=True)
    table = fields.Integer(required=True)
    game = fields.Integer(required=True)
    score = list_of(fields.Integer(), "Games won before this one, by seat.")


class SeatSchema(Schema):
    name = fields.String(required=True)
    player = fields.String(allow_none=True, metadata=about("The tournament player's id."))
    bot = fields.String(allow_none=True)
    taken = fields.Boolean()
    team = fields.Integer(allow_none=True, metadata=about("Null for a referee."))
    clock_ms = fields.Integer(allow_none=True, metadata=about("As of the position's `at`."))
    clock_running = fields.Boolean()


class InputSchema(Schema):
    name = fields.String(required=True)
    max_length = fields.Integer(required=True)


class ListedActionSchema(Schema):
    action = fields.Dict(required=True)
    label = fields.String(required=True)
    inputs = fields.List(fields.Nested(InputSchema), metadata=about("Optional free-text fields."))


class UnplayableSchema(Schema):
    card = fields.String(required=True, metadata=about("The id of a card in your hand."))
    rule = fields.String(required=True)
    message = fields.String(required=True)


class DecisionSchema(Schema):
    id = fields.Integer(required=True)
    prompt = fields.String(required=True)
    actions = list_of(ListedActionSchema)
    window = fields.Boolean(metadata=about("Answering at once would hint at what you hold."))
    cancel_to = fields.Integer(
        metadata=about("While you may cancel this play: the `seq` that it would go back to.")
    )
    unplayable = fields.List(
        fields.Nested(UnplayableSchema), metadata=about("Why cards cannot be played now, if any.")
    )


class SeenKindSchema(Schema):
    seat = fields.Integer(required=True)
    kind = choice(*KINDS, required=True, metadata=about("All but `shown` force a reshuffle."))


class ProposalSchema(Schema):
    id = fields.String(required=True)
    seat = fields.Integer(required=True)
    kind = choice("edits", "takeback", required=True)
    text = list_of(fields.String(), "What it asks for, and never how it turns out.")
    facts = list_of(fields.Dict())
    waiting_on = list_of(fields.Integer(), "The seats that have yet to accept.")
    needs_judge = fields.Boolean(required=True, metadata=about("Even once they have."))
    dispute = fields.String(required=True, allow_none=True, metadata=about("Once with a judge."))
    edits = fields.List(fields.Dict(), metadata=about("For its author, and the view `all`."))
    source = fields.String(allow_none=True, metadata=about("Likewise."))
    rewind_to = fields.Integer()
    remedy = choice("keep", "reshuffle")
    seen = fields.List(fields.Nested(SeenKindSchema), metadata=about("Since `rewind_to`."))


class WaitingDealSchema(Schema):
    committed_seq = fields.Integer(
        required=True, metadata=about("The event whose hash covers all but the entropy.")
    )
    awaited = list_of(fields.Integer(), "The people's seats that have yet to send `/ready`.")
    grace_ends_at = fields.String(
        required=True,
        allow_none=True,
        metadata=about("Later after an outage; null while the game is held."),
    )


class PositionSchema(Schema):
    id = fields.String(required=True)
    game = fields.String(required=True)
    mode = fields.String(required=True)
    rules = fields.Integer(required=True)
    seq = fields.Integer(required=True)
    hash = fields.String(required=True, metadata=about("With `seq`, a player's receipt."))
    at = fields.String(required=True)
    commitment = fields.String(required=True, metadata=about("The SHA-256 of the seed."))
    seed = fields.String(metadata=about("Once revealed."))
    seeded = fields.Boolean(required=True, metadata=about("Whoever made the match knew its seed."))
    expires_after_s = fields.Integer(
        metadata=about("An unfinished practice match is deleted this long after its last event.")
    )
    practice = fields.Boolean(required=True)
    by_hand = fields.Boolean(required=True, metadata=about("Seats may propose edits."))
    fair_deal = fields.Boolean(metadata=about("Only in a match that was made with it."))
    deal = fields.Nested(WaitingDealSchema, metadata=about("While the match waits for entropy."))
    imported = fields.Boolean(required=True)
    revealed = fields.Boolean(required=True)
    options = fields.Dict(metadata=about("In a game with formats, those that a deck must meet."))
    forked_from = fields.Dict(metadata=about("The parent's `match` and `seq`."))
    status = choice(*STATUSES, required=True)
    viewer = fields.String(required=True)
    tournament = fields.Nested(TableLinkSchema, required=True, allow_none=True)
    seats = list_of(SeatSchema)
    waiting_on = list_of(fields.Integer())
    decision = fields.Nested(DecisionSchema, required=True, allow_none=True)
    table = fields.Dict(required=True, metadata=about("See `GET /games/{game}/schema`."))
    result = fields.Nested(ResultSchema, required=True, allow_none=True)
    proposal = fields.Nested(ProposalSchema, required=True, allow_none=True)
    open_disputes = fields.Integer(required=True)
    last_turn = fields.Integer(allow_none=True, metadata=about("Set once time has been called."))


class CreatedSeatSchema(Schema):
    name = fields.String(required=True)
    token = fields.String()
    invite = fields.String()


class CreatedMatchSchema(Schema):
    id = fields.String(required=True)
    commitment = fields.String(required=True)
    seats = list_of(CreatedSeatSchema)
    imported = fields.Boolean()


class SeatTokenSchema(Schema):
    seat = fields.Integer(required=True)
    token = fields.String(required=True)
    link = fields.String(required=True, metadata=about("Opens the seat in a browser."))


class SummaryLineSchema(Schema):
    kind = fields.String(required=True, metadata=about("The type of its fact, or of the event."))
    text = fields.String(required=True)
    seat = fields.Integer()
    lead = fields.String(metadata=about("Lines with the same one can be told as one."))
    item = fields.String(metadata=about("What it adds to a list that follows the `lead`."))
    count = fields.Integer(metadata=about("For a draw, in place of `item`: how many cards."))
    roll = fields.Boolean(metadata=about("It tells of dice or a throw."))
    total = fields.Boolean(metadata=about("A score, which the next with its `lead` replaces."))


class _ToldSchema(Schema):
    seq = fields.Integer(required=True)
    type = fields.String(required=True)
    at = fields.String(required=True)
    actor = fields.String(required=True)
    abandoned = fields.Boolean(required=True, metadata=about("A rewind has undone it."))
    text = list_of(fields.String())
    summary = list_of(SummaryLineSchema, "The same in brief, without payments and passes.")


class MatchEventSchema(_ToldSchema):
    hash = fields.String(required=True)
    action = fields.Dict(metadata=about("Only its `type`, where its fields may be secret."))
    edits = fields.List(fields.Dict(), metadata=about("For their author, and the view `all`."))
    facts = list_of(fields.Dict())
    data = fields.Dict(required=True, metadata=about("The event's public fields."))


class MatchEventsSchema(Schema):
    events = list_of(MatchEventSchema)
    next = _next_seq()


class FrameSchema(_ToldSchema):
    table = fields.Dict(required=True)
    clock_ms = list_of(fields.Integer(allow_none=True))
    result = fields.Nested(ResultSchema, required=True, allow_none=True)
    status = choice(*STATUSES, required=True)
    waiting_on = list_of(fields.Integer())
    mid_play = fields.Boolean(metadata=about("A play has been begun and not finished."))
    rewound_to = fields.Integer()
    cancelled = fields.Boolean(metadata=about("The rewind is a seat's cancel of its own play."))


class FramesSchema(Schema):
    frames = list_of(FrameSchema)
    next = _next_seq()


class MatchSummarySchema(Schema):
    id = fields.String(required=True)
    game = fields.String(required=True)
    mode = fields.String(required=True)
    status = choice(*STATUSES, required=True)
    created_at = fields.String(required=True)
    seats = list_of(SeatSchema)
    tournament = fields.Nested(TableLinkSchema, allow_none=True)
    result = fields.Nested(ResultSchema, allow_none=True)
    revealed = fields.Boolean()
    imported = fields.Boolean()


class MatchesSchema(Schema):
    matches = list_of(MatchSummarySchema)
    next = fields.String(required=True, allow_none=True)


class NewIdSchema(Schema):
    id = fields.String(required=True)


class RulingRecordSchema(Schema):
    outcome = fields.String(required=True)
    reason = fields.String(required=True)
    by = fields.String(required=True)
    name = fields.String(required=True, metadata=about("The judge's."))
    seq = fields.Integer(required=True)
    at = fields.String(required=True)


class AppealSchema(Schema):
    name = fields.String(required=True, metadata=about("The player's."))
    reason = fields.String(allow_none=True, metadata=about("For its author and judges."))
    at = fields.String(required=True)
    against = fields.Nested(RulingRecordSchema, required=True)


class TakenSchema(Schema):
    key = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    at = fields.String(required=True)


class DisputeSchema(Schema):
    id = fields.String(required=True)
    match = fields.String(required=True, allow_none=True, metadata=about("Null at a paper table."))
    game = fields.String(allow_none=True)
    names = list_of(fields.String())
    tournament = fields.Dict(allow_none=True, metadata=about("Its `id`, `round` and `table`."))
    seat = fields.Integer(allow_none=True, metadata=about("Null if a judge opened it."))
    seq = fields.Integer(allow_none=True, metadata=about("The disputed event."))
    reason = fields.String(allow_none=True, metadata=about("For its author and judges."))
    opened_at = fields.String(required=True)
    status = choice("open", "ruled", required=True)
    taken = fields.Nested(TakenSchema, allow_none=True, metadata=about("Who has taken the call."))
    ruling = fields.Nested(RulingRecordSchema, allow_none=True)
    appeal = fields.Nested(AppealSchema, allow_none=True)


class DisputesSchema(Schema):
    disputes = list_of(DisputeSchema)
    next = fields.String(allow_none=True)


class SightingSchema(Schema):
    seat = fields.Integer(required=True)
    seq = fields.Integer(required=True)
    text = fields.String(required=True)
    exposure = choice(
        "chance", "private", metadata=about("A reshuffle cures `chance`; nothing cures `private`.")
    )


class ImpactSchema(Schema):
    score_before = list_of(fields.Integer())
    score_after = list_of(fields.Integer())
    later_matches = list_of(fields.Dict())
    downstream_tables = list_of(fields.Dict())


class RewindPreviewSchema(Schema):
    undone = list_of(fields.Integer())
    restored = list_of(fields.Integer(), "Abandoned events that would count again.")
    seen = list_of(SightingSchema)
    suggested_remedy = choice("keep", "reshuffle", required=True, allow_none=True)
    tournament_impact = fields.Nested(ImpactSchema, required=True, allow_none=True)


class LookSchema(Schema):
    key = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    what = fields.String(required=True)
    text = fields.String(required=True, metadata=about("The same, with names for seats."))
    seq = fields.Integer(required=True, metadata=about("How far the match had come."))
    at = fields.String(required=True)


class AuditSchema(Schema):
    looks = list_of(LookSchema)
