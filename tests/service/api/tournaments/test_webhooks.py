"""Webhooks, against a stub resolver and a receiver on loopback."""

import hmac
import json
import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.leagues import League
from tests.support.tournaments import Event
from tests.support.world import World
from workers.tournaments import receivers
from workers.tournaments.receivers import RefusedUrlError, checked_addresses, parse_url


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.heard.append((self.path, self.headers, body))
        for status in self.server.interim:
            self.send_response(status)
            self.end_headers()
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.heard, server.statuses, server.interim = [], [], []
        server.url = f"http://hooks.test:{server.server_port}/news"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def hooked(redis_client, receiver):
    world = World(redis_client, webhooks_allow_private=True)
    world.runtime.resolve = world.worker.resolve = lambda host: ["127.0.0.1"]
    event = Event(world, "AB", rounds=1)
    return world, event, event.post("/webhooks", {"url": receiver.url}, expect=201)


def types(receiver):
    return [json.loads(body)["type"] for _, _, body in receiver.heard]


def test_public_news_arrives_in_order_and_signed_at_the_address_that_was_checked(
    redis_client, receiver
):
    _, event, hook = hooked(redis_client, receiver)

    event.pair(1, publish=False)
    assert receiver.heard == []
    event.post("/rounds/1/publish")
    event.finish(1)

    assert types(receiver) == ["round_published", "result", "finished"]
    for path, headers, body in receiver.heard:
        digest = hmac.new(hook["secret"].encode(), body, "sha256").hexdigest()
        assert headers["X-Turnback-Signature"] == f"sha256={digest}"
        assert f"http://{headers['Host']}{path}" == receiver.url


@pytest.mark.skipif(not shutil.which("openssl"), reason="it takes openssl to make a certificate")
@pytest.mark.parametrize(
    ("name", "is_trusted", "heard"),
    [("hooks.test", True, ["round_published"]), ("hooks.test", False, []), ("else.test", True, [])],
)
def test_https_needs_a_trusted_certificate_for_the_name_in_the_url(
    redis_client, receiver, tmp_path, monkeypatch, name, is_trusted, heard
):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", "req", "-x509", "-nodes", "-newkey", "ed25519"]
    command += ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
    receiver.url = receiver.url.replace("http:", "https:")
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setattr(receivers, "_tls", receivers._tls.__wrapped__)
    _, event, _ = hooked(redis_client, receiver)

    event.pair(1)

    assert types(receiver) == heard
    assert event.get("/webhooks")["webhooks"][0]["failures"] == (0 if heard else 1)


def test_a_failure_or_redirect_is_retried_later_and_holds_nothing_up(redis_client, receiver):
    world, event, _ = hooked(redis_client, receiver)
    receiver.statuses += [500, 307]

    event.play(1, "AB")
    assert event.get()["status"] == "finished"
    assert event.get("/webhooks")["webhooks"][0]["failures"] == 1
    for seconds in (1, 1.9):
        world.pass_time(seconds)
    assert types(receiver) == ["round_published"] * 2
    world.pass_time(0.1)

    assert types(receiver) == ["round_published"] * 3 + ["result", "finished"]
    assert {path for path, _, _ in receiver.heard} == {"/news"}
    assert world.worker.store.due.up_to(None) == []


def test_a_turn_that_outlasts_its_lease_leaves_the_next_holder_alone(
    redis_client, receiver, monkeypatch
):
    world, event, _ = hooked(redis_client, receiver)
    post, leases = receivers.post, []

    def post_and_lose_the_lease(*arguments):
        leases.extend(redis_client.keys("*:lease:*"))
        redis_client.set(leases[0], "the next holder")
        return post(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(receivers, "post", post_and_lose_the_lease)
        event.play(1, "AB")

    assert redis_client.get(leases[0]) == b"the next holder"
    assert types(receiver) == ["round_published"]
    redis_client.delete(leases[0])
    world.pass_time(1)
    assert types(receiver) == ["round_published"] * 2 + ["result", "finished"]


@pytest.mark.parametrize("interim", [[102], [100, 103, 102, 102]])
def test_the_answer_that_counts_is_the_one_after_any_interim_ones(redis_client, receiver, interim):
    receiver.interim, receiver.statuses = interim, [500]
    world, event, _ = hooked(redis_client, receiver)

    event.pair(1)
    for _ in range(3):
        world.pass_time(600)

    assert types(receiver) == ["round_published"] * 2


def test_a_removed_webhook_hears_no_more(redis_client, receiver):
    _, event, hook = hooked(redis_client, receiver)

    event.call("DELETE", f"/webhooks/{hook['id']}", expect=204)
    event.pair(1)

    assert receiver.heard == []


def test_loopback_is_refused_when_registered_and_again_when_a_name_moves_there(world, receiver):
    event = Event(world, "AB")
    direct = f"http://127.0.0.1:{receiver.server_port}/"
    assert event.post("/webhooks", {"url": direct}, expect=422)["code"] == "refused_url"

    def not_yet(host):
        raise OSError("no such name")

    world.runtime.resolve, world.worker.resolve = not_yet, lambda host: ["127.0.0.1"]
    event.post("/webhooks", {"url": receiver.url}, expect=201)
    event.pair(1)

    assert receiver.heard == []
    assert event.get("/webhooks")["webhooks"][0]["failures"] == 1


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "192.168.0.9", "100.64.0.1", "169.254.1.1", "0.0.0.0"),
        *("::1", "fd00::1", "fe80::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
    ],
)
def test_one_private_address_among_a_names_addresses_refuses_it(address):
    """Only the check runs here; nothing connects."""
    target, public = parse_url("https://hooks.test/"), "93.184.216.34"

    assert checked_addresses(target, lambda _: [public], allow_private=False) == [public]
    with pytest.raises(RefusedUrlError, match="private or loopback"):
        checked_addresses(target, lambda _: [public, address], allow_private=False)


