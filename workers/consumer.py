"""One Celery worker, serving one queue."""

import copyreg
import logging
import os
import time
import warnings
from collections.abc import Callable
from contextlib import suppress

from billiard.util import get_logger as multiprocessing_logger
from celery import Celery, signals
from celery.exceptions import SecurityWarning
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

from events.connection import STORAGE_ERRORS
from events.due import Ticket
from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.games.registry import all_games
from workers.broker import JOB_TASK, PULSE_TASK, Broker
from workers.jobs import run_job

log = logging.getLogger(__name__)

#: A spawned child imports everything anew, which on a busy laptop outlasts Celery's 4 seconds.
_CHILD_START_S = 120


class _ReconnectingConsumer(Consumer):
    """Reconnects every second. Celery's own waits grow to 30 seconds, in which no bot moves."""

    def ensure_connected(self, conn: Connection) -> Connection:
        conn.ensure_connection(
            interval_start=1, interval_step=1, interval_max=1, callback=maybe_shutdown
        )
        return conn


def _register_tasks(celery: Celery, runtime: Runtime, queue: str) -> None:
    next_pulse = 0.0

    @celery.task(name=PULSE_TASK)
    def pulse() -> None:
        nonlocal next_pulse
        next_pulse = time.monotonic() + 1
        with suppress(*STORAGE_ERRORS):
            runtime.pulses.note(queue)

    @celery.task(name=JOB_TASK)
    def job(kind: str, stream_id: str, name: str, score: int) -> None:
        # Jobs pulse too: behind a backlog the pulse tasks wait, though the queue is served.
        if time.monotonic() >= next_pulse:
            pulse.run()
        try:
            run_job(runtime, Ticket(Stream(kind, stream_id), name, score))
        except STORAGE_ERRORS as error:
            log.warning("Left %s of %s %s to the relay: %s", name, kind, stream_id, error)


def _worker_app(settings: Settings, queue: str, in_each_process: Callable[[], None]) -> Celery:
    signals.worker_process_init.connect(lambda **_: in_each_process(), weak=False)
    # While this signal has a receiver, Celery leaves our logging setup alone.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    multiprocessing_logger().propagate = True
    broker = Broker(settings)
    broker.celery.conf.update(
        worker_consumer=_ReconnectingConsumer, worker_proc_alive_timeout=_CHILD_START_S
    )
    _register_tasks(broker.celery, Runtime(settings, send=broker.send), queue)
    # Loaded before the pool forks, so that its children share them.
    all_games()
    return broker.celery


def consume(settings: Settings, queue: str, in_each_process: Callable[[], None]) -> None:
    """Take tasks until told to stop.

    `in_each_process` runs as each child of the pool starts, and must survive pickling.
    """
    celery = _worker_app(settings, queue, in_each_process)
    # Where children start by spawn, as on macOS, they get the app as a pickle, which would carry
    # neither tasks nor signals. So each builds its own.
    copyreg.pickle(Celery, lambda _: (_worker_app, (settings, queue, in_each_process)))
    # Only JSON is accepted, so running as root is the operator's business and no special risk.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    quiet = ["--without-mingle", "--without-gossip", "--without-heartbeat", "--loglevel=WARNING"]
    naming = [f"--queues={queue}", f"--hostname={queue}-{os.getpid()}@%h"]
    celery.worker_main(["--quiet", "worker", *quiet, *naming, *_pool(settings, queue)])


def _pool(settings: Settings, queue: str) -> list[str]:
    if queue == "webhooks":
        # With a prefetch limit, a thread pool sleeps out the broker's poll between batches.
        return ["--pool=threads", "--concurrency=8", "--prefetch-multiplier=0"]
    if queue == "tournaments":
        return ["--pool=prefork", "--concurrency=2"]
    # A task is taken only once a process is free, so that an event's bot can still go first.
    bot_processes = settings.bot_processes or min(os.cpu_count() or 1, 4)
    return ["--pool=prefork", f"--concurrency={bot_processes}", "--disable-prefetch"]
