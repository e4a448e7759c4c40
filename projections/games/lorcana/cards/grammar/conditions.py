"""Conditions: what follows "if", "while" and "unless"."""

from collections.abc import Callable
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.amounts import count_things
from projections.games.lorcana.cards.grammar.facts import (
    YOUR_TURN,
    all_of,
    denies,
    exist,
    held_by,
    is_in,
    is_printed,
    negated,
    read_state,
    side_of,
)
from projections.games.lorcana.cards.grammar.history import PAST_FACTS
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.reading import Reading
from projections.games.lorcana.cards.grammar.references import reference
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import only_phrase, read_either
from projections.games.lorcana.cards.grammar.things import comparison
from projections.games.lorcana.cards.vocabulary import (
    SELF,
    Condition,
    Count,
    Filter,
    Limit,
    Target,
)

_FACTS: Vocabulary[Callable[[Reading, Node], Condition]] = Vocabulary(PAST_FACTS)


@_FACTS.word("has")
def _has(reading: Reading, node: Node) -> Condition:
    side = side_of(reading, node["HOLDER"])
    if either := node["cards"].get("either_kind"):
        things = read_either(reading, either, "opposing" if reading.actor == "you" else None)
        things.set("side", side)
        exists = exist(reading, things)
        return negated(exists) if denies(node["HAVE"]) else exists
    phrases = [held_by(reading, p["things"], side) for p in node["cards"].all("card_phrase")]
    node.require(len(phrases) == 1 or not (denies(node["HAVE"]) or phrases[1].is_bare))
    condition = all_of([exist(reading, things) for things in phrases]) or node.refuse()
    return negated(condition) if denies(node["HAVE"]) else condition


def _score(side: str) -> Count:
    return Count("score", player="you" if side == "yours" else "opponent")


@_FACTS.word("has_lore")
def _has_lore(reading: Reading, node: Node) -> Condition:
    node.require(not denies(node["HAVE"]) and len(node.all("OR_MORE")) < 2)
    score = _score(side_of(reading, node["HOLDER"]))
    return Condition(comparison(node.get("OR_MORE")), score, node["NUMBER"].number)


@_FACTS.word("has_more")
def _has_more(reading: Reading, node: Node) -> Condition:
    side, other_side = (side_of(reading, holder) for holder in node.all("HOLDER"))
    node.require(side != other_side and not denies(node["HAVE"]))
    op = "more_than" if node.children[2].words == "more" else "less_than"
    if "things" not in node:
        return replace(Condition("exactly", _score(side), _score(other_side)), test=op)
    things = held_by(reading, node["things"], side)
    node.require(things.is_bare)
    reading.compared_hands = things.zone == "hand"
    others = changed(things, fields={**things.fields, "side": other_side})
    counts = count_things(reading, things), count_things(reading, others)
    return replace(Condition("exactly", *counts), test=op)


@_FACTS.word("there_is")
def _there_is(reading: Reading, node: Node) -> Condition:
    node.require(reading.as_it_happens or not node.first.says("was", "were"))
    return exist(reading, read_things(reading, node["things"]))


@_FACTS.word("is_in_state")
def _is_in_state(reading: Reading, node: Node) -> Condition:
    if "IS_IN_PLAY" in node:
        return exist(reading, read_things(reading, node["things"]))
    phrase = only_phrase(node["cards"])
    state = node.get("state", "possession") or node.refuse()
    is_denied = "IS" in node and denies(node["IS"])
    is_past = node.children[1].says("was", "had")
    if "things" in phrase:
        node.require(not is_denied and not is_past)
        things = read_things(reading, phrase["things"])
        # "Your characters are exerted" asks it of them all.
        node.require(not (things.is_bare and things.plural))
        for name, value in read_state(reading, state).tests:
            things.set(name, value)
        condition = exist(reading, things)
        if reading.static and things.count == 1 and things.zone in (None, "play"):
            # "While one of your characters is exerted, that character ..." holds for each.
            reading.mentions[-1].target = Target("all", things.filter())
        return condition
    cards = reference(reading, phrase["reference"].first)
    # The engine remembers how a card stood only as it left play.
    has_left = reading.has_left if cards.target == SELF else cards.verb == "banish"
    wanted = read_state(reading, state)
    node.require(has_left or not is_past or is_printed(wanted))
    # Only "instead" asks its question before the card has been touched.
    node.require(not node.says("already") or reading.replacing or cards.verb in ("", "choose"))
    condition = is_in(reading, cards, wanted, node)
    return negated(condition) if is_denied else condition


