"""What follows any event: a bracket is mended, and the tournament learns what comes next."""

from projections.tournament import tables
from projections.tournament.bracket import (
    UNKNOWN,
    champion,
    finishing_order,
    next_tables,
    node_states,
)
from projections.tournament.events import Pair
from projections.tournament.pods import seat_newcomers
from projections.tournament.ranking import by_points, unplayed_pairs
from projections.tournament.rounds import bracket_to_play, remove_last_round, seat_bracket
from projections.tournament.state import Folding, NextStep, Round, Tournament

#: The facts that webhooks are told of.
NEWS = frozenset(
    {"round_published", "round_unpaired", "result", "result_withdrawn", "finished", "announcement"}
)
_CHANGES_THE_FIELD = frozenset(
    {
        "player_registered",
        "player_admitted",
        "player_dropped",
        "player_reinstated",
        "result",
        "result_withdrawn",
    }
)
_CHANGES_THE_PODS = frozenset(
    {
        "player_registered",
        "player_admitted",
        "player_reinstated",
        "player_removed",
        "check_in",
        "readmitted",
        "earned_byes",
    }
)


def settle(folding: Folding) -> None:
    """Runs after every event, so in mid-round it must not go through players or tables."""
    tournament = folding.tournament
    if tournament.importing:
        return
    if tournament.pods and any(fact["type"] in _CHANGES_THE_PODS for fact in folding.facts):
        seat_newcomers(folding)
    if any(round_.vacant for round_ in tournament.rounds):
        tables.refill_vacancies(folding)
        _drop_emptied_rounds(tournament)
    if tournament.rounds and tournament.rounds[-1].phase != "published":
        _mend_unpublished(folding, tournament.rounds[-1])
    was = (tournament.status, tournament.winner)
    _update_status(tournament)
    if tournament.status == "finished" and was != ("finished", tournament.winner):
        folding.add_fact("finished", winner=tournament.winner)
        # Games that a correction called for after the reveal are revealed now.
        for game in tournament.games.values() if tournament.revealed else ():
            folding.order(game)
    if any(fact["type"] in NEWS for fact in folding.facts):
        tournament.news_seq = folding.seq


def _drop_emptied_rounds(tournament: Tournament) -> None:
    while (last := tournament.rounds[-1]).finished and not last.tables:
        remove_last_round(tournament)


def _mend_unpublished(folding: Folding, round_: Round) -> None:
    """Keep a coming round true to a field that has changed, and withdraw one with no play left."""
    tournament = folding.tournament
    if not any(fact["type"] in _CHANGES_THE_FIELD for fact in folding.facts):
        return
    if round_.stage == "round_robin" and round_.phase == "pairing":
        has_play = bool(unplayed_pairs(tournament))
    elif round_.stage != "bracket":
        has_play = tournament.active >= 2 and (round_.phase == "pairing" or bool(round_.tables))
    else:
        bracket = bracket_to_play(tournament)
        seating = next_tables(tournament, bracket) if len(bracket.seeds) >= 2 else {}
        has_play = bool(seating)
        if round_.phase == "draft" and _is_out_of_date(round_, seating, bool(bracket.tables)):
            tournament.bracket = bracket
            seat_bracket(folding, round_, seating)
    if not has_play:
        remove_last_round(tournament)


def _is_out_of_date(draft: Round, seating: dict[str, Pair], follows_results: bool) -> bool:
    if follows_results:
        return {t.node: {t.a, t.b} for t in draft.tables.values()} != {
            node: set(pair) for node, pair in seating.items()
        }
    # An opening round may have been reseated by hand, which stands while its players do.
    return set(draft.seats) != {player for pair in seating.values() for player in pair if player}


def _update_status(tournament: Tournament) -> None:
    tournament.next_step = tournament.winner = None
    if not tournament.rounds:
        tournament.status, tournament.next_step = "registration", "round"
        return
    tournament.status = "running"
    if not all(round_.finished for round_ in tournament.rounds):
        return
    if tournament.bracket is not None:
        winner = champion(node_states(tournament, tournament.bracket))
        tournament.next_step = "round" if winner == UNKNOWN else None
        if winner in tournament.players and tournament.players[winner].dropped == "disqualified":
            places = finishing_order(tournament, tournament.bracket)
            firsts = [player for player, place in places.items() if place == 1]
            winner = firsts[0] if len(firsts) == 1 else None
    else:
        tournament.next_step = _after_a_round(tournament)
        winner = None if tournament.next_step else by_points(tournament)[0].player
    if tournament.next_step is None:
        tournament.status, tournament.winner = "finished", winner


def _after_a_round(tournament: Tournament) -> NextStep | None:
    if tournament.active < 2:
        return None
    if tournament.settings.format == "swiss":
        goes_on = len(tournament.rounds) < tournament.swiss_rounds
    else:
        goes_on = bool(unplayed_pairs(tournament))
    if goes_on:
        played = len(tournament.rounds)
        is_due = played == tournament.settings.advance_after and played not in tournament.advances
        return "advance" if is_due else "round"
    return "cut" if tournament.cut_size else None
