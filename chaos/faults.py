"""The faults that a run injects."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

import psutil

from chaos.processes import Process, Redis, wait_until
from events.connection import STORAGE_ERRORS, connect
from workers.broker import JOB_TASK, KEY_PREFIX
from workers.jobs import QUEUES


class Faults:
    def __init__(
        self, rng: Random, redis: Redis, webs: Sequence[Process], workers: Sequence[Process]
    ) -> None:
        self._rng = rng
        self.redis = redis
        self.webs = webs
        self.workers = workers
        self._pending: list[Callable[[], None]] = []
        self.done: Counter[str] = Counter()
        self.kills = 0
        #: Those that were stopped and are not known to be ready again.
        self.starting: set[Process] = set()

    def inject_next(self) -> None:
        """Every kind comes once, in a random order, before any comes again."""
        if not self._pending:
            self._pending = [
                lambda: self._kill("Redis", self.redis),
                lambda: self._kill("web", self._rng.choice(self.webs)),
                lambda: self._kill("worker", self._rng.choice(self.workers)),
                lambda: self._kill_child("web", self._rng.choice(self.webs)),
                lambda: self._kill_child("worker", self._rng.choice(self.workers)),
            ]
            self._rng.shuffle(self._pending)
            self._pending.insert(self._rng.randrange(1, len(self._pending)), self._fill_memory)
        self._pending.pop()()

    def disturb_broker(self, rng: Random, stop: threading.Event) -> None:
        """Take jobs as a worker would, and drop each or put it back three times."""
        client, queues = connect(self.redis.url), [KEY_PREFIX + queue for queue in QUEUES]
        while not stop.wait(rng.uniform(0.1, 0.5)):
            with suppress(*STORAGE_ERRORS):
                if (taken := client.brpop(rng.sample(queues, len(queues)), timeout=1)) is None:
                    continue
                queue, message = taken
                if JOB_TASK.encode() not in message:
                    client.lpush(queue, message)
                elif rng.random() < 0.5:
                    self.done["messages dropped"] += 1
                else:
                    client.lpush(queue, message, message, message)
                    self.done["messages repeated"] += 1

    def kill(self, kind: str, processes: Sequence[Process], down_s: float) -> None:
        """Kill processes and start them again, as systemd would."""
        self.starting.update(processes)
        for process in processes:
            process.kill()
            self._count_kill(kind)
        time.sleep(down_s)
        for process in processes:
            process.start()

    def _kill(self, kind: str, process: Process) -> None:
        self.kill(kind, [process], self._rng.uniform(0, 1))

    def _kill_child(self, kind: str, parent: Process) -> None:
        """Kill one of a process's children, which turnback must replace by itself."""
        place = self._rng.random()
        self.starting.add(parent)

        def kill_one() -> bool:
            with suppress(psutil.NoSuchProcess):
                children = [child for child in parent.descendants() if child.status() != "zombie"]
                if children:
                    children[int(place * len(children))].kill()
                    return True
            return False

        # A parent that was itself killed a moment ago has none yet.
        wait_until(kill_one, f"{parent.name} to start a child")
        self._count_kill(f"{kind} child")

    def _count_kill(self, kind: str) -> None:
        self.kills += 1
        self.done[f"{kind} killed"] += 1

    def _fill_memory(self) -> None:
        with self.redis.full():
            time.sleep(self._rng.uniform(1, 2))
        self.done["memory filled"] += 1
