"""Pinning decks, deriving the match's randomness, and the deal."""

from hashlib import sha256
from typing import Any

import msgspec

from projections.errors import InvalidError
from projections.games.contract import AnyGame, Setup, take_facts
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.rng import Rng
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat
from projections.match.events import Entrant, PinnedDeck
from projections.match.state import Match, SeatState


def pin(deck: Deck[Any]) -> PinnedDeck:
    return msgspec.json.decode(msgspec.json.encode(deck), type=PinnedDeck)


def unpin(game: AnyGame, pinned: PinnedDeck) -> Deck[Any]:
    try:
        defs = {key: msgspec.convert(card, game.card_type) for key, card in pinned.defs.items()}
    except msgspec.ValidationError as error:
        raise InvalidError("illegal_deck", f"A pinned card is malformed: {error}") from error
    if not pinned.cards.keys() <= defs.keys():
        raise InvalidError("illegal_deck", "A pinned deck lacks the definition of a card.")
    # Cards that ship unchanged are shared between matches, and left out of snapshots.
    defs = {
        key: game.cards[key] if game.cards.get(key) == card else card for key, card in defs.items()
    }
    return Deck(cards=pinned.cards, defs=defs, name=pinned.name, extra=pinned.extra)


def refuse_problems(code: str, field: str, problems: list[Problem]) -> None:
    """Report all problems at once, under the first rule that one of them names."""
    if not problems:
        return
    messages = [f"Line {p.line}: {p.message}" if p.line else p.message for p in problems]
    more: dict[str, Any] = {"errors": {field: messages}, "problems": msgspec.to_builtins(problems)}
    if rules := [problem.rule for problem in problems if problem.rule]:
        more["rule"] = rules[0]
    raise InvalidError(code, " ".join(messages), **more)


def seat_entrant(match: Match, seat: Seat, entrant: Entrant) -> None:
    match.seats[seat] = SeatState(entrant.bot, entrant.player, entrant.entropy)
    match.play.decks[seat] = entrant.deck


def rng_for(match: Match, reshuffled_at: int | None) -> Rng:
    """Keyed by the SHA-256 of the compact JSON `[seed, [entropy by seat], reshuffled_at]`."""
    entropy = [seat.entropy if seat else "" for seat in match.seats]
    return Rng(sha256(msgspec.json.encode([match.seed, entropy, reshuffled_at])).digest())


def begin(match: Match, seq: int) -> list[Fact]:
    """Nobody is waited for any longer. The deal follows, unless a seat is to choose who starts."""
    match.begun_at = seq
    if match.forked_from is not None:
        match.play.decks = []
        return []
    return deal(match, match.first) if match.first_chosen_by is None else []


def deal(match: Match, first: Seat | None) -> list[Fact]:
    game, play = match.game, match.play
    decks = [unpin(game, deck) for deck in play.decks if deck is not None]
    setup = Setup(
        mode=match.mode, rules=match.rules, decks=decks, first=first, options=match.options
    )
    play.table = game.start(setup, rng_for(match, play.redealt_at))
    play.decks = []
    return take_facts(play.table)
