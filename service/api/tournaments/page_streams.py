"""A tournament's pages, live: a player's own, and the public ones.

What concerns the caller is sent at once. What others do follows at a slower pace.
"""

import base64
import time
from abc import abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from flask import Response
from marshmallow import fields, validate

from projections.errors import NotFoundError
from projections.tournament.views import Reader, View
from service.api.feeds import EVENT_STREAM, Batch, Shared, message, open_feed
from service.api.fields import BoundedList, Query, about
from service.api.routing import Call
from service.api.tournaments.access import read_as, tournament_route
from service.api.tournaments.pages import PublicPage, public_page, shared_read_cost, show_own_page
from service.api.tournaments.waiting import Ordered
from service.api.tournaments.watching import Present, WatchingFeed

_SHORTEST_PERIOD_S, _LONGEST_PERIOD_S = 0.2, 30.0
#: For a page that names a match which is about to be created.
_CREATION_POLL_S = 0.1
#: In a big event, a player's standing follows their own result within so many gaps between polls.
_STANDING_GAPS = 4
_MOST_PAGES = 8
_PAGE_NAME = validate.Regexp(
    r"^(standings|bracket|players|rounds/latest|rounds/[1-9][0-9]{0,3})$(?!\n)",
    error="Must be standings, bracket, players, rounds/latest or rounds/N.",
)


class PagesQuery(Query):
    page = BoundedList(
        fields.String(validate=_PAGE_NAME),
        0,
        _MOST_PAGES,
        load_default=list,
        metadata=about("`standings`, `bracket`, `players`, `rounds/latest` or `rounds/N`."),
    )


class _NotCreatedError(Exception):
    """A page names a match that cannot be fetched yet."""


