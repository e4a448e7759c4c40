"""Making and revoking the keys of staff."""

from typing import Literal, NamedTuple

from msgspec import Struct

from projections.commands.runtime import Runtime
from projections.commands.staff_keys import StaffKey
from projections.errors import InvalidError, NotFoundError
from projections.tokens import Mint, token_hash

DEFAULT_DELAY_S = 120


class NewKey(Struct, frozen=True, kw_only=True):
    name: str
    role: Literal["organizer", "judge", "caster"]
    #: None for everywhere.
    tournament: str | None = None
    delay_s: int | None = None


class IssuedKey(NamedTuple):
    id: str
    token: str


def create_key(runtime: Runtime, new: NewKey, mint: Mint, *, made_by: str | None) -> IssuedKey:
    if new.role == "organizer" and new.tournament is not None:
        raise InvalidError.field("tournament", "An organizer's key is not tied to one tournament.")
    if new.role != "caster" and new.delay_s:
        raise InvalidError.field("delay_s", "Only a caster's key has a delay.")
    usual_delay_s = DEFAULT_DELAY_S if new.role == "caster" else 0
    token = mint.token("key", mint.id())
    key = StaffKey(
        id=mint.id(),
        name=new.name,
        role=new.role,
        tournament=new.tournament,
        delay_s=usual_delay_s if new.delay_s is None else new.delay_s,
        made_by=made_by,
        token_hash=token_hash(token),
    )
    runtime.staff_keys.add(key)
    return IssuedKey(key.id, token)


def find_key(runtime: Runtime, key_id: str) -> StaffKey:
    key = runtime.staff_keys.get(key_id)
    if key is None:
        raise NotFoundError("not_found", "There is no such key.")
    return key


def revoke_key(runtime: Runtime, key_id: str) -> None:
    runtime.staff_keys.revoke(find_key(runtime, key_id))
