"""Results and corrections."""

from collections.abc import Mapping
from typing import Any

from marshmallow import fields

from projections.commands.tournaments import results
from projections.tournament import events
from projections.tournament.scores import SIDES, Score
from projections.tournament.views import (
    View,
)
from service.api.fields import PreviewQuery, about
from service.api.routing import Call
from service.api.signing import signature
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    TABLE,
    Level,
    authorise_at_table,
    only,
    tournament_route,
)


class SignedTableSchema(responses.TournamentTableSchema):
    tournament = fields.String(required=True, metadata=about("The id that `signed` is over."))
    seq = fields.Integer(required=True, metadata=about("Of the tournament's last event."))
    hash = fields.String(required=True, metadata=about("Of that event."))
    signed = signature()


_CHANGES_A_RESULT: dict[str, Any] = {
    "query": PreviewQuery(),
    "returns": SignedTableSchema(),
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
    guard=only("staff"),
    body=requests.WithdrawalSchema(),
    **_CHANGES_A_RESULT,
)
def withdraw_result(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """Take back a result, such as one entered at the wrong table, so that the table is open."""
    return _set_result(call, tournament_id, number, table_number, None)


def score_from(body: Mapping[str, Any]) -> Score:
    games = tuple(body["games"] or ())
    wins_a, wins_b = (
        games.count(side) if body[f"wins_{side}"] is None else body[f"wins_{side}"]
        for side in SIDES
    )
    return Score(wins_a, wins_b, body["draws"], body["kind"], games)


def _set_result(
    call: Call, tournament_id: str, number: int, table_number: int, score: Score | None
) -> View:
    is_preview = call.query["preview"]
    level: Level = "staff" if score is None or is_preview else "party"
    by = authorise_at_table(call, tournament_id, number, table_number, level)
    entered = events.ResultEntered(
        number, table_number, score, call.body["reason"], call.body["downstream"]
    )
    if is_preview:
        return results.preview_result(call.runtime, tournament_id, entered, by=by)
    seated = call.body["players"]
    return results.set_result(call.runtime, tournament_id, entered, by=by, seated=seated)
