"""Noun phrases as the objects of effects: which zone, how many, and who picks."""

from collections.abc import Iterator
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.nouns import add_word, read_things
from projections.games.lorcana.cards.grammar.reading import ANY_KIND, LOOKED_AT, Cards, Reading
from projections.games.lorcana.cards.grammar.references import reference, touched_by
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.things import Things
from projections.games.lorcana.cards.vocabulary import EVERY, SELF, Filter, Target

#: The words before a noun that only describe it. The others say whose, or how many.
_ADJECTIVES = ("OTHER", "CONDITION_WORD", "INK_COLOUR", "NON", "classes")
_PLACING_VERBS = (
    "put_on_bottom", "put_on_top", "shuffle_into_deck", "put_in_inkwell", "put_in_discard",
    "return_to_hand",
)  # fmt: skip
#: The verbs that the words before "this way" can report on.
_REPORTED = {
    "removed damage": ("heal",),
    "dealt damage": ("damage",),
    "into your discard": ("mill", "put_in_discard"),
    "banished": ("banish",),
    "discarded": ("discard",),
    "returned": ("return_to_hand",),
    "readied": ("ready",),
    "exerted": ("exert",),
    "moved": ("move", *_PLACING_VERBS),
    "revealed": ("look", "reveal"),
}


def done_this_way(reading: Reading, words: Node, wanted: Filter) -> Target:
    """The cards that one earlier effect of this ability changed, in everyone's sight."""
    verbs = next(verbs for phrase, verbs in _REPORTED.items() if words.says(phrase))
    done = reading.times_done(*verbs)
    words.require(len(done) == 1)
    effect, block = done[0]
    reading.lean_on(block)
    if effect.do == "look":
        words.require(effect.reveal and reading.look and not reading.look.is_over)
        return Target("all", replace(wanted, zone="looked_at", side=wanted.side or "either"))
    is_hidden = effect.target.filter.zone in ("hand", "looked_at")
    words.require(not is_hidden or effect.reveal or effect.do in ("discard", "reveal"))
    verb = "put_in_discard" if effect.do == "mill" else effect.do
    return replace(touched_by(verb, "affected"), filter=wanted)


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
    things.node.require(zone in ("play", "discard", "hand", "looked_at", "under"))
    if zone in ("hand", "looked_at"):
        # "Chosen" alone means a card in play.
        things.node.require(things.zone or not things.chosen)
        things.node.require(things.fields.pop("side", "yours") == "yours")
    return zone


def _looks_at_own(reading: Reading) -> bool:
    return reading.look is None or not reading.look.is_theirs


def as_target(reading: Reading, things: Things, usual_zone: str = "play") -> Cards:
    """The phrase as the object of an effect."""
    node = things.node
    node.require(things.bound is None and not things.is_seen_by_owner)
    if things.done_to is not None:
        node.require(things.zone is None and (things.every or (things.is_bare and things.plural)))
        cards = things.described(done_this_way(reading, things.done_to, things.filter()))
        is_own_look = (
            reading.look is not None and reading.look.block.actor == reading.actor == "you"
        )
        cards.mine |= is_own_look and things.done_to.says("revealed")
        return cards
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
    cards.mine |= zone in ("hand", "under") or (zone == "looked_at" and _looks_at_own(reading))
    cards.or_discard = things.or_discard
    cards.plural = target.kind == "all" or target.count != 1
    return cards


def read_phrase(reading: Reading, node: Node, usual_zone: str = "play") -> Cards:
    """A `card_phrase` as the object of an effect."""
    inner = node.first
    if inner.name == "reference":
        cards = reference(reading, inner.first)
        is_there = reading.has_left if cards.target == SELF else cards.verb in ("banish", "discard")
        node.require("FROM_DISCARD" not in node or (is_there and cards.mine))
        return cards
    if inner.name == "things":
        return as_target(reading, read_things(reading, inner, takes_all=True), usual_zone)
    reading.looked_at(inner)
    if inner.name == "LOOKED_REST":
        return Cards(LOOKED_AT, ANY_KIND, _looks_at_own(reading), plural=True)
    count = EVERY if inner.says("any") else inner.number
    target = Target("chosen", LOOKED_AT.filter, count, inner.says("any", "up to"))
    return Cards(target, ANY_KIND, _looks_at_own(reading), plural=count > 1)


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
    yield (lead := _first_of_two(reading, first, second, usual_zone))
    if "things" in second and not _has_determiner(second.first):
        yield _share_words(reading, first["things"], second.first)
    else:
        yield read_phrase(reading, second, usual_zone)
    # "They" and "this way" would now mean both groups, and the engine keeps only the last.
    reading.last_verb = ""
    both = Cards(None, ANY_KIND, plural=True)
    if lead.target == SELF:
        reading.mention(both)
    else:
        reading.rebind_it(both)


def only_phrase(node: Node) -> Node:
    node.require(len(node.children) == 1 and "card_phrase" in node)
    node.require("FROM_DISCARD" not in node.first)
    return node.first


def one_of(reading: Reading, node: Node, usual_zone: str = "play") -> Cards:
    """`cards` where only a single phrase makes sense."""
    node.require(len(node.children) == 1)
    return next(each_of(reading, node, usual_zone))
