"""Celery reaches the Redis that a URL names, in each form that the store's client takes."""

import ssl
import tempfile
from urllib.parse import quote

import pytest

from chaos.processes import Redis
from events.connection import connect
from projections.commands.settings import Settings
from workers.broker import KEY_PREFIX, Broker
from workers.relay import Relay

PASSWORD = "a/b@c+d"


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    user = ["--user", "ann", "on", f">{PASSWORD}", "~*", "&*", "+@all"]
    with tempfile.TemporaryDirectory() as short:
        socket = f"{short}/redis.sock"
        with Redis(
            "redis", tmp_path_factory.mktemp("broker"), "--unixsocket", socket, *user
        ) as redis:
            yield {"port": redis.port, "socket": socket, "password": quote(PASSWORD, safe="")}


@pytest.mark.parametrize(
    "form",
    [
        "redis://ann:{password}@127.0.0.1:{port}/1",
        "redis://127.0.0.1:{port}?db=2&socket_timeout=9",
        "unix://ann:{password}@{socket}?db=3",
        "unix://{socket}?db=4&username=ann&password={password}",
    ],
)
def test_a_task_lands_in_the_database_that_the_url_names(places, form):
    url = form.format(**places)
    broker = Broker(Settings(broker_url=url))

    broker.ask_for_pulse("bots")

    assert connect(url).llen(f"{KEY_PREFIX}bots") == 1
    broker.celery.close()


@pytest.mark.parametrize(
    ("options", "wanted"), [("", ssl.CERT_REQUIRED), ("?ssl_cert_reqs=none", ssl.CERT_NONE)]
)
def test_a_certificate_is_checked_unless_the_url_says_otherwise(options, wanted):
    broker = Broker(Settings(redis_url=f"rediss://127.0.0.1{options}"))

    assert broker.celery.connection().ssl == {"ssl_cert_reqs": wanted}


def test_a_queue_without_a_worker_stays_short_and_a_served_one_is_left_alone(world, redis_url):
    broker = Broker(Settings(redis_url=redis_url))
    world.worker.send = broker.send
    relay = Relay(world.worker, broker.ask_for_pulse, broker.purge)
    world.api.new_match(seats=[{"name": "Bot", "bot": "random"}, {"name": "Ann"}], first=0)

    for _ in range(20):
        world.now_ms += 2000
        world.worker.pulses.note("webhooks")
        world.beat()
        relay.tick()

    assert 1 <= world.client.llen(f"{KEY_PREFIX}bots") <= 2
    assert world.client.llen(f"{KEY_PREFIX}webhooks") == 20
    broker.celery.close()
