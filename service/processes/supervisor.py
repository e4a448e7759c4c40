"""Running the parts of a server until a signal says to stop."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial

from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.processes.children import Child, stop_all
from service.processes.private_redis import PrivateRedis
from service.processes.starting import StartError
from workers.relay import Relay

_WATCH_EVERY_S = 0.2


def stop_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop.set())
    return stop


def supervise(
    settings: Settings,
    parts: Sequence[str],
    stop: threading.Event,
    *,
    redis: PrivateRedis | None = None,
    has_started: Callable[[], bool] = lambda: True,
) -> None:
    """Run `parts` (`web`, or a queue's name) and, beside any worker, a relay.

    A part that dies is started again; until `has_started`, one that exits ends the start.
    """
    children = [Child(part, partial(_command, part), settings.as_environment()) for part in parts]
    started = False
    try:
        for child in children:
            child.start()
        if set(parts) - {"web"}:
            _start_relay(settings, stop)
        while not stop.wait(_WATCH_EVERY_S):
            started = started or has_started()
            if redis is not None:
                redis.watch()
            for child in children:
                if child.name != "web" and redis is not None and redis.disk.is_full:
                    # Even taking a task is a write, so a worker could only flood the log.
                    child.kill()
                elif child.has_exited and not started:
                    raise StartError(f"The {child.name} process could not start; see above.")
                else:
                    child.restart_if_dead()
    finally:
        stop.set()
        stop_all(children)


def _command(part: str) -> list[str]:
    # -P keeps a stray `events.py` in the working folder from hiding our package.
    return [sys.executable, "-P", "-m", "service.processes.part", part, str(os.getpid())]


def _start_relay(settings: Settings, stop: threading.Event) -> None:
    # Imported late, so that `--help` and a refusal to start do not wait for Celery.
    from workers.broker import Broker

    broker = Broker(settings)
    relay = Relay(Runtime(settings, send=broker.send), broker.ask_for_pulse, broker.purge)
    threading.Thread(target=relay.run, args=[stop], name="relay", daemon=True).start()
