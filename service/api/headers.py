"""What every response gets on its way out: CORS, revalidation and compression."""

import zlib
from hashlib import blake2b

from flask import Request, Response

_SMALLEST_WORTH_COMPRESSING = 1024
_GZIP_WINDOW = 31
_EXPOSED = "ETag, Retry-After, X-Request-Id, X-Server-Time"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID"
    ),
    "Access-Control-Max-Age": "7200",
}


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


def revalidate_and_compress(request: Request, response: Response) -> None:
    """What an answer may show changes with rights and reveals, so none is reused unasked."""
    if response.is_streamed or response.mimetype == "text/event-stream":
        return
    if response.cache_control.immutable:
        return
    body = response.get_data()
    tag = blake2b(body, digest_size=12).hexdigest()
    response.set_etag(tag, weak=True)
    response.headers["Cache-Control"] = "private, no-cache"
    response.vary.update(("Authorization", "Accept-Encoding"))
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
        response.set_data(b"")
    elif len(body) >= _SMALLEST_WORTH_COMPRESSING and request.accept_encodings["gzip"]:
        response.set_data(zlib.compress(body, 1, _GZIP_WINDOW))
        response.headers["Content-Encoding"] = "gzip"
