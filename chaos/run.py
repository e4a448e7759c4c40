"""One run: two web servers, two workers and a Redis; people and tournaments; faults; an audit."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from chaos.audit import audit_players, audit_tournament
from chaos.client import Client, require
from chaos.faults import Faults
from chaos.outages import Clocks, Outages
from chaos.players import Player
from chaos.processes import Process, Redis, Web, Worker, wait_until
from chaos.safeguards import SAFEGUARDS, copy_source
from chaos.tournaments import People, await_finish, start_tournament
from events.due import DueSets
from projections.games.registry import all_games

#: Who sits opposite each person: a bot, or None for another person.
_OPPONENTS = (None, "greedy", "random")
_MOVES_BETWEEN_FAULTS = 8
#: How much longer than a clock an outage lasts.
_PAST_THE_BANK_S = 2
_FEWEST_MESSAGES = 4
_MOST_WAITS_FOR_MESSAGES = 15


@dataclass(frozen=True, kw_only=True)
class Plan:
    #: It fixes the order of faults. Where each one lands is up to the machine's timing.
    seed: int = 1
    kills: int = 100
    #: How many come one after another, before the service is left to recover.
    kills_at_once: int = 1
    #: Spread among the kills. Each kind comes once before any comes again.
    outages: int = 14
    #: What is on each clock, and the no-show limit.
    bank_s: int = 20
    bots: int = 64
    #: The fewest kills from the start of one bots' tournament to that of the next.
    kills_a_tournament: int = 0
    #: How long work may stand still, with nothing more done to it, before it counts as lost.
    patience_s: float = 90
    #: A key of `SAFEGUARDS`.
    without: str | None = None


def run(plan: Plan, folder: Path, log: Callable[[str], None] = print) -> Counter[str]:
    """Returns what was done and checked. Raises `AssertionError` if anything was lost."""
    # Loaded now, so that the audit meets the code that was copied even if the checkout changes.
    all_games()
    copy_source(folder / "source", SAFEGUARDS[plan.without] if plan.without else None)
    clocks = Clocks(folder / "source")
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
        return _Run(plan, redis, webs, workers, clocks, log).carry_out()


class _Run:
    def __init__(
        self,
        plan: Plan,
        redis: Redis,
        webs: Sequence[Web],
        workers: Sequence[Process],
        clocks: Clocks,
        log: Callable[[str], None],
    ) -> None:
        self._plan = plan
        self._webs = webs
        self._parts = [redis, *webs, *workers]
        self._log = log
        self._due = DueSets(redis.client)
        self._faults = Faults(self._rng("faults"), redis, webs, workers)
        self._outages = Outages(self._faults, clocks, plan.bank_s + _PAST_THE_BANK_S)
        self._client = Client(webs, plan.patience_s, self._faults.starting)
        self._players = [
            Player(self._client, self._rng(f"player {number}"), plan.bank_s, opponent)
            for number, opponent in enumerate(_OPPONENTS)
        ]
        self._entrant = Player(self._client, self._rng("entrant"), plan.bank_s)
        self._people = People(self._client, self._entrant, plan.bank_s)
        self._abandoned: list[str] = []
        self._tournaments: list[str] = []
        self._background: list[Future[None]] = []

    def carry_out(self) -> Counter[str]:
        self._await_ready()
        stop = threading.Event()
        with ThreadPoolExecutor(len(self._players) + 3) as threads:
            self._background = [
                threads.submit(self._keep_a_tournament_going, stop),
                threads.submit(self._faults.disturb_broker, self._rng("broker"), stop),
                threads.submit(self._people.play_until, stop),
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
        faults, plan = self._faults, self._plan
        kinds, outages = cycle(self._outages.kinds), 0
        while faults.kills < plan.kills or outages < plan.outages:
            self._await_play()
            kills = faults.kills
            if outages < plan.outages and kills * (plan.outages + 1) >= plan.kills * (outages + 1):
                self._inject_outage(next(kinds))
                outages += 1
            else:
                faults.inject_next()
                while kills < faults.kills < kills + plan.kills_at_once:
                    faults.inject_next()
            if faults.kills // 10 > kills // 10:
                self._log(f"{faults.kills} kills, {self._moves()} receipts")
        # Bounded, since a service that has lost its work sends no more messages.
        for _ in range(_MOST_WAITS_FOR_MESSAGES):
            fewest = min(faults.done[f"messages {outcome}"] for outcome in ("dropped", "repeated"))
            if fewest >= _FEWEST_MESSAGES:
                break
            self._await_play()

    def _inject_outage(self, kind: str) -> None:
        """A match that nobody plays shows that clocks still run out afterwards."""
        seats, clock = [{"name": "One"}, {"name": "Two"}], {"bank_s": self._plan.bank_s // 2}
        with self._people.about_to_turn_up(self._check):
            created = self._client.post(
                "/matches", {"game": "dolven", "seats": seats, "clock": clock}
            )
            self._abandoned.append(created["id"])
            self._outages.kinds[kind]()
        self._faults.done[kind] += 1

    def _keep_a_tournament_going(self, stop: threading.Event) -> None:
        client, plan = self._client, self._plan
        while not stop.is_set():
            next_at = self._faults.kills + plan.kills_a_tournament
            self._tournaments.append(start_tournament(client, plan.bots, plan.bank_s))
            path = f"/tournaments/{self._tournaments[-1]}"
            while not stop.wait(1):
                if self._faults.kills >= next_at and client.get(path)["status"] == "finished":
                    break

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

        wait_until(is_ready, "the service to be ready", every_s=0.2)
        self._faults.starting.clear()

    def _check(self) -> None:
        for task in self._background:
            if task.done():
                task.result()
        for part in self._parts:
            require(part.is_running, f"{part.name} stopped by itself; see {part.log}.")

    def _audit(self) -> Counter[str]:
        self._log("Checking every receipt, export and result.")
        players = [*self._players, self._entrant]
        receipts = {match: kept for player in players for match, kept in player.receipts.items()}
        audit_players(self._client, receipts, self._abandoned)
        for each in self._people.tournaments:
            audit_tournament(self._client, each)
        games = sum(audit_tournament(self._client, each) for each in self._tournaments)
        retries = {f"retries after {why}": count for why, count in self._client.retries.items()}
        checked = {
            "receipts found": self._moves(),
            "bots' tournaments finished": len(self._tournaments),
            "people's tournaments finished": len(self._people.tournaments),
            "abandoned matches lost on time": len(self._abandoned),
            "matches verified": games + len(receipts),
        }
        return Counter({**dict(sorted(self._faults.done.items())), **retries, **checked})

    def _moves(self) -> int:
        return sum(player.moves for player in (*self._players, self._entrant))

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self._plan.seed}:{purpose}")
