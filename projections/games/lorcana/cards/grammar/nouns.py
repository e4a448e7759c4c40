"""Noun phrases: "up to 2 chosen opposing characters with cost 3 or less"."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.parser import COMMON_CLASSES
from projections.games.lorcana.cards.grammar.reading import ANY_KIND, Reading
from projections.games.lorcana.cards.grammar.references import CHALLENGE_EVENTS, reference
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.things import STATS, Things, bound_limit, comparison
from projections.games.lorcana.cards.vocabulary import (
    ANY,
    EVERY,
    IT,
    SELF,
    Comparison,
    Count,
    Effect,
    Filter,
    Ink,
    Limit,
    Target,
)

_NARROWING = frozenset({"classifications", "keyword", "without_keyword", "any_of", "exerted"})
#: A card of any type in play can have these, so they reach over "character or location".
_ANYONES_KEYWORDS = ("Boost", "Ward")
_ALTERNATIVES = ("or_kind", "or_quality")
_DID = {
    "banished in a challenge": "on_banished_in_challenge",
    "banished": "on_banished",
    "was challenged": "on_challenged",
    "challenged": "on_challenge",
    "quested": "on_quest",
    "sang": "on_sing",
    "played": "on_play",
    "discarded": "on_discard",
}


_WORDS: Vocabulary[Callable[[Reading, Things, Node], None]] = Vocabulary()


@_WORDS.word("ARTICLE")
@_WORDS.word("COUNT")
@_WORDS.word("ONE_OF")
@_WORDS.word("UP_TO")
@_WORDS.word("ANY_NUMBER")
def _how_many(reading: Reading, things: Things, node: Node) -> None:
    node.require(things.count is None and things.bound is None and not things.every)
    things.up_to = node.name in ("UP_TO", "ANY_NUMBER")
    things.count = EVERY if node.name == "ANY_NUMBER" else 1 if node.says("any") else node.number
    node.require(things.count)


@_WORDS.word("BOUND")
def _bound(reading: Reading, things: Things, node: Node) -> None:
    node.require(things.is_bare)
    if node.says("than"):
        things.bound = ("more_than" if node.says("more") else "less_than", node.number)
        return
    things.bound = ("exactly", 0) if node.says("no", "none") else (comparison(node), node.number)


@_WORDS.word("EVERY")
def _every(reading: Reading, things: Things, node: Node) -> None:
    node.require(things.is_bare)
    things.every = True


@_WORDS.word("CHOSEN")
def _chosen(reading: Reading, things: Things, node: Node) -> None:
    node.require(not things.every)
    things.chosen = True


@_WORDS.word("OTHER")
def _other(reading: Reading, things: Things, node: Node) -> None:
    """Other than the cards chosen before, if there are any; else than this card."""
    alike = [c for c in reading.mentions if not c.kinds.isdisjoint(things.kinds)]
    if any(cards.was_chosen for cards in alike):
        # After a choice, "your other characters" on a character could mean either.
        is_clear = things.node.says("chosen", "same") or reading.card_type not in things.kinds
        node.require(is_clear or reading.is_gathering)
        things.set("not_picked", True)
    else:
        node.require(not any(cards.target and cards.target.kind == "subject" for cards in alike))
        things.set("other", True)


def _side(reading: Reading, things: Things, node: Node) -> str | None:
    """Whose, as the acting player sees it."""
    if node.says("their", "theirs", "they"):
        return things.their_side or node.refuse()
    is_opposing = "oppos" in node.words or "opponent" in node.words
    if not is_opposing and not node.says("your", "yours", "you"):
        return None
    node.require(reading.actor != "someone")
    things.is_seen_by_owner = reading.actor == "opponent"
    return "opposing" if is_opposing != things.is_seen_by_owner else "yours"


@_WORDS.word("OWNER")
@_WORDS.word("OPPOSING")
@_WORDS.word("OF_OWNER")
@_WORDS.word("IN_PLAY")
@_WORDS.word("IN_ZONE")
def _whose(reading: Reading, things: Things, node: Node) -> None:
    if side := _side(reading, things, node):
        things.set("side", side)
    if node.name in ("IN_PLAY", "IN_ZONE"):
        zone = next((z for z in ("hand", "discard", "inkwell", "deck") if z in node.words), "play")
        node.require(things.zone in (None, zone))
        things.zone = zone
        if zone == "discard" and things.plural and node.says("chosen player's"):
            node.require(things.count and not reading.static)
            reading.add(Effect("choose_player"))
            things.set("side", side := "chosen")
        # Several cards would have to come from one player's pile.
        node.require(side or zone == "play" or (zone == "discard" and not things.plural))


@_WORDS.word("HAND_OR_DISCARD")
@_WORDS.word("UNDER_THIS")
@_WORDS.word("FROM_THERE")
@_WORDS.word("REVEALED")
def _where(reading: Reading, things: Things, node: Node) -> None:
    node.require(things.zone is None)
    if node.name == "HAND_OR_DISCARD":
        node.require(reading.actor == "you")
        things.zone, things.or_discard = "hand", True
    elif node.name == "UNDER_THIS":
        node.require(node.says(reading.card_type))
        things.zone = "under"
    else:
        node.require(reading.looked_at(node).revealed or node.name != "REVEALED")
        things.zone = "looked_at"


@_WORDS.word("DONE_TO")
def _done_to(reading: Reading, things: Things, node: Node) -> None:
    things.done_to = node


@_WORDS.word("WITH_UNDER")
def _with_under(reading: Reading, things: Things, node: Node) -> None:
    things.set("has_under", not node.says("no"))


@_WORDS.word("WITH_INKWELL")
def _with_inkwell(reading: Reading, things: Things, node: Node) -> None:
    things.set("inkable", node.says("with"))


@_WORDS.word("THAT_NAME")
def _that_name(reading: Reading, things: Things, node: Node) -> None:
    node.require(reading.has_named)
    things.set("the_named_card", True)


@_WORDS.word("CONDITION_WORD")
@_WORDS.word("with_damage")
def _condition_word(reading: Reading, things: Things, node: Node) -> None:
    if node.words == "random":
        things.random = True
    elif node.words in ("exerted", "ready"):
        things.set("exerted", node.words == "exerted")
    else:
        things.set("damaged", not node.says("undamaged", "no"))


@_WORDS.word("INK_COLOUR")
def _ink_colour(reading: Reading, things: Things, node: Node) -> None:
    things.set("inks", tuple(ink.title() for ink in node.words.split(" or ")))


@_WORDS.word("NON")
def _non(reading: Reading, things: Things, node: Node) -> None:
    word = node.text[len("non-") :]
    if word.lower() in ANY_KIND:
        things.set("not_types", (word.lower(),))
    else:
        node.require(word.istitle() and word not in get_args(Ink))
        things.set("not_classifications", (word,))


@_WORDS.word("NOT_A_SONG")
def _not_a_song(reading: Reading, things: Things, node: Node) -> None:
    things.set("not_types", ("song",))


@_WORDS.word("classes")
def _classes(reading: Reading, things: Things, node: Node) -> None:
    node.require(things.plural or not node.says("and"))
    things.set("classifications", tuple(word.text for word in node.all("CLASS", "LONG_CLASS")))


@_WORDS.word("AT_LOCATION")
@_WORDS.word("HERE")
def _at(reading: Reading, things: Things, node: Node) -> None:
    places = [c for c in reading.mentions if c.at_location or c.kinds == {"location"}]
    is_own = bool(places) and all(cards.target == SELF for cards in places)
    has_here = is_own or (reading.card_type == "location" and not node.says("that", "there"))
    is_gone = reading.has_left and reading.card_type == "location" and not reading.as_it_happens
    node.require(node.name != "HERE" or (has_here and not is_gone))
    things.set("at", "here" if node.name == "HERE" else "a_location")


def require_picked(reading: Reading, node: Node) -> None:
    picked = next((cards for cards in reading.mentions if cards.target == IT), None)
    reading.lean_on((picked or node.refuse()).block)


@_WORDS.word("SAME_NAME")
def _same_name(reading: Reading, things: Things, node: Node) -> None:
    if node.says("this"):
        things.set("named_like", SELF)
        return
    require_picked(reading, node)
    things.set("named_like_it", True)


@_WORDS.word("WHO_DID")
def _who_did(reading: Reading, things: Things, node: Node) -> None:
    things.set("did", next(event for words, event in _DID.items() if node.says(words)))
    if node.says("played", "discarded"):
        things.set("side", "yours")


@_WORDS.word("named")
def _named(reading: Reading, things: Things, node: Node) -> None:
    # Without an "or", a comma is part of one name.
    node.require(all(word.says("or") for word in node.all("OR_NAME")[-1:]))
    things.set("names", tuple(name.text for name in node.all("NAME")))
    things.each_name = "AND_NAME" in node


@_WORDS.word("with_keyword")
def _with_keyword(reading: Reading, things: Things, node: Node) -> None:
    name = "without_keyword" if node.says("without") else "keyword"
    keywords = [word.words.title() for word in node.all("BARE_KEYWORD")]
    if len(keywords) == 1:
        things.set(name, keywords[0])
    else:
        node.require(name == "keyword")
        things.set("any_of", tuple(replace(ANY, keyword=keyword) for keyword in keywords))


def _compared(node: Node) -> Comparison:
    if not node.says("than"):
        return "exactly"
    if node.says("equal"):
        return "at_most" if node.says("less") else "at_least"
    return "less_than" if node.says("less") else "more_than"


def _limit_by_others(reading: Reading, node: Node) -> Limit:
    """ "With more {S} than each opposing character", or than their number."""
    others = read_things(reading, node["things"])
    stat, is_number = STATS[node.all("STAT", "COST")[0].words], "COMPARED" in node
    if is_number and others.zone in ("hand", "inkwell") and others.fields == {"side": "yours"}:
        return Limit(stat, _compared(node["COMPARED"]), replace(Count("hand"), of=others.zone))
    node.require(others.zone in (None, "play") and not others.is_card)
    node.require(others.is_bare and others.plural if is_number else others.every)
    target = Target("all", others.filter())
    if is_number:
        return Limit(stat, _compared(node["COMPARED"]), Count("cards", target))
    if node.children[1].words == "more":
        return Limit(stat, "more_than", Count(stat, target, using="highest"))
    return Limit(stat, "less_than", Count(stat, target, using="lowest"))


def _relative_limit(reading: Reading, node: Node) -> Limit:
    if "things" in node:
        return _limit_by_others(reading, node)
    if "reference" not in node:
        require_picked(reading, node)
        return Limit("cost", "at_most" if node.says("less") else "exactly", Count("cost", IT))
    cards = reference(reading, node["reference"].first)
    node.require(not cards.plural)
    stats = [STATS[stat.words] for stat in node.all("STAT", "COST")]
    other = Count(stats[-1], cards.target or node.refuse())
    if "NUMBER" in node:
        return Limit("cost", "at_most", replace(other, plus=node["NUMBER"].number))
    return Limit(stats[0], _compared(node.get("COMPARED") or node), other)


@_WORDS.word("limit")
def _limit(reading: Reading, things: Things, node: Node) -> None:
    limit = bound_limit(node["bound"]) if "bound" in node else _relative_limit(reading, node)
    node.require(limit.stat in ("cost", "damage") or things.kinds <= {"character"})
    things.fields["limits"] = (*things.fields.get("limits", ()), limit)


@_WORDS.word("extreme")
def _extreme(reading: Reading, things: Things, node: Node) -> None:
    """Among the cards that the rest of the phrase describes, so it must end the phrase."""
    node.require(things.node.children[-1].first is node and things.zone in (None, "play"))
    stat, rivals = STATS[node.children[1].words], Target("all", things.filter())
    if node.says("highest", "most"):
        limit = Limit(stat, "at_least", Count(stat, rivals, using="highest"))
    else:
        limit = Limit(stat, "at_most", Count(stat, rivals, using="lowest"))
    things.set("limits", (limit,))


def _alone(reading: Reading, things: Things, word: Node) -> Filter:
    """What one word asks of the phrase's noun."""
    word.require(word.name in ("named", "with_keyword", "limit"))
    part = Things(things.node, mixed_kinds=things.kinds)
    add_word(reading, part, word)
    return part.filter()


