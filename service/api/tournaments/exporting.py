"""A tournament's export."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import msgspec
from flask import Response

from events.receipts import Signer
from projections.commands.runtime import Runtime
from projections.errors import UnavailableError
from projections.match.exports import export_lines as match_lines
from projections.tournament.eventfile_export import event_file_of, event_file_view
from projections.tournament.events import GameOutcome
from projections.tournament.exports import export_lines
from projections.tournament.reports import outcome_of
from projections.tournament.views import (
    Reader,
)
from service.api.matches.access import MatchReader, read_match
from service.api.routing import Call
from service.api.tournaments import requests
from service.api.tournaments.access import (
    Level,
    read,
    require,
    tournament_route,
)
from service.api.tournaments.reading import CSV_TYPE, download
from service.api.tournaments.waiting import Ordered, missing_matches
from service.sheets.results import write_results


class _OwnLog(NamedTuple):
    lines: Iterator[bytes]
    #: In order of play.
    matches: Ordered
    #: The outcomes that the final standings count, by match; empty until the finish.
    counted: dict[str, GameOutcome | None]


@tournament_route(
    "GET",
    "/export",
    query=requests.ExportQuery(),
    returns="application/jsonl",
    cost=50,
    costly=True,
)
def export_tournament(call: Call, tournament_id: str) -> Response:
    """The tournament's log and then each match's, for `turnback verify`.

    It holds every deck and seed, so it is for staff until the tournament is revealed.
    `format` gives its own log alone, or the players and results as an import takes them.
    """
    if call.query["format"] in ("event", "results", "csv"):
        return _export_by_name(call, tournament_id)
    runtime = call.runtime
    signer = runtime.signing_keys.current()

    def all_orders(reader: Reader) -> Ordered:
        _require_access(call, reader, "judge")
        return Ordered.of(reader.tournament, reader.tournament.games)

    def own_log(reader: Reader) -> _OwnLog:
        tournament, matches = reader.tournament, all_orders(reader)
        stored = runtime.store.read(matches.tournament, 1, tournament.seq)
        games = tournament.games.values() if tournament.status == "finished" else ()
        counted = {game.match: game.outcome for game in games if not game.void}
        return _OwnLog(export_lines(tournament, reader.record, stored, signer), matches, counted)

    headers = download(f"tournament-{tournament_id}.jsonl")
    if call.query["format"] == "own_log":
        lines = read(call, tournament_id, own_log).lines
        return Response(lines, content_type="application/jsonl", headers=headers)
    # A forfeit or the reveal may still be on its way to the matches.
    read(call, tournament_id, all_orders).wait_out(runtime, Ordered.unfulfilled)
    own = read(call, tournament_id, own_log)
    own.matches.wait_out(runtime, Ordered.uncreated)
    _require_settled(runtime, own)
    logs = [own.lines, *(_match_log(call, match_id, signer) for match_id in own.matches.orders)]
    return Response(chain.from_iterable(logs), content_type="application/jsonl", headers=headers)


def _export_by_name(call: Call, tournament_id: str) -> Response:
    is_event_file = call.query["format"] == "event"

    def contents(reader: Reader) -> bytes:
        _require_access(call, reader, "staff")
        if is_event_file:
            return msgspec.json.encode(event_file_view(reader))
        return write_results(event_file_of(reader))

    kind, ending = ("application/json", "json") if is_event_file else (CSV_TYPE, "csv")
    headers = download(f"tournament-{tournament_id}.{ending}")
    return Response(read(call, tournament_id, contents), content_type=kind, headers=headers)


def _require_access(call: Call, reader: Reader, until_revealed: Level) -> None:
    is_public = reader.tournament.revealed and reader.tournament.status == "finished"
    require(call.caller, reader, "anyone" if is_public else until_revealed)


def _require_settled(runtime: Runtime, own: _OwnLog) -> None:
    """Refuse to make a file that would not verify."""
    unsettled = missing_matches(runtime, own.matches.orders) or [
        match_id
        for match_id, counted in own.counted.items()
        if runtime.matches.read(match_id, lambda match: outcome_of(match.state.result)) != counted
    ]
    if unsettled:
        raise UnavailableError(
            "unsettled",
            f"A worker has yet to bring match {unsettled[0]} and its table into line. Try again.",
        )


def _match_log(call: Call, match_id: str, signer: Signer | None) -> Iterator[bytes]:
    runtime = call.runtime

    def export(reader: MatchReader) -> Iterator[bytes]:
        is_allowed = reader.is_judge or reader.match.revealed
        call.caller.require(is_allowed, "a judge's token while a match is unrevealed")
        reader.note_look("tournament export")
        stored = runtime.store.read(runtime.matches.stream(match_id), 1, reader.match.seq)
        return match_lines(reader.match, reader.record, stored, signer)

    return read_match(runtime, call.caller, match_id, export)
