"""Making an announcement, taking one down, and erasing a name from all."""

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import Requester, write_tournament
from projections.streams.transaction import Transaction
from projections.tournament import events, names, records
from projections.tournament.announcements import announcement_views
from projections.tournament.state import Tournament
from projections.tournament.views import View


def announce(
    runtime: Runtime, tournament_id: str, announcement_id: str, text: str, *, by: Requester
) -> View:
    """A repeat with the same id announces nothing."""

    def decide(transaction: Transaction[Tournament]) -> View:
        if announcement_id not in transaction.state.announcements:
            transaction.emit(events.Announced(announcement_id), by.actor)
            transaction.set(records.announcement_field(announcement_id), text.strip())
        standing = announcement_views(transaction.state, transaction.record)
        return next(view for view in standing if view["id"] == announcement_id)

    return write_tournament(runtime, tournament_id, decide)


def withdraw_announcement(
    runtime: Runtime, tournament_id: str, announcement_id: str, *, by: Requester
) -> None:
    def decide(transaction: Transaction[Tournament]) -> None:
        transaction.emit(events.AnnouncementWithdrawn(announcement_id), by.actor)
        transaction.set(records.announcement_field(announcement_id), None)

    write_tournament(runtime, tournament_id, decide)


def erase_from_announcements(transaction: Transaction[Tournament], player: str) -> None:
    """Call it while the player's name is still in the record."""
    record = transaction.record
    if (name := record.get(records.name_field(player))) is None:
        return
    others = list(names.taken(record, but=player).values())
    for field in map(records.announcement_field, transaction.state.announcements):
        text = record.get(field, "")
        if (erased := names.without_name(text, name, others)) != text:
            transaction.set(field, erased)
