from typing import Any

from nines.state import State
from projections.games.kit.viewers import Viewer
from projections.games.kit.views import zone_view


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    return {
        "turn": state.turn,
        "active": state.active,
        "phase": "lead" if state.turn % 2 else "follow",
        "counters": [{"tricks": tricks} for tricks in state.tricks],
        "zones": [zone_view(zone, viewer, state.defs) for zone in state.zones()],
    }
