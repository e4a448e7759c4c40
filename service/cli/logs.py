"""`verify` and `replay`: reading an export with no server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from events.envelope import BadLogError
from events.export import ExportError, Log, read_logs, read_only_log
from projections.errors import RejectedError
from projections.games.kit.facts import counted, listed
from projections.games.kit.viewers import Viewer
from projections.league.exports import FORMAT as LEAGUE_FORMAT
from projections.league.exports import verify_league
from projections.match.entropyview import deal_report, deals_report
from projections.match.events import CODEC, Edited
from projections.match.exports import Verified, verify_match
from projections.match.lines import Line
from projections.match.positions import parse_viewer, position
from projections.match.projection import MATCHES
from projections.match.records import seat_names
from projections.match.state import Match
from projections.tournament.exports import FORMAT as TOURNAMENT_FORMAT
from projections.tournament.exports import verify_tournament
from projections.tournament.records import player_name
from service.cli.pairings import describe_pairings
from service.cli.printing import describe_result, plain, print_position
from service.cli.receipts import check_entropy, check_signatures, read_keys, read_receipts
from workers.tournaments.checking import check_pairings

MAX_FILE = 1 << 30
export_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))


@click.command()
@export_file
@click.option(
    "--receipt",
    multiple=True,
    metavar="RECEIPT",
    help="What must be in the log: a hash, or signed receipts as JSON or a file of it.",
)
@click.option("--commitment", metavar="HASH", help="The commitment shown when the match began.")
@click.option(
    "--key",
    multiple=True,
    metavar="KEY",
    help="A signing key to trust, in hex; or a file of saved receipts or of /signing-keys.",
)
def verify(
    file: Path, receipt: tuple[str, ...], commitment: str | None, key: tuple[str, ...]
) -> None:
    """Check the export of matches, a tournament or a league: chains, signatures and results."""
    given, trusted = read_receipts(receipt), read_keys(key)
    with failing_plainly():
        logs = read_logs(read_export(file))
        notes = [*check_signatures(logs, given.signed, trusted), *check_entropy(logs, given)]
        check = {TOURNAMENT_FORMAT: _verify_tournament, LEAGUE_FORMAT: _verify_league}.get(
            logs[0].header["format"], _verify_matches if len(logs) > 1 else _verify_match
        )
        check(logs, tuple(given.hashes), commitment, "\n".join(map(plain, notes)))


@click.command()
@export_file
@click.option("--at", type=click.IntRange(min=1), metavar="SEQ", help="Default: the last event.")
@click.option("--as", "view", default="all", show_default=True, help="public, all or a seat.")
@click.option("--json", "as_json", is_flag=True, help="Print the position as the API gives it.")
def replay(file: Path, at: int | None, view: str, as_json: bool) -> None:
    """Print a position from an export."""
    with failing_plainly():
        shown = _position(verify_match(read_only_log(read_export(file))), at, view)
    if as_json:
        click.echo(shown)
    else:
        print_position(msgspec.json.decode(shown))


def _verify_match(
    logs: list[Log], receipt: tuple[str, ...], commitment: str | None, signatures: str
) -> None:
    verified = verify_match(logs[0])
    match = verified.match
    if commitment is not None and commitment.strip().lower() != match.commitment:
        raise _Failed("seq 1: the seed is not the one that this commitment promised")
    seq_of = {event.hash: event.seq for event in verified.events}
    for wanted in receipt:
        if wanted.strip().lower() not in seq_of:
            raise _not_found(wanted, f"not in this log, which ends at seq {match.seq}")
        click.echo(f"Receipt found at seq {seq_of[wanted.strip().lower()]}.")
    click.echo(f"OK: {match.seq} events of {match.game.name}; the chain holds and all replay.")
    click.echo(f"Commitment: {match.commitment}")
    _echo_lines(deal_report(match, verified.events, seat_names(match, verified.record)))
    click.echo(_edits_of(match))
    click.echo(signatures)
    if match.forked_from is not None:
        click.echo(plain(f"It is a fork, so no signature here vouches for {match.forked_from[0]}."))
    click.echo(plain(describe_result(position(match, verified.record, Viewer(0)))))


def _verify_matches(
    logs: list[Log], receipts: tuple[str, ...], commitment: str | None, signatures: str
) -> None:
    hashes: dict[str, tuple[str, int]] = {}
    commitments, edits = set(), 0
    for log in logs:
        match_id = log.header["id"]
        try:
            match, events, _ = verify_match(log)
        except (BadLogError, ExportError) as error:
            raise _Failed(f"match {match_id}: {error}") from error
        hashes.update((event.hash, (match_id, event.seq)) for event in events)
        commitments.add(match.commitment)
        edits += sum(count for _, count in match.edits)
    if commitment is not None and commitment.strip().lower() not in commitments:
        raise _Failed("no match of this file has the seed that this commitment promised")
    _find_receipts(receipts, hashes)
    total = sum(len(log.lines) for log in logs)
    click.echo(f"OK: {total} events of {len(logs)} matches; the chains hold and all replay.")
    click.echo(signatures)
    _echo_lines(deals_report(logs))
    click.echo(f"{counted(edits, 'edit')} made by hand.")


def _verify_tournament(
    logs: list[Log], receipts: tuple[str, ...], commitment: str | None, signatures: str
) -> None:
    tournament, record, hashes = verify_tournament(logs)
    pairings = check_pairings(tournament.id, logs[0].events())
    commitments = {log.header.get("commitment") for log in logs[1:]}
    if commitment is not None and commitment.strip().lower() not in commitments:
        raise _Failed("no match of this tournament has the seed that this commitment promised")
    _find_receipts(receipts, hashes)
    click.echo(
        f"OK: {tournament.seq} tournament events and {len(logs) - 1} matches; the chains hold, "
        "all replay, and the results and standings follow from them."
    )
    click.echo(signatures)
    _echo_lines(deals_report(logs[1:]))
    edited = (e for log in logs[1:] for e in log.events() if e.envelope.type == Edited.TYPE)
    bodies = [body for event in edited if isinstance(body := CODEC.read(event), Edited)]
    click.echo(f"{counted(sum(len(body.edits) for body in bodies), 'edit')} made by hand.")
    for line in describe_pairings(pairings, record):
        click.echo(plain(line))
    if tournament.imported:
        click.echo("It was imported: the log vouches for no result from before the import.")
    won = f" Won by {player_name(record, tournament.winner)}." if tournament.winner else ""
    click.echo(plain(f"Status: {tournament.status}.{won}"))


def _verify_league(
    logs: list[Log], receipts: tuple[str, ...], commitment: str | None, signatures: str
) -> None:
    if commitment is not None:
        raise click.UsageError("A league's export holds no match, and so no commitment.")
    league, unchecked, hashes = verify_league(logs)
    _find_receipts(receipts, hashes)
    click.echo(
        f"OK: {league.seq} league events and {len(logs) - 1} tournaments; the chains hold, "
        "all replay, and the table follows from them."
    )
    click.echo(signatures)
    for tournament in unchecked:
        click.echo(plain(f"Not checked: the results of {tournament}, whose log is not here."))


def _find_receipts(receipts: tuple[str, ...], hashes: dict[str, tuple[str, int]]) -> None:
    for wanted in receipts:
        if wanted.strip().lower() not in hashes:
            raise _not_found(wanted, "in none of this file's logs")
        stream_id, seq = hashes[wanted.strip().lower()]
        click.echo(plain(f"Receipt found at seq {seq} of {stream_id}."))


def _not_found(receipt: str, where: str) -> click.ClickException:
    is_hash = re.fullmatch(r"[0-9a-f]{64}", receipt.strip().lower())
    cause = "" if is_hash else ". It is neither a whole hash nor the name of a file"
    return _Failed(f"the receipt {receipt} is {where}{cause}")


def _echo_lines(lines: list[str]) -> None:
    for line in lines:
        click.echo(plain(line))


def _edits_of(match: Match) -> str:
    line = Line(match.rewinds, match.seq)
    places = [f"{seq}" if seq in line else f"{seq} (undone)" for seq, _ in match.edits]
    total = counted(sum(count for _, count in match.edits), "edit")
    return f"{total} made by hand{f', at seq {listed(places)}' if places else ''}."


def _position(verified: Verified, at: int | None, view: str) -> bytes:
    match = verified.match
    if at is not None:
        if at > match.seq:
            raise click.UsageError(f"--at {at} is past the end: the log has {match.seq} events.")
        match = MATCHES.replay_to_end(match.id, verified.events[:at])
    return msgspec.json.encode(position(match, verified.record, parse_viewer(match, view)))


class _Failed(click.ClickException):
    def show(self, file: object = None) -> None:
        click.echo(f"FAILED: {plain(self.message)}")


def read_export(file: Path) -> bytes:
    if file.stat().st_size > MAX_FILE:
        raise ExportError(f"The file is larger than {MAX_FILE:,} bytes.")
    return file.read_bytes()


@contextmanager
def failing_plainly() -> Iterator[None]:
    try:
        yield
    except BadLogError as error:
        raise _Failed(f"seq {error.seq}: {error.reason}") from error
    except (ExportError, OSError) as error:
        raise _Failed(str(error)) from error
    except RejectedError as error:
        raise click.UsageError(error.detail) from error
