"""`make bench`: each figure beside its target, with the peers run just before or after ours."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from benchmarks import (
    big_event,
    big_room,
    event_import,
    league,
    moves,
    pairing,
    playouts,
    positions,
    search,
    shares,
    spectators,
)
from benchmarks.peers import INSTALLED, Peers


class Row(NamedTuple):
    what: str
    figure: float
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self) -> str:
        digits = 0 if self.figure >= 100 else 2
        line = f"  {self.what:<62}{self.figure:>10,.{digits}f}"
        if self.at_least is not None:
            return f"{line}  {_verdict(self.figure >= self.at_least)} at least {self.at_least:g}"
        if self.at_most is not None:
            return f"{line}  {_verdict(self.figure <= self.at_most)} at most {self.at_most:g}"
        return line


def _verdict(met: bool) -> str:
    return "met:" if met else "MISSED:"


def _moves(peers: Peers | None) -> Iterator[Row]:
    targets = {"flatfile": 2, "memory": 0.33}
    rivals = {store: partial(peers.moves_per_cpu_s, store) for store in targets} if peers else {}
    ours = moves.against(rivals)
    yield Row("moves a server CPU-second, at 16 tables of an online event", ours["per_cpu_s"])
    for store in rivals:
        yield Row(f"boardgame.io, {store} store", ours[store])
        yield Row("  ours against that", ours["per_cpu_s"] / ours[store], targets[store])
    yield Row("moves a second", ours["per_s"])
    yield Row("median time until both seats hold the view, ms", ours["p50_ms"])
    yield Row("99th percentile, ms", ours["p99_ms"])


def _signing(peers: Peers | None) -> Iterator[Row]:
    signed, unsigned = moves.signing()
    yield Row("moves a server CPU-second", signed)
    yield Row("  with signing cut out", unsigned)
    yield Row("what signing adds to a move, %", 100 * (unsigned / signed - 1), at_most=10)


def _spectators(peers: Peers | None) -> Iterator[Row]:
    ours = spectators.measure()
    alone, added = ours["whole_ms_with_0"], ours["dry_ms_with_500"] - ours["dry_ms_with_0"]
    yield Row("a move at a lone table, CPU ms", alone)
    yield Row("what 500 spectators add, apart from socket writes", added)
    yield Row("  times the cost without them", (alone + added) / alone, at_most=2)
    yield Row("the move with 500 spectators and their socket writes", ours["whole_ms_with_500"])


def _scale(peers: Peers | None) -> Iterator[Row]:
    ours = moves.at_scale()
    yield Row("share of move speed beside 2,000 streams", ours["share_beside_streams"], 0.7)
    yield Row("memory a stream, KB", ours["kilobytes_per_stream"])
    # Runs differ by a few percent, so "no slower" is read as within a tenth.
    yield Row("move speed, 10,000 stored matches to 1,000", ours["move_speed_at_10000"], 0.9)
    yield Row("a listing at 10,000, ms", ours["listing_ms_at_10000"])
    listing_speed = ours["listing_ms_at_1000"] / ours["listing_ms_at_10000"]
    yield Row("listing speed, 10,000 stored matches to 1,000", listing_speed, 0.9)
    yield Row("web process at 10,000, MB", ours["web_megabytes_at_10000"], at_most=250)


def _shares(peers: Peers | None) -> Iterator[Row]:
    ours = shares.measure(click.get_current_context().params["cards"])
    yield Row("a move's 99th percentile with no other caller, ms", ours.quiet_p99_ms)
    for caller, beside in ours.beside.items():
        yield Row(f"beside {caller}, times that", beside.p99_ms / ours.quiet_p99_ms, at_most=5)
        yield Row("  its requests that were served", beside.served)
        yield Row(
            "  web's peak, MB", beside.web_mb, at_most=200 if caller == shares.UNREAD else 300
        )
        yield Row("  with its side process", beside.both_mb)
    for name, figure in ours.others.items():
        yield Row(name, figure)


def _positions(peers: Peers | None) -> Iterator[Row]:
    ours = positions.measure()
    rivals = {}
    if peers:
        rivals["boardgame.io, rebuilding move 3,000"] = (peers.rebuild_ms(), 50)
        rivals["eventsourcing, 99 events past a snapshot"] = (peers.past_snapshot_ms(), 1)
    for rival, (their_ms, _) in rivals.items():
        yield Row(f"{rival}, ms", their_ms)
    cases = {
        "the slowest kind of position of 3,000 events, cold, ms": ours["position_ms_of_3000"],
        "the same with imported cards": ours["position_ms_imported"],
        "the same of 30,000 events": ours["position_ms_of_30000"],
    }
    for case, our_ms in cases.items():
        yield Row(case, our_ms)
        for rival, (their_ms, target) in rivals.items():
            yield Row(f"  times as fast as {rival}", their_ms / our_ms, target)
    yield Row("300 frames in one call, ms", ours["frames_ms"])
    yield Row("  times as fast as 300 calls", ours["calls_ms"] / ours["frames_ms"], 10)
    yield Row("Redis memory for 300 events, KB", ours["kilobytes_per_match"], at_most=250)
    yield Row("  with imported cards", ours["kilobytes_imported"], at_most=250)


def _playouts(peers: Peers | None) -> Iterator[Row]:
    figures = playouts.in_alternation(playouts.of_starters(), peers)
    for name, rounds in figures.items():
        yield Row(f"{name}, decisions a CPU-second", median(rounds))
        if peers and name != playouts.PEER:
            yield Row("  against dominoes", median(playouts.ratios(figures, name)), 2)


def _tournaments(peers: Peers | None) -> Iterator[Row]:
    for name, figure in (pairing.measure() | big_event.measure() | event_import.measure()).items():
        yield Row(name.replace("_", " "), figure, *_TOURNAMENT_TARGETS.get(name, ()))


@cache
def _hall(players: int) -> dict[str, float]:
    """It takes about two minutes, so parts that are run together share a run."""
    return big_room.measure(players)


def _room_rows(ours: dict[str, float]) -> Iterator[Row]:
    yield Row("refusals of 1,024 phones behind one address", ours["refusals"], at_most=0)
    yield Row("seconds until all results were in", ours["results_in_s"], at_most=60)
    yield Row("server CPU for a result, ms", ours["cpu_ms_a_result"], at_most=25)
    yield Row("until the last own page has its new table, s", ours["own_page_knows_s"], at_most=2)
    yield Row("  the last public page", ours["public_page_knows_s"], at_most=2)
    yield Row("a round on one own page, KB", ours["own_page_kb"])
    yield Row("  on Standings", ours["standings_kb"])
    yield Row("  on Pairings", ours["pairings_kb"])
    yield Row("web process, MB", ours["web_megabytes"])


def _room(peers: Peers | None) -> Iterator[Row]:
    return _room_rows(_hall(1024))


def _room_growth(peers: Peers | None) -> Iterator[Row]:
    small, big = _hall(128)["own_page_kb"], _hall(1024)["own_page_kb"]
    yield Row("a round on one own page, at 128 players, KB", small)
    yield Row("  at 1,024 players", big)
    # Longer numbers alone add a little, so "flat" is read as within a tenth.
    yield Row("  times as much", big / small, at_most=1.1)


def _room_polling(peers: Peers | None) -> Iterator[Row]:
    return _room_rows(big_room.measure(1024, polling=True))


def _league(peers: Peers | None) -> Iterator[Row]:
    for field, ours in league.measure().items():
        size = f"{league.MEMBERS:,} members, {league.EVENTS} events of {field:,}"
        yield Row(f"the table of {size}, ms", ours["read_ms"], at_most=50)
        yield Row("  just after all of an event's results change", ours["corrected_ms"], at_most=50)
        yield Row("  a process's first read, which loads the league", ours["first_ms"])


def _search(peers: Peers | None) -> Iterator[Row]:
    ours, (few, many) = search.measure(), search.SIZES
    for query, (few_ms, many_ms) in ours.query_ms.items():
        yield Row(f"{query}, at {few:,} matches, ms", few_ms)
        yield Row(f"  at {many:,}", many_ms)
        yield Row("  times as long", many_ms / few_ms, at_most=2)
    yield Row("Redis memory for a match's listing and index, KB", ours.kilobytes_a_match)


_TOURNAMENT_TARGETS: dict[str, tuple[float | None, ...]] = {
    "times_faster_than_networkx": (100,),
    "cost_above_networkx": (None, 0),
    "growth_1024_to_4096": (None, 20),
    "import_file_cpu_s": (None, 10),
    "import_sheet_cpu_s": (None, 10),
    "import_players_unlike_published": (None, 0),
}
_PARTS: dict[str, Callable[[Peers | None], Iterator[Row]]] = {
    "moves": _moves,
    "signing": _signing,
    "spectators": _spectators,
    "scale": _scale,
    "shares": _shares,
    "positions": _positions,
    "playouts": _playouts,
    "tournaments": _tournaments,
    "league": _league,
    "search": _search,
    "room": _room,
    "room-growth": _room_growth,
    "room-polling": _room_polling,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--peers",
    "scripts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of the peers' scripts. Without it, no ratios to peers are printed.",
)
@click.option(
    "--peers-installed",
    type=click.Path(file_okay=False, path_type=Path),
    default=INSTALLED,
    help="Where the peers' packages are installed.",
)
@click.option(
    "--cards",
    metavar="PATTERN",
    help="Lorcana card files for `shares`, such as 'setdata.*.json'. Default: invented cards.",
)
def main(parts: tuple[str, ...], scripts: Path | None, peers_installed: Path, **_: object) -> None:
    """Measure turnback; by default, every part."""
    peers = Peers(scripts, peers_installed) if scripts else None
    if peers:
        peers.install()
    for part in parts or _PARTS:
        click.secho(part, bold=True)
        for row in _PARTS[part](peers):
            click.echo(str(row))


if __name__ == "__main__":
    main()
