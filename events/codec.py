"""Typed event data, and the upcasters that lift old versions as they are read."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeAlias

import msgspec
from msgspec import Struct

from events.envelope import BadLogError, Event

#: Turns the data of one version into that of the next.
Upcaster: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


class Body(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The `data` of one type of event.

    A new field's default must be what older events meant. Any other change raises `V`.
    """

    TYPE: ClassVar[str]
    V: ClassVar[int] = 1

    #: What the event caused. Folding works them out, and replay checks them.
    facts: list[dict[str, Any]] = []


class Codec:
    def __init__(
        self, bodies: Iterable[type[Body]], upcasters: Mapping[tuple[str, int], Upcaster] = {}
    ) -> None:
        """`upcasters` go by event type and the version that they lift from."""
        self._bodies = {body.TYPE: body for body in bodies}
        self._decoders = {kind: msgspec.json.Decoder(body) for kind, body in self._bodies.items()}
        self._upcasters = upcasters

    @property
    def bodies(self) -> list[type[Body]]:
        return list(self._bodies.values())

    def read(self, event: Event) -> Body:
        kind, version = event.envelope.type, event.envelope.v
        if kind not in self._bodies:
            raise BadLogError(event.seq, f"its type {kind!r} is unknown")
        try:
            if version == self._bodies[kind].V:
                return self._decoders[kind].decode(event.envelope.data)
            return self._lift(event)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadLogError(event.seq, f"its data does not fit {kind} ({error})") from error

    def _lift(self, event: Event) -> Body:
        kind, version = event.envelope.type, event.envelope.v
        data = msgspec.json.decode(event.envelope.data)
        while version != self._bodies[kind].V:
            if (kind, version) not in self._upcasters:
                raise BadLogError(event.seq, f"version {version} of {kind} is unknown")
            data = self._upcasters[kind, version](data)
            version += 1
        return msgspec.json.decode(msgspec.json.encode(data), type=self._bodies[kind])
