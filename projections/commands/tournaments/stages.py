"""Between Swiss rounds: the cut to a later day, and draft pods."""

from random import Random
from typing import Literal, NamedTuple

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import Requester, write_event, write_tournament
from projections.errors import InvalidError
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.cuts import advancing, cuts_of
from projections.tournament.pods import draw_pods, expected_players
from projections.tournament.ranking import by_points, contenders_after
from projections.tournament.stages import require_advance_is_possible, require_pods_are_possible
from projections.tournament.stageview import cut_view, pods_view
from projections.tournament.state import Tournament
from projections.tournament.views import View, overview


class Seating(NamedTuple):
    """Pods as given, or else drawn: at random, or filled from the top of the standings."""

    pods: list[list[str]] | None = None
    by: Literal["random", "standings"] = "random"
    #: For how many rounds they hold; None until they are ended.
    rounds: int | None = None


def advance_field(
    runtime: Runtime,
    tournament_id: str,
    size: int | None,
    points: int | None,
    *,
    by: Requester,
    preview: bool = False,
) -> View:
    """Only the best `size`, or those with `points`, go on. A repeat stores nothing."""

    def decide(transaction: Transaction[Tournament]) -> View:
        tournament = transaction.state
        require_advance_is_possible(tournament)
        after = len(tournament.rounds)
        players = advancing(tournament, after, size, points)
        if size is not None and len(players) < size:
            raise InvalidError.field("size", f"Only {len(players)} players are still in.")
        if len(players) < 2:
            best = [row.points for row in contenders_after(tournament, after)[1:2]]
            hint = f" The second-best player has {best[0]}." if best else ""
            raise InvalidError.field("points", f"Fewer than 2 players have so many points.{hint}")
        made = tournament.advances.get(after)
        still_in = {player for player in tournament.players if tournament.is_active(player)}
        if made is None or (made.size, made.points, still_in) != (len(players), points, {*players}):
            transaction.emit(events.FieldAdvanced(players, points), by.actor)
        cut = [cut for cut in cuts_of(tournament) if cut.kind == "advance"][-1]
        return cut_view(by.reader(transaction), cut._replace(made=players))

    return write_tournament(runtime, tournament_id, decide, preview=preview)


def withdraw_advance(runtime: Runtime, tournament_id: str, *, by: Requester) -> View:
    return write_event(runtime, tournament_id, events.AdvanceWithdrawn(), by, overview)


def seat_pods(runtime: Runtime, tournament_id: str, seating: Seating, *, by: Requester) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        tournament = transaction.state
        require_pods_are_possible(tournament)
        pods = _drawn(tournament, seating) if seating.pods is None else seating.pods
        transaction.emit(events.PodsSeated(pods, seating.rounds), by.actor)
        return pods_view(by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def end_pods(runtime: Runtime, tournament_id: str, *, by: Requester) -> View:
    return write_event(runtime, tournament_id, events.PodsEnded(), by, overview)


def _drawn(tournament: Tournament, seating: Seating) -> list[list[str]]:
    players = expected_players(tournament)
    # With `seq` in it, seating again gives another draw, and a seeded event still repeats.
    rng = Random(f"{tournament.seed}:pods:{tournament.seq}")
    if seating.by == "random":
        return draw_pods(rng.sample(players, len(players)), rng)
    expected = set(players)
    return draw_pods([row.player for row in by_points(tournament) if row.player in expected], rng)
