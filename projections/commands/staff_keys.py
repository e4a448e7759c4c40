"""The keys of the admin, organizers, judges, scorekeepers and casters."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from events.connection import Client
from events.keys import shared_key
from projections.tokens import Mint, token_hash

KEYS = shared_key("keys")
ADMIN_ID = "admin"

StaffRole: TypeAlias = Literal["organizer", "head_judge", "judge", "scorekeeper", "caster"]


class StaffKey(Struct, kw_only=True):
    id: str
    name: str
    role: StaffRole | Literal["admin"]
    #: The one tournament in which it holds.
    tournament: str | None = None
    #: Or the id of the organizer's key for all of whose events it holds.
    organizer: str | None = None
    delay_s: int = 0
    made_by: str | None = None
    token_hash: str
    #: A revoked key stays on record, so that old rulings can still be put to a name.
    revoked: bool = False

    @property
    def is_tied(self) -> bool:
        """Any other key holds everywhere or, if it is an organizer's, in what it makes."""
        return self.tournament is not None or self.organizer is not None


class StaffKeys:
    def __init__(self, client: Client) -> None:
        self._client = client
        #: A key's name never changes.
        self._names = {ADMIN_ID: "Admin"}

    def get(self, key_id: str) -> StaffKey | None:
        stored = self._client.hget(KEYS, key_id)
        return None if stored is None else msgspec.json.decode(stored, type=StaffKey)

    def name_of(self, actor: str) -> str:
        """The name on the key behind an event's actor, even if it has been revoked."""
        key_id = actor.partition(":")[2]
        if key_id not in self._names:
            key = self.get(key_id)
            if key is None:
                return "A judge" if key_id else "The event"
            self._names[key_id] = key.name
        return self._names[key_id]

    def all(self) -> list[StaffKey]:
        keys = [msgspec.json.decode(stored, type=StaffKey) for stored in self._client.hvals(KEYS)]
        return sorted(keys, key=lambda key: (key.role, key.name, key.id))

    def add(self, key: StaffKey) -> bool:
        """False, with nothing changed, if another key has its id."""
        self._client.hsetnx(KEYS, key.id, msgspec.json.encode(key))
        # HSETNX also answers 0 when its first reply was lost and it was sent again.
        return self.get(key.id) == key

    def revoke(self, key: StaffKey) -> None:
        self._put(msgspec.structs.replace(key, revoked=True))

    def issue_admin_token(self, *, replace: bool) -> str | None:
        """A new admin token; None if there is one already and it is not to be replaced."""
        token = Mint().token("key", ADMIN_ID)
        key = StaffKey(id=ADMIN_ID, name="Admin", role="admin", token_hash=token_hash(token))
        if replace:
            self._put(key)
        return token if replace or self.add(key) else None

    def _put(self, key: StaffKey) -> None:
        self._client.hset(KEYS, key.id, msgspec.json.encode(key))
