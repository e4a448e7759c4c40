"""The checks that every game must pass, run on seeded random play."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import Any

from projections.games.conformance import edits, rules, secrecy
from projections.games.conformance.position import ConformanceError, Position, require
from projections.games.contract import AnyGame, Refusal, Setup, take_facts
from projections.games.kit.cards import Deck
from projections.games.kit.rng import Rng

__all__ = ["ConformanceError", "check_game"]

#: A game that takes more decisions than this is taken not to end.
MAX_DECISIONS = 50_000
_OPENING_DECISIONS = 12
_EDIT_RATE_IN_OPENING = 0.25


def check_game(
    game: AnyGame,
    mode: str,
    *,
    seats: int | None = None,
    decks: Sequence[Deck[Any]] = (),
    games: int = 2,
    seed: int = 0,
    depth: float = 0.1,
    edit_rate: float = 0.01,
) -> None:
    """Play `games` random games, and raise `ConformanceError` at the first broken promise.

    Replay and snapshots are checked at every step. The costlier checks run on the opening, the
    end, and a share `depth` of the steps between. In every second game, edits come before a share
    `edit_rate` of the steps, and more often in the opening.
    """
    rules.check_description(game, mode)
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        setup = Setup(
            mode=mode, rules=game.rules, decks=list(decks) or _some_decks(game, mode, seats, rng)
        )
        _check_one_game(game, setup, rng, depth, edit_rate if game.editor and number % 2 else 0)


def _some_decks(game: AnyGame, mode: str, seats: int | None, rng: Random) -> list[Deck[Any]]:
    seats = seats or game.mode(mode).seats[0]
    decks = []
    for seat in range(seats):
        fitting = [d for d in game.starters(mode) if not game.check_seat(d, mode, seat, {})]
        decks.append(rng.choice(fitting) if fitting else game.default_deck(mode, seat, seats, {}))
    return decks


def _check_one_game(
    game: AnyGame, setup: Setup[Any], rng: Random, depth: float, edit_rate: float
) -> None:
    key = sha256(rng.randbytes(8)).digest()
    state = game.start(setup, Rng(key))
    replayed = game.start(setup, Rng(key))
    require(game.dump(state) == game.dump(replayed), "replay", "one seed gave two deals")
    position = Position(game, state, rng)
    rules.check_facts(position, take_facts(state))
    take_facts(replayed)
    dealt = rules.count_cards(position) if game.conserves_cards else None

    for step in range(MAX_DECISIONS):
        is_opening = step < _OPENING_DECISIONS
        chance = max(edit_rate, _EDIT_RATE_IN_OPENING * is_opening)
        is_edited = bool(edit_rate) and state.result is None and rng.random() < chance
        if is_edited:
            edits.make_some(position)
            state = position.state
            replayed = game.copy(state)
        if is_opening or is_edited or state.result or rng.random() < depth:
            rules.check_position(position, dealt)
            secrecy.check_position(position)
        if state.result is not None:
            return
        require(bool(game.waiting_on(state)), "ends", "an unfinished game waits on nobody")
        seat = rng.choice(game.waiting_on(state))
        actions = game.actions(state, seat)
        require(bool(actions), "ends", f"seat {seat} is awaited and has no action")
        action = rng.choice(actions)

        facts = game.apply(state, seat, action)
        if isinstance(facts, Refusal):
            raise ConformanceError("legality", f"the listed {action} was refused: {facts}")
        rules.check_facts(position, facts)
        # The copy goes through a snapshot at each step and collects no facts, as in a playout.
        replayed = game.copy(replayed)
        game.play(replayed, seat, action)
        require(
            position.bytes_of(state) == position.bytes_of(replayed),
            "replay",
            f"differs after {action}",
        )
    raise ConformanceError("ends", f"no result after {MAX_DECISIONS} decisions")
