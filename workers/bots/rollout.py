"""Playing an imagined world on by the game's rules of thumb."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from projections.games.contract import AnyGame
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, GameState
from projections.games.kit.viewers import Seat
from workers.bots.contract import worth

#: Rules of thumb may go round in circles, so a turn is judged as it stands after this many steps.
_LONGEST_TURN = 200


class Plan(NamedTuple):
    action: Action
    #: An action to do without for the rest of the turn, whatever the rules of thumb say.
    shunned: Action | None = None
    #: Actions to take later in the turn, in order, each as soon as it is legal.
    then: tuple[Action, ...] = ()


class OutOfTimeError(Exception):
    """The time ran out in the middle of a rollout."""


@dataclass
class Rollouts:
    game: AnyGame
    seat: Seat
    is_late: Callable[[], bool]
    #: How many actions have been played by the rules of thumb or a plan's `then`.
    steps: int = 0

    def end_of_turn(self, plan: Plan, world: GameState[Any]) -> GameState[Any]:
        """A copy of the world, played on to the start of the next turn or the result."""
        line: GameState[Any] = self.game.copy(world)
        self.game.play(line, self.seat, plan.action)
        self._finish_turn(line, world.turn, plan.shunned, plan.then)
        return line

    def worth_of(self, plan: Plan, world: GameState[Any], turns: int) -> float:
        """The mean worth to the seat at the starts of the next turns. It plays on a copy."""
        line = self.end_of_turn(plan, world)
        total = worth(self.game, line, self.seat)
        for _ in range(turns - 1):
            # However many dice this line has rolled, its next turn gets the same as any other's.
            line.rng = Rng(line.rng.key[1:] + line.rng.key[:1])
            self._finish_turn(line, line.turn)
            total += worth(self.game, line, self.seat)
        return total / turns

    def _finish_turn(
        self,
        line: GameState[Any],
        turn: int,
        shunned: Action | None = None,
        then: tuple[Action, ...] = (),
    ) -> None:
        game = self.game
        for step in range(_LONGEST_TURN):
            if line.result is not None or line.turn != turn:
                return
            if step % 8 == 0 and self.is_late():
                raise OutOfTimeError
            seat = game.waiting_on(line)[0]
            actions = game.actions(line, seat)
            # Shunning the end of a turn for ever would have it judged as if it were starting.
            if shunned is not None and seat == self.seat and step < _LONGEST_TURN // 2:
                actions = [action for action in actions if action != shunned] or actions
            if then and seat == self.seat and then[0] in actions:
                actions, then = [then[0]], then[1:]
            self.steps += 1
            game.play(line, seat, _by_rule_of_thumb(game, line, seat, actions))


def _by_rule_of_thumb(
    game: AnyGame, world: GameState[Any], seat: Seat, actions: list[Action]
) -> Action:
    if len(actions) == 1:
        return actions[0]
    ratings = game.rate_actions(world, seat, actions)
    if ratings is None:
        return actions[world.rng.below(len(actions), "rollout")]
    top = max(ratings)
    if ratings.count(top) == 1:
        return actions[ratings.index(top)]
    best = [action for action, rating in zip(actions, ratings, strict=True) if rating == top]
    if game.mode(world.mode).team(seat) is None:
        # A referee draws lots each time, or all of a turn's blows would fall on one target.
        return best[world.rng.below(len(best), "rollout")]
    # Ties fall differently in each world, but alike in all the lines of play tried in one.
    return best[hash((world.rng.key[0], world.turn, seat)) % len(best)]
