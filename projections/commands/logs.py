"""Whole logs: taking them into a store, removing them, and deriving their data again."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any, TypeAlias

from events.envelope import NO_HASH, BadLogError, Event
from events.inbox import COLLECT
from events.keys import Stream, shared_key
from events.store import Write
from projections.commands.matches import indexing, review_store, reviews
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import ORDERS_MARK
from projections.errors import UnavailableError
from projections.streams.repository import Repository

#: How many logs there are of each kind.
Counts: TypeAlias = Counter[str]
#: Raised when the logs that are stored need listings, index entries or jobs that they lack.
#: 2: the index, and the listings by player and by join code.
DERIVED_VERSION = 2
_DERIVED_BY = shared_key("derived-version")


def repositories(runtime: Runtime) -> dict[str, Repository[Any]]:
    """By kind of stream, matches first."""
    every: list[Repository[Any]] = [runtime.matches, runtime.tournaments, runtime.leagues]
    return {repository.projection.kind: repository for repository in every}


def adopt_log(
    runtime: Runtime,
    stream: Stream,
    events: Sequence[Event],
    record: Mapping[str, str],
    marks: Mapping[str, int],
) -> bool:
    """Store a log as it is, with all that derives from it. False if the store has it already."""
    if runtime.store.head_seq(stream):
        return False
    if marks:
        runtime.marks.set(stream, marks)
    is_new = repositories(runtime)[stream.kind].adopt(stream.id, events, record)
    if stream.kind == "match":
        indexing.index_if_due(runtime, stream.id)
    elif stream.kind == "tournament":
        indexing.index_tournament(runtime, stream.id)
    return is_new


def adopt_unplayable_log(
    runtime: Runtime, stream: Stream, events: Sequence[Event], record: Mapping[str, str]
) -> None:
    """Store a log that does not replay here, with nothing derived from it."""
    write = Write(stream, 0, NO_HASH, "", events)
    write.change_record(record)
    runtime.store.append(write)


def remove_log(runtime: Runtime, stream: Stream, seq: int, record: Mapping[str, str]) -> bool:
    """False, with nothing removed, if it has changed since it had this length and record."""
    repository = repositories(runtime)[stream.kind]
    with indexing.removing(runtime, stream.id) if stream.kind == "match" else nullcontext():
        is_removed = repository.remove(stream.id, seq, record.get("version", ""))
    if not is_removed:
        return False
    runtime.inboxes.delete(stream)
    runtime.marks.delete(stream)
    if stream.kind == "match":
        review_store.delete(runtime, stream.id)
    return True


def rebuild_store(runtime: Runtime) -> tuple[Counts, dict[Stream, str]]:
    """Make all derived data again, safely during play. Also gives why each other log failed."""
    runtime.index.clear()
    return derive_again(runtime)


def is_derived_by_earlier_release(runtime: Runtime) -> bool:
    return int(runtime.client.get(_DERIVED_BY) or 1) < DERIVED_VERSION


def note_derived(runtime: Runtime) -> None:
    runtime.client.set(_DERIVED_BY, DERIVED_VERSION)


def derive_again(runtime: Runtime) -> tuple[Counts, dict[Stream, str]]:
    """A rebuild that empties nothing first, so that several processes may run it at once."""
    store = runtime.store
    jobs: dict[Stream, set[str]] = defaultdict(set)
    for ticket in store.due.everything():
        # An inbox sets and clears its own entry.
        if ticket.job != COLLECT:
            jobs[ticket.stream].add(ticket.job)
    counts: Counts = Counter()
    failures = {}
    for kind, repository in repositories(runtime).items():
        listed = store.listings.members_by_stream(kind)
        stored = set(store.streams(kind))
        # Listings and due sets may also name streams that are gone.
        for stream in stored | set(listed) | {stream for stream in jobs if stream.kind == kind}:
            if kind == "tournament" and stream in stored:
                # So that every order is looked at again, and a missing match is created.
                runtime.marks.set(stream, {ORDERS_MARK: 0})
            try:
                repository.rebuild(stream.id, listed.get(stream, ()), jobs.get(stream, ()))
                if kind == "match":
                    indexing.index_if_due(runtime, stream.id)
                counts[kind] += stream in stored
            except (BadLogError, UnavailableError) as error:
                failures[stream] = str(error)
    reviews.mend_reviews(runtime)
    note_derived(runtime)
    return counts, failures
