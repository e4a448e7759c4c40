"""`serve`, and its parts `web` and `worker`."""

import logging
import socket
import threading
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec

from events.clock import Clock
from events.connection import STORAGE_ERRORS
from events.diagnosis import outdated, setup_warnings
from projections.commands.runtime import Runtime
from projections.commands.settings import PREFIX, Settings
from projections.commands.staff_keys import StaffKeys
from service.cli.options import (
    data_option,
    open_store,
    plain_errors,
    setting_options,
    settings_from,
    store_options,
)
from service.data.restore import require_whole
from service.data.rotation import rotating_backups
from service.data.upgrade import upgrade_store
from service.logs import configure_logging
from service.processes.addresses import Address, Serving
from service.processes.private_redis import PrivateRedis
from service.processes.starting import StartError, require_unix
from service.processes.supervisor import stop_signal, supervise
from workers.jobs import QUEUES

log = logging.getLogger(__name__)


@click.command()
@data_option
@click.option(
    "--backup-every",
    type=click.FloatRange(0, 10_000),
    default=15,
    show_default=True,
    metavar="MINUTES",
    envvar=f"{PREFIX}BACKUP_EVERY",
    show_envvar=True,
    help="How often the private Redis is backed up; 0 for never.",
)
@click.option(
    "--backup-folder",
    type=click.Path(file_okay=False, path_type=Path),
    envvar=f"{PREFIX}BACKUP_FOLDER",
    show_envvar=True,
    help="Where those backups go, such as a USB stick.  [default: backups, under --data]",
)
@setting_options()
def serve(data: Path, backup_every: float, backup_folder: Path | None, **flags: Any) -> None:
    """Run everything: web, workers, relay and Redis."""
    settings, stop = _begin(flags, needs_url=False)
    with plain_errors(), ExitStack() as stack:
        _require_free_port(settings)
        private = None if settings.redis_url else PrivateRedis(data)
        if private is not None:
            url = stack.enter_context(private.running())
            settings = msgspec.structs.replace(settings, redis_url=url)
            click.echo(f"Data is kept in {data}")
            _tidy_after_last_run(private, Runtime(settings))
        elif backup_folder is not None:
            log.warning("Only a private Redis is backed up. For this one, run `turnback backup`.")
        _prepare_store(settings, makes_keys=private is None or not private.disk.is_full)
        if private is not None:
            backups = (backup_folder or private.backup_folder).resolve()
            Serving(_address(settings), str(backups) if backup_every else "").save(private.folder)
            if backup_every:
                click.echo(f"It is backed up every {backup_every:g} minutes to {backups}")
                # With one clock, since a new one would follow any step of the system's at once.
                new_runtime = partial(Runtime, settings, clock=Clock())
                stack.enter_context(rotating_backups(new_runtime, backups, backup_every * 60))
        _upgrade_meanwhile(settings, stop)
        supervise(
            settings,
            ["web", *QUEUES],
            stop,
            redis=private,
            has_started=lambda: _announce_if_ready(_address(settings), private),
        )
    click.echo("Stopped.")


@click.command()
@setting_options()
def web(**flags: Any) -> None:
    """Run the web server alone."""
    settings, stop = _begin(flags, needs_url=True)
    with plain_errors():
        _require_free_port(settings)
        _prepare_store_when_up(settings, stop, makes_keys=True)
        _upgrade_meanwhile(settings, stop)
        supervise(settings, ["web"], stop)


@click.command()
@click.option(
    "--queues",
    default=",".join(QUEUES),
    show_default=True,
    envvar=f"{PREFIX}QUEUES",
    show_envvar=True,
    help="The queues to serve.",
)
@setting_options()
def worker(queues: str, **flags: Any) -> None:
    """Run Celery workers, with a relay beside them."""
    chosen = list(dict.fromkeys(queue.strip() for queue in queues.split(",")))
    if not set(chosen) <= set(QUEUES):
        raise click.UsageError(f"--queues takes any of {', '.join(QUEUES)}.")
    settings, stop = _begin(flags, needs_url=True)
    with plain_errors():
        _prepare_store_when_up(settings, stop, makes_keys=False)
        supervise(settings, chosen, stop)


