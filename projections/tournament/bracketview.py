"""A bracket with the structure that it takes to draw one."""

from projections.tournament.bracket import UNKNOWN, NodeState, Slot, node_states, seed_numbers
from projections.tournament.layout import Feeder
from projections.tournament.views import Reader, View, table_view


def bracket_view(reader: Reader) -> View:
    tournament, bracket = reader.tournament, reader.tournament.bracket
    is_double = tournament.settings.format == "double_elimination"
    view: View = {
        "format": "double_elimination" if is_double else "single_elimination",
        "winner": None,
        "seeds": [],
        "nodes": [],
    }
    # A cut is public at once. An elimination event's draw is part of its first round's draft.
    if bracket is None or not (
        bracket.tables or reader.is_staff or not tournament.settings.eliminates
    ):
        return view
    seed_of = seed_numbers(bracket)
    return view | {
        "winner": tournament.winner,
        "seeds": [{"seed": n, "player": p, "name": reader.name(p)} for p, n in seed_of.items()],
        "nodes": [
            _node(reader, state, seed_of) for state in node_states(tournament, bracket).values()
        ],
    }


def _node(reader: Reader, state: NodeState, seed_of: dict[str, int]) -> View:
    node, table = state.node, state.table
    return {
        "id": node.id,
        "side": node.side,
        "round": node.round,
        "status": state.status,
        "slots": [
            _slot(reader, state, feeder, player, seed_of)
            for feeder, player in zip(node.feeders, state.players, strict=True)
        ],
        "winner": None if state.winner == UNKNOWN else state.winner,
        "table": table and table_view(reader, table),
    }


def _slot(
    reader: Reader, state: NodeState, feeder: Feeder, slot: Slot, seed_of: dict[str, int]
) -> View:
    player, table = None if slot == UNKNOWN else slot, state.table
    wins = None
    if player is not None and table is not None and table.score is not None:
        wins = table.score.wins_a if player == table.a else table.score.wins_b
    return {
        "from": {feeder.take: feeder.node or feeder.seed},
        "player": player,
        "name": reader.name(player),
        "seed": seed_of.get(player or ""),
        "empty": slot is None,
        "wins": wins,
    }
