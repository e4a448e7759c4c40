"""The schemas of what tournament routes answer. They make the OpenAPI document."""

from functools import partial
from typing import Any, get_args

from marshmallow import Schema, fields

from projections.tournament.cuts import CutKind, CutStatus
from projections.tournament.events import DeckCheck, DropCause, Missed
from projections.tournament.records import WebhookFormat
from projections.tournament.scores import SIDES, Kind, Scoring
from projections.tournament.state import STATUSES, NextStep, Source
from service.api.fields import about, choice, list_of
from service.api.games import CardDataSchema, DeckProblemSchema
from service.api.matches.requests import ClockSchema
from service.api.matches.responses import DisputeSchema
from service.api.tournaments.requests import OnTimeSchema, PointsSchema, TiebreakSchema
from service.sheets import Role


def _maybe(field: Any, description: str | None = None) -> Any:
    """A field, or a schema, that may be null."""
    make = partial(fields.Nested, field) if issubclass(field, Schema) else field
    return make(allow_none=True, metadata=about(description) if description else {})


class TimerSchema(Schema):
    running = fields.Boolean(required=True)
    length_ms = _maybe(fields.Integer)
    ends_at = _maybe(fields.String, "Null unless it is running.")
    stopped_with_ms = _maybe(fields.Integer, "What is left, while it is not running.")


class RoundSummarySchema(Schema):
    number = fields.Integer(required=True)
    stage = choice("swiss", "round_robin", "bracket", required=True)
    best_of = fields.Integer(required=True)
    scoring = choice(*get_args(Scoring), required=True)
    status = choice("pairing", "draft", "published", "finished", required=True)
    table_count = fields.Integer(required=True)
    open_tables = fields.Integer(required=True, metadata=about("Awaiting a result or a ruling."))
    ends_at = _maybe(fields.String)
    timer = fields.Nested(TimerSchema, required=True)


class RoundTimeSchema(RoundSummarySchema):
    now = fields.String(required=True, metadata=about("The server's time."))
    remaining_ms = _maybe(fields.Integer, "As of `now`; negative once time is up.")
    extensions = list_of(fields.Dict(), "Each with `table`, `extra_ms` and `ends_at`.")


class TournamentSummarySchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    format = fields.String(required=True)
    play = choice("online", "paper", required=True)
    game = _maybe(fields.String)
    mode = _maybe(fields.String)
    status = choice(*STATUSES, required=True)
    round = fields.Integer(required=True, metadata=about("0 before the first."))
    players = fields.Integer(required=True)
    winner = _maybe(fields.String, "A player's id.")
    winner_name = _maybe(fields.String)
    created_at = fields.String(required=True)
    league = _maybe(fields.String, "The id of its league.")
    starts_at = _maybe(fields.String)
    unlisted = fields.Boolean(metadata=about("A list leaves this out where it is false."))
    archived = fields.Boolean(metadata=about("Likewise."))


class TournamentsSchema(Schema):
    tournaments = list_of(TournamentSummarySchema)
    next = _maybe(fields.String)


class AnnouncementSchema(Schema):
    id = fields.String(required=True)
    text = fields.String(required=True)
    at = fields.String(required=True)


class AdvancedSchema(Schema):
    after_round = fields.Integer(required=True)
    players = fields.Integer(required=True, metadata=about("How many went on."))


class PodsInBriefSchema(Schema):
    first_round = fields.Integer(required=True)
    last_round = _maybe(fields.Integer, "Null until they are ended.")
    count = fields.Integer(required=True)


