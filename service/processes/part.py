"""One part of a server, as a process: `python -m service.processes.part web|QUEUE PARENT_PID`."""

import os
import sys
from functools import partial

from projections.commands.settings import Settings
from service.logs import configure_logging
from service.processes.children import end_with_parent


def enter(settings: Settings, part: str, parent_pid: int) -> None:
    """What each process of a part does first. One that was spawned inherits none of it."""
    end_with_parent(parent_pid)
    configure_logging(settings, part)


def main(part: str, parent_pid: int) -> None:
    settings = Settings.from_environment()
    enter(settings, part, parent_pid)
    # Imported late, so that a worker does not load the web stack.
    if part == "web":
        from service.server.run import run_web

        run_web(settings)
    else:
        from workers.consumer import consume

        consume(settings, part, in_each_process=partial(enter, settings, part, os.getpid()))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
