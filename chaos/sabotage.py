"""A copy of turnback with one safeguard cut out, to show that the run can fail."""

import shutil
from pathlib import Path
from typing import NamedTuple

from chaos.processes import ROOT

_PACKAGES = ("events", "projections", "workers", "service")


class Cut(NamedTuple):
    file: str
    old: str
    new: str


SAFEGUARDS = {
    # It still beats and asks for pulses, so the service looks ready.
    "relay": Cut("workers/relay.py", "self._runtime.send(ticket)", "pass"),
    "head-check": Cut(
        "events/append.lua",
        "if not as_expected then",
        "seq = redis.call('XLEN', events)\nif false then",
    ),
}


def copy_source(folder: Path, without: str | None) -> None:
    """For `PYTHONPATH`. Parts start again all through a run, and must find the same code."""
    for package in _PACKAGES:
        shutil.copytree(ROOT / package, folder / package)
    if without is not None:
        cut = SAFEGUARDS[without]
        source = (folder / cut.file).read_text()
        if source.count(cut.old) != 1:
            raise LookupError(f"{cut.file} no longer has the one `{cut.old}` to cut out.")
        (folder / cut.file).write_text(source.replace(cut.old, cut.new))
