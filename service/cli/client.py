"""A small client of the HTTP API, for commands that talk to a running server."""

import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import click
import msgspec

_TRIES = 5


class Client:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        if not self.url.startswith(("http://", "https://")):
            raise click.UsageError("--url must begin with http:// or https://.")
        self._opener = build_opener(ProxyHandler({}))

    def get(self, path: str, token: str = "") -> dict[str, Any]:
        return msgspec.json.decode(self.fetch("GET", path, token), type=dict[str, Any])

    def post(self, path: str, token: str, body: object = None) -> dict[str, Any]:
        sent = msgspec.json.encode(body or {})
        return msgspec.json.decode(self.fetch("POST", path, token, sent), type=dict[str, Any])

    def fetch(self, method: str, path: str, token: str = "", body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = Request(f"{self.url}/api/v1{path}", body, headers, method=method)
        for tries_left in reversed(range(_TRIES)):
            try:
                with self._opener.open(request, timeout=60) as response:
                    return bytes(response.read())
            except HTTPError as error:
                if error.code != 429 or not tries_left:
                    said = error.read().decode(errors="replace")
                    raise click.ClickException(f"{method} {path}: {error.code} {said}") from error
                time.sleep(int(error.headers["Retry-After"]))
            except OSError as error:
                raise click.ClickException(
                    f"No server answers at {self.url} ({error}). Start one with `make run`."
                ) from error
        raise AssertionError("the last try returns or raises")
