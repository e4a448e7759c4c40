"""The score of one table."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from projections.errors import InvalidError

Side: TypeAlias = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")
Kind: TypeAlias = Literal[
    "played", "intentional_draw", "no_show_a", "no_show_b", "double_loss", "forfeit", "bye"
]
Scoring: TypeAlias = Literal["match", "two_game"]
MAX_GAMES = 99
#: A bye is 2-0, so slips often give the winner of a single game two wins as well.
_LEAST_WINS_ALLOWED = 2
Games: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_GAMES)]


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    wins_a: Games
    wins_b: Games
    draws: Games = 0
    kind: Kind = "played"
    #: Each game's winner, or None for no winner. Kept only under two-game scoring, if it is known.
    games: tuple[Side | None, ...] = ()

    @property
    def winner(self) -> Side | None:
        if self.wins_a == self.wins_b:
            return None
        return "a" if self.wins_a > self.wins_b else "b"

    @property
    def is_draw(self) -> bool:
        return self.wins_a == self.wins_b and self.kind != "double_loss"

    @property
    def second_game_winner(self) -> Side | None:
        """Of a two-game match. A bye or a forfeit lists no games, and is both games won."""
        if self.games:
            return self.games[1] if len(self.games) > 1 else None
        return self.winner if max(self.wins_a, self.wins_b) >= 2 else None

    def fields(self) -> dict[str, object]:
        """As facts and views give it."""
        fields = msgspec.structs.asdict(self)
        games = fields.pop("games")
        return {**fields, "games": list(games)} if games else fields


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


def two_game_forfeit(side: Side, games_won: int) -> Score:
    """A side leaves a two-game match, and loses the games that it has not won."""
    if games_won:
        return Score(1, 1, 0, "forfeit", (side, other(side)))
    return loss_for(side, "forfeit", 2)


def check_two_games(score: Score) -> None:
    if score.wins_a + score.wins_b > 2 or len(score.games) > 2:
        raise InvalidError.field("games", "A two-game match has only two games.")


def with_two_games(score: Score) -> Score:
    """A played two-game score, with both games listed wherever the numbers tell them."""
    check_two_games(score)
    games = score.games
    if not games and score.winner is not None:
        games = (score.winner,) * max(score.wins_a, score.wins_b)
    return msgspec.structs.replace(score, games=(*games, None)[:2] if any(games) else ())


def check_games(score: Score) -> None:
    won = (score.games.count("a"), score.games.count("b"))
    if score.games and won != (score.wins_a, score.wins_b):
        raise InvalidError.field(
            "games", f"These games make {won[0]}-{won[1]}, not {score.wins_a}-{score.wins_b}."
        )


def as_recorded(score: Score, best_of: int, scoring: Scoring) -> Score:
    """A score as it is kept: a kind that implies its numbers gets them."""
    check_games(score)
    implied = {
        "intentional_draw": AGREED_DRAW,
        "double_loss": DOUBLE_LOSS,
        "no_show_a": loss_for("a", "no_show_a", best_of),
        "no_show_b": loss_for("b", "no_show_b", best_of),
    }.get(score.kind)
    if implied is None and scoring == "two_game":
        return with_two_games(score)
    if implied is None:
        if score.wins_a + score.wins_b > max(best_of, _LEAST_WINS_ALLOWED):
            raise InvalidError.field(
                "wins_a", f"A best of {best_of} cannot end {score.wins_a}-{score.wins_b}."
            )
        return msgspec.structs.replace(score, games=())
    if score.winner not in (None, implied.winner):
        raise InvalidError.field(
            "kind", f"{score.kind} does not fit a score of {score.wins_a}-{score.wins_b}."
        )
    return implied
