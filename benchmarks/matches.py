"""The Lorcana matches that the benchmarks play: real rules, random moves."""

from random import Random
from typing import NamedTuple

import msgspec

from projections.games.registry import find_game
from projections.match.dealing import pin
from projections.match.events import ActionTaken, Entrant, MatchCreated, seat_actor
from projections.match.playing import legal_actions
from projections.match.projection import MATCHES
from projections.match.state import Match
from projections.streams.transaction import Transaction

GAME = "lorcana"
MODE = "official"


class Move(NamedTuple):
    seat: int
    #: The request's.
    body: bytes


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


def moves_to_the_end(match: Match, rng: Random) -> list[Move]:
    """Worked out beforehand, so that the client costs little while the server is measured."""

    def no_past(seq: int) -> Match:
        raise AssertionError("no move is a rewind")

    transaction = Transaction(MATCHES, match.id, match, {}, match.at_ms, no_past)
    moves = []
    while match.result is None:
        seat, answer = move_at_random(transaction, rng)
        body = {"decision": answer.decision, "action": answer.action}
        moves.append(Move(seat, msgspec.json.encode(body)))
    return moves
