"""What `turnback serve` promises, through real processes."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

from chaos.processes import Redis, free_port
from events.connection import connect
from events.diagnosis import setup_warnings
from service.processes import redis_binary
from service.processes.private_redis import PrivateRedis
from service.processes.redis_binary import find_redis_server
from service.processes.starting import StartError
from tests.support.deployment import still_running
from tests.support.server import Server, turnback, wait_until
from tests.support.tournaments import Event
from tests.support.world import World

INSTALLED_REDIS = shutil.which("redis-server")


def is_on_disk(server, text):
    with suppress(FileNotFoundError):  # Redis is replacing its files.
        return any(text in file.read_bytes() for file in server.data.rglob("appendonly.aof.*"))
    return True


def test_ctrl_c_and_kill_9_each_stop_everything_and_lose_nothing(tmp_path):
    with Server(tmp_path) as server:
        match = server.api.new_match()
        receipt = match.play(3)
        event = Event(server, ["Ann Forgotten"])
        event.player("Ann Forgotten", "erase")
        assert is_on_disk(server, b"Forgotten")
        family = server.descendants()
        assert any(process.name().endswith("-server") for process in family)

        assert server.stop(signal.SIGINT) == 0
        wait_until(lambda: not still_running(family), "every process to end")
        (backup,) = (server.data / "backups").iterdir()
        assert "1 tournament and 1 match" in turnback("restore", backup, "--check").stdout
        server.start()
        assert match.position()["hash"] == receipt["hash"]
        wait_until(
            lambda: not is_on_disk(server, b"Forgotten"), "the erased name to leave the disk"
        )

        receipt = match.play(3)
        family = server.descendants()
        server.stop(signal.SIGKILL)
        wait_until(lambda: not still_running(family), "every process to end")
        server.start()
        assert match.position()["hash"] == receipt["hash"]

        next(
            process for process in server.descendants() if process.name().endswith("-server")
        ).kill()
        wait_until(lambda: server.api.send("GET", match.path).is_success, "Redis to be replaced")
        assert match.step()["seq"] == receipt["seq"] + 1


def test_a_running_servers_data_can_be_backed_up_but_not_served_twice(server, tmp_path):
    server.api.new_match()

    second = turnback("serve", "--data", server.data, "--port", free_port(), timeout=120)
    backup = turnback("backup", tmp_path / "b", "--data", server.data)

    assert second.returncode == 1 and "Another turnback is using" in second.stderr
    assert backup.returncode == 0, backup.stderr


def test_a_given_redis_is_used_and_its_eviction_is_warned_of(tmp_path):
    with PrivateRedis(tmp_path / "empty").running():
        turnback("backup", tmp_path / "b", "--data", tmp_path / "empty")
    evicting = Redis("redis", tmp_path, "--maxmemory-policy", "allkeys-lru")
    with evicting as redis, Server(tmp_path, "--redis-url", redis.url) as server:
        restore = turnback("restore", tmp_path / "b", "--redis-url", redis.url)
        match = server.api.new_match()

        assert "A server is running on this store" in restore.stderr
        assert redis.client.keys(f"*:match:{match.id}")
        assert not server.data.exists()
        assert "maxmemory-policy allkeys-lru" in server.log.read_text()


def test_bots_and_streams_work_for_a_user_without_channels_or_dangerous_commands(tmp_path):
    user = ("--user", "u", "on", ">p", "~*", "resetchannels", "+@all", "-@dangerous")
    with Redis("redis", tmp_path, *user) as redis:
        url = redis.url.replace("//", "//u:p@")
        with Server(tmp_path, "--redis-url", url, "--bot-processes=1") as server:
            bots = server.api.new_match(seats=[{"bot": "greedy"}] * 2)
            match = server.api.new_match()
            with server.http.stream("GET", f"/api/v1{match.path}/stream") as stream:
                assert f"id: {match.step()['seq']}" in stream.iter_lines()
            wait_until(lambda: bots.position()["seq"] > 3, "the bots")

    assert "may not use turnback's channels" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()


def test_a_redis_that_does_not_answer_stops_the_start(tmp_path):
    url = f"unix://{tmp_path}/nothing.sock"

    result = turnback(
        "serve", "--redis-url", url, "--data", tmp_path / "data", "--port", free_port(), timeout=120
    )

    assert result.returncode == 1 and "Redis cannot be used" in result.stderr
    assert not (tmp_path / "data").exists()


@pytest.fixture
def no_server_on_path(tmp_path, monkeypatch):
    too_old = tmp_path / "redis-server"
    too_old.write_text("#!/bin/sh\necho Redis server v=6.2.14\n")
    too_old.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_with_no_server_to_be_had_nothing_starts(no_server_on_path, monkeypatch):
    async def offline(program, prefix):
        raise OSError("no route")

    monkeypatch.setattr(redis_binary, "_fetch", offline)

    with pytest.raises(StartError, match=r"no route.*Install valkey-server.*--redis-url"):
        find_redis_server()


def test_valkey_is_fetched_once_and_keeps_its_data_when_an_older_redis_turns_up(
    no_server_on_path, tmp_path, capsys, monkeypatch
):
    try:
        program = find_redis_server()
    except StartError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"conda-forge cannot be reached: {error}")
    assert "Fetching Valkey" in capsys.readouterr().err
    assert "Valkey" in subprocess.check_output([program, "--version"], text=True)

    with PrivateRedis(tmp_path / "data").running() as url:
        world = World(connect(url))
        assert setup_warnings(world.client) == []
        match = world.api.new_match()
        receipt = match.step()
        world.client.bgrewriteaof()
        wait_until(lambda: not world.client.info()["aof_rewrite_in_progress"], "the rewrite")
    assert PrivateRedis(tmp_path / "data").files.written_by() == "valkey-server"

    if INSTALLED_REDIS is not None:
        monkeypatch.setenv("PATH", os.path.dirname(INSTALLED_REDIS))
    with PrivateRedis(tmp_path / "data").running():
        world.restart()
        assert match.position()["hash"] == receipt["hash"]
    assert capsys.readouterr().err == ""
