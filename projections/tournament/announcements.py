"""What staff tell the room. The words are in the record, so that they can be taken back."""

from collections.abc import Mapping
from typing import Any

from events.envelope import timestamp
from projections.errors import ConflictError, NotFoundError
from projections.tournament import events, records
from projections.tournament.state import Folding, Tournament

MAX_ANNOUNCEMENTS = 200


def announce(folding: Folding, body: events.Announced) -> None:
    standing = folding.tournament.announcements
    if len(standing) >= MAX_ANNOUNCEMENTS:
        message = f"An event keeps at most {MAX_ANNOUNCEMENTS} announcements. Take one down first."
        raise ConflictError("too_many_announcements", message)
    standing[body.announcement] = folding.now_ms
    folding.add_fact("announcement", announcement=body.announcement)


def withdraw(folding: Folding, body: events.AnnouncementWithdrawn) -> None:
    if folding.tournament.announcements.pop(body.announcement, None) is None:
        raise NotFoundError("not_found", "This tournament has no such announcement.")
    folding.add_fact("announcement_withdrawn", announcement=body.announcement)


def announcement_views(
    tournament: Tournament, record: Mapping[str, str], most: int = MAX_ANNOUNCEMENTS
) -> list[dict[str, Any]]:
    """Those that stand, the latest first."""
    return [
        {"id": announcement, "text": text, "at": timestamp(at_ms)}
        for announcement, at_ms in list(reversed(tournament.announcements.items()))[:most]
        if (text := record.get(records.announcement_field(announcement))) is not None
    ]
