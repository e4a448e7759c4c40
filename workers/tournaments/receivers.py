"""Posting to a URL that a user gave, without letting it reach into the server's own network."""

import http.client
import re
import socket
import ssl
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from io import BufferedIOBase
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from projections.commands.runtime import Resolver

TIMEOUT_S = 5.0
_PORTS = {"http": 80, "https": 443}
_STATUS_LINE = re.compile(rb"\s*HTTP/\S+\s+([1-9]\d\d)\s")
_LONGEST_STATUS_LINE = 65_536
_MOST_INTERIM_ANSWERS = 100
#: IPv6 ranges that end in an IPv4 address: compatible, mapped and NAT64.
_CARRY_IPV4 = tuple(map(ip_network, ("::/96", "::ffff:0:0/96", "64:ff9b::/96")))


class RefusedUrlError(ValueError):
    """A URL is malformed, or names an address that webhooks may not reach."""


class Target(NamedTuple):
    secure: bool
    host: str
    port: int
    path: str


def parse_url(url: str) -> Target:
    try:
        parts = urlsplit(url)
        port, host = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError as error:
        raise RefusedUrlError(f"This is not a URL: {error}.") from error
    if parts.scheme not in _PORTS or not host:
        raise RefusedUrlError("Give an http or https URL with a host.")
    if parts.username is not None:
        raise RefusedUrlError("Leave the user name out; check the signature instead.")
    path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    if not (path.isascii() and url.isprintable()) or " " in url:
        raise RefusedUrlError("Percent-encode spaces and special characters.")
    return Target(parts.scheme == "https", host, port or _PORTS[parts.scheme], path)


def checked_addresses(target: Target, resolve: Resolver, *, allow_private: bool) -> list[str]:
    """Raises `RefusedUrlError` if any is off limits, and `OSError` if the name is unknown."""
    try:
        addresses = [str(ip_address(target.host))]
    except ValueError:
        addresses = resolve(target.host)
    if not allow_private and not all(map(_is_public, addresses)):
        raise RefusedUrlError(
            f"{target.host} is a private or loopback address. "
            "The operator can allow those with --webhooks-allow-private."
        )
    return addresses


def post(target: Target, addresses: list[str], body: bytes, headers: Mapping[str, str]) -> int:
    """The status of one POST. It goes to an address that was checked, as the name is not looked
    up again, and no redirect is followed. Raises `OSError`."""
    with _connect(addresses, target.port) as raw, raw.dup() as handle:
        # A socket's timeout is for each read, so a slow receiver is cut off by a timer.
        cutoff = threading.Timer(TIMEOUT_S, _cut, [handle])
        cutoff.start()
        connection = http.client.HTTPConnection(target.host, target.port)
        try:
            if target.secure:
                connection.default_port = _PORTS["https"]
            connection.sock = (
                _tls().wrap_socket(raw, server_hostname=target.host) if target.secure else raw
            )
            connection.request("POST", target.path, body, dict(headers))
            with connection.sock.makefile("rb") as answer:
                return _final_status(answer)
        except http.client.HTTPException as error:
            raise OSError(f"the answer is not HTTP ({type(error).__name__})") from error
        finally:
            cutoff.cancel()
            connection.close()


def _final_status(answer: BufferedIOBase) -> int:
    """Past interim answers, such as 102 Processing. http.client skips only 100 Continue."""
    for _ in range(_MOST_INTERIM_ANSWERS + 1):
        line = answer.readline(_LONGEST_STATUS_LINE)
        if not line:
            raise OSError("the receiver gave no answer")
        found = _STATUS_LINE.match(line)
        if found is None:
            raise http.client.BadStatusLine(repr(line))
        if (status := int(found[1])) >= HTTPStatus.OK or status == HTTPStatus.SWITCHING_PROTOCOLS:
            return status
        http.client.parse_headers(answer)
    raise OSError("the receiver gave only interim answers")


def _connect(addresses: list[str], port: int) -> socket.socket:
    *earlier, last = addresses[:2]
    for address in earlier:
        with suppress(OSError):
            return socket.create_connection((address, port), TIMEOUT_S)
    return socket.create_connection((last, port), TIMEOUT_S)


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        if address.is_site_local:
            return False
        if any(address in network for network in _CARRY_IPV4):
            address = ip_address(address.packed[-4:])
        else:
            address = address.sixtofour or address
    return address.is_global and not address.is_multicast
