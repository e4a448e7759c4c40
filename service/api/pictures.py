"""Card pictures. No route here knows of a match, so no answer depends on a hand or a deck."""

from typing import Any, get_args

from flask import Response
from marshmallow import Schema, fields

from projections.commands import pictures as commands
from projections.errors import InvalidError, NotFoundError
from projections.games.contract import AnyGame
from projections.pictures import (
    LinkPolicy,
    LinkScope,
    Pictures,
    allowed_links,
    link_policies,
    offered_hosts,
)
from service.api.bodies import MEGABYTE
from service.api.fields import BoundedList, Query, about, choice, text
from service.api.games import known_game, require_admin
from service.api.routing import API_PREFIX, Call, new_blueprint, route
from service.pictures.adding import Report, add_files, match_names
from service.pictures.files import MOST_FILES, in_upload
from service.pictures.images import MAX_FILE_BYTES, PictureError, scale_down
from service.pictures.naming import MAX_PATH

blueprint = new_blueprint("pictures", "Pictures of cards.")

MAX_UPLOAD_BYTES = 60 * MEGABYTE
_PICTURES = "/games/<id:game>/pictures"
_CARD_PICTURE = "/games/<id:game>/cards/<path:card>/picture"
_LINKS = "/games/<id:game>/picture-links"
#: A shared cache would show anyone, by its speed, which pictures were fetched a moment ago.
_KEPT_BY_THE_BROWSER = "private, max-age=31536000, immutable"


def _scope(**options: Any) -> fields.String:
    meaning = "Links are for no card, for cards that a spectator has seen, or for all in view."
    return choice(*get_args(LinkScope), metadata=about(meaning), **options)


def _by_card(description: str) -> fields.Dict:
    return fields.Dict(fields.String(), fields.String(), required=True, metadata=about(description))


class PicturesSchema(Schema):
    stored = _by_card("Paths on this server, by card id.")
    linked = _by_card("Allowed links, for cards with no stored picture.")
    link_scope = _scope(required=True)


class PictureQuery(Query):
    id = text(64, required=True, metadata=about("The picture's, as in the list of pictures."))


class UploadQuery(Query):
    name = text(MAX_PATH, load_default="", metadata=about("The file's name; a zip needs none."))


class PictureNamesSchema(Schema):
    names = BoundedList(text(MAX_PATH), 0, MOST_FILES, required=True)


class MatchedPictureSchema(Schema):
    file = fields.String(required=True)
    card = fields.String(required=True)
    name = fields.String(required=True)


class UnusedPictureSchema(Schema):
    file = fields.String(required=True)
    reason = fields.String(required=True)


class PictureReportSchema(Schema):
    matched = fields.List(fields.Nested(MatchedPictureSchema), required=True)
    spare = fields.List(
        fields.Nested(MatchedPictureSchema),
        required=True,
        metadata=about("Further files of a card that has a better one."),
    )
    unmatched = fields.List(fields.Nested(UnusedPictureSchema), required=True)
    replaced = fields.Integer(required=True, metadata=about("Cards that had a picture before."))


class PictureReplacedSchema(Schema):
    replaced = fields.Boolean(required=True)


class PicturesRemovedSchema(Schema):
    removed = fields.Integer(required=True)


class AllowLinksSchema(Schema):
    scope = _scope(required=True)
    hosts = BoundedList(
        text(300),
        0,
        commands.MOST_HOSTS,
        load_default=None,
        metadata=about("Default: all offered."),
    )


class LinkPolicySchema(Schema):
    scope = _scope(required=True)
    hosts = fields.List(fields.String(), required=True)
    offered = fields.Dict(
        fields.String(),
        fields.Integer(),
        required=True,
        metadata=about("The hosts of the cards' https links, each with its number of cards."),
    )


@route(blueprint, "GET", _PICTURES, returns=PicturesSchema())
def list_pictures(call: Call, game: str) -> dict[str, Any]:
    """Where the pictures of all of a game's cards are. It is the same for every caller."""
    found = known_game(game)
    ids, policy = Pictures(call.runtime.client, game).ids(), _policy(call, game)
    links = allowed_links(call.runtime.catalog.cards(found), policy)
    # The id is in the query, which is never logged: it may stand for a card in someone's hand.
    path = f"{API_PREFIX}/games/{game}/picture?id="
    return {
        "stored": {card: path + picture_id for card, picture_id in ids.items()},
        "linked": {card: link for card, link in links.items() if card not in ids},
        "link_scope": policy.scope,
    }


