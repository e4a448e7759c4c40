"""Adding moves to one seat's review."""

import logging
from collections.abc import Callable, Iterable, Sequence
from random import Random

from events.envelope import Event
from projections.games.contract import AnyGame
from projections.games.kit.by_hand import REMINDER
from projections.games.kit.viewers import Seat
from projections.match.lines import Line
from projections.match.projection import MATCHES
from projections.match.review import Better, ReviewedMove, SeatReview, basis_of
from projections.match.state import Match
from workers.bots.contract import Question
from workers.bots.rollout import Plan
from workers.review.chances import chance_over_turns
from workers.review.grading import chance_only, judge
from workers.review.luck import luck_of
from workers.review.moments import Moment, moments_of

log = logging.getLogger(__name__)

#: The server's. It owes nothing to the match's own seed, which is a secret until the reveal.
SEED = "0"


def review_log(
    match: Match,
    events: Sequence[Event],
    seats: Iterable[Seat],
    seed: str = SEED,
    on_move: Callable[[int], object] = lambda seq: None,
) -> dict[Seat, SeatReview]:
    """A whole review at once. `match` is the state after the last of the events."""
    parts = {seat: SeatReview(basis=basis_of(match), end=match.seq) for seat in seats}
    for moment in moments_of(MATCHES.replay(match.id, events), Line(match.rewinds, match.seq)):
        for seat, part in parts.items():
            add_moment(match.game, part, seat, moment, seed)
        on_move(moment.seq)
    for part in parts.values():
        part.done_to = part.end
    return parts


def add_moment(
    game: AnyGame, part: SeatReview, seat: Seat, moment: Moment, seed: str = SEED
) -> None:
    """Each moment has its own randomness, so the outcome is the same however work is divided."""
    try:
        if moment.seat == seat and (move := review_move(game, moment, seed)):
            part.moves.append(move)
        part.luck += luck_of(game, moment, seat, Random(f"luck:{seed}:{moment.seq}"))
    except Exception:
        # A plug-in, or a card from an imported log, may fail in a world that no real game met.
        log.exception("A review of %s leaves out event %s", game.id, moment.seq)
    part.done_to = moment.seq


def review_move(game: AnyGame, moment: Moment, seed: str = SEED) -> ReviewedMove | None:
    """None for a forced move."""
    seat, state = moment.seat, moment.before
    question = Question.about(game, state, seat)
    if len(question.actions) == 1:
        return None
    played = game.check(state, seat, moment.action)
    assert isinstance(played, dict), "a stored move is legal"
    rng = Random(f"review:{seed}:{moment.seq}")
    if any(fact["type"] == REMINDER and fact.get("seat") == seat for fact in moment.facts):
        found = chance_only(question, rng)
    else:
        found = judge(question, played, [game.normalise(step) for step in moment.rest], rng)
    chance = found.win_chance
    if game.review_turns > 1 and chance < 1:
        best = found.better or Plan(played)
        chance = max(found.loss, chance_over_turns(question, best, rng))
    better = None
    if plan := found.better:
        better = Better(plan.action, game.label(state, seat, plan.action), plan.shunned is not None)
    return ReviewedMove(
        seq=moment.seq,
        seat=seat,
        label=game.label(state, seat, played),
        win_chance=round(chance, 4),
        loss=found.loss,
        grade=found.grade,
        better=better,
        missed_win=found.missed_win,
    )