def test_next_weeks_event_has_the_webhooks_and_the_penalty_table(redis_client, receiver):
    world, last, _ = hooked(redis_client, receiver)
    league = League(world)
    table = {"infractions": [{"id": "snack", "name": "Food at the table", "penalty": "warning"}]}
    last.call("PUT", "/policy", table)
    last.call("PATCH", "", {"league": league.id})
    last.play(1, "AB")
    receiver.heard.clear()

    event = Event.existing(world, league.post("/events/next", {})["id"])
    event.add("C")
    event.post("/announcements", {"text": "Doors open at six"})

    assert types(receiver) == ["announcement"]
    assert json.loads(receiver.heard[0][2])["tournament"] == event.id
    given = {"player": event.ids["C"], "infraction": "snack", "reason": "Crisps"}
    assert event.post("/penalties", given)["kind"] == "warning"


@pytest.mark.parametrize(
    "url", ["ftp://hooks.test/", "http://", "http://a:b@hooks.test/", "http://hooks.test/\r\nX: 1"]
)
def test_a_malformed_url_is_refused(url):
    with pytest.raises(RefusedUrlError):
        parse_url(url)


def in_discord(redis_client, receiver, players, **hook):
    world = World(redis_client, webhooks_allow_private=True)
    world.runtime.resolve = world.worker.resolve = lambda host: ["127.0.0.1"]
    event = Event(world, players, name="*Cup*", rounds=1, top_cut=0)
    event.post("/webhooks", {"url": f"{receiver.url}?thread_id=7", "format": "discord", **hook})
    return world, event


def contents(receiver):
    return [json.loads(body)["content"] for _, _, body in receiver.heard]


def test_discord_gets_its_own_form_with_no_mention_or_markup(redis_client, receiver):
    first, second = "@everyone <@&1>", "[x](http://a.test) ||_~`\\"
    _, event = in_discord(redis_client, receiver, [first, second], results=False)

    event.pair(1, (first, second))
    event.post("/announcements", {"text": "Lunch\n# Big\n- 1\n2. two\n> said"})
    event.result(1, first)

    shown = "@\u200beveryone \\<@\u200b&1\\>"
    assert contents(receiver) == [
        "**\\*Cup\\***\nRound 1 is published.\n"
        f"Table 1: {shown} v \\[x\\](http\\://a.test) \\|\\|\\_\\~\\`\\\\",
        "**\\*Cup\\***\nAnnouncement: Lunch\n\\# Big\n\\- 1\n2\\. two\n\\> said",
        f"**\\*Cup\\***\nThe tournament is over, and {shown} wins.",
    ]
    for path, _, body in receiver.heard:
        assert path == "/news?thread_id=7&wait=true"
        sent = json.loads(body)
        assert sent == {"content": sent["content"], "allowed_mentions": {"parse": []}, "flags": 4}


def test_long_pairings_are_split_for_discord_and_go_on_after_a_rate_limit(redis_client, receiver):
    names = [f"{number:02} " + "😀" * 90 for number in range(24)]
    world, event = in_discord(redis_client, receiver, names)
    receiver.statuses += [200, 429, 200, 400]

    event.pair(1)
    world.pass_time(1)
    event.post("/announcements", {"text": "Next"})

    first, limited, again, refused, last = contents(receiver)
    assert limited == again
    assert all(name in first + again + refused for name in names)
    assert all(len(each.encode("utf-16-le")) <= 4000 for each in (first, again, refused))
    assert last.endswith("Next")