@click.command("admin-key")
@store_options
def admin_key(**flags: Any) -> None:
    """Replace a lost admin token, and print the new one."""
    with open_store(**flags) as runtime:
        click.echo(StaffKeys(runtime.client).issue_admin_token(replace=True))


def _begin(flags: dict[str, Any], *, needs_url: bool) -> tuple[Settings, threading.Event]:
    with plain_errors():
        require_unix()
    settings = settings_from(flags)
    if (needs_url or settings.redis_cluster) and not settings.redis_url:
        raise click.UsageError(f"Give --redis-url or {PREFIX}REDIS_URL.")
    if settings.redis_cluster and not settings.broker_url:
        raise click.UsageError("Celery cannot use a Redis Cluster; give --broker-url as well.")
    try:
        settings.proxy_networks()
    except ValueError as error:
        raise click.UsageError(f"--trusted-proxies: {error}.") from error
    configure_logging(settings, "supervisor")
    return settings, stop_signal()


def _tidy_after_last_run(private: PrivateRedis, runtime: Runtime) -> None:
    if private.disk.is_full:
        return
    # The last run's pulses would make this one look ready before its workers are.
    runtime.pulses.forget()
    # Until it is rewritten, the append-only file still holds erased names and archived logs.
    if private.disk.has_room_for_rewrite():
        runtime.client.bgrewriteaof()


def _prepare_store(settings: Settings, *, makes_keys: bool) -> None:
    runtime = Runtime(settings)
    client = runtime.client
    if too_old := outdated(client):
        raise StartError(too_old)
    require_whole(runtime)
    for warning in setup_warnings(client):
        log.warning(warning)
    if makes_keys:
        runtime.signing_keys.current()
    if makes_keys and not settings.admin_key:
        token = StaffKeys(client).issue_admin_token(replace=False)
        if token is not None:
            click.echo("Sign in as admin with this link. It is shown only once:")
            click.echo(f"  {_address(settings).local.url}/#token={token}")


def _prepare_store_when_up(settings: Settings, stop: threading.Event, *, makes_keys: bool) -> None:
    """In a deployment the parts start in any order."""
    waited = False
    while not stop.is_set():
        try:
            _prepare_store(settings, makes_keys=makes_keys)
            return
        except STORAGE_ERRORS as error:
            if not waited:
                log.warning("Waiting for Redis: %s", error)
            waited = True
            stop.wait(0.5)


def _upgrade_meanwhile(settings: Settings, stop: threading.Event) -> None:
    """It is done here, where it holds up neither the start nor any request."""

    def keep_trying() -> None:
        while not stop.is_set():
            try:
                upgrade_store(Runtime(settings))
                return
            except STORAGE_ERRORS:
                stop.wait(5)

    threading.Thread(target=keep_trying, name="upgrade", daemon=True).start()


def _require_free_port(settings: Settings) -> None:
    """granian shares a port without complaint, and requests would go to either server."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        where = f"{settings.host}:{settings.port}"
        raise StartError(f"Cannot listen on {where}: {error.strerror}. Try --port.") from error


def _address(settings: Settings) -> Address:
    return Address(settings.host, settings.port)


def _announce_if_ready(address: Address, private: PrivateRedis | None) -> bool:
    only_reads = private is not None and private.disk.is_full
    if not address.local.answers("/healthz" if only_reads else "/readyz"):
        return False
    state = "up, for reading only," if only_reads else "ready"
    click.echo(f"turnback is {state} at {address.local.url} (Ctrl-C stops it)")
    if phones := [each.url for each in address.for_phones() if each != address.local]:
        click.echo(f"Phones on this network use {' or '.join(phones)}")
    return True
