"""Folding an import: rounds, results and drops that took place elsewhere.

These events are taken only between an imported tournament's creation and `ImportEnded`, which are
stored in one write. So a refusal discards the whole state, and need not leave it unchanged.
"""

from collections import Counter

import msgspec

from projections.errors import ConflictError, InvalidError
from projections.tournament import events, rounds, tables
from projections.tournament.bracket import fix_forfeits, next_tables, nodes_of, stray_tables
from projections.tournament.events import ImportedTable
from projections.tournament.state import Bracket, Folding, Round, Tournament

_NOT_THE_BRACKETS = "The tables do not follow from the bracket's earlier results."


def import_bracket(folding: Folding, body: events.BracketImported) -> None:
    """Its seeds are taken as given: they may be from before a correction."""
    tournament = _importing(folding)
    seeds = [tournament.player(player).id for player in dict.fromkeys(body.seeds)]
    if len(seeds) < 2 or tournament.bracket is not None:
        raise _refusal("An event has one bracket, of at least 2 players.")
    walkovers = {node: dict(players) for node, players in body.walkovers.items()}
    tournament.bracket = Bracket(seeds, forfeits=walkovers)
    if not tournament.settings.eliminates:
        folding.add_fact("cut", players=list(seeds))


def import_round(folding: Folding, body: events.RoundImported) -> None:
    tournament = _importing(folding)
    rounds.check_pairs(tournament, [(table.a, table.b) for table in body.tables])
    if not tournament.rounds:
        # Players who tie on everything stay in the order of the file.
        for place, player in enumerate(tournament.players.values()):
            player.lot = f"{place:016}"
    round_ = rounds.new_round(tournament, len(tournament.rounds) + 1)
    nodes = _nodes_by_player(tournament, body.tables) if round_.stage == "bracket" else {}
    tournament.rounds.append(round_)
    # One fact stands for them all, or a large event's log would open with thousands of lines.
    quiet = Folding(tournament, folding.seq, folding.now_ms, folding.actor)
    for given in body.tables:
        if given.table in round_.tables:
            raise _refusal(f"Two tables have the number {given.table}.")
        tables.seat(quiet, round_, given.table, (given.a, given.b), nodes.get(given.a))
    round_.phase = "published"
    rounds.note_attendance(tournament, round_)
    for given in body.tables:
        _open(quiet, round_, given)
    folding.add_fact("round_imported", round=round_.number, tables=len(body.tables))


def import_drops(folding: Folding, body: events.DropsImported) -> None:
    """They forfeit nothing: the file has each table's result."""
    tournament = _importing(folding)
    for player, cause in body.causes.items():
        tournament.player(player).dropped = cause
        folding.add_fact("player_dropped", player=player, cause=cause)
    tournament.recount_active()


def end_import(folding: Folding, body: events.ImportEnded) -> None:
    tournament = _importing(folding)
    if tournament.bracket is not None:
        _check_bracket(tournament, tournament.bracket)
    for player in body.late:
        tournament.player(player).joined_after = min(1, len(tournament.rounds))
    tournament.importing = False
    tournament.imported_rounds = sum(round_.stage == "swiss" for round_ in tournament.rounds)
    folding.add_fact("import_ended")


def _importing(folding: Folding) -> Tournament:
    if not folding.tournament.importing:
        raise ConflictError("not_importing", "Only a new tournament is imported into.")
    return folding.tournament


def _refusal(message: str) -> InvalidError:
    return InvalidError("invalid", message)


def _nodes_by_player(tournament: Tournament, given: list[ImportedTable]) -> dict[str, str]:
    """Tables that do not name their places in the bracket must be ones that can be played next."""
    bracket = tournament.bracket = tournament.bracket or rounds.bracket_to_play(tournament)
    pairs = [(table.a, table.b) for table in given]
    seated = {player for pair in pairs for player in pair if player}
    if len(bracket.seeds) < 2 or not seated <= set(bracket.seeds):
        raise _refusal("A bracket seats only its seeds, of whom it needs 2 or more.")
    if all(table.node for table in given):
        nodes = {table.a: str(table.node) for table in given}
        free = {node.id for node in nodes_of(tournament, bracket)} - bracket.tables.keys()
        if len(free.intersection(nodes.values())) < len(given):
            raise _refusal("Each table needs a `node` of its own in the bracket.")
        return nodes
    if bracket.tables:
        fix_forfeits(tournament, bracket)
        seating = next_tables(tournament, bracket)
    else:
        seating = rounds.onto_nodes(tournament, bracket, pairs)
    if not set(map(frozenset, seating.values())) >= set(map(frozenset, pairs)):
        raise _refusal(_NOT_THE_BRACKETS)
    return {player: node for node, pair in seating.items() for player in pair if player}


def _check_bracket(tournament: Tournament, bracket: Bracket) -> None:
    waiting = Counter(p for pair in next_tables(tournament, bracket).values() for p in pair if p)
    if stray_tables(tournament, bracket) or max(waiting.values(), default=0) > 1:
        raise _refusal(_NOT_THE_BRACKETS)


def _open(quiet: Folding, round_: Round, given: ImportedTable) -> None:
    table, score = round_.tables[given.table], given.score
    if score is not None and table.node is not None and score.is_draw:
        raise _refusal(f"Table {table.number} needs a winner.")
    if score is not None and score != table.score:
        is_bye = table.b is None and score.kind == "played"
        table.score = msgspec.structs.replace(score, kind="bye") if is_bye else score
        table.source = "import"
    table.kept = given.kept if table.node else None
    tables.open_table(quiet, table)
