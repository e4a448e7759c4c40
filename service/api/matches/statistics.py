"""Win rates by card, by deck, by deck against deck, and for going first."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from projections.match.creation import game_and_mode
from projections.match.statistics import scope, win_rates
from service.api.fields import Query, about, choice, identifier, text
from service.api.games import known_game
from service.api.matches.access import blueprint
from service.api.routing import Call, route
from service.api.tournaments.reading import csv_response

_RATE = ("games", "wins", "draws", "win_rate", "low", "high")
_WHEN_SEEN = ("seen", "seen_wins", "seen_win_rate", "seen_low", "seen_high")
_COLUMNS = {
    "cards": ("card", "name", *_RATE, *_WHEN_SEEN),
    "decks": ("deck", *_RATE),
    "matchups": ("deck", "against", *_RATE),
    "first": _RATE,
}


def _share(description: str) -> fields.Float:
    return fields.Float(required=True, allow_none=True, metadata=about(description))


class StatisticsQuery(Query):
    mode = text(64, load_default=None, metadata=about("By default, all modes together."))
    tournament = identifier(load_default=None, metadata=about("Only this tournament's matches."))
    players = choice(
        "people", "bots", load_default="people", metadata=about("`bots`: any seat was a bot's.")
    )
    format = choice("json", "csv", load_default="json", metadata=about("`csv` for a spreadsheet."))
    table = choice(*_COLUMNS, load_default="cards", metadata=about("Which part the CSV has."))


class WinRateSchema(Schema):
    games = fields.Integer(required=True, metadata=about("A match counts once for each seat."))
    wins = fields.Integer(required=True)
    draws = fields.Integer(required=True)
    win_rate = _share("`wins` over `games`; null without games.")
    low = _share("The low end of Wilson's 95% interval.")
    high = _share("Its high end.")


class DeckRateSchema(WinRateSchema):
    deck = fields.String(required=True, metadata=about("A starter's name, or an archetype."))


class MatchupRateSchema(DeckRateSchema):
    against = fields.String(required=True)


class CardRateSchema(WinRateSchema):
    card = fields.String(required=True)
    name = fields.String(required=True)
    seen = fields.Integer(required=True, metadata=about("The games in which it came to hand."))
    seen_wins = fields.Integer(required=True)
    seen_win_rate = _share("`seen_wins` over `seen`; null if it was never seen.")
    seen_low = _share("The low end of Wilson's 95% interval.")
    seen_high = _share("Its high end.")


class StatisticsSchema(Schema):
    games = fields.Integer(required=True, metadata=about("The matches that were counted."))
    first = fields.Nested(WinRateSchema, required=True, metadata=about("The seat that started."))
    decks = fields.List(fields.Nested(DeckRateSchema), required=True)
    matchups = fields.List(fields.Nested(MatchupRateSchema), required=True)
    cards = fields.List(fields.Nested(CardRateSchema), required=True)


@route(
    blueprint,
    "GET",
    "/games/<id:game>/stats",
    query=StatisticsQuery(),
    returns=StatisticsSchema(),
    cost=5,
)
def get_statistics(call: Call, game: str) -> dict[str, Any] | Response:
    """Win rates from revealed matches, without the imported, forked, seeded and edited ones.

    An unlisted tournament's matches count only when it is named.
    """
    found, query = known_game(game), call.query
    modes = (
        [game_and_mode(game, query["mode"])[1]] if query["mode"] else [m.id for m in found.modes]
    )
    scopes = [scope(found.id, mode, query["players"], query["tournament"]) for mode in modes]
    cards = call.runtime.catalog.cards(found)
    rates = win_rates(
        call.runtime.index.counts(scopes), lambda key: cards[key].full_name if key in cards else key
    )
    if query["format"] == "json":
        return rates
    table = query["table"]
    rows = [rates[table]] if table == "first" else rates[table]
    return csv_response(f"{found.id}-{table}", _COLUMNS[table], rows)
