"""Finding a Redis server to run: on PATH, else fetched once from conda-forge."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from events.connection import OLDEST_SERVER
from service.processes.starting import StartError

_PROGRAMS = ("valkey-server", "redis-server")


def find_redis_server() -> str:
    for program in _PROGRAMS:
        path = shutil.which(program)
        if path is not None and _major_version(path) >= OLDEST_SERVER:
            return path
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "turnback"
    fetched, complete = cache / "valkey" / "bin" / "valkey-server", cache / "valkey" / ".complete"
    if not complete.exists():
        print(
            f"No Redis {OLDEST_SERVER}+ or Valkey is on PATH. Fetching Valkey (17 MB) from "
            f"conda-forge into {cache}; this happens once.",
            file=sys.stderr,
        )
        try:
            asyncio.run(_fetch(cache))
        except Exception as error:
            raise StartError(
                f"Valkey could not be fetched ({error}). Install valkey-server or redis-server "
                f"{OLDEST_SERVER}+, or pass --redis-url."
            ) from error
        complete.touch()
    return str(fetched)


def _major_version(path: str) -> int:
    try:
        said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return 0
    version = re.search(r"v=(\d+)", said)
    return int(version[1]) if version else 0


async def _fetch(cache: Path) -> None:
    # Imported late: it is large, and most starts never need it.
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        ["valkey-server"],
        gateway=rattler.Gateway(cache_dir=cache / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
        channel_relations="disabled",
    )
    await rattler.install(
        records, cache / "valkey", cache_dir=cache / "packages", show_progress=False
    )
