"""Two web servers and two workers on a Redis Cluster of three primaries and a replica."""

from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from chaos.audit import audit_tournament
from chaos.client import Client
from chaos.outages import frozen
from chaos.processes import ADMIN, Redis, Web, Worker, free_port, wait_until
from chaos.tournaments import await_finish, start_tournament
from events.keys import Stream
from tests.support.api import Api, MatchClient
from tests.support.deployment import metrics
from tests.support.pictures import BLUE, RED, colour_of, picture
from tests.support.receipts import listed, signing_key
from tests.support.server import turnback
from tests.support.world import World

SLOTS = [(0, 5460), (5461, 10922), (10923, 16383)]
#: Long until the failover's test, so that a busy machine causes no failover of its own.
NODE = "--cluster-enabled yes --cluster-node-timeout 15000 --repl-diskless-sync-delay 0"


def cluster_command(node, *arguments):
    return node.client.execute_command("CLUSTER", *arguments)


def is_whole(node, size):
    info = str(cluster_command(node, "INFO"))
    known = str(cluster_command(node, "NODES"))
    return (
        "cluster_state:ok" in info and known.count(" connected") == size and "handsh" not in known
    )


def form_cluster(running, folder):
    """The primaries, and then a replica of the last of them."""
    nodes = []
    for number in range(len(SLOTS) + 1):
        bus = free_port()
        node = Redis(f"node-{number}", folder, *NODE.split(), "--cluster-port", str(bus))
        running.enter_context(node)
        if number < len(SLOTS):
            cluster_command(node, "ADDSLOTSRANGE", *SLOTS[number])
            cluster_command(node, "SET-CONFIG-EPOCH", number + 1)
        for other in nodes:
            cluster_command(other, "MEET", "127.0.0.1", node.port, bus)
        nodes.append(node)
    wait_until(lambda: all(is_whole(node, len(nodes)) for node in nodes), "the cluster to form")
    cluster_command(nodes[-1], "REPLICATE", cluster_command(nodes[-2], "MYID"))
    return nodes


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running:
        nodes = form_cluster(running, folder)
        variables = {
            "TURNBACK_REDIS_URL": nodes[0].url,
            "TURNBACK_REDIS_CLUSTER": "true",
            "TURNBACK_BROKER_URL": running.enter_context(Redis("broker", folder)).url,
        }
        webs = [running.enter_context(Web(f"web-{n}", folder, variables)) for n in (1, 2)]
        running.enter_context(Worker("worker-1", folder, variables))
        running.enter_context(Worker("worker-2", folder, variables, "--queues=bots,tournaments"))
        wait_until(lambda: all(web.answers("/readyz") for web in webs), "the service to be ready")
        apis = [Api(web.http, ADMIN) for web in webs]
        yield SimpleNamespace(nodes=nodes, webs=webs, apis=apis, variables=variables)


def test_a_tournament_runs_across_nodes_and_its_backup_restores_to_one_redis(
    cluster, tmp_path, redis_url, redis_client
):
    client = Client(cluster.webs, patience_s=90)

    tournament = start_tournament(client, bots=8)
    await_finish(client, tournament, lambda: None)

    assert audit_tournament(client, tournament) >= 24
    assert sum(bool(node.client.keys("*:match:*")) for node in cluster.nodes[:3]) > 1
    assert metrics(cluster.webs[0].http)["turnback_matches finished"] >= 24

    client.post(f"/tournaments/{tournament}/reveal", {})
    played = metrics(cluster.webs[0].http)["turnback_matches finished"]
    stats = f"/games/dolven/stats?players=bots&tournament={tournament}"
    wait_until(lambda: client.get(stats)["games"] == played, "the games to be counted")
    assert client.get(f"/matches?card={client.get(stats)['cards'][0]['card']}")["matches"]

    for command in (["rebuild"], ["backup", tmp_path / "backup"]):
        result = turnback(*command, env=cluster.variables)
        assert result.returncode == 0, result.stderr
    assert turnback("restore", tmp_path / "backup", "--redis-url", redis_url).returncode == 0
    standings = f"/tournaments/{tournament}/standings"
    restored = World(redis_client).api
    assert restored.get(standings) == client.get(standings)
    assert restored.get(stats) == client.get(stats)
    assert listed(restored) == listed(cluster.apis[0])


