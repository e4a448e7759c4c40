"""Which plays can be cancelled, in every game, by folding random answers with no store."""

from random import Random

import pytest

from projections.games.kit.viewers import Viewer
from projections.match import events
from projections.match.cancelling import cancelling
from projections.match.dealing import pin
from projections.match.positions import position
from projections.match.projection import MATCHES
from projections.streams.projection import Step
from tests.support.games import every_game

#: By the games' rules, each of these answers leaves its play half made, with nothing learned.
FIRST_STEPS = {
    "dolven": {"cast", "announce_combo", "choose_attacker"},
    "dreadgate": {"play", "begin_maneuver", "begin_attack"},
    "expedition": {"use"},
    "lorcana": {"play", "challenge"},
    "wartide": {"play", "activate", "begin_attack"},
}
ANSWERS = 400


class Folded:
    """A match that is kept in memory, with the state at each `seq` for rewinds."""

    def __init__(self, game, seed, mode=None, decks=None):
        mode = game.mode(mode) if mode else game.modes[0]
        count = mode.usual_seats or mode.seats[0]
        decks = decks or [game.default_deck(mode.id, seat, count, {}) for seat in range(count)]
        seats = [events.Entrant(deck=pin(deck)) for deck in decks]
        self.match, self.dumps = None, {}
        created = events.MatchCreated(
            match="m", game=game.id, mode=mode.id, rules=game.rules, seed=seed, seats=seats
        )
        self.fold(created, events.SYSTEM)

    def at(self, seq):
        return MATCHES.load(self.dumps[seq])

    def fold(self, body, actor):
        step = Step(len(self.dumps) + 1, 0, actor, self.at)
        self.match, _ = MATCHES.advance("m", self.match, body, step)
        self.dumps[step.seq] = MATCHES.dump(self.match)

    def decision(self, seat):
        return position(self.match, {}, Viewer(seat))["decision"]


def as_seen(game, table, seat):
    return game.view(table, Viewer(seat)), game.actions(table, seat)


def cancel_plays_at_random(folded, rng, answers=ANSWERS):
    """Gives the first answers of the plays that could be cancelled."""
    game, taken, first_steps = folded.match.game, {}, set()
    while folded.match.result is None and len(taken) < answers:
        seat = next(iter(folded.match.decisions))
        decision = folded.decision(seat)
        if to := decision.get("cancel_to"):
            steps = [taken[seq] for seq in range(to + 1, folded.match.seq + 1)]
            first_steps.add(steps[0]["type"])
            # Had the hidden cards and the dice been others, the seat would now see just the same.
            before = folded.at(to).play.table
            world = game.resample(before, Viewer(seat), rng)
            for action in steps:
                game.play(world, seat, action)
            assert as_seen(game, world, seat) == as_seen(game, folded.match.play.table, seat), steps
            if rng.random() < 0.2:
                folded.fold(cancelling(folded.match, seat, decision["id"]), events.seat_actor(seat))
                assert game.dump(folded.match.play.table) == game.dump(before)
                continue
        action = taken[folded.match.seq + 1] = rng.choice(decision["actions"])["action"]
        folded.fold(events.ActionTaken(decision["id"], action), events.seat_actor(seat))
    return first_steps


@pytest.mark.parametrize("game", every_game())
def test_a_half_made_play_can_be_cancelled_and_has_shown_its_seat_nothing(game):
    first_steps = set()
    for seed in "ab":
        first_steps |= cancel_plays_at_random(Folded(game, seed), Random(seed))

    assert first_steps >= FIRST_STEPS[game.id]
