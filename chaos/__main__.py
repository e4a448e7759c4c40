import shutil
import tempfile
from pathlib import Path
from typing import Any

import click

from chaos.run import Plan, run
from chaos.safeguards import SAFEGUARDS


def _even(context: click.Context, option: click.Parameter, bots: int) -> int:
    if bots % 2:
        raise click.BadParameter("The audit knows no byes, so give an even number.")
    return bots


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=Plan.seed, help="Fixes the order of faults.")
@click.option("--kills", default=Plan.kills, type=click.IntRange(min=1), help="SIGKILLs to send.")
@click.option(
    "--kills-at-once",
    default=Plan.kills_at_once,
    type=click.IntRange(min=1),
    help="Kills in a row, with no wait for the service to recover.",
)
@click.option("--outages", default=Plan.outages, type=click.IntRange(min=0), help="Of 7 kinds.")
@click.option("--bank-s", default=Plan.bank_s, type=click.IntRange(min=4), help="On each clock.")
@click.option(
    "--kills-a-tournament",
    default=Plan.kills_a_tournament,
    type=click.IntRange(min=0),
    help="The fewest kills between the starts of two tournaments of bots.",
)
@click.option(
    "--bots", default=Plan.bots, type=click.IntRange(min=4), callback=_even, help="In a tournament."
)
@click.option(
    "--without", type=click.Choice(list(SAFEGUARDS)), help="Patch this out; it must fail."
)
def main(**flags: Any) -> None:
    """Kill, starve and confuse a deployment on loopback, then check that it lost nothing."""
    folder = Path(tempfile.mkdtemp(prefix="turnback-chaos-"))
    try:
        report = run(Plan(**flags), folder, click.echo)
    except AssertionError as error:
        raise click.ClickException(f"{error}\nLogs and data are in {folder}.") from error
    shutil.rmtree(folder)
    for what, count in report.items():
        click.echo(f"{count:>8,}  {what}")
    click.echo("Nothing was lost, nothing counted twice, and nobody lost to an outage.")


main()
