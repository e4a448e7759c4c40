"""Running the real command line, and a real `turnback serve` on a free loopback port."""

import subprocess

from chaos.processes import ADMIN, TURNBACK, Serve, clean_environment, wait_until
from tests.support.api import Api

__all__ = ["ADMIN", "TURNBACK", "Server", "clean_environment", "turnback", "wait_until"]


def turnback(*arguments, env=None, **options):
    """Run the command line to its end."""
    command = [*TURNBACK, *map(str, arguments)]
    environment = clean_environment(**(env or {}))
    return subprocess.run(command, capture_output=True, text=True, env=environment, **options)


class Server(Serve):
    """`with Server(folder) as server:` gives `server.url` and `server.api`."""

    def __init__(self, folder, *flags, env=None, command=TURNBACK):
        super().__init__(folder, env or {}, *flags, program=command)
        self.api = Api(self.http, ADMIN)
