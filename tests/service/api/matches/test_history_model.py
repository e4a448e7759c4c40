"""Whatever is done to a match, every position at every `seq` stays what it was."""

from random import Random

import pytest

from tests.support.games import every_game, holds_a_sealed_throw


class Model:
    """Remembers each position when it was the latest, and which events lead to which."""

    def __init__(self, world, match, rng):
        self.world, self.match, self.rng = world, match, rng
        self.positions = {}
        self.line_to = {1: {1}}
        self.game_events = set()
        self.receipts = []
        self.open_dispute = None
        self.head = 0
        self.record()

    def record(self, game_event=False, follows=None):
        self.head += 1
        if self.head > 1:
            self.line_to[self.head] = self.line_to[follows or self.head - 1] | {self.head}
        if game_event:
            self.game_events.add(self.head)
        self.positions[self.head] = self.look(self.head)

    def look(self, seq):
        return self.match.judge_view(at=seq), self.match.position(0, at=seq)

    def move(self):
        if self.positions[self.head][0]["status"] != "playing":
            return
        seat, decision = self.match.open_decision()
        answer = (seat, decision["id"], self.rng.choice(decision["actions"])["action"])
        self.receipts.append((answer, self.match.answer(*answer)))
        self.record(game_event=True)

    def retry(self):
        if self.receipts:
            answer, receipt = self.rng.choice(self.receipts)
            if receipt["seq"] in self.line_to[self.head]:
                assert self.match.answer(*answer) == receipt
            else:
                self.match.answer(*answer, expect=409)

    def rewind(self):
        to, remedy = self.rng.randint(1, self.head), self.rng.choice(["keep", "reshuffle"])
        self.match.rewind(to, remedy)
        self.record(game_event=True, follows=to)
        view = 0 if remedy == "keep" else 1
        now, then = (self.positions[seq][view]["table"] for seq in (self.head, to))
        assert now == then or holds_a_sealed_throw(then)

    def dispute_or_rule(self):
        if self.open_dispute is None:
            self.open_dispute = self.match.dispute(1, self.rng.randint(1, self.head))["id"]
        else:
            ruling = {"outcome": "dismiss", "reason": "Play on"}
            self.match.judge(f"disputes/{self.open_dispute}/ruling", ruling)
            self.open_dispute = None
        self.record()

    def restart(self):
        if self.rng.random() < 0.5:
            self.world.client.delete(
                self.world.runtime.matches.stream(self.match.id).keys.snapshots
            )
        self.world.restart()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", every_game())
def test_moves_disputes_rewinds_retries_and_restarts_never_change_the_past(world, api, game, seed):
    rng = Random(seed)
    match = api.new_match(game.id, 2, seed=str(seed), clock={"bank_s": 10_000, "increment_s": 1})
    model = Model(world, match, rng)
    steps = [model.move, model.retry, model.rewind, model.dispute_or_rule, model.restart]

    for _ in range(110):
        world.now_ms += rng.randrange(3000)
        weights = [14, 3, 2, 10 if model.open_dispute else 1, 1]
        rng.choices(steps, weights)[0]()

    world.restart()
    assert match.position()["seq"] == model.head > 40
    assert {seq: model.look(seq) for seq in model.positions} == model.positions
    abandoned = {event["seq"] for event in match.events() if event["abandoned"]}
    assert abandoned == model.game_events - model.line_to[model.head]
    frames = api.get(f"{match.path}/frames?as=all&line=current", api.admin)["frames"]
    assert [frame["seq"] for frame in frames] == sorted(model.line_to[model.head])
    assert all(frame["table"] == model.positions[frame["seq"]][0]["table"] for frame in frames)
