"""A tournament that release 1.0 began keeps its rules."""

import msgspec

from events.envelope import seal
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.scores import Score
from projections.tournament.settings import Settings


def test_its_penalties_replay_and_agreed_reports_are_confirmed_despite_a_game_loss():
    day = Transaction(TOURNAMENTS, "t", None, {}, 1, None)
    settings = Settings(format="swiss")
    for body in (
        events.TournamentCreated(tournament="t", engine=1, seed="s", settings=settings),
        events.PlayersRegistered([events.Entry(player="a"), events.Entry(player="b")]),
        events.RoundOrdered(1, publish=False),
        events.RoundPaired(1, [("a", "b")]),
        events.RoundPublished(1),
    ):
        day.emit(body, "admin:admin")
    fact = {"type": "penalty", "player": "a", "kind": "game_loss", "round": 1}
    data = {"player": "a", "kind": "game_loss", "reason": "Late", "facts": [fact]}
    old = seal(6, "penalty_given", 1, 1, "admin:admin", msgspec.json.encode(data), day.state.hash)
    state = list(TOURNAMENTS.replay("t", [*day.events, old]))[-1][2]

    goes_on = Transaction(TOURNAMENTS, "t", state, {}, 2, None)
    for player in "ab":
        goes_on.emit(events.ResultReported(1, 1, player, Score(2, 0)), f"player:{player}")

    assert [penalty.id for penalty in state.penalties] == ["6"]
    assert state.round(1).table(1).score == Score(2, 0)
