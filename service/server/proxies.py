"""Finding the client behind a reverse proxy."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from typing import Any

from projections.commands.settings import Settings


class Proxies:
    def __init__(self, settings: Settings) -> None:
        self._networks = settings.proxy_networks()
        self._is_proxy = lru_cache(maxsize=4096)(self._look_up)

    def unwrap(self, environ: dict[str, Any]) -> None:
        """Put the client's address and scheme in place of those of a trusted proxy."""
        if not self._networks or not self._is_proxy(environ["REMOTE_ADDR"]):
            return
        # Each proxy appends its peer. All that is left of the first stranger is the client's own
        # writing.
        for hop in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            is_proxy = self._is_proxy(hop.strip())
            if is_proxy is not None:
                environ["REMOTE_ADDR"] = hop.strip()
            if not is_proxy:
                break
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"

    def _look_up(self, text: str) -> bool | None:
        """None for what is not an address."""
        try:
            address = ip_address(text.strip("[]"))
        except ValueError:
            return None
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return any(address in network for network in self._networks)
