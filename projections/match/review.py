"""What a review holds, and how it is shown. `workers.review` works it out."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from projections.errors import ConflictError
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.match.state import Match

Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

#: The least loss of each grade, as at Lichess.
GRADES: Mapping[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
#: Raise it when reviews come out differently, so that stored ones are made again.
METHOD = 1
MOST_EVENTS = 5000
#: A move's accuracy halves with each 7 points that it loses.
_ACCURACY_DECAY = 10
#: What a move counts for in a game that is decided, against 1 in an even one.
_LEAST_WEIGHT = 0.05


class Better(Struct, frozen=True, omit_defaults=True):
    action: Action
    label: str
    #: It is better only if the move that was played is not made later in the turn either.
    forgoes_move: bool = False


class ReviewedMove(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seq: int
    seat: Seat
    label: str
    win_chance: float
    loss: float
    grade: Grade | None
    better: Better | None = None
    missed_win: bool = False


class SeatReview(Struct, kw_only=True):
    """One seat's part, which rests on nothing that the seat did not know."""

    #: The `basis_of` the match that it is about.
    basis: tuple[int, int]
    #: The last event to review, and the last that has been.
    end: int
    done_to: int = 1
    moves: list[ReviewedMove] = []
    luck: float = 0.0

    @property
    def is_done(self) -> bool:
        return self.done_to >= self.end


def basis_of(match: Match) -> tuple[int, int]:
    """Once a match is over, only a rewind can change what was played. An edit needs one first."""
    return METHOD, len(match.rewinds)


def is_over(match: Match) -> bool:
    """A dispute can still put a finished game back in play."""
    return match.status in ("finished", "void") and not match.open_disputes


def require_over(match: Match) -> None:
    if not is_over(match):
        raise ConflictError(
            "not_finished", "A match is reviewed once it is over, with no dispute open."
        )


def require_within_limit(match: Match) -> None:
    if match.seq > MOST_EVENTS:
        raise ConflictError("match_too_long", f"A review covers at most {MOST_EVENTS:,} events.")


def playing_seats(match: Match) -> list[Seat]:
    """A referee has nothing to win, and so no moves to grade."""
    team = match.game.mode(match.mode).team
    return [seat for seat in range(len(match.seats)) if team(seat) is not None]


def accuracy_of(moves: Sequence[ReviewedMove]) -> float | None:
    """From 0 to 1. A move counts for more the more open the game still was."""
    total = weights = 0.0
    for move in moves:
        chance = move.win_chance
        weight = 1.0 if move.missed_win else max(4 * chance * (1 - chance), _LEAST_WEIGHT)
        loss = max(move.loss, GRADES["blunder"]) if move.missed_win else move.loss
        total += weight * exp(-_ACCURACY_DECAY * loss)
        weights += weight
    return round(total / weights, 4) if moves else None


def review_view(seats: int, parts: Mapping[Seat, SeatReview]) -> dict[str, Any]:
    """A seat that is not among the parts has nulls."""
    moves = [move for part in parts.values() for move in part.moves]
    done = sum(part.done_to / part.end for part in parts.values())
    return {
        "status": "done" if all(part.is_done for part in parts.values()) else "working",
        "progress": round(done / len(parts), 3) if parts else 1.0,
        "moves": sorted(moves, key=lambda move: move.seq),
        "seats": [_seat_view(parts.get(seat)) for seat in range(seats)],
    }


def _seat_view(part: SeatReview | None) -> dict[str, float | None]:
    if part is None or not part.is_done:
        return {"accuracy": None, "luck": None}
    return {"accuracy": accuracy_of(part.moves), "luck": round(part.luck, 4)}
