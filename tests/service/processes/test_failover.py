"""A replica takes over behind one address, and the old primary stays up as its replica."""

import tempfile
from pathlib import Path

from chaos.processes import ADMIN, Redis, Web, Worker, wait_until
from tests.support.api import Api

BOT_FIRST = {"seats": [{"name": "Bot", "bot": "random"}, {"name": "Ann"}], "first": 0}


def test_moves_bots_and_the_relay_follow_the_address(tmp_path):
    with (
        tempfile.TemporaryDirectory() as short,
        Redis(
            "old", tmp_path, "--unixsocket", f"{short}/old", "--repl-diskless-sync-delay", "0"
        ) as old,
        Redis(
            "new",
            tmp_path,
            "--unixsocket",
            f"{short}/new",
            "--replicaof",
            "127.0.0.1",
            str(old.port),
        ) as new,
    ):
        # As with a name or an address that moves, connections that are open stay where they are.
        address = Path(short, "address")
        address.symlink_to("old")
        variables = {"TURNBACK_REDIS_URL": f"unix://{address}"}
        with Web("web", tmp_path, variables) as web, Worker("worker", tmp_path, variables):
            wait_until(lambda: web.answers("/readyz"), "the service to be ready")
            api = Api(web.http, ADMIN)
            match = api.new_match()
            assert api.new_match(**BOT_FIRST)
            seat, decision = match.open_decision()
            move = {"decision": decision["id"], "action": decision["actions"][0]["action"]}
            wait_until(lambda: new.client.keys(f"*:match:{match.id}"), "the replica")

            new.client.replicaof("NO", "ONE")
            address.unlink()
            address.symlink_to("new")
            old.client.replicaof("127.0.0.1", new.port)

            def moves():
                path = f"{match.path}/actions"
                return api.send("POST", path, match.tokens[seat], json=move).is_success

            wait_until(moves, "a move to be taken", timeout_s=20)
            botted = api.new_match(**BOT_FIRST)
            wait_until(lambda: botted.position()["seq"] > 1, "the bot", timeout_s=30)
            new.client.delete(*new.client.keys("*:pulses"))
            wait_until(lambda: web.answers("/readyz"), "the relay's pulses", timeout_s=30)
