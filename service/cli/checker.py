"""`checker`: the one-file checker, from this installation and not from a server under suspicion."""

from pathlib import Path

import click

from service.web.checker import checker_html


@click.command()
@click.argument(
    "file", type=click.Path(dir_okay=False, path_type=Path), default="turnback-checker.html"
)
def checker(file: Path) -> None:
    """Write the HTML file that checks an export in a browser, with no server."""
    try:
        file.write_text(checker_html(), "utf-8")
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from error
    click.echo(f"Wrote {file}. Open it in a browser.")
