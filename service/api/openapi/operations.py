"""What every operation gets beyond its route's own declaration."""

from service.api import idempotency
from service.api.openapi.components import Json, resolve
from service.api.openapi.samples import curl_line

#: Those of paths and headers. A query's are on the fields of its schema.
_PARAMETERS = {
    "card": "The id of a card's definition.",
    "game": "A game's `id`, as in `GET /games`.",
    "number": "The round, from 1.",
    "seat": "A seat, from 0.",
    "table_number": "The table's number in its round.",
    idempotency.HEADER: "Any text that is new for each request. Sent again, it repeats nothing.",
}


def complete_operations(document: Json) -> None:
    schemas = document["components"]["schemas"]
    for path, item in document["paths"].items():
        operations = {method: each for method, each in item.items() if method != "parameters"}
        for holder in (item, *operations.values()):
            for parameter in holder.get("parameters", ()):
                _describe(parameter)
        for method, operation in operations.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            schema = body and resolve(schemas, body["schema"])
            if schema and not schema.get("required"):
                # An empty body counts as `{}`.
                operation["requestBody"]["required"] = False
            source = curl_line(method, path, operation, schemas)
            operation["x-codeSamples"] = [{"lang": "Shell", "label": "curl", "source": source}]


def _describe(parameter: Json) -> None:
    name = parameter["name"]
    if parameter["in"] == "query" or "description" in parameter:
        return
    if name in _PARAMETERS:
        parameter["description"] = _PARAMETERS[name]
    elif name.endswith("_id"):
        parameter["description"] = f"The {name.removesuffix('_id').replace('_', ' ')}'s `id`."
