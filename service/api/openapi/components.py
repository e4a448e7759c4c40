"""Adding Python types to the document's named schemas."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import msgspec

from projections.games.kit.shapes import Shapes, typed_dict

Json: TypeAlias = dict[str, Any]
_PLACE = "#/components/schemas/"
#: The first two hold the names of classes, and a pattern is in Python's dialect.
_LEFT_OUT = ("title", "discriminator", "pattern")


def camel_case(words: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", words))


def types_of(shapes: Shapes, suffix: str) -> list[Any]:
    """Named as `TurnBeganFact` is."""
    return [typed_dict(camel_case(kind) + suffix, kind, shapes[kind]) for kind in sorted(shapes)]


def resolve(schemas: Mapping[str, Json], schema: Json) -> Json:
    return schemas[schema["$ref"].removeprefix(_PLACE)] if "$ref" in schema else schema


class Components:
    def __init__(self, schemas: dict[str, Json]) -> None:
        self.schemas = schemas

    def add(self, name: str, schema: Json) -> Json:
        """Returns a reference to it."""
        name = self._free(name)
        self.schemas[name] = schema
        return {"$ref": _PLACE + name}

    def add_union(self, name: str, description: str, variants: list[Json]) -> Json:
        return self.add(name, {"type": "object", "description": description, "anyOf": variants})

    def add_types(self, prefix: str, types: Iterable[Any]) -> list[Json]:
        """A schema for each type. The classes that they use are named after `prefix`."""
        roots, parts = msgspec.json.schema_components(types, ref_template="{name}")
        names: dict[str, str] = {}
        for part in parts:
            bare = camel_case(part).removeprefix(prefix)
            # `GameCard` is for a card as routes show it, with its words.
            wanted = prefix + ("CardDefinition" if bare == "Card" else bare)
            names[part] = self._free(wanted, names.values())
        self.schemas.update({names[part]: _adopted(parts[part], names) for part in parts})
        return [_adopted(root, names) for root in roots]

    def _free(self, name: str, also_taken: Iterable[str] = ()) -> str:
        taken = {*self.schemas, *also_taken}
        while name in taken:
            name += "_"
        return name


def _adopted(schema: Any, names: Mapping[str, str]) -> Any:
    """With the document's references, and open to the fields that a later release may add."""
    if isinstance(schema, list | tuple):
        return [_adopted(item, names) for item in schema]
    if not isinstance(schema, dict):
        return schema
    adopted: Json = {}
    for keyword, value in schema.items():
        if keyword == "properties":
            adopted[keyword] = {name: _adopted(field, names) for name, field in value.items()}
        elif keyword == "$ref":
            adopted[keyword] = _PLACE + names[value]
        elif keyword in ("default", "enum"):
            adopted[keyword] = value
        elif keyword not in _LEFT_OUT and value is not False:
            adopted[keyword] = _adopted(value, names)
    if adopted.get("type") == "object" and "properties" not in adopted:
        # Generators read a bare object as one that has no fields.
        adopted.setdefault("additionalProperties", {})
    return adopted
