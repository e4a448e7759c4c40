"""Saying which member one of an event's players is."""

from projections.commands.leagues import attaching
from projections.tournament.views import View
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import PLAYER, authorise, only, tournament_route


@tournament_route(
    "PUT",
    f"{PLAYER}/member",
    guard=only("organizer"),
    body=requests.PlayerMemberSchema(),
    returns=responses.PlayerMemberViewSchema(),
)
def link_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Say which of the league's members a player is, even after the event.

    That member's token then plays this entry, and its results are theirs.
    """
    by, member = authorise(call, tournament_id, "organizer"), call.body["member"]
    linked = None
    if member is not None:
        linked, _ = attaching.find_member(call.runtime, tournament_id, member)
    attaching.link_player(call.runtime, tournament_id, player_id, linked, actor=by.actor)
    return {"player": player_id, "member": member}
