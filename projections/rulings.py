"""The course of a dispute, alike for a match's and for a table's: call, ruling and appeal."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from events.envelope import timestamp
from projections.errors import ConflictError, ForbiddenError

#: Gives the name of the person behind an event's actor.
NameOf: TypeAlias = Callable[[str], str]


class Appeal(Struct, frozen=True, kw_only=True):
    #: The player's actor.
    by: str
    reason: str
    seq: int
    at_ms: int
    #: The ruling that is appealed.
    outcome: str
    ruling: str | None
    ruled_by: str
    ruled_seq: int
    ruled_ms: int


class Call(Struct, kw_only=True):
    """What the two kinds of dispute share. An appeal opens it again, so it has no `outcome`."""

    id: str
    #: The actor who opened it.
    by: str
    reason: str
    opened_seq: int
    opened_ms: int
    outcome: str | None = None
    ruling: str | None = None
    ruled_by: str = ""
    ruled_seq: int = 0
    ruled_ms: int = 0
    appeal: Appeal | None = None

    def require_open(self) -> None:
        if self.outcome is not None:
            raise ConflictError("already_ruled", "This dispute has been ruled on.")

    def require_may_rule(self, actor: str) -> None:
        self.require_open()
        if self.appeal is not None and actor.startswith("judge:"):
            raise ForbiddenError("appealed", "An appeal needs a head judge or an organizer.")

    def close(self, outcome: str, ruling: str, actor: str, seq: int, at_ms: int) -> None:
        self.outcome, self.ruling = outcome, ruling
        self.ruled_by, self.ruled_seq, self.ruled_ms = actor, seq, at_ms

    def reopen(self, reason: str, actor: str, seq: int, at_ms: int) -> None:
        if self.appeal is not None and self.outcome is None:
            raise ConflictError("already_appealed", "This ruling is under appeal already.")
        if self.appeal is not None:
            raise ConflictError("ruling_final", "The ruling on an appeal is final.")
        if self.outcome is None:
            raise ConflictError("not_ruled", "There is no ruling to appeal yet.")
        self.appeal = Appeal(
            by=actor,
            reason=reason,
            seq=seq,
            at_ms=at_ms,
            outcome=self.outcome,
            ruling=self.ruling,
            ruled_by=self.ruled_by,
            ruled_seq=self.ruled_seq,
            ruled_ms=self.ruled_ms,
        )
        self.outcome = self.ruling = None

    def was_open_after(self, seq: int) -> bool:
        appeal = self.appeal
        if appeal is not None and appeal.ruled_seq <= seq < appeal.seq:
            return False
        return self.opened_seq <= seq and (self.outcome is None or seq < self.ruled_seq)

    def was_open_at(self, at_ms: int, grace_ms: int = 0) -> bool:
        """For what happens in another stream. `grace_ms` counts from a ruling."""
        appeal = self.appeal
        if appeal is not None and appeal.ruled_ms + grace_ms < at_ms < appeal.at_ms:
            return False
        is_in_time = self.outcome is None or at_ms <= self.ruled_ms + grace_ms
        return self.opened_ms <= at_ms and is_in_time


class Taken(Struct, frozen=True):
    """Who is on their way to a call. It is in the record, since it may be given up."""

    key: str
    name: str
    role: str
    at: str


def taken_field(call_id: str, *, is_appeal: bool) -> str:
    return f"taken:{call_id}:appeal" if is_appeal else f"taken:{call_id}"


def taken_by(record: Mapping[str, str], call_id: str, *, is_appeal: bool) -> Taken | None:
    stored = record.get(taken_field(call_id, is_appeal=is_appeal))
    return None if stored is None else msgspec.json.decode(stored, type=Taken)


def dispute_progress(
    call: Call, record: Mapping[str, str], name_of: NameOf, may_read: Callable[[str], bool]
) -> dict[str, Any]:
    """`may_read` says whether the reader may know the reasons that an actor gave."""
    appeal = call.appeal
    return {
        "reason": call.reason if may_read(call.by) else None,
        "opened_at": timestamp(call.opened_ms),
        "status": "ruled" if call.outcome else "open",
        "taken": taken_by(record, call.id, is_appeal=appeal is not None),
        "ruling": _ruling(call, name_of) if call.outcome else None,
        "appeal": appeal
        and {
            "name": name_of(appeal.by),
            "reason": appeal.reason if may_read(appeal.by) else None,
            "at": timestamp(appeal.at_ms),
            "against": _ruling(appeal, name_of),
        },
    }


def _ruling(ruled: Call | Appeal, name_of: NameOf) -> dict[str, Any]:
    return {
        "outcome": ruled.outcome,
        "reason": ruled.ruling,
        "by": ruled.ruled_by,
        "name": name_of(ruled.ruled_by),
        "seq": ruled.ruled_seq,
        "at": timestamp(ruled.ruled_ms),
    }
