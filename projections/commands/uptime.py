"""How far time may be judged. An outage shows only after a while, so no verdict is given on time
that the heartbeats have not covered yet."""

from typing import NamedTuple, Self

from events.heartbeat import BEAT_EVERY_MS, OUTAGE_MS
from projections.commands.runtime import Runtime

_SOON_MS = BEAT_EVERY_MS // 2
_LONGEST_WAIT_MS = 60_000


class Uptime(NamedTuple):
    now_ms: int
    #: The service is known to have been up until then, but for the outages on record.
    until_ms: int

    @classmethod
    def of(cls, runtime: Runtime) -> Self:
        runtime.heartbeat.refresh()
        now_ms = runtime.now_ms()
        return cls(now_ms, runtime.heartbeat.silent_since_ms() or now_ms)

    @property
    def is_down(self) -> bool:
        return self.now_ms - self.until_ms > OUTAGE_MS

    @property
    def retry_ms(self) -> int:
        """When to look again. The relay also has everything looked at as an outage ends."""
        silence_ms = self.now_ms - self.until_ms
        return self.now_ms + (min(silence_ms, _LONGEST_WAIT_MS) if self.is_down else _SOON_MS)
