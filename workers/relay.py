"""The relay sends deadlines when they come, and sends again whatever stays overdue."""

import logging
import threading
from collections.abc import Callable

from events.due import Ticket
from events.heartbeat import BEAT_EVERY_MS
from events.outages import Outage
from projections.commands.runtime import Runtime
from projections.commands.tournaments.timers import wake_timers
from projections.streams.repository import RESEND_AFTER_MS
from workers.jobs import QUEUES, can_wait

log = logging.getLogger(__name__)

_LONGEST_WAIT_MS = 8000
_PULSE_EVERY_MS = 2000


class Relay:
    """Any number of relays may run at once."""

    def __init__(
        self,
        runtime: Runtime,
        ask_for_pulse: Callable[[str], None],
        purge: Callable[[str], None] = lambda queue: None,
    ) -> None:
        self._runtime = runtime
        self._ask_for_pulse = ask_for_pulse
        self._purge = purge
        self._next_pulse_ms = 0
        self._served: set[str] = set()
        #: The outages that have been dealt with; None before the first tick.
        self._outages: list[Outage] | None = None
        #: When each overdue ticket may be sent next, and the wait that led there.
        self._backoff: dict[Ticket, tuple[int, int]] = {}

    def run(self, stop: threading.Event) -> None:
        failing = False
        while not stop.is_set():
            try:
                self.tick()
                failing = False
            except Exception as error:
                if not failing:
                    log.warning("The relay cannot work, and keeps trying: %s", error)
                failing = True
            stop.wait(BEAT_EVERY_MS / 1000)

    def tick(self) -> None:
        heartbeat = self._runtime.heartbeat
        if self._outages is None:
            self._outages = heartbeat.outages()
        # Before the beat, since it reads every partition: a Cluster that lacks a node is down.
        now = heartbeat.now_ms()
        due = self._runtime.store.due.up_to(now)
        heartbeat.beat("relay")
        if now >= self._next_pulse_ms:
            self._next_pulse_ms = now + _PULSE_EVERY_MS
            self._check_queues()
        if (outages := heartbeat.outages()) is not self._outages:
            self._recover(set(outages).difference(self._outages))
            self._outages = outages
        self._backoff = {ticket: self._send_unless_waiting(ticket, now) for ticket in due}

    def _check_queues(self) -> None:
        served = self._runtime.pulses.served_queues()
        if served - self._served:
            self._backoff = {}
        self._served = served
        for queue in QUEUES:
            if queue not in served:
                # Or it would grow for ever. Its work stays in the due sets.
                self._purge(queue)
            self._ask_for_pulse(queue)

    def _recover(self, ended: set[Outage]) -> None:
        """Everything with a deadline gets to credit an outage now, not when its time is up."""
        if any(outage.cause == "step" for outage in ended):
            wake_timers(self._runtime)
        self._backoff = {}
        for ticket in self._runtime.store.due.everything():
            # There may be thousands of practice matches, whose expiry credits nothing.
            if not can_wait(ticket):
                self._send(ticket)

    def _send_unless_waiting(self, ticket: Ticket, now: int) -> tuple[int, int]:
        send_at, waited = self._backoff.get(ticket, (now, 0))
        if now < send_at:
            return send_at, waited
        self._send(ticket)
        wait = min(max(2 * waited, RESEND_AFTER_MS), _LONGEST_WAIT_MS)
        return now + wait, wait

    def _send(self, ticket: Ticket) -> None:
        self._runtime.send(ticket)
        # Keep beating through a long backlog, or it would be taken for an outage.
        self._runtime.heartbeat.beat_if_due("relay")
