"""Each queue's pulse: when one of its workers last took a task."""

from events.connection import Client
from events.heartbeat import Heartbeat
from events.keys import shared_key

#: A queue whose workers have taken no task for this long is not being served.
STALLED_MS = 10_000
_PULSES = shared_key("pulses")


class Pulses:
    def __init__(self, client: Client, heartbeat: Heartbeat) -> None:
        self._client = client
        self._heartbeat = heartbeat

    def note(self, queue: str) -> None:
        self._heartbeat.refresh()
        self._client.hset(_PULSES, queue, self._heartbeat.now_ms())

    def forget(self) -> None:
        self._client.delete(_PULSES)

    def served_queues(self) -> set[str]:
        pulses, now_ms = self._client.hgetall(_PULSES), self._heartbeat.now_ms()
        return {
            queue.decode()
            for queue, at in pulses.items()
            if now_ms - int(at) - self._heartbeat.lost_ms(int(at), now_ms, ["step"]) < STALLED_MS
        }
