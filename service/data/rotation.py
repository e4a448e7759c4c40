"""The backups that `serve` makes by itself, and which of them it keeps."""

import logging
import re
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from projections.commands.logs import repositories
from projections.commands.runtime import Runtime
from service.data.backup import back_up, shared_hashes

log = logging.getLogger(__name__)

_NAME = "turnback-%Y-%m-%dT%H%M%SZ.jsonl.gz"
#: No other file in the folder is ever removed.
_OURS = re.compile(r"turnback-\d{4}-\d\d-\d\dT\d{6}Z\.jsonl\.gz")
#: The newest backup is kept for each of the last 4 moments, 6 hours and 7 days that have one.
#: Each period is known by the start of a name.
_KEPT = {
    len("turnback-2026-12-25T100000"): 4,
    len("turnback-2026-12-25T10"): 6,
    len("turnback-2026-12-25"): 7,
}
#: A backup is skipped sooner than leave Redis less room than this.
_SPARE_BYTES = 4 << 20


def backups_in(folder: Path) -> list[Path]:
    """Newest first."""
    files = (file for file in folder.glob("turnback-*") if _OURS.fullmatch(file.name))
    return sorted(files, reverse=True)


def back_up_in_rotation(runtime: Runtime, folder: Path) -> Path | None:
    """None for an empty store, whose backups would only push out those of a store that was lost."""
    has_logs = any(any(runtime.store.streams(kind)) for kind in repositories(runtime))
    if not has_logs and shared_hashes(runtime) == ["keys"]:
        return None
    folder.mkdir(mode=0o700, exist_ok=True)
    for left_by_a_crash in folder.glob(".turnback-*Z.jsonl.gz.*.partial"):
        left_by_a_crash.unlink()
    earlier = backups_in(folder)
    expected = 2 * earlier[0].stat().st_size if earlier else 0
    if shutil.disk_usage(folder).free < expected + _SPARE_BYTES:
        raise OSError("its disk is nearly full")
    new = folder / datetime.fromtimestamp(runtime.now_ms() / 1000, UTC).strftime(_NAME)
    back_up(runtime, new)
    # The new one counts as the newest even if the clock has been put back.
    _remove_surplus([new, *(file for file in earlier if file != new)])
    return new


def _remove_surplus(newest_first: list[Path]) -> None:
    kept: set[Path] = set()
    for length, count in _KEPT.items():
        newest_of: dict[str, Path] = {}
        for file in newest_first:
            newest_of.setdefault(file.name[:length], file)
        kept.update(list(newest_of.values())[:count])
    for file in set(newest_first) - kept:
        file.unlink(missing_ok=True)


@contextmanager
def rotating_backups(
    new_runtime: Callable[[], Runtime], folder: Path, every_s: float
) -> Iterator[None]:
    """Back up as the block begins, at that interval, and as it ends."""
    over = threading.Event()

    def back_up_now() -> None:
        try:
            # Its own runtime each time, so that what it caches is let go.
            back_up_in_rotation(new_runtime(), folder)
        except Exception as error:
            log.warning("No backup was written to %s: %s", folder, error)

    def repeat() -> None:
        back_up_now()
        while not over.wait(every_s):
            back_up_now()

    thread = threading.Thread(target=repeat, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
    back_up_now()
