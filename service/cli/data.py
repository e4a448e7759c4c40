"""`backup`, `restore`, `rebuild`, `archive` and `unarchive`."""

import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from events.keys import Stream
from projections.commands.logs import Counts, rebuild_store
from projections.commands.runtime import Runtime
from service.cli.options import open_store, store_options
from service.cli.printing import plain
from service.data import archive as archiving
from service.data.backup import back_up
from service.data.datafile import DataError, DataFile
from service.data.logs import describe, find_unplayable
from service.data.restore import require_whole
from service.data.restore import restore as restore_store

_DAY_MS = 86_400_000
_USUAL_AGE_DAYS = 30
_new_file = click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
_old_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))


@click.command()
@_new_file
@store_options
def backup(file: Path, **flags: Any) -> None:
    """Copy the whole store to a file, while play goes on.

    The file holds every hand and seed, and the private signing key, so only its owner may read it.
    A name that ends in .gz gets it compressed.
    """
    with _failing_plainly(), _whole_store(**flags) as runtime:
        counts = back_up(runtime, file)
    click.echo(f"Backed up {_counted(counts)}, with keys and imported cards, to {file}.")


@click.command()
@_old_file
@click.option("--check", is_flag=True, help="Only check the file; no store is needed.")
@click.option("--force", is_flag=True, help="Also store the logs that do not replay here.")
@store_options
def restore(file: Path, check: bool, force: bool, **flags: Any) -> None:
    """Fill an empty store from a backup. The whole file is checked first."""
    with _failing_plainly(), file.open("rb") as opened:
        data_file = DataFile(opened, "backup")
        unplayable = find_unplayable(data_file)
        for reason in unplayable.values():
            click.echo(plain(reason), err=True)
        if unplayable and not force:
            raise DataError("Nothing was written. --force restores those logs too, as they are.")
        if check:
            counts = Counter(log.stream.kind for log in data_file.logs())
            click.echo(f"OK: the backup is whole, and holds {_counted(counts)}.")
            return
        with open_store(may_create=True, **flags) as runtime:
            counts = restore_store(runtime, data_file, unplayable)
    click.echo(f"Restored {_counted(counts)}, with keys and imported cards.")


@click.command()
@store_options
def rebuild(**flags: Any) -> None:
    """Make snapshots, listings, the search index and due work again from the logs."""
    with _failing_plainly(), _whole_store(**flags) as runtime:
        counts, failures = rebuild_store(runtime)
        click.echo(f"Rebuilt {_counted(counts)}.")
        if failures:
            reasons = (f"The {describe(s)} was not rebuilt: {why}" for s, why in failures.items())
            raise DataError("\n".join(reasons))


@click.command()
@_new_file
@click.option(
    "--older-than",
    type=click.IntRange(min=0),
    metavar="DAYS",
    help=f"Take what has had no event for this long.  [default: {_USUAL_AGE_DAYS}]",
)
@click.option("--tournament", multiple=True, metavar="ID", help="Take this one instead.")
@click.option("--match", multiple=True, metavar="ID", help="Take this one instead.")
@click.option(
    "--league", multiple=True, metavar="ID", help="Take this one instead, with its events."
)
@click.option("--dry-run", is_flag=True, help="List what would go, and change nothing.")
@store_options
def archive(
    file: Path,
    older_than: int | None,
    tournament: tuple[str, ...],
    match: tuple[str, ...],
    league: tuple[str, ...],
    dry_run: bool,
    **flags: Any,
) -> None:
    """Move finished tournaments and matches from the store to a new file.

    A league goes only when it is named. Until then it keeps the points of its archived events.
    """
    named = {Stream("tournament", id_) for id_ in tournament}
    named |= {Stream("match", id_) for id_ in match}
    named |= {Stream("league", id_) for id_ in league}
    if named and older_than is not None:
        raise click.UsageError("Give either --older-than or ids, not both.")
    days = _USUAL_AGE_DAYS if older_than is None else older_than
    with _failing_plainly(), _whole_store(**flags) as runtime:
        if named:
            groups = list(archiving.choose_named(runtime, sorted(named)))
        else:
            groups = list(archiving.choose_old(runtime, runtime.now_ms() - days * _DAY_MS))
        if not groups:
            click.echo(f"Nothing has been over for {days} days, so no file was written.")
        elif dry_run:
            click.echo("\n".join(describe(group[-1].stream) for group in groups))
            click.echo(f"{_counted(_count_kinds(groups))} would be archived.")
        else:
            removed = archiving.archive(runtime, file, groups)
            click.echo(f"Archived {_counted(_count_kinds(removed))} to {file}.")
            if len(removed) < len(groups):
                stayed = _counted(_count_kinds(groups) - _count_kinds(removed))
                click.echo(f"{stayed} changed meanwhile, and stay in the store.")


@click.command()
@_old_file
@store_options
def unarchive(file: Path, **flags: Any) -> None:
    """Bring an archive's leagues, tournaments and matches back. Doing it again is safe."""
    with _failing_plainly(), file.open("rb") as opened:
        data_file = DataFile(opened, "archive")
        archiving.require_playable(data_file)
        with _whole_store(may_create=True, **flags) as runtime:
            brought, present = archiving.unarchive(runtime, data_file.logs())
    click.echo(f"Brought back {_counted(brought)}.")
    if present:
        click.echo(f"Left {_counted(present)} as the store has them.")


@contextmanager
def _whole_store(**flags: Any) -> Iterator[Runtime]:
    with open_store(**flags) as runtime:
        require_whole(runtime)
        yield runtime


@contextmanager
def _failing_plainly() -> Iterator[None]:
    # SIGTERM is treated as Ctrl-C, so that a half-written file is removed.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except (DataError, OSError) as error:
        raise click.ClickException(plain(str(error))) from error
    finally:
        signal.signal(signal.SIGTERM, usual)


def _count_kinds(groups: Iterable[archiving.Group]) -> Counts:
    return Counter(log.stream.kind for group in groups for log in group)


def _counted(counts: Counts) -> str:
    leagues, tournaments, matches = counts["league"], counts["tournament"], counts["match"]
    first = f"{leagues:,} league{'' if leagues == 1 else 's'}, " if leagues else ""
    return (
        f"{first}{tournaments:,} tournament{'' if tournaments == 1 else 's'} "
        f"and {matches:,} match{'' if matches == 1 else 'es'}"
    )
