"""`turnback serve` on a small file system of its own, and its Redis under a limit on file size."""

import errno
import resource
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from events.connection import connect
from service.processes.private_redis import PrivateRedis
from tests.support.server import TURNBACK, Server, turnback, wait_until
from tests.support.tournaments import Event
from tests.support.world import World

#: Only the processes under it see the mount, which ends with them.
ON_A_SMALL_DISK = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=8m none "$0" && exec "$@"']


def a_move_in(match):
    seat, decision = match.open_decision()
    body = {"decision": decision["id"], "action": decision["actions"][0]["action"]}
    return lambda: match.api.send("POST", f"{match.path}/actions", match.tokens[seat], json=body)


def says_disk_full(answer):
    return answer.status_code == 503 and "disk full" in answer.json()["detail"]


def test_on_a_full_disk_reads_go_on_and_play_resumes_once_there_is_room(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    if not shutil.which("unshare") or subprocess.run([*ON_A_SMALL_DISK, data, "true"]).returncode:
        pytest.skip("it takes a mount namespace to make a small file system")
    command = [*ON_A_SMALL_DISK, str(data), *TURNBACK]
    with Server(tmp_path, "--bot-processes=1", command=command) as server:
        inside = Path(f"/proc/{server.pid}/root{data}")
        assert shutil.disk_usage(inside).total == 8 << 20
        match, event = server.api.new_match(), Event(server, "AB")
        receipt, move = match.play(3), a_move_in(match)

        with pytest.raises(OSError, match=rf"Errno {errno.ENOSPC}"):
            (inside / "filler").write_bytes(bytes(9 << 20))
        wait_until(lambda: "disk full" in server.log.read_text(), "the log to name the disk")
        wait_until(lambda: says_disk_full(move()), "a refusal that names the disk")
        wait_until(lambda: says_disk_full(server.http.get("/readyz")), "/readyz to fail")
        assert match.position(0)["hash"] == receipt["hash"]
        assert match.position(0, at=2)["seq"] == 2
        assert event.get("/standings", by="") and event.get("/me", by="A")
        assert server.log.read_text().count("The Redis process ended") <= 1

        (inside / "filler").unlink()
        wait_until(lambda: move().is_success, "the move to be taken")
        assert match.position()["seq"] == receipt["seq"] + 1
        wait_until(lambda: server.answers("/readyz"), "the workers")
        assert "Traceback" not in server.log.read_text()


@contextmanager
def files_up_to(size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_store_that_cannot_grow_still_opens_and_can_be_backed_up_elsewhere(tmp_path):
    private = PrivateRedis(tmp_path)
    with private.running() as url:
        world = World(connect(url))
        match = world.api.new_match()
        # Larger than any file that the test runner writes meanwhile.
        world.client.set("padding", bytes(20 << 20))
        # Its expiry is a write of Redis's own.
        world.client.set("brief", 1, px=1500)

    with files_up_to(private.files.newest_size()), private.running():
        wait_until(lambda: not world.client.exists("brief"), "the key to expire")
        refused = a_move_in(match)()
        backup = turnback("backup", tmp_path / "b", "--data", tmp_path)
        new_key = turnback("admin-key", "--data", tmp_path)

    assert says_disk_full(refused) and refused.json()["code"] == "storage_full"
    assert "1 match" in backup.stdout, backup.stderr
    assert new_key.returncode == 1 and "disk full" in new_key.stderr
