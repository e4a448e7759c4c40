"""The ways in which a match comes to be: made, joined, forked or imported."""

from collections.abc import Mapping
from typing import Any

from projections.commands.matches import creating
from projections.commands.matches.creating import CreatedMatch, Creator, NewMatch, NewSeat
from projections.games.kit.viewers import Seat
from projections.match import events
from projections.match.records import DeckChoice
from service.api.bodies import MEGABYTE
from service.api.matches.access import blueprint, read_match
from service.api.matches.requests import ForkSchema, ImportMatchQuery, JoinSchema, NewMatchSchema
from service.api.matches.responses import CreatedMatchSchema, SeatTokenSchema
from service.api.routing import Call, route
from service.api.shares import SHARE, network_of

MAX_EXPORT = 32 * MEGABYTE
_CREATES_MATCH: dict[str, Any] = {"returns": CreatedMatchSchema(), "status": 201, "creates": True}
_AN_ORGANIZER = "an organizer's token; open play is off, or needs no token"


def has_deck_list(call: Call) -> bool:
    return bool(call.body["deck_list"])


def _require_creating_right(call: Call) -> None:
    role = call.caller.role
    may_practise = role == "nobody" and call.runtime.settings.allows_open_play
    call.caller.require(may_practise or call.caller.makes_events, _AN_ORGANIZER)


def _require_practice_right(call: Call, **_: Any) -> None:
    is_staff = call.caller.is_judging_staff
    call.caller.require(is_staff or call.runtime.settings.allows_open_play, "a staff token")


@route(
    blueprint,
    "POST",
    "/matches",
    guard=_require_creating_right,
    body=NewMatchSchema(),
    cost=5,
    costly=lambda call: any(seat["deck_list"] for seat in call.body["seats"]),
    **_CREATES_MATCH,
)
def create_match(call: Call) -> CreatedMatch:
    """Make a match.

    Organizers can; so can anyone without a token where open play is on, and theirs is a practice
    match, which has no judge. Seat tokens and invites are shown only in this answer.
    """
    _require_creating_right(call)
    body, first = call.body, call.body["first"]
    new = NewMatch(
        game=body["game"],
        mode=body["mode"],
        seats=[_new_seat(seat) for seat in body["seats"]],
        clock=clock_from(body["clock"]),
        first=first if isinstance(first, int) else None,
        first_chosen_by=first["chosen_by"] if isinstance(first, dict) else None,
        practice=call.caller.role == "nobody",
        reveal=body["reveal"],
        seed=body["seed"],
        options=body["options"],
        by_hand=body["by_hand"],
        fair_deal=body["fair_deal"],
    )
    return creating.create_match(call.runtime, new, call.mint, _creator(call))


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/join",
    body=JoinSchema(),
    returns=SeatTokenSchema(),
    creates=True,
    cost=5,
    costly=has_deck_list,
)
def join_match(call: Call, match_id: str) -> dict[str, Any]:
    """Take a seat with its invite. The deal, or its wait for entropy, follows the last seat."""
    invite, joiner = call.body["invite"], _new_seat({**call.body, "invite": False})
    seat, token = creating.join_match(call.runtime, match_id, invite, joiner, call.mint)
    return seat_token_answer(match_id, seat, token)


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/fork",
    guard=_require_practice_right,
    body=ForkSchema(),
    cost=20,
    costly=True,
    **_CREATES_MATCH,
)
def fork_match(call: Call, match_id: str) -> CreatedMatch:
    """Play on from a position of a revealed match, in a new practice match."""
    runtime, body = call.runtime, call.body
    # A caster must not learn of the reveal before their delay is over.
    if not read_match(runtime, call.caller, match_id, lambda reader: reader.match.revealed):
        raise creating.not_revealed()
    _require_practice_right(call)
    seats, clock = [_new_seat(seat) for seat in body["seats"]], clock_from(body["clock"])
    return creating.fork_match(
        runtime, match_id, body["at"], seats, clock, call.mint, _creator(call)
    )


@route(
    blueprint,
    "POST",
    "/matches/import",
    guard=_require_practice_right,
    body="application/octet-stream",
    query=ImportMatchQuery(),
    max_body=MAX_EXPORT,
    cost=50,
    costly=True,
    **_CREATES_MATCH,
)
def import_match(call: Call) -> CreatedMatch:
    """Verify an export, and keep it as a read-only match with a new id.

    Its secrets are public only if its log holds a reveal.
    """
    _require_practice_right(call)
    unlisted = call.query["unlisted"]
    return creating.import_match(
        call.runtime, call.raw, call.mint, _creator(call), unlisted=unlisted
    )


def clock_from(clock: Mapping[str, float] | None) -> events.Clock | None:
    if clock is None:
        return None
    return events.Clock(round(clock["bank_s"] * 1000), round(clock["increment_s"] * 1000))


def seat_token_answer(match_id: str, seat: Seat, token: str) -> dict[str, Any]:
    return {"seat": seat, "token": token, "link": f"/matches/{match_id}#token={token}"}


def _creator(call: Call) -> Creator:
    caller = call.caller
    owner = caller.owner if caller.makes_events else None
    return Creator(caller.actor if caller.token else "anonymous", owner, _quota_address(call))


def _quota_address(call: Call) -> str | None:
    is_staff = call.request.environ[SHARE].kind == "staff"
    return None if is_staff else network_of(call.request.remote_addr or "")


def _new_seat(given: Mapping[str, Any]) -> NewSeat:
    return NewSeat(
        name=given["name"],
        bot=given.get("bot"),
        invite=given["invite"],
        deck=DeckChoice(given.get("deck"), given.get("deck_list")),
        entropy=given.get("entropy", ""),
    )
