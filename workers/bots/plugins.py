"""Others' bots, found through the `turnback.bots` entry point.

Each runs in a process of its own, `host.py`, so that one which stalls or crashes can be stopped.
"""

import logging
import os
import re
import subprocess
import sys
import time
from collections.abc import Container
from contextlib import suppress
from importlib.metadata import EntryPoint
from queue import Empty, SimpleQueue
from random import Random
from threading import Lock, Thread
from typing import IO

import msgspec

from projections.games.kit.state import Action
from projections.games.registry import installed
from workers.bots.contract import Budget, Question
from workers.bots.host import LONGEST_LOAD_S, Asked, Reply

log = logging.getLogger(__name__)

GROUP = "turnback.bots"
_NAME = re.compile(r"[a-z][a-z0-9_-]{2,31}")
#: Forms and sheets use these for a seat or a player that is no bot.
_RESERVED = ("invite", "human", "none", "null", "false", "tbd")
#: How long a live match waits for a bot to load.
LOAD_S = 10.0
#: What a bot gets beyond twice its thinking time, live and offline.
GRACE_S, OFFLINE_GRACE_S = 2.0, 20.0
#: A bot whose process is lost is left alone for this many times the wait that it caused.
_REST_FACTOR = 30


class BotError(Exception):
    """A bot gave no legal action. The message names the bot and the cause."""


class _Host:
    """One process. Its replies come through a thread, since Windows cannot wait on a pipe."""

    def __init__(self, point: EntryPoint) -> None:
        # The settings hold the admin's key and Redis's address, which a bot has no use for.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TURNBACK_")}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        start = "from workers.bots.host import serve; serve()"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, point.value],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )
        self.started, self.owner, self.is_loaded = time.monotonic(), os.getpid(), False
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        Thread(target=self._listen, args=[self.process.stdout], daemon=True).start()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(msgspec.DecodeError):
            for line in pipe:
                self._replies.put(msgspec.json.decode(line, type=Reply))
        self._replies.put(Reply(error="lost its process", is_fatal=True))

    def send(self, asked: Asked) -> None:
        assert self.process.stdin is not None
        # The listener tells of a process that has gone.
        with suppress(OSError):
            self.process.stdin.write(msgspec.json.encode(asked) + b"\n")
            self.process.stdin.flush()

    def reply(self, within_s: float) -> Reply | None:
        try:
            return self._replies.get(timeout=max(0.0, within_s))
        except Empty:
            return None

    def loading(self, limit_s: float) -> Reply | None:
        """None while it loads. The limit runs from its start, so only one caller waits it out."""
        return self.reply(self.started + limit_s - time.monotonic())

    def stop(self) -> None:
        assert self.process.stdin is not None
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


class PlugIn:
    """A `Bot` that raises `BotError` rather than fail in any other way."""

    def __init__(self, point: EntryPoint) -> None:
        self.name, self._point = point.name, point
        self._lock = Lock()
        self._host: _Host | None = None
        self._trial: _Host | Reply | None = None
        self._resting: tuple[float, str] = (0.0, "")

    def __call__(self, question: Question, rng: Random, budget: Budget) -> Action:
        if len(question.actions) == 1:
            return question.actions[0]
        game = question.game
        # One imagined world serves the bot to imagine others, so the real one never leaves here.
        asked = Asked(
            game=game.id,
            seat=question.seat,
            actions=question.actions,
            is_referee=question.is_referee,
            world=game.dump(question.imagine(rng)),
            seed=rng.randbytes(16),
            think_ms=budget.think_ms,
            simulations=budget.simulations,
            is_offline=budget.clock is not time.monotonic,
        )
        with self._lock:
            reply = self._ask(asked)
        if reply.action is None:
            raise BotError(f"The bot {self.name} {reply.error}.")
        return question.actions[reply.action]

    def _ask(self, asked: Asked) -> Reply:
        began, (rests_until, last_error) = time.monotonic(), self._resting
        if began < rests_until:
            return Reply(error=last_error)
        if self._host is None or self._host.owner != os.getpid():
            self._host = _Host(self._point)
        reply = _exchange(self._host, asked)
        if reply.is_fatal:
            self._host.stop()
            now = time.monotonic()
            lost_s = min(now - (began if self._host.is_loaded else self._host.started), LOAD_S)
            self._host, self._resting = None, (now + _REST_FACTOR * lost_s, reply.error)
        return reply

    def begin_trial(self) -> None:
        with self._lock:
            self._trial = self._trial or _Host(self._point)

    def load_problem(self) -> str | None:
        """Why it cannot be loaded, from one trial. None too while it is still loading."""
        self.begin_trial()
        with self._lock:
            if isinstance(self._trial, _Host) and (reply := self._trial.loading(LOAD_S / 2)):
                self._trial.stop()
                self._trial = reply
                if reply.error:
                    log.error("The bot %s %s", self.name, reply.error)
            error = self._trial.error if isinstance(self._trial, Reply) else ""
        return f"The bot {self.name} {error}." if error else None


def _exchange(host: _Host, asked: Asked) -> Reply:
    load_s, grace_s = (LONGEST_LOAD_S, OFFLINE_GRACE_S) if asked.is_offline else (LOAD_S, GRACE_S)
    if not host.is_loaded:
        loaded = host.loading(load_s)
        if loaded is None or loaded.error:
            return loaded or Reply(error=f"has not loaded within {load_s:g} seconds")
        host.is_loaded = True
    host.send(asked)
    # The host first says that it has the game, whose loading is not the bot's time.
    limit_s, reply = load_s, host.reply(load_s)
    if reply is not None and not reply.error:
        limit_s = grace_s + 2 * asked.think_ms / 1000
        reply = host.reply(limit_s)
    return reply or Reply(error=f"did not answer within {limit_s:g} seconds", is_fatal=True)


def find_plugins(taken: Container[str]) -> dict[str, PlugIn]:
    """By name. Nothing is loaded yet."""
    found: dict[str, PlugIn] = {}
    for point in sorted(installed(GROUP), key=lambda point: point.name):
        name = point.name
        if name in taken or name in found or name in _RESERVED:
            log.warning("The bot %r of %s is left out: its name is taken", name, point.value)
        elif not _NAME.fullmatch(name):
            log.warning("The bot %r is left out: a name must match %s", name, _NAME.pattern)
        else:
            found[name] = PlugIn(point)
    return found
