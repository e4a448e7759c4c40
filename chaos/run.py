"""One run: two web servers, two workers and a Redis; people and tournaments; faults; an audit."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

from chaos.audit import audit_players, audit_tournament
from chaos.client import Client, require
from chaos.faults import Faults
from chaos.players import Player
from chaos.processes import Process, Redis, Web, Worker, wait_until
from chaos.safeguards import copy_source
from chaos.tournaments import await_finish, start_tournament
from events.due import DueSets

#: Who sits opposite each person: a bot, or None for another person.
_OPPONENTS = (None, None, "greedy", "random")
_MOVES_BETWEEN_FAULTS = 8
_FEWEST_MESSAGES = 4
_MOST_WAITS_FOR_MESSAGES = 15


@dataclass(frozen=True, kw_only=True)
class Plan:
    #: It fixes the order of faults. Where each one lands is up to the machine's timing.
    seed: int = 1
    kills: int = 100
    bots: int = 64
    #: How long work may stand still, with nothing more done to it, before it counts as lost.
    patience_s: float = 90
    #: A key of `SAFEGUARDS`.
    without: str | None = None


def run(plan: Plan, folder: Path, log: Callable[[str], None] = print) -> Counter[str]:
    """Returns what was done and checked. Raises `AssertionError` if anything was lost."""
    copy_source(folder / "source", plan.without)
    with ExitStack() as running:
        redis = running.enter_context(Redis("redis", folder))
        variables = {"TURNBACK_REDIS_URL": redis.url, "PYTHONPATH": str(folder / "source")}
        webs = [running.enter_context(Web(f"web-{n}", folder, variables)) for n in (1, 2)]
        workers = [
            running.enter_context(Worker("worker-1", folder, variables)),
            running.enter_context(
                Worker("worker-2", folder, variables, "--queues=bots,tournaments")
            ),
        ]
        return _Run(plan, redis, webs, workers, log).carry_out()


class _Run:
    def __init__(
        self,
        plan: Plan,
        redis: Redis,
        webs: Sequence[Web],
        workers: Sequence[Process],
        log: Callable[[str], None],
    ) -> None:
        self._plan = plan
        self._webs = webs
        self._parts = [redis, *webs, *workers]
        self._log = log
        self._due = DueSets(redis.client)
        self._client = Client(webs, plan.patience_s)
        self._faults = Faults(self._rng("faults"), redis, webs, workers)
        self._players = [
            Player(self._client, self._rng(f"player {number}"), opponent)
            for number, opponent in enumerate(_OPPONENTS)
        ]
        self._tournaments: list[str] = []
        self._background: list[Future[None]] = []

    def carry_out(self) -> Counter[str]:
        self._await_ready()
        stop = threading.Event()
        with ThreadPoolExecutor(len(self._players) + 2) as threads:
            self._background = [
                threads.submit(self._keep_a_tournament_going, stop),
                threads.submit(self._faults.disturb_broker, self._rng("broker"), stop),
                *(threads.submit(player.play_until, stop) for player in self._players),
            ]
            try:
                self._inject_faults()
            finally:
                stop.set()
        self._log("No more faults; waiting for the tournament to finish.")
        self._await_ready()
        await_finish(self._client, self._tournaments[-1], self._check)
        wait_until(lambda: not self._due.everything(), "all due work", self._plan.patience_s)
        return self._audit()

    def _inject_faults(self) -> None:
        faults = self._faults
        while faults.kills < self._plan.kills:
            self._await_play()
            kills = faults.kills
            faults.inject_next()
            if faults.kills > kills and faults.kills % 10 == 0:
                self._log(f"{faults.kills} kills, {self._moves()} receipts")
        # Bounded, since a service that has lost its work sends no more messages.
        for _ in range(_MOST_WAITS_FOR_MESSAGES):
            fewest = min(faults.done[f"messages {outcome}"] for outcome in ("dropped", "repeated"))
            if fewest >= _FEWEST_MESSAGES:
                break
            self._await_play()

    def _keep_a_tournament_going(self, stop: threading.Event) -> None:
        client = self._client
        self._tournaments.append(start_tournament(client, self._plan.bots))
        while not stop.wait(1):
            if client.get(f"/tournaments/{self._tournaments[-1]}")["status"] == "finished":
                self._tournaments.append(start_tournament(client, self._plan.bots))

    def _await_play(self) -> None:
        """So that each fault meets a service at work, and not one that is still starting."""
        wanted = self._moves() + _MOVES_BETWEEN_FAULTS

        def has_played() -> bool:
            self._check()
            return self._moves() >= wanted and bool(self._tournaments)

        self._await_ready()
        wait_until(has_played, "play to go on")
        time.sleep(0.5)

    def _await_ready(self) -> None:
        def is_ready() -> bool:
            self._check()
            return all(web.answers("/readyz") for web in self._webs)

        wait_until(is_ready, "the service to be ready")

    def _check(self) -> None:
        for task in self._background:
            if task.done():
                task.result()
        for part in self._parts:
            require(part.is_running, f"{part.name} stopped by itself; see {part.log}.")

    def _audit(self) -> Counter[str]:
        self._log("Checking every receipt, export and result.")
        receipts = {
            match: kept for player in self._players for match, kept in player.receipts.items()
        }
        audit_players(self._client, receipts)
        games = sum(audit_tournament(self._client, each) for each in self._tournaments)
        retries = {f"retries after {why}": count for why, count in self._client.retries.items()}
        checked = {
            "receipts found": self._moves(),
            "tournaments finished": len(self._tournaments),
            "matches verified": games + len(receipts),
        }
        return Counter({**dict(sorted(self._faults.done.items())), **retries, **checked})

    def _moves(self) -> int:
        return sum(player.moves for player in self._players)

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self._plan.seed}:{purpose}")
