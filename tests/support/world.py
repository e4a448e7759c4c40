"""The whole service in one process: real Redis, a clock that tests move, and jobs run by hand."""

from collections import deque

from chaos.processes import ADMIN
from events.clock import Clock
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.metrics.traffic import Traffic
from service.server.bridge import Bridge
from tests.support.api import Api
from tests.support.bridged import client_of
from workers.jobs import run_job

#: 2026-12-25T10:00:00Z
START_MS = 1_798_192_800_000


class World:
    def __init__(self, client, **settings):
        self.client = client
        self.now_ms = START_MS
        #: How far the system clock has been set ahead.
        self.step_ms = 0
        #: The tickets that writers have sent and no worker has taken.
        self.sent = deque()
        self.settings = Settings(
            **{"admin_key": ADMIN, "rate_limit": "off", "think_ms": 1, **settings}
        )
        self.api = Api(None, ADMIN)
        self.restart()

    def new_runtime(self):
        """As another process would have: the same store, and cold caches."""
        clock = Clock(system=lambda: self.now_ms + self.step_ms, steady=lambda: self.now_ms)
        return Runtime(self.settings, send=self.sent.append, client=self.client, clock=clock)

    def restart(self):
        self.runtime = self.new_runtime()
        self.worker = self.new_runtime()
        self.bridge = Bridge(self.runtime, Traffic())
        self.app = self.bridge.app
        self.api.http = client_of(self.bridge)

    def another_web_process(self):
        return Api(client_of(Bridge(self.new_runtime(), Traffic())), ADMIN)

    def beat(self):
        """From the first beat on, time that passes without them is an outage."""
        self.worker.heartbeat.beat("relay")
        self.runtime.heartbeat.beat("web")

    def work(self):
        """Run what has been sent, and what that sends, until nothing is left."""
        while self.sent:
            run_job(self.worker, self.sent.popleft())

    def pass_time(self, seconds):
        """Move the clock, and do what the relay and the workers would do by then."""
        self.now_ms += round(seconds * 1000)
        self.sent.extend(self.worker.store.due.up_to(self.now_ms))
        self.work()
