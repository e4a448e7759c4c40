"""Games, their cards, what is legal when, and the deck check."""

from functools import cache
from itertools import islice
from typing import Any

import msgspec
from marshmallow import INCLUDE, Schema, fields

from projections.catalog import describe_card
from projections.commands import cards as commands
from projections.decks import check_deck_list, contents_of
from projections.errors import NotFoundError
from projections.games.contract import AnyGame, Mode
from projections.games.kit import banlist
from projections.games.kit.cardfile import MAX_FILE_BYTES
from projections.games.kit.guide import read_guide
from projections.games.kit.legality import CardSet
from projections.games.registry import UnknownGameError, all_games, find_game
from projections.match.creation import game_and_mode
from service.api.fields import BoundedList, Query, about, text, whole_in_query
from service.api.routing import Call, new_blueprint, route
from workers.bots import working_bots

blueprint = new_blueprint("games", "The games, their cards and their decks.")

_MOST_CARDS_A_PAGE = 1000


class ModeSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    seats = fields.List(fields.Integer(), required=True, metadata=about("The fewest and most."))
    usual_seats = fields.Integer(required=True)
    sides = fields.String(required=True, metadata=about("`solo`, `pairs` or `party`."))
    decks = fields.List(fields.String(), required=True, metadata=about("Its starters."))
    seat_decks = fields.List(
        fields.List(fields.String()),
        required=True,
        metadata=about("The starters each seat may take."),
    )
    goal = fields.String(required=True, metadata=about("How it is won. May be empty."))


class SwitchSchema(Schema):
    id = fields.String(required=True, metadata=about("Its name in `options`."))
    name = fields.String(required=True)
    description = fields.String(required=True)
    for_events = fields.Boolean(required=True, metadata=about("Suggested for tournaments."))


class EndingSchema(Schema):
    won = fields.String(
        metadata=about("With `{winner}`, `{loser}`, `{winner's}` or `{loser's}` for the sides.")
    )
    unwon = fields.String(metadata=about("For a result with no winners."))


class GameSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    rules = fields.Integer(required=True)
    modes = fields.List(fields.Nested(ModeSchema), required=True)
    decks = fields.List(fields.String(), required=True)
    constructed_modes = fields.List(
        fields.String(),
        required=True,
        metadata=about(
            "Those with rotation and bans. With any, the game takes `on`, `sets` and `banned`."
        ),
    )
    deck_lists = fields.Boolean(
        required=True, metadata=about("False if a seat brings something other than a card list.")
    )
    switches = fields.List(
        fields.Nested(SwitchSchema),
        required=True,
        metadata=about("The options that are true or false, and false unless given."),
    )
    score_counter = fields.String(allow_none=True, metadata=about("The counter worth charting."))
    summary = fields.String(required=True, metadata=about("What it is. May be empty."))
    minutes = fields.List(
        fields.Integer(),
        required=True,
        allow_none=True,
        metadata=about("An estimate of the least and the most that people take over a game."),
    )
    endings = fields.Dict(
        fields.String(),
        fields.Nested(EndingSchema),
        required=True,
        metadata=about("Words for the game's own reasons of a result."),
    )


class GamesSchema(Schema):
    games = fields.List(fields.Nested(GameSchema), required=True)
    bots = fields.List(fields.String(), required=True)


class JsonSchemaSchema(Schema):
    class Meta:
        unknown = INCLUDE

    edits = fields.List(
        fields.Dict(),
        required=True,
        metadata=about("Each `op`, with its `label`, `params`, and any `zones` or `fields`."),
    )


class CardsQuery(Query):
    cursor = text(300, load_default="", metadata=about("The `next` of the page before."))
    limit = whole_in_query(1, load_default=200, metadata=about("At most 1,000 come at once."))
    q = text(200, load_default="", metadata=about("Only names that hold this."))


class CardsSchema(Schema):
    cards = fields.List(
        fields.Dict(),
        required=True,
        metadata=about(
            "Definitions in the game's JSON form, each with `full_name` and `text`."
            " An imported Lorcana card adds `printed`."
        ),
    )
    next = fields.String(allow_none=True)


