"""Building the zones of a table from what one viewer may see."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta

from projections.games.kit.cards import CardDef
from projections.games.kit.viewers import Seat, Viewer, sees
from projections.games.kit.zones import Card, Zone


class CardView(TypedDict):
    """A card that the viewer sees."""

    id: Annotated[str, Meta(description="Changes on entering or leaving a hidden zone.")]
    card: Annotated[str, Meta(description="The id of its definition.")]
    name: str


class KnownCard(TypedDict):
    """A card that the viewer has learned is in a hidden zone."""

    card: str
    name: str
    from_top: NotRequired[
        Annotated[list[int], Meta(description="The first and last place where it may lie, from 1.")]
    ]


class ZoneHeader(TypedDict):
    """Extend this with `cards`, a list of the game's own card views or None."""

    name: str
    seat: Seat | None
    count: int
    known: NotRequired[list[KnownCard]]


class ZoneView(ZoneHeader):
    """A zone. `cards` is null where the viewer may not look; a pile lists its top card first."""

    cards: list[CardView] | None


def card_view(card: Card, defs: Mapping[str, CardDef]) -> dict[str, Any]:
    return {"id": card.id, "card": card.key, "name": defs[card.key].full_name}


def open_zone_view(name: str, seat: Seat | None, cards: list[dict[str, Any]]) -> dict[str, Any]:
    """A face-up zone that the game keeps in its own structs, such as a battlefield."""
    return {"name": name, "seat": seat, "count": len(cards), "cards": cards}


def zone_view(
    zone: Zone, viewer: Viewer, defs: Mapping[str, CardDef], *, with_known: bool = True
) -> dict[str, Any]:
    view: dict[str, Any] = {"name": zone.name, "seat": zone.seat, "count": len(zone.cards)}
    if sees(zone.seen_by, viewer):
        cards = reversed(zone.cards) if zone.is_pile else zone.cards
        view["cards"] = [
            {"id": card.id, "card": card.key, "name": defs[card.key].full_name} for card in cards
        ]
        return view
    view["cards"] = None
    viewer_bit = 1 << viewer
    if with_known and (known := [card for card in zone.cards if card.known & viewer_bit]):
        view["known"] = _known_view(zone, known, defs)
    return view


def _known_view(zone: Zone, known: list[Card], defs: Mapping[str, CardDef]) -> list[KnownCard]:
    """Sorted by name wherever the true order is a secret."""
    if not zone.is_pile:
        return [{"card": key, "name": defs[key].full_name} for key in sorted(c.key for c in known)]
    # Ids cannot tell the lone cards apart: a pile that was never shuffled has none.
    places: dict[int | Card, list[int]] = {}
    for place, card in enumerate(reversed(zone.cards), start=1):
        places.setdefault(card.batch or card, [place, place])[1] = place
    entries = sorted((places[card.batch or card], card.key) for card in known)
    return [{"card": key, "name": defs[key].full_name, "from_top": span} for span, key in entries]
