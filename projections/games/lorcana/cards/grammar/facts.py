"""What all conditions are built from: existence, a card's state, and their combinations."""

from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.amounts import count_things
from projections.games.lorcana.cards.grammar.nouns import read_things, require_picked
from projections.games.lorcana.cards.grammar.reading import LOOKED_AT, Cards, Reading
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.things import Things, bound_limit
from projections.games.lorcana.cards.vocabulary import (
    SELF,
    Condition,
    Count,
    Filter,
    Role,
    Target,
)

YOUR_TURN = Condition("your_turn")
_PRINTED = {"types", "not_types", "side", "other", "classifications", "names", "inks", "limits"}
ORDINALS = {"first": 1, "second": 2, "third": 3}


def negated(condition: Condition) -> Condition:
    if (condition.test, condition.right) == ("at_least", 1):
        return replace(condition, test="exactly", right=0)
    return Condition("not", of=(condition,))


def all_of(conditions: list[Condition]) -> Condition | None:
    if len(conditions) > 1:
        return Condition("all", of=tuple(conditions))
    return conditions[0] if conditions else None


def passes(target: Target, wanted: Filter) -> Condition:
    """That the card of a target passes a filter."""
    wanted = replace(wanted, zone=target.filter.zone)
    return Condition("at_least", Count("cards", replace(target, filter=wanted)))


def is_printed(wanted: Filter) -> bool:
    """Whether it asks only what stays true of a card wherever it goes."""
    asks_costs = all(limit.stat == "cost" for limit in wanted.limits)
    return asks_costs and dict(wanted.tests).keys() <= _PRINTED


def enough(things: Things, count: Count) -> Condition:
    """ "3 characters" alone could mean exactly or at least, so it is refused."""
    is_number = any("COUNT" in word for word in things.node.all("before"))
    things.node.require(things.count in (None, 1) and not things.every and not is_number)
    op, number = things.bound or ("at_least", 1)
    return Condition(op, count, number)


def exist(reading: Reading, things: Things) -> Condition:
    if not things.each_name:
        return enough(things, count_things(reading, things))
    things.node.require(things.is_bare)
    singles = [
        changed(things, each_name=False, fields={**things.fields, "names": (name,)})
        for name in things.fields["names"]
    ]
    return Condition("all", of=tuple(exist(reading, single) for single in singles))


def side_of(reading: Reading, holder: Node) -> str:
    is_them = holder.words in ("they", "that player")
    if reading.actor != "you":
        holder.require(is_them)
        return "yours"
    holder.require(not is_them or reading.last_player == "opponent")
    return "yours" if holder.words == "you" else "opposing"


def held_by(reading: Reading, node: Node, side: str) -> Things:
    things = read_things(reading, node, "opposing" if reading.actor == "you" else None)
    things.set("side", side)
    return things


def denies(verb: Node) -> bool:
    return "n't" in verb.words or verb.says("not")


def _against(reading: Reading, node: Node) -> Filter:
    things = read_things(reading, node["things"])
    # A plain "challenging a character" is a ROLE.
    node.require(things.count == 1 and things.zone is None)
    node.require(node.says("by") or things.fields.keys() - {"types", "other"})
    role: Role = "challenged" if node.says("by") else "challenging"
    return Filter(role=role, against=things.filter())


def read_state(reading: Reading, node: Node) -> Filter:
    """A `state` or a `possession`, as the filter that a card in it passes."""
    word = node.first if node.children else node
    match word.name:
        case "STATE_WORD" if word.words in ("exerted", "ready"):
            return Filter(exerted=word.words == "exerted")
        case "AT_LOCATION_STATE":
            return Filter(at="a_location")
        case "HERE_STATE":
            word.require(reading.card_type == "location")
            return Filter(at="here")
        case "ROLE" | "ROLE_AGAINST":
            return _against(reading, node) if "things" in node else _role(word)
        case "IS_A":
            things = read_things(reading, node["things"])
            node.require(things.is_bare and things.zone is None)
            return things.filter()
        case "IS_NAMED":
            return Filter(names=(node["NAME"].text,))
        case "THE_NAMED_CARD":
            word.require(reading.has_named)
            return Filter(the_named_card=True)
        case "BARE_KEYWORD":
            return replace(Filter(), keyword=word.words.title())
        case "bound":
            return Filter(limits=(bound_limit(word),))
        case "THE_SAME_NAME":
            require_picked(reading, word)
            return Filter(named_like_it=True)
    return Filter(damaged=not word.says("no", "undamaged"))


def _role(word: Node) -> Filter:
    if word.says("character"):
        return Filter(role="challenging_character")
    if word.says("challenging"):
        return Filter(role="challenging_location" if word.says("location") else "challenging")
    return Filter(role="challenged" if word.says("challenged") else "in_challenge")


def is_in(reading: Reading, cards: Cards, wanted: Filter, node: Node) -> Condition:
    if cards.target == LOOKED_AT:
        # Acting on a card that only one player has seen would give it away.
        look = reading.looked_at(node)
        node.require(look.revealed and look.count == 1)
    node.require(not cards.plural and not (cards.target == SELF and wanted.types))
    cards.at_location |= wanted.at is not None
    cards.gendered |= bool(wanted.names)
    return passes(cards.target or node.refuse(), wanted)
