"""Orders that show hidden cards: look, reveal and search."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.amounts import read_measure
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.placing import play, put_at, require_own, top_count
from projections.games.lorcana.cards.grammar.reading import (
    ANY_KIND,
    LOOKED_AT,
    Cards,
    Look,
    Reading,
)
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import each_of, one_of, read_either
from projections.games.lorcana.cards.vocabulary import EVERY, Amount, Effect, Filter, Target

LOOKING_ORDERS: Vocabulary[Callable[[Reading, Node], None]] = Vocabulary()


def _begin_look(reading: Reading, effect: Effect) -> None:
    count = effect.amount if isinstance(effect.amount, int) else EVERY
    is_theirs = effect.do == "look_at_theirs"
    reading.add(effect)
    reading.look = Look(reading.block, effect.reveal, count, is_theirs=is_theirs)
    reading.mention(Cards(LOOKED_AT, ANY_KIND, mine=not is_theirs, plural=count > 1))


@LOOKING_ORDERS.word("look")
def _look(reading: Reading, node: Node) -> None:
    count: Amount = 1
    if "TOP_CARDS" in node:
        count = top_count(reading, node)
    elif "measure" in node:
        require_own(reading, node["SOME_TOP_CARDS"])
        count = read_measure(reading, node["measure"])
    else:
        node.require(reading.last_verb == "shuffle_deck" and reading.last_block is reading.block)
    _begin_look(reading, Effect("look", amount=count, reveal="REVEAL" in node))


@LOOKING_ORDERS.word("look_for")
def _look_for(reading: Reading, node: Node) -> None:
    require_own(reading, node.children[1])
    things = read_things(reading, node["things"])
    node.require(things.count == 1 and things.is_card and things.zone is None)
    _begin_look(reading, Effect("look", amount=EVERY, reveal=True, until=things.filter()))
    reading.mention(Cards(Target("all", things.filter("looked_at")), things.kinds, mine=True))


@LOOKING_ORDERS.word("look_at_theirs")
def _look_at_theirs(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    whose = Filter(side="opposing")
    if node.says("player's"):
        reading.add(Effect("choose_player"))
        whose = Filter(side="chosen")
    count = node.number if node.says("cards") else 1
    _begin_look(reading, Effect("look_at_theirs", Target("all", whose), count))


@LOOKING_ORDERS.word("look_at_ink")
def _look_at_ink(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    _begin_look(reading, Effect("look_at_ink", amount=EVERY))


@LOOKING_ORDERS.word("reveal_and_put")
def _reveal_and_put(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        node.require(cards.target and cards.target.filter.zone in ("looked_at", "hand"))
        if "place" in node:
            put_at(reading, cards, node["place"], reveal=True)
        else:
            play(reading, cards, node)


@LOOKING_ORDERS.word("reveal")
def _reveal(reading: Reading, node: Node) -> None:
    cards = one_of(reading, node["cards"])
    target = cards.target or node.refuse()
    node.require((target.kind, target.filter.zone, target.count) == ("chosen", "hand", 1))
    reading.add_on(cards, Effect("reveal"), node)
    reading.rebind_it(Cards(None, cards.kinds))


@LOOKING_ORDERS.word("reveal_hand")
def _reveal_hand(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    reading.add(Effect("reveal_hand"))


@LOOKING_ORDERS.word("pick_discard")
def _pick_discard(reading: Reading, node: Node) -> None:
    things = read_things(reading, node["things"])
    node.require(reading.actor == "opponent" and things.count and things.zone is None)
    things.set("side", "opposing")
    target = Target("chosen", things.filter("looked_at"), things.count or 1, things.up_to)
    reading.add(Effect("lay_out_hand"))
    reading.add(Effect("discard", target, by="opponent"))
    reading.add(Effect("put_back"))
    reading.rebind_it(None)


@LOOKING_ORDERS.word("search")
def _search(reading: Reading, node: Node) -> None:
    either = node.get("either_kind")
    things = read_either(reading, either) if either else read_things(reading, node["things"])
    node.require(reading.actor == "you" and things.count and things.zone is None)
    # A search for a kind of card may come up empty, and what it finds must be shown.
    wanted, is_shown = things.filter("looked_at"), bool(node.get("SHOW_FOUND", "FOUND_PLAYED"))
    node.require(is_shown or not wanted.tests)
    found = Target("chosen", wanted, things.count or 1, up_to=things.up_to or bool(wanted.tests))
    reading.add(Effect("look", amount=EVERY))
    to_top = "FOUND_TO_TOP" in node
    if "FOUND_PLAYED" in node:
        reading.add(Effect("play_free", found))
    else:
        reading.add(Effect("put_on_top" if to_top else "return_to_hand", found, reveal=is_shown))
    reading.add(Effect("bury_rest" if to_top else "shuffle_deck"))
    reading.rebind_it(Cards(None, ANY_KIND))


@LOOKING_ORDERS.word("peek")
def _peek(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    reading.add(Effect("show_hand" if "THEIR_HAND" in node else "show_top", by="opponent"))
