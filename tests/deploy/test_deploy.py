"""The files in deploy/, each with its own validator, and the proxy for real."""

import json
import os
import shutil
import ssl
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import yaml

from chaos.processes import ADMIN, ROOT, Process, Redis, Web, free_port, wait_until
from events.diagnosis import setup_warnings
from projections.commands.settings import Settings
from tests.support.api import Api
from tests.support.deployment import log_entries
from workers.jobs import QUEUES

DEPLOY = ROOT / "deploy"
NGINX_MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}
"""


def tool(name):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    return found or pytest.skip(f"{name} is not installed")


def check(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def self_signed(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=turnback"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    check(tool("openssl"), *request.split(), *files.split(), cwd=folder)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    nginx, folder = tool("nginx"), tmp_path_factory.mktemp("proxy")
    tls, secure, plain = self_signed(folder), free_port(), free_port()
    redis = Redis("redis", folder)
    flags = ["--trusted-proxies=127.0.0.1", "--rate-limit=1", "--log-level=info"]
    web = Web("web", folder, {"TURNBACK_REDIS_URL": redis.url}, *flags)
    local = {
        "127.0.0.1:8000": f"127.0.0.1:{web.port}",
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/ssl/turnback": folder,
    }
    (folder / "site.conf").write_text(replaced((DEPLOY / "nginx.conf").read_text(), local))
    (folder / "nginx.conf").write_text(NGINX_MAIN)
    command = [nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    check(*command, "-t")

    def client(address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=tls, local_address=address)
        url = f"https://127.0.0.1:{secure}"
        return httpx.Client(base_url=url, transport=transport, timeout=60, trust_env=False)

    def is_up():
        with suppress(httpx.TransportError):
            return http.get("/healthz").is_success

    with redis, web, Process("nginx", folder, command, {}), client() as http:
        wait_until(is_up, "the proxy")
        yield SimpleNamespace(web=web, api=Api(http, ADMIN), client=client, plain=plain)


def test_each_move_comes_through_the_proxy_while_its_stream_stays_open(proxied):
    match = proxied.api.new_match()

    with proxied.api.http.stream("GET", f"/api/v1{match.path}/stream") as stream:
        lines = stream.iter_lines()
        for _ in range(3):
            assert f"id: {match.step()['seq']}" in lines


@pytest.mark.skipif(sys.platform != "linux", reason="needs more than one loopback address")
def test_clients_behind_the_proxy_are_limited_and_logged_by_their_own_address(proxied):
    def ask(http, number=0):
        return http.get("/api/v1/matches/none", headers={"X-Forwarded-For": f"192.0.2.{number}"})

    with proxied.client("127.0.0.2") as greedy, proxied.client("127.0.0.3") as modest:
        assert 429 in (ask(greedy, number).status_code for number in range(250))
        answer = ask(modest)

    assert answer.status_code == 404
    entry = log_entries(proxied.web)[-1]
    assert (entry["request_id"], entry["client"]) == (answer.headers["X-Request-Id"], "127.0.0.3")


def test_the_proxy_hides_the_metrics_redirects_to_tls_and_passes_big_files(proxied):
    http = proxied.api.http

    assert http.get("/metrics").status_code == 404
    assert http.get(f"http://127.0.0.1:{proxied.plain}/x").headers["Location"].startswith("https:")
    pages = [http.get(path).headers for path in ("/", "/embed/matches/abc")]
    assert [headers.get("X-Frame-Options") for headers in pages] == ["DENY", None]
    upload = proxied.api.send("POST", "/matches/import", ADMIN, content=b"x" * 3_000_000)
    assert upload.status_code == 422


def test_the_shipped_redis_conf_is_durable(tmp_path):
    with Redis("redis", tmp_path) as redis:
        assert setup_warnings(redis.client) == []


def test_systemd_accepts_the_units(tmp_path):
    analyze = tool("systemd-analyze")
    programs = {
        "/opt/turnback/bin/turnback": Path(sys.executable).with_name("turnback"),
        "/usr/bin/redis-server": "/bin/true",
    }
    for unit in (DEPLOY / "systemd").glob("turnback-*"):
        text = unit.read_text()
        here = {old: new for old, new in programs.items() if old in text}
        (tmp_path / unit.name).write_text(replaced(text, here))

    result = check(analyze, "verify", "--man=no", *tmp_path.iterdir())

    assert "turnback" not in result.stderr


def test_a_unit_that_restarts_never_gives_up():
    units = [unit.read_text() for unit in (DEPLOY / "systemd").glob("*.service")]
    restarting = [unit.partition("[Service]")[0] for unit in units if "Restart=always" in unit]

    assert ["StartLimitIntervalSec=0" in unit for unit in restarting] == [True] * 3


def test_the_units_variables_are_settings():
    lines = (DEPLOY / "systemd" / "turnback.env").read_text().splitlines()
    variables = dict(line.split("=", 1) for line in lines if not line.startswith("#"))

    settings = Settings.from_environment(variables)

    assert variables.keys() <= settings.as_environment().keys()
    assert not settings.allows_open_play


def test_compose_accepts_its_file():
    secrets = {"TURNBACK_ADMIN_KEY": "a", "REDIS_PASSWORD": "p"}
    command = [tool("docker-compose"), "-f", DEPLOY / "compose.yaml", "config", "--format=json"]

    services = json.loads(check(*command, env={**os.environ, **secrets}).stdout)["services"]

    assert services["bots"]["environment"] == {"TURNBACK_REDIS_URL": "redis://:p@redis:6379"}


def test_the_compose_file_serves_every_queue_with_real_settings():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    del services["redis"]

    workers = [each["command"] for each in services.values() if each["command"][0] == "worker"]
    assert sorted(queue for command in workers for queue in command[2].split(",")) == sorted(QUEUES)
    for service in services.values():
        assert service["environment"].keys() <= Settings().as_environment().keys()


def test_the_image_is_given_every_package_and_does_not_run_as_root():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    let_in = (DEPLOY / "Dockerfile.dockerignore").read_text().splitlines()

    assert {f"!{name}" for name in [*packages, project["project"]["readme"]]} <= set(let_in)
    assert "\nUSER 10001\n" in (DEPLOY / "Dockerfile").read_text().rpartition("FROM ")[2]


def test_prometheus_accepts_the_alerts():
    check(tool("promtool"), "check", "rules", DEPLOY / "alerts.yaml")


def test_a_server_that_is_down_raises_an_alert(tmp_path):
    series = {'up{job="turnback",instance="a"}': "1 0x9", "turnback_storage_up": "1 stale"}
    firing = {"expr": 'count(ALERTS{alertstate="firing"})', "eval_time": "5m"}
    case = {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": [{**firing, "exp_samples": [{"labels": "{}", "value": 2}]}],
    }
    rules = {"rule_files": [str(DEPLOY / "alerts.yaml")], "tests": [case]}
    (tmp_path / "down.yaml").write_text(yaml.safe_dump(rules))

    check(tool("promtool"), "test", "rules", tmp_path / "down.yaml")
