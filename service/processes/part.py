"""One part of a server, as a process: `python -m service.processes.part web|QUEUE`."""

import os
import sys
from functools import partial

from projections.commands.settings import Settings
from service.logs import configure_logging
from service.processes.children import end_with_parent


def main(part: str) -> None:
    settings = Settings.from_environment()
    configure_logging(settings, part)
    # Imported late, so that a worker does not load the web stack.
    if part == "web":
        from service.server.run import run_web

        run_web(settings)
    else:
        from workers.consumer import consume

        consume(settings, part, in_each_process=partial(end_with_parent, os.getpid()))


if __name__ == "__main__":
    main(sys.argv[1])
