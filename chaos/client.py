"""Calling the API as a careful client would: the same request again, until it is answered."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import httpx

from chaos.processes import ADMIN, Web


class BrokenPromiseError(AssertionError):
    """The service did what it promises not to do."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenPromiseError(otherwise)


class Client:
    def __init__(self, webs: Sequence[Web], patience_s: float) -> None:
        self._webs = webs
        self.patience_s = patience_s
        self._turns = count()
        #: Why requests had to be sent again.
        self.retries: Counter[str] = Counter()

    def get(self, path: str, token: str = ADMIN) -> dict[str, Any]:
        return dict(self.send("GET", path, token).json())

    def post(self, path: str, body: object, token: str = ADMIN) -> dict[str, Any]:
        return dict(self.send("POST", path, token, body).json())

    def matches(self, query: str = "") -> Iterator[dict[str, Any]]:
        page = self.get(f"/matches?{query}")
        yield from page["matches"]
        while page["next"]:
            page = self.get(f"/matches?{query}&cursor={page['next']}")
            yield from page["matches"]

    def send(self, method: str, path: str, token: str, body: object = None) -> httpx.Response:
        """To each web server in turn. Any refusal but 503 breaks a promise."""
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": secrets.token_hex(16)}
        # Long, since a web server may be starting again on a busy machine.
        give_up = time.monotonic() + 120
        for turn in count(next(self._turns)):
            http = self._webs[turn % len(self._webs)].http
            try:
                response = http.request(method, f"/api/v1{path}", headers=headers, json=body)
            except httpx.TransportError:
                self.retries["no_answer"] += 1
            else:
                if response.status_code != 503:
                    break
                self.retries[response.json()["code"]] += 1
            require(time.monotonic() < give_up, f"{method} {path} was never answered.")
            time.sleep(0.1)
        require(response.is_success, f"{method} {path}: {response.status_code} {response.text}")
        return response
