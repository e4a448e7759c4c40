"""The state of a league."""

from msgspec import Struct

from projections.errors import NotFoundError
from projections.league.events import Result, Scoring
from projections.streams.projection import Aggregate
from projections.tokens import Reissue

MAX_MEMBERS = 10_000


class Adjustment(Struct, frozen=True):
    id: str
    points: int
    reason: str
    by: str
    at_ms: int


class Member(Struct, kw_only=True):
    id: str
    erased: bool = False
    #: What each attended event is worth, by tournament.
    scores: dict[str, int] = {}
    adjustments: list[Adjustment] = []
    #: The totals are kept by the folds, so that reading the table goes through no results.
    adjusted_by: int = 0
    points: int = 0


class Report(Struct, kw_only=True):
    """A finished event, as the league counts it."""

    #: The league's `seq` that stored it.
    seq: int
    tournament_seq: int
    tournament_hash: str
    #: A correction leaves it as it was.
    finished_ms: int
    #: By member.
    results: dict[str, Result]


class League(Aggregate, kw_only=True):
    scoring: Scoring
    members: dict[str, Member] = {}
    #: By tournament.
    reports: dict[str, Report] = {}
    erased: list[str] = []
    reissues: list[Reissue] = []

    def member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise NotFoundError("not_found", "This league has no such member.")
        return self.members[member_id]
