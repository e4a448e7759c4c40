"""A league's events: listing them, next week's, and a member's own entries."""

from collections.abc import Mapping
from typing import Any
from zoneinfo import ZoneInfo

from events.envelope import timestamp
from projections.commands.leagues import following
from projections.commands.leagues.attaching import events_of, find_member
from projections.commands.tournaments import entries
from projections.commands.tournaments.decks import DeckRequest
from projections.errors import ConflictError, NotFoundError
from projections.league.views import Reader, reported_events
from projections.tournament import membership, records
from projections.tournament.views import View
from service.api.fields import PreviewQuery
from service.api.leagues import requests, responses
from service.api.leagues.access import league_route, read, require_member, require_staff
from service.api.matches.creating import has_deck_list
from service.api.routing import Call
from service.api.tournaments import responses as tournament_responses
from service.api.tournaments.access import read_as
from service.api.tournaments.entries import join_code_view, sign_in_view
from service.api.tournaments.managing import new_join_code
from service.api.unlisted import is_listed


@league_route("GET", "/events", returns=responses.LeagueEventsSchema())
def list_league_events(call: Call, league_id: str) -> View:
    """The league's events, the newest first, and then those in archive files.

    One that is kept out of lists is shown only to members and its staff. It counts all the same.
    """

    def show(reader: Reader) -> dict[str, View]:
        return {event["id"]: event for event in reported_events(reader)}

    reported = read(call, league_id, "anyone", show)
    is_member = call.caller.role == "member" and call.caller.scope == league_id
    stored = []
    for summary in events_of(call.runtime, league_id):
        event = reported.pop(summary["id"], {}) | event_view(summary)
        if is_member or is_listed(call, summary):
            stored.append(event)
    return {"events": [*stored, *({**event, "status": "archived"} for event in reported.values())]}


@league_route(
    "POST",
    "/events/next",
    guard=require_staff,
    body=requests.NextEventSchema(),
    query=PreviewQuery(),
    returns=tournament_responses.JoinCodeSchema(),
    previews=responses.NextEventPreviewSchema(),
    status=201,
    creates=True,
)
def create_next_event(call: Call, league_id: str) -> View:
    """Make next week's event: the last one's settings, description and webhooks, a week later."""
    require_staff(call, league_id)
    body, caller = call.body, call.caller
    plan = following.plan_next_event(
        call.runtime, league_id, body["copy_of"], ZoneInfo(body["time_zone"]), owner=caller.owner
    )
    plan = plan._replace(name=body.get("name", plan.name))
    if call.query["preview"]:
        starts_ms, deadline_ms = plan.settings.starts_at_ms, plan.settings.deck_deadline_ms
        return {
            "copy_of": plan.copy_of,
            "name": plan.name,
            "starts_at": starts_ms and timestamp(starts_ms),
            "deck_deadline": deadline_ms and timestamp(deadline_ms),
        }
    tournament_id, code = call.mint.id(), new_join_code(call)
    following.create_next_event(
        call.runtime, tournament_id, plan, join_code=code, owner=caller.owner, actor=caller.actor
    )
    return join_code_view(tournament_id, code)


@league_route(
    "POST",
    "/events/<id:tournament_id>/join",
    guard=require_member,
    body=requests.MemberSignUpSchema(),
    returns=tournament_responses.EnteredSchema(),
    costly=has_deck_list,
    status=201,
    creates=True,
)
def join_league_event(call: Call, league_id: str, tournament_id: str) -> View:
    """Sign yourself up as a member. It takes no join code, but sign-up must be open."""
    require_member(call, league_id)
    runtime, body = call.runtime, call.body
    record = runtime.tournaments.read(tournament_id, lambda loaded: loaded.record)
    if record.get(membership.LEAGUE) != league_id:
        raise NotFoundError("not_found", "This league has no such event.")
    if records.JOIN_CODE not in record:
        raise ConflictError("closed", "Sign-up is closed. Ask the organizer to enter you.")
    linked, name = find_member(runtime, tournament_id, call.caller.id)
    deck = DeckRequest(body["deck"], body["deck_list"])
    newcomer = entries.Newcomer(call.mint.id(), body.get("name", name), deck, member=linked)
    code = record[records.JOIN_CODE]
    entered = entries.join_tournament(runtime, tournament_id, code, newcomer, call.mint)
    return {**sign_in_view(tournament_id, newcomer.id, entered.token), "waiting": entered.waiting}


@league_route("GET", "/events/<id:tournament_id>/entry", returns=responses.MemberEntrySchema())
def get_own_entry(call: Call, league_id: str, tournament_id: str) -> View:
    """For a member's token: which player they are in an event, if any."""
    require_member(call, league_id)
    return read_as(
        call.runtime,
        call.caller,
        tournament_id,
        lambda reader: {"player": reader.player, "name": reader.name(reader.player)},
    )


def event_view(summary: Mapping[str, Any]) -> View:
    shown = ("id", "name", "status", "players", "starts_at", "winner_name")
    return {name: summary.get(name) for name in shown}
