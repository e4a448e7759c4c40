"""Reading request bodies and queries, and writing JSON."""

import codecs
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import msgspec
from flask import Request, Response
from marshmallow import Schema, ValidationError

from projections.errors import InvalidError, TooLargeError

MEGABYTE = 1 << 20
MAX_BODY = MEGABYTE
#: A larger body is an upload: it counts against a quota, and reading it is costly work.
SMALL_BODY = 16 << 10
#: The most that any route takes without a staff key.
MAX_VISITOR_BODY = 8 * MEGABYTE
MAX_NESTING = 32
_MOST_ERRORS = 100


def json_response(data: object, status: int = 200, kind: str = "application/json") -> Response:
    return Response(msgspec.json.encode(data), status, content_type=kind)


def require_within(length: int, limit: int) -> None:
    if length > limit:
        whose = " from a caller without a staff key" if limit == MAX_VISITOR_BODY else ""
        detail = f"This route takes a body of at most {limit:,} bytes{whose}."
        raise TooLargeError("too_large", detail)


def read_body(request: Request) -> bytes:
    length = request.content_length
    return request.input_stream.read(length) if length else b""


def parse_json(raw: bytes) -> Any:
    """An empty body counts as `{}`, and the content type is not asked for: curl omits both."""
    try:
        data = msgspec.json.decode(raw.removeprefix(codecs.BOM_UTF8) or b"{}")
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InvalidError("malformed", f"The body is not UTF-8 JSON: {error}.") from error
    except RecursionError as error:
        raise _too_deep() from error
    if raw.count(b"{") + raw.count(b"[") > MAX_NESTING and _nests_deeper(data, MAX_NESTING):
        raise _too_deep()
    return data


def load(schema: Schema, data: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        errors = dict(islice(_by_field(error.messages, ""), _MOST_ERRORS))
        firsts = [f"{name}: {messages[0]}" for name, messages in list(errors.items())[:5]]
        raise InvalidError("invalid", " ".join(firsts), errors=errors) from error
    return loaded


def _by_field(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """marshmallow's nested messages, under dotted names such as `seats.0.name`."""
    if not isinstance(messages, Mapping):
        yield path or "body", [str(message) for message in messages]
        return
    for name, inner in messages.items():
        inner_path = path if name == "_schema" else f"{path}.{name}".removeprefix(".")
        yield from _by_field(inner, inner_path)


def _nests_deeper(data: Any, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    items = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_nests_deeper(item, levels - 1) for item in items)


def _too_deep() -> InvalidError:
    return InvalidError("too_deep", f"JSON may nest at most {MAX_NESTING} levels deep.")
