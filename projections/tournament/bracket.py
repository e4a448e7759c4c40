"""Who stands where in a bracket. All of it follows from the seeds, the tables and the drops."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from projections.tournament.events import Pair
from projections.tournament.layout import FINAL, SECOND_FINAL, Feeder, Node, layout
from projections.tournament.scores import Score, other
from projections.tournament.state import Bracket, Table, Tournament

#: A player's id, None for nobody, or `UNKNOWN` while an earlier table is undecided.
Slot: TypeAlias = str | None
UNKNOWN = "?"


class NodeState(NamedTuple):
    """A node of the bracket, with the players and the result that it has so far."""

    node: Node
    #: `walkover`: decided without a table. `skipped`: nobody plays here.
    status: Literal["waiting", "ready", "playing", "finished", "walkover", "skipped"]
    players: tuple[Slot, Slot]
    winner: Slot = UNKNOWN
    #: None if the loser has no further part, as after a drop or a double loss.
    loser: Slot = UNKNOWN
    table: Table | None = None


def nodes_of(tournament: Tournament, bracket: Bracket) -> tuple[Node, ...]:
    settings = tournament.settings
    return layout(len(bracket.seeds), settings.format == "double_elimination", settings.final_reset)


def node_states(tournament: Tournament, bracket: Bracket) -> dict[str, NodeState]:
    states: dict[str, NodeState] = {}
    for node in nodes_of(tournament, bracket):
        table = _table_at(tournament, bracket, node)
        state = _unseated(tournament, bracket, node, states)
        states[node.id] = (
            state if table is None else _seated(state, table, table.kept or table.score)
        )
    return states


def dependents(tournament: Tournament, changed: Table, score: Score | None) -> list[Table]:
    """The published tables that would hold the wrong players if a table had this score."""
    bracket = tournament.bracket
    if bracket is None or changed.node is None:
        return []
    # A first result returns here, so it costs the same in a bracket of any size.
    was = changed.kept or changed.score
    if was is None or (score is not None and score.winner == was.winner):
        return []
    states: dict[str, NodeState] = {}
    touched, wrong = {changed.node}, []
    for node in nodes_of(tournament, bracket):
        table = _table_at(tournament, bracket, node)
        state = _unseated(tournament, bracket, node, states)
        is_fed = any(feeder.node in touched for feeder in node.feeders)
        if table is changed:
            state = _seated(state, changed, score)
        elif table is not None and (not is_fed or set(state.players) == {table.a, table.b}):
            state = _seated(state, table, table.kept or table.score)
        elif is_fed:
            touched.add(node.id)
            wrong += [table] if table else []
        states[node.id] = state
    return wrong


def stray_tables(tournament: Tournament, bracket: Bracket) -> list[Table]:
    """The tables past the opening round whose players are not those whom their feeders send."""
    states = node_states(tournament, bracket)
    return [
        table
        for node in nodes_of(tournament, bracket)
        if not node.is_opening and (table := states[node.id].table) is not None
        if {_fed_by(feeder, bracket, states) for feeder in node.feeders} != {table.a, table.b}
    ]


def awaits_pairing(states: dict[str, NodeState], node: str) -> bool:
    """Whether a node depends on one that is ready, and has no table."""
    awaited = {node}
    for state in reversed(states.values()):
        if state.node.id in awaited and state.status == "waiting":
            awaited.update(feeder.node for feeder in state.node.feeders)
    return any(states[earlier].status == "ready" for earlier in awaited)


def next_tables(tournament: Tournament, bracket: Bracket) -> dict[str, Pair]:
    """The tables that can be played next, by node. Only the opening round lists its byes."""
    seed_of = seed_numbers(bracket)
    states = node_states(tournament, bracket).values()
    if bracket.tables:
        return {s.node.id: by_seed(s.players, seed_of) for s in states if s.status == "ready"}
    tables = {}
    for state in states:
        present = [p for p in state.players if p in seed_of and tournament.is_active(str(p))]
        if state.node.is_opening and present:
            tables[state.node.id] = by_seed(present, seed_of)
    return tables


def seed_numbers(bracket: Bracket) -> dict[str, int]:
    return {player: seed for seed, player in enumerate(bracket.seeds, start=1)}


def by_seed(players: Iterable[Slot], seed_of: dict[str, int]) -> Pair:
    first, *rest = sorted(filter(None, players), key=seed_of.__getitem__)
    return first, rest[0] if rest else None


def champion(states: dict[str, NodeState]) -> Slot:
    last = next(reversed(states.values()))
    is_unneeded = last.node.id == SECOND_FINAL and not any(last.players)
    return states[FINAL].winner if is_unneeded else last.winner


def fix_forfeits(tournament: Tournament, bracket: Bracket) -> None:
    """Play is moving on, so a later drop or return must not change who came through."""
    for state in node_states(tournament, bracket).values():
        if state.table is None and all(state.players) and state.status in ("walkover", "skipped"):
            bracket.forfeits[state.node.id] = {p: p == state.winner for p in state.players if p}


def release_forfeits(tournament: Tournament, bracket: Bracket) -> None:
    """A walkover that no table follows from is open to drops and returns again."""
    relied_on: set[str] = set()
    for node in reversed(nodes_of(tournament, bracket)):
        if node.id in bracket.tables or node.id in relied_on:
            relied_on.update(feeder.node for feeder in node.feeders)
        else:
            bracket.forfeits.pop(node.id, None)


def fix_forfeits_under_tables(tournament: Tournament, bracket: Bracket) -> None:
    """A correction can turn a table into a walkover that leaves later tables as they are."""
    before = bracket.forfeits.copy()
    fix_forfeits(tournament, bracket)
    release_forfeits(tournament, bracket)
    bracket.forfeits = before | bracket.forfeits


def finishing_order(tournament: Tournament, bracket: Bracket) -> dict[str, int | None]:
    """Each seed's place, the best first. Those still in have None, and a stage shares a place.

    The disqualified are left out, and everyone behind them moves up.
    """
    states = node_states(tournament, bracket)
    still_in = 1 + max(state.node.stage for state in states.values())
    reached = {p: 0 for p in bracket.seeds if tournament.players[p].dropped != "disqualified"}
    for state in states.values():
        stage = still_in if state.winner == UNKNOWN else state.node.stage
        for player in state.players:
            if player in reached:
                reached[player] = max(reached[player], stage)
    winner = champion(states)
    if winner in reached:
        reached[winner] = still_in + 1
    places: dict[str, int | None] = {}
    first_at: dict[int, int] = {}
    for rank, player in enumerate(sorted(reached, key=reached.__getitem__, reverse=True), start=1):
        place = first_at.setdefault(reached[player], rank)
        places[player] = None if reached[player] == still_in else place
    return places


def _table_at(tournament: Tournament, bracket: Bracket, node: Node) -> Table | None:
    if node.id not in bracket.tables:
        return None
    round_number, table_number = bracket.tables[node.id]
    return tournament.round(round_number).tables[table_number]


def _seated(fed: NodeState, table: Table, score: Score | None) -> NodeState:
    """The players stay in their feeders' order, unless the table was seated by hand."""
    node, players = fed.node, fed.players
    if set(players) != {table.a, table.b}:
        players = (table.a, table.b)
    if score is None:
        return NodeState(node, "playing", players, table=table)
    loser = table.player(other(score.winner)) if score.winner else None
    return NodeState(node, "finished", players, table.player(score.winner), loser, table)


