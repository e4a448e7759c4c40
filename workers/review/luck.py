"""What a move's draws and dice gave a seat, as far as that seat could see."""

from random import Random
from statistics import fmean

from projections.games.contract import AnyGame
from projections.games.kit.facts import Exposure, redact_action
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat, Viewer
from workers.review.chances import chance_in
from workers.review.moments import Moment

_WORLDS = 12


def luck_of(game: AnyGame, moment: Moment, seat: Seat, rng: Random) -> float:
    """The seat's chance after the move, less its mean after that move with other cards and dice."""
    if not any(_is_chance_seen(game, fact, seat) for fact in moment.facts):
        return 0.0
    is_own = moment.seat == seat
    if not is_own and redact_action(moment.action, game.open_actions) != moment.action:
        # The move names a card that the seat's imagined worlds need not hold.
        return 0.0
    gaps = []
    for _ in range(_WORLDS):
        # One seed for both worlds, so that they guess at the hidden cards as alike as can be.
        seed = rng.getrandbits(64)
        world = game.resample(moment.before, Viewer(seat), Random(seed))
        if moment.seat not in game.waiting_on(world):
            continue
        action = game.check(world, moment.seat, moment.action)
        if isinstance(action, dict):
            game.play(world, moment.seat, action)
            after = moment.after
            if after.result is None:
                after = game.resample(after, Viewer(seat), Random(seed))
            gaps.append(chance_in(game, after, seat) - chance_in(game, world, seat))
    return fmean(gaps) if gaps else 0.0


def _is_chance_seen(game: AnyGame, fact: Fact, seat: Seat) -> bool:
    return game.exposure(fact) is Exposure.CHANCE and seat in fact.get("seen_by", (seat,))
