"""People at their tables: they play match after match, and keep every receipt."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, NamedTuple

from chaos.client import Client, require

_THINK_S = 0.05


class Receipt(NamedTuple):
    seat: int
    decision: int
    seq: int
    hash: str


class Player:
    """Holds seat 0, and seat 1 too unless a bot does."""

    def __init__(self, client: Client, rng: Random, opponent: str | None) -> None:
        self._client = client
        self._rng = rng
        self._opponent = opponent
        #: By match.
        self.receipts: dict[str, list[Receipt]] = {}
        self.moves = 0

    def play_until(self, stop: threading.Event) -> None:
        with ThreadPoolExecutor(2) as senders:
            while not stop.is_set():
                self._play_match(stop, senders)

    def _play_match(self, stop: threading.Event, senders: ThreadPoolExecutor) -> None:
        opponent = {"name": "Two", "bot": self._opponent} if self._opponent else {"name": "Two"}
        created = self._client.post(
            "/matches", {"game": "dolven", "seats": [{"name": "One"}, opponent]}
        )
        path, receipts = f"/matches/{created['id']}", self.receipts.setdefault(created["id"], [])
        tokens = [seat.get("token") for seat in created["seats"]]
        while not stop.wait(_THINK_S) and (seat := self._await_turn(path, stop)) is not None:
            decision = self._client.get(path, tokens[seat])["decision"]
            require(decision, f"{path} waits on seat {seat}, and gives it no decision.")
            receipts.append(self._answer(path, seat, tokens[seat], decision, senders))
            self.moves += 1

    def _await_turn(self, path: str, stop: threading.Event) -> int | None:
        """None once the match or the run is over."""
        while (position := self._client.get(path))["status"] == "playing":
            for seat in position["waiting_on"]:
                if not position["seats"][seat]["bot"]:
                    return int(seat)
            if stop.is_set():
                break
            time.sleep(2 * _THINK_S)
        return None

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
