"""Calling the API as a careful client would: the same request again, until it is answered."""

import secrets
import time
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import count
from typing import Any

import httpx

from chaos.processes import ADMIN, Process, Web

#: A server that is starting may take a connection long before it answers.
_STARTING_TIMEOUT_S = 1


class BrokenPromiseError(AssertionError):
    """The service did what it promises not to do."""


class MatchOverError(BrokenPromiseError):
    """A seat was refused because its match is over."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenPromiseError(otherwise)


class Client:
    def __init__(
        self, webs: Sequence[Web], patience_s: float, starting: Container[Process] = ()
    ) -> None:
        """As a load balancer would, it avoids the servers in `starting`, which may change."""
        self._starting = starting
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
            ready = [web for web in self._webs if web not in self._starting]
            webs = ready or self._webs
            http = webs[turn % len(webs)].http
            try:
                if not ready:
                    http.get("/healthz", timeout=_STARTING_TIMEOUT_S)
                response = http.request(method, f"/api/v1{path}", headers=headers, json=body)
            except httpx.TransportError:
                self.retries["no_answer"] += 1
            else:
                if response.status_code != 503:
                    break
                self.retries[response.json()["code"]] += 1
            require(time.monotonic() < give_up, f"{method} {path} was never answered.")
            time.sleep(0.1)
        refusal = f"{method} {path}: {response.status_code} {response.text}"
        if response.status_code == 409 and response.json()["code"] == "finished":
            raise MatchOverError(refusal)
        require(response.is_success, refusal)
        return response
