"""Moving what is over out of the store into a file, and bringing it back."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from events.envelope import BadLogError
from events.keys import Stream
from events.store import Record
from projections.commands.leagues.attaching import events_of
from projections.commands.leagues.reports import is_reported
from projections.commands.logs import Counts, remove_log
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from projections.match.events import TableLink
from projections.match.records import is_imported
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.tournament.hiding import ARCHIVED
from projections.tournament.reports import is_news, report_of
from projections.tournament.state import Game, Tournament
from service.data.datafile import DataError, DataFile, StoredLog, write_data_file
from service.data.logs import (
    adopt,
    describe,
    find_unplayable,
    marks_to_keep,
    read_log,
)


class ChosenLog(NamedTuple):
    """A log as it stood when it was chosen."""

    stream: Stream
    seq: int
    record: Record
    at_ms: int


#: Logs that go or stay together: a match alone, a tournament's matches and then itself, or a
#: league's tournaments and then itself.
Group: TypeAlias = Sequence[ChosenLog]


class _StillNeededError(Exception):
    """Says why a log cannot go yet."""


def choose_old(runtime: Runtime, before_ms: int) -> Iterator[Group]:
    """All that is over, and has had no event since a time. A league may only be resting."""
    for kind in ("match", "tournament"):
        for stream in runtime.store.streams(kind):
            with suppress(_StillNeededError, NotFoundError, BadLogError):
                group = _group(runtime, stream)
                if all(log.at_ms <= before_ms for log in group):
                    yield group


def choose_named(runtime: Runtime, streams: Collection[Stream]) -> Iterator[Group]:
    taken: set[Stream] = set()
    # Leagues first, since a tournament may be named beside its league.
    for stream in sorted(streams, key=lambda stream: stream.kind != "league"):
        if stream in taken:
            continue
        try:
            group = _group(runtime, stream)
        except (_StillNeededError, NotFoundError, BadLogError) as reason:
            raise DataError(f"The {describe(stream)} cannot be archived. {reason}") from reason
        taken.update(log.stream for log in group)
        yield group


def archive(runtime: Runtime, path: Path, groups: Sequence[Group]) -> list[Group]:
    """Returns the groups that were removed. One that has changed since it was chosen stays.

    Nothing is removed until the file is on the disk and has been read back and replayed.
    """
    logs = (
        read_log(runtime.store, stream, seq, record, marks_to_keep(runtime, stream))
        for group in groups
        for stream, seq, record, _ in group
    )
    write_data_file(path, "archive", runtime.now_ms(), logs)
    with path.open("rb") as file:
        data_file = DataFile(file, "archive")
        require_playable(data_file)
        return [group for group in groups if _remove(runtime, group, data_file)]


def require_playable(data_file: DataFile) -> None:
    if reasons := find_unplayable(data_file):
        raise DataError("\n".join(reasons.values()))


def unarchive(runtime: Runtime, logs: Iterable[StoredLog]) -> tuple[Counts, Counts]:
    """What was brought back, and what the store had already; those logs are left as they are."""
    brought: Counts = Counter()
    present: Counts = Counter()
    for log in logs:
        (brought if adopt(runtime, log) else present)[log.stream.kind] += 1
    return brought, present


def _remove(runtime: Runtime, group: Group, data_file: DataFile) -> bool:
    # The tournament goes first, or a worker might create its missing matches afresh.
    for stream, seq, record, _ in reversed(group):
        if not remove_log(runtime, stream, seq, record):
            streams = {log.stream for log in group}
            unarchive(runtime, (log for log in data_file.logs() if log.stream in streams))
            return False
    return True


def _group(runtime: Runtime, stream: Stream) -> Group:
    if stream.kind == "league":
        return _league_group(runtime, stream)
    if stream.kind == "tournament":
        return _tournament_group(runtime, stream)

    def over(loaded: Loaded[Match]) -> tuple[ChosenLog, TableLink | None]:
        # An imported match never changes, wherever its log stops.
        if is_imported(loaded.record):
            return _chosen(stream, loaded), None
        _require_over(loaded.state)
        return _chosen(stream, loaded), loaded.state.tournament

    match, link = runtime.matches.read(stream.id, over)
    if link and runtime.store.head_seq(runtime.tournaments.stream(link.id)):
        raise _StillNeededError(f"It goes only with its tournament, {link.id}.")
    return [match]


def _league_group(runtime: Runtime, stream: Stream) -> Group:
    league = runtime.leagues.read(stream.id, partial(_chosen, stream))
    logs: list[ChosenLog] = []
    for summary in events_of(runtime, stream.id):
        try:
            logs += _tournament_group(runtime, runtime.tournaments.stream(summary["id"]))
        except _StillNeededError as reason:
            raise _StillNeededError(f"Its event {summary['id']} must stay. {reason}") from reason
    return [*logs, league]


def _tournament_group(runtime: Runtime, stream: Stream) -> Group:
    def finished(loaded: Loaded[Tournament]) -> tuple[ChosenLog, list[Game]]:
        is_over = loaded.state.status == "finished" or ARCHIVED in loaded.record
        if not is_over or loaded.state.open_disputes:
            raise _StillNeededError("It is not finished, or has an open dispute.")
        return _chosen(stream, loaded), list(map(copy, loaded.state.games.values()))

    def reported(game: Game, loaded: Loaded[Match]) -> ChosenLog:
        _require_over(loaded.state)
        if is_news(game, report_of(loaded.state)):
            raise _StillNeededError(f"Match {game.match} has yet to report to it.")
        return _chosen(runtime.matches.stream(game.match), loaded)

    tournament, games = runtime.tournaments.read(stream.id, finished)
    if not is_reported(runtime, stream.id):
        raise _StillNeededError("It has yet to report to its league.")
    matches = []
    for game in games:
        # A game that was voided at once never got its match.
        with suppress(NotFoundError):
            matches.append(runtime.matches.read(game.match, partial(reported, game)))
    return [*matches, tournament]


def _require_over(match: Match) -> None:
    if match.status not in ("finished", "void"):
        raise _StillNeededError(f"Match {match.id} is not finished.")
    if match.open_disputes and not match.void:
        raise _StillNeededError(f"Match {match.id} has an open dispute.")


def _chosen(stream: Stream, loaded: Loaded[Any]) -> ChosenLog:
    return ChosenLog(stream, loaded.state.seq, dict(loaded.record), loaded.state.at_ms)
