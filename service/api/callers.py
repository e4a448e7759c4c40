"""Who is calling, and what their role allows."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.commands.staff_keys import ADMIN_ID, StaffRole
from projections.errors import ForbiddenError, RejectedError, UnauthorizedError
from projections.match.credentials import Credential
from projections.tokens import bad_token, matches_hash, token_hash

Role: TypeAlias = StaffRole | Literal["nobody", "seat", "player", "member", "admin"]

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"
_STREAM_TOKEN = re.compile(rf"(seat|player|member)\.({ID_PATTERN})\.({ID_PATTERN})\.\w+")
#: By a token's first word: its holder's role, and the kind of stream whose record has its hash.
_ISSUED: dict[str, tuple[Role, str]] = {
    "seat": ("seat", "match"),
    "player": ("player", "tournament"),
    "member": ("member", "league"),
}
_KEY_TOKEN = re.compile(rf"key\.({ID_PATTERN})\.\w+")


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    #: A key's, player's or member's id, or a seat's number.
    id: str = ""
    #: A seat's match, a member's league, or the tournament of a player or key. None for a key
    #: that holds in several.
    scope: str | None = None
    name: str = ""
    delay_s: int = 0
    token: str = field(default="", repr=False)
    #: Set for a seat, a player or a member.
    credential: Credential | None = field(default=None, repr=False)
    #: Set for a key that holds for all of one organizer's events.
    organizer: str | None = None

    @property
    def actor(self) -> str:
        """How events name this caller."""
        return f"{self.role}:{self.id}"

    @property
    def owner(self) -> str:
        """The key to which all that this caller makes belongs."""
        return self.organizer or self.id

    @property
    def makes_events(self) -> bool:
        """The second organizer of one tournament does not."""
        return self.role in ("admin", "organizer") and self.scope is None

    @property
    def is_judging_staff(self) -> bool:
        return self.role in ("admin", "organizer", "head_judge", "judge")

    def holds_in(self, owner: str | None, tournament: str | None) -> bool:
        """Whether a key reaches a match or tournament. `owner` is the one in its record."""
        if self.scope is not None:
            return self.scope == tournament
        if self.role == "organizer" or self.organizer is not None:
            return self.owner == owner
        return True

    def organizes(self, owner: str | None, tournament: str | None = None) -> bool:
        return self.role in ("admin", "organizer") and self.holds_in(owner, tournament)

    def judges(self, owner: str | None, tournament: str | None) -> bool:
        return self.is_judging_staff and self.holds_in(owner, tournament)

    def keeps_score(self, owner: str | None, tournament: str | None) -> bool:
        is_scorekeeper = self.role in ("admin", "organizer", "scorekeeper")
        return is_scorekeeper and self.holds_in(owner, tournament)

    def casts(self, tournament: str | None) -> bool:
        """Whether the key's delay may apply there. Secrets need `holds_in` as well."""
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
        (role, kind), (stream_id, holder) = _ISSUED[parts[1]], parts.group(2, 3)
        credential = Credential(Stream(kind, stream_id), holder, token_hash(token))
        if not (rechecked_later and credential.token_hash in runtime.checked_tokens):
            _check(runtime, credential)
        return Caller(role, holder, stream_id, token=token, credential=credential)
    parts = _KEY_TOKEN.fullmatch(token)
    key = runtime.staff_keys.get(parts[1]) if parts else None
    if key is None or key.revoked or not matches_hash(token, key.token_hash):
        raise bad_token()
    if key.id == ADMIN_ID and admin_key:
        raise bad_token()
    return Caller(
        key.role, key.id, key.tournament, key.name, key.delay_s, token, organizer=key.organizer
    )


def _check(runtime: Runtime, credential: Credential) -> None:
    stored = runtime.store.record_field(credential.issuer, credential.field)
    if not hmac.compare_digest(credential.token_hash, stored or ""):
        runtime.checked_tokens.discard(credential.token_hash)
        raise bad_token()
    runtime.checked_tokens.add(credential.token_hash)
    if credential.issuer.kind == "tournament":
        runtime.presence.note(credential.issuer.id, credential.holder)
