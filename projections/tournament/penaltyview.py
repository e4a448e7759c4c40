"""Penalties as the API shows them. Why one was given is for its player and staff."""

from typing import TYPE_CHECKING, Any

from events.envelope import timestamp
from projections.notes import find_note
from projections.tournament.penalties import earlier_warnings, suggested
from projections.tournament.records import actor_name
from projections.tournament.state import Penalty, Place, Tournament

if TYPE_CHECKING:
    from projections.tournament.views import Reader


def penalties_of(
    reader: "Reader", player: str | None, *, cautions: bool = False
) -> list[dict[str, Any]]:
    """One player's, or everyone's for None, oldest first. Cautions come only when asked for."""
    return [
        penalty_view(reader, penalty)
        for penalty in reader.tournament.penalties
        if player in (None, penalty.player)
        and (penalty.kind != "caution" or (cautions and reader.is_party(penalty.player)))
    ]


def penalty_view(reader: "Reader", penalty: Penalty) -> dict[str, Any]:
    record, rescission = reader.record, penalty.rescission
    view: dict[str, Any] = {
        "id": penalty.id,
        "player": penalty.player,
        "name": reader.name(penalty.player),
        "kind": penalty.kind,
        "round": penalty.round,
        "table": penalty.given_at and penalty.given_at[1],
        "seq": penalty.seq,
        "at": timestamp(penalty.at_ms),
        "rescinded": rescission is not None,
        "cancelled": penalty.cancelled_by is not None,
        "reason": None,
    }
    if reader.is_party(penalty.player):
        view |= {
            "reason": penalty.reason,
            "infraction": penalty.infraction,
            "infraction_name": infraction_name(reader.tournament, penalty),
            "judge": actor_name(record, penalty.by),
            "dispute": penalty.dispute,
            "match": penalty.match,
            "owed": penalty.is_owed,
            "fell_on": _place(penalty.fell_on),
            "rescission": rescission
            and {
                "reason": rescission.reason,
                "judge": actor_name(record, rescission.by),
                "at": timestamp(rescission.at_ms),
                "result_stands": rescission.result_stands,
            },
        }
    if reader.is_judge:
        note = find_note(record, penalty.id)
        view["note"] = note and note.text
    return view


def infraction_name(tournament: Tournament, penalty: Penalty) -> str | None:
    """Its id, once the organizer's table no longer has it."""
    known = tournament.penalty_table.find(penalty.infraction or "")
    return known.name if known else penalty.infraction


def policy_view(tournament: Tournament, player: str | None) -> dict[str, Any]:
    """With a player, also what each infraction would bring them now."""
    table, infractions = tournament.penalty_table, []
    for infraction in table.infractions:
        row: dict[str, Any] = {"id": infraction.id, "name": infraction.name}
        row["penalty"] = infraction.penalty
        if player is not None:
            row["earlier_warnings"] = earlier_warnings(tournament, player, infraction)
            row["suggested"] = suggested(tournament, player, infraction)
        infractions.append(row)
    return {
        "policy": tournament.settings.policy,
        "own": tournament.own_penalty_table is not None,
        "upgrade_at": table.upgrade_at,
        "infractions": infractions,
    }


def _place(place: Place | None) -> dict[str, int] | None:
    return None if place is None else {"round": place[0], "table": place[1]}
