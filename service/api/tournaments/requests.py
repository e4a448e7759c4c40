"""The schemas of what tournament routes take."""

from datetime import UTC, datetime
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, pre_load, validate, validates_schema

from projections.tournament.eventfile import MAX_TABLE_NUMBER
from projections.tournament.events import DeckCheck, Missed
from projections.tournament.records import WebhookFormat
from projections.tournament.roster import MAX_PLAYERS
from projections.tournament.scores import MAX_GAMES, SIDES, Scoring
from projections.tournament.settings import MAX_BEST_OF, MAX_ROUNDS, Format, Policy
from projections.tournament.state import STATUSES
from service.api.bots import bot_name
from service.api.callers import ID_PATTERN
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
from service.api.matches.requests import MAX_DECK_LIST, ClockSchema, ViewQuery

_MONTH_MINUTES = 31 * 24 * 60
_LONGEST_DESCRIPTION = 2000
_KINDS = ("played", "intentional_draw", "no_show_a", "no_show_b", "double_loss")


def _minutes(description: str, **options: Any) -> fields.Float:
    length = validate.Range(0.0001, _MONTH_MINUTES)
    return fields.Float(validate=length, metadata=about(description), **options)


def _player_id(**options: Any) -> fields.String:
    return text(64, **options)


class _Share(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise ValidationError('Give a share such as "1/3" or 0.33.')
        return str(value).replace(" ", "")


class _Moment(fields.AwareDateTime):
    """An ISO 8601 time with its zone, loaded as milliseconds since 1970."""

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        moment = super()._deserialize(value, *arguments, **options)
        if not datetime(2000, 1, 1, tzinfo=UTC) <= moment < datetime(2200, 1, 1, tzinfo=UTC):
            raise ValidationError("Must be in the years 2000 to 2199.")
        return round(moment.timestamp() * 1000)


def _moment(stored_as: str, description: str) -> _Moment:
    advice = "Give a time with its zone, such as 2027-01-09T10:00:00+01:00."
    return _Moment(
        attribute=stored_as,
        allow_none=True,
        error_messages={"invalid": advice, "invalid_awareness": advice},
        metadata=about(description),
    )


class OnTimeSchema(Schema):
    extra_turns = whole(0, 100, metadata=about("After the turn in which time is called; 5."))
    unfinished = choice("draw", "tiebreak", metadata=about("In Swiss; `draw` by default."))
    overtime_minutes = _minutes("How long the extra turns may take in all; 15.")


class TiebreakSchema(Schema):
    floor = _Share(metadata=about("The least share that an opponent counts for; 1/3."))
    floor_own_gw = fields.Boolean(metadata=about("Raise a player's own game share too; true."))


class PointsSchema(Schema):
    win = whole(1, 100)
    draw = whole(0, 100)
    loss = whole(0, 100)


class TournamentChangeSchema(Schema):
    name = name()
    format = choice(*get_args(Format))
    play = choice("online", "paper", metadata=about("`online` by default when there is a `game`."))
    game = text(64, allow_none=True)
    mode = text(64, allow_none=True)
    options = fields.Dict(metadata=about("The game's own options."))
    rounds = whole(1, MAX_ROUNDS, allow_none=True, metadata=about("Swiss; else by attendance."))
    best_of = whole(1, MAX_BEST_OF, metadata=about("3 by default."))
    top_cut = whole(0, MAX_PLAYERS, allow_none=True, metadata=about("0 for none."))
    scoring = choice(*get_args(Scoring), metadata=about("`two_game` is for Swiss."))
    top_cut_best_of = whole(1, MAX_BEST_OF, allow_none=True, metadata=about("Else `best_of`."))
    top_cut_minutes = fields.Float(
        allow_none=True,
        validate=validate.Range(0, _MONTH_MINUTES),
        metadata=about("Else `round_minutes`; 0 for no timer."),
    )
    advance_after = whole(
        1, MAX_ROUNDS - 1, allow_none=True, metadata=about("The round before the cut to day 2.")
    )
    league = fields.String(
        allow_none=True,
        validate=validate.Regexp(rf"^{ID_PATTERN}$"),
        metadata=about("The league that counts it. Only that league's staff set or clear this."),
    )
    final_reset = fields.Boolean(metadata=about("Double elimination's second final; true."))
    auto_advance = fields.Boolean(metadata=about("Later rounds pair themselves."))
    check_in = fields.Boolean(metadata=about("Round 1 drops those who have not checked in."))
    drop_no_shows = fields.Boolean()
    by_hand = fields.Boolean(metadata=about("Online, admit unsupported cards and proposed edits."))
    fair_deal = fields.Boolean(metadata=about("Online, each deal waits for its players' `/ready`."))
    description = text(_LONGEST_DESCRIPTION, metadata=about("Public, as plain text."))
    unlisted = fields.Boolean(metadata=about("Lists show it and its matches only to its staff."))
    archived = fields.Boolean(metadata=about("Likewise, and to them only with `?archived=true`."))
    starts_at = _moment("starts_at_ms", "For people to read. Nothing starts by itself.")
    capacity = whole(2, MAX_PLAYERS, allow_none=True, metadata=about("Further entries wait."))
    deck_deadline = _moment("deck_deadline_ms", "From then on, only staff take a deck.")
    lists_required = fields.Boolean(metadata=about("Nobody is paired without a deck list."))
    open_lists = fields.Boolean(metadata=about("The decks are public from round 1 on."))
    policy = choice(*get_args(Policy), allow_none=True, metadata=about("Suggests penalties."))
    round_minutes = _minutes("50 by default; null for no timer.", allow_none=True)
    no_show_minutes = _minutes("Online; 10 by default, null to wait.", allow_none=True)
    clock = fields.Nested(ClockSchema, allow_none=True)
    on_time = fields.Nested(OnTimeSchema)
    points = fields.Nested(PointsSchema)
    tiebreak = fields.Nested(TiebreakSchema)


class NewTournamentSchema(TournamentChangeSchema):
    name = name(required=True)
    format = choice(*get_args(Format), required=True)
    seed = text(1000, load_default=None, metadata=about("Repeats the draw, and never a deal."))


class NamedDeckSchema(Schema):
    deck = text(
        200,
        load_default=None,
        metadata=about("A starter's name; on paper or with a list, a label."),
    )
    deck_list = text(MAX_DECK_LIST, load_default=None, metadata=about("A deck list, as text."))


def _unique_name() -> fields.Boolean:
    return fields.Boolean(load_default=False, metadata=about("Refuse a name that is in use."))


class CodeSchema(Schema):
    code = text(200, required=True)


class SignUpSchema(NamedDeckSchema):
    code = text(200, required=True)
    name = name(required=True)


class TermsSchema(Schema):
    byes = whole(0, MAX_ROUNDS, metadata=about("Earned byes, in the first so many Swiss rounds."))
    fixed_table = whole(1, MAX_TABLE_NUMBER, allow_none=True)


class NewPlayerSchema(NamedDeckSchema, TermsSchema):
    name = name(metadata=about("Needed, unless it is to be the `member`'s."))
    member = text(64, load_default=None, metadata=about("Of the league. Their token plays too."))
    unique_name = _unique_name()
    bot = bot_name()
    seed = whole(0, MAX_SEQ, load_default=None, metadata=about("The lowest is the top seed."))
    missed = choice(
        *get_args(Missed), load_default="none", metadata=about("What each missed round counts as.")
    )
    checked_in = fields.Boolean(load_default=False)
    against_bye = fields.Boolean(
        load_default=False, metadata=about("Seat a latecomer against the published round's bye.")
    )


class PlayerChangeSchema(NamedDeckSchema, TermsSchema):
    name = name()
    unique_name = _unique_name()
    seed = whole(0, MAX_SEQ, allow_none=True)
    checked_in = fields.Boolean()
    deck_check = choice(*get_args(DeckCheck))
    missed = choice(*get_args(Missed))
    eliminated = fields.Boolean(
        validate=validate.Equal(False, error="Only a cut eliminates. Drop the player instead."),
        metadata=about("False lets a player go on who missed a cut to a later day."),
    )


class PlayerMemberSchema(Schema):
    member = text(64, required=True, allow_none=True, metadata=about("Null for a guest."))


class PairSchema(Schema):
    a = _player_id(required=True)
    b = _player_id(load_default=None, metadata=about("Null for a bye."))
    table = whole(1, MAX_TABLE_NUMBER, metadata=about("Ignored: numbers follow the order."))


class ReseatedPairSchema(PairSchema):
    @pre_load
    def keep_the_players(self, table: Any, **_: Any) -> Any:
        """A table may come back as it was read. A misspelt `b` must still not pass for a bye."""
        names_both = isinstance(table, dict) and table.keys() >= {"a", "b"}
        return {"a": table["a"], "b": table["b"]} if names_both else table


def _tables(pair: type[PairSchema], **options: Any) -> BoundedList:
    return BoundedList(fields.Nested(pair), 0, MAX_PLAYERS, **options)


class NewRoundSchema(Schema):
    number = whole(1, MAX_SEQ, required=True)
    publish = fields.Boolean(load_default=True, metadata=about("False leaves it a draft."))
    tables = _tables(
        PairSchema, load_default=None, metadata=about("Without them, a worker pairs the round.")
    )


class ReseatSchema(Schema):
    tables = _tables(
        ReseatedPairSchema,
        load_default=list,
        metadata=about("They replace their players' tables. Only `a` and `b` are read."),
    )
    sit_out = BoundedList(_player_id(), 0, MAX_PLAYERS, load_default=list)


class UnpairSchema(Schema):
    reason = text(MAX_REASON, load_default="", metadata=about("Needed to throw results away."))


class TimerChangeSchema(Schema):
    action = choice("start", "pause", "extend", required=True)
    seconds = fields.Float(
        load_default=None,
        validate=validate.Range(0.001, 60 * _MONTH_MINUTES),
        metadata=about("To extend by; or, with `start`, a new length from now."),
    )
    table = whole(
        1, MAX_TABLE_NUMBER, load_default=None, metadata=about("To extend one table only.")
    )


class WithdrawalSchema(Schema):
    reason = text(MAX_REASON, load_default="", metadata=about("Public. A correction needs one."))
    downstream = choice("keep", "void", load_default=None)
    players = BoundedList(
        _player_id(allow_none=True),
        2,
        2,
        load_default=None,
        metadata=about("Whom you take `a` and `b` to be. If others sit there now, it gets 409."),
    )


class NewScoreSchema(Schema):
    wins_a = whole(0, MAX_GAMES, load_default=None)
    wins_b = whole(0, MAX_GAMES, load_default=None)
    draws = whole(0, MAX_GAMES, load_default=0)
    kind = choice(*_KINDS, load_default="played", metadata=about("Others need no numbers."))
    games = BoundedList(
        choice(*SIDES, allow_none=True),
        0,
        MAX_BEST_OF,
        load_default=None,
        metadata=about("Each game's winner or null. It may stand in for the wins."),
    )

    @validates_schema
    def _has_numbers(self, data: dict[str, Any], **_: Any) -> None:
        for field in ("wins_a", "wins_b"):
            if data["kind"] == "played" and data[field] is None and not data["games"]:
                raise ValidationError("A played table needs this.", field)


class NewResultSchema(NewScoreSchema, WithdrawalSchema):
    pass


class CutSchema(Schema):
    size = whole(2, MAX_PLAYERS, load_default=None, metadata=about("Else the `top_cut`."))
    best_of = whole(1, MAX_BEST_OF, metadata=about("Sets `top_cut_best_of`."))
    round_minutes = _minutes("Sets `top_cut_minutes`; null for no timer.", allow_none=True)


class NewTableDisputeSchema(Schema):
    reason = reason(required=True, metadata=about("For its author and judges until the reveal."))


class TableRulingSchema(Schema):
    outcome = choice("dismiss", "award", "ruling", required=True)
    reason = reason(required=True, metadata=about("Public."))
    result = fields.Nested(NewScoreSchema, load_default=None, metadata=about("For an award."))
    downstream = choice("keep", "void", load_default=None)

    @validates_schema
    def _fits_outcome(self, data: dict[str, Any], **_: Any) -> None:
        if (data["outcome"] == "award") != (data["result"] is not None):
            raise ValidationError("An award needs this, and no other outcome takes it.", "result")


class NewWebhookSchema(Schema):
    url = text(2000, required=True)
    format = choice(
        *get_args(WebhookFormat),
        load_default=None,
        metadata=about("`discord` by default for a URL of Discord's, else `json`."),
    )
    results = fields.Boolean(load_default=True, metadata=about("Post each table's result too."))


class AtQuery(Query):
    at = whole_in_query(1, 10**18, load_default=None, metadata=about("A `seq`; else the latest."))


class SheetQuery(AtQuery):
    format = choice("json", "csv", load_default="json", metadata=about("`csv` for a spreadsheet."))


class ExportQuery(Query):
    format = text(
        100,
        load_default="log",
        metadata=about(
            "`event` for the event file, `results` or `csv` for a sheet, `own_log` for the log "
            "without the matches; else the log."
        ),
    )


class NewsQuery(Query):
    after = whole_in_query(0, load_default=None, metadata=about("As `Last-Event-ID`."))


class TableStreamQuery(ViewQuery):
    after = text(100, load_default=None, metadata=about("As `Last-Event-ID`."))


class LogQuery(Query):
    after = whole_in_query(0, load_default=0, metadata=about("Only those with a later `seq`."))
    limit = whole_in_query(1, load_default=1000, metadata=about("At most 1,000 come at once."))


class TableDisputesQuery(Query):
    status = choice(
        "open", "ruled", "all", load_default="all", metadata=about("Which calls to list.")
    )


class TournamentsQuery(PageQuery):
    status = choice(*STATUSES, load_default=None, metadata=about("Only those in this state."))
    archived = fields.Boolean(load_default=False, metadata=about("The archived ones, for staff."))
    mine = fields.Boolean(
        load_default=False, metadata=about("Only those that the token organizes or is for.")
    )
