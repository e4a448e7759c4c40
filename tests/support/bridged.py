"""Requests in process that take the real server's way, from granian's interface on."""

import asyncio
import threading
from functools import cache
from types import SimpleNamespace
from urllib.parse import unquote

import httpx

_PATIENCE_S = 120


@cache
def event_loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="loop", daemon=True).start()
    return loop


def on_loop(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, event_loop())


class Headers(dict):
    """As granian's: a header whose value is not ASCII is there, and is not among the items."""

    def items(self):
        return [(name, value) for name, value in super().items() if value.isascii()]


class Exchange:
    """One request as granian presents it, and what it is answered.

    A `body` that is an exception is raised when read. One that `stalls` never ends. A stream's
    client leaves after the first bytes, unless it `stays` until `leave`.
    """

    def __init__(self, method, target, headers=(), body=b"", stays=False, stalls=False):
        path, _, query = target.partition("?")
        self.scope = SimpleNamespace(
            method=method,
            path=unquote(path),
            query_string=query,
            client="127.0.0.1:1",
            scheme="http",
            headers=Headers(headers),
        )
        self._body, self._stalls = body, stalls
        self._left = asyncio.Event()
        if not stays:
            self._left.set()
        self.status, self.headers, self.chunks = None, [], []

    def start(self, bridge):
        return on_loop(bridge.__rsgi__(self.scope, self))

    def run(self, bridge):
        self.start(bridge).result(_PATIENCE_S)
        return self

    def leave(self):
        event_loop().call_soon_threadsafe(self._left.set)

    async def __call__(self):
        return b"".join([chunk async for chunk in self])

    async def __aiter__(self):
        if isinstance(self._body, Exception):
            raise self._body
        yield self._body
        if self._stalls:
            await asyncio.Event().wait()

    async def client_disconnect(self):
        await self._left.wait()

    def response_bytes(self, status, headers, body):
        self.status, self.headers, self.chunks = status, headers, [body]

    def response_stream(self, status, headers):
        self.status, self.headers = status, headers
        return self

    async def send_bytes(self, data):
        self.chunks.append(data)


class BridgeTransport(httpx.BaseTransport):
    def __init__(self, bridge):
        self._bridge = bridge

    def handle_request(self, request):
        target, headers = request.url.raw_path.decode(), request.headers.items()
        done = Exchange(request.method, target, headers, request.read()).run(self._bridge)
        body = httpx.ByteStream(b"".join(done.chunks))
        return httpx.Response(done.status, headers=done.headers, stream=body)


def client_of(bridge):
    return httpx.Client(transport=BridgeTransport(bridge), base_url="http://turnback.test")
