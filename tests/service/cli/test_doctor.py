import json
import os
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from chaos.processes import Redis, free_port
from service.cli import main
from service.doctor.network import check_phones
from service.processes import addresses
from service.processes.addresses import Address, network_hosts
from service.processes.private_redis import PrivateRedis
from tests.support.server import wait_until


@pytest.fixture(autouse=True)
def on_a_network(monkeypatch):
    monkeypatch.setattr(addresses, "network_hosts", lambda: ["127.0.0.1"])
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=10**10))


def doctor(*flags):
    """Its exit code, and all that is not ok by subject."""
    command = ["doctor", "--json", "--port", free_port(), *flags]
    result = CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False)
    wrong = {}
    for each in json.loads(result.stdout)["findings"]:
        if each["level"] != "ok":
            said = "{level}: {fact} {advice}".format_map(each)
            wrong[each["subject"]] = wrong.get(each["subject"], "") + said
    return result.exit_code, wrong


def test_beside_a_server_on_loopback_only_the_phones_need_anything(server):
    wait_until(lambda: server.answers("/readyz"), "the server")

    exit_code, wrong = doctor("--data", server.data)

    assert (exit_code, list(wrong)) == (0, ["Phones"])
    assert f"`--host 0.0.0.0`. Phones then use http://127.0.0.1:{server.port}." in wrong["Phones"]


def test_the_phones_address_is_tried(server):
    (served,) = check_phones(Address("0.0.0.0", server.port), is_running=True)
    (silent,) = check_phones(Address("0.0.0.0", free_port()), is_running=True)

    assert served[:2] == ("ok", f"Phones use {server.url}.")
    assert silent.level == "problem"


def test_phones_are_not_sent_to_a_vpn_a_container_or_a_dead_link(monkeypatch):
    hosts = {
        "lo0": "127.0.0.1",
        "en0": "192.168.1.20",
        "en1": "169.254.7.7",
        "en2": "192.168.9.9",
        "utun3": "100.64.0.2",
        "docker0": "172.17.0.1",
    }
    shown = {name: [SimpleNamespace(family=2, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: shown)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {"en2": SimpleNamespace(isup=False)})

    assert network_hosts() == ["192.168.1.20"]


def test_before_the_first_start_it_says_what_to_run_and_makes_nothing(tmp_path):
    exit_code, wrong = doctor("--data", tmp_path / "Dropbox" / "data")

    assert exit_code == 0 and list(tmp_path.iterdir()) == []
    assert "no store" in wrong["Data"] and "synced" in wrong["Data"]
    assert "turnback serve" in wrong["Workers"]
    assert "Backups" not in wrong


def test_a_torn_store_that_others_can_read_on_a_full_disk(tmp_path, monkeypatch):
    with PrivateRedis(tmp_path).running():
        (file,) = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    file.write_bytes(bytes(100))
    os.chmod(tmp_path / "redis", 0o755)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1000))

    exit_code, wrong = doctor("--data", tmp_path)

    assert exit_code == 1 and wrong["Disk"].startswith("problem: The disk is full.")
    assert "power cut" in wrong["Data"] and "chmod 700" in wrong["Data"]
    assert file.read_bytes() == bytes(100)


def test_a_given_redis_that_is_full_and_unsafe_with_no_workers_and_then_gone(tmp_path):
    with Redis("redis", tmp_path, "--appendfsync", "no") as redis, redis.full():
        exit_code, wrong = doctor("--redis-url", redis.url)
    _, gone = doctor("--redis-url", redis.url.replace("//", "//:hunter2@"))

    assert exit_code == 1
    assert "Set appendfsync always" in wrong["Redis"] and "turnback archive" in wrong["Redis"]
    assert "turnback worker --queues bots," in wrong["Workers"]
    assert wrong["Web"].startswith("problem: Nothing answers")
    assert gone["Redis"].startswith("problem") and "hunter2" not in str(gone)
