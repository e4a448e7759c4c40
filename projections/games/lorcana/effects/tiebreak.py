"""Who wins when time runs out (LC-G15)."""

from random import Random

from projections.games.contract import Game
from projections.games.kit.state import Action, Result
from projections.games.kit.viewers import PUBLIC, Seat
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.state import State

_BETWEEN_ACTIONS = ("mulligan", "ink", "main")


def _lead(state: State, seat: Seat) -> tuple[int, ...]:
    """How far a player is ahead: in having won, lore, lore value in play and cards in deck."""
    winners = state.result.winners if state.result else []
    standings = [
        (place in winners, p.lore, sum(max(piece.lore, 0) for piece in p.play), len(p.deck.cards))
        for place, p in enumerate(state.players)
    ]
    return tuple(a - b for a, b in zip(standings[seat], standings[1 - seat], strict=True))


def _best_answer(game: Game[State, LorcanaCard], state: State) -> Action:
    """The answer that at once leaves its player furthest ahead; among equals, the first listed."""
    seat = state.decider

    def lead_after(action: Action) -> tuple[int, ...]:
        trial = game.copy(state)
        trial.facts = None
        game.play(trial, seat, action)
        return _lead(trial, seat)

    return max(game.actions(state, seat), key=lead_after)


def _settled(game: Game[State, LorcanaCard], state: State) -> State:
    """The action and the bag are finished in a world dealt from public facts alone."""
    if state.result is not None or state.question in _BETWEEN_ACTIONS:
        return state
    world = game.resample(state, PUBLIC, Random(0))
    world.facts, world.turn_limit = None, world.turn
    while world.result is None and world.question not in _BETWEEN_ACTIONS:
        game.play(world, world.decider, _best_answer(game, world))
    return world


def decide(game: Game[State, LorcanaCard], state: State, needs_winner: bool) -> Result:
    for lead in _lead(_settled(game, state), 0):
        if lead:
            return Result([int(lead < 0)], "tiebreak")
    return Result([1 - state.first] if needs_winner else [], "tiebreak")
