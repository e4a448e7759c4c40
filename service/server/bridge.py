"""The RSGI app: it reads a request, lets Flask answer in a thread, and hands feeds to the hub."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import lru_cache
from http import HTTPStatus
from io import BytesIO
from sys import stderr
from typing import Any, NamedTuple

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope
from werkzeug.exceptions import HTTPException

from events.connection import STORAGE_ERRORS
from events.heartbeat import BEAT_EVERY_MS
from projections.commands.runtime import Runtime
from service.api.bodies import MAX_BODY
from service.api.feeds import FEED, STREAMS_FULL
from service.api.routing import UPLOAD_UNREAD
from service.app import create_app
from service.logs import request_id
from service.metrics.traffic import Traffic
from service.server.access_log import REQUEST_ID, AccessLog
from service.server.hub import Hub

_THREADS = 8
#: Big uploads are read a few at a time, which caps the memory that they can take.
_BIG_UPLOADS_AT_ONCE = 2
_UPLOAD_TIMEOUT_S = 120
#: A client that is still sending reads no answer, so the rest is read and dropped for this long.
_DISCARD_FOR_S = 2
_UNREADABLE = "\xff"
_FIXED_ENVIRON = {
    "wsgi.version": (1, 0),
    "wsgi.errors": stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
    "SCRIPT_NAME": "",
    "SERVER_NAME": "turnback",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
}


class _Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Bridge:
    def __init__(self, runtime: Runtime, traffic: Traffic) -> None:
        self.app = create_app(runtime, traffic)
        self._runtime = runtime
        self._traffic = traffic
        self._hub = Hub(runtime.settings)
        self._access_log = AccessLog(runtime.settings, traffic)
        self._threads = ThreadPoolExecutor(_THREADS, "flask")
        self._big_uploads = asyncio.Semaphore(_BIG_UPLOADS_AT_ONCE)

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._background = loop.create_task(self.run_background())

    async def run_background(self) -> None:
        await asyncio.gather(self._hub.run(), self._beat())

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = _environ(scope)
        since = self._access_log.begin(environ)
        environ[STREAMS_FULL] = self._hub.is_full
        length = environ.get("CONTENT_LENGTH", "")
        with suppress(ProtocolClosed, ProtocolError, TimeoutError):
            if "HTTP_TRANSFER_ENCODING" in environ or (length and int(length) > MAX_BODY):
                answer = await self._answer_big_upload(environ, protocol)
            else:
                environ["wsgi.input"] = BytesIO(await protocol() if length else b"")
                answer = await self._ask_flask(environ)
            self._access_log.finish(environ, answer.status, answer.headers, since)
            if FEED in environ and scope.method == "GET" and answer.status == 200:
                headers = [header for header in answer.headers if header[0] != "Content-Length"]
                with self._traffic.open_streams.track_inprogress():
                    await self._hub.serve(environ[FEED], protocol, headers, answer.body)
            else:
                protocol.response_bytes(*answer)

    async def _answer_big_upload(self, environ: dict[str, Any], protocol: HTTPProtocol) -> _Answer:
        """Keep no more than the route takes. Past that, Flask gets only a length to refuse."""
        limit = self._body_limit(environ)
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        body = environ["wsgi.input"] = BytesIO()
        length = int(environ.get("CONTENT_LENGTH") or 0)
        chunks = _chunks(protocol)
        if limit > MAX_BODY and (refusal := await self._refusal_unread(environ)):
            await _discard(chunks)
            return refusal
        async with self._big_uploads if limit > MAX_BODY else nullcontext():
            async with asyncio.timeout(_UPLOAD_TIMEOUT_S):
                while length <= limit and (chunk := await anext(chunks, None)) is not None:
                    body.write(chunk)
                    length = max(length, body.tell())
            if length > limit:
                body.truncate(0)
                await _discard(chunks)
            body.seek(0)
            environ["CONTENT_LENGTH"] = str(length)
            return await self._ask_flask(environ)

    async def _refusal_unread(self, environ: dict[str, Any]) -> _Answer | None:
        """Ask about the caller first, so that a stranger cannot take up the few upload places."""
        environ[UPLOAD_UNREAD] = True
        answer = await self._ask_flask(environ)
        del environ[UPLOAD_UNREAD]
        return None if answer.status == HTTPStatus.CONTINUE else answer

    def _body_limit(self, environ: dict[str, Any]) -> int:
        try:
            endpoint, _ = self.app.url_map.bind_to_environ(environ).match()
        except HTTPException:
            return MAX_BODY
        spec = getattr(self.app.view_functions[endpoint], "spec", None)
        return MAX_BODY if spec is None else int(spec.max_body)

    async def _beat(self) -> None:
        """In Flask's threads, since a process whose threads are all stuck takes no move."""
        loop, heartbeat = asyncio.get_running_loop(), self._runtime.heartbeat
        while True:
            with suppress(*STORAGE_ERRORS):
                await loop.run_in_executor(self._threads, heartbeat.beat_if_due, "web")
            await asyncio.sleep(BEAT_EVERY_MS / 1000)

    def _ask_flask(self, environ: dict[str, Any]) -> asyncio.Future[_Answer]:
        return asyncio.get_running_loop().run_in_executor(self._threads, self._run_flask, environ)

    def _run_flask(self, environ: dict[str, Any]) -> _Answer:
        request_id.set(environ[REQUEST_ID])
        started: list[Any] = []

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
            started[:] = int(status[:3]), headers

        chunks = self.app.wsgi_app(environ, start_response)
        try:
            return _Answer(started[0], started[1], b"".join(chunks))
        finally:
            if hasattr(chunks, "close"):
                chunks.close()


async def _chunks(protocol: HTTPProtocol) -> AsyncIterator[bytes]:
    # granian's own iterator cannot be resumed, and `anext` with a default crashes CPython on it.
    async for chunk in protocol:
        yield chunk


async def _discard(chunks: AsyncIterator[bytes]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_DISCARD_FOR_S):
            async for _ in chunks:
                pass


def _environ(scope: Scope) -> dict[str, Any]:
    environ: dict[str, Any] = {
        **_FIXED_ENVIRON,
        "REQUEST_METHOD": scope.method,
        # WSGI carries bytes as Latin-1.
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "REMOTE_ADDR": scope.client.rpartition(":")[0],
        "wsgi.url_scheme": scope.scheme,
    }
    for name, value in scope.headers.items():
        environ[_environ_name(name)] = value
    # granian leaves out a value that is not ASCII, and a bad token or key must not pass for none.
    for name in ("authorization", "idempotency-key"):
        if _environ_name(name) not in environ and name in scope.headers:
            environ[_environ_name(name)] = _UNREADABLE
    return environ


@lru_cache(maxsize=256)
def _environ_name(header: str) -> str:
    # Without the guard, `content_length` could pose as `content-length`.
    name = header.upper().replace("_", ".").replace("-", "_")
    return name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
