"""On imitations of macOS and Windows."""

import json
import signal
import tomllib

import pytest
from packaging.requirements import Requirement

from chaos.processes import ROOT, Redis
from tests.support.deployment import metrics, still_running
from tests.support.server import Server, turnback, wait_until
from tests.support.systems import imitating
from tests.support.tournaments import Event
from tests.support.world import World

#: With ASCII as the system's encoding, a file that is read in that one shows up.
WINDOWS = imitating("windows") | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_with_spawn_and_no_proc_workers_work_and_nothing_outlives_a_kill(tmp_path):
    server = Server(tmp_path, "--bot-processes=1", env=imitating("macos"))
    with server:
        match = server.api.new_match(seats=[{"bot": "greedy"}] * 2)
        event = Event(server, "ABCD")
        event.post("/rounds", {"number": 1})
        wait_until(lambda: event.get("/rounds/1")["tables"], "the pairings")
        wait_until(lambda: match.position()["result"], "the bots")
        assert server.api.post("/matches/import", content=match.export())["imported"]
        assert metrics(server.http)["turnback_web_processes"] == 1
        family = server.descendants()
        assert sum("spawn_main" in " ".join(process.cmdline()) for process in family) == 4

        server.stop(signal.SIGKILL)
        wait_until(lambda: len(still_running(family)) == 1, "all but Redis to end")
        server.start()

        assert still_running(family) == []
        assert match.position()["result"]


def test_simulate_shares_its_games_among_spawned_processes():
    played = turnback(
        "simulate", "dolven", "--games=4", "--processes=2", "--json", env=imitating("macos")
    )

    assert json.loads(played.stdout)["games"] == 4


def test_windows_is_not_asked_to_install_uvloop():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (uvloop,) = (each for each in map(Requirement, wanted) if each.name == "uvloop")

    systems = ("linux", "darwin", "win32")
    assert [uvloop.marker.evaluate({"sys_platform": name}) for name in systems] == [1, 1, 0]


def on_windows(*arguments, exit_code=0):
    result = turnback(*arguments, env=WINDOWS, timeout=120)
    assert result.returncode == exit_code and "Traceback" not in result.stderr, result.stderr
    return result.stdout + result.stderr


def test_on_windows_the_offline_commands_work(api, tmp_path):
    event = {
        "players": ["Żak", "Bo"],
        "rounds": [[{"a": "Żak", "b": "Bo", "wins_a": 2, "wins_b": 0, "draws": 0}]],
    }
    (tmp_path / "event.json").write_text(json.dumps(event))
    match = api.new_match(seats=[{"name": "Łucja 李"}, {"name": "Bo"}])
    match.play(3)
    (tmp_path / "match.jsonl").write_bytes(match.export())

    assert "standings" in on_windows("--help")
    assert "OK:" in on_windows("verify", tmp_path / "match.jsonl")
    assert "Łucja 李" in on_windows("replay", tmp_path / "match.jsonl")
    assert "Żak" in on_windows("standings", tmp_path / "event.json")
    played = on_windows("simulate", "lorcana", "--games=2", "--processes=1", "--json")
    assert json.loads(played)["games"] == 2


def test_on_windows_a_redis_elsewhere_can_be_backed_up(tmp_path):
    with Redis("redis", tmp_path) as redis:
        Event(World(redis.client), "AB")
        on_windows("backup", tmp_path / "b.gz", "--redis-url", redis.url)

    assert "1 tournament" in on_windows("restore", tmp_path / "b.gz", "--check")


@pytest.mark.parametrize("command", ["serve", "admin-key"])
def test_on_windows_what_needs_the_server_says_to_use_wsl_or_docker(tmp_path, command):
    said = on_windows(command, "--data", tmp_path / "data", exit_code=1)

    assert "WSL" in said and "Docker" in said
    assert not (tmp_path / "data").exists()