class UnsupportedSchema(Schema):
    name = fields.String(required=True)
    reason = fields.String(required=True)


class CardImportSchema(Schema):
    imported = fields.Integer(required=True, metadata=about("Distinct playable cards."))
    unsupported = fields.List(fields.Nested(UnsupportedSchema), required=True)
    sets = fields.Integer(required=True, metadata=about("The sets whose legality it gives."))
    warnings = fields.List(fields.String(), required=True)


class SetImportSchema(Schema):
    sets = fields.List(fields.String(), required=True, metadata=about("The codes of those taken."))
    warnings = fields.List(fields.String(), required=True)


class BanImportSchema(Schema):
    bans = fields.Dict(
        fields.String(),
        fields.Integer(),
        required=True,
        metadata=about("How many each mode's list has."),
    )
    warnings = fields.List(
        fields.String(),
        required=True,
        metadata=about("The names that fit no card yet. They are kept."),
    )


class LegalitySchema(Schema):
    today = fields.Date(required=True)
    sets = fields.List(
        fields.Dict(),
        required=True,
        metadata=about(
            "`code`, `name`, `dated`, and `legality` by mode: `allowed`, `since`, `until`."
        ),
    )
    bans = fields.Dict(
        fields.String(),
        fields.Dict(),
        required=True,
        metadata=about(
            "The imported lists by mode: `imported`, and `bans` with `name`, `since`, `lifted`."
        ),
    )


class DeckCheckQuery(Query):
    mode = text(64, load_default=None, metadata=about("By default, the game's first."))
    on = text(64, metadata=about("The day for rotation and bans, as 2026-03-01. Default: today."))
    sets = BoundedList(
        text(1000),
        0,
        200,
        metadata=about("Only these sets, in place of the rotation. Repeat it, or use commas."),
    )
    banned = BoundedList(text(400), 0, 200, metadata=about("A further banned card. Repeatable."))


class DeckProblemSchema(Schema):
    message = fields.String(required=True)
    rule = fields.String()
    line = fields.Integer()
    suggestions = fields.List(fields.String())


class CardDataSchema(Schema):
    oldest = fields.Date(allow_none=True, metadata=about("The oldest record of the deck's cards."))
    newest = fields.Date(allow_none=True)
    sets = fields.Date(allow_none=True, metadata=about("The newest imported set legality."))
    bans = fields.Date(allow_none=True, metadata=about("When the mode's ban list was imported."))
    message = fields.String(required=True)


class DeckContentsSchema(Schema):
    cards = fields.Dict(
        fields.String(), fields.Integer(), required=True, metadata=about("Copies by card id.")
    )
    roles = fields.Dict(
        fields.String(),
        fields.String(),
        required=True,
        metadata=about("The id of the card in each role, such as Wartide's `home`."),
    )


class StarterSchema(DeckContentsSchema):
    name = fields.String(required=True)


class DeckBuildingSchema(Schema):
    starters = fields.List(fields.Nested(StarterSchema), required=True)
    roles = fields.Dict(
        fields.String(),
        fields.List(fields.String()),
        required=True,
        metadata=about("Each role in a deck, with the ids of the cards that can take it."),
    )
    excluded = fields.Dict(
        fields.String(),
        fields.String(),
        required=True,
        metadata=about("Why no deck may hold a card, by its id. The check has the last word."),
    )
    note = fields.String(required=True, metadata=about("What no check will tell. May be empty."))


