"""Which matches give hints. Each one is an event, so every other seat knows of it."""

from projections.errors import ConflictError, ForbiddenError
from projections.games.kit.state import Fact
from projections.match.events import HintTaken
from projections.match.playing import acting_seat, require_open_decision
from projections.match.state import Match
from projections.streams.projection import Step


def take_hint(match: Match, body: HintTaken, step: Step[Match]) -> list[Fact]:
    require_hints(match)
    require_open_decision(match, acting_seat(match, step), body.decision)
    if match.play.table is None:
        raise ConflictError("undealt", "There is no hint before the deal.")
    return []


def require_hints(match: Match) -> None:
    people = sum(match.bot_at(seat) is None for seat in range(len(match.seats)))
    if match.tournament is not None or not (match.practice or people == 1):
        raise ForbiddenError("no_hints", "Hints are for practice matches and games against bots.")
    # In either, someone could set up the position of a game that is being played elsewhere.
    if match.forked_from is not None or match.by_hand:
        detail = "There are no hints in a match that is played on from a replay, or by hand."
        raise ForbiddenError("no_hints", detail)
