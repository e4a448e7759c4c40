"""Compiling printed rules text into the effect vocabulary.

A card is playable only if each of its paragraphs has exactly one meaning. Anything else makes it
unsupported, with the words that stopped it (LC-G16).
"""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from projections.games.kit.text import name_words
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files import PrintedCard
from projections.games.lorcana.cards.files.rulestext import rules_paragraphs
from projections.games.lorcana.cards.grammar.abilities import read_abilities
from projections.games.lorcana.cards.grammar.conditions import read_condition
from projections.games.lorcana.cards.grammar.keywords import Shift, read_keyword, read_special_shift
from projections.games.lorcana.cards.grammar.parser import readings
from projections.games.lorcana.cards.grammar.prices import read_price
from projections.games.lorcana.cards.grammar.reading import Reading
from projections.games.lorcana.cards.grammar.syntax import Node, NotUnderstoodError
from projections.games.lorcana.cards.vocabulary import Ability, Condition, Effect

MOST_PARAGRAPHS = 12
_ANY_NUMBER_OF_COPIES = 999
_LONGEST_NAME = 100


class _Meaning(Struct, frozen=True):
    """What one paragraph adds to a card."""

    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    also_named: tuple[str, ...] = ()
    shift_cost: Effect | None = None
    shift_wildcard: bool = False
    shift_names: tuple[str, ...] = ()
    shift: Shift | None = None
    max_copies: int = 0
    #: The card that `max_copies` speaks of.
    title: str = ""
    #: When the card's one activated ability needs no ink.
    free_use: Condition | None = None


def _meaning(node: Node, card_type: str) -> _Meaning:
    match node.name:
        case "keywords":
            return _Meaning(keywords=tuple(read_keyword(k, card_type) for k in node.all("keyword")))
        case "copies":
            limit = node["COPY_LIMIT"]
            copies = _ANY_NUMBER_OF_COPIES if limit.says("any") else limit.number
            return _Meaning(max_copies=copies, title=node["CARD_TITLE"].text)
        case "special_shift":
            node.require(card_type == "character")
            keyword = node["NUMBERED_SHIFT"].text.title()
            return _Meaning(keywords=(keyword,), shift=read_special_shift(node))
        case "also_named" | "shift_onto_either":
            names = tuple(name.text for name in node.all("NAME"))
            is_for_shift = node.name == "shift_onto_either" or "FOR_SHIFT" in node
            return _Meaning(shift_names=names) if is_for_shift else _Meaning(also_named=names)
        case "shift_wildcard":
            return _Meaning(shift_wildcard=True)
        case "free_use":
            return _Meaning(free_use=read_condition(Reading(card_type), node["if_so"]))
        case "shift_cost":
            reading = Reading(card_type)
            read_price(reading, node["order"])
            cost, *more = reading.block.effects()
            is_own = cost.do == "discard" or cost.target.filter.side == "yours"
            node.require(is_own and not cost.target.up_to and not more and card_type == "character")
            # The card to be shifted onto must not be spent.
            node.require(cost.target.filter.zone != "play" or cost.target.filter.types == ("item",))
            return _Meaning(shift_cost=cost)
    return _Meaning(abilities=tuple(read_abilities(node, card_type)))


@lru_cache(maxsize=4096)
def _understand(
    paragraph: str, card_type: str, own_classes: tuple[str, ...] = ()
) -> _Meaning | str:
    """The paragraph's one meaning, or the words that have none or several."""
    meanings, stopped_at = set(), []
    try:
        trees = readings(paragraph, own_classes)
    except NotUnderstoodError as error:
        return str(error)
    for tree in trees:
        try:
            meanings.add(_meaning(tree.first, card_type))
        except NotUnderstoodError as error:
            stopped_at.append(str(error))
        except ValueError:
            # The vocabulary itself refuses this combination.
            stopped_at.append(paragraph)
    if len(meanings) == 1:
        return meanings.pop()
    return paragraph if meanings else max(stopped_at, key=len)


