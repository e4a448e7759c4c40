"""The files of a stopped Redis: who can read them, and mending the end that a power cut tore."""

import logging
import mmap
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from service.data.syncing import sync, sync_folder

log = logging.getLogger(__name__)

_LISTED = re.compile(r"^file (\S+) .*\btype ([bi])\b", re.MULTILINE)
_ARRAY = re.compile(rb"\*(\d{1,9})\r\n")
_STRING = re.compile(rb"\$(\d{1,12})\r\n")
_COMMAND_START = re.compile(rb"\*\d{1,9}\r\n\$")
#: The newest format that every supported server reads.
_COMMON_FORMAT = b"REDIS0010"


class AppendOnlyFiles:
    def __init__(self, redis_folder: Path) -> None:
        self._folder = redis_folder / "appendonlydir"
        #: Where a file is copied before it is cut.
        self.torn_folder = redis_folder / "torn"

    def size(self) -> int:
        return sum(file.stat().st_size for kind in "bi" for file in self._listed(kind))

    def newest_size(self) -> int:
        """Of the file that Redis appends to."""
        return sum(file.stat().st_size for file in self._listed("i")[-1:])

    def written_by(self) -> str | None:
        """The program whose format they are in; None if any server reads it."""
        for base in self._listed("b"):
            with base.open("rb") as file:
                signature = file.read(len(_COMMON_FORMAT))
            if signature.startswith(b"VALKEY"):
                return "valkey-server"
            if signature.startswith(b"REDIS") and signature > _COMMON_FORMAT:
                return "redis-server"
        return None

    def ends_cleanly(self) -> bool:
        """A glance at the last bytes. Redis would take zeros there for part of a value."""
        for newest in self._listed("i")[-1:]:
            with newest.open("rb") as file:
                file.seek(max(0, newest.stat().st_size - 2))
                return file.read() in (b"", b"\r\n")
        return True

    def cut_torn_end(self) -> bool:
        """Cut what follows the last whole command, after keeping a copy. True if there was any.

        A write is acknowledged only once it is whole on the disk, so such an end never was.
        Damage with whole commands after it is left alone, since those may have been.
        """
        if not self.newest_size():
            return False
        newest = self._listed("i")[-1]
        with newest.open("r+b") as file:
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                size, whole = len(content), _whole_length(content)
                if whole == size or _has_command_after(content, whole):
                    return False
            copy = self._keep_copy(newest)
            file.truncate(whole)
            sync(file.fileno())
        log.warning(
            "The store's last write was left unfinished, as a power cut leaves it. Its %s bytes "
            "were cut off, and all before them is kept. The file as it was is now %s.",
            f"{size - whole:,}",
            copy,
        )
        return True

    def _keep_copy(self, source: Path) -> str:
        self.torn_folder.mkdir(exist_ok=True)
        prefix = time.strftime("%Y-%m-%dT%H%M%SZ-", time.gmtime())
        descriptor, name = tempfile.mkstemp(f"-{source.name}", prefix, self.torn_folder)
        try:
            with open(descriptor, "wb") as copy, source.open("rb") as original:
                shutil.copyfileobj(original, copy)
                copy.flush()
                sync(descriptor)
        except BaseException:
            os.unlink(name)
            raise
        sync_folder(self.torn_folder)
        return name

    def _listed(self, kind: str) -> list[Path]:
        """The manifest's base file (b), or its incremental ones (i) in order."""
        manifest = self._folder / "appendonly.aof.manifest"
        text = manifest.read_text("ascii", "replace") if manifest.exists() else ""
        files = (self._folder / name for name, its in _LISTED.findall(text) if its == kind)
        return [file for file in files if file.exists()]


def _whole_length(content: mmap.mmap) -> int:
    length = 0
    while (end := _end_of_command(content, length)) is not None:
        length = end
    return length


def _has_command_after(content: mmap.mmap, at: int) -> bool:
    starts = (found.start() for found in _COMMAND_START.finditer(content, at + 1))
    return any(_end_of_command(content, start) is not None for start in starts)


def _end_of_command(content: mmap.mmap, at: int) -> int | None:
    """None unless a whole command, an array of strings in Redis's protocol, starts there."""
    array = _ARRAY.match(content, at)
    if array is None:
        return None
    at = array.end()
    for _ in range(int(array[1])):
        string = _STRING.match(content, at)
        if string is None:
            return None
        at = string.end() + int(string[1]) + 2
        if content[at - 2 : at] != b"\r\n":
            return None
    return at
