"""A match's positions, live."""

from functools import partial
from typing import NamedTuple

from flask import Response

from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError
from projections.match.positions import position
from service.api.callers import authenticate
from service.api.feeds import EVENT_STREAM, Batch, Feed, Shared, message, open_feed, resume_after
from service.api.matches.access import blueprint, sight_of
from service.api.matches.requests import StreamQuery
from service.api.routing import Call, route

#: A watcher that is far behind catches up in steps, so that others are not kept waiting.
_POSITIONS_A_POLL = 32
_CASTER_POLL_S = 0.5


class _News(NamedTuple):
    batch: Batch
    #: The last `seq` sent; None while nothing has been.
    sent: int | None


class MatchFeed(Feed):
    def __init__(
        self, runtime: Runtime, token: str, match_id: str, viewer: str | None, sent: int | None
    ) -> None:
        """With `sent` None, it begins at the latest position."""
        self._runtime = runtime
        self._watching = (token, match_id, viewer)
        self.sent = sent
        self.channels = [runtime.matches.stream(match_id).channel]

    def poll(self, shared: Shared) -> Batch:
        work = partial(_news, self._runtime, *self._watching, self.sent)
        batch, self.sent = shared.once(("match", *self._watching, self.sent), work)
        return batch


def _news(
    runtime: Runtime, token: str, match_id: str, asked: str | None, sent: int | None
) -> _News:
    caller = authenticate(runtime, token, rechecked_later=token.startswith(f"seat.{match_id}."))
    try:
        with sight_of(runtime, caller, match_id) as sight:
            viewer, last = sight.viewer(asked), sight.match.seq
            again_in_s = _CASTER_POLL_S if last < sight.head else None
            if sent is None or sent == last - 1:
                data = message(last, position(sight.match, sight.record, viewer))
                return _News(Batch(data, again_in_s), last)
    except ForbiddenError as refusal:
        if refusal.code != "too_early":
            raise
        return _News(Batch(again_in_s=_CASTER_POLL_S), sent or 0)
    if sent > last and not sight.is_caster:
        raise ConflictError("ahead_of_log", f"The log ends at {last}; open the stream afresh.")
    up_to = max(sent, min(last, sent + _POSITIONS_A_POLL))
    data = b"".join(
        message(event.seq, position(after, sight.record, viewer))
        for event, _, after in runtime.matches.walk(match_id, sent, up_to)
    )
    return _News(Batch(data, 0 if up_to < last else again_in_s), up_to)


@route(blueprint, "GET", "/matches/<id:match_id>/stream", query=StreamQuery(), returns=EVENT_STREAM)
def stream_match(call: Call, match_id: str) -> Response:
    """Server-sent positions, each with its `seq` as its id.

    It begins with the latest position, or just after `Last-Event-ID`, and skips none. The server
    may end it at any time; open it again with the last id.
    """
    viewer, sent = call.query["viewer"], resume_after(call)
    return open_feed(call, MatchFeed(call.runtime, call.caller.token, match_id, viewer, sent))
