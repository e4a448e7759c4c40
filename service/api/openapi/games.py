"""The types of each installed game's table, actions, facts and cards."""

import logging
from typing import Annotated, Any, TypedDict

from msgspec import Meta

from projections.games.contract import AnyGame, Game
from projections.games.registry import all_games
from projections.games.shapes import action_shapes, fact_shapes
from projections.match import shapes
from service.api.openapi.components import Components, Json, camel_case, types_of

log = logging.getLogger(__name__)

_DESCRIPTIONS = {
    "Table": "What one viewer sees of a game. A position's `game` says which kind it is.",
    "Action": "An answer to a decision. Send one that is listed, with any `inputs` added.",
    "Fact": "Something that an event caused, without the fields that are secret from the viewer.",
    "Card": "A card's definition. A field that has its default is left out.",
}
_UNDECLARED = {
    "type": "object",
    "properties": {"type": {"type": "string"}},
    "required": ["type"],
    "additionalProperties": {},
}


class CardWords(TypedDict):
    full_name: Annotated[str, Meta(description="The name that tells it from every other card.")]
    text: Annotated[str, Meta(description="What it does, in plain words.")]


class HiddenAction(TypedDict):
    """Another seat's action, whose other fields may be secret."""

    type: str


def add_game_types(components: Components) -> dict[str, Json]:
    """References to the unions over all games, by name."""
    undealt, words, hidden = components.add_types(
        "", [shapes.UndealtTable, CardWords, HiddenAction]
    )
    variants: dict[str, list[Json]] = {"Table": [undealt], "Action": [], "Fact": [], "Card": []}
    for kind, common in (("Action", shapes.ACTIONS), ("Fact", shapes.FACTS)):
        of_any_game = components.add_types("", types_of(common, kind))
        variants[kind].append(components.add_union(f"Match{kind}", "In any game.", of_any_game))
    for game in all_games():
        for kind, reference in _add_game(components, game, words).items():
            variants[kind].append(reference)
    unions = {
        kind: components.add_union(kind, _DESCRIPTIONS[kind], variants[kind]) for kind in variants
    }
    seen = [unions["Action"], hidden]
    return {**unions, "SeenAction": components.add_union("SeenAction", "A move in a log.", seen)}


def _add_game(components: Components, game: AnyGame, words: Json) -> dict[str, Json]:
    prefix = camel_case(game.id)
    try:
        table, card, actions, facts = _declared(components, game, prefix)
    except Exception:
        # One plug-in whose types have no JSON Schema must not take the document down.
        log.exception("The types of the game %r could not be described", game.id)
        (table,) = components.add_types(prefix, [shapes.PlainTable])
        card, actions, facts = {"type": "object", "additionalProperties": {}}, [], []

    def add(kind: str, schema: Json) -> Json:
        return components.add(prefix + kind, {**schema, "x-game": game.id})

    def union(variants: list[Json]) -> Json:
        return {"type": "object", "anyOf": variants} if variants else _UNDECLARED

    is_named = table.get("$ref", "").endswith(f"/{prefix}Table")
    if is_named:
        components.schemas[f"{prefix}Table"]["x-game"] = game.id
    return {
        "Table": table if is_named else add("Table", {"allOf": [table]}),
        "Action": add("Action", union(actions)),
        "Fact": add("Fact", union(facts)),
        "Card": add("Card", {"allOf": [card, words]}),
    }


def _declared(
    components: Components, game: AnyGame, prefix: str
) -> tuple[Json, Json, list[Json], list[Json]]:
    table_type: Any = shapes.PlainTable if game.table_type == Game.table_type else game.table_type
    actions = types_of(action_shapes(game) or {}, "Action")
    facts = types_of(fact_shapes(game) or {}, "Fact")
    table, card, *rest = components.add_types(
        prefix, [table_type, game.card_type, *actions, *facts]
    )
    return table, card, rest[: len(actions)], rest[len(actions) :]
