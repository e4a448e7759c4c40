"""The audit as people read it: by name, where the API counts seats from 0."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from projections.games.kit.viewers import Seat
from projections.match.records import Look

_ABOUT_A_SEAT = re.compile(r"(view as|a new token for seat) (\d+)")
_WORDS = {
    "view as all": "view of all cards",
    "annotations": "other judges' notes on the replay, which may name hidden cards",
    "export": "export, which holds the seed",
    "tournament export": "export of the event, which holds the seed",
}


def new_token_look(seat: Seat) -> str:
    return f"a new token for seat {seat}"


def look_text(look: Look, names: Sequence[str]) -> str:
    if about := _ABOUT_A_SEAT.fullmatch(look.what):
        name = names[int(about[2])]
        return f"view as {name}" if about[1] == "view as" else f"a new sign-in link for {name}"
    return _WORDS.get(look.what, look.what)


def look_view(look: Look, names: Sequence[str]) -> dict[str, Any]:
    return {**msgspec.structs.asdict(look), "text": look_text(look, names)}
