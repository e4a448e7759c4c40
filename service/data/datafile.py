"""The file format of backups and archives.

JSON Lines: a header, entries, and a last line with the SHA-256 of all before it. A log's entry is
followed by its events, byte for byte. A name that ends in `.gz` gets the file compressed.
"""

import codecs
import gzip
import io
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, BinaryIO, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct

from events.envelope import one_line, timestamp
from events.keys import Stream
from events.store import Record
from service.data.syncing import sync, sync_folder

Purpose: TypeAlias = Literal["backup", "archive"]

VERSION = 1
#: The longest real lines are a big tournament's record and a game's cards, of a few megabytes.
MAX_LINE = 64 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_READ_WITH = {
    "turnback-backup": "It is a backup, for `turnback restore`.",
    "turnback-archive": "It is an archive, for `turnback unarchive`.",
    "turnback-match": "It is the export of a match, for `turnback verify`.",
    "turnback-tournament": "It is the export of a tournament, for `turnback verify`.",
    "turnback-league": "It is the export of a league, for `turnback verify`.",
}


class DataError(Exception):
    """The message says what is wrong, and what to do."""


class _Header(Struct):
    format: str
    version: int
    made_at: str = ""


class _Entry(Struct, tag_field="entry", forbid_unknown_fields=True):
    pass


class SharedHash(_Entry, tag="hash"):
    name: Annotated[str, Meta(pattern=r"^(keys|signing-keys|cards:.+)$")]
    fields: dict[str, str]


class Outages(_Entry, tag="outages"):
    last_beat_ms: int
    ends_by_start: dict[int, int]


class _LogStart(_Entry, tag="log"):
    kind: str
    id: Annotated[str, Meta(pattern=r"^[\w-]+$")]
    record: Record
    marks: dict[str, int]
    events: Annotated[int, Meta(ge=1, lt=1 << 31)]


class _End(Struct, forbid_unknown_fields=True):
    sha256: str


class StoredLog(NamedTuple):
    stream: Stream
    record: Record
    #: How far webhooks have got, and when players were last seen.
    marks: dict[str, int]
    lines: list[bytes]


FileEntry: TypeAlias = SharedHash | Outages | StoredLog
_ENTRY: msgspec.json.Decoder[SharedHash | Outages | _LogStart] = msgspec.json.Decoder(
    SharedHash | Outages | _LogStart
)


def write_data_file(
    path: Path, purpose: Purpose, now_ms: int, entries: Iterable[FileEntry]
) -> None:
    """The file is private, and takes its name only once it is whole and on the disk."""
    _require_replaceable(path, purpose)
    header = _Header(f"turnback-{purpose}", VERSION, timestamp(now_ms))
    digest = sha256()
    with _replacing(path.resolve()) as file:
        packing = gzip.GzipFile("", "wb", 3, file) if path.suffix == ".gz" else nullcontext(file)
        with packing as out:
            for line in chain([one_line(header)], chain.from_iterable(map(_lines_of, entries))):
                if len(line) >= MAX_LINE:
                    raise DataError(f"An entry is longer than {MAX_LINE:,} bytes: {line[:80]!r}")
                digest.update(line + b"\n")
                out.write(line + b"\n")
            out.write(one_line(_End(digest.hexdigest())) + b"\n")


def _lines_of(entry: FileEntry) -> list[bytes]:
    if isinstance(entry, StoredLog):
        start = _LogStart(*entry.stream, entry.record, entry.marks, len(entry.lines))
        return [one_line(start), *entry.lines]
    return [one_line(entry)]


def _require_replaceable(path: Path, purpose: Purpose) -> None:
    """Only a backup may replace a file, and never an archive: that is the one copy of its logs."""
    if not path.parent.is_dir():
        raise DataError(f"There is no folder {path.parent}.")
    if not path.exists():
        return
    if not path.is_file():
        raise DataError(f"{path} is not a regular file.")
    if path.stat().st_size == 0:
        return
    if purpose == "archive":
        raise DataError(f"{path} exists. An archive needs a new file.")
    if _format_of(path) == "turnback-archive":
        raise DataError(f"{path} is an archive, and a backup never replaces one.")


