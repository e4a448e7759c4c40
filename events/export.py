"""Exports: a header line, then the stored events byte for byte. A file may hold several logs."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from marshmallow import INCLUDE, Schema, ValidationError, fields, validate

from events.envelope import NO_HASH, BadLogError, Event, one_line, parse
from events.receipts import Signer

EXPORT_VERSION = 1
_HEADER_START = b'{"format":'
#: How gzip and zip files begin.
_COMPRESSED = (b"\x1f\x8b", b"PK\x03\x04")
_LINE = re.compile(rb"\S[^\r\n]*")
#: Real logs have about 16 bytes for each JSON value. In memory a value can take 90.
_FEWEST_BYTES_A_VALUE, _SPARE_VALUES, _MOST_VALUES_A_LINE = 8, 100_000, 500_000
_LONG_LINE = re.compile(rb"(?<![^\r\n])[^\r\n]{%d,}" % _MOST_VALUES_A_LINE)


class ExportError(ValueError):
    """A file is not an export that this version can read."""


class _HeaderSchema(Schema):
    format = fields.String(required=True)
    version = fields.Integer(required=True, strict=True)
    id = fields.String(required=True)
    events = fields.Integer(required=True, strict=True, validate=validate.Range(min=1))
    head = fields.String(required=True)


_HEADER = _HeaderSchema(unknown=INCLUDE)


class Log(NamedTuple):
    """One log of an export, not yet checked."""

    header: dict[str, Any]
    lines: list[bytes]

    def events(self) -> Iterator[Event]:
        """Each event once the link after it has vouched for it. Raises `BadLogError`."""
        promised = self.header["events"]
        yield from checked_chain(self.lines[:promised], self.header["head"], promised)
        if len(self.lines) > promised:
            raise BadLogError(promised + 1, f"the header promises only {promised} events")


def write_log(
    format_name: str,
    stream_id: str,
    count: int,
    head: str,
    events: Iterable[Event],
    signer: Signer | None,
    **more: object,
) -> Iterator[bytes]:
    header: dict[str, object] = {"format": format_name, "version": EXPORT_VERSION, "id": stream_id}
    header |= {**more, "events": count, "head": head}
    if signer is not None:
        signed = msgspec.structs.asdict(signer.sign(stream_id, count, head))
        # With what was signed, so that a log that was cut can be told from a forged signature.
        header["signed"] = {**signed, "seq": count, "hash": head}
    yield one_line(header) + b"\n"
    for event in events:
        yield event.line + b"\n"


def read_logs(data: bytes) -> list[Log]:
    """Split a file into its logs. What an editor adds (a BOM, CRLF, blank lines) is let through."""
    lines = _lines(data)
    logs = [Log(_read_header(next(lines, None)), [])]
    for line in lines:
        if line.startswith(_HEADER_START):
            logs.append(Log(_read_header(line), []))
        else:
            logs[-1].lines.append(line)
    return logs


def read_only_log(data: bytes, most_lines: int | None = None) -> Log:
    """A file's one log. What lies past `most_lines` after its header is not read."""
    lines = _lines(data)
    log = Log(_read_header(next(lines, None)), [])
    for line in islice(lines, most_lines):
        if line.startswith(_HEADER_START):
            raise ExportError("The file holds several logs, and this takes one match.")
        log.lines.append(line)
    return log


def require_sparse(data: bytes) -> None:
    """Refuse, without decoding it, JSON that would take many times its size in memory."""

    def values(start: int, end: int) -> int:
        return sum(data.count(mark, start, end) for mark in (b",", b"[", b"{"))

    if values(0, len(data)) > _SPARE_VALUES + len(data) // _FEWEST_BYTES_A_VALUE:
        raise ExportError("The file holds far more JSON values than an export of its size.")
    if any(values(*line.span()) > _MOST_VALUES_A_LINE for line in _LONG_LINE.finditer(data)):
        raise ExportError(f"A line may hold at most {_MOST_VALUES_A_LINE:,} JSON values.")


def checked_chain(lines: Sequence[bytes], head: str, count: int) -> Iterator[Event]:
    """An edit shows in the next event's `prev`, and it is the edited event that gets named."""
    events: list[Event] = []
    damage = None
    try:
        events.extend(parse(line, seq) for seq, line in enumerate(lines, start=1))
    except BadLogError as error:
        damage = error
    if damage is None and len(events) < count:
        damage = BadLogError(
            len(events) + 1, f"it is missing: the log ends short of {count} events"
        )
    # The hash that the rest of the file claims for each event; the last before damage has none.
    claimed = [event.envelope.prev for event in events[1:]] + [None if damage else head]
    true_prev = NO_HASH
    for index, event in enumerate(events):
        if event.envelope.prev != true_prev:
            raise BadLogError(event.seq, "its `prev` was changed")
        if claimed[index] not in (event.hash, None):
            is_last = index + 1 == len(events)
            if is_last or not _only_prev_differs(events[index + 1], event.hash, claimed[index + 1]):
                raise BadLogError(event.seq, "it was changed: its hash is not the one on record")
        yield event
        true_prev = event.hash
    if damage is not None:
        raise damage


def _only_prev_differs(event: Event, true_prev: str, claimed_hash: str | None) -> bool:
    before, _, after = event.line.rpartition(b'"%s"' % event.envelope.prev.encode())
    mended = b'%s"%s"%s' % (before, true_prev.encode(), after)
    return sha256(mended).hexdigest() == claimed_hash


def as_utf8(data: bytes) -> bytes:
    # PowerShell's `>` saves UTF-16.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _lines(data: bytes) -> Iterator[bytes]:
    return (line[0].rstrip() for line in _LINE.finditer(as_utf8(data)))


def _read_header(line: bytes | None) -> dict[str, Any]:
    if line is None:
        raise ExportError("The file is empty.")
    if line.startswith(_COMPRESSED):
        raise ExportError(
            "This is a compressed file, not an export. Unpack it, or restore it if it is a backup."
        )
    try:
        header: dict[str, Any] = _HEADER.load(msgspec.json.decode(line))
    except (ValueError, RecursionError) as error:
        raise _not_an_export("is not JSON") from error
    except ValidationError as error:
        names = ", ".join(f"`{name}`" for name in _HEADER.fields if name in error.messages)
        raise _not_an_export(f"has no valid {names}" if names else "is not an object") from error
    if header["version"] != EXPORT_VERSION:
        raise ExportError(
            f"The export has format version {header['version']}; "
            f"this turnback reads version {EXPORT_VERSION}."
        )
    return header


def _not_an_export(fault: str) -> ExportError:
    return ExportError(f"This is not a turnback export: its header line {fault}.")
