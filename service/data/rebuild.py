"""Making all derived data again from the logs and their records. It is safe during play."""

from collections import Counter, defaultdict

from events.envelope import BadLogError
from events.inbox import COLLECT
from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import ORDERS_MARK
from projections.errors import UnavailableError
from service.data.logs import Tally, describe, repositories


def rebuild(runtime: Runtime) -> tuple[Tally, list[str]]:
    """What was rebuilt, and why each other log was not."""
    store = runtime.store
    jobs: dict[Stream, set[str]] = defaultdict(set)
    for ticket in store.due.everything():
        # An inbox sets and clears its own entry.
        if ticket.job != COLLECT:
            jobs[ticket.stream].add(ticket.job)
    tally: Tally = Counter()
    failures = []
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
                tally[kind] += stream in stored
            except (BadLogError, UnavailableError) as error:
                failures.append(f"The {describe(stream)} was not rebuilt: {error}")
    return tally, failures
