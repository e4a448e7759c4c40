"""Disputes about whole tables, as the API shows them."""

from projections.rulings import dispute_progress
from projections.tournament.events import player_actor
from projections.tournament.state import Dispute
from projections.tournament.views import Reader, View


def disputes_view(reader: Reader, status: str) -> list[View]:
    described = [dispute_view(reader, dispute) for dispute in reader.tournament.disputes.values()]
    return [dispute for dispute in described if status in ("all", dispute["status"])]


def dispute_view(reader: Reader, dispute: Dispute) -> View:
    """In the shape of a match's dispute, with player `a` as seat 0."""
    tournament = reader.tournament
    actors = [player_actor(player) for player in dispute.players]
    is_author = reader.player is not None and dispute.by == player_actor(reader.player)
    return {
        "id": dispute.id,
        "match": None,
        "game": tournament.settings.game,
        "names": [reader.name(player) for player in dispute.players],
        "tournament": {"id": tournament.id, "round": dispute.round, "table": dispute.table},
        "seat": actors.index(dispute.by) if dispute.by in actors else None,
        "seq": None,
        "reason": dispute.reason if is_author or reader.is_judge else None,
        **dispute_progress(dispute),
    }
