"""Deck lists that a benchmark is given by path, in place of the starters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import click
import msgspec

from projections.decks import playable_deck
from projections.errors import RejectedError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck
from projections.games.registry import find_mode
from service.cli.cardfiles import FILE, pool_of

F = TypeVar("F", bound=Callable[..., None])


class _Line(msgspec.Struct):
    list: str


def list_options(command: F) -> F:
    """Adds `mode`, `cards` and `lists`, which are for `read_field`."""
    mode = click.option("--mode", help="Default: the game's first.")
    cards = click.option(
        "--cards", multiple=True, help="A card file, or a quoted pattern of them; repeatable."
    )
    lists = click.option("--lists", type=FILE, help='One {"list": TEXT} a line, to play with.')
    return mode(cards(lists(command)))


@dataclass(frozen=True)
class Field:
    """The decks that games are played with. With none, they are the mode's starters."""

    mode: str
    decks: Sequence[Deck[Any]] = ()

    def pair(self, seed: str, number: int) -> list[Deck[Any]]:
        """Games `2n` and `2n + 1` get the same two decks, so that the bots can change sides."""
        return Random(f"{seed}:{number // 2}").choices(self.decks, k=2) if self.decks else []


def read_field(game: AnyGame, mode: str | None, cards: Sequence[str], lists: Path | None) -> Field:
    """Rotation and bans are not checked. A list that cannot be played is named and left out."""
    mode = find_mode(game, mode)
    if lists is None:
        return Field(mode)
    pool, decks = pool_of(game, [file for pattern in cards for file in card_files(pattern)]), []
    for number, line in enumerate(lists.read_text("utf-8-sig").splitlines(), start=1):
        try:
            if line.strip():
                text = msgspec.json.decode(line, type=_Line).list
                decks.append(playable_deck(game, mode, {}, text, pool))
        except (RejectedError, msgspec.DecodeError) as error:
            click.echo(f"Line {number} is left out: {error}", err=True)
    if not decks:
        raise click.ClickException(f"{lists} holds no list that can be played.")
    click.echo(f"Playing with {len(decks)} lists.", err=True)
    return Field(mode, decks)


def card_files(pattern: str) -> list[Path]:
    path = Path(pattern)
    if files := sorted(path.parent.glob(path.name)):
        return files
    raise click.ClickException(f"No card file matches {pattern}.")
