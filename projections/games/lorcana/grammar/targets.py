"""Noun phrases as the objects of effects: which zone, how many, and who picks."""

from collections.abc import Iterator
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.lorcana.grammar.nouns import ANY_KIND, Things, add_word, read_things
from projections.games.lorcana.grammar.reading import LOOKED_AT, Cards, Reading
from projections.games.lorcana.grammar.references import reference
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.vocabulary import EVERY, Target

#: The words before a noun that only describe it. The others say whose, or how many.
_ADJECTIVES = ("OTHER", "CONDITION_WORD", "INK_COLOUR", "NON", "classes")


def _zone_of(reading: Reading, things: Things, usual: str) -> str:
    zone = things.zone or usual
    if things.zone is None and reading.look and not reading.look.is_over:
        # "Play a character" could now mean one in the hand, or one of the cards looked at.
        things.node.require(things.is_card or usual == "play")
        if things.is_card:
            reading.looked_at(things.node)
            zone = "looked_at"
    if zone == "play":
        things.node.require(things.kinds <= {"character", "item", "location"})
        things.node.require(things.chosen or not things.is_card)
    things.node.require(zone in ("play", "discard", "hand", "looked_at"))
    if zone in ("hand", "looked_at"):
        # "Chosen" alone means a card in play.
        things.node.require(things.zone or not things.chosen)
        things.node.require(things.fields.pop("side", "yours") == "yours")
    return zone


def as_target(reading: Reading, things: Things, usual_zone: str = "play") -> Cards:
    """The phrase as the object of an effect."""
    node = things.node
    node.require(things.bound is None and not things.is_seen_by_owner)
    zone = _zone_of(reading, things, usual_zone)
    wanted = things.filter(zone)
    if things.every or (things.is_bare and things.plural):
        target = Target("all", wanted)
    else:
        node.require(not reading.static and (not things.is_bare or node.says("another")))
        node.require(things.count or not things.plural)
        target = Target(
            "random" if things.random else "chosen", wanted, things.count or 1, things.up_to
        )
    cards = things.described(target)
    cards.mine |= zone in ("hand", "looked_at")
    cards.plural = target.kind == "all" or target.count != 1
    return cards


def read_phrase(reading: Reading, node: Node, usual_zone: str = "play") -> Cards:
    """A `card_phrase` as the object of an effect."""
    inner = node.first
    if inner.name == "reference":
        return reference(reading, inner.first)
    if inner.name == "things":
        return as_target(reading, read_things(reading, inner), usual_zone)
    reading.looked_at(inner)
    if inner.name == "LOOKED_REST":
        return Cards(LOOKED_AT, ANY_KIND, mine=True, plural=True)
    count = EVERY if inner.says("any") else inner.number
    target = Target("chosen", LOOKED_AT.filter, count, inner.says("any", "up to"))
    return Cards(target, ANY_KIND, mine=True, plural=count > 1)


def _share_words(reading: Reading, first: Node, second: Node) -> Cards:
    """ "Your characters and locations": the first phrase's owner is the second's too."""
    lead, things = read_things(reading, first), read_things(reading, second)
    second.require(lead.fields.keys() <= {"types", "side"} and "after" not in first)
    second.require(things.fields.keys() <= {"types", "at"} and (lead.every or lead.is_bare))
    things.every = True
    if "side" in lead.fields:
        things.set("side", lead.fields["side"])
    return as_target(reading, things)


def _is_narrowed(things: Things) -> bool:
    return "after" in things.node or "classifications" in things.fields


def read_either(reading: Reading, node: Node, their_side: str | None = None) -> Things:
    """ "A Hero character card or a song card from your discard": one card, of either kind."""
    options = [read_things(reading, each, their_side) for each in node.all("things")]
    last = options[-1]
    for option in options:
        node.require(
            not option.plural and not option.up_to and not option.every and not option.bound
        )
        node.require(option.zone in (None, last.zone) and option.chosen == last.chosen)
        node.require(option.fields.get("side") in (None, last.fields.get("side")))
    # Words after the last noun might reach back over the others.
    trailing = {word.first.name for word in last.node.all("after")} - {"IN_ZONE", "IN_PLAY"}
    node.require(not trailing or all(_is_narrowed(option) for option in options))
    node.require("side" not in last.fields or last.zone or all("side" in o.fields for o in options))
    side = {"side": last.fields["side"]} if "side" in last.fields else {}
    filters = tuple(replace(option.filter(), side=None) for option in options)
    kinds = frozenset().union(*(option.kinds for option in options))
    return changed(last, node=node, fields={**side, "any_of": filters}, mixed_kinds=kinds)


def _has_determiner(things: Node) -> bool:
    words = things.all("before")
    return any(word.first.name not in _ADJECTIVES or word.words == "another" for word in words)


def _first_of_two(reading: Reading, first: Node, second: Node, usual_zone: str) -> Cards:
    """The words that end the second phrase may be meant for the first too."""
    if "things" not in first or "things" not in second or "after" in first.first:
        return read_phrase(reading, first, usual_zone)
    things = read_things(reading, first.first)
    endings = [word.first for word in second.first.all("after")]
    if things.is_card and [word.name for word in endings] == ["IN_ZONE"]:
        # "A song card and an item card from your discard"
        add_word(reading, things, endings[0])
    elif things.every or things.is_bare:
        second.require(not endings or "side" in things.fields)
    return as_target(reading, things, usual_zone)


def each_of(reading: Reading, node: Node, usual_zone: str = "play") -> Iterator[Cards]:
    """The one or two phrases of `cards`. Add the effect on one before taking the next."""
    if "either_kind" in node:
        yield as_target(reading, read_either(reading, node.first), usual_zone)
        return
    first, *rest = node.all("card_phrase")
    if not rest:
        yield read_phrase(reading, first, usual_zone)
        return
    (second,) = rest
    yield _first_of_two(reading, first, second, usual_zone)
    if "things" in second and not _has_determiner(second.first):
        yield _share_words(reading, first["things"], second.first)
    else:
        yield read_phrase(reading, second, usual_zone)
    # "They" and "this way" would now mean both groups, and the engine keeps only the last.
    reading.last_verb = ""
    reading.rebind_it(Cards(None, ANY_KIND, plural=True))


def only_phrase(node: Node) -> Node:
    node.require(len(node.children) == 1 and "card_phrase" in node)
    return node.first


def one_of(reading: Reading, node: Node, usual_zone: str = "play") -> Cards:
    """`cards` where only a single phrase makes sense."""
    node.require(len(node.children) == 1)
    return next(each_of(reading, node, usual_zone))
