"""Declaring a route once: its schemas both check requests and make the OpenAPI document."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeAlias, TypeVar

import msgspec
from flask import Request, Response, current_app, request
from flask_smorest import Blueprint
from marshmallow import Schema
from marshmallow.fields import List

from projections.commands.runtime import Runtime
from projections.errors import InvalidError, RejectedError, TooLargeError, UnauthorizedError
from projections.tokens import Mint
from service.api import idempotency
from service.api.bodies import (
    MAX_BODY,
    MAX_VISITOR_BODY,
    SMALL_BODY,
    json_response,
    load,
    parse_json,
    read_body,
    require_within,
)
from service.api.callers import NOBODY, Caller, authenticate, bearer_token
from service.api.fields import PreviewQuery, ProblemSchema
from service.api.headers import EVENT_STREAM, prefers_no_wait
from service.api.rate_limit import RateLimit
from service.api.shares import CPU_ACCOUNT, CPU_USE, DEFERRED, SHARE, share_of

API_PREFIX = "/api/v1"
#: In the environ while an upload is unread. The answer is a refusal, or `100 Continue`.
UPLOAD_UNREAD = "turnback.upload_unread"
#: In the environ beside that answer: how much of a body this caller may send.
BODY_LIMIT = "turnback.body_limit"
#: In the environ once a request is known to be a move, for the metrics.
IS_MOVE = "turnback.is_move"
#: In the environ of a request with a query: the parameters that its route reads.
PARAMETERS = "turnback.parameters"
_PREVIEW = PreviewQuery()


@dataclass(frozen=True, slots=True)
class Context:
    """What an app's routes share; kept in `app.extensions["turnback"]`."""

    runtime: Runtime
    rate_limit: RateLimit


@dataclass(slots=True)
class Call:
    """One checked request, as its handler gets it."""

    runtime: Runtime
    caller: Caller
    request: Request
    raw: bytes = field(init=False)
    body: dict[str, Any] = field(init=False)
    query: dict[str, Any] = field(init=False)
    #: Set on creating routes. Take every new id and token from it.
    mint: Mint = field(init=False)


#: Takes the call and the path's parts, and returns JSON data or a response.
Handler: TypeAlias = Callable[..., Any]
#: Takes the same, with no body or query yet, and refuses a caller whose route this is not.
Guard: TypeAlias = Callable[..., object]
H = TypeVar("H", bound=Handler)


def new_blueprint(name: str, description: str) -> Blueprint:
    return Blueprint(name, __name__, url_prefix=API_PREFIX, description=description)


def request_id(call: Call) -> str | None:
    """The same for each repeat of a request with an `Idempotency-Key`."""
    return call.mint.id() if idempotency.HEADER in call.request.headers else None


def _anyone(call: Call, **parts: Any) -> None:
    """The guard of a route that is open to all."""


def require_organizer(call: Call) -> None:
    needs = "an admin's or organizer's token"
    if call.caller.role == "organizer":
        needs = "an organizer's token that is not tied to one tournament"
    call.caller.require(call.caller.makes_events, needs)


@dataclass(frozen=True, kw_only=True)
class Spec:
    #: The JSON body's schema, or the media type of a body that is a file.
    body: Schema | str | None = None
    query: Schema | None = None
    #: Asked before an upload is read, and before a request is refused as invalid. Good requests
    #: do not pay for it, so the handler must still check its caller.
    guard: Guard = _anyone
    #: The answer's schema, or its media type. It documents; answers do not pass through it.
    returns: Schema | str | None = None
    #: The schema of the answer to `?preview=true`, which always has status 200.
    previews: Schema | None = None
    status: int = 200
    #: Set `call.mint`, and refuse an `Idempotency-Key` that comes again with another body.
    creates: bool = False
    #: A repeat does no harm, so no answer is kept for an `Idempotency-Key`.
    harmless: bool = False
    max_body: int = MAX_BODY
    #: What a request counts as towards the rate limit.
    cost: float | Callable[[Caller, Request], float] = 1
    #: Answered in the side process, where it holds up no move. A function sees the body and query.
    costly: bool | Callable[[Call], bool] = False
    #: Counted as a move. Its command checks the token in the write, so one that has passed in this
    #: process before is not looked up first.
    is_move: bool = False

    def honours_key(self, method: str) -> bool:
        """A move needs no key, since it names its decision."""
        return method not in ("GET", "HEAD") and not (self.harmless or self.is_move)


