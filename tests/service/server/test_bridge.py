import asyncio
from types import SimpleNamespace

import pytest

from service.metrics.traffic import Traffic
from service.server.bridge import Bridge
from service.server.hub import Hub
from service.server.reception import Reception

BODY = b'{"game": "dolven", "seats": [{}, {}]}'


class Headers(dict):
    """As granian's: a header whose value is not ASCII is there, and is not among the items."""

    def items(self):
        return [(name, value) for name, value in super().items() if value.isascii()]


class Protocol:
    def __init__(self, body):
        self.body, self.status = body, None

    async def __call__(self):
        return self.body

    async def __aiter__(self):
        if isinstance(self.body, Exception):
            raise self.body
        yield self.body

    def response_bytes(self, status, headers, body):
        self.status = status


def post(world, path, headers, body=BODY):
    reception = Reception(world.settings, Traffic(1).claim_row())
    bridge, protocol = Bridge(world.app, Hub(world.settings), reception), Protocol(body)
    scope = SimpleNamespace(
        method="POST",
        path=f"/api/v1{path}",
        query_string="",
        client="127.0.0.1:1",
        scheme="http",
        headers=Headers(headers),
    )
    asyncio.run(bridge.__rsgi__(scope, protocol))
    return protocol.status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"authorization": "Bearer the-admin-token…"}, 401),
        ({"idempotency-key": "une-clé-assez-longue-pour-tous"}, 422),
    ],
)
def test_a_token_or_key_that_cannot_be_read_does_not_pass_for_none(world, headers, status):
    headers = {"content-length": str(len(BODY)), **headers}

    assert post(world, "/matches", headers) == status


def test_a_big_upload_is_kept_only_for_a_caller_who_may_make_it(world):
    cards = b'[{"id": "x", "name": "X", "type": "mercenary", "suit": "strength", "cost": 1,'
    cards += b' "rune_power": 1}]'
    path, chunked = "/games/dolven/cards", {"transfer-encoding": "chunked"}
    admin = {"authorization": f"Bearer {world.api.admin}", **chunked}
    judge = {"authorization": f"Bearer {world.api.key('judge')}", **chunked}

    assert post(world, path, admin, cards) == 200
    # These uploads stall, so a server that waited for them would give no answer.
    assert post(world, path, chunked, TimeoutError()) == 401
    assert post(world, path, judge, TimeoutError()) == 403
