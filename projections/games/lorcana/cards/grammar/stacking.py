"""Orders that put cards under a card in play, or take them from there."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.placing import (
    check_owner,
    put_at,
    put_under,
    read_holder,
    top_count,
)
from projections.games.lorcana.cards.grammar.reading import ANY_KIND, Cards, Reading
from projections.games.lorcana.cards.grammar.references import reference
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import each_of
from projections.games.lorcana.cards.vocabulary import EVERY, SELF, Effect, Target

STACKING_ORDERS: Vocabulary[Callable[[Reading, Node], None]] = Vocabulary()
_PLACES = {
    "TO_HAND": "hand",
    "TO_INKWELL": "inkwell",
    "TO_DISCARD": "discard",
    "TO_BOTTOM": "deck_bottom",
}


@STACKING_ORDERS.word("stack_top")
def _stack_top(reading: Reading, node: Node) -> None:
    under = node["under"]
    node.require(under.says("facedown", "face down"))
    effect = Effect("put_top_under", amount=top_count(reading, node))
    reading.add_on(read_holder(reading, under), effect, node)


@STACKING_ORDERS.word("unstack")
def _unstack(reading: Reading, node: Node) -> None:
    how_many, place = node["FROM_UNDER"], node["place"]
    where = place.first
    node.require(where.name in _PLACES and ("RANDOM_ORDER" in place) == (where.name == "TO_BOTTOM"))
    is_number = not how_many.says("all", "any")
    effect = Effect(
        "take_from_under",
        amount=how_many.number if is_number else EVERY,
        up_to=how_many.says("any", "up to"),
        exerted=where.says("exerted"),
    )
    for holders in each_of(reading, node["cards"]):
        # "2 cards from under your characters" would be 2 in all.
        node.require(holders.target and holders.target.filter.zone == "play")
        node.require(not (is_number and holders.plural) and holders.verb != "banish")
        check_owner(reading, holders, where)
        reading.add_on(holders, replace(effect, place=_PLACES[where.name]), node)
    reading.mention(Cards(None, frozenset({"card"}), plural=True))


@STACKING_ORDERS.word("restack")
def _restack(reading: Reading, node: Node) -> None:
    """The cards that were under a banished card lie face up in the discard."""
    node.require(reference(reading, node["reference"].first).target == SELF)
    node.require(
        reading.has_left and reading.trigger in ("on_banished", "on_banished_in_challenge")
    )
    cards = Cards(Target("were_under"), ANY_KIND, mine=True, plural=True)
    if "under" in node:
        put_under(reading, cards, node["under"], face_up=True)
    else:
        put_at(reading, cards, node["place"])
