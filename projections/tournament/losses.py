"""Which penalty is behind each loss that is owed or served, so that it can be rescinded."""

from collections.abc import Sequence

from projections.tournament.policy import PenaltyKind
from projections.tournament.scores import SIDES, Side
from projections.tournament.state import Folding, Penalty, Table, Tournament


def served_at(
    tournament: Tournament, table: Table, player: str | None, kind: PenaltyKind
) -> list[Penalty]:
    return [p for p in tournament.penalties_in_force(player, kind) if p.fell_on == table.place]


def is_under_policy(tournament: Tournament, penalty: Penalty) -> bool:
    """Without a policy or an infraction, each loss is served by itself, as in release 1.0."""
    return bool(tournament.settings.policy or tournament.own_penalty_table or penalty.infraction)


def note_served(folding: Folding, table: Table, losing: Sequence[Side]) -> None:
    """A table opens with the losses that its players owed. Game losses on both sides cancel."""
    tournament = folding.tournament
    game_losses = []
    for side, player in zip(SIDES, table.players, strict=True):
        games = _owed(tournament, player, "game_loss") if side in table.game_losses else []
        matches = _owed(tournament, player, "match_loss")[:1] if side in losing else []
        for penalty in games + matches:
            penalty.is_owed, penalty.fell_on = False, table.place
        game_losses.append(games)
    for one, other in zip(*game_losses, strict=False):
        if is_under_policy(tournament, one) and is_under_policy(tournament, other):
            for side in SIDES:
                table.game_losses.remove(side)
            cancel(folding, table, one, other)


def note_game_lost(tournament: Tournament, table: Table, side: Side, match: str) -> None:
    served = served_at(tournament, table, table.player(side), "game_loss")
    for penalty in [p for p in served if p.lost_match is None][:1]:
        penalty.lost_match = match


def note_void(tournament: Tournament, void: Table) -> None:
    """Losses that a table did not serve are owed again. Another table may take its number."""
    here = [penalty for penalty in tournament.penalties if penalty.fell_on == void.place]
    winner = void.player(void.score.winner) if void.score else None
    for penalty in here:
        if penalty.kind == "game_loss":
            is_unserved = void.score is None and penalty.lost_match is None
        else:
            is_forfeited = void.source == "penalty" and penalty.player != winner
            is_unserved = is_forfeited and tournament.is_active(penalty.player)
        penalty.is_owed = is_unserved and penalty.is_in_force and penalty.kind != "dq"
        penalty.fell_on = penalty.lost_match = None
    # Release 1.0 made any forfeit owed again, even one for a disqualification that was lifted.
    for penalty in here:
        if tournament.engine >= 2 or (penalty.rescission and penalty.rescission.reason):
            owed = _owed(tournament, penalty.player, "match_loss")
            tournament.players[penalty.player].tables_owed = len(owed)


def cancel(folding: Folding, table: Table, one: Penalty, other: Penalty) -> None:
    one.cancelled_by, other.cancelled_by = other.id, one.id
    one.fell_on = other.fell_on = table.place
    folding.add_fact("game_losses_cancelled", round=table.round, table=table.number)


def _owed(tournament: Tournament, player: str, kind: PenaltyKind) -> list[Penalty]:
    return [penalty for penalty in tournament.penalties_in_force(player, kind) if penalty.is_owed]
