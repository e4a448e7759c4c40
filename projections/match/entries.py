"""A revealed match's entry in the index: each seat's deck, what it saw, and how it did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Literal, TypeAlias

from msgspec import Struct

from events.codec import Body
from events.envelope import Event
from projections.games.kit.facts import redact
from projections.games.kit.viewers import ALL, Seat
from projections.match import events
from projections.match.dealing import unpin
from projections.match.lines import Line
from projections.match.state import Match

#: One bot is enough to make a game a bots' game.
Players: TypeAlias = Literal["people", "bots"]
#: The name of a deck that is no starter, in a game that knows no archetype for it.
UNNAMED_DECK = "Custom deck"


class SeatEntry(Struct, frozen=True, array_like=True):
    #: A starter's name, and the archetype. Statistics go by the first.
    deck_names: list[str]
    cards: list[str]
    #: Those of them that were ever in its hand.
    seen: list[str]
    #: None for a referee.
    team: int | None
    won: bool


class Entry(Struct, frozen=True, array_like=True, kw_only=True):
    #: The hash of the last event that it was made from.
    head: str
    created_ms: int
    game: str
    mode: str
    tournament: str | None
    #: False for a match of an unlisted event, which counts only in that event's own figures.
    is_public: bool = True
    #: None for a match that is left out of the statistics.
    players: Players | None
    #: None without a deal, or without sides that play against each other.
    first: Seat | None
    is_draw: bool
    seats: list[SeatEntry]


def entry_of(match: Match, replay: Iterable[tuple[Event, Body, Match]]) -> Entry:
    """`replay` goes through the match's whole log."""
    assert match.revealed, "decks are secret until the reveal"
    game, is_counted, result = match.game, _is_counted(match), match.result
    decks: dict[Seat, events.PinnedDeck] = {}
    seen: dict[Seat, set[str]] = defaultdict(set)
    line = Line(match.rewinds, match.seq)
    last = match.seq if is_counted else match.begun_at or match.seq
    for event, body, then in takewhile(lambda step: step[0].seq <= last, replay):
        decks.update(_decks_brought(body))
        if event.seq in line:
            for seat, card in _in_hands(then, body):
                seen[seat].add(card)
    mode, winners, table = game.mode(match.mode), result.winners if result else [], match.play.table
    seats = []
    for seat, deck in sorted(decks.items()):
        names = [name for name in (deck.name, game.archetype(unpin(game, deck))) if name]
        cards, held = sorted(deck.cards), sorted(seen[seat] & deck.cards.keys())
        seats.append(
            SeatEntry(names or [UNNAMED_DECK], cards, held, mode.team(seat), seat in winners)
        )
    has_rivals = len({seat.team for seat in seats} - {None}) > 1
    players: Players = "bots" if any(map(match.bot_at, decks)) else "people"
    return Entry(
        head=match.hash,
        created_ms=match.created_ms,
        game=match.game_id,
        mode=match.mode,
        tournament=match.tournament.id if match.tournament else None,
        players=players if is_counted else None,
        first=table.first if has_rivals and table is not None else None,
        is_draw=has_rivals and not winners,
        seats=seats,
    )


def _is_counted(match: Match) -> bool:
    """Whether it was dealt by chance and played by the rules alone."""
    result = match.result
    if result is None or match.seeded or match.edits:
        return False
    # A no-show or a forfeit from before any move says nothing about the decks.
    is_ordered = match.play.awarded_at is not None and result.reason != "award"
    return not is_ordered or any(seat and seat.has_acted for seat in match.seats)


def _decks_brought(body: Body) -> dict[Seat, events.PinnedDeck]:
    if isinstance(body, events.MatchCreated):
        return {seat: entrant.deck for seat, entrant in enumerate(body.seats) if entrant}
    return {body.seat: body.entrant.deck} if isinstance(body, events.SeatTaken) else {}


def _in_hands(match: Match, body: Body) -> Iterator[tuple[Seat, str]]:
    """The cards in each hand after an event, and those that it drew, which may be gone again."""
    if match.play.table is None:
        return
    for zone in match.game.zones(match.play.table):
        if zone.name == "hand" and zone.seat is not None:
            yield from ((zone.seat, card.key) for card in zone.cards)
    for fact in (redact(fact, ALL) for fact in body.facts if fact["type"] == "drew"):
        if "seat" in fact and "card" in fact:
            yield fact["seat"], fact["card"]
