"""People at their tables: they play match after match, and keep every receipt."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from chaos.client import Client, MatchOverError, require

_THINK_S = 0.25


class Receipt(NamedTuple):
    seat: int
    decision: int
    seq: int
    hash: str


class Player:
    """Holds seat 0, and seat 1 too unless a bot does. It never lets its clock run out."""

    def __init__(
        self, client: Client, rng: Random, bank_s: int, opponent: str | None = None
    ) -> None:
        self._client = client
        self._rng = rng
        self._bank_s = bank_s
        self._opponent = opponent
        #: By match.
        self.receipts: dict[str, list[Receipt]] = {}
        self.moves = 0

    def play_until(self, stop: threading.Event) -> None:
        opponent = {"name": "Two", "bot": self._opponent} if self._opponent else {"name": "Two"}
        match = {
            "game": "dolven",
            "seats": [{"name": "One"}, opponent],
            "clock": {"bank_s": self._bank_s},
        }
        while not stop.is_set():
            created = self._client.post("/matches", match)
            self.play(created["id"], [seat.get("token") for seat in created["seats"]], stop)

    def play(
        self, match_id: str, tokens: Sequence[str], stop: threading.Event, most_moves: int = 1000
    ) -> None:
        """Concede after so many moves, with half a clock gone, or when told to stop."""
        path, receipts = f"/matches/{match_id}", self.receipts.setdefault(match_id, [])
        # The audit says whether a match that ended under a player's hands should have.
        with ThreadPoolExecutor(2) as senders, suppress(MatchOverError):
            while (position := self._client.get(path, tokens[0]))["status"] == "playing":
                seats = position["seats"]
                is_late = min(seat["clock_ms"] for seat in seats) < 500 * self._bank_s
                if is_late or len(receipts) >= most_moves or stop.is_set():
                    self._client.post(f"{path}/concede", {}, tokens[0])
                    return
                seat = next((s for s in position["waiting_on"] if not seats[s]["bot"]), None)
                if seat is not None:
                    decision = (self._client.get(path, tokens[seat]) if seat else position)[
                        "decision"
                    ]
                    if decision is None:
                        is_over = self._client.get(path)["status"] == "finished"
                        require(is_over, f"{path} waits on seat {seat}, and gives it no decision.")
                        return
                    receipts.append(self._answer(path, seat, tokens[seat], decision, senders))
                    self.moves += 1
                time.sleep(_THINK_S)

    def _answer(
        self,
        path: str,
        seat: int,
        token: str,
        decision: dict[str, Any],
        senders: ThreadPoolExecutor,
    ) -> Receipt:
        """Now and then twice at once, as a double click through a load balancer would."""
        action = self._rng.choice(decision["actions"])["action"]
        body = {"decision": decision["id"], "action": action}
        sent = [
            senders.submit(self._client.post, f"{path}/actions", body, token)
            for _ in range(self._rng.choice((1, 1, 2)))
        ]
        answers = [each.result() for each in sent]
        receipts = {Receipt(seat, decision["id"], each["seq"], each["hash"]) for each in answers}
        require(len(receipts) == 1, f"One answer in {path} got two receipts: {receipts}.")
        return receipts.pop()
