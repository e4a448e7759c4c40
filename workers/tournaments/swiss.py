"""Swiss pairing, as a maximum-weight matching.

In order, it wants: the fewest rematches and second byes; the bye as low in the standings as it
can go; the least sum of squared differences in points.

A complete graph is too slow for a large field, so that is matched on a small graph that provably
holds a best pairing. It rests on Dirac's theorem: if nobody has met more than `d` others, any even
set of at least `2d` + 2 players can be paired among themselves without a rematch.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, combinations, groupby, pairwise, product
from random import Random
from typing import NamedTuple, TypeAlias

import rustworkx

from projections.tournament.events import Pair


class Contender(NamedTuple):
    id: str
    points: int
    #: How often they have met each opponent.
    met: Mapping[str, int]
    byes: int


_Couple: TypeAlias = tuple[Contender, Contender]


def pair_swiss(ranked: Sequence[Contender], rng: Random) -> list[Pair]:
    """Pair players who are given best first. The top table comes first, and the bye last."""
    roomy = 2 * max((len(player.met) for player in ranked), default=0) + 2
    if len(ranked) <= roomy:
        couples, bye = _pair_small_field(ranked, rng)
    else:
        bye = min(reversed(ranked), key=lambda player: player.byes) if len(ranked) % 2 else None
        couples = _pair_large_field([p for p in ranked if p is not bye], roomy, rng)
    rank = {player.id: place for place, player in enumerate(ranked)}
    tables = sorted(sorted(rank[player.id] for player in couple) for couple in couples)
    pairs: list[Pair] = [(ranked[a].id, ranked[b].id) for a, b in tables]
    return [*pairs, (bye.id, None)] if bye else pairs


def cheapest_matching(size: int, costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs of `range(size)` as the edges allow, at the least cost in all."""
    edges = list(costs)
    ceiling = 1 + max((cost for _, _, cost in edges), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, ceiling - cost) for a, b, cost in edges])
    return sorted(rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int))


def _pair_small_field(
    ranked: Sequence[Contender], rng: Random
) -> tuple[list[_Couple], Contender | None]:
    """On the complete graph, where each aim outweighs all that come after it."""
    size = len(ranked)
    players = rng.sample(list(ranked), size)
    spread = max((p.points for p in ranked), default=0) - min((p.points for p in ranked), default=0)
    bye_step = size * spread**2 + 1
    exception = (size + 1) * bye_step
    costs = [
        (i, j, a.met.get(b.id, 0) * exception + (a.points - b.points) ** 2)
        for (i, a), (j, b) in combinations(enumerate(players), 2)
    ]
    if size % 2:
        above_last = {player.id: place for place, player in enumerate(reversed(ranked))}
        costs += [
            (i, size, player.byes * exception + above_last[player.id] * bye_step)
            for i, player in enumerate(players)
        ]
    matching = [sorted(pair) for pair in cheapest_matching(size + size % 2, costs)]
    couples = [(players[i], players[j]) for i, j in matching if j < size]
    return couples, next((players[i] for i, j in matching if j == size), None)


def _pair_large_field(players: list[Contender], roomy: int, rng: Random) -> list[_Couple]:
    """Were rematches allowed, only the odd player of a score group would be paired down.

    `slack` is the cost beyond that ideal. Each try is exact for pairings within its slack, so
    one that ends within it is the best of all.
    """
    rng.shuffle(players)
    players.sort(key=lambda player: -player.points)
    groups = [list(group) for _, group in groupby(players, key=lambda player: player.points)]
    steps = [(high[0].points - low[0].points) ** 2 for high, low in pairwise(groups)]
    above = accumulate(len(group) for group in groups)
    forced = [step * (count % 2) for step, count in zip(steps, above, strict=False)]
    slack = 0
    while True:
        couples = _pair_within(groups, steps, forced, slack, roomy)
        excess = sum((a.points - b.points) ** 2 for a, b in couples) - sum(forced)
        if 2 * len(couples) < len(players):
            slack = 2 * slack + 2
        elif excess > slack:
            slack = excess
        else:
            return couples


def _pair_within(
    groups: list[list[Contender]], steps: list[int], forced: list[int], slack: int, roomy: int
) -> list[_Couple]:
    # More than `roomy` tables across one step can always be uncrossed, and each costs that step.
    crossing = [0, *(min(roomy, 1 + slack // step) for step in steps), 0]
    couples: list[_Couple] = []
    cores = []
    for place, group in enumerate(groups):
        core, paired = _thin(group, roomy + crossing[place] + crossing[place + 1])
        cores.append(core)
        couples += paired
    players = [player for core in cores for player in core]
    index = {player.id: place for place, player in enumerate(players)}
    costs = (
        (index[a.id], index[b.id], (a.points - b.points) ** 2)
        for a, b in _affordable(cores, forced, slack)
        if b.id not in a.met
    )
    return couples + [(players[i], players[j]) for i, j in cheapest_matching(len(players), costs)]


def _thin(group: list[Contender], keep: int) -> tuple[list[Contender], list[_Couple]]:
    """Pair off a score group's surplus. Those kept can fill any part that the whole group could."""
    core, paired = list(group), []
    while len(core) >= keep + 2:
        player = core.pop()
        place = next(i for i in reversed(range(len(core))) if core[i].id not in player.met)
        paired.append((player, core.pop(place)))
    return core, paired


def _affordable(groups: list[list[Contender]], forced: list[int], slack: int) -> Iterator[_Couple]:
    for high, upper in enumerate(groups):
        yield from combinations(upper, 2)
        for low in range(high + 1, len(groups)):
            lower = groups[low]
            if (upper[0].points - lower[0].points) ** 2 - sum(forced[high:low]) <= slack:
                yield from product(upper, lower)
