"""A tournament's players: check-in, decks, drops, tokens and names."""

from flask import Response

from projections.decks import unsupported_cards
from projections.errors import ConflictError
from projections.games.registry import find_game
from projections.match.dealing import unpin
from projections.tournament import events, records
from projections.tournament.roster import deck_of, without_known_cards
from projections.tournament.views import Reader, View, player_view
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    PLAYER,
    Change,
    Level,
    emit,
    only,
    read,
    require,
    tournament_route,
    write,
)
from service.api.tournaments.decks import DeckChoice, choose_deck
from service.api.tournaments.entries import set_name, sign_in

_A_PLAYER = responses.PlayerSchema()
#: Who may change each field; a player's own deck, only before the start.
_NEEDS: dict[str, Level] = {"name": "organizer", "seed": "organizer", "deck_check": "judge"}


@tournament_route("GET", "/players", query=requests.AtQuery(), returns=responses.PlayersSchema())
def list_players(call: Call, tournament_id: str) -> View:
    """The players, in order of registration."""
    with read(call, tournament_id) as reader:
        return {"players": [player_view(reader, p) for p in reader.tournament.players.values()]}


@tournament_route("GET", PLAYER, returns=_A_PLAYER)
def get_player(call: Call, tournament_id: str, player_id: str) -> View:
    """One player."""
    with read(call, tournament_id) as reader:
        return _show(reader, player_id)


@tournament_route("GET", f"{PLAYER}/deck", returns=responses.PlayerDeckSchema())
def get_player_deck(call: Call, tournament_id: str, player_id: str) -> View:
    """A registered deck, for a deck check. Only its player and staff see it before the reveal."""
    with read(call, tournament_id) as reader:
        require(call.caller, reader, "anyone" if reader.sees_decks else "party", player_id)
        tournament, shown = reader.tournament, _show(reader, player_id)
        pinned = deck_of(tournament, tournament.player(player_id))
        deck = pinned and unpin(find_game(str(tournament.settings.game)), pinned)
        return {
            "deck": shown["deck"],
            "deck_check": shown["deck_check"],
            "cards": deck and {deck.defs[key].full_name: n for key, n in deck.cards.items()},
            "unsupported": unsupported_cards(deck) if deck else [],
            "deck_list": reader.record.get(records.deck_list_field(player_id)),
        }


@tournament_route(
    "PATCH", PLAYER, guard=only("party"), body=requests.PlayerChangeSchema(), returns=_A_PLAYER
)
def change_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Check a player in, record a deck check, or change a deck, seed or name.

    Players may check themselves in, and change their own deck until round 1 is paired.
    """
    body = call.body

    def decide(change: Change, reader: Reader) -> View:
        tournament = change.state
        for field in body.keys() & _NEEDS.keys():
            require(call.caller, reader, _NEEDS[field])
        deck = None
        if body["deck"] is not None or body["deck_list"] is not None:
            if tournament.rounds and not reader.is_staff:
                raise ConflictError("started", "Play has begun. Only staff can change a deck now.")
            deck = choose_deck(call.runtime, tournament.settings, body, 0)
        changed = _change_from(change, player_id, body, deck)
        tournament.player(player_id)
        if changed != events.PlayerChanged(player_id):
            change.emit(changed, call.caller.actor)
        if deck is not None:
            deck.keep_beside(change, player_id)
        if "name" in body:
            change.emit(events.PlayerRenamed(player_id), call.caller.actor)
            set_name(change, player_id, body["name"])
        return _show(reader, player_id)

    return write(call, tournament_id, "party", decide, player_id)


@tournament_route("DELETE", PLAYER, status=204)
def remove_player(call: Call, tournament_id: str, player_id: str) -> Response:
    """Take back a registration, before any round has been paired."""

    def decide(change: Change, reader: Reader) -> None:
        change.emit(events.PlayerRemoved(player_id), call.caller.actor)
        _forget(change, player_id)

    write(call, tournament_id, "organizer", decide)
    return Response(status=204)


@tournament_route("POST", f"{PLAYER}/check-in", returns=_A_PLAYER)
def check_in(call: Call, tournament_id: str, player_id: str) -> View:
    """Check in. This also brings back a player who was dropped for not checking in."""
    return _emit(call, tournament_id, "party", events.PlayerChanged(player_id, checked_in=True))


@tournament_route("POST", f"{PLAYER}/drop", returns=_A_PLAYER)
def drop_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Leave the tournament. Past results stand, and a draft round is mended.

    An open table is forfeited, except that one on paper outside a bracket waits for its result.
    """
    return _emit(call, tournament_id, "party", events.PlayerDropped(player_id))


@tournament_route("POST", f"{PLAYER}/reinstate", returns=_A_PLAYER)
def reinstate_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Undo a drop. A table that the drop forfeited reopens, unless a later round is published."""
    return _emit(call, tournament_id, "judge", events.PlayerReinstated(player_id))


@tournament_route("POST", f"{PLAYER}/token", returns=responses.PlayerTokenSchema(), creates=True)
def reissue_player_token(call: Call, tournament_id: str, player_id: str) -> View:
    """Give a player a new token and sign-in link. The old one stops working."""

    def decide(change: Change, reader: Reader) -> View:
        change.emit(events.TokenReissued(player_id), call.caller.actor)
        return sign_in(call, change, player_id)

    return write(call, tournament_id, "judge", decide)


@tournament_route("POST", f"{PLAYER}/erase", returns=_A_PLAYER)
def erase_player_name(call: Call, tournament_id: str, player_id: str) -> View:
    """Erase a player's name, token and free-text deck from the tournament and its matches.

    Their results stay under their id, and every log still verifies.
    """

    def decide(change: Change, reader: Reader) -> View:
        change.emit(events.PlayerRenamed(player_id), call.caller.actor)
        _forget(change, player_id)
        return _show(reader, player_id)

    return write(call, tournament_id, "organizer", decide)


def _change_from(
    change: Change, player_id: str, body: View, deck: DeckChoice | None
) -> events.PlayerChanged:
    pinned = deck and deck.pinned
    seed = body.get("seed")
    return events.PlayerChanged(
        player_id,
        seed=-1 if seed is None and "seed" in body else seed,
        deck=without_known_cards(pinned, change.state.defs) if pinned else None,
        checked_in=body.get("checked_in"),
        deck_check=body.get("deck_check", "unchecked" if deck else None),
    )


def _forget(change: Change, player_id: str) -> None:
    set_name(change, player_id, None)
    DeckChoice().keep_beside(change, player_id)
    change.set(records.token_field(player_id), None)


def _emit(
    call: Call,
    tournament_id: str,
    level: Level,
    body: events.PlayerChanged | events.PlayerDropped | events.PlayerReinstated,
) -> View:
    player = body.player
    return emit(call, tournament_id, level, body, lambda reader: _show(reader, player), player)


def _show(reader: Reader, player_id: str) -> View:
    return player_view(reader, reader.tournament.player(player_id))
