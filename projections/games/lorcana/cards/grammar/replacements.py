"""Statements that wait for something: "would be dealt damage", "the next character you play"."""

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.changes import Change, QuoteReader, finish, say_of
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.placing import check_owner
from projections.games.lorcana.cards.grammar.reading import Reading
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import one_of
from projections.games.lorcana.cards.vocabulary import (
    SELF,
    Ability,
    Effect,
    Target,
)

_ESCAPES = {"TO_HAND": "hand", "TO_INKWELL": "inkwell", "TO_BOTTOM": "deck_bottom"}


def read_spared(reading: Reading, node: Node) -> None:
    """ "The next time they would be dealt damage, they take no damage instead"."""
    cards = one_of(reading, node["cards"])
    if reading.static:
        node.require(node.says("first") and node.says("would take") and reading.by_the_turn)
    else:
        node.require(node.says("next") and node.says("dealt"))
    effect = Effect("forbid", action="take_first_damage" if reading.static else "take_next_damage")
    node.require(reading.static or not (cards.target and cards.target.kind == "all"))
    reading.add_on(cards, finish(reading, Change(effect), node, cards), node)


def read_escape(reading: Reading, node: Node) -> None:
    """ "If this character would be banished, return him to your hand instead"."""
    cards, again = (one_of(reading, phrase) for phrase in node.all("cards"))
    where = node["place"].first
    node.require(reading.static and cards.target == again.target == SELF and where.name in _ESCAPES)
    node.require(where.name != "TO_INKWELL" or where.says("exerted"))
    check_owner(reading, cards, where)
    reading.add(replace(Effect("escape_banish"), place=_ESCAPES[where.name]))


def read_next_played(reading: Reading, node: Node, read_quote: QuoteReader) -> None:
    """ "The next character you play this turn gains Rush" waits for that card."""
    things = read_things(reading, node["things"])
    node.require(not reading.static and things.is_bare and not things.plural and not things.zone)
    things.set("side", "yours")
    later = Reading(reading.card_type, trigger="on_play")
    say_of(later, things.described(Target("subject")), node.all("predicate"), read_quote)
    ability = Ability("on_play", later.block.effects(), things.filter())
    reading.add(Effect("whenever", ability=ability, once=True))
