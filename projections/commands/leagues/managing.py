"""A league as a whole: making it, and changing its name and scoring."""

from collections.abc import Mapping
from typing import Any

import msgspec

from projections.commands.runtime import Runtime
from projections.league import events, records
from projections.league.state import League
from projections.streams.transaction import Transaction

#: For a league that is made without `points`.
_USUAL = events.Scoring(events.Points(attend=1, match_win=3, match_draw=1))


def create_league(
    runtime: Runtime, league_id: str, given: Mapping[str, Any], *, owner: str, actor: str
) -> None:
    """`given` has `name`, and may have the fields of `Scoring`. A repeat changes nothing."""
    start = events.Scoring(events.Points()) if "points" in given else _USUAL
    created = events.LeagueCreated(league=league_id, scoring=_changed(start, given))

    def create(transaction: Transaction[League]) -> None:
        transaction.emit(created, actor)
        transaction.set(records.NAME, given["name"].strip())
        transaction.set(records.OWNER, owner)

    runtime.leagues.create(league_id, create)


def change_league(
    runtime: Runtime, league_id: str, changes: Mapping[str, Any], *, actor: str
) -> None:
    """New scoring holds for past events too."""

    def decide(transaction: Transaction[League]) -> None:
        scoring = _changed(transaction.state.scoring, changes)
        if scoring != transaction.state.scoring:
            transaction.emit(events.ScoringChanged(scoring), actor)
        if "name" in changes:
            transaction.set(records.NAME, changes["name"].strip())

    runtime.leagues.write(league_id, decide)


def _changed(scoring: events.Scoring, changes: Mapping[str, Any]) -> events.Scoring:
    points = msgspec.to_builtins(scoring.points) | changes.get("points", {})
    best_events = changes.get("best_events", scoring.best_events)
    return events.Scoring(msgspec.convert(points, events.Points), best_events)
