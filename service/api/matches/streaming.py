"""A match's positions, live."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import Response
from msgspec import Raw

from events.announcement import Announcement
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError
from projections.games.kit.viewers import Viewer
from projections.match.live import LivePosition
from projections.match.positions import position
from service.api.callers import Caller, authenticate
from service.api.feeds import EVENT_STREAM, Batch, Feed, Shared, message, open_feed, resume_after
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.matches.requests import StreamQuery
from service.api.routing import Call, route

#: A watcher that is far behind catches up in steps, so that others are not kept waiting.
_POSITIONS_A_POLL = 8
_CASTER_POLL_S = 0.5


class _Present(NamedTuple):
    """What a poll takes from the match."""

    viewer: Viewer
    record: Mapping[str, str]
    seq: int
    #: None for a caster, who is behind the match.
    live: LivePosition | None
    #: The position as JSON, if it is the very next to send.
    next_position: bytes | None
    again_in_s: float | None


class _News(NamedTuple):
    batch: Batch
    sent: int | None
    live: LivePosition | None


class MatchFeed(Feed):
    def __init__(
        self, runtime: Runtime, caller: Caller, match_id: str, viewer: str | None, sent: int | None
    ) -> None:
        """With `sent` None, it begins at the latest position."""
        self._runtime = runtime
        self._caller = caller
        self._match_id = match_id
        self._asked = viewer
        self._live: LivePosition | None = None
        #: The first step is short, since nothing paces the opening of streams.
        self._step = 1
        self.match_channel = runtime.matches.stream(match_id).channel
        self.topic = ("match", caller.token, match_id, viewer)
        self.sent = sent
        # A token is replaced by a change to its issuer's record, which is announced there.
        issuer = caller.credential.issuer.channel if caller.credential else self.match_channel
        self.channels = list(dict.fromkeys((self.match_channel, issuer)))

    @property
    def progress(self) -> int | None:
        return self.sent

    def poll(self, shared: Shared) -> Batch:
        batch, self.sent, self._live = shared.once((self.topic, self.sent), self._news)
        self._step = _POSITIONS_A_POLL
        return batch

    def from_memory(self, channel: str, announcement: Announcement) -> bytes | None:
        # Nothing announces that a key is revoked, so its holder is checked before each position.
        has_key = self._caller.token and self._caller.credential is None
        if has_key or announcement.record_changed or self._live is None or self.sent is None:
            return None
        if channel != self.match_channel or announcement.seq <= self.sent:
            return b""
        data = self._live.after(announcement.hash) if announcement.seq == self.sent + 1 else None
        if data is None:
            return None
        self.sent += 1
        return message(self.sent, Raw(data))

    def _news(self) -> _News:
        token, match_id, sent = self._caller.token, self._match_id, self.sent
        # Reading the match checks the token of one of its own seats.
        is_own_seat = self._caller.role == "seat" and self._caller.scope == match_id
        caller = authenticate(self._runtime, token, rechecked_later=is_own_seat)
        try:
            now = read_match(self._runtime, caller, match_id, self._present)
        except ForbiddenError as refusal:
            if refusal.code != "too_early":
                raise
            return _News(Batch(again_in_s=_CASTER_POLL_S), sent or 0, None)
        if now.next_position is not None:
            data = message(now.seq, Raw(now.next_position))
            return _News(Batch(data, now.again_in_s), now.seq, now.live)
        assert sent is not None
        up_to = max(sent, min(now.seq, sent + self._step))
        data = b"".join(
            message(event.seq, position(after, now.record, now.viewer))
            for event, _, after in self._runtime.matches.walk(match_id, sent, up_to)
        )
        return _News(Batch(data, 0 if up_to < now.seq else now.again_in_s), up_to, now.live)

    def _present(self, reader: MatchReader) -> _Present:
        match, viewer, sent = reader.match, reader.viewer(self._asked), self.sent
        if sent is not None and sent > match.seq and not reader.is_caster:
            detail = f"The log ends at {match.seq}; open the stream afresh."
            raise ConflictError("ahead_of_log", detail)
        self.is_for_player = reader.seat is not None and not match.practice
        live = None if reader.is_caster else self._runtime.live_positions.of(match.id, viewer)
        next_position = None
        if sent is None or sent == match.seq - 1:
            next_position = (live or LivePosition(viewer)).encode(match, reader.record)
        again_in_s = _CASTER_POLL_S if match.seq < reader.head else None
        return _Present(viewer, reader.record, match.seq, live, next_position, again_in_s)


@route(blueprint, "GET", "/matches/<id:match_id>/stream", query=StreamQuery(), returns=EVENT_STREAM)
def stream_match(call: Call, match_id: str) -> Response:
    """Server-sent positions, each with its `seq` as its id.

    It begins with the latest position, or just after `Last-Event-ID`, and skips none. The server
    may end it at any time; open it again with the last id.
    """
    viewer, sent = call.query["viewer"], resume_after(call)
    return open_feed(call, MatchFeed(call.runtime, call.caller, match_id, viewer, sent))
