"""What teaches a game: its `data/guide.yaml` and `data/rules.md`. A game may have neither."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

#: As `DV-19` or `LC-G12`. The letters before the dash are the game's own.
RULE_ID = re.compile(r"\b[A-Z]{2,4}-[A-Z]?\d+\b")


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class When(_Part, frozen=True, kw_only=True):
    """When some words apply. Every field that is given must hold."""

    modes: list[str] = []
    #: The viewer is the referee, or is not.
    referee: bool | None = None
    #: One of these action types is open to the viewer.
    offered: list[str] = []
    #: One object in the viewer's table has all these fields. `true` fits any value but false, 0
    #: and null, and a list fits what it holds.
    table: dict[str, Any] = {}


class Goal(When, frozen=True, kw_only=True):
    text: str


class Tip(When, frozen=True, kw_only=True):
    id: str
    text: str


class Picture(_Part, frozen=True, kw_only=True):
    #: What it shows, in words.
    caption: str
    #: The ids of shipped cards.
    cards: list[str] = []
    #: Things that follow each other, such as a turn's phases.
    steps: list[str] = []
    dice: list[int] = []
    #: Rows of spaces, parted by blanks. A space is `.`, `own` or `rival`, and may go on with `:`
    #: and a glyph's name or a sign.
    grid: list[str] = []


class Lesson(_Part, frozen=True, kw_only=True):
    """A part of "How to play"."""

    title: str
    text: list[str]
    modes: list[str] = []
    picture: Picture | None = None


class Ending(_Part, frozen=True, kw_only=True):
    """Why a game ended. `{winner}`, `{loser}`, `{winner's}` and `{loser's}` stand for the sides."""

    won: str = ""
    #: For a result with no winners: a draw, or a party's loss.
    unwon: str = ""


class Idle(_Part, frozen=True, kw_only=True):
    """What to say of a card that no move could name, while no play is half made."""

    #: The names of the zones, or of the fields of the table, that hold it.
    places: list[str]
    #: Whether it is the viewer's own card. None for either.
    own: bool | None = None
    rule: str
    text: str


class Guide(_Part, frozen=True, kw_only=True):
    summary: str = ""
    #: The least and the most that a game usually takes.
    minutes: tuple[int, int] | None = None
    #: The first that applies is shown.
    goals: list[Goal] = []
    lessons: list[Lesson] = []
    #: By name. Other words for the same thing follow the name, each after " / ".
    terms: dict[str, str] = {}
    #: Of those that apply, the earlier is given first.
    tips: list[Tip] = []
    #: By the result's reason.
    endings: dict[str, Ending] = {}
    idle: list[Idle] = []

    def goal(self, mode: str) -> str:
        """A player's goal in a mode, whatever the table shows."""
        usual = (goal for goal in self.goals if not (goal.table or goal.offered or goal.referee))
        return next((goal.text for goal in usual if not goal.modes or mode in goal.modes), "")


@cache
def read_guide(package: str | None) -> Guide:
    text = _read(package, "guide.yaml")
    return msgspec.yaml.decode(text, type=Guide) if text else Guide()


@cache
def read_rules(package: str | None) -> str:
    """Markdown, in which a table's row that begins with a rule's id states that rule."""
    return _read(package, "rules.md")


def _read(package: str | None, name: str) -> str:
    path = files(package) / "data" / name if package else None
    return path.read_text("utf-8") if path and path.is_file() else ""
