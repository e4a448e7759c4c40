"""A tournament as a whole: making, finding, changing and revealing it, and its join code."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from flask import Response

from projections.commands.tournaments import deleting, managing
from projections.errors import ForbiddenError, NotFoundError
from projections.tournament import records
from projections.tournament.projection import TOURNAMENTS, facet
from projections.tournament.views import (
    Reader,
    View,
)
from service.api.fields import MOST_A_PAGE
from service.api.matches.creating import clock_from
from service.api.routing import Call, require_organizer, route
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    authorise,
    blueprint,
    only,
    read,
    read_as,
    tournament_route,
)
from service.api.tournaments.entries import join_code_view
from service.api.tournaments.members import authorise_league_change
from service.api.tournaments.pages import page_response, shared_read_cost
from service.api.unlisted import tournaments_shown

_JOIN_CODE_LENGTH = 8
_IN_MINUTES = {
    "round_minutes": "round_ms",
    "top_cut_minutes": "top_cut_ms",
    "no_show_minutes": "no_show_ms",
    "overtime_minutes": "overtime_ms",
}


@route(
    blueprint,
    "POST",
    "/tournaments",
    guard=require_organizer,
    body=requests.NewTournamentSchema(),
    returns=responses.JoinCodeSchema(),
    status=201,
    creates=True,
)
def create_tournament(call: Call) -> View:
    """Make a tournament. It is open for registration until its first round is paired."""
    require_organizer(call)
    authorise_league_change(call, None)
    tournament_id, code = call.mint.id(), new_join_code(call)
    managing.create_tournament(
        call.runtime,
        tournament_id,
        call.body["name"],
        _settings_from(call.body),
        seed=call.body["seed"],
        join_code=code,
        owner=call.caller.owner,
        actor=call.caller.actor,
    )
    return join_code_view(tournament_id, code)


@route(
    blueprint,
    "GET",
    "/tournaments",
    query=requests.TournamentsQuery(),
    returns=responses.TournamentsSchema(),
)
def list_tournaments(call: Call) -> View:
    """Tournaments, the newest first. Only its own staff are shown an unlisted or archived one."""
    caller, query, owner = call.caller, call.query, None
    if query["mine"]:
        caller.require(caller.role not in ("nobody", "seat"), "a player's or a staff token")
        owner = caller.owner if caller.role == "organizer" else caller.organizer
    found: list[View]
    if query["mine"] and caller.scope is not None:
        found, cursor = _summary(call, caller.scope), None
    else:
        # A caster must not learn of a finish from the filter that it falls under.
        status = None if caller.role == "caster" else query["status"]
        limit = min(query["limit"], MOST_A_PAGE)
        is_shown = tournaments_shown(call, archived=query["archived"])
        found, cursor = call.runtime.store.listings.page(
            "tournament", facet(status, owner), query["cursor"], limit, is_shown
        )
        if caller.role == "caster":
            found = [delayed for summary in found for delayed in _summary(call, summary["id"])]
    wanted = [summary for summary in found if query["status"] in (None, summary["status"])]
    return {"tournaments": wanted, "next": cursor}


@tournament_route(
    "GET", "", query=requests.AtQuery(), returns=responses.TournamentSchema(), cost=shared_read_cost
)
def get_tournament(call: Call, tournament_id: str) -> Response:
    """A tournament's settings, its rounds in brief, and where it stands."""
    return page_response(call, tournament_id, "tournament")


@tournament_route(
    "PATCH",
    "",
    guard=only("organizer"),
    body=requests.TournamentChangeSchema(),
    returns=responses.TournamentSchema(),
)
def change_tournament(call: Call, tournament_id: str) -> View:
    """Change the name or settings. The game is fixed by the first entry, and the format and
    `options` by round 1. A list that new `options` make illegal fails its deck check.
    """
    by = authorise(call, tournament_id, "organizer")
    authorise_league_change(call, tournament_id)
    name, settings = call.body.get("name"), _settings_from(call.body)
    return managing.change_tournament(call.runtime, tournament_id, name, settings, by=by)


@tournament_route("DELETE", "", status=204)
def delete_tournament(call: Call, tournament_id: str) -> Response:
    """Delete a tournament in which no round was ever published, with its entries and keys."""
    authorise(call, tournament_id, "organizer")
    deleting.delete_tournament(call.runtime, tournament_id)
    return Response(status=204)


@tournament_route("POST", "/reveal", returns=responses.TournamentSchema())
def reveal_tournament(call: Call, tournament_id: str) -> View:
    """Make a finished tournament's matches, decks and export public. It cannot be undone."""
    by = authorise(call, tournament_id, "judge")
    return managing.reveal_tournament(call.runtime, tournament_id, by=by)


@tournament_route("GET", "/join-code", returns=responses.JoinCodeSchema())
def get_join_code(call: Call, tournament_id: str) -> View:
    """The code with which players sign themselves up, for staff."""
    authorise(call, tournament_id, "staff")
    code = read(call, tournament_id, lambda reader: reader.record.get(records.JOIN_CODE))
    return join_code_view(tournament_id, code)


@tournament_route("POST", "/join-code", returns=responses.JoinCodeSchema(), creates=True)
def reissue_join_code(call: Call, tournament_id: str) -> View:
    """Make a new join code. The old one stops working."""
    return _set_join_code(call, tournament_id, new_join_code(call))


@tournament_route("DELETE", "/join-code", returns=responses.JoinCodeSchema())
def close_sign_up(call: Call, tournament_id: str) -> View:
    """Stop players from signing themselves up, until a new code is made."""
    return _set_join_code(call, tournament_id, None)


def _set_join_code(call: Call, tournament_id: str, code: str | None) -> View:
    authorise(call, tournament_id, "organizer")
    managing.set_join_code(call.runtime, tournament_id, code)
    return join_code_view(tournament_id, code)


def new_join_code(call: Call) -> str:
    return call.mint.id("join_code")[:_JOIN_CODE_LENGTH].upper()


def _summary(call: Call, tournament_id: str) -> list[View]:
    """Empty for a caster to whom the tournament is too new."""

    def show(reader: Reader) -> View:
        return dict(TOURNAMENTS.listing(reader.tournament, reader.record).summary)

    with suppress(ForbiddenError, NotFoundError):
        return [read_as(call.runtime, call.caller, tournament_id, show)]
    return []


def _settings_from(body: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that a request gives, by their stored names and in their stored units."""
    settings = {}
    for name, value in {**body, **body.get("on_time", {})}.items():
        if name in _IN_MINUTES:
            settings[_IN_MINUTES[name]] = None if value is None else round(value * 60_000)
        elif name not in ("name", "seed", "on_time"):
            settings[name] = msgspec.to_builtins(clock_from(value)) if name == "clock" else value
    return settings
