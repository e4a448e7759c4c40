"""The shape of a bracket: its nodes, and where each one's two players come from."""

from functools import lru_cache
from typing import Literal, NamedTuple

FINAL, SECOND_FINAL = "F1", "F2"


class Feeder(NamedTuple):
    take: Literal["seed", "winner", "loser"]
    #: A node's id; empty for a seed.
    node: str = ""
    seed: int = 0


class Node(NamedTuple):
    id: str
    side: Literal["winners", "losers", "final"]
    round: int
    feeders: tuple[Feeder, Feeder]
    #: Whoever goes out at a later stage places higher.
    stage: int

    @property
    def is_opening(self) -> bool:
        return self.feeders[0].take == "seed"


@lru_cache(maxsize=64)
def layout(players: int, double: bool, final_reset: bool) -> tuple[Node, ...]:
    """Every node, each after those that feed it. The last one decides the event."""
    seeds = [Feeder("seed", seed=seed) for seed in _seed_order(players)]
    rounds: list[list[Node]] = []
    while len(seeds) > 1:
        number = len(rounds) + 1
        stage = max(1, 2 * (number - 1)) if double else number
        rounds.append(_round("winners", number, stage, seeds[::2], seeds[1::2]))
        seeds = _winners(rounds[-1])
    nodes = [node for one_round in rounds for node in one_round]
    if not double:
        return tuple(nodes)
    losers, survivor = _losers_side(rounds)
    stage = 2 * len(rounds)
    finals = [Node(FINAL, "final", 1, (seeds[0], survivor), stage)]
    if final_reset:
        again = (Feeder("winner", FINAL), Feeder("loser", FINAL))
        finals.append(Node(SECOND_FINAL, "final", 2, again, stage + 1))
    return (*nodes, *losers, *finals)


def _seed_order(players: int) -> list[int]:
    """1, 8, 4, 5, 2, 7, 3, 6: the best meet last. Seeds past the field are byes."""
    order = [1, 2]
    while len(order) < players:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def _losers_side(winners_rounds: list[list[Node]]) -> tuple[list[Node], Feeder]:
    nodes: list[Node] = []
    alive = [Feeder("loser", node.id) for node in winners_rounds[0]]
    for wave, winners_round in enumerate(winners_rounds[1:]):
        number = 2 * wave + 1
        among_themselves = _round("losers", number, number, alive[::2], alive[1::2])
        dropping = _crossed([Feeder("loser", node.id) for node in winners_round], wave)
        joined = _round("losers", number + 1, number + 1, dropping, _winners(among_themselves))
        nodes += among_themselves + joined
        alive = _winners(joined)
    return nodes, alive[0]


def _crossed(dropping: list[Feeder], wave: int) -> list[Feeder]:
    """Send each wave of losers far from those they have met, and from the wave before."""
    count = len(dropping)
    reverse, swap_halves = count - 1, count // 2
    shuffle = (reverse, reverse ^ swap_halves, swap_halves, 0)[wave % 4]
    return [dropping[index ^ shuffle] for index in range(count)]


def _round(
    side: Literal["winners", "losers"],
    number: int,
    stage: int,
    upper: list[Feeder],
    lower: list[Feeder],
) -> list[Node]:
    return [
        Node(f"{side[0].upper()}{number}-{place}", side, number, feeders, stage)
        for place, feeders in enumerate(zip(upper, lower, strict=True), start=1)
    ]


def _winners(nodes: list[Node]) -> list[Feeder]:
    return [Feeder("winner", node.id) for node in nodes]
