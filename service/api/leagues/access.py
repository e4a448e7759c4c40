"""Who may see and do what in a league. Every league route goes through here."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

from projections.league import records
from projections.league.state import League
from projections.league.views import Reader
from projections.streams.loading import Loaded
from service.api.routing import Call, H, new_blueprint, route

T = TypeVar("T")
#: `judge` is staff and those who judge all of the organizer's events. `party` is staff and the
#: member that a route names.
Level: TypeAlias = Literal["staff", "judge", "party", "anyone"]

blueprint = new_blueprint("leagues", "Seasons of events: members, points and standings.")

MEMBER = "/members/<id:member_id>"
_NEEDS = {
    "staff": "the token of this league's organizer",
    "judge": "the token of this league's organizer, or of a judge for all of their events",
    "party": "the token of this member, or of this league's organizer",
    "anyone": "",
}


def league_route(method: str, path: str, **options: Any) -> Callable[[H], H]:
    return route(blueprint, method, f"/leagues/<id:league_id>{path}", **options)


def read(
    call: Call, league_id: str, level: Level, show: Callable[[Reader], T], member: str | None = None
) -> T:
    """What `show` makes of the league, for a caller who is not below a level."""
    caller = call.caller

    def show_allowed(loaded: Loaded[League]) -> T:
        owner = loaded.record.get(records.OWNER)
        reader = Reader(
            loaded.state,
            loaded.record,
            is_staff=caller.organizes(owner),
            is_judge=caller.judges(owner, None),
            member=caller.id if caller.role == "member" and caller.scope == league_id else None,
        )
        passes = {
            "staff": reader.is_staff,
            "judge": reader.is_judge,
            "party": reader.is_staff or (member is not None and reader.member == member),
            "anyone": True,
        }
        caller.require(passes[level], _NEEDS[level])
        return show(reader)

    return call.runtime.leagues.read(league_id, show_allowed)


def require_staff(call: Call, league_id: str, **_: Any) -> None:
    read(call, league_id, "staff", lambda _: None)


def require_member(call: Call, league_id: str, **_: Any) -> None:
    member = read(call, league_id, "anyone", lambda reader: reader.member)
    call.caller.require(member is not None, "the token of a member of this league")
