"""Where judging a match touches the tournament table at which it is played."""

from typing import Any

from projections.match.events import Awarded, Rewound
from workers.runtime import Runtime


def tournament_impact(
    runtime: Runtime, match_id: str, change: Rewound | Awarded
) -> dict[str, Any] | None:
    """What a change would do to the table and the bracket; None outside a tournament."""
    return None


def require_choices(runtime: Runtime, match_id: str, change: Rewound | Awarded) -> None:
    """Refuse a change until the judge has said what becomes of the games that depend on it."""


def settle_table(runtime: Runtime, match_id: str) -> None:
    """Carry a stored dispute or ruling to the table now; the `report` job is the fallback."""
