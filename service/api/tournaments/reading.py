"""Reading a tournament: standings, the bracket, a player's own page and the log."""

from collections.abc import Sequence
from functools import partial

from flask import Response

from projections.tournament.story import event_view
from projections.tournament.views import (
    Reader,
    View,
    standings_view,
)
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    read,
    tournament_route,
)
from service.api.tournaments.pages import page_response, shared_read_cost, show_own_page
from service.api.tournaments.waiting import read_with_matches
from service.sheets import write_csv

CSV_TYPE = "text/csv; charset=utf-8"
_MOST_EVENTS = 1000
_STANDINGS_COLUMNS = (
    *("rank", "player", "name", "points", "wins", "losses", "draws"),
    *("omw", "gw", "ogw", "dropped", "place"),
)
#: Added where they apply, so that any other event's sheet keeps its columns.
_FURTHER_COLUMNS = ("game_wins", "opponent_points", "second_game_wins", "eliminated")


@tournament_route(
    "GET",
    "/standings",
    query=requests.SheetQuery(),
    returns=responses.StandingsSchema(),
    cost=shared_read_cost,
)
def get_standings(call: Call, tournament_id: str) -> Response:
    """The standings, as JSON or CSV. Shares are from 0 to 1.

    A bracket's players come first, by how far they got. A top cut leaves the figures as they were.
    """
    if call.query["format"] == "json":
        return page_response(call, tournament_id, "standings")
    rows = read(call, tournament_id, standings_view)
    further = [
        name for name in _FURTHER_COLUMNS if any(row.get(name, False) is not False for row in rows)
    ]
    return csv_response("standings", (*_STANDINGS_COLUMNS, *further), rows)


@tournament_route(
    "GET",
    "/bracket",
    query=requests.AtQuery(),
    returns=responses.BracketSchema(),
    cost=shared_read_cost,
)
def get_bracket(call: Call, tournament_id: str) -> Response:
    """The bracket of an elimination event or a top cut."""
    return page_response(call, tournament_id, "bracket")


@tournament_route("GET", "/me", returns=responses.OwnPageSchema())
def get_own_page(call: Call, tournament_id: str) -> View:
    """For a player's token: their table, opponent, time, report, current match and standing."""
    show = partial(show_own_page, call.caller, call.runtime.now_ms())
    return read_with_matches(call, tournament_id, show)


@tournament_route(
    "GET", "/events", query=requests.LogQuery(), returns=responses.TournamentEventsSchema()
)
def list_tournament_events(call: Call, tournament_id: str) -> View:
    """The log, with no `seq` missing. It shows each event's public facts, so no draft or deck."""

    def show(reader: Reader) -> View:
        head, after = reader.tournament.seq, call.query["after"]
        last = min(head, after + min(call.query["limit"], _MOST_EVENTS))
        stored = call.runtime.tournaments.events(tournament_id, after, last)
        shown = [event_view(event, body, reader.record) for event, body in stored]
        return {"events": shown, "next": last if last < head else None}

    return read(call, tournament_id, show)


def csv_response(name: str, columns: Sequence[str], rows: list[View]) -> Response:
    data = write_csv(columns, [[row.get(column) for column in columns] for row in rows])
    return Response(data, content_type=CSV_TYPE, headers=download(f"{name}.csv"))


def download(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
