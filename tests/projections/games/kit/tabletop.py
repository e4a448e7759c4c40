"""A bare table for testing the kit. A card's key is one letter."""

from collections import Counter

import msgspec

from projections.games.kit.cards import CardDef, deck_of
from projections.games.kit.rng import Rng
from projections.games.kit.state import GameState
from projections.games.kit.views import zone_view
from projections.games.kit.zones import Card, Zone, new_hand, new_open_zone, new_pile

DEFS = {key: CardDef(id=key, name=key.upper()) for key in "abcdefghxyz"}


class Tabletop(GameState[CardDef], kw_only=True):
    """Seat 0's zones, with seats 1 and 2 looking on."""

    hand: Zone
    deck: Zone
    discard: Zone

    @property
    def zones(self):
        return [self.hand, self.deck, self.discard]

    def copy(self):
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=Tabletop)

    def seen_by(self, viewer):
        return [zone_view(zone, viewer, DEFS) for zone in self.zones]


def tabletop(hand="", deck="", discard="", seed=0):
    """The deck is given from its top."""
    table = Tabletop(
        mode="test",
        rules=1,
        seats=3,
        defs={},
        rng=Rng(bytes([seed])),
        hand=new_hand(0),
        deck=new_pile("deck", 0),
        discard=new_open_zone("discard", 0),
    )
    for zone, keys in zip(table.zones, (hand, deck[::-1], discard), strict=True):
        zone.cards = [Card(table.new_id(), key, 0) for key in keys]
    return table


def starter(keys):
    return deck_of(Counter(keys), DEFS)


def spelled(zone):
    """A zone's true cards, a pile's from its top."""
    return "".join(card.key for card in zone.cards)[:: -1 if zone.is_pile else 1]


def known(zone, viewer):
    """What a viewer is told: letters for a hand; (letter, first place, last place) for a pile."""
    entries = zone_view(zone, viewer, DEFS).get("known", [])
    if zone.is_pile:
        return [(entry["card"], *entry["from_top"]) for entry in entries]
    return "".join(entry["card"] for entry in entries)
