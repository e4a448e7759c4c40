"""The relay sends deadlines when they come, and sends again whatever stays overdue."""

import logging
import threading
from collections.abc import Callable

from events.due import Ticket
from projections.commands.runtime import Runtime
from projections.streams.repository import RESEND_AFTER_MS
from workers.jobs import QUEUES

log = logging.getLogger(__name__)

_TICK_S = 0.5
_LONGEST_WAIT_MS = 8000
_PULSE_EVERY_MS = 2000
_SENDS_A_BEAT = 200


class Relay:
    """Any number of relays may run at once."""

    def __init__(self, runtime: Runtime, ask_for_pulse: Callable[[str], None]) -> None:
        self._runtime = runtime
        self._ask_for_pulse = ask_for_pulse
        self._next_pulse_ms = 0
        self._sent = 0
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
            stop.wait(_TICK_S)

    def tick(self) -> None:
        runtime = self._runtime
        if runtime.heartbeat.beat():
            # Everything with a deadline gets to credit the outage now, not when its time is up.
            self._backoff = {}
            for ticket in runtime.store.due.everything():
                self._send(ticket)
        now = runtime.now_ms()
        if now >= self._next_pulse_ms:
            self._next_pulse_ms = now + _PULSE_EVERY_MS
            for queue in QUEUES:
                self._ask_for_pulse(queue)
        self._backoff = {
            ticket: self._send_unless_waiting(ticket, now)
            for ticket in runtime.store.due.up_to(now)
        }

    def _send_unless_waiting(self, ticket: Ticket, now: int) -> tuple[int, int]:
        send_at, waited = self._backoff.get(ticket, (now, 0))
        if now < send_at:
            return send_at, waited
        self._send(ticket)
        wait = min(max(2 * waited, RESEND_AFTER_MS), _LONGEST_WAIT_MS)
        return now + wait, wait

    def _send(self, ticket: Ticket) -> None:
        self._runtime.send(ticket)
        self._sent += 1
        # Keep beating through a long backlog, or it would be taken for an outage.
        if self._sent % _SENDS_A_BEAT == 0:
            self._runtime.heartbeat.beat()