class TournamentSchema(TournamentSummarySchema):
    next = choice(*get_args(NextStep), allow_none=True, metadata=about("What can be done now."))
    seq = fields.Integer(required=True)
    hash = fields.String(required=True)
    at = fields.String(required=True)
    revealed = fields.Boolean(required=True)
    active_players = fields.Integer(required=True)
    rounds = _maybe(fields.Integer, "Those planned before any cut; null in elimination.")
    top_cut = fields.Integer(required=True)
    best_of = fields.Integer(required=True)
    scoring = choice(*get_args(Scoring), required=True)
    top_cut_best_of = _maybe(fields.Integer)
    top_cut_minutes = _maybe(fields.Float)
    cut_made = fields.Boolean(required=True, metadata=about("Whether the top cut is seeded."))
    advance_after = _maybe(fields.Integer)
    advances = list_of(AdvancedSchema, "The cuts to a later day.")
    pods = _maybe(PodsInBriefSchema, "Those of the round under way, or else of the next.")
    imported = fields.Boolean(required=True)
    final_reset = fields.Boolean()
    auto_advance = fields.Boolean()
    check_in = fields.Boolean()
    drop_no_shows = fields.Boolean()
    by_hand = fields.Boolean()
    fair_deal = fields.Boolean()
    description = fields.String()
    capacity = _maybe(fields.Integer)
    waiting = fields.Integer(metadata=about("How many are on the waiting list."))
    announcements = list_of(AnnouncementSchema, "The latest three, the last first.")
    deck_deadline = _maybe(fields.String)
    lists_required = fields.Boolean()
    open_lists = fields.Boolean()
    decks_public = fields.Boolean(metadata=about("By open lists, publishing or the reveal."))
    policy = _maybe(fields.String, "`casual` or `competitive`.")
    round_minutes = _maybe(fields.Float)
    no_show_minutes = _maybe(fields.Float)
    options = fields.Dict()
    clock = _maybe(ClockSchema)
    on_time = fields.Nested(OnTimeSchema)
    points = fields.Nested(PointsSchema)
    tiebreak = fields.Nested(TiebreakSchema)
    round_list = list_of(RoundSummarySchema)


class JoinCodeSchema(Schema):
    id = fields.String(required=True, metadata=about("The tournament's."))
    join_code = _maybe(fields.String, "Null while sign-up is closed.")
    join_link = _maybe(fields.String)


class PlayerSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    bot = _maybe(fields.String)
    seed = _maybe(fields.Integer)
    dropped = fields.Boolean(required=True)
    drop_cause = choice(*get_args(DropCause), allow_none=True)
    checked_in = fields.Boolean(required=True)
    eliminated = fields.Boolean(required=True, metadata=about("Missed a cut to a later day."))
    byes = fields.Integer(required=True)
    missed = choice(*get_args(Missed), required=True)
    missed_rounds = fields.Integer(required=True)
    fixed_table = _maybe(fields.Integer, "For the player and staff.")
    member = _maybe(fields.String, "In a league, for the player and staff. Null for a guest.")
    waiting = fields.Integer(metadata=about("Their place on the waiting list, while on it."))
    has_namesake = fields.Boolean(metadata=about("In staff's list, if another has this name."))
    deck = _maybe(fields.String, "This and the next three are for whoever may see the deck.")
    has_deck_list = fields.Boolean()
    handed_in = fields.Boolean(metadata=about("A list or a starter of their own choice is in."))
    deck_check = choice(*get_args(DeckCheck))


class PlayersSchema(Schema):
    players = list_of(PlayerSchema)


class PlayerDeckSchema(Schema):
    deck = _maybe(fields.String)
    deck_check = choice(*get_args(DeckCheck), required=True)
    cards = fields.Dict(fields.String(), fields.Integer(), allow_none=True)
    unsupported = list_of(fields.String())
    deck_list = _maybe(fields.String, "As written, where it is a link or there is no `game`.")
    problems = list_of(DeckProblemSchema)
    warnings = list_of(fields.String())
    card_data = fields.Nested(CardDataSchema, allow_none=True)


class PlayerTokenSchema(Schema):
    id = fields.String(required=True)
    token = _maybe(fields.String, "Shown only now. A bot has none.")
    link = _maybe(fields.String, "Signs the player in.")


