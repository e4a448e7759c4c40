"""Keeping the private Redis up for reading while its disk is full."""

import logging
import shutil
import tempfile
from contextlib import suppress
from itertools import chain
from pathlib import Path

from events.connection import STORAGE_ERRORS, Client
from events.disk_full import REFUSING_WRITES, TAKING_WRITES
from service.processes.append_only import AppendOnlyFiles

log = logging.getLogger(__name__)

#: Writes stop with less than the first free and resume with the second, so they do not flap.
_FULL_BYTES, _ROOMY_BYTES = 1 << 20, 2 << 20
_TRIAL_BYTES = 64 << 10


class DiskGuard:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.is_full = False

    def settings_for_start(self) -> dict[str, str]:
        self._note(is_full=not self._has_room())
        return REFUSING_WRITES if self.is_full else TAKING_WRITES

    def watch(self, client: Client) -> None:
        """Call it several times a second. A disk that fills faster costs Redis one restart."""
        is_full = not self._has_room() if self.is_full else self._free_bytes() < _FULL_BYTES
        if is_full != self.is_full:
            with suppress(*STORAGE_ERRORS):
                # In one command, so that no write is taken without its sync.
                settings = REFUSING_WRITES if is_full else TAKING_WRITES
                client.config_set(*chain(*settings.items()))
                self._note(is_full=is_full)

    def has_room_for_rewrite(self) -> bool:
        """Redis writes a second copy of the data before it drops the first."""
        needed = AppendOnlyFiles(self._folder).size() + _ROOMY_BYTES
        return not self.is_full and self._free_bytes() > needed

    def _note(self, *, is_full: bool) -> None:
        if is_full and not self.is_full:
            log.error(
                "Writes are refused: disk full at %s. Pages still read, and clocks lose no time. "
                "Free some space, and play goes on by itself.",
                self._folder,
            )
        elif self.is_full and not is_full:
            log.warning("The disk has room again, and writes go on.")
        self.is_full = is_full

    def _free_bytes(self) -> int:
        try:
            return shutil.disk_usage(self._folder).free
        except OSError:
            return 0

    def _has_room(self) -> bool:
        """Free space does not show a quota or a limit on file size, so a write is tried too."""
        if self._free_bytes() < _ROOMY_BYTES:
            return False
        try:
            with tempfile.TemporaryFile(dir=self._folder) as trial:
                trial.seek(AppendOnlyFiles(self._folder).newest_size())
                trial.write(bytes(_TRIAL_BYTES))
        except OSError:
            return False
        return True
