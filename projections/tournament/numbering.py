"""Which number each new table gets. A player with a fixed table keeps theirs."""

from collections.abc import Container, Iterable, Sequence

from projections.tournament.events import Pair
from projections.tournament.state import Tournament


def table_numbers(
    tournament: Tournament,
    pairs: Sequence[Pair],
    offered: Iterable[int],
    taken: Container[int] = (),
) -> list[int]:
    """A number for each pair: its fixed table if that is free, else the next free one offered."""
    fixed: dict[int, int] = {}
    for place, pair in enumerate(pairs):
        for number in fixed_tables(tournament, pair):
            if number not in taken and number not in fixed:
                fixed[number] = place
                break
    number_of = {place: number for number, place in fixed.items()}
    free = (number for number in offered if number not in fixed and number not in taken)
    return [number_of.get(place) or next(free) for place in range(len(pairs))]


def fixed_tables(tournament: Tournament, pair: Pair) -> list[int]:
    """Those that a pair's players have. A bye needs none."""
    a, b = pair
    wanted = [] if b is None else [tournament.players[player].fixed_table for player in (a, b)]
    return sorted(filter(None, wanted))
