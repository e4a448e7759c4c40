"""What keeps a server from starting."""

import os
import sys

#: The server needs Unix sockets, signals and process groups, and Redis has no Windows build.
IS_UNIX = sys.platform != "win32" and hasattr(os, "killpg")


class StartError(RuntimeError):
    """The server cannot start. The message says why, and what to do."""


def require_unix(otherwise: str = "") -> None:
    if not IS_UNIX:
        raise StartError(
            "The turnback server and its Redis do not run on Windows itself. Use WSL "
            "(`wsl --install`, then install turnback inside it) or Docker (deploy/compose.yaml). "
            f"{otherwise or 'verify, replay, standings and simulate work here.'}"
        )
