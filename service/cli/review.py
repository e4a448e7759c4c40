"""`review`: reviewing an export with no server."""

import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click
import msgspec

from events.export import read_only_log
from projections.games.kit.viewers import Seat
from projections.match.exports import verify_match
from projections.match.records import seat_names
from projections.match.review import GRADES, ReviewedMove, playing_seats, require_over, review_view
from service.cli.logs import export_file, failing_plainly, read_export
from service.cli.printing import plain
from workers.review.seats import SEED, review_log


@click.command()
@export_file
@click.option("--seat", type=click.IntRange(min=0), help="Review only this seat, from 0.")
@click.option("--seed", default=SEED, show_default=True, help="The default is the server's.")
@click.option("--json", "as_json", is_flag=True, help="Print the review as the API gives it.")
def review(file: Path, seat: Seat | None, seed: str, as_json: bool) -> None:
    """Grade the moves of a finished match's export."""
    with failing_plainly():
        match, events, record = verify_match(read_only_log(read_export(file)))
        require_over(match)
    seats = playing_seats(match)
    if seat is not None and seat not in seats:
        raise click.UsageError(f"--seat takes a seat that plays: {seats[0]} to {seats[-1]}.")
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=match.seq, file=sys.stderr, hidden=hidden) as bar:
        chosen = seats if seat is None else [seat]
        parts = review_log(match, events, chosen, seed, lambda seq: bar.update(seq - bar.pos))
    shown = review_view(len(match.seats), parts)
    if as_json:
        click.echo(msgspec.json.encode(shown))
        return
    names = seat_names(match, record)
    lines = [_describe_move(move, names) for move in shown["moves"] if move.grade]
    lines += [_describe_seat(names[s], shown["seats"][s], parts[s].moves) for s in chosen]
    click.echo(plain("\n".join([*lines, "A review is only as good as the bot that makes it."])))


def _describe_move(move: ReviewedMove, names: list[str]) -> str:
    assert move.better is not None, "a graded move has one"
    cost = f"lost {100 * move.loss:.0f} points, from a chance of {move.win_chance:.0%}"
    return (
        f"seq {move.seq}, {names[move.seat]}: {move.grade}. "
        f'"{move.label}" {"gave up a certain win" if move.missed_win else cost}. '
        f'Better: "{move.better.label}"'
        f"{', and not that move this turn' if move.better.forgoes_move else ''}."
    )


def _describe_seat(name: str, seat: Mapping[str, Any], moves: list[ReviewedMove]) -> str:
    if not moves:
        return f"{name}: no decisions."
    counts = Counter(move.grade for move in moves)
    grades = ", ".join(f"{grade} {counts[grade]}" for grade in GRADES)
    return (
        f"{name}: accuracy {seat['accuracy']:.0%} over {len(moves)} decisions ({grades}); "
        f"luck {100 * seat['luck']:+.0f} points."
    )
