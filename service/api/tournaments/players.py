"""A tournament's players: check-in, decks, drops, tokens and names."""

from flask import Response
from msgspec import UNSET

from projections.commands.tournaments import players
from projections.commands.tournaments.decks import DeckRequest, check_registered
from projections.tournament import events, records
from projections.tournament.roster import deck_of
from projections.tournament.views import (
    Reader,
    View,
    player_view,
    players_view,
)
from service.api.matches.creating import has_deck_list
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    PLAYER,
    Level,
    authorise,
    only,
    read,
    require,
    tournament_route,
)
from service.api.tournaments.entries import sign_in_view
from service.api.tournaments.pages import page_response, shared_read_cost
from service.api.tournaments.reading import csv_response

_NO_DECK: View = {
    "cards": None,
    "unsupported": [],
    "problems": [],
    "warnings": [],
    "card_data": None,
}
_TERMS = ("missed", "byes", "fixed_table", "eliminated")
_A_PLAYER = responses.PlayerSchema()
#: The fields that players may not change themselves, the most restricted first.
_NEEDS: dict[str, Level] = {
    **dict.fromkeys(("name", "seed", *_TERMS), "scorekeeper"),
    "deck_check": "staff",
}
_CSV_COLUMNS = (
    *("id", "name", "seed", "deck", "bot", "checked_in", "dropped", "drop_cause", "eliminated"),
    *("byes", "fixed_table"),
)


@tournament_route(
    "GET",
    "/players",
    query=requests.SheetQuery(),
    returns=responses.PlayersSchema(),
    cost=shared_read_cost,
)
def list_players(call: Call, tournament_id: str) -> Response:
    """The players in order of registration, as JSON or CSV."""
    if call.query["format"] == "csv":
        return csv_response("players", _CSV_COLUMNS, read(call, tournament_id, players_view))
    return page_response(call, tournament_id, "players")


@tournament_route("GET", PLAYER, returns=_A_PLAYER)
def get_player(call: Call, tournament_id: str, player_id: str) -> View:
    """One player."""
    return read(call, tournament_id, lambda reader: _show(reader, player_id))


@tournament_route("GET", f"{PLAYER}/deck", returns=responses.PlayerDeckSchema())
def get_player_deck(call: Call, tournament_id: str, player_id: str) -> View:
    """A registered deck, for a deck check. Only its player and staff see it until it is public."""

    def show(reader: Reader) -> View:
        require(call.caller, reader, "anyone" if reader.sees_decks else "party", player_id)
        tournament, shown = reader.tournament, _show(reader, player_id)
        pinned = deck_of(tournament, tournament.entrant(player_id))
        check = pinned and check_registered(call.runtime, tournament.settings, pinned)
        report = check.report(tournament.settings.options) if check else _NO_DECK
        return {
            "deck": shown["deck"],
            "deck_check": shown["deck_check"],
            **{field: report[field] for field in _NO_DECK},
            "deck_list": reader.record.get(records.deck_list_field(player_id)),
        }

    return read(call, tournament_id, show)


@tournament_route(
    "PATCH",
    PLAYER,
    guard=only("party"),
    body=requests.PlayerChangeSchema(),
    costly=has_deck_list,
    returns=_A_PLAYER,
)
def change_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Check a player in, record a deck check, or change a deck, seed or name.

    Players may check themselves in, and change their own deck until round 1 is paired or
    the `deck_deadline` has passed. A new list keeps the deck's label.
    """
    body = call.body
    needed = [level for field, level in _NEEDS.items() if field in body]
    by = authorise(call, tournament_id, needed[0] if needed else "party", player_id)
    deck = DeckRequest(body["deck"], body["deck_list"])
    edit = players.PlayerEdit(
        name=body.get("name"),
        unique_name=body["unique_name"],
        seed=body.get("seed", UNSET),
        checked_in=body.get("checked_in"),
        deck=None if deck == DeckRequest() else deck,
        deck_check=body.get("deck_check"),
        terms=_terms(player_id, body) if body.keys() & _TERMS else None,
    )
    return players.change_player(call.runtime, tournament_id, player_id, edit, by=by)


@tournament_route("DELETE", PLAYER, status=204)
def remove_player(call: Call, tournament_id: str, player_id: str) -> Response:
    """Take back a registration, before any round has been paired."""
    by = authorise(call, tournament_id, "scorekeeper")
    players.remove_player(call.runtime, tournament_id, player_id, by=by)
    return Response(status=204)


@tournament_route("POST", f"{PLAYER}/check-in", returns=_A_PLAYER)
def check_in(call: Call, tournament_id: str, player_id: str) -> View:
    """Check in. This also brings back a player who was dropped for not checking in."""
    by = authorise(call, tournament_id, "party", player_id)
    return players.check_in(call.runtime, tournament_id, player_id, by=by)


@tournament_route("POST", f"{PLAYER}/drop", returns=_A_PLAYER)
def drop_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Leave the tournament. Past results stand, and a draft round is mended.

    An open table is forfeited, except that one on paper outside a bracket waits for its result.
    """
    by = authorise(call, tournament_id, "party", player_id)
    return players.drop_player(call.runtime, tournament_id, player_id, by=by)


@tournament_route("POST", f"{PLAYER}/reinstate", returns=_A_PLAYER)
def reinstate_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Undo a drop. A table that the drop forfeited reopens, unless a later round is published."""
    by = authorise(call, tournament_id, "staff")
    return players.reinstate_player(call.runtime, tournament_id, player_id, by=by)


@tournament_route("POST", f"{PLAYER}/token", returns=responses.PlayerTokenSchema(), creates=True)
def reissue_player_token(call: Call, tournament_id: str, player_id: str) -> View:
    """Give a player a new token and sign-in link. The old one stops working."""
    by = authorise(call, tournament_id, "judge")
    token = players.reissue_token(call.runtime, tournament_id, player_id, call.mint, by=by)
    return sign_in_view(tournament_id, player_id, token)


@tournament_route("POST", f"{PLAYER}/erase", returns=_A_PLAYER)
def erase_player_name(call: Call, tournament_id: str, player_id: str) -> View:
    """Erase a player's name, token and free-text deck from the tournament and its matches.

    Their results stay under their id, and every log still verifies.
    """
    by = authorise(call, tournament_id, "organizer")
    return players.erase_name(call.runtime, tournament_id, player_id, by=by)


def _terms(player_id: str, body: View) -> events.TermsChanged:
    fixed_table = (body["fixed_table"] or 0) if "fixed_table" in body else None
    return events.TermsChanged(
        player_id, body.get("missed"), body.get("byes"), fixed_table, "eliminated" in body
    )


def _show(reader: Reader, player_id: str) -> View:
    return player_view(reader, reader.tournament.entrant(player_id))