def _add_alternative(reading: Reading, things: Things, word: Node, other: Node) -> None:
    """ "With cost 3 or less or named Pim", and "a character with Rush or item"."""
    first = _alone(reading, things, word)
    if other.name == "or_quality":
        things.set("any_of", (first, _alone(reading, things, other.children[1])))
        return
    kind = other["KIND"].words.removesuffix("s")
    other.require(things.fields.keys() - {"side"} == {"types"} and kind not in things.kinds)
    other.require(things.node.children[-1].first is other)
    things.mixed_kinds = things.kinds | {kind}
    first = replace(first, types=things.fields.pop("types"))
    things.set("any_of", (first, replace(ANY, types=(kind,))))


def _beside_partner(reading: Reading, things: Things) -> None:
    """Whether "other" also leaves out the other card of a challenge."""
    # This card is no opposing card, so "other" must then point at something else.
    is_opposing = "side" in things.fields and not things.is_seen_by_owner
    if reading.trigger not in CHALLENGE_EVENTS:
        things.node.require(not is_opposing)
    elif is_opposing or reading.trigger in ("on_deals_damage", "on_banishes"):
        things.set("not_partner", True)
    else:
        targets = [cards.target for cards in reading.mentions if cards.target]
        things.node.require(all(target.kind != "challenge_opponent" for target in targets))


