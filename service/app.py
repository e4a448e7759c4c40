"""The Flask app."""

from functools import cache

from flask import Flask, Response, request
from werkzeug.routing import BaseConverter

from events.envelope import timestamp
from projections.commands.runtime import Runtime
from service import web
from service.api import cases, games, guides, keys, leagues, matches, pictures, signing, tournaments
from service.api.callers import ID_PATTERN
from service.api.headers import Cors, revalidate_and_compress, warn_of_unknown_parameters
from service.api.problems import register_problems
from service.api.rate_limit import RateLimit
from service.api.routing import API_PREFIX, PARAMETERS, Context
from service.health import register_health
from service.metrics.traffic import Traffic

_API_BLUEPRINTS = (
    games.blueprint,
    guides.blueprint,
    pictures.blueprint,
    keys.blueprint,
    signing.blueprint,
    matches.blueprint,
    tournaments.blueprint,
    cases.blueprint,
    leagues.blueprint,
)


class _IdConverter(BaseConverter):
    """Ids become parts of Redis keys, so nothing else gets past the router."""

    regex = ID_PATTERN


def create_app(runtime: Runtime, traffic: Traffic | None = None) -> Flask:
    app = Flask("turnback", static_folder=None)
    app.url_map.converters["id"] = _IdConverter
    app.url_map.merge_slashes = False
    app.extensions["turnback"] = Context(runtime, RateLimit(runtime.settings.rate_limit))
    _register_api(app)
    app.register_blueprint(web.blueprint)
    register_health(app, runtime, traffic)
    register_problems(app, runtime.client)
    cors = Cors(runtime.settings.cors_origins)

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.add("X-Content-Type-Options", "nosniff")
        response.headers.add("X-Server-Time", timestamp(runtime.now_ms()))
        cors.allow(request, response)
        if request.query_string and request.path.startswith(API_PREFIX):
            warn_of_unknown_parameters(request, response, request.environ.get(PARAMETERS, ()))
        if request.method in ("GET", "HEAD") and response.status_code == 200:
            revalidate_and_compress(request, response)
        return response

    return app


def _register_api(app: Flask) -> None:
    for blueprint in _API_BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.add_url_rule(
        f"{API_PREFIX}/openapi.json",
        "openapi",
        lambda: Response(_openapi_document(), mimetype="application/json"),
    )


@cache
def _openapi_document() -> bytes:
    """Made when first asked for, since it takes longer than all routing."""
    from service.api.openapi import build_document

    return build_document(_API_BLUEPRINTS, _IdConverter)
