"""Finding games through the `turnback.games` entry point."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points

from projections.games.contract import AnyGame

log = logging.getLogger(__name__)


class UnknownGameError(LookupError):
    """No such game, mode or rules version is installed. The message lists those that are."""


#: Read once for games and bots, since it opens a file of each installed package.
_all_installed = cache(entry_points)


def installed(group: str) -> EntryPoints:
    points: EntryPoints = _all_installed().select(group=group)
    return points


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in installed("turnback.games")}


def game_modules() -> list[str]:
    return [point.module for point in _entry_points().values()]


@cache
def find_game(game_id: str) -> AnyGame:
    points = _entry_points()
    if game_id not in points:
        raise UnknownGameError(f"There is no game {game_id!r}; choose from {', '.join(points)}.")
    game: AnyGame = points[game_id].load()
    return game


def find_mode(game: AnyGame, mode_id: str | None) -> str:
    """The id of a mode that the game has; its default for None."""
    known = [mode.id for mode in game.modes]
    if mode_id is None:
        return known[0]
    if mode_id not in known:
        raise UnknownGameError(
            f"{game.name} has no mode {mode_id!r}; choose from {', '.join(known)}."
        )
    return mode_id


@cache
def all_games() -> list[AnyGame]:
    games = []
    for game_id in _entry_points():
        try:
            games.append(find_game(game_id))
        except Exception:
            # One broken plug-in must not take the other games down.
            log.exception("The game %r could not be loaded", game_id)
    return games
