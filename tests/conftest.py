import shutil
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from events.connection import connect
from service.processes.private_redis import PrivateRedis
from tests.support.server import Server
from tests.support.world import START_MS, World

settings.register_profile("turnback", derandomize=True, deadline=None, database=None)
settings.load_profile("turnback")

#: These drive browsers, or start many servers.
SLOW = ("browser", "chaos", "test_cluster.py", "test_install.py", "test_upgrade.py")


def pytest_itemcollected(item):
    if item.path.relative_to(Path(__file__).parent).parts[0] in SLOW:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def redis_url():
    folder = Path(tempfile.mkdtemp(prefix="turnback-test-"))
    with PrivateRedis(folder).running() as url:
        # Waiting for the disk on every write would only slow these tests.
        connect(url).config_set("appendonly", "no")
        yield url
    shutil.rmtree(folder)


@pytest.fixture
def redis_client(redis_url):
    client = connect(redis_url)
    client.flushall()
    yield client
    client.close()


@pytest.fixture
def world(redis_client, monkeypatch):
    # To commands that run in this process it is always the world's first moment, not today.
    clock = SimpleNamespace(**vars(time))
    clock.time_ns, clock.clock_gettime_ns = lambda: START_MS * 1_000_000, lambda _: 0
    monkeypatch.setattr("events.clock.time", clock)
    return World(redis_client)


@pytest.fixture(scope="module")
def shared_world(redis_url):
    """Quicker than `world`, for a file whose tests each keep to a match or event of their own."""
    client = connect(redis_url)
    client.flushall()
    yield World(client)
    client.close()


@pytest.fixture
def api(world):
    return world.api


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real `turnback serve`, shared by the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("serve")) as running:
        yield running
