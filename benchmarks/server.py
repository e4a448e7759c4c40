"""A real `turnback serve` to measure, and a client light enough not to distort the figures."""

import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import psutil

from service.processes.private_redis import PrivateRedis
from workers.runtime import Runtime
from workers.settings import PREFIX, Settings

ADMIN = "benchmark-admin"
HOST = "127.0.0.1"
_READY_WITHIN_S = 120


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
def serving() -> Iterator[Server]:
    """With the default settings, durable Redis included, but for the rate limit."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if PREFIX not in name}
    environment |= {f"{PREFIX}ADMIN_KEY": ADMIN, f"{PREFIX}RATE_LIMIT": "off"}
    with tempfile.TemporaryDirectory(prefix="turnback-bench-") as data:
        command = [sys.executable, "-m", "service", "serve", "--port", str(port), "--data", data]
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                asyncio.run(_wait_until_ready(port))
                yield Server(psutil.Process(process.pid), port, PrivateRedis(Path(data)).url)
            finally:
                process.terminate()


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

    async def post(self, path: str, token: str, body: object) -> Any:
        answer = await self.fetch("POST", f"/api/v1{path}", token, msgspec.json.encode(body))
        return msgspec.json.decode(answer)


async def _wait_until_ready(port: int) -> None:
    give_up = time.monotonic() + _READY_WITHIN_S
    while time.monotonic() < give_up:
        with suppress(OSError, asyncio.IncompleteReadError):
            with closing(await Connection.open(port)) as connection:
                await connection.fetch("GET", "/readyz")
            return
        await asyncio.sleep(0.1)
    raise TimeoutError("The server did not become ready.")
