"""Byes that were earned, byes that a newcomer can take, and rounds that a late entry missed."""

from projections.tournament.pods import may_meet
from projections.tournament.scores import ASSIGNED_LOSS, BYE, Score
from projections.tournament.state import Player, Round, Table, Tournament


def has_earned_bye(player: Player, round_: Round) -> bool:
    return round_.stage == "swiss" and round_.number <= player.byes


def byes_to_take(tournament: Tournament, round_: Round, newcomer: str) -> list[Table]:
    """The byes whose holders could play a newcomer instead. An assigned loss is no bye."""
    return [
        table
        for table in round_.in_order()
        if table.b is None
        and table.score is not None
        and table.score.winner == "a"
        and tournament.is_active(table.a)
        and not has_earned_bye(tournament.players[table.a], round_)
        and may_meet(tournament, round_.number, table.a, newcomer)
    ]


def rounds_missed(tournament: Tournament, player: Player) -> list[Round]:
    """The Swiss rounds that were published before a player entered, and have no table for them."""
    earlier = tournament.rounds[: player.joined_after]
    return [r for r in earlier if r.stage == "swiss" and player.id not in r.seats]


def missed_score(player: Player, round_: Round) -> Score | None:
    """What a round that a player missed counts as."""
    if player.missed == "bye" or has_earned_bye(player, round_):
        return BYE
    return ASSIGNED_LOSS if player.missed == "loss" else None
