"""Keeping the index in line with the logs. Each function may be repeated, or run twice at once."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from events.index import Indexed
from events.listing import listing_member
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from projections.match.entries import Entry, entry_of
from projections.match.records import is_imported
from projections.match.state import Match
from projections.match.statistics import counts_of
from projections.match.terms import card_term, deck_term
from projections.streams.loading import Loaded
from projections.tournament import hiding, records

_JOB = "index"
_REMOVAL_CHECKED_AFTER_MS = 10_000


def index_match(runtime: Runtime, match_id: str) -> None:
    """Add a match, correct its entry, or take it out. It may change meanwhile, so look again."""
    while True:
        packed = runtime.index.entry(match_id)
        stored = _unpacked(packed)
        wanted = _wanted_entry(runtime, match_id, stored)
        if wanted == stored:
            return
        old = indexed(match_id, stored)._replace(entry=packed)
        runtime.index.replace(match_id, old, indexed(match_id, wanted))


def index_if_due(runtime: Runtime, match_id: str) -> None:
    """For whoever stores many matches: a backlog of jobs would hold up the clocks' deadlines."""
    if ticket := runtime.store.due.find(runtime.matches.stream(match_id), _JOB):
        index_match(runtime, match_id)
        runtime.store.due.clear(ticket)


def index_tournament(runtime: Runtime, tournament_id: str) -> None:
    """Move its matches into the overall figures, or out of them."""
    for match_id in runtime.tournaments.read(tournament_id, lambda it: list(it.state.games)):
        entry = _unpacked(runtime.index.entry(match_id))
        if entry is not None and entry.is_public != _is_public(runtime, tournament_id):
            index_match(runtime, match_id)


@contextmanager
def removing(runtime: Runtime, match_id: str) -> Iterator[None]:
    """Around the removal of a match. After a crash, the job that it leaves takes the entry out."""
    due, stream = runtime.store.due, runtime.matches.stream(match_id)
    ticket = due.wake(stream, f"{_JOB}:removal", runtime.now_ms() + _REMOVAL_CHECKED_AFTER_MS)
    yield
    index_match(runtime, match_id)
    due.clear(ticket)


def indexed(match_id: str, entry: Entry | None) -> Indexed:
    if entry is None:
        return Indexed()
    terms = {card_term(card) for seat in entry.seats for card in seat.cards}
    terms |= {deck_term(name) for seat in entry.seats for name in seat.deck_names}
    members = {listing_member(term, entry.created_ms, match_id) for term in terms}
    return Indexed(msgspec.msgpack.encode(entry), members, counts_of(entry))


def _unpacked(packed: bytes) -> Entry | None:
    return msgspec.msgpack.decode(packed, type=Entry) if packed else None


def _wanted_entry(runtime: Runtime, match_id: str, stored: Entry | None) -> Entry | None:
    matches = runtime.matches
    try:
        head = matches.read(match_id, _head_to_index)
        if head is None:
            return None
        seq, its_hash = head
        entry = stored
        if entry is None or entry.head != its_hash:
            entry = entry_of(matches.at(match_id, seq), matches.walk(match_id, 0, seq))
    except NotFoundError:
        return None
    is_public = entry.tournament is None or _is_public(runtime, entry.tournament)
    return msgspec.structs.replace(entry, is_public=is_public)


def _head_to_index(loaded: Loaded[Match]) -> tuple[int, str] | None:
    """An imported log may claim anything, and a fork has no decks of its own."""
    match = loaded.state
    is_wanted = match.revealed and not match.forked_from and not is_imported(loaded.record)
    return (match.seq, match.hash) if is_wanted else None


def _is_public(runtime: Runtime, tournament_id: str) -> bool:
    """Not while it is missing: a restore stores a tournament after its matches."""
    stream = runtime.tournaments.stream(tournament_id)
    owner, unlisted = runtime.store.record_fields(stream, (records.OWNER, hiding.UNLISTED))
    return owner is not None and unlisted is None
