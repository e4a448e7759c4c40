"""All that a web or worker process needs to reach the store."""

import socket
from collections.abc import Callable
from typing import TypeAlias

from events.clock import Clock
from events.connection import Client, connect
from events.due import Ticket
from events.heartbeat import Heartbeat
from events.inbox import Inboxes
from events.index import Index
from events.marks import Marks
from events.pulses import Pulses
from events.store import Store
from projections.catalog import Catalog
from projections.commands.presence import Presence
from projections.commands.settings import Settings
from projections.commands.signing_keys import SigningKeys
from projections.commands.staff_keys import StaffKeys
from projections.league.projection import LEAGUES
from projections.match.live import LivePositions
from projections.match.projection import MATCHES
from projections.streams.repository import Repository
from projections.tokens import CheckedTokens
from projections.tournament.projection import TOURNAMENTS

#: Gives the addresses of a host name, or raises `OSError`.
Resolver: TypeAlias = Callable[[str], list[str]]

_TOURNAMENTS_CACHED = 128
_LEAGUES_CACHED = 64


def resolve_host(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


class Runtime:
    """Making one connects to nothing until it is used."""

    def __init__(
        self,
        settings: Settings,
        *,
        send: Callable[[Ticket], None] = lambda ticket: None,
        client: Client | None = None,
        clock: Clock | None = None,
    ) -> None:
        """Without `send`, new work waits in the due sets until a relay finds it."""
        self.settings = settings
        self.send = send
        clock = clock or Clock()
        #: With no I/O. Events get theirs from the heartbeat, which first makes sure of it.
        self.now_ms = clock.now_ms
        #: Only for the date: the service's time stays ahead of a system clock that is put back.
        self.system_ms = clock.system_ms
        self.client = client or connect(settings.redis_url, cluster=settings.redis_cluster)
        self.store = Store(self.client)
        self.catalog = Catalog(self.client)
        self.heartbeat = Heartbeat(self.client, clock)
        self.pulses = Pulses(self.client, self.heartbeat)
        now_ms = self.heartbeat.now_ms
        self.matches = Repository(
            self.store, MATCHES, send=send, clock=now_ms, cache_size=settings.cached_matches
        )
        self.tournaments = Repository(
            self.store, TOURNAMENTS, send=send, clock=now_ms, cache_size=_TOURNAMENTS_CACHED
        )
        self.leagues = Repository(
            self.store, LEAGUES, send=send, clock=now_ms, cache_size=_LEAGUES_CACHED
        )
        self.inboxes = Inboxes(self.client)
        self.index = Index(self.client)
        self.marks = Marks(self.client)
        self.presence = Presence(self.marks, now_ms)
        self.live_positions = LivePositions()
        self.checked_tokens = CheckedTokens()
        self.staff_keys = StaffKeys(self.client)
        self.signing_keys = SigningKeys(self.client, self.now_ms)
        self.resolve: Resolver = resolve_host
