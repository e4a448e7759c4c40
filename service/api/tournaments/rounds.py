"""Rounds: pairing, drafts, reseating, timers and the cut."""

from collections.abc import Iterable
from functools import partial

from flask import Response

from projections.commands.tournaments import rounds
from projections.errors import NotFoundError
from projections.tournament import events
from projections.tournament.events import Pair
from projections.tournament.state import Table
from projections.tournament.views import (
    Reader,
    View,
    table_view,
    timer_view,
)
from service.api.routing import Call, request_id
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    ROUND,
    TABLE,
    authorise,
    only,
    read,
    tournament_route,
)
from service.api.tournaments.pages import page_response, shared_read_cost, show_round
from service.api.tournaments.reading import csv_response
from service.api.tournaments.waiting import read_with_matches

_A_ROUND = responses.RoundSchema()
_PAIRING_COLUMNS = ("table", "name_a", "name_b", "wins_a", "wins_b", "draws", "a", "b")


@tournament_route(
    "POST",
    "/rounds",
    guard=only("scorekeeper"),
    body=requests.NewRoundSchema(),
    returns=_A_ROUND,
    status=202,
    creates=True,
)
def order_round(call: Call, tournament_id: str) -> View:
    """Have the next round paired by a worker, or give its tables.

    With `tables`, a player left out sits the round out. The same number again pairs nothing twice.
    """
    by, body = authorise(call, tournament_id, "scorekeeper"), call.body
    tables = None if body["tables"] is None else _pairs(body["tables"])
    return rounds.order_round(
        call.runtime, tournament_id, body["number"], tables, publish=body["publish"], by=by
    )


@tournament_route(
    "GET", ROUND, query=requests.SheetQuery(), returns=_A_ROUND, cost=shared_read_cost
)
def get_round(call: Call, tournament_id: str, number: int) -> Response:
    """A round's tables, as JSON or CSV. Only staff see those of a draft."""
    if call.query["format"] == "json":
        return page_response(call, tournament_id, f"rounds/{number}")
    view = read_with_matches(call, tournament_id, partial(show_round, number))
    rows = [
        {**table, **(table["result"] if table["status"] == "confirmed" else {})}
        for table in view["tables"]
    ]
    return csv_response(f"round-{number}", _PAIRING_COLUMNS, rows)


@tournament_route("GET", TABLE, query=requests.AtQuery(), returns=responses.TournamentTableSchema())
def get_table(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """One table."""

    def show(reader: Reader) -> tuple[View, Iterable[Table]]:
        table = visible_table(reader, number, table_number)
        return table_view(reader, table), [table]

    return read_with_matches(call, tournament_id, show)


@tournament_route(
    "PUT",
    f"{ROUND}/tables",
    guard=only("scorekeeper"),
    body=requests.ReseatSchema(),
    returns=_A_ROUND,
)
def reseat_tables(call: Call, tournament_id: str, number: int) -> View:
    """Reseat tables that have no result, in a draft or a published round.

    Each table given replaces those at which its players sat, and the rest stay as they are, with
    their matches. A player who loses their opponent and is given no table sits the round out.
    """
    by = authorise(call, tournament_id, "scorekeeper")
    seating = events.TablesReseated(number, _pairs(call.body["tables"]), call.body["sit_out"])
    return rounds.reseat_tables(call.runtime, tournament_id, seating, by=by)


@tournament_route("POST", f"{ROUND}/publish", returns=_A_ROUND)
def publish_round(call: Call, tournament_id: str, number: int) -> View:
    """Publish a draft. Online, this starts the games and the timer."""
    by = authorise(call, tournament_id, "scorekeeper")
    return rounds.publish_round(call.runtime, tournament_id, number, by=by)


@tournament_route(
    "POST",
    f"{ROUND}/unpair",
    guard=only("scorekeeper"),
    body=requests.UnpairSchema(),
    returns=responses.TournamentSchema(),
)
def unpair_round(call: Call, tournament_id: str, number: int) -> View:
    """Take the latest round back and void its matches. With results in it, this needs a reason."""
    by, reason = authorise(call, tournament_id, "scorekeeper"), call.body["reason"].strip()
    return rounds.unpair_round(call.runtime, tournament_id, number, reason, by=by)


@tournament_route("GET", f"{ROUND}/timer", returns=responses.RoundTimeSchema())
def get_timer(call: Call, tournament_id: str, number: int) -> View:
    """A round's timer, with the server's time to count down from."""

    def show(reader: Reader) -> View:
        return timer_view(reader, reader.tournament.round(number), call.runtime.now_ms())

    return read(call, tournament_id, show)


@tournament_route(
    "POST",
    f"{ROUND}/timer",
    guard=only("staff"),
    body=requests.TimerChangeSchema(),
    returns=responses.RoundTimeSchema(),
    creates=True,
)
def change_timer(call: Call, tournament_id: str, number: int) -> View:
    """Start or resume, pause, or extend the round's timer or one table's."""
    by, seconds = authorise(call, tournament_id, "staff"), call.body["seconds"]
    timer = events.TimerChanged(
        number, call.body["action"], seconds and round(seconds * 1000), call.body["table"]
    )
    return rounds.change_timer(
        call.runtime, tournament_id, timer, by=by, request_id=request_id(call)
    )


@tournament_route(
    "POST",
    "/cut",
    guard=only("scorekeeper"),
    body=requests.CutSchema(),
    returns=responses.BracketSchema(),
    creates=True,
)
def make_cut(call: Call, tournament_id: str) -> View:
    """Seed the top cut from the standings, passing over those who have dropped.

    Its first round is then paired like any other. Until it is, the cut can be made again.
    """
    by = authorise(call, tournament_id, "scorekeeper")
    body = call.body
    rules = {"top_cut_best_of": body["best_of"]} if "best_of" in body else {}
    if "round_minutes" in body:
        rules["top_cut_ms"] = round((body["round_minutes"] or 0) * 60_000)
    return rounds.make_cut(call.runtime, tournament_id, body["size"], rules, by=by)


def visible_table(reader: Reader, number: int, table_number: int) -> Table:
    round_ = reader.tournament.round(number)
    if not reader.sees_tables(round_):
        raise NotFoundError("not_found", f"Round {number} has not been published.")
    return round_.table(table_number)


def _pairs(tables: list[View]) -> list[Pair]:
    return [(table["a"], table["b"]) for table in tables]
