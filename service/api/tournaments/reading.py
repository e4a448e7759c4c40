"""Reading a tournament: standings, the bracket, a player's own page, the log and the export."""

from collections.abc import Iterator, Sequence
from itertools import chain

from flask import Response

from projections.match.exports import export_lines as match_lines
from projections.tournament.bracketview import bracket_view
from projections.tournament.exports import export_lines
from projections.tournament.story import event_view
from projections.tournament.views import View, own_page, standings_view
from service.api.matches.access import sight_of
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import read, require, tournament_route, with_matches
from service.sheets import write_csv
from workers.tournaments.orders import carry_out_orders, create_if_missing
from workers.tournaments.reporting import hear_from

_MOST_EVENTS = 1000
_STANDINGS_COLUMNS = (
    *("rank", "player", "name", "points", "wins", "losses", "draws"),
    *("omw", "gw", "ogw", "dropped", "place"),
)


@tournament_route(
    "GET", "/standings", query=requests.SheetQuery(), returns=responses.StandingsSchema()
)
def get_standings(call: Call, tournament_id: str) -> View | Response:
    """The standings, as JSON or CSV. Shares are from 0 to 1.

    A bracket's players come first, by how far they got. A top cut leaves the figures as they were.
    """
    with read(call, tournament_id) as reader:
        rows = standings_view(reader)
    if call.query["format"] == "csv":
        return csv_response("standings", _STANDINGS_COLUMNS, rows)
    return {"standings": rows}


@tournament_route("GET", "/bracket", query=requests.AtQuery(), returns=responses.BracketSchema())
def get_bracket(call: Call, tournament_id: str) -> View:
    """The bracket of an elimination event or a top cut."""
    with read(call, tournament_id) as reader:
        rounds = [round_ for round_ in reader.tournament.rounds if round_.stage == "bracket"]
        with_matches(call.runtime, reader, (t for round_ in rounds for t in round_.tables.values()))
        return bracket_view(reader)


@tournament_route("GET", "/me", returns=responses.OwnPageSchema())
def get_own_page(call: Call, tournament_id: str) -> View:
    """For a player's token: their table, opponent, time, report, current match and standing."""
    with read(call, tournament_id) as reader:
        call.caller.require(reader.player is not None, "the token of a player in this tournament")
        player = reader.tournament.player(str(reader.player))
        seated = (round_.table_of(player.id) for round_ in reader.tournament.rounds)
        with_matches(call.runtime, reader, filter(None, seated))
        return own_page(reader, player, call.runtime.now_ms())


@tournament_route(
    "GET", "/events", query=requests.LogQuery(), returns=responses.TournamentEventsSchema()
)
def list_tournament_events(call: Call, tournament_id: str) -> View:
    """The log, with no `seq` missing. It shows each event's public facts, so no draft or deck."""
    with read(call, tournament_id) as reader:
        head, after = reader.tournament.seq, call.query["after"]
        last = min(head, after + min(call.query["limit"], _MOST_EVENTS))
        stored = call.runtime.tournaments.events(tournament_id, after, last)
        shown = [event_view(event, body, reader.record) for event, body in stored]
    return {"events": shown, "next": last if last < head else None}


@tournament_route("GET", "/export", returns="application/jsonl", cost=50)
def export_tournament(call: Call, tournament_id: str) -> Response:
    """The tournament's log and then each match's, for `turnback verify`.

    It holds every deck and seed, so it is for staff until the tournament is revealed.
    """
    runtime, store = call.runtime, call.runtime.store
    with read(call, tournament_id) as reader:
        is_public = reader.tournament.revealed and reader.tournament.status == "finished"
        require(call.caller, reader, "anyone" if is_public else "judge")
        is_staff = reader.is_staff
        heard = {match: game.reported_seq for match, game in reader.tournament.games.items()}
    if heard:
        # So that no order or report is still on its way when the file is cut.
        carry_out_orders(runtime, tournament_id)
    if is_staff and heard:
        grown = [m for m, seq in heard.items() if store.head_seq(runtime.matches.stream(m)) > seq]
        hear_from(runtime, tournament_id, grown)
    with read(call, tournament_id) as reader:
        tournament = reader.tournament
        create_if_missing(runtime, tournament, reader.record, tournament.games)
        stored = store.read(runtime.tournaments.stream(tournament_id), 1, tournament.seq)
        logs, games = [export_lines(tournament, reader.record, stored)], list(tournament.games)
    logs += [_match_log(call, match_id) for match_id in games]
    headers = _download(f"tournament-{tournament_id}.jsonl")
    return Response(chain.from_iterable(logs), content_type="application/jsonl", headers=headers)


def csv_response(name: str, columns: Sequence[str], rows: list[View]) -> Response:
    data = write_csv(columns, [[row.get(column) for column in columns] for row in rows])
    return Response(data, content_type="text/csv; charset=utf-8", headers=_download(f"{name}.csv"))


def _match_log(call: Call, match_id: str) -> Iterator[bytes]:
    runtime = call.runtime
    with sight_of(runtime, call.caller, match_id) as sight:
        is_allowed = sight.is_judge or sight.match.revealed
        call.caller.require(is_allowed, "a judge's token while a match is unrevealed")
        sight.note_look("tournament export")
        stored = runtime.store.read(runtime.matches.stream(match_id), 1, sight.match.seq)
        return match_lines(sight.match, sight.record, stored)


def _download(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
