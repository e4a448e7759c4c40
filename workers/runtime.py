"""All that a web or worker process needs to reach the store."""

from collections.abc import Callable

from events.connection import Client, connect
from events.due import Ticket
from events.store import Store
from projections.catalog import Catalog
from projections.match.projection import MATCHES
from projections.repository import Repository, wall_clock_ms
from workers.heartbeat import Heartbeat
from workers.settings import Settings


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
        self.matches = Repository(self.store, MATCHES, send=send, clock=clock)
