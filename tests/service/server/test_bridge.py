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
    async def __call__(self):
        return BODY

    def response_bytes(self, status, headers, body):
        self.status = status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"authorization": "Bearer the-admin-token…"}, 401),
        ({"idempotency-key": "une-clé-assez-longue-pour-tous"}, 422),
    ],
)
def test_a_token_or_key_that_cannot_be_read_does_not_pass_for_none(world, headers, status):
    reception = Reception(world.settings, Traffic(1).claim_row())
    bridge, protocol = Bridge(world.app, Hub(world.settings), reception), Protocol()
    scope = SimpleNamespace(
        method="POST",
        path="/api/v1/matches",
        query_string="",
        client="127.0.0.1:1",
        scheme="http",
        headers=Headers({"content-length": str(len(BODY)), **headers}),
    )

    asyncio.run(bridge.__rsgi__(scope, protocol))

    assert protocol.status == status
