"""Finding a Redis server to run: on PATH, else fetched once from conda-forge."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from events.connection import OLDEST_SERVER
from service.processes.starting import StartError

#: Each program's name, and about how many megabytes its download is. The first is preferred.
PROGRAMS = {"valkey-server": ("Valkey", 17), "redis-server": ("Redis", 25)}


def find_redis_server() -> str:
    return next(installed_servers(), None) or fetch_server(
        "valkey-server", f"No Redis {OLDEST_SERVER}+ or Valkey is on PATH."
    )


def installed_servers() -> Iterator[str]:
    """Those on PATH that are new enough, then those fetched earlier."""
    for program in PROGRAMS:
        path = shutil.which(program)
        if path is not None and _major_version(path) >= OLDEST_SERVER:
            yield path
    for program in PROGRAMS:
        if (_prefix(program) / ".complete").exists():
            yield str(_prefix(program) / "bin" / program)


def fetch_server(program: str, reason: str) -> str:
    prefix, (name, megabytes) = _prefix(program), PROGRAMS[program]
    print(
        f"{reason} Fetching {name} ({megabytes} MB) from conda-forge into {prefix.parent}; "
        "this happens once.",
        file=sys.stderr,
    )
    try:
        asyncio.run(_fetch(program, prefix))
        (prefix / ".complete").touch()
    except Exception as error:
        raise StartError(
            f"{reason} {name} could not be fetched ({error}). Install {program} (on a Mac, "
            f"`brew install {name.lower()}`), or pass --redis-url."
        ) from error
    return str(prefix / "bin" / program)


def _prefix(program: str) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "turnback"
    return cache / program.removesuffix("-server")


def _major_version(path: str) -> int:
    try:
        said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return 0
    version = re.search(r"v=(\d+)", said)
    return int(version[1]) if version else 0


async def _fetch(program: str, prefix: Path) -> None:
    # Imported late: it is large, and most starts never need it.
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [program],
        gateway=rattler.Gateway(cache_dir=prefix.parent / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
        channel_relations="disabled",
    )
    await rattler.install(
        records, prefix, cache_dir=prefix.parent / "packages", show_progress=False
    )