def _unseated(
    tournament: Tournament, bracket: Bracket, node: Node, states: dict[str, NodeState]
) -> NodeState:
    """A node as its feeders decide it, leaving aside any table that was seated there."""
    upper, lower = (_fed_by(feeder, bracket, states) for feeder in node.feeders)
    if node.id == SECOND_FINAL and not _needs_second_final(bracket, states):
        upper = lower = None
    players = (upper, lower)
    if UNKNOWN in players:
        return NodeState(node, "waiting", players)
    present = [player for player in players if player is not None]
    if len(present) == 2:
        fixed = bracket.forfeits.get(node.id, {})
        is_in = fixed.__getitem__ if fixed.keys() == set(present) else tournament.is_active
        present = list(filter(is_in, present))
    if len(present) == 2:
        return NodeState(node, "ready", players)
    if present:
        return NodeState(node, "walkover", players, present[0], None)
    return NodeState(node, "skipped", players, None, None)


def _fed_by(feeder: Feeder, bracket: Bracket, states: dict[str, NodeState]) -> Slot:
    if feeder.take == "seed":
        return bracket.seeds[feeder.seed - 1] if feeder.seed <= len(bracket.seeds) else None
    return states[feeder.node].winner if feeder.take == "winner" else states[feeder.node].loser


def _needs_second_final(bracket: Bracket, states: dict[str, NodeState]) -> bool:
    final = states[FINAL]
    unbeaten = _fed_by(final.node.feeders[0], bracket, states)
    return final.loser == UNKNOWN or (final.loser is not None and final.loser == unbeaten)
