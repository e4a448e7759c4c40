"""Who has learned something that a rewind cannot make them forget."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from projections.games.contract import AnyGame
from projections.games.kit.facts import Exposure
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat
from projections.match.state import Match

#: `shown` is a card or a choice that its holder made public, as by playing it.
Kind: TypeAlias = Literal["draw", "look", "roll", "shown"]
KINDS: tuple[Kind, ...] = ("draw", "look", "roll", "shown")


def learners(match: Match, fact: Fact, exposure: Exposure) -> list[Seat]:
    witnesses: Iterable[Seat] = fact.get("seen_by", range(len(match.seats)))
    # Whoever showed their own secret learned nothing by it.
    holder = match.game.secret_holder(fact) if exposure is Exposure.PRIVATE else None
    return [seat for seat in witnesses if seat != holder]


def note_sightings(match: Match, facts: Iterable[Fact], seq: int) -> None:
    game = match.game
    for fact in facts:
        if fact["type"] == "first_chosen":
            # The deal follows, and its facts need not name all that it lays out.
            match.last_seen["draw"] = dict.fromkeys(range(len(match.seats)), seq)
        elif (exposure := game.exposure(fact)) is not None:
            by_seat = match.last_seen.setdefault(_kind(game, fact, exposure), {})
            for seat in learners(match, fact, exposure):
                by_seat[seat] = seq


def seen_since(match: Match, seq: int) -> list[tuple[Seat, Kind]]:
    """On any line of play. Everyone knows this much, since a fact's type is no secret."""
    return [
        (seat, kind)
        for seat in range(len(match.seats))
        for kind in KINDS
        if match.last_seen.get(kind, {}).get(seat, 0) > seq
    ]


def _kind(game: AnyGame, fact: Fact, exposure: Exposure) -> Kind:
    if exposure is Exposure.PRIVATE:
        return "look" if "secret" in fact else "shown"
    if fact["type"] in game.rolls:
        return "roll"
    return "draw" if fact["type"] == "drew" else "look"
