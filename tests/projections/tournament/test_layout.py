import pytest

from projections.tournament.layout import layout


def test_seeds_open_against_their_mirror_and_the_top_two_meet_last():
    opening = [tuple(f.seed for f in node.feeders) for node in layout(8, False, True)[:4]]

    assert opening == [(1, 8), (4, 5), (2, 7), (3, 6)]


@pytest.mark.parametrize("size", [2, 4, 8, 16, 64])
def test_double_elimination_sends_every_winner_and_every_first_loser_somewhere(size):
    nodes = layout(size, True, False)
    taken = [(feeder.take, feeder.node) for node in nodes for feeder in node.feeders if feeder.node]

    winners = [("winner", node.id) for node in nodes[:-1]]
    losers = [("loser", node.id) for node in nodes if node.side == "winners"]
    assert sorted(taken) == sorted(winners + losers)
    assert len(nodes) == 2 * size - 2


@pytest.mark.parametrize("size", [8, 16, 32, 64])
def test_no_rematch_is_possible_in_the_first_two_losers_rounds(size):
    reachable = {}
    for node in layout(size, True, True):
        upper, lower = (reachable.get(feeder.node, {feeder.seed}) for feeder in node.feeders)
        reachable[node.id] = upper | lower
        if node.side == "losers" and node.round <= 2:
            assert not upper & lower
