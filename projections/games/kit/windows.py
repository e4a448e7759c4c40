"""Reaction windows. Who is asked depends on public facts alone, so being asked leaks nothing."""

from collections.abc import Callable

from msgspec import Struct

from projections.games.kit.viewers import Seat


def turn_order(start: Seat, seats: int) -> list[Seat]:
    """Every seat, from `start` on."""
    return [(start + step) % seats for step in range(seats)]


def opponents(seat: Seat, seats: int) -> list[Seat]:
    """The other side's seats in turn order, where sides alternate round the table."""
    return [(seat + step) % seats for step in range(1, seats, 2)]


class Window(Struct, array_like=True):
    """A chance to answer an announced action. A seat stays at the front until it passes."""

    kind: str
    to_ask: list[Seat]

    @classmethod
    def against(cls, announcer: Seat, seats: int, kind: str) -> "Window":
        return cls(kind, opponents(announcer, seats))

    def next_asked(self, could_react: Callable[[Seat], bool]) -> Seat | None:
        """The seat to ask now, or None once all have passed.

        `could_react` must read only what everyone sees, such as the size of a hand.
        """
        while self.to_ask and not could_react(self.to_ask[0]):
            self.to_ask.pop(0)
        return self.to_ask[0] if self.to_ask else None

    def record_pass(self) -> None:
        self.to_ask.pop(0)
