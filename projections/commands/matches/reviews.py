"""Asking for a review, and deciding when one may be had."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from events.envelope import BadLogError
from events.keys import shared_key
from projections.commands.matches import review_store
from projections.commands.matches.review_store import JOB, VISITOR_JOB
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, NotFoundError, TooFastError, UnavailableError
from projections.games.kit.viewers import Seat
from projections.match import review
from projections.match.creation import MAX_FORK_DEPTH
from projections.match.events import TableLink
from projections.match.records import is_imported
from projections.match.review import SeatReview
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.repository import RESEND_AFTER_MS
from projections.tournament.state import Tournament

#: The most unfinished reviews for one address or player, and the total that shuts visitors out.
MOST_EACH, MOST_FOR_VISITORS = 32, 256
#: By match: who asked. An entry whose work is done is removed only when room is needed.
_ASKERS = shared_key("review-askers")
_ASKERS_KEPT_S = 86_400
_TRY_AGAIN_S = 30


class Asker(NamedTuple):
    """Whose quota a review counts against: a visitor's address or a player's token."""

    name: str
    is_visitor: bool


class _Standing(NamedTuple):
    is_over: bool
    table: TableLink | None
    #: The matches that it is a copy or a fork of.
    sources: list[str]


def request_review(
    runtime: Runtime, match_id: str, seats: Sequence[Seat], asker: Asker | None
) -> dict[Seat, SeatReview]:
    """Begin the review if nobody has, and give these seats' parts. Staff have no `asker`.

    Every seat's part is begun, so that the whole review is there at the reveal.
    """

    def blank(loaded: Loaded[Match]) -> tuple[SeatReview, list[Seat]]:
        match = loaded.state
        review.require_over(match)
        review.require_within_limit(match)
        return SeatReview(basis=review.basis_of(match), end=match.seq), review.playing_seats(match)

    new, playing = runtime.matches.read(match_id, blank)
    _require_out_of_play(runtime, match_id)
    parts = review_store.load(runtime, match_id, new.basis)
    missing = [seat for seat in playing if seat not in parts]
    is_unfinished = not all(part.is_done for part in parts.values())
    if missing or (is_unfinished and not _is_queued(runtime, match_id)):
        if asker is not None:
            _admit(runtime, match_id, asker)
        for seat in missing:
            review_store.begin(runtime, match_id, seat, new)
        queue(runtime, match_id, VISITOR_JOB if asker and asker.is_visitor else JOB)
    return {seat: parts.get(seat, new) for seat in seats}


def read_review(runtime: Runtime, match_id: str, seats: Sequence[Seat]) -> dict[Seat, SeatReview]:
    def basis(loaded: Loaded[Match]) -> tuple[int, ...]:
        review.require_over(loaded.state)
        return review.basis_of(loaded.state)

    parts = review_store.load(runtime, match_id, runtime.matches.read(match_id, basis))
    _require_out_of_play(runtime, match_id)
    if not parts or not all(seat in parts for seat in seats):
        raise NotFoundError("no_review", "Nobody has asked for this review. A POST begins it.")
    return {seat: parts[seat] for seat in seats}


def queue(runtime: Runtime, match_id: str, job: str) -> None:
    stream = runtime.matches.stream(match_id)
    runtime.send(runtime.store.due.wake(stream, job, runtime.now_ms() + RESEND_AFTER_MS))


def mend_reviews(runtime: Runtime) -> None:
    """Delete the reviews that no longer fit a match, and have the unfinished ones go on."""
    for match_id in review_store.reviewed_matches(runtime):
        parts = {}
        with suppress(NotFoundError, BadLogError):
            basis = runtime.matches.read(match_id, lambda loaded: review.basis_of(loaded.state))
            parts = review_store.load(runtime, match_id, basis)
        if not parts:
            review_store.delete(runtime, match_id)
        elif not all(part.is_done for part in parts.values()):
            queue(runtime, match_id, VISITOR_JOB)


def _require_out_of_play(runtime: Runtime, match_id: str) -> None:
    """A copy or a fork would teach as much as the match that it came from."""
    waiting, seen = [match_id], set[str]()
    while waiting and len(seen) <= 2 * MAX_FORK_DEPTH:
        seen.add(one := waiting.pop())
        try:
            standing = runtime.matches.read(one, _standing)
        except NotFoundError:
            continue
        if not standing.is_over:
            detail = "This match is a copy or a fork of one that is still being played."
            raise ConflictError("source_in_play", detail)
        if standing.table is not None and _is_in_play(runtime, standing.table):
            detail = "A tournament game is reviewed once its table has its result."
            raise ConflictError("table_in_play", detail)
        waiting += [source for source in standing.sources if source not in seen]


def _standing(loaded: Loaded[Match]) -> _Standing:
    match = loaded.state
    # A forged file may give any text as an id, and one with a colon would name another key.
    sources = [one for one in (match.origin, *(match.forked_from or ())[:1]) if ":" not in one]
    table = None if is_imported(loaded.record) else match.tournament
    return _Standing(review.is_over(match), table, sources)


def _is_in_play(runtime: Runtime, link: TableLink) -> bool:
    def is_open(loaded: Loaded[Tournament]) -> bool:
        table = loaded.state.table_at((link.round, link.table))
        if table is None:
            return False
        is_disputed = table.open_disputes or any(g.disputed for g in loaded.state.games_at(table))
        return table.score is None or bool(is_disputed)

    with suppress(NotFoundError):
        return runtime.tournaments.read(link.id, is_open)
    return False


def _is_queued(runtime: Runtime, match_id: str) -> bool:
    stream = runtime.matches.stream(match_id)
    return any(runtime.store.due.find(stream, job) for job in (JOB, VISITOR_JOB))


def _admit(runtime: Runtime, match_id: str, asker: Asker) -> None:
    # Too short to give the address or the token back.
    label = blake2b(asker.name.encode(), digest_size=3).hexdigest()
    askers = {key.decode(): who.decode() for key, who in runtime.client.hgetall(_ASKERS).items()}
    if _are_unfinished(runtime, [key for key, who in askers.items() if who == label], MOST_EACH):
        detail = f"One caller may have {MOST_EACH} reviews under way. Ask again when one is done."
        raise TooFastError("too_many_reviews", detail, retry_after_s=_TRY_AGAIN_S)
    # Everyone's finished entries go, so that the hash stays small.
    if _are_unfinished(runtime, list(askers), MOST_FOR_VISITORS) and asker.is_visitor:
        detail = "The server has too many reviews under way."
        raise UnavailableError("too_many_reviews", detail, retry_after_s=_TRY_AGAIN_S)
    pipeline = runtime.client.pipeline(transaction=False)
    pipeline.hset(_ASKERS, match_id, label).expire(_ASKERS, _ASKERS_KEPT_S).execute()


def _are_unfinished(runtime: Runtime, match_ids: list[str], count: int) -> bool:
    """Whether at least `count` of these matches' reviews are."""
    if len(match_ids) < count:
        return False
    finished = [match_id for match_id in match_ids if not _is_queued(runtime, match_id)]
    if finished:
        runtime.client.hdel(_ASKERS, *finished)
    return len(match_ids) - len(finished) >= count
