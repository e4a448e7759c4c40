"""What a tournament wants each of its matches to be, and the events that make a match so."""

from collections.abc import Mapping
from typing import NamedTuple

from events.codec import Body
from projections.games.registry import find_game
from projections.match import events
from projections.match import records as match_records
from projections.match.entropy import GRACE_MS
from projections.match.state import Match
from projections.tournament import membership, records
from projections.tournament.games import FORFEIT
from projections.tournament.roster import deck_of
from projections.tournament.state import Game, Tournament


class Order(NamedTuple):
    held: bool
    void: bool
    award: events.Awarded | None
    revealed: bool
    #: Fields of the match's record: its owner, and its seats' names and members.
    record: dict[str, str | None]
    #: The winners and the cause of an award that no longer stands.
    withdrawn: tuple[list[int], str] | None


def order_for(tournament: Tournament, record: Mapping[str, str], match_id: str) -> Order:
    game, award = tournament.games[match_id], None
    if game.award is not None:
        winners, cause = game.award
        reason = "The table is forfeited." if cause == FORFEIT else "A game-loss penalty."
        award = events.Awarded(list(winners), reason, cause)
    fields: dict[str, str | None] = {match_records.OWNER: record[records.OWNER]}
    for seat, player in enumerate(game.players):
        fields[match_records.name_field(seat)] = records.player_name(record, player)
        member = membership.member_of(record, player)
        fields[match_records.member_field(seat)] = member and match_records.membership(
            record[membership.LEAGUE], member
        )
    return Order(game.held, game.void, award, tournament.revealed, fields, game.withdrawn)


def next_event(order: Order, match: Match) -> Body | None:
    """None once the match is as ordered."""
    if not match.void:
        if order.void:
            return events.Voided("Its table no longer needs it.")
        decided, awarded_at = match.play.decided, match.play.awarded_at
        is_withdrawn = decided and order.withdrawn == (decided.winners, decided.reason)
        if is_withdrawn and awarded_at and not match.revealed:
            return events.Rewound(awarded_at - 1, "keep", "The penalty no longer stands.")
        if order.award is not None and match.result is None:
            return order.award
        if order.held != match.held:
            return events.HoldChanged(order.held)
    is_over = match.status in ("finished", "void") and not match.open_disputes
    return events.Revealed() if order.revealed and is_over and not match.revealed else None


def creation_of(tournament: Tournament, match_id: str, seed: str) -> events.MatchCreated:
    game, settings = tournament.games[match_id], tournament.settings
    assert settings.game is not None and settings.mode is not None, "online play has both"
    return events.MatchCreated(
        match=match_id,
        game=settings.game,
        mode=settings.mode,
        rules=find_game(settings.game).rules,
        seed=seed,
        seats=[_entrant(tournament, player) for player in game.players],
        clock=settings.clock,
        first=game.first,
        first_chosen_by=game.chooser,
        options=settings.options,
        by_hand=settings.by_hand,
        fair_deal=events.FairDeal(GRACE_MS) if settings.fair_deal else None,
        tournament=link_of(tournament, game),
    )


def link_of(tournament: Tournament, game: Game) -> events.TableLink:
    return events.TableLink(tournament.id, game.round, game.table, game.number, game.score)


def _entrant(tournament: Tournament, player_id: str) -> events.Entrant:
    player = tournament.player(player_id)
    deck = deck_of(tournament, player)
    assert deck is not None, "an online player always has a deck"
    return events.Entrant(deck=deck, bot=player.bot, player=player.id)
