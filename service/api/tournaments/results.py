"""Results, corrections and penalties."""

from collections.abc import Mapping
from typing import Any

import msgspec

from projections.tournament import events
from projections.tournament.ranking import cut_from, ranking
from projections.tournament.results import checked_score, described_dependents
from projections.tournament.rounds import published
from projections.tournament.scores import Score
from projections.tournament.state import Table, Tournament
from projections.tournament.views import Reader, View, penalty_view, table_view
from service.api.fields import PreviewQuery
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    TABLE,
    Change,
    emit,
    only,
    read,
    require,
    tournament_route,
    write,
)

_CHANGES_A_RESULT: dict[str, Any] = {
    "query": PreviewQuery(),
    "returns": responses.TournamentTableSchema(),
    "previews": responses.ResultPreviewSchema(),
}


@tournament_route(
    "PUT",
    f"{TABLE}/result",
    guard=only("party"),
    body=requests.NewResultSchema(),
    **_CHANGES_A_RESULT,
)
def enter_result(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """Report, enter or correct a table's result.

    A player's report counts once the opponent sends the same. Staff's counts at once, and outranks
    an online table's games. Changing a confirmed result needs staff and a `reason`, and
    `downstream` if later bracket tables depend on it. A preview needs neither.
    """
    return _set_result(call, tournament_id, number, table_number, score_from(call.body))


@tournament_route(
    "POST",
    f"{TABLE}/withdraw",
    guard=only("judge"),
    body=requests.WithdrawalSchema(),
    **_CHANGES_A_RESULT,
)
def withdraw_result(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """Take back a result, such as one entered at the wrong table, so that the table is open."""
    return _set_result(call, tournament_id, number, table_number, None)


@tournament_route(
    "POST",
    "/penalties",
    guard=only("judge"),
    body=requests.NewPenaltySchema(),
    returns=responses.PenaltySchema(),
    status=201,
    creates=True,
)
def give_penalty(call: Call, tournament_id: str) -> View:
    """Give a penalty. A loss falls on the player's open table, or else on their next.

    Online, a game loss awards the game; on paper it is shown at the table, for its result to count.
    """
    given = events.PenaltyGiven(call.body["player"], call.body["kind"], call.body["reason"])

    def show(reader: Reader) -> View:
        return penalty_view(reader, reader.tournament.penalties[-1])

    return emit(call, tournament_id, "judge", given, show)


@tournament_route("GET", "/penalties", returns=responses.PenaltiesSchema())
def list_penalties(call: Call, tournament_id: str) -> View:
    """The penalties given, oldest first."""
    with read(call, tournament_id) as reader:
        return {"penalties": [penalty_view(reader, p) for p in reader.tournament.penalties]}


def score_from(body: Mapping[str, Any]) -> Score:
    return Score(body["wins_a"] or 0, body["wins_b"] or 0, body["draws"], body["kind"])


def _set_result(
    call: Call, tournament_id: str, number: int, table_number: int, score: Score | None
) -> View:
    entered = events.ResultEntered(
        number, table_number, score, call.body["reason"], call.body["downstream"]
    )

    def decide(change: Change, reader: Reader) -> View:
        require(call.caller, reader, "party", reader.player)
        table = published(change.state, number).table(table_number)
        is_for_players = score is not None and not call.query["preview"]
        require(call.caller, reader, "party" if is_for_players else "judge", *table.players)
        if call.query["preview"]:
            return _preview(call, change, reader, table, entered)
        # With a reason, staff's result outranks the games even where it agrees with them.
        overrules = reader.is_staff and table.source == "games" and entered.reason
        is_repeat = score is not None and checked_score(change.state, table, score) == table.score
        if is_repeat and not overrules:
            return table_view(reader, table)
        if reader.player is not None and score is not None:
            reported = events.ResultReported(number, table_number, reader.player, score)
            change.emit(reported, call.caller.actor)
        else:
            change.emit(entered, call.caller.actor)
        return table_view(reader, table)

    return write(call, tournament_id, "anyone", decide)


def _preview(
    call: Call, change: Change, reader: Reader, table: Table, entered: events.ResultEntered
) -> View:
    tournament = change.state
    score = entered.score and checked_score(tournament, table, entered.score)
    downstream = [
        {**wrong, "name_a": reader.name(str(wrong["a"])), "name_b": reader.name(str(wrong["b"]))}
        for wrong in described_dependents(tournament, table, score)
    ]
    ranks_before, cut_before = _ranks_and_cut(tournament)
    choice = entered.downstream or "void"
    change.emit(msgspec.structs.replace(entered, reason="-", downstream=choice), call.caller.actor)
    ranks, cut = _ranks_and_cut(tournament)
    return {
        "rank_changes": [
            {
                "player": player,
                "name": reader.name(player),
                "from": ranks_before[player],
                "to": rank,
            }
            for player, rank in ranks.items()
            if rank != ranks_before[player]
        ],
        "cut_changes": [
            {
                "player": player,
                "name": reader.name(player),
                "change": "in" if player in cut else "out",
            }
            for player in ranks
            if (player in cut) != (player in cut_before)
        ],
        "downstream_tables": downstream,
    }


def _ranks_and_cut(tournament: Tournament) -> tuple[dict[str, int], set[str]]:
    ranks = {row.standing.player: rank for rank, row in enumerate(ranking(tournament), start=1)}
    return ranks, set(cut_from(tournament, tournament.cut_size))
