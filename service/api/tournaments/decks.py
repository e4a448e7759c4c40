"""A tournament's decks as a whole: the lists, the metagame and random checks."""

from typing import get_args

from flask import Request, Response
from marshmallow import Schema, fields

from projections.commands.tournaments import decklists
from projections.tournament.events import DeckCheck
from projections.tournament.views import Reader, View
from service.api.callers import Caller
from service.api.fields import about, choice, whole
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import authorise, only, read, require, tournament_route
from service.api.tournaments.pages import page_response, shared_read_cost

_MOST_DRAWN = 64


class RegisteredDeckSchema(Schema):
    player = fields.String(required=True)
    name = fields.String(required=True, metadata=about("The player's."))
    deck = fields.String(allow_none=True, metadata=about("Their label, or a starter's name."))
    archetype = fields.String(required=True, metadata=about("`deck`, or else the game's own."))
    cards = fields.Dict(fields.String(), fields.Integer(), allow_none=True)
    roles = fields.Dict(fields.String(), fields.String(), metadata=about("Such as `home`."))
    deck_list = fields.String(
        allow_none=True, metadata=about("As written, where it is a link or there is no `game`.")
    )


class RegisteredDecksSchema(Schema):
    decks = fields.List(fields.Nested(RegisteredDeckSchema), required=True)
    missing = fields.List(
        fields.String(), required=True, metadata=about("The players still in who gave no list.")
    )


class ArchetypeSchema(Schema):
    name = fields.String(required=True)
    spellings = fields.List(fields.String(), metadata=about("Each `archetype` counted under it."))
    players = fields.Integer(required=True)
    wins = fields.Integer(required=True)
    losses = fields.Integer(required=True)
    draws = fields.Integer(required=True)
    win_rate = fields.Float(allow_none=True, metadata=about("Wins as a share of all three."))


class MetagameSchema(Schema):
    archetypes = fields.List(fields.Nested(ArchetypeSchema), required=True)


class NewDeckChecksSchema(Schema):
    tables = whole(1, _MOST_DRAWN, load_default=1, metadata=about("How many to draw."))


class CheckedPlayerSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    table = fields.Integer(allow_none=True, metadata=about("Where they sit in that round."))
    deck_check = choice(*get_args(DeckCheck), required=True)


class DrawnCheckSchema(Schema):
    round = fields.Integer(required=True)
    players = fields.List(fields.Nested(CheckedPlayerSchema), required=True)


class DrawnChecksSchema(Schema):
    deck_checks = fields.List(fields.Nested(DrawnCheckSchema), required=True)


def _cost(caller: Caller, request: Request) -> float:
    """These pages go through every deck."""
    return 5 * shared_read_cost(caller, request)


@tournament_route("POST", "/decks/publish", returns=responses.TournamentSchema())
def publish_decks(call: Call, tournament_id: str) -> View:
    """Make every deck public, for good. Matches and the export stay hidden until the reveal."""
    by = authorise(call, tournament_id, "judge")
    return decklists.publish_decks(call.runtime, tournament_id, by=by)


@tournament_route(
    "GET", "/decks", query=requests.AtQuery(), returns=RegisteredDecksSchema(), cost=_cost
)
def list_decks(call: Call, tournament_id: str) -> Response:
    """Every player's deck. For staff and casters, until the decks are public."""
    return _page(call, tournament_id, "decks")


@tournament_route(
    "GET", "/metagame", query=requests.AtQuery(), returns=MetagameSchema(), cost=_cost
)
def get_metagame(call: Call, tournament_id: str) -> Response:
    """Each archetype's players and results, for whoever may see the decks.

    Byes, no-shows, forfeits and double losses are left out. A mirror match counts for both sides.
    """
    return _page(call, tournament_id, "metagame")


@tournament_route(
    "POST",
    "/deck-checks",
    guard=only("staff"),
    body=NewDeckChecksSchema(),
    returns=DrawnChecksSchema(),
    status=201,
    creates=True,
)
def draw_deck_checks(call: Call, tournament_id: str) -> View:
    """Draw open tables of the latest round at random, for a deck check. Players are not told.

    A table is passed over if both its decks have been drawn or checked before.
    """
    by, count = authorise(call, tournament_id, "staff"), call.body["tables"]
    drawn = decklists.draw_deck_checks(call.runtime, tournament_id, call.mint.id(), count, by=by)
    return {"deck_checks": drawn}


@tournament_route("GET", "/deck-checks", returns=DrawnChecksSchema())
def list_deck_checks(call: Call, tournament_id: str) -> View:
    """The tables that have been drawn, the earliest first."""
    authorise(call, tournament_id, "staff")
    return {"deck_checks": read(call, tournament_id, decklists.deck_check_views)}


def _page(call: Call, tournament_id: str, name: str) -> Response:
    def check(reader: Reader) -> None:
        require(call.caller, reader, "anyone" if reader.sees_decks else "staff")

    read(call, tournament_id, check)
    return page_response(call, tournament_id, name)
