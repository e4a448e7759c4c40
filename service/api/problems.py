"""Every error as `application/problem+json`."""

import logging
from functools import partial
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from events.connection import STORAGE_ERRORS, Client
from events.diagnosis import explain
from events.envelope import BadLogError
from projections import errors
from service.api.bodies import json_response

log = logging.getLogger(__name__)

#: Where in the WSGI environ the server leaves an error of its own, to be answered as any other.
REFUSAL = "turnback.refusal"

_STATUSES = {
    errors.UnauthorizedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.InvalidError: 422,
    errors.TooFastError: 429,
    errors.UnavailableError: 503,
}


def problem(status: int, code: str, detail: str, /, **more: Any) -> Response:
    title = HTTPStatus(status).phrase
    body = {"status": status, "code": code, "title": title, "detail": detail, "errors": {}, **more}
    response = json_response(body, status, "application/problem+json")
    if status in (429, 503):
        response.headers["Retry-After"] = str(more.get("retry_after_s", 1))
    elif status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _rejected(status: int, error: errors.RejectedError) -> Response:
    return problem(status, error.code, error.detail, **error.more)


def _http_error(error: HTTPException) -> Response:
    code = error.name.lower().replace(" ", "_")
    response = problem(error.code or 500, code, error.description or error.name)
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    return response


def _storage_failed(client: Client, error: Exception) -> Response:
    failure = explain(client, error)
    log.warning("Storage refused a request. %s Redis's error: %s", failure.detail, error)
    return problem(503, *failure)


def _drift(error: BadLogError) -> Response:
    log.error("A stored log does not replay: %s", error)
    return problem(500, "drift", f"The stored log does not replay at event {error.seq}.")


def _bug(error: Exception) -> Response:
    log.error("A request failed", exc_info=error)
    return problem(500, "internal_error", "Something went wrong on the server; it has been logged.")


def _raise_refusal() -> None:
    if REFUSAL in request.environ:
        raise request.environ.pop(REFUSAL)


def register_problems(app: Flask, client: Client) -> None:
    app.before_request(_raise_refusal)
    for cause, status in _STATUSES.items():
        app.register_error_handler(cause, partial(_rejected, status))
    app.register_error_handler(HTTPException, _http_error)
    for kind in STORAGE_ERRORS:
        app.register_error_handler(kind, partial(_storage_failed, client))
    app.register_error_handler(BadLogError, _drift)
    app.register_error_handler(Exception, _bug)
