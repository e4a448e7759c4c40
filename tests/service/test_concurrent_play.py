"""Moves, judges' calls, results and stray requests, all at once, through `turnback serve`.

The seed fixes what each client sends. How the requests interleave is up to the machine.
"""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import httpx
import pytest

from events.export import read_logs
from projections.tournament.exports import verify_tournament
from tests.support.server import Server, wait_until
from tests.support.tournaments import Event

SEED = 1
PLAYED_TABLES, SCORED_TABLES = (1, 2, 3, 4), (5, 6)
MOVES_A_TABLE = 80
#: Far beyond a slow answer on a busy machine, so only a hang reaches it.
HANG_S = 30


class Round:
    def __init__(self, server):
        self.api = server.api
        settings = {"game": "dolven", "rounds": 2, "best_of": 9, "clock": {"bank_s": 3600}}
        self.event = Event(server, "ABCDEFGHIJKL", **settings)
        self.event.pair(1)
        self.tables = {table["table"]: table for table in self.event.round(1)["tables"]}
        #: The game that each table's players are at, so that the judges can find it.
        self.current = {number: table["matches"][0] for number, table in self.tables.items()}
        self.receipts, self.done = [], Counter()
        self.over = threading.Event()

    def send(self, method, path, token, body=None, expect=(200, 201, 409)):
        """The answer's body, or None for a refusal."""
        try:
            answer = self.api.send(method, path, token, json=body, timeout=HANG_S)
        except httpx.TimeoutException:
            pytest.fail(f"{method} {path} got no answer in {HANG_S} s", pytrace=False)
        assert answer.status_code in expect, f"{method} {path}: {answer.text}"
        return answer.json() if answer.is_success else None

    def play(self, number, rng):
        table = self.tables[number]
        tokens = [self.event.tokens[table[side]] for side in ("name_a", "name_b")]
        position, seat, moves = None, 0, 0
        while moves < MOVES_A_TABLE and not self.over.is_set():
            path = f"/matches/{self.current[number]}"
            position = position or self.send("GET", path, tokens[seat])
            if decision := position["decision"]:
                action = rng.choice(decision["actions"])["action"]
                answer = {"decision": decision["id"], "action": action}
                position = self.send("POST", f"{path}/actions", tokens[seat], answer)
                if position is not None:
                    self.receipts.append(position["hash"])
                    moves += 1
            elif position["status"] in ("finished", "void"):
                page = self.send("GET", f"{self.event.path}/me", tokens[seat])
                if page["table"]["status"] == "confirmed":
                    return
                self.current[number], position = page["match"], None
            else:
                seat, position = next(iter(position["waiting_on"]), seat), None

    def judge(self, rng):
        path = f"/matches/{self.current[rng.choice(PLAYED_TABLES)]}"
        post = partial(self.send, "POST", token=self.api.admin)
        choices = {"reason": "A ruling", "later_games": "void"}
        (call,) = rng.choices(["pause", "dispute", "rewind", "award"], [12, 3, 2, 1])
        if call == "pause":
            stored = post(f"{path}/pause")
            post(f"{path}/resume")
        elif call == "dispute":
            if stored := post(f"{path}/disputes", body={"seq": 1, "reason": "A call"}):
                ruling = {"outcome": "dismiss", "reason": "Legal"}
                post(f"{path}/disputes/{stored['id']}/ruling", body=ruling)
        elif call == "rewind":
            stored = post(f"{path}/rewind", body={"to": 1, "remedy": "keep", **choices})
        else:
            stored = post(f"{path}/award", body={"winners": [rng.randrange(2)], **choices})
        self.done[call] += stored is not None

    def keep_score(self, rng):
        path = f"{self.event.path}/rounds/1/tables/{rng.choice(SCORED_TABLES)}"
        result = {"wins_a": 5, "wins_b": rng.randrange(5)}
        self.send("PUT", f"{path}/result", self.api.admin, result, expect=[200])
        self.send("POST", f"{path}/withdraw", self.api.admin, {"reason": "Wrong table"}, [200])
        self.done["result"] += 1

    def stray(self, rng):
        """Paths that end as a move's does, and are none."""
        match = self.current[rng.choice(PLAYED_TABLES)]
        method, path, status = rng.choice(
            [
                *[("GET", f"{self.event.path}/players/actions", 404)] * 6,
                ("DELETE", f"{self.event.path}/webhooks/actions", 401),
                ("GET", "/tournaments/actions", 404),
                ("GET", f"/matches/{match}/actions", 405),
                ("POST", f"/matches/{match}/disputes/actions", 405),
            ]
        )
        self.send(method, path, None, expect=[status])
        self.done["stray"] += 1

    def repeat(self, step, rng):
        try:
            while not self.over.is_set():
                step(rng)
        finally:
            self.over.set()

    def is_settled(self):
        """Each table has one game in play, and counts the others as their matches have them."""
        for table in self.event.round(1)["tables"]:
            for game in table["games"]:
                match = self.api.get(f"/matches/{game['match']}")
                winners = match["result"]["winners"] if match["result"] else []
                winner = table["ab"[winners[0]]] if winners else None
                if (game["status"], game["winner"]) != (match["status"], winner):
                    return False
            in_play = [game["status"] for game in table["games"] if game["status"] != "finished"]
            if in_play != ([] if table["status"] == "confirmed" else ["playing"]):
                return False
        return True


def test_every_request_is_answered_and_the_logs_agree_afterwards(tmp_path):
    with Server(tmp_path, "--bot-processes=1") as server, ThreadPoolExecutor(10) as threads:
        round_ = Round(server)
        steps = [round_.judge] * 2 + [round_.keep_score] + [round_.stray] * 3
        others = [
            threads.submit(round_.repeat, step, Random(f"{SEED}:{number}"))
            for number, step in enumerate(steps)
        ]
        players = [threads.submit(round_.play, n, Random(f"{SEED}:t{n}")) for n in PLAYED_TABLES]
        try:
            for client in players:
                client.result()
        finally:
            round_.over.set()
        for client in others:
            client.result()

        wait_until(round_.is_settled, "every table to agree with its matches", 60)
        verified = verify_tournament(read_logs(round_.event.export()))

    assert len(set(round_.receipts)) == len(round_.receipts) >= 2 * MOVES_A_TABLE
    assert set(round_.receipts) <= verified.hashes.keys()
    assert all(round_.done[kind] for kind in ("pause", "dispute", "result", "stray"))
