import pytest

from projections.commands.settings import Settings
from service.metrics.traffic import Traffic
from service.server.access_log import REQUEST_ID, AccessLog
from tests.support.server import turnback


def received(trusted="", **environ):
    access_log = AccessLog(Settings(trusted_proxies=trusted), Traffic())
    environ = {"REMOTE_ADDR": "10.0.0.1", "wsgi.url_scheme": "http", **environ}
    access_log.begin(environ)
    return environ


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "client"),
    [
        ("", "10.0.0.1", "203.0.113.9", "10.0.0.1"),
        ("10.0.0.2", "10.0.0.1", "203.0.113.9", "10.0.0.1"),
        ("10.0.0.1", "10.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "10.0.0.1", "198.51.100.7, 203.0.113.9", "203.0.113.9"),
        ("10.0.0.0/8", "10.0.0.1", "198.51.100.7, 203.0.113.9, 10.2.2.2", "203.0.113.9"),
        ("::1, 10.0.0.1", "[::1]", "2001:db8::7", "2001:db8::7"),
        ("10.0.0.1", "[::ffff:10.0.0.1]", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "10.0.0.1", "203.0.113.9, unknown", "10.0.0.1"),
        ("10.0.0.1", "10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_the_client_is_the_last_address_before_the_trusted_ones(trusted, peer, forwarded, client):
    environ = received(trusted, REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)

    assert environ["REMOTE_ADDR"] == client


@pytest.mark.parametrize(("trusted", "scheme"), [("", "http"), ("10.0.0.1", "https")])
def test_only_a_trusted_proxy_may_say_that_the_client_used_tls(trusted, scheme):
    assert received(trusted, HTTP_X_FORWARDED_PROTO="https")["wsgi.url_scheme"] == scheme


def test_a_trusted_proxy_must_be_an_address():
    result = turnback("web", "--redis-url", "unix:///none", "--trusted-proxies", "proxy.local")

    assert result.returncode == 2 and "--trusted-proxies: 'proxy.local'" in result.stderr


@pytest.mark.parametrize(
    ("given", "kept"), [("lb-7:1f", True), ("", False), ('a "b"', False), ("x" * 129, False)]
)
def test_a_callers_request_id_is_kept_if_it_is_plain(given, kept):
    request_id = received(HTTP_X_REQUEST_ID=given)[REQUEST_ID]

    assert request_id and (request_id == given) == kept
