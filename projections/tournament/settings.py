"""What an organizer chooses about a tournament, and the defaults that go by attendance."""

from fractions import Fraction
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from projections.errors import InvalidError
from projections.match.creation import check_by_hand, game_and_mode
from projections.match.dealing import refuse_problems
from projections.match.events import Clock, Count, Unfinished
from projections.tournament.scores import Scoring

Format: TypeAlias = Literal["swiss", "single_elimination", "double_elimination", "round_robin"]
Stage: TypeAlias = Literal["swiss", "round_robin", "bracket"]
Policy: TypeAlias = Literal["casual", "competitive"]

MAX_ROUNDS = 30
MAX_BEST_OF = 9
_MINUTE_MS = 60_000
#: The most players, and the rounds and the cut that suit so many.
_BY_ATTENDANCE = ((8, 3, 0), (16, 4, 4), (32, 5, 8), (64, 6, 8), (128, 7, 8), (226, 8, 8))
_LARGEST = (9, 8)


class Points(Struct, frozen=True, forbid_unknown_fields=True):
    win: Annotated[int, Meta(ge=1, le=100)] = 3
    draw: Annotated[int, Meta(ge=0, le=100)] = 1
    loss: Annotated[int, Meta(ge=0, le=100)] = 0


class Tiebreak(Struct, frozen=True, forbid_unknown_fields=True):
    #: A fraction or a decimal, as text so that it stays exact.
    floor: Annotated[str, Meta(pattern=r"^(\d{1,6}/[1-9]\d{0,5}|\d(\.\d{1,20})?)$")] = "1/3"
    floor_own_gw: bool = True


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: Format
    play: Literal["online", "paper"] = "paper"
    game: str | None = None
    mode: str | None = None
    options: dict[str, Any] = {}
    #: None, here and in `top_cut`, for what suits the attendance.
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    top_cut: Annotated[int, Meta(ge=0)] | None = None
    best_of: Annotated[int, Meta(ge=1, le=MAX_BEST_OF)] = 3
    scoring: Scoring = "match"
    #: None, in these two, for the same as before the cut. A time of 0 is no timer.
    top_cut_best_of: Annotated[int, Meta(ge=1, le=MAX_BEST_OF)] | None = None
    top_cut_ms: Count | None = None
    #: The Swiss round after which pairing waits for the cut to a later day.
    advance_after: Annotated[int, Meta(ge=1, lt=MAX_ROUNDS)] | None = None
    final_reset: bool = True
    auto_advance: bool = False
    #: Whether round 1 leaves out those who have not checked in.
    check_in: bool = False
    drop_no_shows: bool = False
    #: Online, decks may hold unsupported cards and players may propose edits.
    by_hand: bool = False
    #: Online, each game's deal waits for its players' entropy.
    fair_deal: bool = False
    starts_at_ms: int | None = None
    #: Until round 1 is published, entries past so many wait for a place.
    capacity: Annotated[int, Meta(ge=2)] | None = None
    #: From then on, only staff take a deck.
    deck_deadline_ms: int | None = None
    lists_required: bool = False
    #: Whether the decks are public from round 1 on.
    open_lists: bool = False
    #: Which penalties are suggested; None suggests the casual ones.
    policy: Policy | None = None
    round_ms: Count | None = 50 * _MINUTE_MS
    no_show_ms: Count | None = 10 * _MINUTE_MS
    #: How long the extra turns may take in all.
    overtime_ms: Count = 15 * _MINUTE_MS
    extra_turns: Count = 5
    unfinished: Unfinished = "draw"
    clock: Clock | None = None
    points: Points = Points()
    tiebreak: Tiebreak = Tiebreak()

    @property
    def online(self) -> bool:
        return self.play == "online"

    @property
    def eliminates(self) -> bool:
        return self.format in ("single_elimination", "double_elimination")

    def best_of_in(self, stage: Stage) -> int:
        is_two_game = self.scoring == "two_game"
        if stage == "bracket" and not self.eliminates:
            return self.top_cut_best_of or (3 if is_two_game else self.best_of)
        return 2 if is_two_game else self.best_of

    def round_ms_in(self, stage: Stage) -> int | None:
        if stage == "bracket" and not self.eliminates and self.top_cut_ms is not None:
            return self.top_cut_ms or None
        return self.round_ms


def suited_to(attendance: int) -> tuple[int, int]:
    """The Swiss rounds and the top cut for so many players."""
    for most, rounds, cut in _BY_ATTENDANCE:
        if attendance <= most:
            return rounds, cut
    return _LARGEST


def check_settings(settings: Settings) -> None:
    if settings.top_cut == 1:
        raise InvalidError.field("top_cut", "A cut takes 2 players or more; 0 means none.")
    points = settings.points
    if not points.win >= points.draw >= points.loss or points.win == points.loss:
        raise InvalidError.field("points", "A win must beat a loss, with a draw between them.")
    if settings.scoring == "two_game" and settings.format != "swiss":
        raise InvalidError.field("scoring", "Two-game scoring is for Swiss.")
    if settings.scoring == "two_game" and points != Points():
        raise InvalidError.field("points", "Two-game scoring has its own points: 7, 3 and 0.")
    after = settings.advance_after
    if after and (settings.format != "swiss" or after >= (settings.rounds or MAX_ROUNDS)):
        raise InvalidError.field("advance_after", "The cut to day 2 comes between Swiss rounds.")
    if Fraction(settings.tiebreak.floor) > 1:
        raise InvalidError.field("tiebreak", "The floor is a share from 0 to 1.")
    if settings.game is not None:
        _check_game(settings.game, settings)
    elif settings.online or settings.mode is not None or settings.options:
        raise InvalidError.field("game", "Online play, a mode and options all need a game.")


def _check_game(game_id: str, settings: Settings) -> None:
    game, mode_id = game_and_mode(game_id, settings.mode)
    mode = game.mode(mode_id)
    two_opposing_seats = mode.sides == "solo" and mode.seats[0] <= 2 <= mode.seats[1]
    if settings.online and not two_opposing_seats:
        raise InvalidError.field(
            "mode", f"Online play needs two opposing seats, and {game.name} ({mode_id}) has none."
        )
    check_by_hand(game, settings.by_hand and settings.online)
    refuse_problems("invalid_options", "options", game.check_options(mode_id, settings.options))
    for name in sorted(game.casual_options):
        if settings.options.get(name):
            message = f"The option {name!r} is not for tournaments."
            raise InvalidError.field("options", message, "invalid_options")