def route(blueprint: Blueprint, method: str, path: str, **options: Any) -> Callable[[H], H]:
    """Register a handler; `options` are the fields of `Spec`. Its docstring is its reference."""
    spec = Spec(**options)

    def register(handler: H) -> H:
        @wraps(handler)
        def view(**parts: Any) -> Response:
            return _answer(spec, handler, parts)

        documented = blueprint.doc(**_documentation(spec, method, handler))(view)
        documented.spec = spec
        blueprint.route(path, methods=[method])(documented)
        return handler

    return register


def _answer(spec: Spec, handler: Handler, parts: dict[str, Any]) -> Response:
    context: Context = current_app.extensions["turnback"]
    environ = request.environ
    environ[IS_MOVE] = spec.is_move
    if request.query_string:
        environ[PARAMETERS] = _known_parameters(spec, request)
    call = Call(context.runtime, _admit(context, request, spec), request)
    share = environ[SHARE] = share_of(call.caller, environ.get("REMOTE_ADDR", ""))
    limit = spec.max_body if share.kind == "staff" else min(spec.max_body, MAX_VISITOR_BODY)
    try:
        require_within(request.content_length or 0, limit)
        if UPLOAD_UNREAD in environ:
            spec.guard(call, **parts)
            environ[BODY_LIMIT] = limit
            return Response(status=HTTPStatus.CONTINUE)
        return _carry_out(spec, handler, call, parts)
    except RejectedError as refusal:
        if spec.is_move:
            # A token that has been replaced is told so, whatever else is wrong.
            authenticate(call.runtime, call.caller.token)
        if isinstance(refusal, InvalidError | TooLargeError):
            # Mending the request is no help to a caller who may not make it.
            spec.guard(call, **parts)
        raise


def _carry_out(spec: Spec, handler: Handler, call: Call, parts: dict[str, Any]) -> Response:
    may_defer = _may_defer(spec, call.request)
    if may_defer and _is_costly_unread(spec, call.request):
        return _defer(call.request)
    call.raw = read_body(call.request)
    call.body = load(spec.body, parse_json(call.raw)) if isinstance(spec.body, Schema) else {}
    call.query = _query(spec, call.request)
    if may_defer and callable(spec.costly) and spec.costly(call):
        return _defer(call.request)

    if call.query.get("preview"):
        call.mint = Mint()
        return json_response(handler(call, **parts))
    key = call.request.headers.get(idempotency.HEADER)
    if key is not None and spec.honours_key(call.request.method):
        return _answer_once(spec, call, key, lambda: handler(call, **parts))
    if spec.creates:
        call.mint = Mint()
    answer = handler(call, **parts)
    return answer if isinstance(answer, Response) else json_response(answer, spec.status)


def _may_defer(spec: Spec, incoming: Request) -> bool:
    if CPU_USE not in incoming.environ or DEFERRED in incoming.environ:
        return False
    # Only a web process can hold a stream open.
    return spec.returns != EVENT_STREAM or prefers_no_wait(incoming)


def _is_costly_unread(spec: Spec, incoming: Request) -> bool:
    environ = incoming.environ
    if spec.costly is True or (incoming.content_length or 0) > SMALL_BODY:
        return True
    if spec.is_move or environ[SHARE].kind == "staff":
        return False
    account = environ[CPU_ACCOUNT] = (environ[SHARE].name, incoming.endpoint)
    return bool(environ[CPU_USE].is_excessive(account))


def _defer(incoming: Request) -> Response:
    """The server sends this answer nowhere, and has the request made again in the side process."""
    incoming.environ[DEFERRED] = True
    return Response(status=HTTPStatus.ACCEPTED)


