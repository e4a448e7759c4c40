"""`standings`: points and tiebreakers from a file, with no server."""

from pathlib import Path
from typing import get_args

import click
import msgspec

from events.envelope import BadLogError
from events.export import ExportError, read_logs
from projections.tournament.eventfile import MAX_EVENT_FILE_BYTES, EventFileError
from projections.tournament.eventfile_import import standings_of
from projections.tournament.exports import verify_tournament
from projections.tournament.scores import Scoring
from projections.tournament.views import Reader, View, standings_view
from service.cli.logs import MAX_FILE
from service.cli.printing import plain
from service.processes.sheet_reader import read_result_rows
from service.sheets.eventfiles import is_tournament_log, read_event

#: Each figure's field, heading and format.
_BY_MATCHES = (("omw", "OMW", ".2%"), ("gw", "GW", ".2%"), ("ogw", "OGW", ".2%"))
_BY_TWO_GAMES = (
    ("game_wins", "Games", "d"),
    ("opponent_points", "OP", ".2%"),
    ("second_game_wins", "2nd", "d"),
)
_ERRORS_SHOWN = 10


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print them as the API gives them.")
@click.option("--scoring", type=click.Choice(get_args(Scoring)), help="Of a sheet of results.")
def standings(file: Path, as_json: bool, scoring: Scoring | None) -> None:
    """Work out standings from an event file, a sheet of results or a tournament's export."""
    try:
        with file.open("rb") as source:
            data = source.read(MAX_EVENT_FILE_BYTES + 1)
            is_log = is_tournament_log(data)
            data += source.read(MAX_FILE - len(data)) if is_log else b""
        rows = _from_log(data) if is_log else _from_results(data, scoring)
    except BadLogError as error:
        raise click.ClickException(plain(f"seq {error.seq}: {error.reason}")) from error
    except (EventFileError, ExportError, OSError) as error:
        raise click.ClickException(plain(str(error))) from error
    if as_json:
        click.echo(msgspec.json.encode({"standings": rows}))
    else:
        print_standings(rows)


def _from_log(data: bytes) -> list[View]:
    tournament, record, _ = verify_tournament(read_logs(data))
    return standings_view(Reader(tournament, record))


def _from_results(data: bytes, scoring: Scoring | None) -> list[View]:
    sheet = read_event(data, read_result_rows, scoring)
    if sheet.event is None:
        errors = sheet.errors[:_ERRORS_SHOWN]
        raise EventFileError("\n".join(f"Row {error.row}: {error.message}" for error in errors))
    for warning in sheet.warnings:
        click.echo(plain(f"Row {warning.row}: {warning.message}"), err=True)
    return standings_of(sheet.event)


def print_standings(rows: list[View]) -> None:
    width = max(len("Player"), *(len(row["name"]) for row in rows)) if rows else 0
    figures = _BY_TWO_GAMES if rows and "game_wins" in rows[0] else _BY_MATCHES
    headings = "  ".join(f"{heading:>7}" for _, heading, _ in figures)
    lines = [f"Rank  {'Player':<{width}}  Points     W-L-D  {headings}"]
    for row in rows:
        record = f"{row['wins']}-{row['losses']}-{row['draws']}"
        shares = "  ".join(f"{row[field]:7{form}}" for field, _, form in figures)
        lines.append(
            f"{row['rank']:>4}  {row['name']:<{width}}  {row['points']:>6}  {record:>8}  {shares}"
        )
    click.echo(plain("\n".join(lines)))
