"""How far a dispute has come, shown alike for a match's and for a table's."""

from typing import Any, Protocol

from events.envelope import timestamp


class _Dispute(Protocol):
    opened_ms: int
    ruling: str | None
    ruled_by: str | None
    ruled_seq: int | None

    @property
    def outcome(self) -> str | None: ...


def dispute_progress(dispute: _Dispute) -> dict[str, Any]:
    ruling = {
        "outcome": dispute.outcome,
        "reason": dispute.ruling,
        "by": dispute.ruled_by,
        "seq": dispute.ruled_seq,
    }
    return {
        "opened_at": timestamp(dispute.opened_ms),
        "status": "ruled" if dispute.outcome else "open",
        "ruling": ruling if dispute.outcome else None,
    }
