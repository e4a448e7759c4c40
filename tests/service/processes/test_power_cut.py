"""The private Redis's files, as a power cut may leave them."""

import pytest

from events.connection import connect
from service.processes.private_redis import PrivateRedis
from service.processes.starting import StartError
from tests.support.world import World

UNFINISHED = b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$4\r\ntorn\r\n$1\r\nx\r\n"


@pytest.fixture
def stopped(tmp_path):
    private = PrivateRedis(tmp_path)
    with private.running() as url:
        world = World(connect(url))
        match = world.api.new_match()
        receipt = match.play(3)
    (file,) = private.folder.glob("appendonlydir/*.incr.aof")
    return world, match, receipt, file


@pytest.mark.parametrize(
    ("kept", "torn"),
    [
        (b"", bytes(4096)),
        (b"", b"*3\r\n$3\r\nSE" + bytes(100)),
        # Redis would load this one, with zeros for the value.
        (b"", b"*3\r\n$3\r\nSET\r\n$4\r\ntorn\r\n$5\r\nva" + bytes(5)),
        (UNFINISHED, bytes(512)),
        (b"", b"what an old block held\r\n"),
    ],
    ids=["zeros", "in-a-command", "in-a-value", "in-a-transaction", "stale-text"],
)
def test_a_torn_end_is_copied_cut_and_told_of(stopped, tmp_path, caplog, kept, torn):
    world, match, receipt, file = stopped
    damaged = file.read_bytes() + kept + torn
    file.write_bytes(damaged)

    with PrivateRedis(tmp_path).running():
        world.restart()
        assert match.position()["hash"] == receipt["hash"]
        assert not world.client.exists("torn")
        receipt = match.step()
    with PrivateRedis(tmp_path).running():
        world.restart()
        assert match.position()["hash"] == receipt["hash"]

    (copy,) = (tmp_path / "redis" / "torn").iterdir()
    assert copy.read_bytes() == damaged
    assert f"{len(torn):,} bytes were cut off" in caplog.text and str(copy) in caplog.text


def test_damage_before_acknowledged_writes_is_not_cut(stopped, tmp_path):
    *_, file = stopped
    whole = file.read_bytes()
    at = whole.index(b"*7\r\n$4\r\nXADD")
    damaged = whole[:at] + bytes(64) + whole[at + 64 :]
    file.write_bytes(damaged)

    with pytest.raises(StartError, match="`turnback restore` the newest backup"):
        PrivateRedis(tmp_path).running().__enter__()

    assert file.read_bytes() == damaged
