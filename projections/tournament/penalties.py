"""Folding penalties: giving one, and rescinding it with its effects."""

from collections import Counter

from projections.errors import ConflictError, InvalidError
from projections.tournament import events, games, losses, roster, tables
from projections.tournament.policy import Infraction, PenaltyKind
from projections.tournament.results import confirm_if_agreed
from projections.tournament.scores import DOUBLE_LOSS, SIDES, other
from projections.tournament.state import Folding, Penalty, Rescission, Table, Tournament

#: Losses for both players of a table count as given at once if they are this close.
AT_ONCE_MS = 2 * 60_000


def earlier_warnings(tournament: Tournament, player: str, infraction: Infraction) -> int:
    warnings = tournament.penalties_in_force(player, "warning")
    return sum(warning.infraction == infraction.id for warning in warnings)


def suggested(tournament: Tournament, player: str, infraction: Infraction) -> PenaltyKind:
    earlier = earlier_warnings(tournament, player, infraction)
    return tournament.penalty_table.suggestion(infraction, earlier)


def present_table(tournament: Tournament, player: str) -> Table | None:
    """Where a player is playing, or else sat in the latest published round."""
    undecided = roster.undecided_tables(tournament, player)
    latest = [round_.table_of(player) for round_ in tournament.published_rounds()][-1:]
    return next(iter([*undecided, *latest]), None)


def set_table(folding: Folding, body: events.PenaltyTableSet) -> None:
    ids = Counter(infraction.id for infraction in body.table.infractions) if body.table else {}
    for infraction_id, times in ids.items():
        if times > 1:
            raise InvalidError.field("infractions", f"The id {infraction_id!r} is there twice.")
    folding.tournament.own_penalty_table = body.table
    folding.add_fact("penalty_table_set")


def give(folding: Folding, body: events.PenaltyGiven) -> None:
    tournament = folding.tournament
    if body.player not in tournament.players:
        raise InvalidError.field("player", "This tournament has no such player.")
    table = present_table(tournament, body.player)
    penalty = Penalty(
        id=body.penalty or str(folding.seq),
        player=body.player,
        kind=body.kind,
        reason=body.reason,
        infraction=body.infraction,
        dispute=body.dispute,
        match=body.match,
        round=tournament.current_round,
        seq=folding.seq,
        at_ms=folding.now_ms,
        by=folding.actor,
        given_at=table.place if table else None,
    )
    if any(known.id == penalty.id for known in tournament.penalties):
        raise ConflictError("penalty_exists", "Another penalty has this id.")
    tournament.penalties.append(penalty)
    if penalty.kind == "caution":
        return
    folding.add_fact("penalty", player=penalty.player, kind=penalty.kind, round=penalty.round)
    if penalty.kind == "dq":
        player = tournament.players[penalty.player]
        penalty.dropped_before = player.dropped
        penalty.fell_on = table.place if table and table.score is None else None
        roster.drop(folding, player, "disqualified")
    elif penalty.kind != "warning" and not (table and _meets_opponents(folding, penalty, table)):
        _serve(folding, penalty, table)


def rescind(folding: Folding, body: events.PenaltyRescinded) -> None:
    tournament = folding.tournament
    penalty = tournament.penalty(body.penalty)
    if penalty.rescission is not None and penalty.rescission.reason is not None:
        raise ConflictError("already_rescinded", "This penalty has been rescinded.")
    if penalty.kind == "dq" and tournament.penalties_in_force(penalty.player, "dq") == [penalty]:
        _let_back_in(folding, penalty)
    penalty.rescission = Rescission(reason=body.reason, by=folding.actor, at_ms=folding.now_ms)
    if penalty.kind != "caution":
        folding.add_fact("penalty_rescinded", player=penalty.player, kind=penalty.kind)
    if penalty.cancelled_by is None:
        penalty.rescission.result_stands = not _undo(folding, penalty, body.revealed)
        return
    opponents, table = (
        tournament.penalty(penalty.cancelled_by),
        tournament.table_at(penalty.fell_on),
    )
    if table is not None and table.score is None:
        penalty.cancelled_by = opponents.cancelled_by = None
        _serve(folding, opponents, table)


def reinstate(folding: Folding, body: events.PlayerReinstated) -> None:
    """A player who is back in is no longer disqualified, so that no longer stands against them."""
    roster.reinstate(folding, body)
    for penalty in folding.tournament.penalties_in_force(body.player, "dq"):
        penalty.rescission = Rescission(reason=None, by=folding.actor, at_ms=folding.now_ms)


