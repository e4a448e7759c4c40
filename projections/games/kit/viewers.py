"""Who is looking, and sets of lookers as bit masks."""

from typing import Final, TypeAlias

Seat: TypeAlias = int
#: A seat number, `PUBLIC` or `ALL`.
Viewer: TypeAlias = int
#: A set of viewers: one bit a seat, and one for spectators.
Audience: TypeAlias = int

PUBLIC: Final[Viewer] = 15
#: Judges, and anyone once a match is revealed. Sees every secret.
ALL: Final[Viewer] = 16

NOBODY: Final[Audience] = 0
EVERYONE: Final[Audience] = (1 << (PUBLIC + 1)) - 1


def only(*seats: Seat) -> Audience:
    audience = NOBODY
    for seat in seats:
        audience |= 1 << seat
    return audience


def sees(audience: Audience, viewer: Viewer) -> bool:
    return viewer == ALL or bool(audience >> viewer & 1)
