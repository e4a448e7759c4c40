"""The server's settings. Each is a flag and a `TURNBACK_*` variable."""

import os
from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

PREFIX = "TURNBACK_"
_LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


class Settings(Struct, frozen=True, kw_only=True):
    redis_url: Annotated[
        str, Meta(description="Redis 7+ or Valkey. A command with --data can run a private one.")
    ] = ""
    redis_cluster: Annotated[
        bool, Meta(description="The URL names a node of a Redis Cluster; needs --broker-url.")
    ] = False
    broker_url: Annotated[
        str, Meta(description="Celery's broker, if it is not the same Redis.")
    ] = ""
    host: Annotated[str, Meta(description="The address to listen on.")] = "127.0.0.1"
    port: Annotated[int, Meta(ge=1, le=65535, description="The port to listen on.")] = 8000
    admin_key: Annotated[
        str, Meta(description="The admin token. Without it, the first start makes one.")
    ] = ""
    open_play: Annotated[
        bool | None,
        Meta(description="Let anyone start a practice match. On by default for a loopback host."),
    ] = None
    practice_per_address: Annotated[
        int,
        Meta(ge=1, le=1_000_000, description="Unfinished practice matches an address may have."),
    ] = 1200
    practice_expiry_minutes: Annotated[
        int,
        Meta(ge=0, le=10_000_000, description="Delete an idle practice match after; 0 for never."),
    ] = 3 * 24 * 60
    cors_origins: Annotated[
        str, Meta(description="Origins whose pages may call the API, comma-separated, or *.")
    ] = ""
    rate_limit: Annotated[
        str,
        Meta(pattern="^(off|[1-9][0-9]{0,5})$", description="Requests a second a token, or off."),
    ] = "50"
    trusted_proxies: Annotated[
        str,
        Meta(description="Addresses or networks whose X-Forwarded-For counts, comma-separated."),
    ] = ""
    web_processes: Annotated[int, Meta(ge=1, le=64, description="Web processes to run.")] = 1
    max_streams: Annotated[
        int, Meta(ge=1, le=100_000, description="Open streams that one web process holds.")
    ] = 4000
    streams_per_address: Annotated[
        int, Meta(ge=1, le=100_000, description="Watchers' streams that one address may hold.")
    ] = 2500
    cached_matches: Annotated[
        int, Meta(ge=1, le=100_000, description="Matches that each process keeps in memory.")
    ] = 1024
    bot_processes: Annotated[
        int, Meta(ge=0, le=256, description="Bots that think at once; 0 for one a core, up to 4.")
    ] = 0
    think_ms: Annotated[
        int, Meta(ge=1, le=1500, description="The search bot's time for a decision.")
    ] = 100
    webhooks_allow_private: Annotated[
        bool, Meta(description="Let webhooks reach private and loopback addresses.")
    ] = False
    log_level: Annotated[
        str,
        Meta(
            pattern="^(debug|info|warning|error)$",
            description="debug, info (which logs every request), warning or error.",
        ),
    ] = "warning"
    log_format: Annotated[
        str,
        Meta(pattern="^(auto|json|text)$", description="json, text, or auto: text on a terminal."),
    ] = "auto"

    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        """Raises `ValueError`."""
        return [ip_network(part, False) for part in self.trusted_proxies.replace(",", " ").split()]

    @property
    def allows_open_play(self) -> bool:
        return self.host in _LOOPBACK_HOSTS if self.open_play is None else self.open_play

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        variables = {name: PREFIX + name.upper() for name in cls.__struct_fields__}
        given = {name: environment[var] for name, var in variables.items() if environment.get(var)}
        return msgspec.convert(given, cls, strict=False)

    def as_environment(self) -> dict[str, str]:
        """How the settings reach child processes; arguments would show secrets in `ps`."""
        return {
            PREFIX + name.upper(): "" if value is None else str(value)
            for name, value in msgspec.structs.asdict(self).items()
        }