class DeckCheckSchema(Schema):
    legal = fields.Boolean(required=True)
    cards = fields.Dict(fields.String(), fields.Integer(), required=True)
    contents = fields.Nested(DeckContentsSchema, required=True)
    problems = fields.List(fields.Nested(DeckProblemSchema), required=True)
    unread = fields.List(
        fields.Nested(DeckProblemSchema),
        required=True,
        metadata=about("The problems that kept a part of the list out of `cards`."),
    )
    unsupported = fields.List(fields.String(), required=True)
    by_hand = fields.Boolean(
        required=True, metadata=about("It has unsupported cards, and all can be played by hand.")
    )
    warnings = fields.List(
        fields.String(), required=True, metadata=about("What could not be checked.")
    )
    on = fields.Date(allow_none=True, metadata=about("The day that was checked, if one was."))
    card_data = fields.Nested(
        CardDataSchema,
        allow_none=True,
        metadata=about("How old the data is, where the check rests on any."),
    )


@route(blueprint, "GET", "/games", returns=GamesSchema())
def list_games(call: Call) -> dict[str, Any]:
    """The games on this server. A game's first mode is its default."""
    return {"games": [_describe(game) for game in all_games()], "bots": working_bots()}


@route(blueprint, "GET", "/games/<id:game>/schema", returns=JsonSchemaSchema())
def get_table_schema(call: Call, game: str) -> dict[str, Any]:
    """The JSON Schema of a game's `table`, from the deal on, with the game's `edits` beside it."""
    found = known_game(game)
    return {**msgspec.json.schema(found.table_type), "edits": found.edit_schema()}


@route(
    blueprint,
    "GET",
    "/games/<id:game>/cards",
    query=CardsQuery(),
    returns=CardsSchema(),
    costly=True,
)
def list_cards(call: Call, game: str) -> dict[str, Any]:
    """Shipped and imported card definitions, by id."""
    found = known_game(game)
    catalog, wanted = call.runtime.catalog.cards(found), call.query["q"].casefold()
    limit = min(call.query["limit"], _MOST_CARDS_A_PAGE)
    later = (key for key in sorted(catalog) if key > call.query["cursor"])
    keys = list(islice((k for k in later if wanted in catalog[k].full_name.casefold()), limit + 1))
    return {
        "cards": [describe_card(found, catalog[key]) for key in keys[:limit]],
        "next": keys[limit - 1] if len(keys) > limit else None,
    }


def require_admin(call: Call, **_: Any) -> None:
    call.caller.require(call.caller.role == "admin", "the admin token")


@route(
    blueprint,
    "POST",
    "/games/<id:game>/cards",
    guard=require_admin,
    body="application/octet-stream",
    returns=CardImportSchema(),
    costly=True,
    max_body=MAX_FILE_BYTES,
    creates=True,
)
def import_cards(call: Call, game: str) -> dict[str, Any]:
    """Import a card file (admin).

    Importing again is safe, and changes no match that has begun.
    """
    require_admin(call)
    return commands.import_cards(call.runtime, known_game(game), call.raw)._asdict()


@route(
    blueprint,
    "POST",
    "/games/<id:game>/sets",
    guard=require_admin,
    body="application/octet-stream",
    returns=SetImportSchema(),
    costly=True,
    max_body=MAX_FILE_BYTES,
    creates=True,
)
def import_sets(call: Call, game: str) -> dict[str, Any]:
    """Import set legality (admin). It outranks older card records."""
    require_admin(call)
    return commands.import_sets(call.runtime, known_game(game), call.raw)._asdict()


@route(
    blueprint,
    "POST",
    "/games/<id:game>/bans",
    guard=require_admin,
    body="application/octet-stream",
    returns=BanImportSchema(),
    costly=True,
    max_body=banlist.MAX_BYTES,
    creates=True,
)
def import_bans(call: Call, game: str) -> dict[str, Any]:
    """Import a ban list (admin). It replaces the earlier list of each mode that it names."""
    require_admin(call)
    return commands.import_bans(call.runtime, known_game(game), call.raw)._asdict()


@route(blueprint, "GET", "/games/<id:game>/legality", returns=LegalitySchema())
def get_legality(call: Call, game: str) -> dict[str, Any]:
    """The sets and the ban lists that have been imported."""
    found = known_game(game)
    pool = call.runtime.catalog.pool(found)
    bare = (CardSet(code=code) for code in found.sets_of(pool.cards.values()))
    sets = list(pool.legality.with_sets(bare).sets.values())
    return {"today": commands.today(call.runtime), "sets": sets, "bans": pool.legality.bans}


