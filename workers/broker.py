"""The Celery app, and sending it work."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from celery import Celery
from redis.connection import parse_url

from events.due import Ticket
from projections.commands.settings import Settings
from workers.jobs import FIRST, job_for

log = logging.getLogger(__name__)

KEY_PREFIX = "tb-broker:"
JOB_TASK = "turnback.job"
PULSE_TASK = "turnback.pulse"


def make_celery(settings: Settings) -> Celery:
    url = _as_celery_reads_it(settings.broker_url or settings.redis_url)
    app = Celery("turnback", broker=url, set_as_current=False)
    app.conf.update(
        # Tasks are acknowledged early and never retried here: the relay recovers lost work.
        task_acks_late=False,
        # No effect on tasks that acknowledge early, but Celery warns while it is unset.
        worker_cancel_long_running_tasks_on_connection_loss=True,
        task_ignore_result=True,
        task_publish_retry=False,
        accept_content=["json"],
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={
            "global_keyprefix": KEY_PREFIX,
            "socket_connect_timeout": 1,
            "socket_timeout": 4,
            "max_retries": 0,
            # With emulation, an acknowledgement that fails while Redis is away never frees its
            # prefetch slot, and a busy worker takes no task again.
            "ack_emulation": False,
        },
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
    )
    return app


def _as_celery_reads_it(url: str) -> str:
    """Celery has its own spellings for a socket and a database, and knows few other options."""
    parts = urlsplit(url)
    options = parse_url(url)  # type: ignore[no-untyped-call]
    user, password = (quote(options.get(name, ""), safe="") for name in ("username", "password"))
    login, db = f"{user}:{password}@" if password else "", options.get("db", 0)
    if parts.scheme == "unix":
        return f"redis+socket://{login}{parts.path}?virtual_host={db}"
    tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
    if parts.scheme == "rediss":
        # Left to itself, Celery gives the password to a server whose certificate it never checks.
        tls.setdefault("ssl_cert_reqs", "required")
    return f"{parts.scheme}://{login}{parts.netloc.rpartition('@')[2]}/{db}?{urlencode(tls)}"


class Broker:
    def __init__(self, settings: Settings) -> None:
        self.celery = make_celery(settings)

    def send(self, ticket: Ticket) -> None:
        arguments = (*ticket.stream, ticket.job, ticket.score)
        try:
            job = job_for(ticket)
            self._send_task(JOB_TASK, arguments, job.queue, job.priority)
        except Exception as error:
            # The write that asked for this is stored, and must be answered as such.
            log.warning("Left %s to the relay: %s", ticket.job, error)

    def ask_for_pulse(self, queue: str) -> None:
        self._send_task(PULSE_TASK, (), queue, FIRST)

    def purge(self, queue: str) -> None:
        with self._producer() as producer:
            producer.connection.default_channel.queue_purge(queue)

    def _send_task(
        self, name: str, arguments: tuple[object, ...], queue: str, priority: int
    ) -> None:
        with self._producer() as producer:
            self.celery.send_task(
                name, arguments, queue=queue, priority=priority, producer=producer
            )

    @contextmanager
    def _producer(self) -> Iterator[Any]:
        producer: Any
        with self.celery.producer_pool.acquire(block=True) as producer:
            try:
                yield producer
            except Exception:
                # Celery keeps a connection whose server answers, even one that is now a replica.
                producer.connection.collect()
                raise
