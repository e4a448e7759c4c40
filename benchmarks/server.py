"""A real `turnback serve` to measure, and a client light enough not to distort the figures."""

import asyncio
import gzip
import tempfile
from collections.abc import Iterator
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

__all__ = ["ADMIN", "Connection", "Server", "serving"]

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

    def web_megabytes(self) -> float:
        web = [p for p in self.process.children(recursive=True) if p.cmdline()[-1:] == ["web"]]
        return max(int(process.memory_info().rss) for process in web) / 1e6

    def runtime(self) -> Runtime:
        """The server's store, as another process with cold caches would see it."""
        return Runtime(Settings(redis_url=self.redis_url))


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    """With the default settings, durable Redis included; the rate limit is counted, and high."""
    with (
        tempfile.TemporaryDirectory(prefix="turnback-bench-") as folder,
        Serve(Path(folder), {}, "--rate-limit=999999", *flags) as serve,
    ):
        yield Server(psutil.Process(serve.pid), serve.port, PrivateRedis(serve.data).url)


class Connection:
    """One keep-alive HTTP/1.1 connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self._writer = writer

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection(HOST, port))

    def close(self) -> None:
        self._writer.close()

    async def begin(self, method: str, path: str, token: str = "", body: bytes = b"") -> bytes:
        """Send a request, and read the head of its answer, which must be a success."""
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\n{authorization}Content-Length: {len(body)}\r\n\r\n"
        )
        self._writer.write(head.encode() + body)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        if not answer.startswith(b"HTTP/1.1 20"):
            raise ConnectionError(f"{method} {path}: {answer.splitlines()[0].decode()}")
        return answer

    async def fetch(self, method: str, path: str, token: str = "", body: bytes = b"") -> bytes:
        head = await self.begin(method, path, token, body)
        length = head.lower().partition(b"content-length: ")[2].partition(b"\r")[0]
        return await self.reader.readexactly(int(length))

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
