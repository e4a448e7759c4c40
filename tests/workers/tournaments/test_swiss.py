from collections import Counter
from itertools import combinations
from random import Random

import pytest

from workers.tournaments.swiss import Contender, cheapest_matching, pair_swiss


def every_pairing(players):
    if len(players) % 2:
        for bye in players:
            for rest in every_pairing([p for p in players if p is not bye]):
                yield [*rest, (bye, None)]
    elif not players:
        yield []
    else:
        first, *others = players
        for rival in others:
            for rest in every_pairing([p for p in others if p is not rival]):
                yield [(first, rival), *rest]


def badness(ranked, pairs):
    """The aims in their order: exceptions, how high the bye goes, and the gaps in points."""
    exceptions = sum(a.met.get(b.id, 0) if b else a.byes for a, b in pairs)
    bye_height = sum(len(ranked) - ranked.index(a) for a, b in pairs if b is None)
    return exceptions, bye_height, sum((a.points - b.points) ** 2 for a, b in pairs if b)


def rounds_of(size, rounds, rng, draw_rate):
    """Each round's field and pairing, in an event with draws, drops and late entries."""
    points, byes = Counter(), Counter()
    active = [f"p{number}" for number in range(size)]
    met = {player: Counter() for player in active}
    for number in range(rounds):
        active.sort(key=lambda player: -points[player])
        ranked = [Contender(p, points[p], dict(met[p]), byes[p]) for p in active]
        pairs = pair_swiss(ranked, rng)
        assert sorted(p for pair in pairs for p in pair if p) == sorted(active)
        by_id = {player.id: player for player in ranked}
        yield ranked, [(by_id[a], by_id.get(b)) for a, b in pairs]
        for a, b in pairs:
            if b is None:
                points[a] += 3
                byes[a] += 1
                continue
            met[a][b] += 1
            met[b][a] += 1
            points.update({a: 1, b: 1} if rng.random() < draw_rate else {rng.choice((a, b)): 3})
        if len(active) > 2 and rng.random() < 0.3:
            active.remove(rng.choice(active))
        if len(active) < size and rng.random() < 0.4:
            active.append(f"late{number}")
            met[active[-1]] = Counter()


@pytest.mark.parametrize("size", range(2, 11))
def test_small_fields_are_paired_as_well_as_brute_force_can(size):
    for seed in range(12 if size < 9 else 3):
        for ranked, pairs in rounds_of(size, 7, Random(seed), 0.25):
            best = min(badness(ranked, pairing) for pairing in every_pairing(ranked))
            assert badness(ranked, pairs) == best


@pytest.mark.parametrize(("size", "draw_rate"), [(24, 0.4), (41, 0.2), (90, 0.02), (130, 0.1)])
def test_the_reduced_graph_loses_nothing_against_the_complete_one(size, draw_rate):
    for seed in range(4):
        for ranked, pairs in rounds_of(size, 8, Random(seed), draw_rate):
            seated = [player for pair in pairs if pair[1] for player in pair]
            costs = {
                (i, j): (a.points - b.points) ** 2
                for (i, a), (j, b) in combinations(enumerate(seated), 2)
                if b.id not in a.met
            }
            complete = cheapest_matching(len(seated), [(*ends, c) for ends, c in costs.items()])
            least = sum(costs[tuple(sorted(ends))] for ends in complete)
            exceptions, _, gaps = badness(ranked, pairs)
            assert (exceptions, gaps) == (0, least)
            lowest_without_bye = next(p for p in reversed(ranked) if not p.byes)
            assert [a for a, b in pairs if b is None] == [lowest_without_bye][: len(ranked) % 2]


def test_pairing_the_leaders_first_would_force_a_rematch_and_is_not_done():
    ranked = [
        Contender("A", 6, {}, 0),
        Contender("B", 6, {"C": 1}, 0),
        Contender("C", 3, {"B": 1, "D": 1}, 0),
        Contender("D", 3, {"C": 1}, 0),
    ]

    assert pair_swiss(ranked, Random(1)) == [("A", "C"), ("B", "D")]
