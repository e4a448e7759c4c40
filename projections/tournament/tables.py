"""The life of a table: seated, opened, scored, and perhaps voided. Callers check first."""

import msgspec

from projections.tournament import games, losses
from projections.tournament.bracket import (
    awaits_pairing,
    by_seed,
    dependents,
    fix_forfeits,
    fix_forfeits_under_tables,
    node_states,
    seed_numbers,
)
from projections.tournament.events import Choice, Pair
from projections.tournament.scores import (
    BYE,
    DOUBLE_LOSS,
    SIDES,
    Score,
    Side,
    loss_for,
    two_game_forfeit,
)
from projections.tournament.state import Folding, Round, Source, Table, Tournament


def seat(folding: Folding, round_: Round, number: int, pair: Pair, node: str | None) -> Table:
    table = Table(round=round_.number, number=number, a=pair[0], b=pair[1], node=node)
    if table.b is None:
        table.score, table.source = BYE, "bye"
    round_.tables[number] = table
    round_.seats.update(dict.fromkeys(table.players, number))
    if round_.phase == "published":
        # A table that starts late gets a whole round's time.
        table.extra_ms = round_.timer.elapsed_ms(folding.now_ms) if table.b else 0
        folding.add_fact("table_seated", round=round_.number, **pairing_of(table))
        open_table(folding, table)
    return table


def pairing_of(table: Table) -> dict[str, object]:
    return {"table": table.number, "a": table.a, "b": table.b}


def open_table(folding: Folding, table: Table) -> None:
    """Start play at a published table, with the penalties that its players owe."""
    tournament = folding.tournament
    if tournament.bracket is not None and table.node is not None:
        tournament.bracket.tables[table.node] = (table.round, table.number)
    if table.b is None:
        return
    losing: list[Side] = []
    for side, player_id in zip(SIDES, table.players, strict=True):
        player = tournament.players[player_id]
        table.game_losses += [side] * player.games_owed
        player.games_owed = 0
        if player.tables_owed:
            player.tables_owed -= 1
            losing.append(side)
    if losing or table.game_losses:
        losses.note_served(folding, table, losing)
    if len(losing) == 2:
        record_score(folding, table, DOUBLE_LOSS, "penalty")
    elif losing:
        score = loss_for(losing[0], "forfeit", tournament.best_of_at(table))
        record_score(folding, table, score, "penalty")
    refresh(folding, table)


def refresh(folding: Folding, table: Table) -> None:
    """Bring a table's games, its time and its round into line after any change to it."""
    tournament = folding.tournament
    if tournament.settings.online and table.b is not None:
        so_far = games.tally(tournament, table, tournament.games_at(table), folding.now_ms)
        if table.source in (None, "games") and so_far.score != table.score:
            record_score(folding, table, so_far.score, "games", table.downstream)
        games.arrange_games(folding, table, so_far)
    is_disputed = games.is_disputed(tournament, table)
    waiting_for = tournament.round(table.round).open
    if table.score is None or is_disputed:
        waiting_for.add(table.number)
    else:
        waiting_for.discard(table.number)
    is_paused = any(game.paused and not game.held for game in tournament.games_at(table))
    is_waiting = any(game.waiting and not game.held for game in tournament.games_at(table))
    in_play = table.score is None and not (is_disputed or is_paused)
    _keep_time(folding, table, in_play=in_play, awaits_entropy=in_play and is_waiting)


def record_score(
    folding: Folding, table: Table, score: Score | None, source: Source, downstream: Choice = "void"
) -> None:
    """Set, change or withdraw a result. `refresh` must follow."""
    tournament = folding.tournament
    wrong = dependents(tournament, table, score)
    was, counted = table.score, table.kept or table.score
    table.kept = counted if wrong and downstream == "keep" else None
    table.score, table.source, table.reports = score, source if score else None, {}
    where = {"round": table.round, **pairing_of(table)}
    if was is not None and tournament.engine >= 2:
        where["was"] = {name: getattr(was, name) for name in ("wins_a", "wins_b", "draws", "kind")}
    if score is None:
        folding.add_fact("result_withdrawn", **where)
    else:
        folding.add_fact("result", **where, **score.fields(), corrected=was is not None)
    for dependent in [] if table.kept else wrong:
        unseat(folding, dependent)
        assert dependent.node is not None
        tournament.round(dependent.round).vacant[dependent.number] = dependent.node
    if counted is not None and table.node is not None and tournament.bracket is not None:
        fix_forfeits_under_tables(tournament, tournament.bracket)


