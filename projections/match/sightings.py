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


def is_news(game: AnyGame, fact: Fact, seat: Seat) -> bool:
    """Whether the fact may tell this seat something that it did not know."""
    exposure = game.exposure(fact)
    if exposure is Exposure.PRIVATE:
        return game.secret_holder(fact) != seat
    return exposure is Exposure.CHANCE


def random_picks(match: Match) -> int:
    """The randomness used on dice and picks. A pile's shuffles have `NAME:SEAT` streams."""
    table = match.play.table
    counters = table.rng.counters if table is not None else {}
    return sum([used for stream, used in counters.items() if ":" not in stream])


def note_pick(match: Match, seq: int) -> None:
    """A card picked at random would be picked again, whatever its fact gives away."""
    match.last_seen["roll"] = dict.fromkeys(range(len(match.seats)), seq)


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
    is_drawn_by_hand = fact.get("op") == "move" and fact["to"]["zone"] == "hand"
    return "draw" if fact["type"] == "drew" or is_drawn_by_hand else "look"
