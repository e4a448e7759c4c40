"""`cards`: importing card files, and reading cards back in plain words."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import msgspec

from projections.games.contract import AnyGame
from projections.games.kit.cardfile import MAX_FILE_BYTES
from projections.games.kit.cards import CardDef, CardFileError
from projections.games.registry import UnknownGameError, find_game
from service.cli.options import open_store, store_options
from service.cli.printing import plain

_CARD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def cards() -> None:
    """Import cards, and see how they were understood."""


@cards.command("import")
@click.argument("game_id", metavar="GAME")
@click.argument("file", type=_CARD_FILE)
@click.option("--json", "as_json", is_flag=True, help="Print the report as the API gives it.")
@store_options
def import_cards(game_id: str, file: Path, as_json: bool, **flags: Any) -> None:
    """Import a card file. Importing again is safe."""
    game, data = _game(game_id), _read(file)
    with open_store(may_create=True, **flags) as runtime:
        try:
            report = runtime.catalog.import_file(game, data)
        except CardFileError as error:
            raise click.ClickException(plain(str(error))) from error
    if as_json:
        click.echo(msgspec.json.encode(report._asdict()))
        return
    for card in report.unsupported:
        click.echo(plain(f"Unsupported: {card['name']}: {card['reason']}"))
    click.echo(f"Imported {report.imported} playable cards; {len(report.unsupported)} unsupported.")


@cards.command()
@click.argument("game_id", metavar="GAME")
@click.argument("name", default="")
@click.option("--file", type=_CARD_FILE, help="Read this card file instead of the store.")
@click.option("--json", "as_json", is_flag=True, help="Print the form that `import` reads.")
@store_options
def show(game_id: str, name: str, file: Path | None, as_json: bool, **flags: Any) -> None:
    """Print what cards do, in words made from their data; all, or those whose name holds NAME."""
    game = _game(game_id)
    known: Iterable[CardDef]
    if file is None:
        with open_store(may_create=True, **flags) as runtime:
            known = runtime.catalog.cards(game).values()
    else:
        try:
            known = game.read_cards(_read(file))
        except CardFileError as error:
            raise click.ClickException(plain(str(error))) from error
    found = [card for card in known if name.casefold() in card.full_name.casefold()]
    if not found:
        raise click.ClickException(f"No {game.name} card has {name!r} in its name.")
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(found)))
        return
    for card in sorted(found, key=lambda card: card.full_name):
        words = f"Unsupported: {card.unsupported}" if card.unsupported else game.card_text(card)
        click.echo(plain("\n  ".join([card.full_name, *words.splitlines()])))


def _game(game_id: str) -> AnyGame:
    try:
        return find_game(game_id)
    except UnknownGameError as error:
        raise click.UsageError(str(error)) from error


def _read(file: Path) -> bytes:
    """No more than it takes for the reader to see that a file is too large."""
    with file.open("rb") as opened:
        return opened.read(MAX_FILE_BYTES + 1)
