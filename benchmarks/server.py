"""A real `turnback serve` to measure, and a client light enough not to distort the figures."""

import asyncio
import gzip
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import psutil

from chaos.processes import ADMIN, Serve
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.processes.private_redis import PrivateRedis

__all__ = ["ADMIN", "Connection", "RefusedError", "Server", "serving"]

HOST = "127.0.0.1"


@dataclass
class Server:
    process: psutil.Process
    port: int
    redis_url: str

    def cpu_s(self) -> float:
        """Of web, Redis, workers and relay together."""
        everyone = [self.process, *self.process.children(recursive=True)]
        return sum(sum(process.cpu_times()[:2]) for process in everyone)

    def web_processes(self) -> list[psutil.Process]:
        return [p for p in self.process.children(recursive=True) if "web" in p.cmdline()]

    def web_megabytes(self) -> float:
        return max(int(process.memory_info().rss) for process in self.web_processes()) / 1e6

    def runtime(self) -> Runtime:
        """The server's store, as another process with cold caches would see it."""
        return Runtime(Settings(redis_url=self.redis_url))


@contextmanager
def serving(
    *flags: str, default_limits: bool = False, source: Path | None = None
) -> Iterator[Server]:
    """With the default settings, durable Redis included; the rate limit is counted, and high.

    `source` is a folder of other code to serve.
    """
    variables = {"PYTHONPATH": str(source)} if source else {}
    # Always given, since `Serve` would turn it off.
    rate = Settings().rate_limit if default_limits else 999_999
    with (
        tempfile.TemporaryDirectory(prefix="turnback-bench-") as folder,
        Serve(Path(folder), variables, f"--rate-limit={rate}", *flags) as serve,
    ):
        yield Server(psutil.Process(serve.pid), serve.port, PrivateRedis(serve.data).url)


class RefusedError(ConnectionError):
    def __init__(self, request: str, head: bytes) -> None:
        super().__init__(f"{request}: {head.splitlines()[0].decode()}")
        self.status = int(head.split()[1])


class Connection:
    """One keep-alive HTTP/1.1 connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self._writer = writer
        #: Of answers and of `messages`, with their headers and framing.
        self.bytes_received = 0

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection(HOST, port))

    def close(self) -> None:
        self._writer.close()

    async def begin(
        self, method: str, path: str, token: str = "", body: bytes = b"", headers: str = ""
    ) -> bytes:
        """Send a request, and read the head of its answer, which must be a success.

        `headers` are whole lines, each with its line end.
        """
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n{headers}"
            f"Content-Type: application/json\r\n{authorization}Content-Length: {len(body)}\r\n\r\n"
        )
        self._writer.write(head.encode() + body)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        self.bytes_received += len(answer)
        if not answer.startswith(b"HTTP/1.1 20"):
            await self._body(answer)
            raise RefusedError(f"{method} {path}", answer)
        return answer

    async def fetch(
        self, method: str, path: str, token: str = "", body: bytes = b"", headers: str = ""
    ) -> bytes:
        return await self._body(await self.begin(method, path, token, body, headers))

    async def _body(self, head: bytes) -> bytes:
        length = int(head.lower().partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        self.bytes_received += length
        return await self.reader.readexactly(length)

    async def messages(self) -> AsyncIterator[tuple[str, bytes]]:
        """The id and the data of each of a stream's messages, until the server ends it."""
        unread = b""
        while size := int((line := await self.reader.readline()) or b"0", 16):
            chunk = await self.reader.readexactly(size + 2)
            self.bytes_received += len(line) + len(chunk)
            *blocks, unread = (unread + chunk[:-2]).split(b"\n\n")
            for block in blocks:
                event_id, has_data, data = block.partition(b"\ndata: ")
                if has_data:
                    yield event_id.decode().removeprefix("id: "), data

    async def await_message(self, seq: int) -> None:
        """Read a stream to the end of the message with this id."""
        await self.reader.readuntil(b"id: %d\n" % seq)
        await self.reader.readuntil(b"\n\n")

    async def download(self, path: str, prefix: str = "/api/v1") -> bytes:
        answer = await self.fetch("GET", prefix + path, ADMIN)
        return gzip.decompress(answer) if answer.startswith(b"\x1f\x8b") else answer

    async def get(self, path: str) -> Any:
        return msgspec.json.decode(await self.download(path))

    async def post(self, path: str, token: str, body: object) -> Any:
        answer = await self.fetch("POST", f"/api/v1{path}", token, msgspec.json.encode(body))
        return msgspec.json.decode(answer)
