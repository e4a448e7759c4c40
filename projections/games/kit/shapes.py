"""Declaring the fields of facts and actions. The OpenAPI document and the conformance suite use it.

A shape gives each field's type, in any form that msgspec knows. `NotRequired[...]` marks a field
that may be absent, and `secret(...)` one that only some viewers are shown.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta

Shape: TypeAlias = Mapping[str, Any]
#: By `type`.
Shapes: TypeAlias = Mapping[str, Shape]

SeatNumber: TypeAlias = Annotated[int, Meta(description="A seat, from 0.")]
CardKey: TypeAlias = Annotated[str, Meta(description="The id of a card's definition.")]
CardId: TypeAlias = Annotated[str, Meta(description="The id of a card in this game.")]


class Mention(TypedDict):
    """A card that everyone sees."""

    card: CardKey
    id: CardId


def optional(**fields: Any) -> Shape:
    return {name: NotRequired[kind] for name, kind in fields.items()}


def secret(**fields: Any) -> Shape:
    """The fields that `emit_secret` keeps from other viewers."""
    seen_by = Annotated[list[int], Meta(description="The seats that get its secret fields.")]
    return optional(seen_by=seen_by, **fields)


def typed_dict(name: str, kind: str, shape: Shape) -> Any:
    """A shape as a type, with its `type` field."""
    tag: Any = Literal
    make: Any = TypedDict
    return make(name, {"type": tag[kind], **shape})


SEAT: Shape = {"seat": SeatNumber}
#: A seat's card that everyone sees.
CARD: Shape = {**SEAT, "card": CardKey, "id": CardId}
#: What `zones.draw` reports.
DREW: Shape = {**SEAT, **secret(card=CardKey, id=CardId)}
