"""Checks of the data folder, its disk and its backups."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from service.data.rotation import backups_in
from service.doctor.findings import Finding, size_text
from service.processes.private_redis import PrivateRedis

_LOW_BYTES, _FULL_BYTES = 500_000_000, 2 << 20
#: Folders that another program syncs, and Windows's drives as WSL shows them.
_UNSAFE = re.compile(r"Dropbox|OneDrive|Google ?Drive|Mobile Documents|CloudStorage|^/mnt/[a-z]/")


def check_folder(private: PrivateRedis, *, is_running: bool) -> Iterator[Finding]:
    data = private.folder.parent
    nearest = _nearest_existing(private.folder)
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        advice = "Run turnback as that folder's owner, or choose another with --data."
        yield Finding("problem", f"{nearest} is not a folder that you can write to.", advice)
        return
    if private.exists:
        yield Finding("ok", f"{data} holds a store of {size_text(private.files.size())}.")
        yield from _check_files(private, is_running=is_running)
    else:
        advice = "`turnback serve` makes one. If you expected one, check --data."
        yield Finding("warning", f"There is no store in {data} yet.", advice)
    if _UNSAFE.search(str(data)):
        fact = "It is in a synced or shared folder, where a write may be lost or held up."
        yield Finding("warning", fact, "Stop the server, and move it to your home folder.")


def _check_files(private: PrivateRedis, *, is_running: bool) -> Iterator[Finding]:
    if private.folder.stat().st_mode & 0o077:
        fact = "Other users of this machine can read it, with every hand."
        yield Finding("warning", fact, f"Run: chmod 700 {private.folder}")
    if not is_running and not private.files.ends_cleanly():
        advice = "The next start keeps a copy and cuts that write off."
        yield Finding("warning", "Its last write is unfinished, as after a power cut.", advice)
    if any(private.files.torn_folder.glob("*")):
        fact = f"{private.files.torn_folder} has copies from repairs after a power cut."
        yield Finding("warning", fact, "Delete them once you have seen that nothing is missing.")


def check_disk(private: PrivateRedis) -> Iterator[Finding]:
    free = shutil.disk_usage(_nearest_existing(private.folder)).free
    fact = f"{size_text(free)} is free."
    if free < _FULL_BYTES:
        yield Finding("problem", "The disk is full.", "Free some space; play then goes on.")
    elif free < max(_LOW_BYTES, 2 * private.files.size()):
        yield Finding("warning", fact, "Free some space before the event.")
    else:
        yield Finding("ok", fact)


def check_backups(folder: Path | None, *, was_used: bool) -> Iterator[Finding]:
    if folder is None:
        yield Finding("warning", "They are off.", "Start the server without `--backup-every 0`.")
    elif backups := backups_in(folder):
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(backups[0].stat().st_mtime))
        yield Finding("ok", f"{folder} has {len(backups)}; the newest is of {made}.")
    elif was_used and not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        advice = "Put its drive back, or give `serve` another --backup-folder."
        yield Finding("warning", f"{folder} cannot be written to.", advice)
    else:
        yield Finding("ok", f"None yet. Once there is play, `serve` writes them to {folder}.")


def _nearest_existing(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if os.path.exists(folder))
