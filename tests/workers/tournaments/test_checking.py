"""The check of pairings on the worker's real runs, beside networkx on the complete graph."""

import os
from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from events.envelope import BadLogError
from projections.commands.tournaments.rounds import pair_if_due
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.ranking import by_points
from projections.tournament.scores import AGREED_DRAW, Score
from projections.tournament.settings import Settings
from workers.tournaments.checking import check_pairings
from workers.tournaments.pairing import choose_tables

#: For each size. Raise it for a deeper run.
SEEDS = int(os.environ.get("PAIRING_SEEDS", "2"))
SCORES = [Score(2, 0), Score(2, 1), Score(1, 2), Score(0, 2), AGREED_DRAW]


def enter(transaction, count):
    first = transaction.state.entries
    entries = [events.Entry(player=f"p{first + number}") for number in range(count)]
    transaction.emit(events.PlayersRegistered(entries), "admin")


def run(size, seed, rounds, pairer):
    """An event with draws, drops, late entries and corrections, up to its last pairing."""
    rng, transaction = Random(seed), Transaction(TOURNAMENTS, "t", None, {}, 1, None)
    settings = Settings(format="swiss", play="paper", rounds=rounds, top_cut=0)
    created = events.TournamentCreated(tournament="t", seed=str(seed), settings=settings)
    transaction.emit(created, "admin")
    enter(transaction, size)
    state = transaction.state
    for number in range(1, rounds + 1):
        transaction.emit(events.RoundOrdered(number, publish=True), "admin")
        pair_if_due(pairer, transaction)
        earlier = [t for round_ in state.rounds[:-1] for t in round_.in_order() if t.b]
        for table in [*rng.sample(earlier, min(1, len(earlier))), *state.rounds[-1].in_order()]:
            if table.b and (score := rng.choice(SCORES)) != table.score:
                result = events.ResultEntered(table.round, table.number, score, "Why")
                transaction.emit(result, "admin")
        if number < rounds and rng.random() < 0.5 and state.active > 4:
            leaving = rng.choice([player for player in state.players if state.is_active(player)])
            transaction.emit(events.PlayerDropped(leaving), "admin")
        if number < rounds and rng.random() < 0.3:
            enter(transaction, 1)
    return transaction.events


def costs(state):
    """Of each possible table, with each documented aim outweighing those after it."""
    rows = [row for row in by_points(state) if state.is_active(row.player)]
    before = Counter(frozenset((t.a, t.b)) for r in state.rounds for t in r.tables.values())
    found = {
        frozenset((a.player, b.player)): (a.points - b.points) ** 2
        for a, b in combinations(rows, 2)
    }
    for below, row in enumerate(reversed(rows) if len(rows) % 2 else ()):
        found[frozenset((row.player, None))] = below * 10**6
    return {table: cost + before[table] * 10**9 for table, cost in found.items()}


def least(cost_of):
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*map(str, table), cost) for table, cost in cost_of.items())
    return sum(graph.edges[pair]["weight"] for pair in networkx.min_weight_matching(graph))


@pytest.mark.parametrize("size", [4, 5, 7, 12, 19, 34])
def test_the_worker_is_never_worse_than_the_best_and_never_accused(size):
    def measured(state, round_):
        tables, cost_of = choose_tables(state, round_), costs(state)
        if round_.number > 1:
            assert sum(cost_of[frozenset(table)] for table in tables) == least(cost_of)
        return tables

    for seed in range(SEEDS):
        checked = check_pairings("t", run(size, seed, 7, measured))

        assert (checked.swiss, checked.by_hand) == (7, [])


@pytest.mark.parametrize("size", [5, 12, 41])
def test_two_players_swapped_fail_just_where_that_is_worse(size):
    verdicts = Counter()
    for seed in range(10 * SEEDS):
        rng, worse = Random(seed), []

        def swapped(state, round_, rng=rng, worse=worse):
            tables, cost_of = choose_tables(state, round_), costs(state)
            if round_.number < 4:
                return tables
            place = rng.randrange(len(tables) - 1)
            (a, b), (c, d) = old = tables[place : place + 2]
            new = tables[place : place + 2] = [(a, c), (b, d)]
            was, now = (sum(cost_of[frozenset(table)] for table in two) for two in (old, new))
            worse.append(now > was)
            return tables

        log = run(size, seed, 4, swapped)
        verdicts[worse[0]] += 1
        if worse[0]:
            with pytest.raises(BadLogError, match="in round 4, the worker's pairing is not the"):
                check_pairings("t", log)
        else:
            check_pairings("t", log)

    assert verdicts[True] and verdicts[False]
