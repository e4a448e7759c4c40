"""A tournament's events, and a table's games, live."""

import re
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from flask import Request, Response

from events.announcement import Announcement
from projections.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from projections.tournament.story import event_view
from projections.tournament.views import Reader, current_match, table_view
from service.api.callers import ID_PATTERN, NOBODY, Caller, authenticate
from service.api.feeds import EVENT_STREAM, Batch, Feed, Shared, message, open_feed, resume_after
from service.api.matches.streaming import MatchFeed
from service.api.routing import Call
from service.api.tournaments import requests
from service.api.tournaments.access import TABLE, read_as, tournament_route
from service.api.tournaments.pages import shared_read_cost
from service.api.tournaments.rounds import visible_table
from service.api.tournaments.waiting import Ordered
from service.api.tournaments.watching import WatchingFeed, poll_gap_s

_EVENTS_A_POLL = 200
_CASTER_POLL_S = 0.5
#: For a game that has been ordered, and whose match is about to be created.
_CREATION_POLL_S = 0.1
#: A table's feed waits longer: it shares little work, and few of the writes are about its table.
_TABLE_GAPS = 4
_TABLE_EVENT_ID = re.compile(rf"(?:({ID_PATTERN}):)?([0-9]{{1,9}})")


class TournamentFeed(WatchingFeed):
    def __init__(self, call: Call, tournament_id: str, sent: int | None) -> None:
        """With `sent` None, it begins at the latest event."""
        super().__init__(call.runtime, call.caller, tournament_id)
        self._sent = sent
        self.topic = ("tournament", call.caller.token, tournament_id)

    @property
    def progress(self) -> int | None:
        return self._sent

    def poll(self, shared: Shared) -> Batch:
        self._look(shared)
        self._check_other_token(shared)
        # The news is the same for everyone but casters, so a venue's phones share one read.
        audience = self._caller if self._caller.casts(self._id) else NOBODY
        key = ("tournament", self._id, audience, self._sent)
        batch, self._sent = shared.once(key, partial(self._news, audience))
        return batch

    def _news(self, caller: Caller) -> tuple[Batch, int]:
        again_in_s = None if caller is NOBODY else _CASTER_POLL_S

        def show(reader: Reader) -> tuple[Batch, int]:
            last = reader.tournament.seq
            sent = last - 1 if self._sent is None else self._sent
            if sent > last and caller is NOBODY:
                raise ConflictError("ahead_of_log", f"The log ends at {last}; open it afresh.")
            up_to = max(sent, min(last, sent + _EVENTS_A_POLL))
            data = b"".join(
                message(event.seq, event_view(event, body, reader.record))
                for event, body in self._runtime.tournaments.events(self._id, sent, up_to)
            )
            return Batch(data, 0 if up_to < last else again_in_s), up_to

        try:
            return read_as(self._runtime, caller, self._id, show)
        except ForbiddenError:
            return Batch(again_in_s=again_in_s), self._sent or 0


class _TableNow(NamedTuple):
    seq: int
    view: dict[str, object]
    #: Each game's match, with the `seq` of its last report.
    games: dict[str, int]
    current: str | None
    is_delayed: bool
    ordered: Ordered
    players: int


