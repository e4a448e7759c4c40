"""What a sheet of results says in a round's cell, and in the cells of a result."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

import msgspec

from projections.games.kit.text import fold, name_words
from projections.tournament.scores import AGREED_DRAW, BYE, DOUBLE_LOSS, Kind, Score, Side, other
from service.sheets.cells import BadRowError

_Said: TypeAlias = Literal["a", "b", "draw", "agreed", "double_loss", "bye", "open"]
_WORDS: dict[_Said, str] = {
    "a": "w win wins won",
    "b": "l loss lost loses forfeited forfeitedthematch noshow",
    "draw": "d draw drawn drew tie tied",
    "agreed": "id intentionaldraw agreeddraw",
    "double_loss": "doubleloss dl",
    "bye": "bye hasabye wasassignedabye wasawardedabye",
    "open": "pending open tbd notreported inprogress na",
}
_SAID = {word: said for said, words in _WORDS.items() for word in words.split()}
_SCORE = re.compile(r"(?<![\w/.:-])(\d) ?[-:/x] ?(\d)(?: ?[-:] ?(\d))?(?![\w/.:-])")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_DATE = re.compile(r"\d+[-/. ]+(jan|feb|mar|mrz)|(jan|feb|mar)\w*[-/. ]+\d|\d+[-/.]\d+[-/.]\d\d")
_WHOLE = re.compile(r"#?(\d{1,5})(?:[.,]0*)?")
_ROUND = re.compile(r"(?:swiss)?(?:round|rnd|rd|r|runde|ronde|ronda|turno)?(\d{1,3})(?:of\d+)?")
_TOP = re.compile(r"(?:top|roundof|last|t)(\d{1,4})")
_STAGES = {"quarterfinal": 8, "quarter": 8, "qf": 8, "semifinal": 4, "semi": 4, "sf": 4, "final": 2}
_LONGEST_CELL = 300


class RoundLabel(NamedTuple):
    """Labels sort in order of play."""

    is_in_cut: bool
    #: The round's number; in a cut, minus the players who are left.
    order: int


class Reading(NamedTuple):
    #: None while the table is open.
    score: Score | None
    #: The sheet names the outcome and gives no games.
    is_assumed: bool = False


def round_label(text: str) -> RoundLabel | None:
    whole = _WHOLE.fullmatch(text)
    word = whole[1] if whole else "".join(name_words(text[:_LONGEST_CELL]))
    is_one_number = len(re.findall(r"\d+", text)) == 1 or "of" in word or whole
    if (numbered := _ROUND.fullmatch(word)) and is_one_number and int(numbered[1]):
        return RoundLabel(False, int(numbered[1]))
    top = _TOP.fullmatch(word)
    size = int(top[1]) if top else _STAGES.get(word.removesuffix("s"))
    return RoundLabel(True, -size) if size else None


def whole_number(text: str, what: str) -> int | None:
    if text in ("", "-", "–", "—"):
        return None
    if match := _WHOLE.fullmatch(text):
        return int(match[1])
    raise BadRowError(f"The {what} must be a whole number, not {text[:40]!r}.")


def read_result(cells: Mapping[str, str], a: str, b: str | None) -> Reading:
    """`cells` go by the roles of their columns. Numbers are the first player's first."""
    players: dict[Side, str] = {"a": a} if b is None else {"a": a, "b": b}
    counted = _counted(cells)
    written, said = None, set()
    for text in filter(None, (cells.get(role) for role in ("score", "result", "winner"))):
        numbers, outcome = _parts(text, players)
        if numbers and written and numbers != written:
            raise BadRowError("The row has two different scores.")
        written = numbers or written
        said |= {outcome} - {None, "open"}
    if b is None:
        return Reading(_without_opponent(counted or written, said))
    if len(said - {"agreed"}) > 1 or ("agreed" in said and said - {"agreed", "draw"}):
        raise BadRowError("The row names two different outcomes.")
    outcome = "agreed" if "agreed" in said else next(iter(said), None)
    if written and outcome == "b" and written.winner == "a":
        written = flipped(written)  # Beside a winner's name, their games often come first.
    if counted and written and (counted.wins_a, counted.wins_b) != (written.wins_a, written.wins_b):
        raise BadRowError("The row has two different scores.")
    reading = _with_opponent(counted or written, outcome)
    return reading._replace(score=reading.score and _with_details(reading.score, cells, players))