def _admit(context: Context, incoming: Request, spec: Spec) -> Caller:
    address = incoming.remote_addr or ""
    try:
        token = bearer_token(incoming.environ.get("HTTP_AUTHORIZATION"))
        caller = authenticate(context.runtime, token, rechecked_later=spec.is_move)
    except UnauthorizedError:
        context.rate_limit.charge(NOBODY, address)
        raise
    cost = 1 if UPLOAD_UNREAD in incoming.environ else spec.cost
    if DEFERRED not in incoming.environ:
        cost = cost(caller, incoming) if callable(cost) else cost
        context.rate_limit.charge(caller, address, cost)
    return caller


def _query(spec: Spec, incoming: Request) -> dict[str, Any]:
    query = load(spec.query, _parameters(incoming, spec.query)) if spec.query else {}
    is_write_with_query = incoming.query_string and incoming.method not in ("GET", "HEAD")
    if is_write_with_query and "preview" not in query:
        # Carrying out what the caller took for a preview would be the worst reading of it.
        asked = load(_PREVIEW, _parameters(incoming, _PREVIEW))
        if asked["preview"]:
            raise InvalidError.field("preview", "This route has no preview.", "no_preview")
    return query


def _known_parameters(spec: Spec, incoming: Request) -> set[str]:
    declared = spec.query.fields.items() if spec.query else ()
    known = {kind.data_key or name for name, kind in declared}
    return known if incoming.method in ("GET", "HEAD") else {*known, "preview"}


def _parameters(incoming: Request, schema: Schema) -> dict[str, str | list[str]]:
    """One left empty counts as not given, but a bare `?preview` must not be carried out."""
    repeatable = {name for name, kind in schema.fields.items() if isinstance(kind, List)}
    return {
        name: incoming.args.getlist(name) if name in repeatable else value
        for name, value in incoming.args.items()
        if value or name == "preview"
    }


def _answer_once(spec: Spec, call: Call, key: str, handle: Callable[[], Any]) -> Response:
    def run(mint: Mint) -> bytes:
        call.mint = mint
        answer = handle()
        return answer.get_data() if isinstance(answer, Response) else msgspec.json.encode(answer)

    sent = msgspec.json.encode(parse_json(call.raw), order="sorted") if call.body else call.raw
    # Unknown parameters are left out, since a proxy may add others each time.
    known = sorted(set(call.request.environ.get(PARAMETERS, ())) - {"preview"})
    args = call.request.args
    if choices := {name: args.getlist(name) for name in known if args.get(name)}:
        sent = msgspec.json.encode(choices) + sent
    client, token = call.runtime.client, call.caller.token
    method, path = call.request.method, call.request.path
    if spec.creates:
        body = idempotency.answer_once(client, token, key, path, sent, run)
    else:
        body = idempotency.change_once(client, token, key, f"{method} {path}", sent, run)
    return Response(body, spec.status, content_type="application/json")


def _content(described: Schema | str) -> dict[str, Any]:
    if isinstance(described, Schema):
        return {"application/json": {"schema": described}}
    return {described: {"schema": {"type": "string"}}}


def _documentation(spec: Spec, method: str, handler: Handler) -> dict[str, Any]:
    success: dict[str, Any] = {"description": "Success"}
    if spec.returns is not None:
        success["content"] = _content(spec.returns)
    problems = {"application/problem+json": {"schema": ProblemSchema}}
    responses = {
        str(spec.status): success,
        "default": {"description": "A problem", "content": problems},
    }
    if spec.previews is not None:
        either = [spec.previews, spec.returns] if spec.status == 200 else [spec.previews]
        content = {"application/json": {"schema": {"anyOf": [type(schema) for schema in either]}}}
        responses["200"] = {"description": "Success, or the preview", "content": content}
    parameters: list[dict[str, Any]] = []
    if spec.query is not None:
        parameters.append({"in": "query", "schema": spec.query})
    if spec.honours_key(method):
        parameters.append(
            {"in": "header", "name": idempotency.HEADER, "schema": {"type": "string"}}
        )
    doc = {"operationId": handler.__name__, "responses": responses, "parameters": parameters}
    if spec.body is not None:
        doc["requestBody"] = {"required": True, "content": _content(spec.body)}
    return doc
