"""The benchmark of a big room runs to its end. Its figures are not judged here."""

import psutil
import pytest
import uvloop

from benchmarks import big_room
from benchmarks.server import Server


@pytest.mark.parametrize("kind", [big_room._Phone, big_room._PollingPhone])
def test_every_phone_of_a_small_hall_learns_of_the_next_round(server, monkeypatch, kind):
    for name in ("_CONFIRMS_AFTER_S", "_BETWEEN_ROUNDS_S", "_SETTLE_S"):
        monkeypatch.setattr(big_room, name, 0.05)
    measured = Server(psutil.Process(server.pid), server.port, redis_url="")

    figures = uvloop.run(big_room._measure(measured, 8, kind, within_s=0.2))

    assert figures["refusals"] == 0
    assert min(figures["own_page_knows_s"], figures["public_page_knows_s"]) > 0