class TableFeed(Feed):
    """The positions of a table's games, one game after another; on paper, the table itself."""

    def __init__(
        self, call: Call, tournament_id: str, where: tuple[int, int], last_id: re.Match[str] | None
    ) -> None:
        self._runtime = call.runtime
        self._caller = call.caller
        self._viewer = call.query["viewer"]
        self._id, self._where = tournament_id, where
        self._match_id: str | None = last_id[1] if last_id else None
        self._sent_seq: int | None = int(last_id[2]) if last_id else None
        self._feeds: dict[str, MatchFeed] = {}
        self._shown: dict[str, object] | None = None
        #: The feed of the table's current game, while that is the one being sent.
        self._current: MatchFeed | None = None
        self._tournament_channel = call.runtime.tournaments.stream(tournament_id).channel
        self._gap_s = 0.0
        self.topic = ("table", call.caller.token, tournament_id, where, self._viewer)

    @property
    def progress(self) -> Hashable:
        """Between games it is like no other feed's."""
        return self if self._current is None else (self._match_id, self._current.sent)

    def from_memory(self, channel: str, announcement: Announcement) -> bytes | None:
        if self._current is None or channel != self._current.match_channel:
            return None
        data = self._current.from_memory(channel, announcement)
        return data and self._with_match_in_ids(data)

    def delay_s(self, channel: str, announcement: Announcement) -> float:
        # A change of the record may withdraw the token, which must then get no further position.
        is_routine = channel == self._tournament_channel and not announcement.record_changed
        return self._gap_s if is_routine else 0

    def poll(self, shared: Shared) -> Batch:
        self.channels, self._current = [self._tournament_channel], None
        now = shared.once(("table", self._caller.token, self._id, self._where), self._look)
        if now is None:
            return Batch(again_in_s=_CASTER_POLL_S)
        self._gap_s = _TABLE_GAPS * poll_gap_s(now.players)
        again_in_s = _CASTER_POLL_S if now.is_delayed else None
        if now.current is None:
            return Batch(self._table_if_changed(now), again_in_s)
        if now.current not in self._feeds and now.ordered.uncreated(self._runtime):
            return Batch(again_in_s=_CREATION_POLL_S)
        match_id = self._match_id = self._match_id or now.current
        feed = self._feed(match_id, self._sent_seq)
        self.channels = list(dict.fromkeys((self._tournament_channel, *feed.channels)))
        batch = feed.poll(shared)
        data = self._with_match_in_ids(batch.data)
        if batch.again_in_s == 0 or self._moves_on(now, match_id, feed):
            return Batch(data, 0)
        self._current = feed if match_id == now.current else None
        return Batch(data, again_in_s)

    def _with_match_in_ids(self, data: bytes) -> bytes:
        return re.sub(rb"(?m)^id: ", f"id: {self._match_id}:".encode(), data)

    def _look(self) -> _TableNow | None:
        """None for a caster to whom the table is not known yet."""
        caller = authenticate(self._runtime, self._caller.token)
        is_delayed = caller.casts(self._id)

        def show(reader: Reader) -> _TableNow:
            tournament, table = reader.tournament, visible_table(reader, *self._where)
            if self._match_id is not None and self._match_id not in tournament.games:
                raise InvalidError.field("Last-Event-ID", "It is not from this tournament.")
            games = {game.match: game.reported_seq for game in tournament.games_at(table)}
            view, current = table_view(reader, table), current_match(tournament, table)
            ordered = Ordered.of(tournament, games)
            return _TableNow(
                tournament.seq, view, games, current, is_delayed, ordered, len(tournament.players)
            )

        try:
            return read_as(self._runtime, caller, self._id, show)
        except (ForbiddenError, NotFoundError):
            if is_delayed:
                return None
            raise

    def _table_if_changed(self, now: _TableNow) -> bytes:
        is_known = self._shown is None and self._match_id is None and self._sent_seq == now.seq
        was, self._shown = self._shown, now.view
        return b"" if is_known or was == now.view else message(now.seq, now.view)

    def _feed(self, match_id: str, sent: int | None) -> MatchFeed:
        if match_id not in self._feeds:
            self._feeds[match_id] = MatchFeed(
                self._runtime, self._caller, match_id, self._viewer, sent
            )
        return self._feeds[match_id]

    def _moves_on(self, now: _TableNow, match_id: str, feed: MatchFeed) -> bool:
        """Go to the next game once this one has been sent to its end, or back to a rewound one."""
        assert now.current is not None
        if match_id == now.current or (feed.sent or 0) < now.games.get(match_id, 0):
            return False
        order = list(now.games)
        if match_id in order[: order.index(now.current)]:
            self._match_id, self._sent_seq = order[order.index(match_id) + 1], 0
        else:
            # From its last report, which is the rewind; a new game has had none.
            self._match_id, self._sent_seq = now.current, max(0, now.games[now.current] - 1)
        return True


def _opening_cost(caller: Caller, request: Request) -> float:
    resumes = "after" in request.args or "Last-Event-ID" in request.headers
    return 1 if resumes else shared_read_cost(caller, request)


@tournament_route(
    "GET", "/stream", query=requests.NewsQuery(), returns=EVENT_STREAM, cost=_opening_cost
)
def stream_tournament(call: Call, tournament_id: str) -> Response:
    """Server-sent events as `/events` gives them, each with its `seq` as its id.

    It begins with the latest event, or just after `Last-Event-ID`, and skips none.
    """
    return open_feed(call, TournamentFeed(call, tournament_id, resume_after(call)))


@tournament_route("GET", f"{TABLE}/stream", query=requests.TableStreamQuery(), returns=EVENT_STREAM)
def stream_table(call: Call, tournament_id: str, number: int, table_number: int) -> Response:
    """Server-sent positions of a table's current game, and then of each next one.

    An id is `MATCH:SEQ`, and `Last-Event-ID` resumes from it. A table without games sends itself
    whenever it changes.
    """
    last = call.request.headers.get("Last-Event-ID", "").strip() or call.query["after"]
    last_id = _TABLE_EVENT_ID.fullmatch(last or "")
    if last and last_id is None:
        raise InvalidError.field("Last-Event-ID", "Send the id of the last message received.")
    return open_feed(call, TableFeed(call, tournament_id, (number, table_number), last_id))