class _PageFeed(WatchingFeed):
    #: Others' news is sent once a period, which is longer the more of it there is.
    _PERIOD_S_A_PLAYER: float

    def __init__(self, call: Call, tournament_id: str) -> None:
        super().__init__(call.runtime, call.caller, tournament_id)
        #: The version of the tournament that the client has, which is a message's id.
        self._version = call.request.headers.get("Last-Event-ID", "").strip()
        self._sent_at = 0.0
        self._has_own_news = False
        self._awaited: Ordered | None = None

    @abstractmethod
    def _changes(self, shared: Shared, present: Present, is_due: bool) -> View:
        """What differs from the last time, as a message's data. Empty for nothing.

        It sets `_version`. Unless the period `is_due`, it is called for the caller's own news.
        """

    def poll(self, shared: Shared) -> Batch:
        is_first = self._seen is None
        present, is_concerned = self._look(shared)
        self._has_own_news |= is_concerned
        is_known = present.version == self._version
        if is_known and not is_first:
            self._check_other_token(shared)
            return Batch()
        wait_s = self._wait_s(present)
        if wait_s > 0 and not self._has_own_news:
            return Batch(again_in_s=wait_s)
        self._check_other_token(shared)
        try:
            if self._awaited is not None:
                self._require_created(self._awaited)
            changes = self._changes(shared, present, wait_s <= 0)
        except _NotCreatedError:
            return Batch(again_in_s=max(_CREATION_POLL_S, self._gap_s))
        self._sent_at, self._has_own_news = time.monotonic(), False
        data = message(self._version, changes) if changes and not is_known else b""
        is_whole = self._version == present.version
        return Batch(data, None if is_whole else max(self._wait_s(present), _SHORTEST_PERIOD_S))

    def _wait_s(self, present: Present) -> float:
        """Periods begin together for all feeds, so that they ask for the same version of a page."""
        period_s = self._period_s(present.players)
        return (self._sent_at // period_s + 1) * period_s - time.monotonic()

    def _period_s(self, players: int) -> float:
        return min(_SHORTEST_PERIOD_S + self._PERIOD_S_A_PLAYER * players, _LONGEST_PERIOD_S)

    def _require_created(self, ordered: Ordered) -> None:
        """A route would wait here, but all feeds have one thread between them."""
        self._awaited = None
        if self._runtime.now_ms() < ordered.overdue_ms and ordered.uncreated(self._runtime):
            self._awaited = ordered
            raise _NotCreatedError


class OwnPageFeed(_PageFeed):
    _PERIOD_S_A_PLAYER = 0.05

    def __init__(self, call: Call, tournament_id: str) -> None:
        super().__init__(call, tournament_id)
        #: What the client has, as JSON, which takes a fraction of the memory of the objects.
        self._page = b"null"
        self._headline = b""
        self._owes_standing = False
        self.topic = ("own page", call.caller.token, tournament_id)

    @property
    def progress(self) -> Hashable:
        return self._version, self._page

    def _period_s(self, players: int) -> float:
        if self._owes_standing:
            return max(_STANDING_GAPS * self._gap_s, _SHORTEST_PERIOD_S)
        return super()._period_s(players)

    def _changes(self, shared: Shared, present: Present, is_due: bool) -> View:
        was = msgspec.json.decode(self._page)
        # Ranking a big field costs more than all else here, so a table's news does not wait for it.
        keeps_standing = self._gap_s > 0 and not is_due and present.headline == self._headline
        standing = was["standing"] if keeps_standing else None

        def show(reader: Reader) -> tuple[bytes, Ordered]:
            self._check_token(reader.record)
            self._player = reader.player
            view, tables = show_own_page(self._caller, self._runtime.now_ms(), reader, standing)
            return msgspec.json.encode(view), Ordered.at(reader.tournament, tables)

        page, ordered = read_as(self._runtime, self._caller, self._id, show)
        self._require_created(ordered)
        self._page, self._headline, self._owes_standing = page, present.headline, keeps_standing
        self._version = present.version + ("-early" if keeps_standing else "")
        changes = list(_differences(was, msgspec.json.decode(page), ()))
        return {"changes": changes} if changes else {}


class PublicPagesFeed(_PageFeed):
    _PERIOD_S_A_PLAYER = 0.004

    def __init__(self, call: Call, tournament_id: str) -> None:
        super().__init__(call, tournament_id)
        self._names = ("tournament", *sorted(set(call.query["page"])))
        #: The tag of each page as the client has it.
        self._tags: dict[str, str] = {}
        self.topic = ("pages", call.caller.token, tournament_id, self._names)

    @property
    def progress(self) -> Hashable:
        return self._version, *self._tags.items()

    def _changes(self, shared: Shared, present: Present, is_due: bool) -> View:
        pages: dict[str, PublicPage] = {}
        for name in self._names:
            # A round may be unpaired while it is watched, and paired again.
            with suppress(NotFoundError):
                build = partial(public_page, self._runtime, self._id, name)
                pages[name] = shared.once(("page", self._id, name), build)
                self._require_created(pages[name].ordered)
        self._version = present.version
        was, self._tags = self._tags, {name: page.body.tag for name, page in pages.items()}
        gzipped = {
            name: base64.b64encode(page.body.gzipped).decode()
            for name, page in pages.items()
            if page.body.tag != was.get(name)
        }
        return {"gzipped": gzipped} if gzipped else {}


def _differences(old: Any, new: Any, path: tuple[str | int, ...]) -> Iterator[tuple[object, Any]]:
    """The paths at which JSON data differs, each with its new value."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for name, value in new.items():
            yield from _differences(old[name], value, (*path, name))
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for index, value in enumerate(new[: len(old)]):
            yield from _differences(old[index], value, (*path, index))
        yield from (((*path, index), new[index]) for index in range(len(old), len(new)))
    else:
        yield path, new


@tournament_route("GET", "/me/stream", returns=EVENT_STREAM)
def stream_own_page(call: Call, tournament_id: str) -> Response:
    """For a player's token: `/me` as server-sent events, each `{"changes": [[PATH, VALUE], …]}`.

    A path is a list of keys and indexes, and the first is empty: the whole page. News of the
    player, their table or the whole event comes at once, and others' results within 30 seconds.
    """
    return open_feed(call, OwnPageFeed(call, tournament_id))


@tournament_route(
    "GET", "/pages/stream", query=PagesQuery(), returns=EVENT_STREAM, cost=shared_read_cost
)
def stream_pages(call: Call, tournament_id: str) -> Response:
    """The tournament and each `page`, as the public sees them, as server-sent events.

    Each is `{"gzipped": {NAME: BASE64}}`, with the JSON of those that have changed; the first
    is named `tournament`. News of the whole event comes at once, and results every few seconds.
    """
    call.caller.require(not call.caller.casts(tournament_id), "no caster's key: it has no delay")
    return open_feed(call, PublicPagesFeed(call, tournament_id))
