"""Deleting a tournament that never began."""

from projections.commands.logs import remove_log
from projections.commands.runtime import Runtime
from projections.errors import ConflictError
from projections.streams.loading import Loaded
from projections.tournament.state import Tournament


def delete_tournament(runtime: Runtime, tournament_id: str) -> None:
    """Its log, record and listings go in one write. Then the keys that held only in it do."""
    stream = runtime.tournaments.stream(tournament_id)
    while not remove_log(runtime, stream, *runtime.tournaments.read(tournament_id, _if_unbegun)):
        pass
    for key in runtime.staff_keys.all():
        if key.tournament == tournament_id:
            runtime.staff_keys.revoke(key)


def _if_unbegun(loaded: Loaded[Tournament]) -> tuple[int, dict[str, str]]:
    tournament = loaded.state
    # Unpairing round 1 voids its tables, and what happened at them must stay on record.
    if tournament.voided_tables or any(tournament.published_rounds()):
        detail = "A round has been published, so this event cannot be deleted. Archive it instead."
        raise ConflictError("has_begun", detail)
    return tournament.seq, loaded.record
