"""`standings`: points and tiebreakers from an event file, with no server."""

from pathlib import Path

import click
import msgspec

from projections.tournament.eventfile import (
    MAX_EVENT_FILE_BYTES,
    EventFileError,
    standings_from_file,
)
from projections.tournament.views import View, standing_row
from service.cli.printing import plain


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print them as the API gives them.")
def standings(file: Path, as_json: bool) -> None:
    """Work out a Swiss event's standings from its results."""
    try:
        with file.open("rb") as source:
            ranked = standings_from_file(source.read(MAX_EVENT_FILE_BYTES + 1))
    except (EventFileError, OSError) as error:
        raise click.ClickException(plain(str(error))) from error
    rows = [
        {**standing_row(rank, standing, standing.player), "dropped": False}
        for rank, standing in enumerate(ranked, start=1)
    ]
    if as_json:
        click.echo(msgspec.json.encode({"standings": rows}))
    else:
        print_standings(rows)


def print_standings(rows: list[View]) -> None:
    width = max(len("Player"), *(len(row["name"]) for row in rows)) if rows else 0
    lines = [f"Rank  {'Player':<{width}}  Points     W-L-D      OMW       GW      OGW"]
    for row in rows:
        record = f"{row['wins']}-{row['losses']}-{row['draws']}"
        shares = "  ".join(f"{row[share]:7.2%}" for share in ("omw", "gw", "ogw"))
        lines.append(
            f"{row['rank']:>4}  {row['name']:<{width}}  {row['points']:>6}  {record:>8}  {shares}"
        )
    click.echo(plain("\n".join(lines)))
