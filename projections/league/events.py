"""The events of a league's stream. They hold ids, never a member's name, email or outside id."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta, Struct

from events.codec import Body, Codec

#: Raised by any change to the folds that an old log would notice.
ENGINE = 1
MAX_POINTS = 10_000
MAX_PLACES = 256
MAX_EVENTS = 1000

Worth: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Count: TypeAlias = Annotated[int, Meta(ge=0)]


class Points(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    attend: Worth = 0
    match_win: Worth = 0
    match_draw: Worth = 0
    #: For first place, second, and so on.
    places: Annotated[tuple[Worth, ...], Meta(max_length=MAX_PLACES)] = ()


class Scoring(Struct, frozen=True, forbid_unknown_fields=True):
    points: Points
    #: How many of a member's events count, the best first. None for all.
    best_events: Annotated[int, Meta(ge=1, le=MAX_EVENTS)] | None = None


class Result(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """How one member did in one event, as its standings have it."""

    #: Their id in that event.
    player: str
    place: Annotated[int, Meta(ge=1)] | None
    wins: Count = 0
    losses: Count = 0
    draws: Count = 0
    attended: bool = True
    disqualified: bool = False
    #: Says where to look for penalties, which stay in the event.
    penalised: bool = False


class LeagueCreated(Body, frozen=True, kw_only=True):
    TYPE: ClassVar[str] = "league_created"

    league: str
    engine: int = ENGINE
    scoring: Scoring


class ScoringChanged(Body, frozen=True):
    TYPE: ClassVar[str] = "scoring_changed"

    scoring: Scoring


class MembersAdded(Body, frozen=True):
    TYPE: ClassVar[str] = "members_added"

    members: list[str]


class MemberChanged(Body, frozen=True):
    """The name, email or outside id in the record has changed."""

    TYPE: ClassVar[str] = "member_changed"

    member: str


class TokenReissued(Body, frozen=True):
    TYPE: ClassVar[str] = "token_reissued"

    member: str


class MemberErased(Body, frozen=True):
    """The record no longer says who this is, and the league's events must follow."""

    TYPE: ClassVar[str] = "member_erased"

    member: str


class PointsAdjusted(Body, frozen=True, kw_only=True):
    TYPE: ClassVar[str] = "points_adjusted"

    adjustment: str
    member: str
    points: Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
    reason: str


class EventReported(Body, frozen=True, kw_only=True):
    """How a finished tournament stood just after its event `tournament_seq`.

    It replaces any earlier report of that tournament.
    """

    TYPE: ClassVar[str] = "event_reported"

    tournament: str
    tournament_seq: int
    tournament_hash: str
    #: The time of that event.
    tournament_ms: Count
    #: By member.
    results: dict[str, Result]


class EventWithdrawn(Body, frozen=True):
    """A reported tournament has been reopened, or has left the league."""

    TYPE: ClassVar[str] = "event_withdrawn"

    tournament: str


CODEC = Codec(
    [
        LeagueCreated,
        ScoringChanged,
        MembersAdded,
        MemberChanged,
        TokenReissued,
        MemberErased,
        PointsAdjusted,
        EventReported,
        EventWithdrawn,
    ]
)
