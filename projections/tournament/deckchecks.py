"""Folding the events that publish a tournament's decks, or draw tables for a deck check."""

from projections.errors import ConflictError
from projections.tournament import events
from projections.tournament.state import DrawnCheck, Folding, Table, Tournament


def publish_decks(folding: Folding, body: events.DecksPublished) -> None:
    folding.tournament.decks_published = True
    folding.add_fact("decks_published")


def checkable_tables(tournament: Tournament) -> list[Table]:
    """The latest round's open tables, at which a deck has yet to be drawn or checked."""
    drawn = {player for check in tournament.deck_checks for player in check.players}
    return [
        table
        for round_ in tournament.rounds[-1:]
        for table in round_.in_order()
        if table.score is None
        and any(
            player not in drawn and tournament.players[player].deck_check == "unchecked"
            for player in table.players
        )
    ]


def draw_checks(folding: Folding, body: events.DeckChecksDrawn) -> None:
    """It adds no fact: players must not learn of a check before the judge comes."""
    tournament = folding.tournament
    checkable = {table.number: table for table in checkable_tables(tournament)}
    if not body.tables or not checkable.keys() >= set(body.tables):
        raise ConflictError(
            "nothing_to_check", "No table of the latest round is open with a deck left to check."
        )
    for table in map(checkable.__getitem__, body.tables):
        tournament.deck_checks.append(DrawnCheck(body.draw, table.round, table.players))
