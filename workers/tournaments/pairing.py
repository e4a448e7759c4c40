"""Choosing a round's tables in each format."""

from collections import Counter
from random import Random
from typing import NamedTuple

from projections.tournament.bracket import next_tables
from projections.tournament.byes import has_earned_bye
from projections.tournament.events import Pair
from projections.tournament.ranking import by_points, history_before, tables_each, unplayed_pairs
from projections.tournament.rounds import bracket_to_play
from projections.tournament.state import Round, Tournament
from workers.tournaments.swiss import Contender, cheapest_matching, pair_swiss


class SwissGroup(NamedTuple):
    """Players who meet only each other: the field, a pod, or those with an earned bye."""

    #: The best first.
    ranked: list[Contender]
    #: Their tables, where the rules leave no choice.
    fixed: list[Pair] | None = None


def choose_tables(tournament: Tournament, round_: Round) -> list[Pair]:
    if round_.stage == "bracket":
        return list(next_tables(tournament, bracket_to_play(tournament)).values())
    if round_.stage == "round_robin":
        return _round_robin(tournament, _active(tournament))
    rng = Random(f"{tournament.seed}:{round_.number}")
    pairs = []
    for ranked, fixed in swiss_groups(tournament, round_):
        pairs += pair_swiss(ranked, rng) if fixed is None else fixed
    return sorted(pairs, key=lambda pair: pair[1] is None)


def swiss_groups(tournament: Tournament, round_: Round) -> list[SwissGroup]:
    number, active = round_.number, _active(tournament)
    met, byes = history_before(tournament, number)
    ranked = [
        Contender(row.player, row.points, met[row.player], byes[row.player])
        for row in by_points(tournament)
        if tournament.is_active(row.player)
    ]
    excused = dict.fromkeys(p for p in active if has_earned_bye(tournament.players[p], round_))
    earned = SwissGroup([c for c in ranked if c.id in excused], [(p, None) for p in excused])
    ranked = [contender for contender in ranked if contender.id not in excused]
    pods = tournament.pods_in(number)
    if pods is None:
        opening = _opening_round([p for p in active if p not in excused]) if number == 1 else None
        return [SwissGroup(ranked, opening), earned]

    by_pod: list[list[Contender]] = [[] for _ in pods.seats]
    for contender in ranked:
        by_pod[pods.pod_of[contender.id]].append(contender)
    groups = []
    for seats, contenders in zip(pods.seats, by_pod, strict=True):
        # After a draft, each meets the player who sat farthest away, unless that repeats something.
        playing = {contender.id for contender in contenders}
        across = _opening_round([player for player in seats if player in playing])
        is_fresh = not any(met[a][b] if b else byes[a] for a, b in across)
        is_across = number == pods.first_round and is_fresh
        groups.append(SwissGroup(contenders, across if is_across else None))
    return [*groups, earned]


def _active(tournament: Tournament) -> list[str]:
    return [player for player in tournament.seeding() if tournament.is_active(player)]


def _opening_round(seeded: list[str]) -> list[Pair]:
    """The top half meets the bottom half. Without seeds, that order is the recorded lot."""
    half = len(seeded) // 2
    pairs: list[Pair] = list(zip(seeded[:half], seeded[half:], strict=False))
    return [*pairs, (seeded[-1], None)] if len(seeded) % 2 else pairs


def _round_robin(tournament: Tournament, active: list[str]) -> list[Pair]:
    """The circle method's next round, filled up where drops and late entries have left gaps."""
    unplayed = unplayed_pairs(tournament)
    waiting = set(map(frozenset, unplayed))
    first = tournament.rounds[0].seats
    circle = [p for p in tournament.seeding() if p in first or tournament.is_active(p)]
    planned = max(_circle_rounds(circle), key=lambda pairs: len(pairs & waiting))
    index = {player: place for place, player in enumerate(active)}
    costs = [(index[a], index[b], int(frozenset((a, b)) not in planned)) for a, b in unplayed]
    matching = sorted(map(sorted, cheapest_matching(len(active), costs)))
    tables: list[Pair] = [(active[a], active[b]) for a, b in matching]

    seated = {player for table in tables for player in table}
    tables_counted = Counter(player for pair in unplayed for player in pair)
    tables_counted.update(player for round_ in tournament.rounds for player in round_.seats)
    owed = tables_each(tournament)
    return tables + [(p, None) for p in active if p not in seated and tables_counted[p] < owed]


def _circle_rounds(players: list[str]) -> list[set[frozenset[str]]]:
    """One player stays put while the rest turn. In an odd field, the bye stays put."""
    fixed, *turning = ["", *players] if len(players) % 2 else players
    rounds = []
    for _ in turning:
        ring = [fixed, *turning]
        rounds.append({frozenset((ring[i], ring[-1 - i])) for i in range(len(ring) // 2)})
        turning = [turning[-1], *turning[:-1]]
    return rounds
