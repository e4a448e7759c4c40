"""The temporary folder through which a server's web processes share their counts."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

_PREFIX = "turnback-metrics-"
#: Made once the folder is locked. One without it is just being made, or is an older release's.
_LOCKED = "locked"
_METRICS_BYTES = 1 << 20


@contextmanager
def metrics_folder() -> Iterator[Path | None]:
    """None on a full disk, where counting in files would crash. Each process then counts alone."""
    with ExitStack() as stack:
        folder = None
        with suppress(OSError):
            _remove_those_left_behind()
            if shutil.disk_usage(gettempdir()).free > _METRICS_BYTES:
                made = Path(stack.enter_context(TemporaryDirectory(prefix=_PREFIX)))
                stack.enter_context(_locked(made))
                (made / _LOCKED).touch()
                folder = made
        yield folder


def _remove_those_left_behind() -> None:
    """A server that is killed cannot remove its own, but its lock ends with it."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if (folder / _LOCKED).exists():
                with _locked(folder):
                    shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Raises `OSError` if another server holds it."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
