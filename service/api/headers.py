"""What every response gets on its way out: CORS, warnings, revalidation and compression."""

import zlib
from collections.abc import Container
from functools import lru_cache
from hashlib import blake2b
from urllib.parse import quote

from flask import Request, Response
from werkzeug.http import parse_accept_header, parse_list_header

EVENT_STREAM = "text/event-stream"
_SMALLEST_WORTH_COMPRESSING = 1024
_GZIP_WINDOW = 31
_LEVEL_FOR_ONE, _LEVEL_FOR_MANY = 1, 4
_MOST_NAMED, _LONGEST_NAME = 10, 40
_VARY = "Authorization, Accept-Encoding"
NEXT_CURSOR = "X-Next-Cursor"
_EXPOSED = f"ETag, Retry-After, Warning, {NEXT_CURSOR}, X-Request-Id, X-Server-Time"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, Prefer"
    ),
    "Access-Control-Max-Age": "7200",
}


class Prepared:
    """A body that many will be sent, hashed and compressed once."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.tag = _tag(data)
        self.gzipped = zlib.compress(data, _LEVEL_FOR_MANY, _GZIP_WINDOW)


class PreparedResponse(Response):
    def __init__(self, prepared: Prepared, content_type: str) -> None:
        super().__init__(prepared.data, content_type=content_type)
        self.prepared = prepared


class Cors:
    def __init__(self, setting: str) -> None:
        self._origins = {origin.strip().rstrip("/") for origin in setting.split(",")} - {""}

    def allow(self, request: Request, response: Response) -> None:
        if not self._origins:
            return
        response.vary.add("Origin")
        origin = request.headers.get("Origin")
        if origin is None or not self._origins & {origin, "*"}:
            return
        response.headers["Access-Control-Allow-Origin"] = "*" if "*" in self._origins else origin
        response.headers["Access-Control-Expose-Headers"] = _EXPOSED
        if request.method == "OPTIONS":
            response.headers.update(_PREFLIGHT)


def prefers_no_wait(request: Request) -> bool:
    return "wait=0" in parse_list_header(request.headers.get("Prefer", ""))


def warn_of_unknown_parameters(request: Request, response: Response, known: Container[str]) -> None:
    """Proxies add parameters, so none is refused; but a misspelt filter must not pass unnoticed."""
    unknown = [name for name in request.args if name not in known][:_MOST_NAMED]
    if unknown:
        names = ", ".join(quote(name[:_LONGEST_NAME], safe="") for name in unknown)
        response.headers["Warning"] = f'299 turnback "Unknown query parameter ignored: {names}"'


def revalidate_and_compress(request: Request, response: Response) -> None:
    """What an answer may show changes with rights and reveals, so none is reused unasked."""
    if response.is_streamed or response.mimetype == EVENT_STREAM:
        return
    if "Cache-Control" in response.headers and response.cache_control.immutable:
        return
    body = response.get_data()
    prepared = response.prepared if isinstance(response, PreparedResponse) else None
    tag = prepared.tag if prepared else _tag(body)
    response.set_etag(tag, weak=True)
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = ", ".join([*response.headers.getlist("Vary"), _VARY])
    accepted = request.headers.get("Accept-Encoding")
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
        response.set_data(b"")
    elif len(body) >= _SMALLEST_WORTH_COMPRESSING and _accepts_gzip(accepted):
        response.set_data(
            prepared.gzipped if prepared else zlib.compress(body, _LEVEL_FOR_ONE, _GZIP_WINDOW)
        )
        response.headers["Content-Encoding"] = "gzip"


@lru_cache(maxsize=32)
def _accepts_gzip(header: str | None) -> bool:
    return bool(parse_accept_header(header)["gzip"])


def _tag(body: bytes) -> str:
    return blake2b(body, digest_size=12).hexdigest()
