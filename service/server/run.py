"""Running the web server."""

import gc
import resource

from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops

from projections.games.registry import all_games
from service.app import create_app
from service.logs import configure_logging
from service.processes.children import end_with_parent
from service.server.bridge import Bridge
from service.server.hub import Hub
from workers.broker import Broker
from workers.runtime import Runtime
from workers.settings import Settings

#: Connections beyond the open streams. At granian's limit every request hangs, so leave room.
_OTHER_CONNECTIONS = 4096


def create_bridge() -> Bridge:
    """Called by granian in each web process."""
    end_with_parent()
    configure_logging()
    settings = Settings.from_environment()
    app = create_app(Runtime(settings, send=Broker(settings).send))
    all_games()
    # What is loaded by now lives for good, and the collector need not walk it again.
    gc.freeze()
    return Bridge(app, Hub(settings))


def run_web(settings: Settings) -> None:
    """Serve until told to stop. The settings must be in the environment too."""
    connections = settings.max_streams + _OTHER_CONNECTIONS
    _allow_open_files(connections + 256)
    Granian(
        f"{__name__}:create_bridge",
        factory=True,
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
        log_enabled=False,
    ).serve()


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
