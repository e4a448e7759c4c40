"""Rounds: pairing, drafts, reseating, timers and the cut."""

from flask import Response

from projections.errors import ConflictError, InvalidError, NotFoundError
from projections.tournament import events
from projections.tournament.bracketview import bracket_view
from projections.tournament.events import Pair
from projections.tournament.ranking import cut_from
from projections.tournament.rounds import require_cut_is_next
from projections.tournament.state import Table
from projections.tournament.views import Reader, View, overview, round_view, table_view, timer_view
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    ROUND,
    TABLE,
    Change,
    emit,
    only,
    read,
    tournament_route,
    with_matches,
    write,
)
from service.api.tournaments.reading import csv_response
from workers.tournaments.pairing import store_pairing

_A_ROUND = responses.RoundSchema()
_PAIRING_COLUMNS = ("table", "name_a", "name_b", "wins_a", "wins_b", "draws", "a", "b")


@tournament_route(
    "POST",
    "/rounds",
    guard=only("organizer"),
    body=requests.NewRoundSchema(),
    returns=_A_ROUND,
    status=202,
    creates=True,
)
def order_round(call: Call, tournament_id: str) -> View:
    """Have the next round paired by a worker, or give its tables.

    With `tables`, a player left out sits the round out. The same number again pairs nothing twice.
    """
    number, tables, actor = call.body["number"], call.body["tables"], call.caller.actor

    def decide(change: Change, reader: Reader) -> View:
        if number > len(change.state.rounds):
            by_hand = tables is not None
            change.emit(events.RoundOrdered(number, call.body["publish"], by_hand), actor)
            if tables is not None:
                store_pairing(change, _pairs(tables), actor)
        elif tables is not None and not _has_tables(reader, number, _pairs(tables)):
            raise ConflictError(
                "already_paired", f"Round {number} has other tables. Reseat or unpair it."
            )
        return _show(reader, number)

    return write(call, tournament_id, "organizer", decide)


@tournament_route("GET", ROUND, query=requests.SheetQuery(), returns=_A_ROUND)
def get_round(call: Call, tournament_id: str, number: int) -> View | Response:
    """A round's tables, as JSON or CSV. Only staff see those of a draft."""
    with read(call, tournament_id) as reader:
        with_matches(call.runtime, reader, reader.tournament.round(number).tables.values())
        view = _show(reader, number)
    if call.query["format"] == "json":
        return view
    rows = [
        {**table, **(table["result"] if table["status"] == "confirmed" else {})}
        for table in view["tables"]
    ]
    return csv_response(f"round-{number}", _PAIRING_COLUMNS, rows)


@tournament_route("GET", TABLE, query=requests.AtQuery(), returns=responses.TournamentTableSchema())
def get_table(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """One table."""
    with read(call, tournament_id) as reader:
        table = visible_table(reader, number, table_number)
        with_matches(call.runtime, reader, [table])
        return table_view(reader, table)


@tournament_route(
    "PUT",
    f"{ROUND}/tables",
    guard=only("organizer"),
    body=requests.ReseatSchema(),
    returns=_A_ROUND,
)
def reseat_tables(call: Call, tournament_id: str, number: int) -> View:
    """Reseat tables that have no result, in a draft or a published round.

    Each table given replaces those at which its players sat, and the rest stay as they are, with
    their matches. A player who loses their opponent and is given no table sits the round out.
    """
    reseated = events.TablesReseated(number, _pairs(call.body["tables"]), call.body["sit_out"])
    return emit(call, tournament_id, "organizer", reseated, lambda reader: _show(reader, number))


@tournament_route("POST", f"{ROUND}/publish", returns=_A_ROUND)
def publish_round(call: Call, tournament_id: str, number: int) -> View:
    """Publish a draft. Online, this starts the games and the timer."""

    def decide(change: Change, reader: Reader) -> View:
        if change.state.round(number).phase != "published":
            change.emit(events.RoundPublished(number), call.caller.actor)
        return _show(reader, number)

    return write(call, tournament_id, "organizer", decide)


@tournament_route(
    "POST",
    f"{ROUND}/unpair",
    guard=only("organizer"),
    body=requests.UnpairSchema(),
    returns=responses.TournamentSchema(),
)
def unpair_round(call: Call, tournament_id: str, number: int) -> View:
    """Take the latest round back and void its matches. With results in it, this needs a reason."""
    unpaired = events.RoundUnpaired(number, call.body["reason"].strip())
    return emit(call, tournament_id, "organizer", unpaired, overview)


@tournament_route("GET", f"{ROUND}/timer", returns=responses.RoundTimeSchema())
def get_timer(call: Call, tournament_id: str, number: int) -> View:
    """A round's timer, with the server's time to count down from."""
    with read(call, tournament_id) as reader:
        return timer_view(reader, reader.tournament.round(number), call.runtime.now_ms())


@tournament_route(
    "POST",
    f"{ROUND}/timer",
    guard=only("judge"),
    body=requests.TimerChangeSchema(),
    returns=responses.RoundTimeSchema(),
    creates=True,
)
def change_timer(call: Call, tournament_id: str, number: int) -> View:
    """Start or resume, pause, or extend the round's timer or one table's."""
    seconds = call.body["seconds"]
    changed = events.TimerChanged(
        number, call.body["action"], seconds and round(seconds * 1000), call.body["table"]
    )

    def decide(change: Change, reader: Reader) -> View:
        change.emit(changed, call.caller.actor)
        return timer_view(reader, change.state.round(number), change.now_ms)

    return write(call, tournament_id, "judge", decide)


@tournament_route(
    "POST",
    "/cut",
    guard=only("organizer"),
    body=requests.CutSchema(),
    returns=responses.BracketSchema(),
    creates=True,
)
def make_cut(call: Call, tournament_id: str) -> View:
    """Seed the top cut from the standings, passing over those who have dropped.

    Its first round is then paired like any other. Until it is, the cut can be made again.
    """

    def decide(change: Change, reader: Reader) -> View:
        tournament, size = change.state, call.body["size"]
        require_cut_is_next(tournament)
        if size is None and not tournament.cut_size:
            raise InvalidError.field("size", "This tournament has no `top_cut`, so give a size.")
        if size is not None and size > tournament.active:
            raise InvalidError.field("size", f"Only {tournament.active} players are still in.")
        players = cut_from(tournament, size or tournament.cut_size)
        change.emit(events.CutMade(players), call.caller.actor)
        return bracket_view(reader)

    return write(call, tournament_id, "organizer", decide)


def visible_table(reader: Reader, number: int, table_number: int) -> Table:
    round_ = reader.tournament.round(number)
    if not reader.sees_tables(round_):
        raise NotFoundError("not_found", f"Round {number} has not been published.")
    return round_.table(table_number)


def _show(reader: Reader, number: int) -> View:
    return round_view(reader, reader.tournament.round(number))


def _pairs(tables: list[View]) -> list[Pair]:
    return [(table["a"], table["b"]) for table in tables]


def _has_tables(reader: Reader, number: int, pairs: list[Pair]) -> bool:
    seated = reader.tournament.round(number).tables.values()
    return {frozenset((table.a, table.b)) for table in seated} == set(map(frozenset, pairs))
