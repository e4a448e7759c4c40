"""The score of one table."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from projections.errors import InvalidError

Side: TypeAlias = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")
Kind: TypeAlias = Literal[
    "played", "intentional_draw", "no_show_a", "no_show_b", "double_loss", "forfeit", "bye"
]
MAX_GAMES = 99
#: A bye is 2-0, so slips often give the winner of a single game two wins as well.
_LEAST_WINS_ALLOWED = 2
Games: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_GAMES)]


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    wins_a: Games
    wins_b: Games
    draws: Games = 0
    kind: Kind = "played"

    @property
    def winner(self) -> Side | None:
        if self.wins_a == self.wins_b:
            return None
        return "a" if self.wins_a > self.wins_b else "b"

    @property
    def is_draw(self) -> bool:
        return self.wins_a == self.wins_b and self.kind != "double_loss"


BYE = Score(2, 0, 0, "bye")
ASSIGNED_LOSS = Score(0, 2, 0, "bye")
DOUBLE_LOSS = Score(0, 0, 0, "double_loss")
AGREED_DRAW = Score(0, 0, 3, "intentional_draw")


def other(side: Side) -> Side:
    return "b" if side == "a" else "a"


def wins_needed(best_of: int) -> int:
    return best_of // 2 + 1


def loss_for(side: Side, kind: Kind, best_of: int, games_won: int = 0) -> Score:
    """A table that one side loses without playing it out."""
    full = wins_needed(best_of)
    kept = min(games_won, full - 1)
    return Score(kept, full, 0, kind) if side == "a" else Score(full, kept, 0, kind)


def as_recorded(score: Score, best_of: int) -> Score:
    """A score as it is kept: a kind that implies its numbers gets them."""
    implied = {
        "intentional_draw": AGREED_DRAW,
        "double_loss": DOUBLE_LOSS,
        "no_show_a": loss_for("a", "no_show_a", best_of),
        "no_show_b": loss_for("b", "no_show_b", best_of),
    }.get(score.kind)
    if implied is None:
        if score.wins_a + score.wins_b > max(best_of, _LEAST_WINS_ALLOWED):
            raise InvalidError.field(
                "wins_a", f"A best of {best_of} cannot end {score.wins_a}-{score.wins_b}."
            )
        return score
    if score.winner not in (None, implied.winner):
        raise InvalidError.field(
            "kind", f"{score.kind} does not fit a score of {score.wins_a}-{score.wins_b}."
        )
    return implied
