"""Who is looking, and sets of lookers as bit masks."""

from typing import Final, NewType, TypeAlias

Seat: TypeAlias = int
#: Whose view is built: `Viewer(seat)`, `PUBLIC` or `ALL`. At run time all three types are `int`.
Viewer = NewType("Viewer", int)
#: A set of viewers: one bit a seat, and one for spectators.
Audience = NewType("Audience", int)

PUBLIC: Final = Viewer(15)
#: Judges, and anyone once a match is revealed. Sees every secret.
ALL: Final = Viewer(16)

NOBODY: Final = Audience(0)
EVERYONE: Final = Audience((1 << (PUBLIC + 1)) - 1)


def only(*seats: Seat) -> Audience:
    bits = 0
    for seat in seats:
        bits |= 1 << seat
    return Audience(bits)


def sees(audience: Audience, viewer: Viewer) -> bool:
    return viewer == ALL or bool(audience >> viewer & 1)
