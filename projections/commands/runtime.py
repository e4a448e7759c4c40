"""All that a web or worker process needs to reach the store."""

import socket
from collections.abc import Callable
from typing import TypeAlias

from events.connection import Client, connect
from events.due import Ticket
from events.heartbeat import Heartbeat
from events.inbox import Inboxes
from events.marks import Marks
from events.store import Store
from projections.catalog import Catalog
from projections.commands.presence import Presence
from projections.commands.settings import Settings
from projections.commands.staff_keys import StaffKeys
from projections.match.live import LivePositions
from projections.match.projection import MATCHES
from projections.streams.repository import Repository, wall_clock_ms
from projections.tokens import CheckedTokens
from projections.tournament.projection import TOURNAMENTS

#: Gives the addresses of a host name, or raises `OSError`.
Resolver: TypeAlias = Callable[[str], list[str]]

_TOURNAMENTS_CACHED = 128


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
        clock: Callable[[], int] = wall_clock_ms,
    ) -> None:
        """Without `send`, new work waits in the due sets until a relay finds it."""
        self.settings = settings
        self.send = send
        self.now_ms = clock
        self.client = client or connect(settings.redis_url, cluster=settings.redis_cluster)
        self.store = Store(self.client)
        self.catalog = Catalog(self.client)
        self.heartbeat = Heartbeat(self.client, clock)
        self.matches = Repository(
            self.store, MATCHES, send=send, clock=clock, cache_size=settings.cached_matches
        )
        self.tournaments = Repository(
            self.store, TOURNAMENTS, send=send, clock=clock, cache_size=_TOURNAMENTS_CACHED
        )
        self.inboxes = Inboxes(self.client)
        self.marks = Marks(self.client)
        self.presence = Presence(self.marks, clock)
        self.live_positions = LivePositions()
        self.checked_tokens = CheckedTokens()
        self.staff_keys = StaffKeys(self.client)
        self.resolve: Resolver = resolve_host
