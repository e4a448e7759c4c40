"""Folding what happens between Swiss rounds: a cut to a later day, and seating draft pods."""

from projections.errors import ConflictError, InvalidError
from projections.tournament import events
from projections.tournament.pods import check_seats
from projections.tournament.ranking import contenders_after
from projections.tournament.rounds import require_finished
from projections.tournament.state import Advance, Folding, Pods, Tournament


def advance_field(folding: Folding, body: events.FieldAdvanced) -> None:
    """Made again after the same round, it replaces the earlier cut."""
    tournament = folding.tournament
    after = len(tournament.rounds)
    if not tournament.importing:
        require_advance_is_possible(tournament)
        best = [row.player for row in contenders_after(tournament, after)][: len(body.players)]
        if len(body.players) < 2 or body.players != best:
            raise InvalidError.field("size", "A cut takes the best 2 or more who are still in.")
    going_on = {tournament.player(player).id for player in body.players}
    _restore(tournament, after)
    for player in tournament.players.values():
        if player.eliminated_after is None and player.id not in going_on:
            player.eliminated_after = after
    tournament.advances[after] = Advance(len(going_on), body.points)
    tournament.recount_active()
    # Pods that were seated for the larger field would have gaps.
    _end_pods(tournament)
    tournament.halted = False
    folding.add_fact("advanced", round=after, size=len(going_on), players=list(body.players))


def withdraw_advance(folding: Folding, body: events.AdvanceWithdrawn) -> None:
    tournament = folding.tournament
    after = len(tournament.rounds)
    if after not in tournament.advances or tournament.bracket is not None:
        raise ConflictError(
            "no_advance", "A cut is taken back only until the next round is paired."
        )
    _restore(tournament, after)
    del tournament.advances[after]
    tournament.recount_active()
    _end_pods(tournament)
    tournament.halted = True
    folding.add_fact("advance_withdrawn", round=after)


def require_advance_is_possible(tournament: Tournament) -> None:
    _require_between_swiss_rounds(tournament, "A cut to a later day")
    if not tournament.rounds:
        raise ConflictError("not_started", "No round has been played yet.")


def seat_pods(folding: Folding, body: events.PodsSeated) -> None:
    """They hold from the next round, in place of any others."""
    tournament = folding.tournament
    if tournament.importing:
        for pod in body.pods:
            for player in pod:
                tournament.player(player)
    else:
        require_pods_are_possible(tournament)
        check_seats(tournament, body.pods)
    _end_pods(tournament)
    first = len(tournament.rounds) + 1
    last = body.rounds and first + body.rounds - 1
    tournament.pods.append(Pods.of(body.pods, first, last))
    folding.add_fact("pods_seated", round=first, pods=[list(pod) for pod in body.pods])


def end_pods(folding: Folding, body: events.PodsEnded) -> None:
    tournament = folding.tournament
    if tournament.pods_in(len(tournament.rounds) + 1) is None:
        raise ConflictError("no_pods", "The next round is not in pods.")
    _end_pods(tournament)
    folding.add_fact("pods_ended", round=len(tournament.rounds) + 1)


def require_pods_are_possible(tournament: Tournament) -> None:
    _require_between_swiss_rounds(tournament, "Seating pods")
    if tournament.next_step == "advance":
        raise ConflictError("advance_next", "Make the cut to the next day first.")


def _require_between_swiss_rounds(tournament: Tournament, what: str) -> None:
    if tournament.settings.format != "swiss" or tournament.bracket is not None:
        raise ConflictError("not_swiss", f"{what} is for Swiss rounds, before any top cut.")
    require_finished(tournament.rounds)
    if len(tournament.rounds) >= tournament.swiss_rounds:
        raise ConflictError(
            "no_rounds_left", "Every Swiss round has been played. To play on, raise `rounds`."
        )


def _restore(tournament: Tournament, after: int) -> None:
    for player in tournament.players.values():
        if player.eliminated_after == after:
            player.eliminated_after = None


def _end_pods(tournament: Tournament) -> None:
    """No pods hold past the rounds that have been paired."""
    paired = len(tournament.rounds)
    tournament.pods = [pods for pods in tournament.pods if pods.first_round <= paired]
    for pods in tournament.pods:
        pods.last_round = min(pods.last_round or paired, paired)
