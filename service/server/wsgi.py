"""Calling the Flask app for one request."""

import time
from collections.abc import Callable
from sys import stderr
from typing import IO, Any, NamedTuple

from flask import Flask

from service.logs import request_id
from service.server.access_log import REQUEST_ID

FIXED_ENVIRON = {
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


class Head(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    #: What it took to make the answer.
    cpu_s: float


class Answer(NamedTuple):
    head: Head
    #: A large one may be a temporary file, which its reader closes.
    body: bytes | IO[bytes]


def call_app(app: Flask, environ: dict[str, Any], write: Callable[[bytes], object]) -> Head:
    request_id.set(environ[REQUEST_ID])
    since, started = time.thread_time(), list[Any]()

    def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        started[:] = int(status[:3]), headers

    chunks = app.wsgi_app(environ, start_response)
    try:
        for chunk in chunks:
            write(chunk)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
    return Head(started[0], started[1], time.thread_time() - since)


def answer_in_memory(app: Flask, environ: dict[str, Any]) -> Answer:
    chunks: list[bytes] = []
    return Answer(call_app(app, environ, chunks.append), b"".join(chunks))
