"""A position under test."""

from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from projections.games.contract import AnyGame
from projections.games.kit.state import GameState
from projections.games.kit.viewers import PUBLIC, Viewer


class ConformanceError(AssertionError):
    """`promise` is one of those that `docs/adding-a-game.md` lists, such as `secrecy`."""

    def __init__(self, promise: str, detail: str) -> None:
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


def require(holds: bool, promise: str, detail: str) -> None:
    if not holds:
        raise ConformanceError(promise, detail)


@dataclass
class Position:
    game: AnyGame
    state: GameState[Any]
    rng: Random

    @property
    def viewers(self) -> list[Viewer]:
        return [*range(self.state.seats), PUBLIC]

    def bytes_of(self, state: GameState[Any]) -> bytes:
        """A state without its definitions, which never change."""
        return self.game.dump(msgspec.structs.replace(state, defs={}))

    def sent_to(self, state: GameState[Any], viewer: Viewer) -> bytes:
        """All that a position sends to one viewer."""
        game = self.game
        waiting = list(game.waiting_on(state))
        sent: list[object] = [game.view(state, viewer), waiting, state.result]
        if viewer in waiting:
            actions = game.actions(state, viewer)
            labels = [game.label(state, viewer, action) for action in actions]
            sent += [actions, labels, game.prompt(state, viewer), game.in_window(state, viewer)]
            sent.append(dict(game.unplayable(state, viewer)))
        return msgspec.json.encode(sent)
