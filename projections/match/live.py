"""The latest position of each match and viewer that a stream of this process follows.

A writer here builds them while it has the state in hand. Its answer and every stream then send the
same bytes, and nothing reads or folds that event again.
"""

from collections.abc import Mapping
from weakref import WeakValueDictionary

import msgspec

from projections.games.kit.viewers import ALL, PUBLIC, Viewer
from projections.match.positions import position
from projections.match.state import Match


class LivePosition:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        #: The last event's hash, the record's version, and the JSON. Replaced as one value, since
        #: `after` takes no lock.
        self._latest = ("", "", b"")

    def encode(self, match: Match, record: Mapping[str, str]) -> bytes:
        of = (match.hash, record.get("version", ""))
        if self._latest[:2] != of:
            self._latest = (*of, msgspec.json.encode(position(match, record, self._viewer)))
        return self._latest[2]

    def after(self, event_hash: str) -> bytes | None:
        """By hash, so that a position whose write lost a race is never found."""
        built_for, _, data = self._latest
        return data if built_for == event_hash else None


class LivePositions:
    """Call these under the match's lock."""

    def __init__(self) -> None:
        self._followed: WeakValueDictionary[tuple[str, Viewer], LivePosition] = (
            WeakValueDictionary()
        )

    def of(self, match_id: str, viewer: Viewer) -> LivePosition:
        """It is kept up to date for as long as anyone holds on to it."""
        live = self._followed.get((match_id, viewer))
        if live is None:
            live = self._followed[match_id, viewer] = LivePosition(viewer)
        return live

    def update(self, match: Match, record: Mapping[str, str]) -> None:
        for viewer in (*map(Viewer, range(len(match.seats))), PUBLIC, ALL):
            if (live := self._followed.get((match.id, viewer))) is not None:
                live.encode(match, record)