class EnteredSchema(PlayerTokenSchema):
    waiting = _maybe(fields.Integer, "Their place on the waiting list, if the tournament is full.")


class PlayerMemberViewSchema(Schema):
    player = fields.String(required=True)
    member = fields.String(required=True, allow_none=True)


class CandidateSchema(Schema):
    id = fields.String()
    name = fields.String()
    email = _maybe(fields.String, "For the league's own staff.")


class RowMemberSchema(CandidateSchema):
    by = choice(
        *("email", "external_id", "name", "staff", "new"),
        required=True,
        allow_none=True,
        metadata=about("How the member was found. Null for a guest, or until a name is confirmed."),
    )
    candidates = list_of(CandidateSchema, "The members whom the name alone fits.")
    token = fields.String(metadata=about("A new member's, shown only now."))
    link = fields.String()


class ImportedPlayerSchema(EnteredSchema):
    member = fields.Nested(RowMemberSchema, metadata=about("In a league."))
    id = fields.String(metadata=about("This and the token are not in a preview."))
    row = fields.Integer(required=True)
    name = fields.String(required=True)
    deck = _maybe(fields.String)
    seed = _maybe(fields.Integer)
    bot = _maybe(fields.String)


class RowErrorSchema(Schema):
    row = fields.Integer(required=True)
    message = fields.String(required=True)


class SheetColumnSchema(Schema):
    letter = fields.String(required=True)
    header = fields.String(required=True)
    example = fields.String(required=True, metadata=about("Its first value."))
    role = choice(*get_args(Role), allow_none=True, metadata=about("Null if it is not read."))


class SkippedRowSchema(Schema):
    row = fields.Integer(required=True)
    name = fields.String(required=True)


class PlayerImportSchema(Schema):
    players = list_of(ImportedPlayerSchema)
    errors = list_of(RowErrorSchema)
    warnings = list_of(RowErrorSchema)
    columns = list_of(SheetColumnSchema)
    header_row = fields.Integer(required=True, metadata=about("0 for a sheet without one."))
    skipped = list_of(SkippedRowSchema)
    keepable = list_of(fields.Integer(), "The rows of `errors` that `keep` can let in.")


class ScoreSchema(Schema):
    wins_a = fields.Integer(required=True)
    wins_b = fields.Integer(required=True)
    draws = fields.Integer(required=True)
    kind = choice(*get_args(Kind), required=True)
    games = fields.List(
        choice(*SIDES, allow_none=True), metadata=about("Under two-game scoring, where known.")
    )


class TableResultSchema(ScoreSchema):
    status = choice("reported", "contested", "confirmed", required=True)
    winner = _maybe(fields.String, "Once it is confirmed.")
    source = choice(*get_args(Source), allow_none=True)


class TableGameSchema(Schema):
    game = fields.Integer(required=True)
    match = fields.String(required=True)
    status = choice("playing", "paused", "finished", required=True)
    winner = _maybe(fields.String)


class SeatingSchema(Schema):
    round = fields.Integer(required=True)
    table = fields.Integer(required=True)
    a = fields.String(required=True)
    b = _maybe(fields.String, "Null for a bye.")
    name_a = fields.String()
    name_b = _maybe(fields.String)
    status = fields.String(required=True)
    matches = list_of(fields.String())


class TournamentTableSchema(SeatingSchema):
    status = choice("open", "reported", "contested", "confirmed", required=True)
    result = _maybe(
        TableResultSchema, "Until it is confirmed, the first report. It counts only then."
    )
    reports = fields.Dict(choice("a", "b"), fields.Nested(ScoreSchema), required=True)
    disputed = fields.Boolean(required=True)
    game_losses = list_of(fields.String(), "A player for each game-loss penalty to be served here.")
    node = _maybe(fields.String, "Its place in the bracket.")
    ends_at = _maybe(fields.String, "With its extensions.")
    extra_ms = fields.Integer(required=True)
    waited_ms = fields.Integer(metadata=about("The part of `extra_ms` for waits for entropy."))
    matches = list_of(fields.String(), "In order of play, without voided ones. `a` is seat 0.")
    games = list_of(TableGameSchema)


