"""Swiss pairing: round 8 against networkx on the complete graph, and how it grows with the field.

Each figure is the mean CPU time over several simulated events in which 1 table in 20 is drawn.
"""

import time
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from itertools import combinations
from random import Random
from statistics import fmean

from projections.tournament.events import Pair
from workers.tournaments.swiss import Contender, pair_swiss

_ROUNDS_PLAYED = 7
_DRAW_RATE = 0.05
_EVENTS = 5
_EVENTS_WITH_NETWORKX = 3


def field_before_round_8(size: int, rng: Random) -> list[Contender]:
    points = {f"p{number}": 0 for number in range(size)}
    met: dict[str, Counter[str]] = {player: Counter() for player in points}

    def ranked() -> list[Contender]:
        order = sorted(points, key=points.__getitem__, reverse=True)
        return [Contender(player, points[player], met[player], 0) for player in order]

    for _ in range(_ROUNDS_PLAYED):
        for a, b in pair_swiss(ranked(), rng):
            assert b is not None, "the fields are even"
            met[a][b] = met[b][a] = 1
            is_draw = rng.random() < _DRAW_RATE
            for player in (a, b) if is_draw else [rng.choice((a, b))]:
                points[player] += 1 if is_draw else 3
    return ranked()


def cost(field: Sequence[Contender], pairs: Sequence[Pair]) -> int:
    points = {player.id: player.points for player in field}
    return sum((points[a] - points[b]) ** 2 for a, b in pairs if b is not None)


def pair_with_networkx(field: Sequence[Contender]) -> list[Pair]:
    # A development dependency without type hints.
    networkx = import_module("networkx")
    ceiling = 1 + (field[0].points - field[-1].points) ** 2
    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        (a.id, b.id, ceiling - (a.points - b.points) ** 2)
        for a, b in combinations(field, 2)
        if b.id not in a.met
    )
    return list(networkx.max_weight_matching(graph, maxcardinality=True))


def measure() -> dict[str, float]:
    seconds: dict[str, list[float]] = {"256": [], "1024": [], "4096": [], "networkx": []}
    extra_cost = 0
    for event in range(_EVENTS):
        for size in (4096, 1024, 256):
            field = field_before_round_8(size, Random(f"{size}:{event}"))
            start = time.process_time()
            ours = pair_swiss(field, Random(event))
            seconds[str(size)].append(time.process_time() - start)
        if event < _EVENTS_WITH_NETWORKX:
            start = time.process_time()
            theirs = pair_with_networkx(field)
            seconds["networkx"].append(time.process_time() - start)
            extra_cost += cost(field, ours) - cost(field, theirs)
    ms = {name: 1000 * fmean(times) for name, times in seconds.items()}
    return {
        "pair_256_ms": ms["256"],
        "pair_1024_ms": ms["1024"],
        "pair_4096_ms": ms["4096"],
        "networkx_256_ms": ms["networkx"],
        "times_faster_than_networkx": ms["networkx"] / ms["256"],
        "cost_above_networkx": extra_cost,
        "growth_1024_to_4096": ms["4096"] / ms["1024"],
    }


if __name__ == "__main__":
    for figure, value in measure().items():
        print(f"{figure}: {value:.1f}")
