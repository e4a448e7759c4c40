"""Checks of the web server, and of the address that phones should use."""

import platform
from collections.abc import Iterator

from service.doctor.findings import Finding
from service.processes import addresses
from service.processes.addresses import Address

_IF_A_PHONE_FAILS = (
    "Try it on a phone. If it fails, let Python through this machine's firewall, and use a "
    "network that lets devices see each other: guest Wi-Fi often does not."
)
_UNDER_WSL = (
    "Set networkingMode=mirrored in .wslconfig, run `wsl --shutdown`, and open the port in "
    "Windows's firewall."
)


def check_web(address: Address) -> Iterator[Finding]:
    if address.local.answers("/healthz"):
        yield Finding("ok", f"It answers at {address.local.url}.")
    else:
        advice = "Start `turnback serve` or `turnback web`, or give its --host and --port."
        yield Finding("problem", f"Nothing answers at {address.local.url}.", advice)


def check_phones(address: Address, *, is_running: bool) -> Iterator[Finding]:
    """`address` is the one that the server listens on."""
    on_network = [Address(host, address.port) for host in addresses.network_hosts()]
    if not on_network and not address.for_phones():
        advice = "Join the venue's Wi-Fi, or a phone's hotspot."
        yield Finding("warning", "This machine is on no network.", advice)
    elif address.is_loopback or not is_running:
        urls = " or ".join(each.url for each in address.for_phones() or on_network)
        advice = f"Start the server with `--host 0.0.0.0`. Phones then use {urls}."
        fact = "It listens on this machine only." if is_running else "No server is there for them."
        yield Finding("warning", fact, advice)
    else:
        for each in address.for_phones():
            if each.answers("/healthz"):
                yield Finding("ok", f"Phones use {each.url}.", _IF_A_PHONE_FAILS)
            else:
                advice = "Start the server again with `--host 0.0.0.0`, and check the firewall."
                yield Finding("problem", f"Nothing answers at {each.url}.", advice)
    if "microsoft" in platform.release().lower():
        yield Finding("warning", "By default, WSL hides its servers from the network.", _UNDER_WSL)
