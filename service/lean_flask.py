"""Flask, without the work on each request for features that turnback does not use."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import Map, MapAdapter, Rule

T = TypeVar("T")


def unproxied(proxy: T) -> T:
    """What `request` or `current_app` stands for: each use of the proxy costs a context lookup."""
    return proxy._get_current_object()  # type: ignore[attr-defined, no-any-return]


class _NoSessions(SessionInterface):
    _nothing = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._nothing


class _Adapter(MapAdapter):
    """Remembers where recent posts led, since a match's moves all come to one."""

    def match(self, *arguments: Any, **options: Any) -> Any:
        if self.default_method != "POST" or arguments or options != {"return_rule": True}:
            return super().match(*arguments, **options)
        rule, parts = _route_of_post(self.map, self.path_info)
        return rule, dict(parts)


@lru_cache(maxsize=1024)
def _route_of_post(routes: Map, path: str) -> tuple[Rule, Mapping[str, Any]]:
    return routes.bind("turnback").match(path, "POST", return_rule=True)


class LeanFlask(Flask):
    session_interface = _NoSessions()

    def preprocess_request(self) -> Any:
        has_hooks = self.before_request_funcs or self.url_value_preprocessors
        return super().preprocess_request() if has_hooks else None

    def do_teardown_request(self, *arguments: Any, **options: Any) -> None:
        if self.teardown_request_funcs:
            super().do_teardown_request(*arguments, **options)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Routes go by path and method alone, so the host is not parsed."""
        if request is None:
            return None
        return _Adapter(
            self.url_map, "turnback", "/", "", request.scheme, request.path, request.method, ""
        )


class BytesResponse(Response):
    """A response whose body is ready, and whose headers need no mending on the way out."""

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "HEAD" or self.status_code in (204, 304):
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return [self.get_data()]
