"""The Lorcana matches that the benchmarks play: real rules, random moves."""

from random import Random
from typing import NamedTuple

import msgspec

from projections.games.registry import find_game
from projections.match.dealing import pin
from projections.match.events import SYSTEM, ActionTaken, Entrant, MatchCreated, seat_actor
from projections.match.playing import legal_actions
from projections.match.projection import MATCHES
from projections.match.state import Match
from projections.streams.transaction import Transaction

GAME = "lorcana"
MODE = "official"


class Script(NamedTuple):
    """A whole game worked out beforehand, so that the client costs little while it is measured."""

    seed: str
    #: Each move's seat and request body.
    moves: list[tuple[int, bytes]]


def creation(match_id: str, seed: str, *, as_imported: bool = False) -> MatchCreated:
    """`as_imported` renames every card, so that none can be taken from those that ship."""
    game = find_game(GAME)
    decks = [pin(game.default_deck(MODE, seat, 2, {})) for seat in (0, 1)]
    if as_imported:
        for card in (card for deck in decks for card in deck.defs.values()):
            card["name"] += " II"
    return MatchCreated(
        match=match_id,
        game=GAME,
        mode=MODE,
        rules=game.rules,
        seed=seed,
        seeded=True,
        seats=[Entrant(deck=deck) for deck in decks],
    )


def move_at_random(transaction: Transaction[Match], rng: Random) -> tuple[int, ActionTaken]:
    match = transaction.state
    seat, decision = next(iter(match.decisions.items()))
    answer = ActionTaken(decision, rng.choice(legal_actions(match, seat)))
    transaction.emit(answer, seat_actor(seat))
    return seat, answer


def script_for(seed: str) -> Script:
    def no_past(seq: int) -> Match:
        raise AssertionError("a script holds no rewind")

    transaction = Transaction(MATCHES, "script", None, {}, 0, no_past)
    transaction.emit(creation("script", seed), SYSTEM)
    rng, moves = Random(seed), []
    while transaction.state.result is None:
        seat, answer = move_at_random(transaction, rng)
        body = {"decision": answer.decision, "action": answer.action}
        moves.append((seat, msgspec.json.encode(body)))
    return Script(seed, moves)
