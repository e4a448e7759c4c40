"""Tokens and ids. A token says what it is for, ends in a secret, and is stored only as a hash."""

import base64
import hmac
import secrets
from collections import OrderedDict
from hashlib import sha256

from msgspec import Struct

from projections.errors import UnauthorizedError

_ID_BYTES = 10
_SECRET_BYTES = 25
_TOKENS_REMEMBERED = 20_000


def token_hash(token: str) -> str:
    # A plain hash will do: the secret is far too long to guess.
    return sha256(token.encode()).hexdigest()


def matches_hash(token: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(token_hash(token), stored)


def bad_token() -> UnauthorizedError:
    return UnauthorizedError("bad_token", "This token is unknown, or has been replaced or revoked.")


class Reissue(Struct, frozen=True):
    """Whoever gave a player or a member a new token could have played, and looked, with it."""

    holder: str
    by: str
    at_ms: int


class CheckedTokens:
    """The hashes of the latest tokens that this process found good. One may be replaced since."""

    def __init__(self) -> None:
        self._hashes: OrderedDict[str, None] = OrderedDict()

    def __contains__(self, hashed: str) -> bool:
        return hashed in self._hashes

    def add(self, hashed: str) -> None:
        self._hashes[hashed] = None
        if len(self._hashes) > _TOKENS_REMEMBERED:
            self._hashes.popitem(last=False)

    def discard(self, hashed: str) -> None:
        self._hashes.pop(hashed, None)


class Mint:
    """Makes the ids and secrets of one request. The same key and label give the same value,
    which is how a repeated request gets its tokens again though none is stored."""

    def __init__(self, key: bytes | None = None) -> None:
        self._key = key or secrets.token_bytes(32)
        #: Every secret made so far, by label.
        self.secrets: dict[str, str] = {}

    def id(self, label: str = "id") -> str:
        return self._derive(f"id:{label}", _ID_BYTES)

    def secret(self, label: str) -> str:
        self.secrets[label] = self._derive(f"secret:{label}", _SECRET_BYTES)
        return self.secrets[label]

    def token(self, *purpose: object) -> str:
        """Such as `seat.MATCH.0.SECRET`, `player.TOURNAMENT.PLAYER.SECRET` or `key.ID.SECRET`."""
        prefix = ".".join(map(str, purpose))
        return f"{prefix}.{self.secret(prefix)}"

    def _derive(self, label: str, size: int) -> str:
        digest = hmac.digest(self._key, label.encode(), "sha256")
        return base64.b32encode(digest[:size]).decode().lower()
