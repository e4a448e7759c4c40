"""The heartbeats of web and the relay. They keep all processes at one time, and a gap in either
is an outage."""

from collections.abc import Collection, Mapping
from importlib.resources import files
from typing import Literal, NamedTuple, TypeAlias

from events.clock import SMALLEST_STEP_MS, Clock
from events.connection import Client
from events.keys import partition_key, partition_of, shared_key
from events.outages import ANY_CAUSE, Cause, Outage, earlier_ms, merged, overlap_ms

Part: TypeAlias = Literal["web", "relay"]

BEAT_EVERY_MS = 500
#: A longer silence from every web process, or from every relay, is an outage.
OUTAGE_MS = 3000
#: So is this long a one, if it ends with a process that has just started or had lost Redis.
SHORTEST_OUTAGE_MS = 1000
_OUTAGES_KEPT = 2000
_RELAY_BEAT = shared_key("heartbeat")
_CLOCK = partition_key(partition_of("heartbeat"), "clock")
_DOWNTIME = partition_key(partition_of("heartbeat"), "downtime")
#: The outages that release 1.0 recorded, and those from a backup.
_EARLIER_OUTAGES = shared_key("outages")


class _Known(NamedTuple):
    """What the store last said."""

    #: When that was, by the steady clock and by the service's.
    steady_ms: int
    now_ms: int
    beats: dict[Part, int]
    #: Differs once another outage is on record.
    version: bytes
    outages: list[Outage]


class Heartbeat:
    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._script = client.register_script(files("events").joinpath("heartbeat.lua").read_text())
        self._known: _Known | None = None
        #: By the steady clock. None before the first beat, and after one that failed.
        self._beat_at_ms: int | None = None

    def now_ms(self) -> int:
        """The time for a write. It costs no round trip in a process that beats."""
        self._recent()
        return self._clock.now_ms()

    def beat(self, part: Part) -> None:
        """Call it every `BEAT_EVERY_MS`, for as long as the part does its job."""
        steady_ms, last_ms = self._clock.steady_ms(), self._beat_at_ms
        self._beat_at_ms = None
        leap_ms = self._exchange(part, SHORTEST_OUTAGE_MS if last_ms is None else OUTAGE_MS)
        self._beat_at_ms = steady_ms
        # After a longer silence there is no telling when the clock jumped.
        if leap_ms >= SMALLEST_STEP_MS and last_ms is not None and steady_ms - last_ms <= OUTAGE_MS:
            now_ms = self._clock.now_ms()
            step = f"step:{now_ms - leap_ms}"
            self._client.zadd(_DOWNTIME, {step: now_ms})
            self._client.hset(_CLOCK, "changed", step)
            self.refresh()

    def beat_if_due(self, part: Part) -> bool:
        last_ms = self._beat_at_ms
        is_due = last_ms is None or self._clock.steady_ms() - last_ms >= BEAT_EVERY_MS // 2
        if is_due:
            self.beat(part)
        return is_due

    def refresh(self) -> None:
        """Learn the time, the beats and the outages as they are now."""
        self._exchange("", OUTAGE_MS)

    def last_beat_ms(self, part: Part) -> int | None:
        client = self._client
        last = client.get(_RELAY_BEAT) if part == "relay" else client.hget(_CLOCK, "web")
        return None if last is None else int(last)

    def silent_since_ms(self) -> int | None:
        """The last moment at which both parts are known to have been up; None if neither ever was.

        An outage shows only after a while, so time is judged up to here and no further.
        """
        return min(self._recent().beats.values(), default=None)

    def outages(self) -> list[Outage]:
        """Those that have ended, in the order of their ends."""
        return self._recent().outages

    def lost_ms(self, since_ms: int, until_ms: int, causes: Collection[Cause] = ANY_CAUSE) -> int:
        """How much of a span fell in outages, one that is still going on included."""
        return overlap_ms(self._spans(causes, since_ms, until_ms), since_ms, until_ms)

    def ago_ms(self, delay_ms: int) -> int:
        """The moment since which there has been that much time to play."""
        now_ms = self.now_ms()
        return earlier_ms(self._spans(("web", "step"), 0, now_ms), now_ms, delay_ms)

    def to_keep(self) -> tuple[int, dict[int, int]]:
        """For `resume_from`: the last beat, and the end of each outage by its start."""
        self.refresh()
        return self.silent_since_ms() or self.now_ms(), dict(merged(self.outages(), ANY_CAUSE))

    def resume_from(self, beat_ms: int, outages: Mapping[int, int]) -> None:
        """Take over another store's record, so that all the time since its last beat is lost."""
        if outages:
            self._client.zadd(_EARLIER_OUTAGES, {str(start): end for start, end in outages.items()})
        self._client.set(_RELAY_BEAT, beat_ms)
        self._client.hset(_CLOCK, mapping={"web": beat_ms, "changed": f"restored:{beat_ms}"})
        self.refresh()

    def _spans(
        self, causes: Collection[Cause], since_ms: int, until_ms: int
    ) -> list[tuple[int, int]]:
        known = self._recent()
        outages = [
            Outage(beat_ms, until_ms, part)
            for part, beat_ms in known.beats.items()
            if known.now_ms - beat_ms > OUTAGE_MS
        ]
        for outage in reversed(known.outages):
            if outage.end_ms <= since_ms:
                break
            outages.append(outage)
        return merged(outages, causes, since_ms)

    def _recent(self) -> _Known:
        if self._known is None or self._clock.steady_ms() - self._known.steady_ms > OUTAGE_MS:
            self.refresh()
        assert self._known is not None
        return self._known

    def _exchange(self, part: str, longest_gap_ms: int) -> int:
        """Returns how far this process's clock had to leap."""
        now, web, relay, version = self._script(
            [_RELAY_BEAT, _CLOCK, _DOWNTIME],
            [self._clock.proposed_ms(), part, longest_gap_ms, _OUTAGES_KEPT],
        )
        steady_ms, known = self._clock.steady_ms(), self._known
        outages = known.outages if known and known.version == version else self._read_outages()
        reported: dict[Part, bytes] = {"web": web, "relay": relay}
        beats = {name: int(beat) for name, beat in reported.items() if beat}
        # The outage first, so that no thread sees a leap without it.
        self._known = _Known(steady_ms, int(now), beats, version, outages)
        return self._clock.catch_up(int(now))

    def _read_outages(self) -> list[Outage]:
        outages = []
        for key in (_EARLIER_OUTAGES, _DOWNTIME):
            for member, end in self._client.zrange(key, 0, -1, withscores=True):
                cause, _, start = member.decode().rpartition(":")
                outages.append(Outage(int(start), int(end), cause or "relay"))
        return sorted(outages, key=lambda outage: outage.end_ms)
