"""Where a server can be reached: from its own machine, and from phones."""

import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import msgspec
import psutil

_WILDCARDS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
#: Interfaces of containers, virtual machines and VPNs, which no phone in the room is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "tailscale", "wg")


class Address(NamedTuple):
    host: str
    port: int

    @property
    def url(self) -> str:
        return f"http://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}"

    @property
    def local(self) -> "Address":
        return Address(_WILDCARDS.get(self.host, self.host), self.port)

    @property
    def is_loopback(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.host).is_loopback
        return self.host == "localhost"

    def for_phones(self) -> list["Address"]:
        if self.host in _WILDCARDS:
            return [Address(host, self.port) for host in network_hosts()]
        return [] if self.is_loopback else [self]

    def answers(self, path: str) -> bool:
        connection = HTTPConnection(self.host, self.port, timeout=2)
        with suppress(OSError, HTTPException), closing(connection):
            connection.request("GET", path)
            return connection.getresponse().status == 200
        return False


def network_hosts() -> list[str]:
    """This machine's IPv4 addresses on real networks."""
    down: set[str] = set()
    with suppress(OSError):
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        ip_address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name not in down and not name.startswith(_VIRTUAL)
    ]
    return [str(host) for host in found if not host.is_loopback and not host.is_link_local]


class Serving(NamedTuple):
    """How `serve` was last started on a data folder. `doctor` reads it."""

    address: Address
    #: Empty if backups are off.
    backup_folder: str

    def save(self, redis_folder: Path) -> None:
        with suppress(OSError):
            (redis_folder / "serving.json").write_bytes(msgspec.json.encode(self))


def last_serving(redis_folder: Path) -> Serving | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((redis_folder / "serving.json").read_bytes(), type=Serving)
    return None