class PairingExceptionSchema(Schema):
    kind = choice("rematch", "second_bye", "across_pods", required=True)
    table = fields.Integer(required=True)
    players = list_of(fields.String())


class RoundSchema(RoundSummarySchema):
    tables = list_of(TournamentTableSchema, "Empty in a draft, except for staff.")
    exceptions = list_of(PairingExceptionSchema)
    voided_tables = list_of(SeatingSchema)


class CutChangeSchema(Schema):
    player = fields.String(required=True)
    name = fields.String(required=True)
    change = choice("in", "out", required=True)


class CutEffectSchema(Schema):
    kind = choice(*get_args(CutKind), required=True)
    after_round = _maybe(fields.Integer, "Null for a top cut that is to come.")
    status = choice(*get_args(CutStatus), required=True)
    changes = list_of(CutChangeSchema, "By the standings. No cut changes unless it is made again.")
    is_reseeded = fields.Boolean(required=True, metadata=about("The same players, reordered."))


class ResultPreviewSchema(Schema):
    cuts = list_of(CutEffectSchema)
    rank_changes = list_of(fields.Dict(), "Each with `player`, `name`, `from` and `to`.")
    cut_changes = list_of(fields.Dict(), "Each with `player`, `name`, and `change`: `in` or `out`.")
    downstream_tables = list_of(SeatingSchema)


class StandingSchema(Schema):
    rank = fields.Integer(required=True)
    player = fields.String(required=True)
    name = fields.String(required=True)
    points = fields.Integer(required=True)
    wins = fields.Integer(required=True)
    losses = fields.Integer(required=True)
    draws = fields.Integer(required=True)
    omw = fields.Float(required=True)
    gw = fields.Float(required=True)
    ogw = fields.Float(required=True)
    dropped = fields.Boolean(required=True)
    game_wins = fields.Integer(metadata=about("This and the next two: under two-game scoring."))
    opponent_points = fields.Float()
    second_game_wins = fields.Integer()
    disqualified = fields.Boolean(required=True)
    eliminated = fields.Boolean(required=True, metadata=about("Missed a cut to a later day."))
    cut_seed = _maybe(fields.Integer, "In a top cut that has been made.")
    points_rank = fields.Integer(required=True, metadata=about("Leaving any bracket aside."))
    place = _maybe(fields.Integer, "The final place, once known. A bracket's stage shares one.")


class StandingsSchema(Schema):
    standings = list_of(StandingSchema)


class BracketSlotSchema(Schema):
    feeder = fields.Dict(
        data_key="from",
        required=True,
        metadata=about('`{"seed": N}`, `{"winner": NODE}` or `{"loser": NODE}`.'),
    )
    player = _maybe(fields.String, "Null while unknown, and if `empty`.")
    name = _maybe(fields.String)
    seed = _maybe(fields.Integer)
    empty = fields.Boolean(required=True, metadata=about("Nobody will come."))
    wins = _maybe(fields.Integer)


class BracketNodeSchema(Schema):
    id = fields.String(required=True, metadata=about("Such as W1-4, L2-1, F1 or F2."))
    side = choice("winners", "losers", "final", required=True)
    round = fields.Integer(required=True, metadata=about("Its column within its side."))
    status = choice("waiting", "ready", "playing", "finished", "walkover", "skipped", required=True)
    slots = list_of(BracketSlotSchema)
    winner = _maybe(fields.String)
    table = _maybe(TournamentTableSchema)


class BracketSchema(Schema):
    format = choice("single_elimination", "double_elimination", required=True)
    winner = _maybe(fields.String)
    seeds = list_of(fields.Dict(), "Each with `seed`, `player` and `name`.")
    nodes = list_of(BracketNodeSchema, "Each after its feeders. Empty until there is a bracket.")


