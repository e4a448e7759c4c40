"""What every feed of a whole tournament does first: check its token, and see what is its news.

A hall has a feed for each phone, so all that they have in common is done once between them.
"""

import hmac
import math
import time
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from events.announcement import Announcement
from projections.commands.runtime import Runtime
from projections.tokens import bad_token
from projections.tournament.news import concerned, headline
from projections.tournament.views import Reader
from service.api.callers import NOBODY, Caller, authenticate
from service.api.feeds import Feed, Shared
from service.api.tournaments.access import playing_as, read_as
from service.api.tournaments.pages import version_of

#: Up to so many players, every write is passed on at once.
_SMALL_EVENT = 64
_GAP_S_A_PLAYER, _SHORTEST_GAP_S, _LONGEST_GAP_S = 0.0005, 0.25, 0.5
#: A feed that is further behind takes all of it for its own news, and does not read it.
_MOST_EVENTS_READ = 200
#: Without news of their own, a player's presence is noted once in so many gaps.
_GAPS_BETWEEN_PRESENCE = 20


class Present(NamedTuple):
    """A tournament as one round of polls finds it."""

    seq: int
    version: str
    record: Mapping[str, str]
    headline: bytes
    players: int
    is_online: bool


def poll_gap_s(players: int) -> float:
    """How long a feed may leave a write unread, so that those close together cost one poll."""
    if players <= _SMALL_EVENT:
        return 0
    return min(max(_GAP_S_A_PLAYER * players, _SHORTEST_GAP_S), _LONGEST_GAP_S)


class WatchingFeed(Feed):
    def __init__(self, runtime: Runtime, caller: Caller, tournament_id: str) -> None:
        self._runtime = runtime
        self._caller = caller
        self._id = tournament_id
        stream, credential = runtime.tournaments.stream(tournament_id), caller.credential
        #: Set for a player whose token is in this tournament's record.
        self._credential = credential if credential and credential.issuer == stream else None
        #: The player whose news this is, if any.
        self._player: str | None = None
        self._seen: Present | None = None
        self._gap_s = 0.0
        self._noted_at = -math.inf
        self.channels = [stream.channel]

    def delay_s(self, channel: str, announcement: Announcement) -> float:
        return self._gap_s

    def _look(self, shared: Shared) -> tuple[Present, bool]:
        """The present, and whether something since the last look concerns this caller."""
        now = shared.once(("present", self._id), self._read_present)
        was, self._gap_s = self._seen, poll_gap_s(now.players)
        self._player = playing_as(self._caller, self._id, now.record)
        is_concerned = was is None or self._is_concerned(shared, was, now)
        self._check_token(now.record)
        if now.is_online and self._player is not None:
            self._note_presence(self._player, is_concerned)
        # Last, so that a look which storage cuts short loses no news.
        self._seen = now
        return now, is_concerned

    def _check_other_token(self, shared: Shared) -> None:
        """One that is kept elsewhere costs a round trip. Call this before sending anything."""
        if self._credential is None:
            token = self._caller.token
            shared.once(("caller", token), partial(authenticate, self._runtime, token))

    def _check_token(self, record: Mapping[str, str]) -> None:
        own = self._credential
        if own and not hmac.compare_digest(own.token_hash, record.get(own.field, "")):
            raise bad_token()

    def _note_presence(self, player: str, is_concerned: bool) -> None:
        now = time.monotonic()
        if is_concerned or now >= self._noted_at + _GAPS_BETWEEN_PRESENCE * self._gap_s:
            self._noted_at = now
            self._runtime.presence.note(self._id, player)

    def _read_present(self) -> Present:
        def show(reader: Reader) -> Present:
            tournament = reader.tournament
            return Present(
                tournament.seq,
                version_of(reader),
                reader.record,
                headline(reader),
                len(tournament.players),
                tournament.settings.online,
            )

        return read_as(self._runtime, NOBODY, self._id, show)

    def _is_concerned(self, shared: Shared, was: Present, now: Present) -> bool:
        if was.headline != now.headline or not 0 <= now.seq - was.seq <= _MOST_EVENTS_READ:
            return True
        if was.seq == now.seq:
            return False

        def show(reader: Reader) -> set[str] | None:
            events = self._runtime.tournaments.events(self._id, was.seq, now.seq)
            return concerned(reader.tournament, (body for _, body in events))

        read = partial(read_as, self._runtime, NOBODY, self._id, show)
        players = shared.once(("concerned", self._id, was.seq), read)
        return players is None or self._player in players
