"""Writing to a tournament."""

from collections.abc import Callable
from typing import TypeVar

from projections.commands.runtime import Runtime
from projections.streams.transaction import Transaction
from projections.tournament.state import Tournament

T = TypeVar("T")


def write_tournament(
    runtime: Runtime,
    tournament_id: str,
    decide: Callable[[Transaction[Tournament]], T],
    *,
    preview: bool = False,
) -> T:
    """Catch up first: a write that loses on a stale cache has to load a large state again."""
    with runtime.tournaments.latest(tournament_id):
        return runtime.tournaments.write(tournament_id, decide, preview=preview)
