"""Random online days over HTTP, with real matches, judges' rulings and workers that die."""

from random import Random

import pytest

from tests.support.tournaments import Event

FORMATS = ["swiss", "round_robin", "single_elimination", "double_elimination"]
WHY = {"reason": "Why"}
CHOICES = ("later_games", "downstream")


class Day:
    def __init__(self, world, format_, seed, fair_deal=False):
        self.world, self.rng, self.fair_deal = world, Random(seed), fair_deal
        self.event = Event(
            world,
            "ABCDE"[: 3 + seed % 3],
            format=format_,
            game="dolven",
            rounds=2,
            top_cut=2,
            best_of=self.rng.choice([1, 3]),
            auto_advance=seed % 2 == 0,
            seed=str(seed),
            fair_deal=fair_deal,
        )

    def attempt(self, method, path, body=None, token=None):
        """It may be refused. Its tasks may be lost, or run only after later requests."""
        response = self.world.api.send(method, path, token or self.event.token, json=body)
        assert response.status_code in (200, 201, 202, 403, 404, 409, 422), response.text
        fate = self.rng.random()
        if fate < 0.2:
            self.world.sent.clear()
        elif fate < 0.8:
            self.world.work()

    def tables(self):
        numbers = [round_["number"] for round_ in self.event.get()["round_list"]]
        return [table for number in numbers for table in self.event.round(number)["tables"]]

    def anything(self):
        event, pick = self.event, self.rng.choice
        here, player, tables = event.path, pick(list(event.ids.values())), self.tables()
        last = len(event.get()["round_list"])
        downstream = {"downstream": pick(["keep", "void"]), **WHY}
        penalty = {"player": player, "kind": pick(["game_loss", "match_loss", "dq"]), **WHY}
        penalty |= pick([{}, {"infraction": "late", "opponent_too": True}])
        given = event.get("/penalties")["penalties"]
        timer = {"action": pick(["start", "pause", "extend"]), "seconds": 600}
        requests = [
            ("POST", f"{here}/players/{player}/drop"),
            *[("POST", f"{here}/players/{player}/reinstate")] * 3,
            *[("POST", f"{here}/penalties", penalty)] * 2,
            *[("POST", f"{here}/penalties/{each['id']}/rescind", WHY) for each in given[-3:]],
            ("POST", f"{here}/rounds/{last}/unpair", WHY),
            ("POST", f"{here}/rounds/{last}/timer", timer),
            ("POST", f"{here}/reveal"),
            ("PATCH", here, {"best_of": pick([1, 3])}),
        ]
        if tables:
            table = pick(tables)
            there = f"{here}/rounds/{table['round']}/tables/{table['table']}"
            score = pick([{"wins_a": 0, "wins_b": 1}, {"kind": "double_loss"}])
            requests += [
                ("PUT", f"{there}/result", score | downstream),
                ("POST", f"{there}/withdraw", downstream),
                ("POST", f"{there}/disputes", WHY),
            ]
        if matches := [match for table in tables for match in table["matches"]]:
            match = f"/matches/{pick(matches)}"
            choices = {"later_games": pick(["keep", "void"]), **downstream}
            requests += [
                *[("POST", f"{match}/rewind", {"to": 1, "remedy": "keep", **choices})] * 3,
                *[("POST", f"{match}/disputes", {"seq": 1, **WHY})] * 3,
                ("POST", f"{match}/{pick(['pause', 'reveal'])}", WHY),
            ]
        self.attempt(*pick(requests))

    def move_on(self):
        """What staff and players who want to get home would do; False once it is over."""
        event, pick = self.event, self.rng.choice
        self.world.pass_time(pick([5, 5, 5, 5, 700]))
        for dispute in self.world.api.get("/disputes", event.token)["disputes"]:
            self.rule_on(dispute)
        state = event.get()
        if state["next"] == "cut":
            event.post("/cut")
        elif state["next"] == "round":
            self.attempt("POST", f"{event.path}/rounds", {"number": len(state["round_list"]) + 1})
            if state["active_players"] < 2:
                event.add(f"Late {state['seq']}")
        for table in self.tables():
            for game in table["games"]:
                if game["status"] != "finished" and self.rng.random() < 0.8:
                    match, loser = f"/matches/{game['match']}", pick(["name_a", "name_b"])
                    for name in self.rng.sample("ab", pick([1, 2, 2])) if self.fair_deal else ():
                        token = event.tokens[table[f"name_{name}"]]
                        self.attempt("POST", f"{match}/ready", {"entropy": name}, token)
                    self.attempt("POST", f"{match}/resume")
                    self.attempt("POST", f"{match}/concede", token=event.tokens[table[loser]])
        return state["status"] != "finished"

    def rule_on(self, dispute):
        ruling = {"outcome": "dismiss", **WHY}
        if dispute.get("match") and self.rng.random() < 0.5:
            choices = {name: self.rng.choice(["keep", "void"]) for name in CHOICES}
            ruling |= {"outcome": "award", "winners": [self.rng.randrange(2)], **choices}
        owner = f"/matches/{dispute['match']}" if dispute.get("match") else self.event.path
        self.attempt("POST", f"{owner}/disputes/{dispute['id']}/ruling", ruling)

    def run(self, steps):
        for _ in range(steps):
            if self.rng.random() < 0.7:
                self.anything()
            else:
                self.move_on()
        assert any(not self.move_on() for _ in range(80)), "the event cannot be finished"
        self.world.pass_time(5)
        assert self.event.verified().status == "finished"
        assert self.world.api.get("/disputes", self.event.token)["disputes"] == []


@pytest.mark.parametrize(("seed", "format_"), list(enumerate(FORMATS)))
def test_any_online_day_can_be_finished_and_its_export_verifies(world, format_, seed):
    Day(world, format_, seed).run(steps=30)


def test_so_can_one_whose_games_wait_for_entropy(world):
    Day(world, "single_elimination", seed=4, fair_deal=True).run(steps=30)
