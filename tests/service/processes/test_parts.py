"""`turnback web` and `turnback worker` apart, on a Redis that fails them."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from chaos.outages import frozen
from chaos.processes import ADMIN, Redis, Web, Worker, wait_until
from tests.support.api import Api
from tests.support.deployment import log_entries, metrics

PASSWORD = "the-redis-password"
BOT_FIRST = {"seats": [{"name": "Bot", "bot": "random"}, {"name": "Ann"}], "first": 0}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    redis = Redis("redis", folder, "--user", "turnback", "on", f">{PASSWORD}", "~*", "&*", "+@all")
    variables = {"TURNBACK_REDIS_URL": redis.url.replace("//", f"//turnback:{PASSWORD}@")}
    web = Web("web", folder, variables, "--web-processes=2", "--log-level=info")
    # Redis comes last: parts start in any order.
    with web, Worker("worker", folder, variables) as worker, redis:
        yield SimpleNamespace(redis=redis, web=web, worker=worker, api=Api(web.http, ADMIN))


@pytest.fixture
def parts(running):
    wait_until(lambda: running.web.answers("/readyz"), "the service to be ready")
    return running


def bots_have_moved(matches):
    positions = [match.api.send("GET", match.path) for match in matches]
    return all(each.is_success and 1 in each.json()["waiting_on"] for each in positions)


def a_move_in(match):
    seat, decision = match.open_decision()
    body = {"decision": decision["id"], "action": decision["actions"][0]["action"]}
    return lambda: match.api.send("POST", f"{match.path}/actions", match.tokens[seat], json=body)


def test_ten_matches_go_on_unaided_after_redis_restarts(parts):
    move = a_move_in(parts.api.new_match())
    with frozen(parts.worker.descendants()):
        waiting = [parts.api.new_match(**BOT_FIRST) for _ in range(10)]
        assert [match.position()["waiting_on"] for match in waiting] == [[0]] * 10
        parts.redis.kill()
    try:
        refused = move()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert parts.web.answers("/healthz") and not parts.web.answers("/readyz")
        wait_until(lambda: metrics(parts.web.http)["turnback_storage_up"] == 0, "the metric")
    finally:
        parts.redis.start()

    wait_until(lambda: bots_have_moved(waiting), "all ten bots", timeout_s=30)
    assert move().status_code == 200
    request_id = refused.headers["X-Request-Id"]
    said = [entry for entry in log_entries(parts.web) if entry.get("request_id") == request_id]
    assert [entry.get("status") for entry in said] == [None, 503]
    assert "Storage refused" in said[0]["message"]


def test_a_worker_that_is_busy_when_redis_dies_takes_tasks_again(parts):
    """The tasks that it has fetched ahead start, and are acknowledged, while Redis is away."""
    family = parts.worker.descendants()
    pools = [process for process in family if process.ppid() != parts.worker.pid]
    with frozen(pools):
        waiting = [parts.api.new_match(**BOT_FIRST) for _ in range(10)]
        time.sleep(1)
        parts.redis.kill()
    time.sleep(1)
    parts.redis.start()

    wait_until(lambda: bots_have_moved(waiting), "the bots")


def test_work_waits_for_a_killed_worker_and_the_metrics_say_how_long(parts):
    with frozen(parts.worker.descendants()):
        waiting = [parts.api.new_match(**BOT_FIRST) for _ in range(3)]
        parts.worker.kill()
    # As if it had taken their tasks with it.
    parts.redis.client.delete("tb-broker:bots")
    try:
        wait_until(lambda: not parts.web.answers("/readyz"), "/readyz to fail")
        assert parts.web.http.get("/readyz").json()["code"] == "no_worker"
        wait_until(lambda: metrics(parts.web.http)["turnback_oldest_overdue_seconds"] > 5, "an age")
        assert metrics(parts.web.http)["turnback_overdue_jobs"] >= 3
    finally:
        parts.worker.start()

    wait_until(lambda: bots_have_moved(waiting), "the bots")
    wait_until(lambda: metrics(parts.web.http)["turnback_oldest_overdue_seconds"] == 0, "no age")


def test_with_memory_full_a_move_is_refused_whole_and_matches_still_read(parts):
    match = parts.api.new_match(seed="full")
    receipt, move, client = match.play(40), a_move_in(match), parts.redis.client

    def stored():
        return {key: client.dump(key) for key in client.keys(f"*:match:{match.id}*")}

    # So that reading has snapshots to repair, and cannot.
    client.delete(*client.keys(f"*{match.id}:snapshots"))
    with parts.redis.full():
        before = stored()
        refused = move()
        assert (refused.status_code, refused.json()["code"]) == (503, "storage_full")
        parts.api.post("/matches", ADMIN, {"game": "dolven", **BOT_FIRST}, expect=503)
        assert match.position()["hash"] == receipt["hash"]
        assert match.position(0, at=35)["seq"] == 35
        assert len(match.events(1)) == receipt["seq"]
        assert stored() == before
        wait_until(lambda: metrics(parts.web.http)["turnback_storage_full_ratio"] > 1, "the ratio")

    assert move().json()["seq"] == receipt["seq"] + 1


def test_counts_cover_every_web_process_and_outlive_each(parts):
    def missing(_):
        # A new connection each time, which either process may get.
        with httpx.Client(trust_env=False, verify=False) as http:
            return http.get(f"{parts.web.url}/api/v1/nothing").headers["X-Request-Id"]

    def counted():
        return metrics(parts.web.http).get("turnback_requests_total read 404", 0)

    def answering_pids():
        with ThreadPoolExecutor(8) as threads:
            ids.extend(threads.map(missing, range(30)))
        pids = {entry["pid"] for entry in log_entries(parts.web) if entry.get("request_id") in ids}
        return pids if len(pids) == 2 else None

    before, ids = counted(), []
    pids = wait_until(answering_pids, "both processes to answer")
    assert len(set(ids)) == len(ids)
    assert counted() == before + len(ids)

    for process in parts.web.descendants():
        if process.pid in pids:
            process.kill()
    wait_until(lambda: parts.web.answers("/healthz"), "a new web process")
    wait_until(lambda: is_back(parts.web), "both web processes")
    assert counted() == before + len(ids)


def is_back(web):
    return web.answers("/metrics") and metrics(web.http)["turnback_web_processes"] == 2


def test_an_open_stream_and_a_move_are_counted(parts):
    match = parts.api.new_match()
    before = metrics(parts.web.http)

    with parts.web.http.stream("GET", f"/api/v1{match.path}/stream"):
        match.step()
        during = metrics(parts.web.http)

    assert during["turnback_open_streams"] == 1
    for name in ("turnback_requests_total move 200", "turnback_request_seconds_count move"):
        assert during[name] == before[name] + 1
    wait_until(lambda: metrics(parts.web.http)["turnback_open_streams"] == 0, "the stream to end")


def test_logs_are_json_and_neither_they_nor_the_metrics_hold_a_secret(parts):
    match = parts.api.new_match(seats=[{"name": "Ann Private"}, {"name": "Bo"}])
    match.step()
    for secret in (match.tokens[0], ADMIN):
        parts.api.send("GET", f"/matches/{secret}?token={secret}", secret)

    said = [log_entries(parts.web), log_entries(parts.worker), parts.web.http.get("/metrics").text]

    assert f"/api/v1{match.path}/actions" in str(said)
    for secret in (ADMIN, PASSWORD, "Ann Private", *(token[-40:] for token in match.tokens)):
        assert secret not in str(said)
