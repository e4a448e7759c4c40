"""`pictures`: adding, removing and exporting card pictures, and allowing picture links."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote
from zipfile import ZipFile

import click
import msgspec

from projections.commands import pictures as commands
from projections.commands.runtime import Runtime
from projections.errors import RejectedError
from projections.games.contract import AnyGame
from projections.games.kit.decklist.names import CardNames
from projections.games.registry import UnknownGameError, find_game
from projections.pictures import LinkPolicy, LinkScope, Pictures, link_policies, offered_hosts
from service.cli.options import open_store, store_options
from service.cli.printing import plain
from service.pictures.adding import Matched, add_files
from service.pictures.files import on_disk

_game_argument = click.argument("game_id", metavar="GAME")
_SCOPES = {
    "off": "Browsers load no links.",
    "public": "Browsers load links for cards that a spectator has seen, from {hosts}.",
    "all": "Browsers load links for every card in view, from {hosts}, which can work out hands.",
}


@click.group()
def pictures() -> None:
    """Give cards their pictures."""


@pictures.command()
@_game_argument
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report, with each file's card.")
@store_options
def add(game_id: str, paths: tuple[Path, ...], as_json: bool, **flags: Any) -> None:
    """Add or replace pictures from folders, zips or single files.

    Name a file by its card's full name, id, or set and number (001-042.png, 1/42.png).
    """
    with _opened(game_id, flags) as (runtime, game), ExitStack() as zips:
        report = add_files(runtime, game, on_disk(paths, zips), _with_progress)
    if as_json:
        click.echo(msgspec.json.encode(report))
    else:
        for unused in report.unmatched:
            click.echo(plain(f"Not used: {unused.file}: {unused.reason}".replace("\n", "?")))
        click.echo(
            f"Cards given a picture: {len(report.matched):,} ({report.replaced:,} had one). "
            f"Further files of those cards: {len(report.spare):,}. "
            f"Not used: {len(report.unmatched):,}."
        )
    if not report.matched:
        raise click.ClickException("No picture was added. Have the cards been imported?")


def _with_progress(files: list[Matched]) -> Iterator[Matched]:
    with click.progressbar(files, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


@pictures.command()
@_game_argument
@click.argument("names", nargs=-1, metavar="[CARD]...")
@click.option("--all", "is_all", is_flag=True, help="Remove all of the game's pictures.")
@store_options
def remove(game_id: str, names: tuple[str, ...], is_all: bool, **flags: Any) -> None:
    """Remove the pictures of cards, given by name, id, or set and number."""
    if is_all == bool(names):
        raise click.UsageError("Give either cards or --all.")
    with _opened(game_id, flags) as (runtime, game):
        known = CardNames(runtime.catalog.cards(game))
        cards = [_only_card(known, name) for name in names]
        removed = commands.remove_pictures(runtime, game, None if is_all else cards)
    click.echo(f"Pictures removed: {removed:,}.")


def _only_card(known: CardNames, name: str) -> str:
    found = known.find(name)
    if len(found) != 1:
        raise click.ClickException(f"{name!r} names {'several cards' if found else 'no card'}.")
    return found[0]


@pictures.command()
@_game_argument
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def export(game_id: str, file: Path, **flags: Any) -> None:
    """Write the stored pictures to a new zip, which `add` reads. Backups do not hold them."""
    with _opened(game_id, flags) as (runtime, game):
        stored = Pictures(runtime.client, game.id)
        files = {card: stored.file(picture_id) for card, picture_id in stored.ids().items()}
        archive = ZipFile(file, "x")
        try:
            with archive:
                for card, content in files.items():
                    if content:
                        archive.writestr(f"{quote(card, safe='')}.webp", content)
        except BaseException:
            file.unlink()
            raise
    click.echo(f"Pictures written to {file}: {len(archive.namelist()):,}.")


@pictures.command()
@_game_argument
@click.argument("scope", required=False, type=click.Choice(get_args(LinkScope)))
@click.option("--host", "hosts", multiple=True, help="Allow only this host. Repeatable.")
@store_options
def links(game_id: str, scope: LinkScope | None, hosts: tuple[str, ...], **flags: Any) -> None:
    """Let browsers load the card file's picture links, or show whether they may.

    With `public` they do so only for cards that a spectator has seen. With `all` they do for hands
    too, so the host can work out a player's hand.
    """
    with _opened(game_id, flags) as (runtime, game):
        if scope is None:
            policy = link_policies(runtime.client).get(game.id, LinkPolicy())
        else:
            policy = commands.allow_links(runtime, game, scope, hosts or None)
        offered = offered_hosts(runtime.catalog.cards(game))
    click.echo(_SCOPES[policy.scope].format(hosts=", ".join(policy.hosts)))
    for host, cards in offered.items():
        click.echo(f"Cards with a link to {host}: {cards:,}.")


@contextmanager
def _opened(game_id: str, flags: dict[str, Any]) -> Iterator[tuple[Runtime, AnyGame]]:
    try:
        game = find_game(game_id)
        with open_store(**flags) as runtime:
            yield runtime, game
    except UnknownGameError as error:
        raise click.UsageError(str(error)) from error
    except (RejectedError, OSError) as error:
        raise click.ClickException(plain(str(error))) from error
