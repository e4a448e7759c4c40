"""Importing an event that was played, or begun, elsewhere."""

from collections import Counter
from typing import get_args

from marshmallow import Schema, ValidationError, fields

from projections.commands.tournaments import importing
from projections.errors import InvalidError
from projections.tournament.eventfile import EventFile, EventFileError
from projections.tournament.eventfile_import import doubts_about, settings_of
from projections.tournament.names import name_key
from projections.tournament.roster import MAX_PLAYERS
from projections.tournament.scores import Scoring
from projections.tournament.settings import MAX_ROUNDS, Format
from projections.tournament.views import View
from service.api.fields import MAX_NAME, PreviewQuery, about, choice, name, whole_in_query
from service.api.routing import Call, require_organizer, route
from service.api.tournaments import responses
from service.api.tournaments.access import blueprint
from service.api.tournaments.entries import join_code_view, refused_rows
from service.api.tournaments.managing import new_join_code
from service.processes.sheet_reader import read_result_rows
from service.sheets import MAX_SHEET_BYTES, RowError
from service.sheets.eventfiles import is_tournament_log, read_event
from service.sheets.results import ResultSheet

_A_NAME = name()
_MOST_NOTES = 200


class ImportQuery(PreviewQuery):
    name = name(load_default=None, metadata=about("Else the file's."))
    format = choice(*get_args(Format), load_default="swiss", metadata=about("Of a sheet."))
    scoring = choice(*get_args(Scoring), load_default=None, metadata=about("Else the file's."))
    rounds = whole_in_query(
        1,
        MAX_ROUNDS,
        load_default=None,
        metadata=about("Swiss rounds in all, if more are to come."),
    )
    top_cut = whole_in_query(
        0,
        MAX_PLAYERS,
        load_default=None,
        metadata=about("The size of a cut that is to come; 0 for none."),
    )


class EventImportPreviewSchema(Schema):
    tournament = fields.Nested(
        responses.TournamentSchema, allow_none=True, metadata=about("Null while there are errors.")
    )
    standings = fields.List(fields.Nested(responses.StandingSchema), required=True)
    columns = fields.Dict(
        fields.String(), fields.String(), metadata=about("Which heading was taken for what.")
    )
    errors = fields.List(fields.Nested(responses.RowErrorSchema), required=True)
    warnings = fields.List(
        fields.Nested(responses.RowErrorSchema),
        required=True,
        metadata=about("Row 0 stands for the whole file."),
    )


@route(
    blueprint,
    "POST",
    "/tournaments/import",
    guard=require_organizer,
    body="application/octet-stream",
    query=ImportQuery(),
    returns=responses.JoinCodeSchema(),
    previews=EventImportPreviewSchema(),
    status=201,
    creates=True,
    max_body=MAX_SHEET_BYTES,
    cost=50,
    costly=True,
)
def import_tournament(call: Call) -> View:
    """Make a paper tournament from an event file, or from a CSV or xlsx sheet of results by name.

    It is marked `imported`, and goes on like any other. All of the file is taken, or none. A
    preview gives the standings, and each row that cannot be read.
    """
    require_organizer(call)
    try:
        sheet = _read(call)
        if sheet.event is not None:
            return _import(call, sheet, sheet.event)
    except EventFileError as error:
        raise InvalidError("bad_file", str(error)) from error
    if not call.query["preview"]:
        raise refused_rows(sheet.errors[:_MOST_NOTES])
    return {"tournament": None, "standings": [], **_notes(sheet, [])}


def _read(call: Call) -> ResultSheet:
    if is_tournament_log(call.raw):
        raise EventFileError(
            "This is a tournament's whole log, which is for `turnback verify`. Export the event"
            " file instead."
        )
    return read_event(call.raw, read_result_rows, call.query["scoring"], call.query["format"])


def _import(call: Call, sheet: ResultSheet, event: EventFile) -> View:
    query, caller = call.query, call.caller
    _check_names(event)
    new = importing.NewImport(
        event,
        query["name"] or _name_of(event),
        settings_of(event, query["rounds"], query["top_cut"]),
        new_join_code(call),
        caller.owner,
        caller.actor,
    )
    if query["preview"]:
        doubts = [*doubts_about(event, new.settings), *_namesakes(event)]
        return importing.preview_import(call.runtime, call.mint, new) | _notes(sheet, doubts)
    return join_code_view(importing.import_tournament(call.runtime, call.mint, new), new.join_code)


def _notes(sheet: ResultSheet, doubts: list[str]) -> View:
    warnings = [*(RowError(0, doubt) for doubt in doubts), *sheet.warnings]
    errors = sheet.errors[:_MOST_NOTES]
    return {"columns": sheet.columns, "errors": errors, "warnings": warnings[:_MOST_NOTES]}


def _check_names(event: EventFile) -> None:
    if len(event.players) > MAX_PLAYERS:
        raise EventFileError(f"A tournament takes at most {MAX_PLAYERS:,} players.")
    for player in event.players:
        try:
            _A_NAME.deserialize(player)
        except ValidationError as error:
            raise EventFileError(
                f"{player[:40]!r} is no name. Give one line of 1 to {MAX_NAME} characters."
            ) from error


def _name_of(event: EventFile) -> str:
    try:
        return str(_A_NAME.deserialize(event.name)).strip()
    except ValidationError:
        return "Imported event"


def _namesakes(event: EventFile) -> list[str]:
    times = Counter(map(name_key, event.players))
    alike = [player for player in event.players if times[name_key(player)] > 1]
    return [
        f"{player!r} is spelt nearly like another, and counts as a player apart."
        for player in alike
    ]
