"""Who is calling, and what their role allows."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.commands.staff_keys import ADMIN_ID
from projections.errors import ForbiddenError, RejectedError, UnauthorizedError
from projections.match.credentials import Credential
from projections.tokens import bad_token, matches_hash, token_hash

Role: TypeAlias = Literal["nobody", "seat", "player", "caster", "judge", "organizer", "admin"]

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"
_STREAM_TOKEN = re.compile(rf"(seat|player)\.({ID_PATTERN})\.({ID_PATTERN})\.\w+")
_KEY_TOKEN = re.compile(rf"key\.({ID_PATTERN})\.\w+")


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    #: A key's id, a player's id, or a seat's number.
    id: str = ""
    #: A seat's match, or the tournament of a player or key. None for a key that holds everywhere.
    scope: str | None = None
    name: str = ""
    delay_s: int = 0
    token: str = field(default="", repr=False)
    #: Set for a seat or a player.
    credential: Credential | None = field(default=None, repr=False)

    @property
    def actor(self) -> str:
        """How events name this caller."""
        return f"{self.role}:{self.id}"

    def organizes(self, owner: str | None) -> bool:
        """`owner` is the record's: the id of the key that made the match or tournament."""
        return self.role == "admin" or (self.role == "organizer" and self.id == owner)

    def judges(self, owner: str | None, tournament: str | None) -> bool:
        return self.organizes(owner) or (self.role == "judge" and self.scope in (None, tournament))

    def casts(self, tournament: str | None) -> bool:
        return self.role == "caster" and self.scope in (None, tournament)

    def refusal(self, needs: str) -> RejectedError:
        """401 without a token, 403 with one that will not do."""
        if self.role == "nobody":
            return UnauthorizedError("token_needed", f"This needs {needs}.")
        return ForbiddenError("forbidden", f"This needs {needs}.")

    def require(self, allowed: bool, needs: str) -> None:
        if not allowed:
            raise self.refusal(needs)


NOBODY = Caller("nobody")


def bearer_token(authorization: str | None) -> str:
    if not authorization:
        return ""
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise UnauthorizedError("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


def authenticate(runtime: Runtime, token: str, *, rechecked_later: bool = False) -> Caller:
    """`rechecked_later` lets a seat's or player's token pass if it has passed here before.

    It is for routes whose command checks the credential as part of its write.
    """
    if not token:
        return NOBODY
    admin_key = runtime.settings.admin_key
    if admin_key and hmac.compare_digest(token.encode(), admin_key.encode()):
        return Caller("admin", ADMIN_ID, name="Admin", token=token)
    if parts := _STREAM_TOKEN.fullmatch(token):
        is_seat, (stream_id, holder) = parts[1] == "seat", parts.group(2, 3)
        issuer = Stream("match" if is_seat else "tournament", stream_id)
        credential = Credential(issuer, holder, token_hash(token))
        if not (rechecked_later and credential.token_hash in runtime.checked_tokens):
            _check(runtime, credential)
        role: Role = "seat" if is_seat else "player"
        return Caller(role, holder, stream_id, token=token, credential=credential)
    parts = _KEY_TOKEN.fullmatch(token)
    key = runtime.staff_keys.get(parts[1]) if parts else None
    if key is None or key.revoked or not matches_hash(token, key.token_hash):
        raise bad_token()
    if key.id == ADMIN_ID and admin_key:
        raise bad_token()
    return Caller(key.role, key.id, key.tournament, key.name, key.delay_s, token)


def _check(runtime: Runtime, credential: Credential) -> None:
    stored = runtime.store.record_field(credential.issuer, credential.field)
    if not hmac.compare_digest(credential.token_hash, stored or ""):
        runtime.checked_tokens.discard(credential.token_hash)
        raise bad_token()
    runtime.checked_tokens.add(credential.token_hash)
    if credential.issuer.kind == "tournament":
        runtime.presence.note(credential.issuer.id, credential.holder)
