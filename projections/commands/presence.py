"""When each player was last seen, which tells one no-show from two.

A player whose opponent must move first cannot act, so using their token has to count. A stored
move is not noted here: its match shows that the seat has acted.
"""

from collections.abc import Callable
from contextlib import suppress

from events.connection import STORAGE_ERRORS
from events.keys import Stream
from events.marks import Marks


class Presence:
    def __init__(self, marks: Marks, clock: Callable[[], int]) -> None:
        self._marks = marks
        self._clock = clock
        self._second = 0
        self._noted_this_second: set[tuple[str, str]] = set()

    def note(self, tournament_id: str, player: str) -> None:
        second = self._clock() // 1000
        if second != self._second:
            self._second, self._noted_this_second = second, set()
        if (tournament_id, player) not in self._noted_this_second:
            self._noted_this_second.add((tournament_id, player))
            # A full Redis must still be readable.
            with suppress(*STORAGE_ERRORS):
                self._marks.set(Stream("tournament", tournament_id), {f"seen:{player}": second})

    def seen_since(self, tournament_id: str, player: str, since_ms: int) -> bool:
        (second,) = self._marks.get(Stream("tournament", tournament_id), f"seen:{player}")
        return second >= since_ms // 1000
