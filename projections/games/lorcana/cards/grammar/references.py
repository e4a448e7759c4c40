"""Pronouns and other words that point back. One that could mean two things is refused."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from projections.games.lorcana.cards.grammar.reading import LOOKED_AT, Cards, Reading
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import IT, SELF, Filter, Role, Target

CHALLENGE_EVENTS = (
    "on_challenge", "on_challenged", "on_banishes", "on_deals_damage", "on_banished_in_challenge",
)  # fmt: skip
_CHARACTER = Filter(types=("character",))
_GENDERED = ("he", "she", "him", "her", "his")
_KINDS = ("character", "item", "location", "action", "song")
_PARTICIPLES = {
    "banished": "banish",
    "discarded": "discard",
    "returned": "return_to_hand",
    "exerted": "exert",
    "moved": "move",
}


def touched_by(verb: str, kind: str) -> Target:
    return structs.replace(IT, kind=kind, verb=verb)


def _latest(reading: Reading, fits: Callable[[Cards], object]) -> Cards | None:
    return next((cards for cards in reversed(reading.mentions) if fits(cards)), None)


def _is_other(cards: Cards) -> bool:
    return cards.target != SELF


def _could_be_either(reading: Reading, this: Cards, other: Cards) -> bool:
    """A character may be "they" too, which a card of its trigger does not rule out."""
    kind = other.target.kind if other.target else None
    is_nearer = _latest(reading, lambda cards: cards is this or cards is other) is this
    is_rival = kind == "challenge_opponent" or (kind == "subject" and is_nearer)
    return is_rival and reading.card_type == "character" and not reading.has_gender


def _pronoun(reading: Reading, node: Node) -> Cards | None:
    word = node.words.split()[-1]
    this = _latest(reading, lambda cards: cards.target == SELF)
    if word in _GENDERED:
        reading.has_gender = True
        is_character = reading.card_type == "character"
        return _latest(reading, lambda c: c.gendered) or (
            reading.this_card() if is_character else None
        )
    if word in ("it", "its"):
        latest = _latest(reading, lambda cards: not cards.plural)
        is_person = latest and _is_other(latest) and latest.kinds == {"character"}
        return None if this and is_person and not (latest and latest.verb) else latest
    if reading.last_verb == "ready" and reading.last_cards and reading.last_cards.target == SELF:
        # "Ready this character. They can't quest"
        return this
    other = _latest(reading, lambda c: _is_other(c) and (c.plural or "character" in c.kinds))
    if word == "they" and this and other and _could_be_either(reading, this, other):
        return None
    return other or (this if reading.card_type == "character" else None)


def _that(reading: Reading, node: Node) -> Cards | None:
    words = node.words.split()
    kind = next((kind for kind in _KINDS if kind in words or f"{kind}s" in words), None)
    verb = _PARTICIPLES.get(words[1]) if words[0] == "the" else None

    def fits(cards: Cards) -> bool:
        is_kind = kind is None or kind in cards.kinds or cards.target == LOOKED_AT
        # A static "that character" is each of the cards that fit.
        if cards.plural and words[0] == "that" and not reading.static:
            return False
        is_picked = words[1] != "chosen" or cards.verb or cards.target
        return _is_other(cards) and is_kind and verb in (None, cards.verb) and bool(is_picked)

    if node.words == "the other character":
        # After "this character and one of your other characters".
        return _latest(reading, lambda cards: cards.target == IT and not cards.plural)
    if words[1] == "revealed" and reading.look is not None:
        return _latest(reading, lambda cards: cards.target == LOOKED_AT)
    found = _latest(reading, fits)
    if found is None and kind == "location":
        visitor = _latest(reading, lambda cards: cards.at_location)
        if visitor is not None and visitor.target in (SELF, IT):
            place = Target("own_location" if visitor.target == SELF else "its_location")
            return Cards(place, frozenset({"location"}), visitor.mine, block=visitor.block)
    if found is not None and found.were_it and len(reading.times_done(found.verb)) == 1:
        return replace(found, target=touched_by(found.verb, "earlier"))
    return found


def reference(reading: Reading, node: Node) -> Cards:
    """What a THIS, PRONOUN, WHOSE, THAT or IN_ROLE terminal points to."""
    if node.name == "THIS":
        kind = node.words.removeprefix("this ").replace("song", "action")
        node.require(kind in ("card", reading.card_type))
        return reading.mention(reading.this_card())
    if node.name == "THIS_ALONE":
        return reading.mention(reading.this_card())
    if node.name == "SINGER":
        node.require(reading.card_type == "action")
        return Cards(Target("singers"), frozenset({"character"}), mine=True, plural=True)
    if node.name == "IN_ROLE" and node.says("other"):
        node.require(reading.trigger in CHALLENGE_EVENTS)
        return Cards(Target("challenge_opponent", _CHARACTER), frozenset({"character"}))
    is_either_side = reading.trigger in CHALLENGE_EVENTS and not reading.roles
    if node.name == "IN_ROLE" and (reading.static or is_either_side):
        role: Role = "challenging" if node.says("challenging") else "challenged"
        fighter = Target("all", structs.replace(_CHARACTER, role=role))
        return Cards(fighter, frozenset({"character"}))
    if node.name == "IN_ROLE":
        cards = reading.roles.get(node.words.split()[1])
    else:
        cards = _that(reading, node) if node.name == "THAT" else _pronoun(reading, node)
    if cards is None or cards.target is None:
        node.refuse()
    reading.lean_on(cards.block)
    if cards.target == LOOKED_AT:
        reading.looked_at(node)
    if cards.block is not None and cards.block.actor != reading.actor:
        # "It" holds the cards of only the last player to act.
        node.require(cards.block.actor != "someone")
        return replace(cards, mine=reading.block.who == "its_player" and cards.target == IT)
    return cards
