"""The stored form of an event, and the hash chain that ties events together."""

import ssl
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

NO_HASH = "0" * 64
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
# JSON allows these bare, but many tools take them for line ends.
_LINE_BREAKS = {char.encode(): f"\\u{ord(char):04x}".encode() for char in "\x85\u2028\u2029"}


class BadLogError(ValueError):
    """A log is damaged, or does not replay. `seq` is the first bad event."""

    def __init__(self, seq: int, reason: str) -> None:
        super().__init__(f"event {seq}: {reason}")
        self.seq = seq
        self.reason = reason


class Envelope(Struct, frozen=True, forbid_unknown_fields=True):
    seq: int
    type: str
    v: int
    at: Annotated[str, Meta(min_length=24, max_length=24)]
    actor: str
    data: Raw
    #: Secret until export, or the hash would give a sealed choice to anyone who tries them all.
    salt: str
    prev: str


class Event(Struct, frozen=True):
    """An envelope with the exact bytes that are stored and hashed."""

    envelope: Envelope
    line: bytes
    hash: str
    at_ms: int

    @property
    def seq(self) -> int:
        return self.envelope.seq


_decode = msgspec.json.Decoder(Envelope).decode


def timestamp(at_ms: int) -> str:
    second, millisecond = divmod(at_ms, 1000)
    return f"{_date_and_time(second)}.{millisecond:03d}Z"


@lru_cache(maxsize=2048)
def _date_and_time(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat().removesuffix("+00:00")


def parse_timestamp(at: str) -> int:
    return (datetime.fromisoformat(at) - _EPOCH) // _MILLISECOND


def seal(seq: int, kind: str, v: int, at_ms: int, actor: str, data: bytes, prev: str) -> Event:
    # Unlike `secrets`, this keeps the GIL, whose loss in mid-move costs several thread switches.
    salt = ssl.RAND_bytes(16).hex()
    envelope = Envelope(seq, kind, v, timestamp(at_ms), actor, Raw(data), salt, prev)
    line = one_line(envelope)
    return Event(envelope, line, sha256(line).hexdigest(), at_ms)


def one_line(value: object) -> bytes:
    line = msgspec.json.encode(value)
    if not line.isascii():
        for bare, escaped in _LINE_BREAKS.items():
            line = line.replace(bare, escaped)
    return line


def parse(line: bytes, seq: int) -> Event:
    """Read the line that should hold event `seq`."""
    try:
        envelope = _decode(line)
        at_ms = parse_timestamp(envelope.at)
    except (ValueError, TypeError, RecursionError) as error:
        raise BadLogError(seq, f"it is not a whole event ({error})") from error
    if at_ms < 0 or envelope.at[-1] != "Z":
        raise BadLogError(seq, "its time is not in UTC, or is before 1970")
    if envelope.seq != seq:
        raise BadLogError(seq, f"it is missing or out of order; its place holds {envelope.seq}")
    return Event(envelope, line, sha256(line).hexdigest(), at_ms)
