"""Card files and deck lists that a command is given by path."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import click

from projections.commands.cards import add_cards, read_card_file
from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cardfile import MAX_FILE_BYTES
from projections.games.kit.cards import CardFileError
from projections.games.kit.legality import Legality, Pool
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
    except InvalidError as error:
        raise click.ClickException(plain(f"{file}: {error.detail}")) from error


def pool_of(game: AnyGame, files: Iterable[Path]) -> Pool[Any]:
    """The shipped cards, with these files as if imported, and no store."""
    imported: dict[str, Any] = {}
    legality = Legality()
    for file in files:
        with naming(file):
            cards, sets = read_card_file(game, read_file(file), date.today())
        imported, legality = add_cards(game, imported, cards), legality.with_sets(sets)
    return Pool({**game.cards, **imported}, legality)
