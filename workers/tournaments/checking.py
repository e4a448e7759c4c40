"""Checking a log's pairings: the worker's against the best there was, and staff's by name.

A pairing fails only beside a better one, so it does not matter which of several equals was stored.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from events.codec import Body
from events.envelope import BadLogError, Event
from projections.match.events import SYSTEM
from projections.tournament import events
from projections.tournament.events import Pair
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.state import Round, Tournament
from workers.tournaments.pairing import SwissGroup, choose_tables, swiss_groups
from workers.tournaments.swiss import Contender, pair_swiss


class SetByHand(NamedTuple):
    """Something that decided who met whom, other than the worker's pairing."""

    seq: int
    round: int
    #: `mended` is a round that a drop or an entry changed after it was paired.
    kind: Literal["paired", "imported", "reseated", "mended", "unpaired", "pods"]
    #: The new tables, by the numbers that they had just after the event.
    tables: dict[int, Pair]
    #: Who had a table before the event and none after it.
    left_out: list[str]


@dataclass
class CheckedPairings:
    #: How many of the worker's Swiss pairings were held to the aims.
    swiss: int = 0
    by_hand: list[SetByHand] = field(default_factory=list)


class _Cost(NamedTuple):
    """The aims in their order. Less is better."""

    repeats: int
    #: How many players rank below the one with the bye.
    below_bye: int
    gaps: int


def check_pairings(tournament_id: str, log: Iterable[Event]) -> CheckedPairings:
    """Raises `BadLogError` at a pairing that is credited to a worker and cannot be a worker's."""
    stored, checked = list(log), CheckedPairings()
    replay = TOURNAMENTS.replay(tournament_id, stored)
    _, _, tournament = next(replay)
    ordered_by_hand = False
    for event in stored[1:]:
        # The state is changed in place, so what an event met must be read before it is folded.
        body = TOURNAMENTS.codec.read(event)
        is_workers = isinstance(body, events.RoundPaired) and event.envelope.actor == SYSTEM
        fault = _fault_in(tournament, body, ordered_by_hand) if is_workers else None
        before = _tables_that_may_change(tournament, body)
        next(replay)
        if fault:
            raise BadLogError(event.seq, f"in round {len(tournament.rounds)}, {fault}")
        if is_workers:
            checked.swiss += tournament.rounds[-1].stage == "swiss"
        elif isinstance(body, events.RoundOrdered):
            ordered_by_hand = body.by_hand
        else:
            checked.by_hand += _set_by_hand(tournament, body, before)
    return checked


def _fault_in(tournament: Tournament, body: Body, ordered_by_hand: bool) -> str | None:
    assert isinstance(body, events.RoundPaired)
    if not tournament.rounds or tournament.rounds[-1].phase != "pairing":
        return None  # The fold refuses it.
    round_ = tournament.rounds[-1]
    if ordered_by_hand:
        return "staff gave the tables, yet the log credits them to a worker"
    if round_.stage == "swiss":
        return _swiss_fault(swiss_groups(tournament, round_), body.tables)
    if round_.stage == "bracket" and not _same(body.tables, choose_tables(tournament, round_)):
        return "the worker's tables are not those of the bracket's seeding"
    return None


def _swiss_fault(groups: list[SwissGroup], tables: list[Pair]) -> str | None:
    group_of = {player.id: place for place, group in enumerate(groups) for player in group.ranked}
    if missing := group_of.keys() - {player for pair in tables for player in pair}:
        return f"the worker's pairing leaves out player {min(missing)}"
    tables_of: list[list[Pair]] = [[] for _ in groups]
    for a, b in tables:
        if a not in group_of or (b is not None and group_of.get(b) != group_of[a]):
            return f"the worker seats {a} against {b}, across pods or in spite of an earned bye"
        tables_of[group_of[a]].append((a, b))
    return next(filter(None, map(_group_fault, groups, tables_of)), None)


def _group_fault(group: SwissGroup, tables: list[Pair]) -> str | None:
    if group.fixed is not None:
        is_kept = _same(tables, group.fixed)
        return None if is_kept else "the worker's tables do not follow the seeding or the seats"
    byes, needed = sum(b is None for _, b in tables), len(group.ranked) % 2
    if byes != needed:
        return f"the worker gives {byes} byes, where the field needs {needed}"
    found = _cost(group.ranked, tables)
    best = _cost(group.ranked, pair_swiss(group.ranked, Random(0)))
    if found <= best:
        return None
    aims = ("rematches and second byes", "players ranked below the bye", "squared gaps in points")
    aim, stored, least = next(row for row in zip(aims, found, best, strict=True) if row[1] > row[2])
    return f"the worker's pairing is not the best: its {aim} come to {stored}, and could be {least}"


def _cost(ranked: Sequence[Contender], tables: list[Pair]) -> _Cost:
    player = {contender.id: contender for contender in ranked}
    below = {contender.id: place for place, contender in enumerate(reversed(ranked))}
    return _Cost(
        sum(player[a].byes if b is None else player[a].met.get(b, 0) for a, b in tables),
        sum(below[a] for a, b in tables if b is None),
        sum((player[a].points - player[b].points) ** 2 for a, b in tables if b is not None),
    )


def _same(one: Iterable[Pair], other: Iterable[Pair]) -> bool:
    return set(map(frozenset, one)) == set(map(frozenset, other))


def _pairs_of(round_: Round) -> dict[int, Pair]:
    return {table.number: (table.a, table.b) for table in round_.in_order()}


def _tables_that_may_change(tournament: Tournament, body: Body) -> list[Pair] | None:
    """None where the event cannot reseat anyone, since listing a big round each time is slow."""
    last = tournament.rounds[-1] if tournament.rounds else None
    seats_anew = isinstance(body, events.TablesReseated | events.PlayersRegistered)
    if last and (seats_anew or last.phase == "draft"):
        return list(_pairs_of(last).values())
    return None


def _set_by_hand(
    tournament: Tournament, body: Body, before: list[Pair] | None
) -> Iterator[SetByHand]:
    seq, number = tournament.seq, len(tournament.rounds)
    match body:
        case events.RoundPaired():
            yield SetByHand(seq, number, "paired", _pairs_of(tournament.rounds[-1]), [])
        case events.RoundImported():
            yield SetByHand(seq, number, "imported", {}, [])
        case events.RoundUnpaired():
            yield SetByHand(seq, body.round, "unpaired", {}, [])
        case events.PodsSeated():
            yield SetByHand(seq, number + 1, "pods", {}, [])
        case _ if before is not None and tournament.rounds:
            last, known = tournament.rounds[-1], set(map(frozenset, before))
            fresh = {n: pair for n, pair in _pairs_of(last).items() if frozenset(pair) not in known}
            gone = [p for pair in before for p in pair if p is not None and p not in last.seats]
            if fresh or gone:
                is_reseat = isinstance(body, events.TablesReseated)
                yield SetByHand(seq, number, "reseated" if is_reseat else "mended", fresh, gone)
