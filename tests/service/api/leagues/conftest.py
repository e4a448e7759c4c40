import pytest

from events.connection import connect
from tests.support.world import World


@pytest.fixture(scope="module")
def world(redis_url):
    """Each test makes a league of its own, so a file's tests can share a store."""
    client = connect(redis_url)
    client.flushall()
    yield World(client)
    client.close()
