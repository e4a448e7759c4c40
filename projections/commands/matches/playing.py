"""What a seat does: answer, cancel a play, or concede. Each gives its signed position as JSON."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

import msgspec

from events.receipts import Signer
from events.store import Precondition
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat, Viewer
from projections.match.cancelling import cancelling
from projections.match.credentials import Credential, seat_held
from projections.match.events import ActionTaken, Conceded, Rewound, seat_actor
from projections.match.lines import Line
from projections.match.playing import bots_to_concede
from projections.match.positions import position
from projections.match.records import is_imported
from projections.match.state import Match
from projections.streams.repository import PreconditionError, Repository
from projections.streams.transaction import Transaction
from projections.tokens import bad_token

T = TypeVar("T")

A_SEAT = "the token of a seat in this match"


def take_action(
    runtime: Runtime, match_id: str, answer: ActionTaken, credential: Credential
) -> bytes:
    """The same answer again stores nothing, and gets the position that it got the first time."""

    def decide(transaction: Transaction[Match], seat: Seat) -> int | None:
        match = transaction.state
        if match.decisions.get(seat) != answer.decision:
            receipt = _earlier_receipt(runtime.matches, match, seat, answer)
            if receipt is not None:
                return receipt
        transaction.emit(answer, seat_actor(seat))
        return None

    return answer_as_seat(runtime, match_id, credential, decide)


def cancel_play(runtime: Runtime, match_id: str, decision: int, credential: Credential) -> bytes:
    """The same cancel again stores nothing, and gets the position that it got the first time."""

    def decide(transaction: Transaction[Match], seat: Seat) -> int | None:
        match = transaction.state
        if match.decisions.get(seat) != decision:
            receipt = _earlier_cancel(runtime.matches, match, seat, decision)
            if receipt is not None:
                return receipt
        transaction.emit(cancelling(match, seat, decision), seat_actor(seat))
        return None

    return answer_as_seat(runtime, match_id, credential, decide)


def concede(runtime: Runtime, match_id: str, credential: Credential) -> bytes:
    def decide(transaction: Transaction[Match], seat: Seat) -> None:
        # Release 1.0 left the bots' votes out, so a seat that has voted may ask for them again.
        if not bots_to_concede(transaction.state, seat):
            transaction.emit(Conceded(), seat_actor(seat))
        for bot in bots_to_concede(transaction.state, seat):
            transaction.emit(Conceded(), seat_actor(bot))

    return answer_as_seat(runtime, match_id, credential, decide)


def answer_as_seat(
    runtime: Runtime,
    match_id: str,
    credential: Credential,
    decide: Callable[[Transaction[Match], Seat], int | None],
) -> bytes:
    """Store a seat's decision, and give its position with `signed`.

    For a repeat, `decide` emits nothing and returns the `seq` that the first one led to.
    """

    signer = runtime.signing_keys.remembered()

    def answer(transaction: Transaction[Match], seat: Seat) -> Callable[[], bytes]:
        earlier, record = decide(transaction, seat), transaction.record
        if earlier is None:
            match, shown = transaction.state, own_position(runtime, transaction, seat)
        else:
            match = runtime.matches.at(match_id, earlier)
            shown = msgspec.json.encode(position(match, record, Viewer(seat)))
        if signer is None or is_imported(record):
            return lambda: shown
        signed = cache(partial(with_signature, shown, signer, match_id, match.seq, match.hash))
        # Signing gives up the GIL, which is cheap only while this thread has to wait anyway.
        transaction.meanwhile = signed
        return signed

    # The signature of a try that lost a race is dropped with that try.
    return write_as_seat(runtime, match_id, credential, answer)()


def with_signature(shown: bytes, signer: Signer, match_id: str, seq: int, event_hash: str) -> bytes:
    """Streams send the same JSON, so the field is added to a copy of it."""
    signed = msgspec.json.encode(signer.sign(match_id, seq, event_hash))
    return b'%s,"signed":%s}' % (shown[:-1], signed)


def own_position(runtime: Runtime, transaction: Transaction[Match], seat: Seat) -> bytes:
    match = transaction.state
    return runtime.live_positions.of(match.id, Viewer(seat)).encode(match, transaction.record)


def write_as_seat(
    runtime: Runtime,
    match_id: str,
    credential: Credential,
    decide: Callable[[Transaction[Match], Seat], T],
) -> T:
    def as_seat(transaction: Transaction[Match]) -> T:
        seat = seat_held(credential, transaction.state, transaction.record)
        if seat is None:
            raise ForbiddenError("forbidden", f"This needs {A_SEAT}.")
        return decide(transaction, seat)

    token_is_good = None
    if credential.issuer.kind != "match":
        token_is_good = Precondition(credential.issuer, credential.field, credential.token_hash)
    try:
        return write_match(runtime, match_id, as_seat, only_if=token_is_good)
    except PreconditionError as error:
        raise bad_token() from error


def _earlier_receipt(
    matches: Repository[Match], match: Match, seat: Seat, answer: ActionTaken
) -> int | None:
    """The `seq` at which the seat gave this very answer, if it did and that still stands."""
    for event, body in matches.events(match.id, answer.decision, match.seq):
        if isinstance(body, Rewound):
            return None
        if isinstance(body, ActionTaken) and event.envelope.actor == seat_actor(seat):
            if body.decision != answer.decision:
                return None
            if event.seq not in Line(match.rewinds, match.seq):
                raise ConflictError("rewound", "This decision has been rewound.")
            if _normal(match, body.action) != _normal(match, answer.action):
                raise ConflictError("already_answered", "This decision got another answer.")
            return event.seq
    return None


def _earlier_cancel(
    matches: Repository[Match], match: Match, seat: Seat, decision: int
) -> int | None:
    """The `seq` at which the seat cancelled at this decision, if it did."""
    for event, body in matches.events(match.id, decision, match.seq):
        if isinstance(body, ActionTaken | Rewound):
            is_own = event.envelope.actor == seat_actor(seat)
            is_cancel = isinstance(body, Rewound) and body.cancels == decision
            return event.seq if is_own and is_cancel else None
    return None


def _normal(match: Match, action: Action) -> Action:
    return match.game.normalise(action) if isinstance(action.get("type"), str) else action
