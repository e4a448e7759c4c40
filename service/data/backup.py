"""Backing up a store while play goes on.

A backup holds all that was acknowledged before it began. Logs are read one after another, so a
tournament and its matches are cut where neither depends on an event that the other lacks:

1. Note each match's length. Every order that those events carried out is in the tournament by now.
2. Read the tournament.
3. Take each match to its noted length or, if later, to its last report in the tournament. That
   event was written before it was reported, so it too carries out no newer order.

What is then missing, a result not yet reported or a game not yet created, is what the due jobs do.
Leagues are read before all that, so none holds a report of events that its tournament lacks.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from events.envelope import BadLogError
from events.keys import Stream, shared_key
from projections.commands.logs import Counts
from projections.commands.runtime import Runtime
from projections.commands.signing_keys import SIGNING_KEYS
from projections.errors import NotFoundError
from service.data.datafile import FileEntry, Outages, SharedHash, StoredLog, write_data_file
from service.data.logs import marks_to_keep, read_log


def back_up(runtime: Runtime, path: Path) -> Counts:
    counts: Counts = Counter()

    def entries() -> Iterator[FileEntry]:
        yield Outages(*runtime.heartbeat.to_keep())
        for log in _logs(runtime):
            counts[log.stream.kind] += 1
            yield log
        # After the logs, so that every key that a log names is here.
        for name in (SIGNING_KEYS, *shared_hashes(runtime)):
            fields = runtime.client.hgetall(shared_key(name))
            yield SharedHash(name, {key.decode(): value.decode() for key, value in fields.items()})

    write_data_file(path, "backup", runtime.now_ms(), entries())
    return counts


def shared_hashes(runtime: Runtime) -> list[str]:
    """What people have stored outside any log: the staff keys and the imported cards."""
    cards = runtime.client.scan_iter(match="tb:{*}:cards:*", count=2000)
    return ["keys", *sorted({key.decode().split(":", 2)[2] for key in cards})]


def _logs(runtime: Runtime) -> Iterator[StoredLog]:
    store = runtime.store
    yield from _as_they_stand(runtime, store.streams("league"))
    # Matches are listed first, so a tournament that is read later knows each of its own.
    left = {stream: None for kind in ("match", "tournament") for stream in store.streams(kind)}
    for tournament in [stream for stream in left if stream.kind == "tournament"]:
        for log in _tournament_with_matches(runtime, tournament):
            left.pop(log.stream, None)
            yield log
    yield from _as_they_stand(runtime, left)


def _as_they_stand(runtime: Runtime, streams: Iterable[Stream]) -> Iterator[StoredLog]:
    for stream in streams:
        length, record = runtime.store.length_and_record(stream)
        if length:
            yield read_log(runtime.store, stream, length, record)


def _tournament_with_matches(runtime: Runtime, tournament: Stream) -> Iterator[StoredLog]:
    """Nothing for one that is gone or does not replay; its logs are then copied as they stand."""
    store = runtime.store
    try:
        known = runtime.tournaments.read(tournament.id, lambda loaded: list(loaded.state.games))
        noted = store.lengths([runtime.matches.stream(match_id) for match_id in known])
        # Read before the log, so that no webhook's progress lies past the log's end.
        marks = marks_to_keep(runtime, tournament)
        length, record = store.length_and_record(tournament)
        games = runtime.tournaments.at(tournament.id, length).games
    except (NotFoundError, BadLogError):
        return
    for game in games.values():
        match = runtime.matches.stream(game.match)
        stored, match_record = store.length_and_record(match)
        # After a failover a match may be shorter than its last report.
        if last := min(stored, max(noted.get(match, 0), game.reported_seq)):
            yield read_log(store, match, last, match_record)
    yield read_log(store, tournament, length, record, marks)
