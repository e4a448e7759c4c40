"""Signs of life: the relay's heartbeat, whose gaps are outages, and each queue's pulse."""

from collections.abc import Callable, Mapping

from events.connection import Client
from events.keys import shared_key

#: A longer silence from every relay is an outage.
OUTAGE_MS = 3000
#: A queue whose workers have taken no task for this long is not being served.
STALLED_MS = 10_000
_REFRESH_AFTER_MS = 500
_OUTAGES_KEPT = 1000
_BEAT = shared_key("heartbeat")
_OUTAGES = shared_key("outages")
_PULSES = shared_key("pulses")


class Heartbeat:
    def __init__(self, client: Client, clock: Callable[[], int]) -> None:
        self._client = client
        self._clock = clock
        #: The last beat and the outages, as `refresh` last read them.
        self._known: tuple[int | None, dict[int, int]] = (None, {})

    def beat(self) -> bool:
        """True if this beat ends an outage, which is then on record."""
        last, now = self._client.get(_BEAT), self._clock()
        ends_outage = last is not None and now - int(last) > OUTAGE_MS
        if ends_outage:
            # Keyed by its start, so relays that wake together record one outage.
            self._client.zadd(_OUTAGES, {last: now})
            self._client.zremrangebyrank(_OUTAGES, 0, -_OUTAGES_KEPT - 1)
        self._client.set(_BEAT, now)
        return ends_outage

    def last_beat_ms(self) -> int | None:
        last = self._client.get(_BEAT)
        return None if last is None else int(last)

    def outages(self) -> dict[int, int]:
        """The end of each outage on record, by its start."""
        recorded = self._client.zrange(_OUTAGES, 0, -1, withscores=True)
        return {int(start): int(end) for start, end in recorded}

    def resume_from(self, beat_ms: int, outages: Mapping[int, int]) -> None:
        """Take over another store's record, so that all the time since its last beat is lost."""
        if outages:
            self._client.zadd(_OUTAGES, {str(start): end for start, end in outages.items()})
        self._client.set(_BEAT, beat_ms)

    def refresh(self) -> None:
        """Call this every second, and `lost_ms` needs no round trip while a relay runs."""
        if self._known_beat_age_ms(self._clock()) >= _REFRESH_AFTER_MS:
            self._read()

    def lost_ms(self, since_ms: int, until_ms: int) -> int:
        """How much of a span fell in outages, one that is still going on included."""
        if until_ms - since_ms <= OUTAGE_MS:
            return 0
        # No outage can have begun before a known beat without being on record by then.
        if self._known_beat_age_ms(until_ms) > OUTAGE_MS:
            self._read()
        last, recorded = self._known
        outages = {start: end for start, end in recorded.items() if end > since_ms}
        if last is not None and until_ms - last > OUTAGE_MS:
            outages[last] = until_ms
        overlaps = (min(end, until_ms) - max(start, since_ms) for start, end in outages.items())
        return min(sum(max(0, overlap) for overlap in overlaps), until_ms - since_ms)

    def pulse(self, queue: str) -> None:
        self._client.hset(_PULSES, queue, self._clock())

    def forget_pulses(self) -> None:
        self._client.delete(_PULSES)

    def served_queues(self) -> set[str]:
        now, pulses = self._clock(), self._client.hgetall(_PULSES)
        return {queue.decode() for queue, at in pulses.items() if now - int(at) < STALLED_MS}

    def _known_beat_age_ms(self, now_ms: int) -> int:
        last, _ = self._known
        return now_ms if last is None else abs(now_ms - last)

    def _read(self) -> None:
        # The beat first: a relay records an outage before the beat that ends it.
        self._known = (self.last_beat_ms(), self.outages())