def test_a_move_at_one_web_server_reaches_a_stream_at_the_other(cluster):
    match = cluster.apis[0].new_match()

    with cluster.webs[1].http.stream("GET", f"/api/v1{match.path}/stream") as stream:
        lines = stream.iter_lines()
        receipt = match.step()
        assert any(line == f"id: {receipt['seq']}" for line in lines)


def test_both_web_servers_sign_with_one_key_and_follow_its_rotation(cluster):
    first, second = cluster.apis
    match = first.new_match(fair_deal=True)
    elsewhere = MatchClient(second, match.id, match.tokens)
    [old] = {signing_key(first, match.id, each) for each in (match.ready(0), elsewhere.ready(1))}

    new = first.post("/signing-keys", ADMIN)["public_key"]

    wait_until(lambda: signing_key(first, match.id, elsewhere.ready(1)) == new, "the new key")
    assert listed(second) == [new, old]


def test_a_picture_that_one_web_server_takes_is_served_by_the_other(cluster):
    first, second = cluster.apis
    card = first.get("/games/dolven/cards")["cards"][0]["id"]

    for colour in (RED, BLUE):
        first.put(f"/games/dolven/cards/{card}/picture", ADMIN, content=picture(colour))
        path = second.get("/games/dolven/pictures")["stored"][card]
        assert colour_of(second.http.get(path).content) == colour
    assert second.call("DELETE", "/games/dolven/pictures", ADMIN) == {"removed": 1}


def test_a_failover_loses_only_what_the_replica_lacked_and_a_receipt_shows_it(cluster, tmp_path):
    *_, primary, replica = cluster.nodes
    match = wait_until(lambda: match_on(primary, cluster.apis[0]), "a match on that node")
    kept = match.play(4)
    wait_until(lambda: is_level(primary, replica), "the replica to catch up")

    with frozen([psutil.Process(replica.pid)]):
        primary.client.client_kill_filter(_type="replica")
        lost = match.play(2)
        primary.kill()
    for node in (*cluster.nodes[:2], replica):
        node.client.config_set("cluster-replica-validity-factor", 0)
        node.client.config_set("cluster-node-timeout", 2000)
    wait_until(lambda: replica.client.info("replication")["role"] == "master", "the failover")
    for node in (*cluster.nodes[:2], replica):
        node.client.config_set("cluster-node-timeout", 15000)
    wait_until(lambda: all(is_serving(node) for node in (*cluster.nodes[:2], replica)), "all nodes")

    # The first of them still has the lost moves in its cache.
    for api in cluster.apis:
        wait_until(lambda api=api: api.send("GET", match.path).is_success, "the new primary")
        assert api.get(match.path)["hash"] == kept["hash"]
    assert MatchClient(cluster.apis[1], match.id, match.tokens).step()["seq"] == kept["seq"] + 1
    assert match.step()["seq"] == lost["seq"]
    (tmp_path / "export").write_bytes(match.export())
    assert turnback("verify", tmp_path / "export", "--receipt", kept["hash"]).returncode == 0
    exposed = turnback("verify", tmp_path / "export", "--receipt", lost["hash"])
    assert exposed.returncode == 1 and "is not in this log" in exposed.stdout

    client = Client(cluster.webs, patience_s=90)
    await_finish(client, start_tournament(client, bots=4), lambda: None)


def match_on(node, api):
    match = api.new_match()
    return match if node.client.keys(Stream("match", match.id).keys.events) else None


def is_level(primary, replica):
    wanted = primary.client.info("replication")["master_repl_offset"]
    status = replica.client.info("replication")
    return status["master_link_status"] == "up" and status["master_repl_offset"] >= wanted


def is_serving(node):
    return "cluster_state:ok" in str(cluster_command(node, "INFO"))
