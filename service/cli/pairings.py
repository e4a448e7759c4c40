"""What `verify` says of a tournament's pairings."""

from collections.abc import Iterator, Mapping

from projections.games.kit.facts import counted, listed
from projections.tournament.records import player_name
from workers.tournaments.checking import CheckedPairings, SetByHand

_WHAT = {
    "paired": "paired by hand",
    "imported": "imported",
    "reseated": "reseated by hand",
    "mended": "changed by a drop or an entry",
    "unpaired": "unpaired",
    "pods": "pods seated",
}


def describe_pairings(checked: CheckedPairings, record: Mapping[str, str]) -> Iterator[str]:
    if checked.swiss:
        yield f"{counted(checked.swiss, 'Swiss pairing')} by a worker: none could be better."
    if not checked.by_hand:
        yield "Staff set no round or table by hand."
        return
    yield "Set by staff, and not held to the aims of pairing:"
    for change in checked.by_hand:
        yield f"  Round {change.round}, {_WHAT[change.kind]} at seq {change.seq}"
        yield from (f"    {line}" for line in _seats(change, record))


def _seats(change: SetByHand, record: Mapping[str, str]) -> Iterator[str]:
    for number, (a, b) in change.tables.items():
        opponent = "has a bye" if b is None else f"against {player_name(record, b)}"
        yield f"Table {number}: {player_name(record, a)} {opponent}"
    if change.left_out:
        yield f"No table: {listed([player_name(record, player) for player in change.left_out])}"
