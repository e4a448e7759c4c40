"""Each request gets an id and its true address, and each answer a count and a log line."""

import logging
import re
import secrets
from itertools import count
from time import perf_counter
from typing import Any
from urllib.parse import quote

from projections.commands.settings import Settings
from service.api.routing import IS_MOVE
from service.logs import request_id
from service.metrics.traffic import Traffic
from service.server.proxies import Proxies

log = logging.getLogger(__name__)

#: Where in the WSGI environ a request's id is.
REQUEST_ID = "turnback.request_id"
_USABLE_ID = re.compile(r"[A-Za-z0-9_.:=-]{1,128}")
#: Not counted: monitors ask for these all day, and their 503 is no failed request.
_PROBES = frozenset(("/healthz", "/readyz", "/metrics"))
_LONGEST_LOGGED_PATH = 300


class AccessLog:
    def __init__(self, settings: Settings, traffic: Traffic) -> None:
        self._traffic = traffic
        self._proxies = Proxies(settings)
        self._id_prefix = secrets.token_hex(6)
        self._numbers = count(1)
        self._lowest_logged = 0 if log.isEnabledFor(logging.INFO) else 500

    def begin(self, environ: dict[str, Any]) -> float:
        """Returns the time to give to `finish`."""
        given = environ.get("HTTP_X_REQUEST_ID")
        usable = given is not None and _USABLE_ID.fullmatch(given)
        environ[REQUEST_ID] = given if usable else f"{self._id_prefix}-{next(self._numbers)}"
        self._proxies.unwrap(environ)
        return perf_counter()

    def finish(
        self, environ: dict[str, Any], status: int, headers: list[tuple[str, str]], since: float
    ) -> None:
        seconds = perf_counter() - since
        headers.append(("X-Request-Id", environ[REQUEST_ID]))
        if environ["PATH_INFO"] in _PROBES:
            return
        is_read = environ["REQUEST_METHOD"] in ("GET", "HEAD", "OPTIONS")
        kind = "read" if is_read else "move" if environ.get(IS_MOVE) else "write"
        self._traffic.count_request(kind, status, seconds)
        if status >= self._lowest_logged:
            _log_request(environ, status, seconds)


def _log_request(environ: dict[str, Any], status: int, seconds: float) -> None:
    """Without its query, headers or body."""
    method = environ["REQUEST_METHOD"]
    path = quote(environ["PATH_INFO"], encoding="latin-1")
    if len(path) > _LONGEST_LOGGED_PATH:
        # Whole segments only: half a secret would not be recognised as one.
        path = path[:_LONGEST_LOGGED_PATH].rpartition("/")[0] + "/..."
    fields = {
        "method": method,
        "path": path,
        "status": status,
        "ms": round(seconds * 1000, 2),
        "client": environ["REMOTE_ADDR"],
    }
    request_id.set(environ[REQUEST_ID])
    level = logging.WARNING if status >= 500 else logging.INFO
    log.log(level, "%s %s %s", method, path, status, extra={"fields": fields})