def _serve(folding: Folding, penalty: Penalty, table: Table | None) -> None:
    if table is None or table.score is not None:
        penalty.is_owed = True
        _change_owed(folding.tournament, penalty, 1)
        return
    penalty.fell_on, penalty.lost_match = table.place, None
    if penalty.kind == "match_loss":
        tables.forfeit(folding, table, table.side_of(penalty.player), "penalty")
    else:
        table.game_losses.append(table.side_of(penalty.player))
        tables.refresh(folding, table)


def _meets_opponents(folding: Folding, penalty: Penalty, table: Table) -> bool:
    """Whether the opponent just had the same loss. Game losses then cancel; a match, both lose."""
    tournament = folding.tournament
    if not (losses.is_under_policy(tournament, penalty) and _can_reopen(tournament, table)):
        return False
    opponent = table.player(other(table.side_of(penalty.player)))
    served = losses.served_at(tournament, table, opponent, penalty.kind)
    if not served or penalty.at_ms - served[-1].at_ms > AT_ONCE_MS:
        return False
    if penalty.kind == "match_loss":
        if table.source != "penalty" or table.score == DOUBLE_LOSS:
            return False
        penalty.fell_on = table.place
        tables.record_score(folding, table, DOUBLE_LOSS, "penalty")
        tables.refresh(folding, table)
    elif table.source in (None, "games"):
        losses.cancel(folding, table, served[-1], penalty)
        _undo_game_loss(folding, served[-1], table, [])
    return penalty.fell_on is not None


def _let_back_in(folding: Folding, penalty: Penalty) -> None:
    player = folding.tournament.players[penalty.player]
    if penalty.dropped_before in (None, "disqualified"):
        roster.reinstate(folding, events.PlayerReinstated(player.id))
    else:
        player.dropped = penalty.dropped_before


def _undo(folding: Folding, penalty: Penalty, revealed: list[str]) -> bool:
    """False where a result that it gave, or may have given, has to be corrected by staff."""
    tournament = folding.tournament
    if penalty.is_owed:
        penalty.is_owed = False
        _change_owed(tournament, penalty, -1)
    table = tournament.table_at(penalty.fell_on)
    if table is None:
        return True
    if penalty.kind == "game_loss":
        return _undo_game_loss(folding, penalty, table, revealed)
    if table.source != "penalty":
        return True
    if not _can_reopen(tournament, table):
        return False
    _withdraw_awards(folding, table, games.FORFEIT, table.games, revealed)
    tables.reopen(folding, table)
    _forfeit_for_what_is_left(folding, table)
    return True


def _undo_game_loss(folding: Folding, penalty: Penalty, table: Table, revealed: list[str]) -> bool:
    tournament, side = folding.tournament, table.side_of(penalty.player)
    if penalty.lost_match is None:
        if side in table.game_losses:
            table.game_losses.remove(side)
        if table.score is not None:
            return tournament.settings.online
        confirm_if_agreed(folding, table)
    elif table.source in (None, "games") and _can_reopen(tournament, table):
        _withdraw_awards(folding, table, games.GAME_LOSS, [penalty.lost_match], revealed)
    else:
        return False
    tables.refresh(folding, table)
    return True


def _withdraw_awards(
    folding: Folding, table: Table, cause: str, among: list[str], revealed: list[str]
) -> None:
    for game in [folding.tournament.games[match] for match in among]:
        if game.void or games.awarded_for(game) != cause:
            continue
        if game.match in revealed:
            games.void_game(folding, table, game)
        else:
            games.withdraw_award(folding, table, game)


def _forfeit_for_what_is_left(folding: Folding, table: Table) -> None:
    """Another penalty may still decide a table that has reopened, and online so may a drop."""
    tournament = folding.tournament
    for side, player in zip(SIDES, table.players, strict=True):
        dropped = tournament.players[player].dropped
        if table.score is not None:
            return
        if dropped == "disqualified" or losses.served_at(tournament, table, player, "match_loss"):
            tables.forfeit(folding, table, side, "penalty")
        elif dropped is not None and tournament.settings.online:
            tables.forfeit(folding, table, side, "drop")


def _can_reopen(tournament: Tournament, table: Table) -> bool:
    """Not once its players have been sent on, to a later round or by a cut."""
    latest = max(round_.number for round_ in tournament.published_rounds())
    is_past_cut = table.round in tournament.advances or (tournament.bracket and not table.node)
    return table.score is None or (table.round == latest and not is_past_cut)


def _change_owed(tournament: Tournament, penalty: Penalty, step: int) -> None:
    player = tournament.players[penalty.player]
    if penalty.kind == "game_loss":
        player.games_owed = max(0, player.games_owed + step)
    else:
        player.tables_owed = max(0, player.tables_owed + step)