def add_word(reading: Reading, things: Things, word: Node) -> None:
    _WORDS[word.name](reading, things, word)


def _read_head(reading: Reading, things: Things, head: Node) -> None:
    things.is_card = "CARD" in head
    if "SUCH" in head:
        # "If you have any characters ... If you have any in play with ..."
        kinds = reading.mentions[-1].kinds if reading.mentions else ANY_KIND
        head.require(len(kinds) == 1)
        things.count, things.fields["types"] = 1, tuple(kinds)
    elif "CLASS_NOUN" in head:
        # A plural such as "Villains" is not the classification's own spelling.
        head.require(head.text in COMMON_CLASSES or not head.text.endswith("s"))
        things.fields.update(types=("character",), classifications=(head.text,))
    else:
        things.plural = head.words.endswith("s")
        if types := tuple(kind.words.removesuffix("s") for kind in head.all("KIND")):
            things.fields["types"] = types


def read_things(
    reading: Reading, node: Node, their_side: str | None = None, *, takes_all: bool = False
) -> Things:
    """Unless the caller says `takes_all`, "this way" and "hand or discard" are refused."""
    usual = "yours" if reading.actor != "you" else reading.their_side
    things = Things(node, their_side=their_side or usual)
    _read_head(reading, things, node["head"])
    words = [word.first for word in node.all("before", "after")]
    while words:
        word = words.pop(0)
        word.require(word.name not in _ALTERNATIVES)
        if words and words[0].name in _ALTERNATIVES:
            _add_alternative(reading, things, word, words.pop(0))
        else:
            add_word(reading, things, word)
    if things.fields.get("other") and things.fields.get("side") != "yours":
        _beside_partner(reading, things)
    node.require(takes_all or not (things.done_to or things.or_discard))
    # In "Pirate character or location", it is not clear how far the first word reaches.
    narrowing = _NARROWING & things.fields.keys()
    if things.fields.get("keyword") in _ANYONES_KEYWORDS:
        narrowing -= {"keyword"}
    node.require(len(node["head"].all("KIND")) < 2 or not narrowing)
    return things
