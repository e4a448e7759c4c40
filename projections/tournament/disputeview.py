"""Disputes about whole tables, as the API shows them."""

from functools import partial
from typing import TYPE_CHECKING, Any

from projections.rulings import dispute_progress
from projections.tournament.events import player_actor
from projections.tournament.records import actor_name
from projections.tournament.state import Dispute

if TYPE_CHECKING:
    from projections.tournament.views import Reader


def disputes_view(reader: "Reader", status: str) -> list[dict[str, Any]]:
    described = [dispute_view(reader, dispute) for dispute in reader.tournament.disputes.values()]
    return [dispute for dispute in described if status in ("all", dispute["status"])]


def disputes_of(reader: "Reader", player: str) -> list[dict[str, Any]]:
    disputes = reader.tournament.disputes.values()
    return [dispute_view(reader, dispute) for dispute in disputes if player in dispute.players]


def dispute_view(reader: "Reader", dispute: Dispute) -> dict[str, Any]:
    """In the shape of a match's dispute, with player `a` as seat 0."""
    tournament, record = reader.tournament, reader.record
    actors = [player_actor(player) for player in dispute.players]
    name_of = partial(actor_name, record)
    return {
        "id": dispute.id,
        "match": None,
        "game": tournament.settings.game,
        "names": [reader.name(player) for player in dispute.players],
        "tournament": {"id": tournament.id, "round": dispute.round, "table": dispute.table},
        "seat": actors.index(dispute.by) if dispute.by in actors else None,
        "seq": None,
        **dispute_progress(dispute, record, name_of, partial(may_read, reader)),
    }


def may_read(reader: "Reader", actor: str) -> bool:
    """Whether the reader may know why an actor called a judge, or appealed."""
    return reader.is_judge or (reader.player is not None and actor == player_actor(reader.player))