# Free like the pages' own files: when a round starts, a whole venue asks from one address.
@route(
    blueprint, "GET", "/games/<id:game>/picture", query=PictureQuery(), returns="image/webp", cost=0
)
def get_picture(call: Call, game: str) -> Response:
    """A stored picture. It never changes; its replacement has another id."""
    content = Pictures(call.runtime.client, known_game(game).id).file(call.query["id"])
    if content is None:
        raise NotFoundError("unknown_picture", "There is no such picture, or it has been replaced.")
    return Response(content, mimetype="image/webp", headers={"Cache-Control": _KEPT_BY_THE_BROWSER})


@route(
    blueprint,
    "POST",
    _PICTURES,
    guard=require_admin,
    body="application/octet-stream",
    query=UploadQuery(),
    returns=PictureReportSchema(),
    max_body=MAX_UPLOAD_BYTES,
    costly=True,
)
def add_pictures(call: Call, game: str) -> Report:
    """Add or replace pictures from a zip, or one by its file's name (admin).

    All that the report lists as matched is stored at once. Sending it again is safe.
    """
    require_admin(call)
    return add_files(call.runtime, known_game(game), in_upload(call.raw, call.query["name"]))


@route(
    blueprint,
    "POST",
    f"{_PICTURES}/names",
    harmless=True,
    guard=require_admin,
    body=PictureNamesSchema(),
    returns=PictureReportSchema(),
    max_body=4 * MEGABYTE,
    costly=True,
)
def match_picture_names(call: Call, game: str) -> Report:
    """Say which card each of a folder's files is of, and store nothing (admin).

    For a collection too large for one zip: then `PUT` each matched file as its card's picture.
    """
    require_admin(call)
    return match_names(call.runtime, known_game(game), call.body["names"])


@route(
    blueprint,
    "PUT",
    _CARD_PICTURE,
    harmless=True,
    guard=require_admin,
    body="application/octet-stream",
    returns=PictureReplacedSchema(),
    max_body=MAX_FILE_BYTES,
    costly=True,
)
def put_picture(call: Call, game: str, card: str) -> dict[str, Any]:
    """Give one card a picture (admin)."""
    require_admin(call)
    found = _game_with_card(call, game, card)
    try:
        scaled = scale_down(call.raw)
    except PictureError as error:
        raise InvalidError("bad_picture", str(error)) from error
    return {"replaced": bool(commands.store_pictures(call.runtime, found, {card: scaled}))}


@route(blueprint, "DELETE", _CARD_PICTURE, guard=require_admin, returns=PicturesRemovedSchema())
def remove_picture(call: Call, game: str, card: str) -> dict[str, Any]:
    """Remove one card's picture (admin)."""
    require_admin(call)
    found = _game_with_card(call, game, card)
    return {"removed": commands.remove_pictures(call.runtime, found, [card])}


@route(
    blueprint,
    "DELETE",
    _PICTURES,
    harmless=True,
    guard=require_admin,
    returns=PicturesRemovedSchema(),
)
def remove_pictures(call: Call, game: str) -> dict[str, Any]:
    """Remove all of a game's stored pictures (admin)."""
    require_admin(call)
    return {"removed": commands.remove_pictures(call.runtime, known_game(game))}


@route(blueprint, "GET", _LINKS, returns=LinkPolicySchema())
def get_picture_links(call: Call, game: str) -> dict[str, Any]:
    """Whether browsers load the card file's own picture links, and from where."""
    return _describe_links(call, known_game(game), _policy(call, game))


@route(
    blueprint,
    "PUT",
    _LINKS,
    guard=require_admin,
    body=AllowLinksSchema(),
    returns=LinkPolicySchema(),
)
def allow_picture_links(call: Call, game: str) -> dict[str, Any]:
    """Let browsers load the card file's own picture links, or stop them (admin).

    With the scope `all`, a host can work out a player's hand. The server never fetches a link.
    """
    require_admin(call)
    found = known_game(game)
    policy = commands.allow_links(call.runtime, found, call.body["scope"], call.body["hosts"])
    return _describe_links(call, found, policy)


def _policy(call: Call, game_id: str) -> LinkPolicy:
    return link_policies(call.runtime.client).get(game_id, LinkPolicy())


def _describe_links(call: Call, game: AnyGame, policy: LinkPolicy) -> dict[str, Any]:
    offered = offered_hosts(call.runtime.catalog.cards(game))
    return {"scope": policy.scope, "hosts": policy.hosts, "offered": offered}


def _game_with_card(call: Call, game_id: str, card: str) -> AnyGame:
    game = known_game(game_id)
    if card not in call.runtime.catalog.cards(game):
        raise NotFoundError("unknown_card", f"{game.name} has no card with this id.")
    return game
