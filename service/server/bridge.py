"""The RSGI app: it reads a request, lets Flask answer in a thread, and hands feeds to the hub."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import lru_cache, partial
from http import HTTPStatus
from io import BytesIO
from typing import Any

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope
from werkzeug.exceptions import RequestTimeout

from events.connection import STORAGE_ERRORS
from events.heartbeat import BEAT_EVERY_MS
from projections.commands.runtime import Runtime
from projections.errors import RejectedError
from service.api.bodies import SMALL_BODY
from service.api.feeds import FEED
from service.api.problems import REFUSAL
from service.api.routing import BODY_LIMIT, UPLOAD_UNREAD
from service.api.shares import CPU_ACCOUNT, CPU_USE, DEFERRED, SHARE, CpuUse, Share
from service.app import create_app
from service.metrics.traffic import Traffic
from service.server.access_log import AccessLog
from service.server.backlog import Backlog, Reader
from service.server.costly import Answerer, CostlyQueue
from service.server.hub import Hub
from service.server.quotas import StreamPlaces
from service.server.uploads import Uploads, discard_body, read_small_body
from service.server.wsgi import FIXED_ENVIRON, Answer, answer_in_memory

#: Apart, so that no crowd without tokens keeps a move waiting for a thread. A write holds its
#: thread until the disk has it, and the more that wait together, the fewer syncs they take.
_THREADS, _PUBLIC_THREADS = 16, 2
#: A longer answer is sent in pieces, each once the client has read the one before.
_LONGEST_AT_ONCE, _PIECE = 256 << 10, 128 << 10
#: Pages and their files are served without asking who calls.
_UNKNOWN = Share("visitor", "")
_UNREADABLE = "\xff"


class Bridge:
    def __init__(self, runtime: Runtime, traffic: Traffic, costly: Answerer | None = None) -> None:
        """Without `costly`, threads of this process answer the costly requests too."""
        self.app = create_app(runtime, traffic)
        self._runtime = runtime
        self._traffic = traffic
        self._hub = Hub(runtime.settings.redis_url)
        self._access_log = AccessLog(runtime.settings, traffic)
        self._flask = partial(answer_in_memory, self.app)
        self._threads = ThreadPoolExecutor(_THREADS, "flask")
        self._public_threads = ThreadPoolExecutor(_PUBLIC_THREADS, "public")
        self._costly = CostlyQueue(costly or self._flask)
        self._cpu_use = CpuUse()
        self._uploads = Uploads()
        self._stream_places = StreamPlaces(runtime.settings)
        self._backlog = Backlog()

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._background = loop.create_task(self.run_background())

    async def run_background(self) -> None:
        await asyncio.gather(self._hub.run(), self._beat())

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = _environ(scope)
        since = self._access_log.begin(environ)
        with suppress(ProtocolClosed, ProtocolError), ExitStack() as held:
            try:
                head, body = await self._answer(environ, protocol)
                is_stream = FEED in environ and scope.method == "GET" and head.status == 200
                if is_stream:
                    held.enter_context(self._stream_places.take(environ[SHARE]))
            except (RejectedError, RequestTimeout) as refusal:
                is_stream, environ[REFUSAL] = False, refusal
                head, body = await self._ask_flask(environ)
            self._access_log.finish(environ, head.status, head.headers, since)
            if is_stream:
                headers = [header for header in head.headers if header[0] != "Content-Length"]
                reader = Reader(self._backlog, scope.client, environ[SHARE])
                with self._traffic.open_streams.track_inprogress():
                    await self._hub.serve(environ[FEED], protocol, headers, reader)
            elif isinstance(body, bytes) and len(body) <= _LONGEST_AT_ONCE:
                protocol.response_bytes(head.status, head.headers, body)
            else:
                reader = Reader(self._backlog, scope.client, environ.get(SHARE, _UNKNOWN))
                await _send_in_pieces(Answer(head, body), protocol, reader)

    async def _answer(self, environ: dict[str, Any], protocol: HTTPProtocol) -> Answer:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if environ.pop("HTTP_TRANSFER_ENCODING", None) or length > SMALL_BODY:
            return await self._answer_upload(environ, protocol)
        environ["wsgi.input"] = BytesIO(await read_small_body(protocol) if length else b"")
        return await self._answer_here_or_aside(environ)

    async def _answer_upload(self, environ: dict[str, Any], protocol: HTTPProtocol) -> Answer:
        """Ask about the caller first, so that nothing is kept of a body that will be refused."""
        environ["wsgi.input"], environ[UPLOAD_UNREAD] = BytesIO(), True
        answer = await self._ask_flask(environ)
        del environ[UPLOAD_UNREAD]
        if answer.head.status != HTTPStatus.CONTINUE:
            await discard_body(protocol)
            return answer
        async with self._uploads.read(protocol, environ[SHARE], environ[BODY_LIMIT]) as body:
            environ["wsgi.input"], environ["CONTENT_LENGTH"] = body, str(body.tell())
            body.seek(0)
            return await self._answer_here_or_aside(environ)

    async def _answer_here_or_aside(self, environ: dict[str, Any]) -> Answer:
        environ[CPU_USE] = self._cpu_use
        answer = await self._ask_flask(environ)
        if DEFERRED in environ:
            environ["wsgi.input"].seek(0)
            answer = await self._costly.answer(environ)
        if CPU_ACCOUNT in environ:
            self._cpu_use.add(environ[CPU_ACCOUNT], answer.head.cpu_s)
        return answer

    async def _beat(self) -> None:
        """In Flask's threads, since a process whose threads are all stuck takes no move."""
        loop = asyncio.get_running_loop()
        while True:
            with suppress(*STORAGE_ERRORS):
                await loop.run_in_executor(self._threads, self._beat_if_due)
            await asyncio.sleep(BEAT_EVERY_MS / 1000)

    def _beat_if_due(self) -> None:
        if self._runtime.heartbeat.beat_if_due("web"):
            # So that moves follow a rotation without asking for the key themselves.
            self._runtime.signing_keys.current()

    def _ask_flask(self, environ: dict[str, Any]) -> asyncio.Future[Answer]:
        threads = self._threads if environ.get("HTTP_AUTHORIZATION") else self._public_threads
        return asyncio.get_running_loop().run_in_executor(threads, self._flask, environ)


async def _send_in_pieces(answer: Answer, protocol: HTTPProtocol, reader: Reader) -> None:
    transport = protocol.response_stream(answer.head.status, answer.head.headers)
    with BytesIO(answer.body) if isinstance(answer.body, bytes) else answer.body as body:
        while piece := body.read(_PIECE):
            await reader.keep_pace()
            if reader.is_cut_off:
                return
            await transport.send_bytes(piece)
            reader.note_sent(len(piece))


def _environ(scope: Scope) -> dict[str, Any]:
    environ: dict[str, Any] = {
        **FIXED_ENVIRON,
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