def _printed_fields(printed: PrintedCard) -> dict[str, Any]:
    stats = ("strength", "willpower", "lore", "move_cost")
    return {
        "id": printed.id,
        "name": printed.name,
        "version": printed.version,
        "aliases": printed.aliases,
        "type": printed.type,
        "inks": [ink.title() for ink in printed.inks],
        "cost": printed.cost,
        "inkable": printed.inkable,
        "classifications": printed.classifications,
        **{stat: getattr(printed, stat) or 0 for stat in stats},
    }


def _abilities(meanings: list[_Meaning]) -> list[Ability]:
    abilities = [ability for meaning in meanings for ability in meaning.abilities]
    activated = [ability for ability in abilities if ability.trigger == "activated"]
    for condition in (meaning.free_use for meaning in meanings if meaning.free_use):
        if len(activated) != 1 or activated[0].once_per_turn:
            raise ValueError("it is not clear which ability may be used for free")
        (usual,) = activated
        abilities.append(replace(usual, cost=replace(usual.cost, ink=0), condition=condition))
    return abilities


def _named(meaning: _Meaning, name: str | None) -> _Meaning:
    if not name:
        return meaning
    title = name.upper()[:_LONGEST_NAME]
    return replace(meaning, abilities=tuple(replace(a, name=title) for a in meaning.abilities))


def _fields_of(printed: PrintedCard, meanings: list[_Meaning]) -> dict[str, Any]:
    fields: dict[str, Any] = {"keywords": [k for meaning in meanings for k in meaning.keywords]}
    if printed.type == "character" and printed.name.count(" & ") == 1:
        # LC-79
        fields["also_named"] = printed.name.split(" & ")
    for meaning in meanings:
        for name in ("also_named", "shift_cost", "shift_wildcard", "shift_names", "max_copies"):
            if value := getattr(meaning, name):
                fields[name] = value
        if meaning.shift:
            fields |= asdict(meaning.shift)
    return fields


def _check_shift(fields: dict[str, Any]) -> None:
    if sum(keyword.startswith("Shift") for keyword in fields["keywords"]) > 1:
        raise ValueError("it has more than one Shift")
    if fields.get("shift_pair") and len(fields.get("also_named", ())) != 2:
        raise ValueError("it Shifts onto two characters but has not two names")


def compile_card(printed: PrintedCard) -> LorcanaCard:
    """An unsupported card keeps what deck checks need: its stats, keywords and copy limit."""
    fields = _printed_fields(printed)
    meanings: list[_Meaning] = []
    reasons = [printed.problem] if printed.problem else []
    if len(printed.texts) > MOST_PARAGRAPHS:
        reasons.append(f"It has more than {MOST_PARAGRAPHS} paragraphs of text.")
    own_names = (name_words(printed.full_name), name_words(printed.name))
    names = {text: each.name for each in printed.printed.text for text in rules_paragraphs([each])}
    for paragraph in printed.texts[:MOST_PARAGRAPHS]:
        own_classes = tuple(c for c in printed.classifications if c in paragraph and c != "Song")
        meaning = _understand(paragraph, printed.type, own_classes)
        if isinstance(meaning, str):
            reasons.append(f'Not understood: "{meaning}"')
        elif meaning.title and name_words(meaning.title) not in own_names:
            reasons.append(f'Its limit on copies names another card: "{meaning.title}"')
        else:
            meanings.append(_named(meaning, names.get(paragraph)))
    fields |= _fields_of(printed, meanings)
    if not reasons:
        try:
            _check_shift(fields)
            return _checked({**fields, "abilities": _abilities(meanings)})
        except (ValueError, msgspec.ValidationError) as error:
            reasons.append(f"It is beyond what a card may be: {error}.")
    return _unsupported(fields, " ".join(reasons))


def _checked(fields: dict[str, Any]) -> LorcanaCard:
    """Going through plain data applies every bound that a stored definition must meet."""
    return msgspec.convert(msgspec.to_builtins(fields), LorcanaCard)


def _unsupported(fields: dict[str, Any], reason: str) -> LorcanaCard:
    try:
        return _checked({**fields, "unsupported": reason})
    except msgspec.ValidationError:
        return LorcanaCard(
            id=fields["id"],
            name=fields["name"],
            version=fields["version"] and fields["version"][:200],
            type=fields["type"],
            inks=tuple(fields["inks"][:2]),
            cost=0,
            unsupported=reason,
        )
