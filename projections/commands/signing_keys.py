"""The key that signs receipts, and the public halves of those that it replaced."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct
from redis.exceptions import ResponseError

from events.connection import Client
from events.keys import shared_key
from events.receipts import Signer

SIGNING_KEYS = "signing-keys"
_HASH = shared_key(SIGNING_KEYS)
#: The one field with a private key. Each other field is a public key, and holds when it was made.
_CURRENT = "current"


class _Private(Struct, frozen=True):
    secret: bytes
    made_ms: int


class ListedKey(NamedTuple):
    public_key: str
    made_ms: int
    is_current: bool


class SigningKeys:
    def __init__(self, client: Client, now_ms: Callable[[], int]) -> None:
        self._client = client
        self._now_ms = now_ms
        self._known: tuple[bytes, Signer] | None = None

    def remembered(self) -> Signer | None:
        """With no round trip once one is known. A web process reads it again at each beat."""
        return self.current() if self._known is None else self._known[1]

    def current(self) -> Signer | None:
        """It is made if there is none. None only if the store then takes no write."""
        stored = self._client.hget(_HASH, _CURRENT)
        if stored is None:
            # A store that is too full for a key must still give out its exports.
            with suppress(ResponseError):
                self._client.hsetnx(_HASH, _CURRENT, msgspec.json.encode(self._new()))
            # Another process may have come first.
            stored = self._client.hget(_HASH, _CURRENT)
        if stored is None:
            return None
        known = self._known
        if known is None or known[0] != stored:
            known = self._known = (stored, Signer(_read(stored).secret))
        return known[1]

    def listed(self) -> list[ListedKey]:
        """The current key first, and then the others, newest first."""
        self.current()
        fields = self._client.hgetall(_HASH)
        current = fields.pop(_CURRENT.encode(), None)
        own = {} if current is None else _listing(_read(current))
        made = {key.decode(): int(made_ms) for key, made_ms in fields.items()} | own
        keys = (ListedKey(key, made_ms, key in own) for key, made_ms in made.items())
        return sorted(keys, key=lambda key: (key.is_current, key.made_ms), reverse=True)

    def rotate(self) -> ListedKey:
        """The old private key is forgotten."""
        new = self._new()
        # Listed at once, so that it stays listed if another rotation overtakes this one.
        self._replace({**_listing(new), _CURRENT: msgspec.json.encode(new)})
        self.current()
        return ListedKey(Signer(new.secret).public_key, new.made_ms, is_current=True)

    def restore(self, fields: Mapping[str, str]) -> None:
        """A backup's key signs from now on. One that this store had made stays listed."""
        self._replace(fields)

    def _replace(self, fields: Mapping[str, str | bytes | int]) -> None:
        stored = self._client.hget(_HASH, _CURRENT)
        old = {} if stored is None else _listing(_read(stored))
        self._client.hset(_HASH, mapping={**old, **fields})

    def _new(self) -> _Private:
        return _Private(secrets.token_bytes(32), self._now_ms())


def _read(stored: bytes) -> _Private:
    return msgspec.json.decode(stored, type=_Private)


def _listing(key: _Private) -> dict[str, int]:
    return {Signer(key.secret).public_key: key.made_ms}