def _format_of(path: Path) -> str | None:
    with path.open("rb") as file, suppress(DataError), _as_text(file) as text:
        return _read_header(text)[0].format
    return None


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    descriptor, draft = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with open(descriptor, "wb") as file:
            yield file
            file.flush()
            sync(descriptor)
        os.replace(draft, path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
    sync_folder(path.parent)


class DataFile:
    """A file whose checksum holds. It is read anew for each use, one log at a time."""

    def __init__(self, file: BinaryIO, purpose: Purpose) -> None:
        if not file.seekable():
            raise DataError(f"The {purpose} is read more than once, so it cannot come from a pipe.")
        self._file = file
        self._purpose = purpose
        #: The SHA-256 at its end, which identifies the file.
        self.checksum = ""
        for _ in self._lines():
            pass

    def entries(self) -> Iterator[FileEntry]:
        lines = self._lines()
        for line in lines:
            try:
                entry = _ENTRY.decode(line)
            except (msgspec.DecodeError, RecursionError) as error:
                raise DataError(f"The file holds an entry that cannot be read: {error}") from error
            if isinstance(entry, _LogStart):
                events = list(islice(lines, entry.events))
                if len(events) < entry.events:
                    raise DataError(f"The file lacks events of {entry.kind} {entry.id}.")
                yield StoredLog(Stream(entry.kind, entry.id), entry.record, entry.marks, events)
            else:
                yield entry

    def logs(self) -> Iterator[StoredLog]:
        return (entry for entry in self.entries() if isinstance(entry, StoredLog))

    def _lines(self) -> Iterator[bytes]:
        """Those between the header and the checksum, which is checked after the last of them."""
        with _as_text(self._file) as text:
            header, first_line = _read_header(text)
            self._require_ours(header)
            digest, held = sha256(first_line + b"\n"), b""
            for line in _filled_lines(text, MAX_LINE):
                if held:
                    digest.update(held + b"\n")
                    yield held
                held = line
        try:
            promised = msgspec.json.decode(held, type=_End).sha256
        except (msgspec.DecodeError, RecursionError) as error:
            raise DataError("The file is cut or damaged: no checksum is at its end.") from error
        if promised != digest.hexdigest():
            raise DataError("The file is damaged: its contents do not match its checksum.")
        if self.checksum not in ("", promised):
            raise DataError("The file changed while it was being read.")
        self.checksum = promised

    def _require_ours(self, header: _Header) -> None:
        if header.format != f"turnback-{self._purpose}":
            hint = _READ_WITH.get(header.format, "Its first line names another format.")
            raise DataError(f"The file is not a turnback {self._purpose}. {hint}")
        if header.version != VERSION:
            raise DataError(
                f"The file has format version {header.version}; this turnback reads {VERSION}."
            )


@contextmanager
def _as_text(file: BinaryIO) -> Iterator[io.TextIOWrapper]:
    """What copying and editors change (a BOM, UTF-16, line ends) is let through."""
    file.seek(0)
    is_packed = file.read(2) == _GZIP_MAGIC
    file.seek(0)
    source: BinaryIO | gzip.GzipFile = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    try:
        is_wide = source.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        source.seek(0)
        text = io.TextIOWrapper(source, "utf-16" if is_wide else "utf-8-sig")
        try:
            yield text
        finally:
            if not text.closed:
                text.detach()
    except (UnicodeError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise DataError(f"The file is cut or damaged, or not turnback's ({error}).") from error


def _filled_lines(text: io.TextIOWrapper, longest: int) -> Iterator[bytes]:
    while line := text.readline(longest + 1):
        if len(line) > longest:
            raise DataError("The file is damaged, or not turnback's: it has an overlong line.")
        if line := line.strip():
            yield line.encode()


def _read_header(text: io.TextIOWrapper) -> tuple[_Header, bytes]:
    line = next(_filled_lines(text, MAX_LINE), b"")
    if not line:
        raise DataError("The file is empty.")
    try:
        return msgspec.json.decode(line, type=_Header), line
    except (msgspec.DecodeError, RecursionError) as error:
        raise DataError("The file is damaged, or not turnback's: it has no header.") from error
