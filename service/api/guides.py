"""What teaches a game: its guide and its rules."""

from typing import Any

import msgspec
from marshmallow import Schema, fields

from projections.catalog import describe_card
from projections.games.kit.guide import read_guide, read_rules
from service.api.fields import about, list_of
from service.api.games import known_game
from service.api.routing import Call, new_blueprint, route
from service.rulebooks import rulebook

blueprint = new_blueprint("guides", "How to play each game, and its rules.")


class WhenSchema(Schema):
    modes = fields.List(fields.String(), metadata=about("It applies only in these."))
    referee = fields.Boolean(metadata=about("Only if the viewer is the referee, or is not."))
    offered = fields.List(
        fields.String(), metadata=about("Only while one of these action types is listed.")
    )
    table = fields.Dict(metadata=about("Only while an object of the table has all these fields."))


class GoalSchema(WhenSchema):
    text = fields.String(required=True)


class TipSchema(GoalSchema):
    id = fields.String(required=True)


class LessonPictureSchema(Schema):
    caption = fields.String(required=True)
    cards = fields.List(fields.String(), metadata=about("Ids of the guide's `cards`."))
    steps = fields.List(fields.String())
    dice = fields.List(fields.Integer())
    grid = fields.List(fields.String(), metadata=about("Rows of spaces, parted by blanks."))


class LessonSchema(Schema):
    title = fields.String(required=True)
    text = list_of(fields.String(), "Its paragraphs.")
    modes = fields.List(fields.String(), metadata=about("It applies only in these."))
    picture = fields.Nested(LessonPictureSchema)


class TermSchema(Schema):
    name = fields.String(required=True)
    also = list_of(fields.String(), "Other words for it.")
    text = fields.String(required=True)


class GuideSchema(Schema):
    goals = list_of(GoalSchema, "The first that applies is the viewer's.")
    lessons = list_of(LessonSchema)
    cards = list_of(fields.Dict(), "The definitions that the lessons show.")
    terms = list_of(TermSchema)
    tips = list_of(TipSchema, "For a first game, the most pressing first.")
    has_rules = fields.Boolean(required=True)


class RulesSchema(Schema):
    markdown = fields.String(required=True)
    html = fields.String(required=True, metadata=about("Each rule's id is an element's `id`."))
    ids = list_of(fields.String(), "The rules that it states.")


@route(blueprint, "GET", "/games/<id:game>/guide", returns=GuideSchema())
def get_guide(call: Call, game: str) -> dict[str, Any]:
    """How to play a game, with its terms and tips. The lists are empty if it has no guide."""
    found = known_game(game)
    guide = read_guide(found.guide_package)
    shown = {key for lesson in guide.lessons if lesson.picture for key in lesson.picture.cards}
    terms = [(names.split(" / "), text) for names, text in guide.terms.items()]
    return {
        "goals": msgspec.to_builtins(guide.goals),
        "lessons": msgspec.to_builtins(guide.lessons),
        "cards": [describe_card(found, found.cards[key]) for key in sorted(shown)],
        "terms": [{"name": name, "also": also, "text": text} for (name, *also), text in terms],
        "tips": msgspec.to_builtins(guide.tips),
        "has_rules": bool(read_rules(found.guide_package)),
    }


@route(blueprint, "GET", "/games/<id:game>/rules", returns=RulesSchema())
def get_rules(call: Call, game: str) -> dict[str, Any]:
    """A game's rules as played, with the ids that refusals cite. Empty if it brings none."""
    package = known_game(game).guide_package
    return {"markdown": read_rules(package), **rulebook(package)._asdict()}
