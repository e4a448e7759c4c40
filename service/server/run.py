"""Running the web server."""

import gc
import os
import resource
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops
from granian.log import LogLevels

from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.games.registry import all_games
from service.logs import configure_logging
from service.metrics.folder import metrics_folder
from service.processes.children import end_with_parent
from workers.broker import Broker

#: Connections beyond the open streams. At granian's limit every request hangs, so leave room.
_OTHER_CONNECTIONS = 4096


def _load_app(folder: Path | None, parent_pid: int) -> object:
    """Called by granian in each web process."""
    # prometheus-client chooses its mode as it is imported, so these come after the variable.
    if folder is not None:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    from service.metrics.traffic import Traffic
    from service.server.bridge import Bridge
    from service.server.side_process import SideProcess

    end_with_parent(parent_pid)
    settings = Settings.from_environment()
    configure_logging(settings, "web")
    runtime = Runtime(settings, send=Broker(settings).send)
    bridge = Bridge(runtime, Traffic(folder), SideProcess(runtime.now_ms).answer)
    all_games()
    # What is loaded by now lives for good, and the collector need not walk it again.
    gc.freeze()
    # A view is hundreds of short-lived objects, which would set it off on most requests.
    gc.set_threshold(20_000)
    return bridge


def run_web(settings: Settings) -> None:
    """Serve until told to stop. The settings must be in the environment too."""
    connections = settings.max_streams + _OTHER_CONNECTIONS
    _allow_open_files(connections + 256)
    server = Granian(
        "turnback",
        address="127.0.0.1" if settings.host == "localhost" else settings.host,
        port=settings.port,
        interface=Interfaces.RSGI,
        http=HTTPModes.http1,
        websockets=False,
        loop=Loops.uvloop,
        workers=settings.web_processes,
        backlog=4096,
        backpressure=connections,
        respawn_failed_workers=True,
        respawn_interval=0.5,
        # Open streams never finish by themselves.
        workers_kill_timeout=2,
        log_level=LogLevels.error,
        # In place of its own handlers, so that what it says is in our format.
        log_dictconfig={"handlers": {}, "loggers": {}},
    )
    with metrics_folder() as folder:
        load: Callable[..., Any] = partial(_load_app, folder, os.getpid())
        server.serve(target_loader=load, wrap_loader=False)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    while soft != resource.RLIM_INFINITY and soft < allowed:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
        except (ValueError, OSError):
            # macOS calls its hard limit infinite, and has one.
            allowed = allowed * 3 // 4
