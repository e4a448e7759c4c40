"""Card files and deck lists that a command is given by path."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from projections.games.contract import AnyGame
from projections.games.kit.cardfile import MAX_FILE_BYTES
from projections.games.kit.cards import CardFileError
from service.cli.printing import plain

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def read_file(file: Path) -> bytes:
    """No more than it takes for the reader to see that a file is too large."""
    with file.open("rb") as opened:
        return opened.read(MAX_FILE_BYTES + 1)


@contextmanager
def naming(file: Path) -> Iterator[None]:
    try:
        yield
    except CardFileError as error:
        raise click.ClickException(plain(f"{file}: {error}")) from error


def catalog_of(game: AnyGame, files: Iterable[Path]) -> dict[str, Any]:
    """The shipped cards and those of these files, with no store."""
    catalog = dict(game.cards)
    for file in files:
        with naming(file):
            catalog |= {card.id: card for card in game.read_cards(read_file(file))}
    return catalog
