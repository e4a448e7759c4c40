"""The OpenAPI document: the routes' schemas, with the games' types and all that a reader needs."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import msgspec
from flask import Flask
from flask_smorest import Api, Blueprint
from werkzeug.routing import BaseConverter

from service.api.callers import ID_PATTERN
from service.api.openapi.components import Components, Json
from service.api.openapi.games import add_game_types
from service.api.openapi.operations import complete_operations
from service.api.openapi.tournaments import add_tournament_types, webhooks
from service.api.routing import API_PREFIX

#: An answer's or a body's free-form object, or list of them, gets the type that its name says.
_TYPES_BY_FIELD = {"table": "Table", "action": "Action", "facts": "Fact", "cards": "Card"}
#: By schema and field, where the name alone misleads.
_OTHER_TYPES = {
    ("Goal", "table"): None,
    ("Tip", "table"): None,
    ("MatchEvent", "action"): "SeenAction",
    ("TournamentEvent", "facts"): "TournamentFact",
}


def build_document(blueprints: Iterable[Blueprint], id_converter: type[BaseConverter]) -> bytes:
    document = _of_routes(blueprints, id_converter)
    of_routes = dict(document["components"]["schemas"])
    components = Components(document["components"]["schemas"])
    types = add_game_types(components) | add_tournament_types(components)
    document["webhooks"] = webhooks(components)
    for name, schema in of_routes.items():
        for field, described in schema.get("properties", {}).items():
            if kind := _OTHER_TYPES.get((name, field), _TYPES_BY_FIELD.get(field)):
                _give_type(described.get("items", described), types[kind])
    complete_operations(document)
    _word_defaults(components.schemas)
    return msgspec.json.encode(document)


def _of_routes(blueprints: Iterable[Blueprint], id_converter: type[BaseConverter]) -> Json:
    """On an app of its own, so that the real one never pays for this."""
    app = Flask("turnback", static_folder=None)
    app.url_map.converters["id"] = id_converter
    app.config.update(
        API_TITLE="turnback",
        API_VERSION=version("turnback"),
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX=API_PREFIX,
        OPENAPI_JSON_PATH="openapi.json",
        API_SPEC_OPTIONS={"security": [{}, {"token": []}]},
    )
    api = Api(app)
    api.DEFAULT_ERROR_RESPONSE_NAME = None
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    api.register_converter(id_converter, lambda _: {"type": "string", "pattern": f"^{ID_PATTERN}$"})
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    made = app.test_client().get(f"{API_PREFIX}/openapi.json").get_data()
    return msgspec.json.decode(made, type=Json)


def _give_type(schema: Json, reference: Json) -> None:
    if schema.get("additionalProperties") != {}:
        return
    may_be_null = schema.pop("type") != "object"
    del schema["additionalProperties"]
    schema.update({"anyOf": [reference, {"type": "null"}]} if may_be_null else reference)


def _word_defaults(schemas: dict[str, Any]) -> None:
    """Generators take a field with a `default` to be always there, and demand it of callers."""
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            default = field.pop("default", None)
            if default not in (None, "", (), [], {}):
                told = f"Default: `{msgspec.json.encode(default).decode()}`."
                field["description"] = f"{field.get('description', '')} {told}".lstrip()
