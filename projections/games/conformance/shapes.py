"""Checks that facts and actions have the shapes that their game declares."""

from functools import cache
from typing import Any

import msgspec

from projections.games.conformance.position import ConformanceError, require
from projections.games.contract import AnyGame
from projections.games.kit.shapes import Shapes, typed_dict
from projections.games.shapes import action_shapes, fact_shapes


class ShapeCheck:
    """Raises `ConformanceError` for what does not fit. With no shapes, anything does."""

    def __init__(self, shapes: Shapes | None) -> None:
        self._types = {kind: typed_dict(kind, kind, s) for kind, s in (shapes or {}).items()}

    def __call__(self, found: dict[str, Any]) -> None:
        if not self._types:
            return
        kind, sent = found["type"], msgspec.json.encode(found, order="sorted")
        require(kind in self._types, "shapes", f"no shape is declared for {kind}")
        try:
            read = msgspec.json.decode(sent, type=self._types[kind])
        except msgspec.ValidationError as error:
            raise ConformanceError("shapes", f"{found} does not fit its shape: {error}") from error
        if msgspec.json.encode(read, order="sorted") != sent:
            raise ConformanceError("shapes", f"{found} has fields that its shape lacks")


@cache
def fact_check(game: AnyGame) -> ShapeCheck:
    return ShapeCheck(fact_shapes(game))


@cache
def action_check(game: AnyGame) -> ShapeCheck:
    return ShapeCheck(action_shapes(game))
