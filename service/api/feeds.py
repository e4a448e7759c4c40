"""Server-sent events. A route starts a feed, and the server's hub polls it from then on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
from flask import Response

from events.announcement import Announcement
from projections.errors import InvalidError
from service.api.headers import EVENT_STREAM as EVENT_STREAM
from service.api.headers import prefers_no_wait
from service.api.routing import Call
from service.api.shares import SHARE, Share

T = TypeVar("T")

#: Where in the WSGI environ a route leaves its `Opened` feed for the server.
FEED = "turnback.feed"
_MOST_POLLS_AT_ONCE = 4


class Batch(NamedTuple):
    data: bytes = b""
    #: Poll again after this many seconds, even if nothing is written.
    again_in_s: float | None = None


class Shared(dict[Hashable, Any]):
    """Work that the feeds of one round of polls do once between them."""

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self:
            self[key] = work()
        result: T = self[key]
        return result


class Feed(ABC):
    #: The channels of the streams whose writes call for a poll; read again after each poll.
    channels: Sequence[str]
    #: Who is watching what. Feeds with the same topic and progress give the same from then on.
    topic: Hashable
    #: Whether its caller plays in what it sends, outside practice; known after a poll.
    is_for_player = False

    @property
    @abstractmethod
    def progress(self) -> Hashable:
        """How far it has sent."""

    @abstractmethod
    def poll(self, shared: Shared) -> Batch:
        """What is new. It checks the token again, and a `RejectedError` ends the stream."""

    def from_memory(self, channel: str, announcement: Announcement) -> bytes | None:
        """What a poll would give after a write, or None to be polled. It must not block."""
        return None

    def delay_s(self, channel: str, announcement: Announcement) -> float:
        """How long the poll after this write may wait, if the last one was as recent as that."""
        return 0


class Opened(NamedTuple):
    feed: Feed
    first: Batch


def message(event_id: object, data: object) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (str(event_id).encode(), msgspec.json.encode(data))


def resume_after(call: Call) -> int | None:
    """The `seq` that the client has: from `Last-Event-ID`, else from `?after=`."""
    last = call.request.headers.get("Last-Event-ID", "").strip()
    if not last:
        return call.query.get("after")
    if not (last.isascii() and last.isdecimal() and len(last) < 10):
        raise InvalidError.field("Last-Event-ID", "Send the id of the last message received.")
    return int(last)


def open_feed(call: Call, feed: Feed) -> Response:
    """The first poll runs here, so that a refusal is an ordinary error response."""
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    if prefers_no_wait(call.request):
        return Response(_all_that_is_new(feed), content_type=EVENT_STREAM, headers=headers)
    data, again_in_s = feed.poll(Shared())
    first = Batch(data or b": open\n\n", again_in_s)
    call.request.environ[FEED] = Opened(feed, first)
    if feed.is_for_player:
        call.request.environ[SHARE] = Share("player", call.caller.token)
    return Response(first.data, content_type=EVENT_STREAM, headers=headers)


def _all_that_is_new(feed: Feed) -> bytes:
    """For a client that cannot spare a connection, and asks again instead."""
    batches = [feed.poll(Shared())]
    while batches[-1].again_in_s == 0 and len(batches) < _MOST_POLLS_AT_ONCE:
        batches.append(feed.poll(Shared()))
    return b"".join(batch.data for batch in batches)
