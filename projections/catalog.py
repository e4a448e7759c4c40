"""The cards that a server knows: those that a game ships, and those that its users import.

A game's imports are one Redis hash: a field for each card, and a header that every write changes.
"""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from events.connection import Client
from events.keys import shared_key
from projections.games.contract import AnyGame
from projections.games.kit.cards import CardDef
from projections.games.kit.legality import Legality, Pool

# No card id is empty, so this field can share their hash.
_HEADER = b""
# The arguments are the header as it was read, then fields and values. An empty value deletes.
_WRITE_IF_UNCHANGED = """#!lua
if (redis.call('HGET', KEYS[1], '') or '') ~= ARGV[1] then return 0 end
for at = 2, #ARGV, 2 do
  if ARGV[at + 1] == '' then
    redis.call('HDEL', KEYS[1], ARGV[at])
  else
    redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1])
  end
end
return 1
"""


class _Header(Struct):
    version: str = ""
    compiler: str = ""
    legality: Legality = Legality()


class Imports(NamedTuple):
    """All that has been imported for one game."""

    cards: Mapping[str, Any]
    legality: Legality
    #: The `Game.compiler` that made the cards.
    compiler: str


class _Stored(NamedTuple):
    header: bytes
    imports: Imports
    pool: Pool[Any]


def cards_key(game_id: str) -> str:
    return shared_key(f"cards:{game_id}")


def describe_card(game: AnyGame, card: CardDef) -> dict[str, Any]:
    return {**game.card_fields(card), "full_name": card.full_name, "text": game.card_text(card)}


class Catalog:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._write_if_unchanged = client.register_script(_WRITE_IF_UNCHANGED)
        self._cache: dict[str, _Stored] = {}

    def cards(self, game: AnyGame) -> Mapping[str, Any]:
        return self.pool(game).cards

    def pool(self, game: AnyGame) -> Pool[Any]:
        return self._load(game).pool

    def compiler(self, game: AnyGame) -> str | None:
        """What made the imported cards, without loading them. None if nothing is imported."""
        header = self._client.hget(cards_key(game.id), _HEADER)
        return _read_header(header).compiler if header else None

    def change(self, game: AnyGame, decide: Callable[[Imports], Imports]) -> Pool[Any]:
        """Store the outcome in one write. `decide` is asked again if another write came first."""
        while True:
            before = self._load(game)
            after = decide(before.imports)
            if after == before.imports:
                return before.pool
            header = msgspec.json.encode(
                _Header(secrets.token_hex(8), after.compiler, after.legality)
            )
            fields = [_HEADER, header, *_changed_fields(before.imports.cards, after.cards)]
            if self._write_if_unchanged([cards_key(game.id)], [before.header, *fields]):
                return self._remember(game, header, after).pool

    def _load(self, game: AnyGame) -> _Stored:
        cached = self._cache.get(game.id)
        if cached and cached.header == (self._client.hget(cards_key(game.id), _HEADER) or b""):
            return cached
        stored = self._client.hgetall(cards_key(game.id))
        written = stored.pop(_HEADER, b"")
        header, decode = _read_header(written), msgspec.json.Decoder(game.card_type).decode
        cards = {key.decode(): decode(card) for key, card in stored.items()}
        return self._remember(game, written, Imports(cards, header.legality, header.compiler))

    def _remember(self, game: AnyGame, header: bytes, imports: Imports) -> _Stored:
        cards = {**game.cards, **{key: imports.cards[key] for key in sorted(imports.cards)}}
        stored = self._cache[game.id] = _Stored(header, imports, Pool(cards, imports.legality))
        return stored


def _read_header(written: bytes) -> _Header:
    """The first release wrote only a random version."""
    return msgspec.json.decode(written, type=_Header) if written.startswith(b"{") else _Header()


def _changed_fields(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[bytes]:
    changed = {
        key: msgspec.json.encode(card) for key, card in after.items() if card != before.get(key)
    }
    changed |= dict.fromkeys(before.keys() - after.keys(), b"")
    return [part for key, value in changed.items() for part in (key.encode(), value)]
