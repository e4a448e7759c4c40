"""Folding results: players' reports, staff's entries and corrections, and games."""

from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.tournament import events, games, roster, tables
from projections.tournament.bracket import dependents
from projections.tournament.rounds import published
from projections.tournament.scores import (
    BYE,
    SIDES,
    Score,
    as_recorded,
    check_two_games,
    wins_needed,
)
from projections.tournament.state import Folding, Table, Tournament


def report_result(folding: Folding, body: events.ResultReported) -> None:
    tournament = folding.tournament
    table = published(tournament, body.round).table(body.table)
    if body.player not in table.players:
        raise ForbiddenError("not_your_table", "Only the players at a table report its result.")
    if table.score is not None:
        raise ForbiddenError("confirmed", "This result is confirmed. Ask a judge to change it.")
    if tournament.settings.online and body.score.kind != "intentional_draw":
        raise ForbiddenError(
            "online_table", "An online table's games give its result. Players may agree on a draw."
        )
    score = checked_score(tournament, table, body.score)
    side = table.side_of(body.player)
    table.reports[side] = score
    if not confirm_if_agreed(folding, table):
        folding.add_fact("result_reported", round=body.round, table=body.table, player=body.player)


def confirm_if_agreed(folding: Folding, table: Table) -> bool:
    """Reports that agree, but leave out a game loss, stay contested for staff to settle."""
    score = table.reports.get("a")
    if score is None or score != table.reports.get("b"):
        return False
    if folding.tournament.engine >= 2 and _leaves_out_game_loss(folding.tournament, table, score):
        return False
    tables.record_score(folding, table, score, "players")
    _close(folding, table)
    return True


def _leaves_out_game_loss(tournament: Tournament, table: Table, score: Score) -> bool:
    most = wins_needed(tournament.best_of_at(table))
    lost = {"a": score.wins_b, "b": score.wins_a}
    is_played = score.kind in ("played", "intentional_draw")
    return is_played and any(lost[s] < min(most, table.game_losses.count(s)) for s in SIDES)


def enter_result(folding: Folding, body: events.ResultEntered) -> None:
    tournament = folding.tournament
    table = published(tournament, body.round).table(body.table)
    score = None if body.score is None else checked_score(tournament, table, body.score)
    if score is None and (table.b is None or table.source in (None, "games")):
        raise ConflictError("nothing_to_withdraw", "This table has no entered result to withdraw.")
    if _is_correction(table, score) and not body.reason.strip():
        raise InvalidError.field(
            "reason", "Changing a confirmed result needs a reason.", "reason_required"
        )
    if body.downstream is None:
        require_no_dependents(described_dependents(tournament, table, score))
    table.downstream = body.downstream or "void"
    if score is None:
        tables.reopen(folding, table, table.downstream)
    else:
        tables.record_score(folding, table, score, "staff", table.downstream)
        _close(folding, table)
    if body.reason:
        folding.add_fact("correction", round=body.round, table=body.table, reason=body.reason)


def _is_correction(table: Table, score: Score | None) -> bool:
    """The slip of a table that a drop forfeited is none, as long as it names the same winner."""
    if table.source == "drop" and table.score is not None and score is not None:
        return score.winner != table.score.winner
    return table.source not in (None, "bye")


def checked_score(tournament: Tournament, table: Table, score: Score) -> Score:
    if table.b is None:
        is_plain = score.kind in ("played", "bye")
        if table.node is not None and score.winner != "a":
            raise InvalidError.field("wins_a", "A bye in a bracket is always a win.")
        if not is_plain:
            raise InvalidError.field("kind", "A bye takes plain numbers, such as 0-2-0 for a loss.")
        if tournament.round(table.round).scoring == "two_game":
            check_two_games(score)
        return BYE if table.node else Score(score.wins_a, score.wins_b, score.draws, "bye")
    score = as_recorded(score, tournament.best_of_at(table), tournament.round(table.round).scoring)
    if table.node is not None and score.is_draw:
        raise InvalidError.field("wins_a", "An elimination table needs a winner.", "no_draws")
    return score


def described_dependents(
    tournament: Tournament, changed: Table, score: Score | None
) -> list[dict[str, object]]:
    return [
        {
            "round": table.round,
            **tables.pairing_of(table),
            "status": "playing" if table.score is None else "finished",
            "matches": list(table.games),
        }
        for table in dependents(tournament, changed, score)
    ]


def require_no_dependents(wrong: list[dict[str, object]]) -> None:
    if wrong:
        names = ", ".join(f"round {table['round']} table {table['table']}" for table in wrong)
        raise ConflictError(
            "downstream_required",
            f"This changes who advanced to {names}. Say `downstream`: keep or void.",
            downstream_tables=wrong,
        )


def report_game(folding: Folding, body: events.GameReported) -> None:
    tournament = folding.tournament
    game = tournament.games.get(body.match)
    if game is None or game.void or body.match_seq <= game.reported_seq:
        raise ConflictError("stale_report", f"Match {body.match} has nothing new to report.")
    table = tournament.table_of(game)
    if body.outcome != game.outcome:
        where = {"round": game.round, "table": game.table, "game": game.number}
        winner = {"a": table.a, "b": table.b}.get(body.outcome or "draw")
        kind = "game_reopened" if body.outcome is None else "game_finished"
        folding.add_fact(kind, **where, match=game.match, winner=winner)
    game.reported_seq, game.disputed, game.paused = body.match_seq, body.disputed, body.paused
    game.outcome, game.cause, game.waiting = body.outcome, body.cause, body.waiting
    if body.outcome is None:
        game.ended_after_time = False
    else:
        game.award = None
        game.ended_after_time |= games.time_is_up(tournament, table, folding.now_ms)
    if body.later_games == "void":
        for later in tournament.games_at(table)[table.games.index(game.match) + 1 :]:
            games.void_game(folding, table, later)
    table.downstream = body.downstream or table.downstream
    had_score = table.score is not None
    tables.refresh(folding, table)
    if not had_score:
        _drop_no_shows(folding, table)


def _close(folding: Folding, table: Table) -> None:
    games.stop_games(folding, table, None)
    tables.refresh(folding, table)
    _drop_no_shows(folding, table)


def _drop_no_shows(folding: Folding, table: Table) -> None:
    tournament = folding.tournament
    if tournament.settings.drop_no_shows and table.score is not None:
        for side, player in zip(SIDES, table.players, strict=False):
            absent = table.score.kind in (f"no_show_{side}", "double_loss")
            if absent and tournament.is_active(player):
                roster.drop(folding, tournament.players[player], "no_show")