def forfeit(folding: Folding, table: Table, side: Side, source: Source) -> None:
    """One side loses an undecided table, and keeps the games that it has won."""
    tournament = folding.tournament
    seat_number = SIDES.index(side)
    so_far = games.tally(tournament, table, tournament.games_at(table), folding.now_ms)
    score = loss_for(side, "forfeit", tournament.best_of_at(table), so_far.wins[seat_number])
    if tournament.round(table.round).scoring == "two_game":
        score = two_game_forfeit(side, 0 if source == "penalty" else so_far.wins[seat_number])
    record_score(folding, table, score, source)
    games.stop_games(folding, table, [1 - seat_number])
    refresh(folding, table)


def reopen(folding: Folding, table: Table, downstream: Choice = "void") -> None:
    """Withdraw a result that did not come from the table's games, and let play go on."""
    record_score(folding, table, None, "staff", downstream)
    for game in folding.tournament.games_at(table):
        if games.FORFEIT in (game.cause, game.award and game.award[1]):
            games.void_game(folding, table, game)
    refresh(folding, table)


def unseat(folding: Folding, table: Table) -> None:
    """Take a table out of its round. A published one is kept as void, with its matches."""
    tournament = folding.tournament
    round_ = tournament.round(table.round)
    del round_.tables[table.number]
    round_.open.discard(table.number)
    for player in table.players:
        if round_.seats.get(player) == table.number:
            del round_.seats[player]
    if round_.phase != "published":
        return
    folding.add_fact("table_voided", round=table.round, **pairing_of(table))
    _owe_penalties_again(tournament, table)
    losses.note_void(tournament, table)
    played = list(table.games)
    for game in tournament.games_at(table):
        games.void_game(folding, table, game)
    tournament.voided_tables.append(msgspec.structs.replace(table, games=played))
    if tournament.bracket is not None and table.node is not None:
        del tournament.bracket.tables[table.node]
    if table.open_disputes:
        _dismiss_disputes(folding, table)


def refill_vacancies(folding: Folding) -> None:
    """Replace each voided bracket table as soon as its players are known again.

    Where a correction has turned a walkover into a table, the old rounds no longer fit. Then the
    vacancy is given up, and its node is paired in a later round like any other.
    """
    tournament, bracket = folding.tournament, folding.tournament.bracket
    assert bracket is not None
    seed_of = seed_numbers(bracket)
    for round_ in tournament.rounds:
        states = node_states(tournament, bracket) if round_.vacant else {}
        for number, node in sorted(round_.vacant.items()):
            state = states[node]
            if state.status != "waiting" or awaits_pairing(states, node):
                del round_.vacant[number]
            if state.status == "ready" and round_.seats.keys().isdisjoint(state.players):
                fix_forfeits(tournament, bracket)
                seat(folding, round_, number, by_seed(state.players, seed_of), node)


def _owe_penalties_again(tournament: Tournament, void: Table) -> None:
    for side, player_id in zip(SIDES, void.players, strict=False):
        player = tournament.players[player_id]
        if void.score is None:
            player.games_owed += void.game_losses.count(side)
        elif void.source == "penalty" and void.score.winner != side and player.dropped is None:
            player.tables_owed += 1


def _keep_time(folding: Folding, table: Table, *, in_play: bool, awaits_entropy: bool) -> None:
    """A table gets back the time for which it was disputed, paused, or wrongly thought over, and
    that for which a game waited for entropy."""
    if table.stopped_ms is not None and (in_play or table.awaits_entropy):
        running_since = folding.tournament.round(table.round).timer.running_since
        if running_since is not None:
            lost_ms = folding.now_ms - max(table.stopped_ms, running_since)
            table.extra_ms += lost_ms
            table.waited_ms += lost_ms if table.awaits_entropy else 0
        table.stopped_ms = None
    table.awaits_entropy = awaits_entropy
    if awaits_entropy or not in_play:
        table.stopped_ms = table.stopped_ms or folding.now_ms


def _dismiss_disputes(folding: Folding, table: Table) -> None:
    tournament = folding.tournament
    for dispute in tournament.disputes.values():
        if dispute.outcome is None and dispute.is_about(table):
            why = "The table was voided."
            dispute.close("dismiss", why, folding.actor, folding.seq, folding.now_ms)
            tournament.open_disputes -= 1
