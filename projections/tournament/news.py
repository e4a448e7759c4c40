"""Whom a tournament's events concern, so that a hall of phones need not hear of each result."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from events.codec import Body
from projections.tournament.state import Table, Tournament
from projections.tournament.views import Reader, View, overview

_PLAYER_FIELDS = ("player", "a", "b")
#: These change with anybody's result or entry.
_COUNTERS = frozenset(("seq", "hash", "at", "players", "active_players", "waiting", "open_tables"))


def headline(reader: Reader) -> bytes:
    """The overview without its counters. A change in it concerns everyone."""
    view = overview(reader)
    rounds = [_without_counters(round_) for round_ in view["round_list"]]
    return msgspec.json.encode(_without_counters(view) | {"round_list": rounds})


def concerned(tournament: Tournament, bodies: Iterable[Body]) -> set[str] | None:
    """The players that events name, with their opponents. None for everyone.

    A fact that names no player and no table, such as a round's publication, concerns everyone.
    """
    players: set[str] = set()
    for body in bodies:
        for fact in body.facts:
            if fact.get("player") is None and fact.get("table") is None:
                return None
            players |= _named_in(tournament, fact)
        if not body.facts:
            # It is nobody else's business, such as a change of deck.
            players |= _named_in(tournament, msgspec.structs.asdict(body))
    return players


def _named_in(tournament: Tournament, fields: Mapping[str, Any]) -> set[str]:
    named = {fields[name] for name in _PLAYER_FIELDS if isinstance(fields.get(name), str)}
    tables: list[Table | None] = []
    if game := tournament.games.get(fields.get("match", "")):
        fields = {"round": game.round, "table": game.table}
    for round_ in tournament.rounds:
        if round_.number == fields.get("round"):
            tables.append(round_.tables.get(fields.get("table", 0)))
    for round_ in list(tournament.published_rounds())[-1:]:
        tables += map(round_.table_of, named)
    return named.union(*(table.players for table in tables if table))


def _without_counters(view: View) -> View:
    return {name: value for name, value in view.items() if name not in _COUNTERS}