@route(
    blueprint,
    "POST",
    "/games/<id:game>/decks/check",
    harmless=True,
    body="text/plain",
    query=DeckCheckQuery(),
    returns=DeckCheckSchema(),
    cost=5,
    costly=True,
)
def check_deck(call: Call, game: str) -> dict[str, Any]:
    """Check a deck list, and report all its problems at once.

    A legal deck with unsupported cards can enter a paper event and, if the answer has `by_hand`, a
    match or an event that is played by hand.
    """
    found, mode, options = _asked_format(call, game)
    pool = call.runtime.catalog.pool(found)
    check = check_deck_list(found, mode, options, call.raw, pool)
    contents = contents_of(check.deck, found.deck_roles(pool.cards))
    more = {"contents": contents, "unread": check.unread, "by_hand": check.needs_hand_play(found)}
    return {**check.report(options), **more}


@route(
    blueprint,
    "GET",
    "/games/<id:game>/decks",
    query=DeckCheckQuery(),
    returns=DeckBuildingSchema(),
    cost=10,
    costly=True,
)
def get_deck_building(call: Call, game: str) -> dict[str, Any]:
    """What a deck builder needs for a mode: its starters, and the cards that it excludes."""
    found, mode, options = _asked_format(call, game)
    pool = call.runtime.catalog.pool(found)
    roles, excluded = found.deck_roles(pool.cards), found.excluded_cards(mode, options, pool)
    return {
        "starters": [
            {"name": deck.name, **contents_of(deck, roles)} for deck in found.starters(mode)
        ],
        "roles": roles,
        "excluded": {key: problem.message for key, problem in excluded.items()},
        "note": found.deck_note(mode),
    }


def _asked_format(call: Call, game: str) -> tuple[AnyGame, str, dict[str, Any]]:
    """The game, the mode and the pinned options of a `DeckCheckQuery`."""
    found, mode = game_and_mode(known_game(game).id, call.query["mode"])
    asked = {name: value for name, value in call.query.items() if name != "mode"}
    if "sets" in asked:
        asked["sets"] = ",".join(asked["sets"]).replace(",", " ").split()
    # A game without formats ignores them, as it does any parameter that it does not know.
    options = commands.options_for(
        call.runtime, found, mode, asked if found.constructed_modes else {}
    )
    return found, mode, options


def known_game(game_id: str) -> AnyGame:
    try:
        return find_game(game_id)
    except UnknownGameError as error:
        raise NotFoundError("unknown_game", str(error)) from error


@cache
def _describe(game: AnyGame) -> dict[str, Any]:
    modes = [_describe_mode(game, mode) for mode in game.modes]
    guide = read_guide(game.guide_package)
    return {
        "id": game.id,
        "name": game.name,
        "rules": game.rules,
        "modes": modes,
        "decks": list(dict.fromkeys(name for mode in modes for name in mode["decks"])),
        "constructed_modes": list(game.constructed_modes),
        "deck_lists": game.deck_lists,
        "switches": msgspec.to_builtins(game.switches),
        "score_counter": game.score_counter,
        "summary": guide.summary,
        "minutes": guide.minutes,
        "endings": guide.endings,
    }


def _describe_mode(game: AnyGame, mode: Mode) -> dict[str, Any]:
    starters = game.starters(mode.id)
    fewest, most = mode.seats
    return {
        "id": mode.id,
        "name": mode.name,
        "seats": mode.seats,
        "usual_seats": mode.usual_seats or fewest,
        "sides": mode.sides,
        "goal": read_guide(game.guide_package).goal(mode.id),
        "decks": [deck.name for deck in starters],
        "seat_decks": [
            [deck.name for deck in starters if not game.check_seat(deck, mode.id, seat, {})]
            for seat in range(most)
        ],
    }