class RescissionSchema(Schema):
    reason = _maybe(fields.String, "Null where a disqualified player was only reinstated.")
    judge = fields.String(required=True)
    at = fields.String(required=True)
    result_stands = fields.Boolean(
        required=True, metadata=about("The result at `fell_on` is left for staff to correct.")
    )


class PlaceSchema(Schema):
    round = fields.Integer(required=True)
    table = fields.Integer(required=True)


class PenaltySchema(Schema):
    id = fields.String(required=True)
    player = fields.String(required=True)
    name = fields.String(required=True)
    kind = fields.String(required=True)
    round = fields.Integer(required=True)
    table = _maybe(fields.Integer, "Where the player sat.")
    seq = fields.Integer(required=True)
    at = fields.String(required=True)
    rescinded = fields.Boolean(required=True)
    cancelled = fields.Boolean(required=True, metadata=about("By the opponent's game loss."))
    reason = _maybe(fields.String, "This and all that follow are for that player and staff.")
    infraction = _maybe(fields.String)
    infraction_name = _maybe(fields.String)
    judge = fields.String()
    dispute = _maybe(fields.String)
    match = _maybe(fields.String, "The dispute's.")
    owed = fields.Boolean(metadata=about("It waits for the player's next table."))
    fell_on = _maybe(PlaceSchema)
    rescission = _maybe(RescissionSchema)
    note = _maybe(fields.String, "For judges only. Its id is the penalty's.")


class PenaltiesSchema(Schema):
    penalties = list_of(PenaltySchema)


class OwnPodSchema(Schema):
    pod = fields.Integer(required=True)
    seat = fields.Integer(required=True)
    left = _maybe(fields.String, "The neighbour's name.")
    right = _maybe(fields.String)


class OwnPageSchema(Schema):
    pod = _maybe(OwnPodSchema)
    tournament = fields.Nested(TournamentSchema, required=True)
    player = fields.Nested(PlayerSchema, required=True)
    standing = fields.Nested(StandingSchema, required=True)
    table = _maybe(TournamentTableSchema, "Null without a table in the latest published round.")
    side = choice("a", "b", allow_none=True)
    opponent = _maybe(fields.Dict, "With `id` and `name`.")
    my_report = _maybe(ScoreSchema)
    opponent_report = _maybe(ScoreSchema)
    match = _maybe(fields.String, "The game to play now, or else the table's last.")
    now = fields.String(required=True, metadata=about("The server's time."))
    remaining_ms = _maybe(fields.Integer, "At this table, as of `now`.")
    history = list_of(TournamentTableSchema)
    disputes = list_of(DisputeSchema, "Those about the player's tables.")
    penalties = list_of(PenaltySchema)


class TournamentEventSchema(Schema):
    seq = fields.Integer(required=True)
    type = fields.String(required=True)
    at = fields.String(required=True)
    actor = fields.String(required=True)
    hash = fields.String(required=True)
    facts = list_of(fields.Dict())
    text = list_of(fields.String())


class TournamentEventsSchema(Schema):
    events = list_of(TournamentEventSchema)
    next = _maybe(fields.Integer, "The next call's `after`.")


class WebhookSecretSchema(Schema):
    id = fields.String(required=True)
    secret = fields.String(required=True, metadata=about("The key of each signature; shown once."))
    format = choice(*get_args(WebhookFormat), required=True)


class WebhookSchema(Schema):
    id = fields.String(required=True)
    url = fields.String(required=True)
    format = choice(*get_args(WebhookFormat), required=True)
    results = fields.Boolean(required=True)
    delivered_seq = fields.Integer(required=True)
    failures = fields.Integer(required=True, metadata=about("In a row; 0 when all is well."))


class WebhooksSchema(Schema):
    webhooks = list_of(WebhookSchema)
