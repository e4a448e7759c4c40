"""The cards that a server knows: those that a game ships, and those that its users import."""

import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from events.connection import Client
from events.keys import shared_key
from projections.games.contract import AnyGame
from projections.games.kit.cards import CardDef

# No card id is empty, so this field can share their hash.
_VERSION = ""


class ImportReport(NamedTuple):
    imported: int
    unsupported: list[dict[str, str]]


def cards_key(game_id: str) -> str:
    return shared_key(f"cards:{game_id}")


def describe_card(game: AnyGame, card: CardDef) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(card)
    return {**fields, "full_name": card.full_name, "text": game.card_text(card)}


class Catalog:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._cache: dict[str, tuple[bytes | None, Mapping[str, Any]]] = {}

    def cards(self, game: AnyGame) -> Mapping[str, Any]:
        version = self._client.hget(cards_key(game.id), _VERSION)
        if game.id not in self._cache or self._cache[game.id][0] != version:
            stored = self._client.hgetall(cards_key(game.id))
            version = stored.pop(_VERSION.encode(), None)
            decode = msgspec.json.Decoder(game.card_type).decode
            imported = {key.decode(): decode(card) for key, card in sorted(stored.items())}
            self._cache[game.id] = (version, {**game.cards, **imported})
        return self._cache[game.id][1]

    def import_file(self, game: AnyGame, data: bytes) -> ImportReport:
        """Store all of a file's cards in one write. Raises `CardFileError`.

        An unsupported card never replaces a playable one, which a user may have written by hand.
        """
        known = self.cards(game)
        fields: dict[str, bytes | str] = {_VERSION: secrets.token_hex(8)}
        cards = game.read_cards(data)
        unsupported = []
        for card in cards:
            if card.unsupported and card.id in known and not known[card.id].unsupported:
                continue
            fields[card.id] = msgspec.json.encode(card)
            if card.unsupported:
                unsupported.append({"name": card.full_name, "reason": card.unsupported})
        self._client.hset(cards_key(game.id), mapping=fields)
        return ImportReport(len(cards) - len(unsupported), unsupported)