def flipped(score: Score) -> Score:
    """As the other player would give it."""
    kinds: dict[Kind, Kind] = {"no_show_a": "no_show_b", "no_show_b": "no_show_a"}
    games = tuple(winner and other(winner) for winner in score.games)
    return Score(score.wins_b, score.wins_a, score.draws, kinds.get(score.kind, score.kind), games)


def _counted(cells: Mapping[str, str]) -> Score | None:
    wins, losses, draws = (
        whole_number(cells.get(role, ""), f"number of {role}")
        for role in ("wins", "losses", "draws")
    )
    if wins is None and losses is None:
        return Score(0, 0, draws) if draws and "wins" in cells else None
    if wins is None or losses is None:
        raise BadRowError("Only one player's wins are filled in. Give both, with 0 for none.")
    if max(wins, losses, draws or 0) > 9:
        raise BadRowError(f"A match cannot end {wins}-{losses}-{draws or 0}.")
    return Score(wins, losses, draws or 0)


def _parts(text: str, players: Mapping[Side, str]) -> tuple[Score | None, _Said | None]:
    """Such as `2-1`, `Draw`, `Loss 1-2`, a winner's name, or `Ann won 2-1-0`."""
    rest = _plain(text[:_LONGEST_CELL])
    named: Side | None = None
    for side, name in sorted(players.items(), key=lambda player: -len(player[1])):
        if named is None and f"{rest} ".startswith(f"{_plain(name)} "):
            named, rest = side, rest[len(_plain(name)) :]
    found = _SCORE.search(rest)
    numbers = found and Score(int(found[1]), int(found[2]), int(found[3] or 0))
    word = "".join(name_words(_SCORE.sub("", rest, count=1)))
    if word and word not in _SAID:
        if _DATE.search(rest):
            raise BadRowError(
                f"The result {text[:40]!r} was saved as a date. Format the column as text and"
                " type it again."
            )
        raise BadRowError(
            f"The result {text[:40]!r} is not understood. Give a score such as 2-1, or the name"
            " of one of the two players."
        )
    said = _SAID.get(word, "a" if named else None)
    if named == "b" and said in ("a", "b"):
        return numbers, "b" if said == "a" else "a"
    return numbers, said


def _plain(text: str) -> str:
    return " ".join(fold(text).translate(_DASHES).split())


def _without_opponent(score: Score | None, said: set[_Said | None]) -> Score:
    if score is not None and score.wins_a and score.wins_b:
        raise BadRowError(f"The score is {score.wins_a}-{score.wins_b}, but no opponent is named.")
    if score is None:
        return flipped(BYE) if "b" in said else BYE
    return msgspec.structs.replace(score, kind="bye")


def _with_opponent(score: Score | None, said: _Said | None) -> Reading:
    if said == "bye":
        raise BadRowError("The result is a bye, but an opponent is named.")
    if score is None:
        assumed = {"a": Score(2, 0), "b": Score(0, 2), "draw": Score(1, 1)}.get(said or "")
        implied = {"agreed": AGREED_DRAW, "double_loss": DOUBLE_LOSS}.get(said or "")
        return Reading(assumed or implied, assumed is not None)
    if said is not None and score.winner != (said if said in ("a", "b") else None):
        raise BadRowError(f"The score {score.wins_a}-{score.wins_b} does not fit the outcome.")
    return Reading({"agreed": AGREED_DRAW, "double_loss": DOUBLE_LOSS}.get(said or "", score))


def _with_details(score: Score, cells: Mapping[str, str], players: Mapping[Side, str]) -> Score:
    kind = "_".join(name_words(cells.get("kind", "")))
    if kind in get_args(Kind) and kind != "bye":
        score = msgspec.structs.replace(score, kind=kind)
    if (second := cells.get("second_game")) and max(score.wins_a, score.wins_b) == 1:
        winner = next((s for s, name in players.items() if _plain(name) == _plain(second)), None)
        if winner is None or score.winner not in (None, winner):
            raise BadRowError("The second game's winner must be a player who won a game here.")
        first = other(winner) if score.winner is None else None
        score = msgspec.structs.replace(score, games=(first, winner))
    return score
