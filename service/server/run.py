"""Running the web server."""

import gc
import os
import resource
from collections.abc import Callable
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops
from granian.log import LogLevels

from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.games.registry import all_games
from service.app import create_app
from service.logs import configure_logging
from service.metrics.traffic import Traffic
from service.processes.children import end_with_parent
from service.server.bridge import Bridge
from service.server.hub import Hub
from service.server.reception import Reception
from workers.broker import Broker

#: Connections beyond the open streams. At granian's limit every request hangs, so leave room.
_OTHER_CONNECTIONS = 4096


def create_bridge(traffic: Traffic, parent_pid: int) -> Bridge:
    """Called by granian in each web process."""
    end_with_parent(parent_pid)
    settings = Settings.from_environment()
    configure_logging(settings, "web")
    app = create_app(Runtime(settings, send=Broker(settings).send), traffic)
    all_games()
    # What is loaded by now lives for good, and the collector need not walk it again.
    gc.freeze()
    # A view is hundreds of short-lived objects, which would set it off on most requests.
    gc.set_threshold(20_000)
    return Bridge(app, Hub(settings), Reception(settings, traffic.claim_row()))


def run_web(settings: Settings) -> None:
    """Serve until told to stop. The settings must be in the environment too."""
    connections = settings.max_streams + _OTHER_CONNECTIONS
    _allow_open_files(connections + 256)
    load: Callable[..., Any] = partial(create_bridge, Traffic(settings.web_processes), os.getpid())
    Granian(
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
    ).serve(target_loader=load, wrap_loader=False)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
