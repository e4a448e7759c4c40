"""Who is calling, and what their role allows."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.errors import ForbiddenError, RejectedError, UnauthorizedError
from projections.tokens import matches_hash
from service.staff_keys import ADMIN_ID, StaffKeys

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


def bad_token() -> UnauthorizedError:
    return UnauthorizedError("bad_token", "This token is unknown, or has been replaced or revoked.")


def bearer_token(authorization: str | None) -> str:
    if not authorization:
        return ""
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise UnauthorizedError("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


def authenticate(runtime: Runtime, token: str, *, rechecked_later: bool = False) -> Caller:
    """`rechecked_later` lets a seat's token pass on this process's memory of the match.

    It is for callers that go on to `seat_held`, which holds the token to the current record.
    """
    if not token:
        return NOBODY
    admin_key = runtime.settings.admin_key
    if admin_key and hmac.compare_digest(token.encode(), admin_key.encode()):
        return Caller("admin", ADMIN_ID, name="Admin", token=token)
    if parts := _STREAM_TOKEN.fullmatch(token):
        role, stream_id, holder = parts.groups()
        caller = Caller("seat" if role == "seat" else "player", holder, stream_id, token=token)
        return _check_stream_token(runtime, caller, rechecked_later)
    parts = _KEY_TOKEN.fullmatch(token)
    key = StaffKeys(runtime.client).get(parts[1]) if parts else None
    if key is None or key.revoked or not matches_hash(token, key.token_hash):
        raise bad_token()
    if key.id == ADMIN_ID and admin_key:
        raise bad_token()
    return Caller(key.role, key.id, key.tournament, key.name, key.delay_s, token)


def _check_stream_token(runtime: Runtime, caller: Caller, rechecked_later: bool) -> Caller:
    """Its hash is the field `token:HOLDER` of its match's or tournament's record."""
    assert caller.scope is not None
    name = f"token:{caller.id}"
    if rechecked_later and caller.role == "seat":
        remembered = runtime.matches.cached_record(caller.scope).get(name)
        if matches_hash(caller.token, remembered):
            return caller
    stream = Stream("match" if caller.role == "seat" else "tournament", caller.scope)
    if not matches_hash(caller.token, runtime.store.record_field(stream, name)):
        raise bad_token()
    if caller.role == "player":
        runtime.presence.note(caller.scope, caller.id)
    return caller
