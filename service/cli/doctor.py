"""`doctor`: whether this machine is fit to run an event, and what to do if not."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import click
import msgspec

from events.connection import STORAGE_ERRORS
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.cli.options import plain_errors, setting_options, settings_from, store_options
from service.cli.printing import plain
from service.doctor import folder, network, store
from service.doctor.findings import Finding
from service.processes.addresses import Address, Serving, last_serving
from service.processes.private_redis import PrivateRedis
from service.processes.starting import require_unix

#: Each with its subject.
Findings: TypeAlias = Iterator[tuple[str, Finding]]

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command()
@store_options
@setting_options("host", "port")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def doctor(data: Path, as_json: bool, **flags: Any) -> None:
    """Check the data, disk, Redis, workers and the address for phones.

    It says what to do about each thing that is wrong, and changes nothing. It exits with 1 if
    any of them stops play.
    """
    settings = settings_from(flags)
    with plain_errors():
        findings = list(_of_parts(settings) if settings.redis_url else _of_serve(settings, data))
    if as_json:
        rows = [{"subject": subject, **finding._asdict()} for subject, finding in findings]
        click.echo(msgspec.json.encode({"findings": rows}))
    else:
        for subject, (level, fact, advice) in findings:
            click.echo(f"{click.style(f'{level:8}', _COLOURS[level])}{subject:9}{plain(fact)}")
            if advice:
                click.echo(f"{'':17}{plain(advice)}")
    if any(finding.level == "problem" for _, finding in findings):
        raise SystemExit(1)


def _of_serve(settings: Settings, data: Path) -> Findings:
    require_unix("With --redis-url this command works here.")
    private = PrivateRedis(data)
    usual = Serving(Address(settings.host, settings.port), str(private.backup_folder))
    address, backups = last_serving(private.folder) or usual
    is_running = private.answers()
    yield from _about("Data", folder.check_folder(private, is_running=is_running))
    yield from _about("Disk", folder.check_disk(private))
    backup_folder = Path(backups) if backups else None
    yield from _about("Backups", folder.check_backups(backup_folder, was_used=private.exists))
    if is_running:
        with_url = msgspec.structs.replace(settings, redis_url=private.url)
        yield from _of_store(with_url, under_serve=True)
        yield from _about("Web", network.check_web(address))
    else:
        yield from _about("Redis", store.check_program())
        advice = "Start `turnback serve`, and run this again beside it."
        yield "Workers", Finding("warning", "No server is running on this folder.", advice)
    yield from _about("Phones", network.check_phones(address, is_running=is_running))


def _of_parts(settings: Settings) -> Findings:
    address = Address(settings.host, settings.port)
    yield from _of_store(settings, under_serve=False)
    web = list(network.check_web(address))
    yield from _about("Web", web)
    yield from _about("Phones", network.check_phones(address, is_running=web[0].level == "ok"))


def _of_store(settings: Settings, *, under_serve: bool) -> Findings:
    try:
        runtime = Runtime(settings)
        yield from _about("Redis", store.check_redis(runtime))
        yield from _about("Workers", store.check_workers(runtime, under_serve=under_serve))
    except STORAGE_ERRORS as error:
        advice = "See that it is running, and check the host, port and password of --redis-url."
        yield "Redis", Finding("problem", f"It cannot be used: {error}", advice)


def _about(subject: str, findings: Iterable[Finding]) -> Findings:
    try:
        for finding in findings:
            yield subject, finding
    except OSError as error:
        yield subject, Finding("problem", f"It cannot be checked: {error}", "Check --data.")
