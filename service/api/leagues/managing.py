"""A league as a whole: making, finding and changing it, and its standings."""

from flask import Response

from projections.commands.leagues import managing
from projections.league.projection import LEAGUES, facet
from projections.league.views import overview, standings_view
from projections.tournament.views import View
from service.api.fields import MOST_A_PAGE
from service.api.leagues import requests, responses
from service.api.leagues.access import blueprint, league_route, read, require_staff
from service.api.routing import Call, require_organizer, route
from service.api.tournaments.reading import csv_response

_STANDINGS_COLUMNS = ("rank", "member", "name", "points", "events", "counted", "adjustment")


@route(
    blueprint,
    "POST",
    "/leagues",
    guard=require_organizer,
    body=requests.NewLeagueSchema(),
    returns=responses.LeagueSchema(),
    status=201,
    creates=True,
)
def create_league(call: Call) -> View:
    """Make a league. Without `points`, an event gives 1 for playing, 3 a win and 1 a draw."""
    require_organizer(call)
    league_id, caller = call.mint.id(), call.caller
    managing.create_league(
        call.runtime, league_id, call.body, owner=caller.owner, actor=caller.actor
    )
    return get_league(call, league_id)


@route(
    blueprint, "GET", "/leagues", query=requests.LeaguesQuery(), returns=responses.LeaguesSchema()
)
def list_leagues(call: Call) -> View:
    """Leagues, the newest first."""
    query, owner = call.query, None
    if query["mine"]:
        require_organizer(call)
        owner = None if call.caller.role == "admin" else call.caller.owner
    found, cursor = call.runtime.store.listings.page(
        LEAGUES.kind, facet(owner), query["cursor"], min(query["limit"], MOST_A_PAGE)
    )
    return {"leagues": found, "next": cursor}


@league_route("GET", "", returns=responses.LeagueSchema())
def get_league(call: Call, league_id: str) -> View:
    """A league's name and scoring."""
    return read(call, league_id, "anyone", overview)


@league_route(
    "PATCH",
    "",
    guard=require_staff,
    body=requests.LeagueChangeSchema(),
    returns=responses.LeagueSchema(),
)
def change_league(call: Call, league_id: str) -> View:
    """Change the name or the scoring. New scoring holds for past events too."""
    require_staff(call, league_id)
    managing.change_league(call.runtime, league_id, call.body, actor=call.caller.actor)
    return get_league(call, league_id)


@league_route(
    "GET", "/standings", query=requests.TableQuery(), returns=responses.LeagueStandingsSchema()
)
def get_league_standings(call: Call, league_id: str) -> View | Response:
    """The table, from finished events and adjustments, as JSON or CSV."""
    rows = read(call, league_id, "anyone", standings_view)
    if call.query["format"] == "csv":
        return csv_response("league-standings", _STANDINGS_COLUMNS, rows)
    return {"standings": rows}
