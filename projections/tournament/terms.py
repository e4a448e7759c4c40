"""Folding one player's own terms: missed rounds, earned byes, a fixed table, a way past a cut."""

from projections.errors import ConflictError, InvalidError
from projections.tournament import events
from projections.tournament.byes import has_earned_bye, rounds_missed
from projections.tournament.rounds import draft_round, leave_draft, renumber, seat_in_draft
from projections.tournament.state import Folding, Player, Tournament


def change_terms(folding: Folding, body: events.TermsChanged) -> None:
    tournament = folding.tournament
    player = tournament.entrant(body.player)
    _check(tournament, player, body)
    if body.missed is not None:
        player.missed = body.missed
        if missed := len(rounds_missed(tournament, player)):
            folding.add_fact("rounds_missed", player=player.id, kind=body.missed, rounds=missed)
    if body.readmitted:
        player.eliminated_after = None
        tournament.recount_active()
        folding.add_fact("readmitted", player=player.id)
    if body.byes is not None and body.byes != player.byes:
        _set_byes(folding, player, body.byes)
    if body.fixed_table is not None:
        # It is no public fact: it may tell of a disability.
        player.fixed_table = body.fixed_table or None
    draft = draft_round(tournament)
    if draft and body.readmitted and tournament.is_active(player.id):
        seat_in_draft(folding, draft, player.id)
    if tournament.rounds and tournament.rounds[-1].phase == "draft":
        renumber(tournament, tournament.rounds[-1])


def _check(tournament: Tournament, player: Player, body: events.TermsChanged) -> None:
    if body.byes and tournament.settings.format != "swiss":
        raise InvalidError.field("byes", "Earned byes are for Swiss. In a bracket, give a seed.")
    if body.readmitted and (player.eliminated_after is None or tournament.bracket is not None):
        raise ConflictError(
            "not_eliminated", "Only a player who missed a cut is let back in, before any top cut."
        )
    # In an import, this would compare each of thousands of players with all the rest.
    is_compared = body.fixed_table and not tournament.importing
    for other in tournament.players.values() if is_compared else ():
        is_held = other.fixed_table == body.fixed_table and other is not player
        if is_held and tournament.is_active(other.id):
            message = f"Table {body.fixed_table} is another player's fixed table."
            raise InvalidError.field("fixed_table", message)


def _set_byes(folding: Folding, player: Player, byes: int) -> None:
    """A draft is mended. Rounds that are published stay as they are."""
    draft = draft_round(folding.tournament)
    had_bye = draft is not None and has_earned_bye(player, draft)
    player.byes = byes
    folding.add_fact("earned_byes", player=player.id, byes=byes)
    if draft and player.id in draft.seats and had_bye != has_earned_bye(player, draft):
        leave_draft(folding, draft, player.id)
        seat_in_draft(folding, draft, player.id)
