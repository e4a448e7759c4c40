"""A copy of turnback with one safeguard cut out, to show that the run can fail."""

import compileall
import shutil
from pathlib import Path
from typing import NamedTuple

from chaos.processes import ROOT

_PACKAGES = ("events", "projections", "workers", "service")


class Patch(NamedTuple):
    file: str
    old: str
    new: str


SAFEGUARDS = {
    # The relay still beats and asks for pulses, so the service looks ready.
    "relay": Patch("workers/relay.py", "self._runtime.send(ticket)", "pass"),
    "time-credit": Patch(
        "events/outages.py", "max(0, min(end, until_ms) - max(start, since_ms))", "0"
    ),
    "head-check": Patch(
        "events/append.lua",
        "if not as_expected then",
        "seq = redis.call('XLEN', events)\nif false then",
    ),
}


def copy_source(folder: Path, patch: Patch | None) -> None:
    """For `PYTHONPATH`. Parts start again all through a run, and must find the same code."""
    for package in _PACKAGES:
        shutil.copytree(ROOT / package, folder / package)
    if patch is not None:
        source = (folder / patch.file).read_text()
        if source.count(patch.old) != 1:
            raise LookupError(f"{patch.file} no longer has the one `{patch.old}` to cut out.")
        (folder / patch.file).write_text(source.replace(patch.old, patch.new))
    compileall.compile_dir(folder, quiet=1)
