"""Running the parts of a server until a signal says to stop."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence

from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.processes.children import Child, stop_all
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
    redis: Child | None = None,
    has_started: Callable[[], bool] = lambda: True,
) -> None:
    """Run `parts` (`web`, or a queue's name) and, beside any worker, a relay.

    A part that dies is started again; until `has_started`, one that exits ends the start.
    """
    # -P keeps a stray `events.py` in the working folder from hiding our package.
    command = [sys.executable, "-P", "-m", "service.processes.part"]
    environment = settings.as_environment()
    children = [Child(part, [*command, part, str(os.getpid())], environment) for part in parts]
    started = False
    try:
        for child in children:
            child.start()
        if set(parts) - {"web"}:
            _start_relay(settings, stop)
        while not stop.wait(_WATCH_EVERY_S):
            started = started or has_started()
            for child in [redis, *children] if redis else children:
                if child.has_exited and not started:
                    raise StartError(f"The {child.name} process could not start; see above.")
                child.restart_if_dead()
    finally:
        stop.set()
        stop_all(children)


def _start_relay(settings: Settings, stop: threading.Event) -> None:
    # Imported late, so that `--help` and a refusal to start do not wait for Celery.
    from workers.broker import Broker

    broker = Broker(settings)
    relay = Relay(Runtime(settings, send=broker.send), broker.ask_for_pulse, broker.purge)
    threading.Thread(target=relay.run, args=[stop], name="relay", daemon=True).start()
