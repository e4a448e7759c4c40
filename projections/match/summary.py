"""An event's facts in few words, for a log that tells a turn at a glance and for captions."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.facts import Names, counted
from projections.games.kit.state import Fact

#: More drawn cards than this are counted, and not named.
_MOST_NAMED = 3


def summarize(
    game: AnyGame, told: Sequence[tuple[Fact, str]], names: Names, seats: int
) -> list[dict[str, Any]]:
    """`told` has each redacted fact with its whole sentence."""
    kept = [(fact, text) for fact, text in told if fact["type"] not in game.details]
    lines: list[dict[str, Any]] = []
    for is_draw, run in groupby(kept, lambda each: each[0]["type"] == "drew" and "seat" in each[0]):
        if is_draw:
            lines += _draws([fact for fact, _ in run], names, seats)
        else:
            lines += [_line(game, fact, text, names) for fact, text in run]
    return lines


def _draws(facts: list[Fact], names: Names, seats: int) -> Iterator[dict[str, Any]]:
    by_seat: dict[int, list[Fact]] = {}
    for fact in facts:
        by_seat.setdefault(fact["seat"], []).append(fact)
    counts = {len(drawn) for drawn in by_seat.values()}
    if len(by_seat) == seats and len(counts) == 1:
        yield {"kind": "drew", "text": f"Each player draws {counts.pop()}."}
        return
    for seat, drawn in by_seat.items():
        lead, count = f"{names.seat(seat)} draws ", len(drawn)
        keys = [fact["card"] for fact in drawn if "card" in fact]
        if len(keys) == count <= _MOST_NAMED:
            what = names.cards(keys)
        else:
            what = "a card" if count == 1 else counted(count, "card")
        yield {"kind": "drew", "text": f"{lead}{what}.", "seat": seat, "lead": lead, "count": count}


def _line(game: AnyGame, fact: Fact, text: str, names: Names) -> dict[str, Any]:
    line: dict[str, Any] = {"kind": fact["type"], "text": text}
    if fact["type"] in game.rolls:
        line["roll"] = True
    if isinstance(seat := fact.get("seat"), int):
        line["seat"] = seat
    if brief := game.in_brief(fact, names):
        line.update(text=f"{brief.lead}{brief.item}.", lead=brief.lead, item=brief.item)
        if brief.is_total:
            line["total"] = True
    elif "seat" in line and isinstance(fact.get("card"), str):
        lead, card, _ = text.partition(names.card(fact["card"]))
        if card and lead.startswith(f"{names.character(line['seat'])} "):
            line.update(lead=lead, item=card)
    return line
