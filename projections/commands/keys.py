"""Making and revoking the keys of staff."""

from typing import NamedTuple

from msgspec import Struct

from projections.commands.runtime import Runtime
from projections.commands.staff_keys import ADMIN_ID, StaffKey, StaffRole
from projections.errors import InvalidError, NotFoundError
from projections.tokens import Mint, token_hash

DEFAULT_DELAY_S = 120


class NewKey(Struct, frozen=True, kw_only=True):
    name: str
    role: StaffRole
    tournament: str | None = None
    organizer: str | None = None
    delay_s: int | None = None


class IssuedKey(NamedTuple):
    id: str
    token: str


def create_key(runtime: Runtime, new: NewKey, mint: Mint, *, made_by: str | None) -> IssuedKey:
    if new.organizer is not None:
        _check_organizer(runtime, new.organizer, new.tournament)
    if new.role != "caster" and new.delay_s:
        raise InvalidError.field("delay_s", "Only a caster's key has a delay.")
    usual_delay_s = DEFAULT_DELAY_S if new.role == "caster" else 0
    token = mint.token("key", mint.id())
    key = StaffKey(
        id=mint.id(),
        name=new.name,
        role=new.role,
        tournament=new.tournament,
        organizer=new.organizer,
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
    """The organizers' keys that it made go too, or its holder would keep all of its powers."""
    organizers = [key for key in runtime.staff_keys.all() if key.role == "organizer"]
    revoked = [find_key(runtime, key_id)]
    for maker in revoked:
        revoked += [key for key in organizers if key.made_by == maker.id]
    # The named key last, so that a request that fails halfway is still worth repeating.
    for key in reversed(revoked):
        runtime.staff_keys.revoke(key)


def _check_organizer(runtime: Runtime, organizer: str, tournament: str | None) -> None:
    if tournament is not None:
        raise InvalidError.field("organizer", "Give `tournament` or `organizer`, not both.")
    key = runtime.staff_keys.get(organizer)
    if organizer != ADMIN_ID and (key is None or key.role != "organizer" or key.is_tied):
        raise InvalidError.field("organizer", "No organizer with events of their own has this id.")
