"""Draft pods: their sizes and seating, and who may meet whom while they hold."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from random import Random

from projections.errors import InvalidError
from projections.tournament.state import Folding, Pods, Tournament

_FULL_POD, _SMALLEST_POD = 8, 6


def pod_sizes(players: int) -> list[int]:
    """As near to eight as can be, none under six, and at most one of odd size."""
    count = -(-players // _FULL_POD)
    if players < count * _SMALLEST_POD:
        count -= 1
    elif players % _FULL_POD == 1:
        count -= 1  # One pod of nine is nearer to eight than four short ones.
    if count <= 1:
        return [players]
    sizes = [_FULL_POD] * count
    short = sum(sizes) - players
    if short < 0:
        sizes[-1] -= short
    for place in reversed(range(count)):
        taken = min(max(short, 0), _FULL_POD - _SMALLEST_POD)
        sizes[place] -= taken
        short -= taken
    return sizes


def draw_pods(ordered: Sequence[str], rng: Random) -> list[list[str]]:
    """Fill the pods in the order given, and draw the seats within each."""
    bounds = pairwise(accumulate(pod_sizes(len(ordered)), initial=0))
    return [rng.sample(ordered[start:end], end - start) for start, end in bounds]


def expected_players(tournament: Tournament) -> list[str]:
    """Those whom the next round would pair, in order of seeding."""
    return [
        player
        for player in tournament.seeding()
        if tournament.is_active(player) and not tournament.awaits_check_in(player)
    ]


def check_seats(tournament: Tournament, seats: list[list[str]]) -> None:
    seated, expected = list(chain(*seats)), set(expected_players(tournament))
    if any(len(pod) < 2 for pod in seats) or not seats:
        raise InvalidError.field("pods", "A pod takes at least 2 players.")
    if len(seated) != len(expected) or set(seated) != expected:
        message = f"Seat each of the {len(expected)} players who go on, once, and nobody else."
        raise InvalidError.field("pods", message)


def seat_newcomers(folding: Folding) -> None:
    """Whoever enters or returns joins a pod that would have a bye, or else the smallest."""
    tournament = folding.tournament
    pods = tournament.coming_pods
    if pods is None:
        return
    if not tournament.rounds and not pods.pod_of.keys() <= tournament.players.keys():
        seats = [[player for player in pod if player in tournament.players] for pod in pods.seats]
        pods = tournament.pods[0] = Pods.of(seats, pods.first_round, pods.last_round)
    newcomers = [player for player in expected_players(tournament) if player not in pods.pod_of]
    sizes = [sum(map(tournament.is_active, pod)) for pod in pods.seats]
    for player in newcomers:
        _, _, place = min((size % 2 == 0, size, place) for place, size in enumerate(sizes))
        sizes[place] += 1
        pods.seats[place].append(player)
        pods.pod_of[player] = place
        folding.add_fact("pod_joined", player=player, pod=place + 1)


def may_meet(tournament: Tournament, round_number: int, one: str, other: str) -> bool:
    pods = tournament.pods_in(round_number)
    return pods is None or pods.pod_of.get(one) == pods.pod_of.get(other)