@_FACTS.word("elliptical")
def _elliptical(reading: Reading, node: Node) -> Condition:
    """ "While being challenged, this character ...": `sentences` checks the subject."""
    node.require(reading.card_type == "character" and node.first.get("ROLE", "ROLE_AGAINST"))
    return is_in(reading, reading.this_card(), read_state(reading, node.first), node)


@_FACTS.word("costs")
def _costs(reading: Reading, node: Node) -> Condition:
    cards = reference(reading, only_phrase(node["cards"])["reference"].first)
    limit = Limit("cost", comparison(node.get("OR_MORE")), node["NUMBER"].number)
    return is_in(reading, cards, Filter(limits=(limit,)), node)


@_FACTS.word("has_under")
def _has_under(reading: Reading, node: Node) -> Condition:
    some, phrase = node["SOME_UNDER"], only_phrase(node["cards"])
    is_past = (node.get("THERE_IS") or node["HAS"]).says("was", "were", "had")
    if "things" in phrase:
        things = read_things(reading, phrase["things"])
        node.require(not is_past and some.says("a", "any") and not things.is_bare)
        things.set("has_under", True)
        return exist(reading, things)
    cards = reference(reading, phrase["reference"].first)
    has_left = reading.has_left if cards.target == SELF else cards.verb == "banish"
    node.require(not cards.plural and (has_left or not is_past))
    count = Count("under", cards.target or node.refuse())
    if some.says("no"):
        return Condition("exactly", count, 0)
    is_bound = some.says("or")
    return (
        Condition(comparison(some), count, some.number)
        if is_bound
        else Condition("at_least", count)
    )


@_FACTS.word("many_kinds")
def _many_kinds(reading: Reading, node: Node) -> Condition:
    things = held_by(reading, node["things"], side_of(reading, node["HOLDER"]))
    count = count_things(reading, things)
    node.require(things.is_bare and count.of == "cards" and not denies(node["HAVE"]))
    return Condition("at_least", replace(count, of="inks"), node["KINDS_OF_INK"].number)


@_FACTS.word("IS_ALONE")
def _is_alone(reading: Reading, node: Node) -> Condition:
    node.require(reading.card_type == "character" and reading.actor == "you")
    reading.mention(reading.this_card())
    others = Filter(side="yours", types=("character",), other=True)
    return Condition("exactly", Count("cards", Target("all", others)), 0)


@_FACTS.word("IN_DISCARD")
def _in_discard(reading: Reading, node: Node) -> Condition:
    """`abilities` has seen it too, and makes the trigger work from there."""
    node.require(reading.trigger and reading.has_left)
    reading.mention(reading.this_card())
    return Condition("at_least", Count("cards", Target("all", Filter("discard", itself=True))))


@_FACTS.word("FIRST_TURN")
def _first_turn(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return Condition("all", of=(YOUR_TURN, Condition("exactly", Count("turns"))))


@_FACTS.word("FIRST_PLAYER")
def _first_player(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return negated(Condition("went_first")) if denies(node) else Condition("went_first")


@_FACTS.word("INK_SPENT")
def _ink_spent(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return Condition("exactly", Count("ready_ink"), 0)


@_FACTS.word("IT_IS_YOUR_TURN")
def _your_turn(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return negated(YOUR_TURN) if denies(node) else YOUR_TURN


def read_condition(reading: Reading, node: Node) -> Condition:
    """An `if_so`, a `while_so`, an `unless_so` or a `during`."""
    if node.name == "during":
        return YOUR_TURN if "YOUR_TURN" in node else negated(YOUR_TURN)
    inner = node["condition"]
    facts = tuple(_FACTS[fact.first.name](reading, fact.first) for fact in inner.all("fact"))
    condition = (
        facts[0] if len(facts) == 1 else Condition("any" if "OR_FACT" in inner else "all", of=facts)
    )
    return negated(condition) if node.name == "unless_so" else condition
