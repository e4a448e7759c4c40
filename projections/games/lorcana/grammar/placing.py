"""Orders that take cards somewhere: put, look, search, play and move."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.grammar.nouns import ANY_KIND, read_things
from projections.games.lorcana.grammar.reading import LOOKED_AT, Cards, Look, Reading
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.grammar.targets import each_of, one_of
from projections.games.lorcana.vocabulary import (
    EVERY,
    IT,
    SELF,
    Effect,
    Filter,
    Target,
    Verb,
)

PLACING_ORDERS: Vocabulary[Callable[[Reading, Node], None]] = Vocabulary()
_PLACES: dict[str, Verb] = {
    "TO_HAND": "return_to_hand",
    "TO_INKWELL": "put_in_inkwell",
    "TO_TOP": "put_on_top",
    "BACK": "put_on_top",
    "TO_BOTTOM": "put_on_bottom",
    "TO_DISCARD": "put_in_discard",
    "TO_DECK": "shuffle_into_deck",
}
_OWN_LOCATION = Target("chosen", Filter(side="yours", types=("location",)))


def whole_hand() -> Cards:
    return Cards(Target("all", Filter(zone="hand")), ANY_KIND, mine=True, plural=True)


def require_own(reading: Reading, node: Node) -> None:
    """ "Your" must be the acting player: the card's own, or else "their"."""
    node.require(
        not node.says("their", "they") if reading.actor == "you" else not node.says("your", "you")
    )


def _check_owner(reading: Reading, cards: Cards, place: Node) -> None:
    """Cards only ever go to their own player's zones, so the text must say just that."""
    if "player" in place.words:
        return
    if place.says("their") and reading.actor == "you":
        target = cards.target or place.refuse()
        place.require(not cards.mine and target.filter.zone != "looked_at")
        return
    require_own(reading, place)
    place.require(cards.mine)


def _place(reading: Reading, cards: Cards, place: Node, *, reveal: bool = False) -> None:
    where = place.first if place.children else place
    target = cards.target or place.refuse()
    _check_owner(reading, cards, where)
    if reading.look and (target == LOOKED_AT or where.name == "TO_EITHER_END"):
        reading.look.is_over = True
    place.require(where.name != "BACK" or target.filter.zone == "looked_at")
    # Only cards that are picked one at a time can be put in an order.
    is_ordered = target.kind in ("all", "chosen") or not cards.plural
    place.require(is_ordered or where.name not in ("TO_TOP", "TO_BOTTOM"))
    if "RANDOM_ORDER" in place:
        place.require(target == LOOKED_AT and where.name == "TO_BOTTOM" and not reveal)
        reading.add(Effect("bury_rest"))
        return
    if where.name != "TO_EITHER_END":
        effect = Effect(_PLACES[where.name], exerted=where.says("exerted"), reveal=reveal)
        reading.add_on(cards, effect, place)
        return
    place.require(target.filter.zone == "looked_at" and not target.filter.tests and not reveal)
    top, bottom = Effect("put_on_top", LOOKED_AT), Effect("put_on_bottom", LOOKED_AT)
    if reading.looked_at(place).count == 1:
        reading.add(Effect("choose_one", effects=(top, bottom)))
    else:
        place.require(target.kind == "all" or target.count == EVERY)
        reading.add(replace(bottom, target=Target("chosen", LOOKED_AT.filter, EVERY, up_to=True)))
        reading.add(top)
    reading.rebind_it(Cards(None, ANY_KIND))


@PLACING_ORDERS.word("put")
def _put(reading: Reading, node: Node) -> None:
    for placing in node.all("placing"):
        for cards in each_of(reading, placing["cards"]):
            _place(reading, cards, placing["place"])


@PLACING_ORDERS.word("shuffle")
def _shuffle(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        _place(reading, cards, node["TO_DECK"])


@PLACING_ORDERS.word("shuffle_hand")
def _shuffle_hand(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    _place(reading, whole_hand(), node["TO_DECK"])


@PLACING_ORDERS.word("shuffle_deck")
def _shuffle_deck(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    reading.add(Effect("shuffle_deck"))


def _top_count(reading: Reading, node: Node) -> int:
    top = node["TOP_CARDS"]
    require_own(reading, top)
    return top.number if top.says("cards") else 1


@PLACING_ORDERS.word("put_top")
def _put_top(reading: Reading, node: Node) -> None:
    verb: Verb = "ink_top_of_deck" if "TO_INKWELL" in node else "mill"
    effect = Effect(verb, exerted=node.says("exerted"))
    if top := node.get("OTHERS_TOP_CARDS"):
        node.require(reading.actor == "you" and node.says("their"))
        who = "chosen_player" if top.says("player's") else "opponent"
        reading.add(replace(effect, amount=top.number if top.says("cards") else 1, by=who))
    else:
        require_own(reading, node)
        reading.add(replace(effect, amount=_top_count(reading, node)))


@PLACING_ORDERS.word("look")
def _look(reading: Reading, node: Node) -> None:
    count = _top_count(reading, node)
    reading.add(Effect("look", amount=count, reveal="REVEAL" in node))
    reading.look = Look(reading.block, "REVEAL" in node, count)
    reading.mention(Cards(LOOKED_AT, ANY_KIND, mine=True, plural=count > 1))


def _play_free(reading: Reading, cards: Cards, node: Node) -> None:
    target = cards.target or node.refuse()
    is_one = target.count == 1 and not cards.plural
    node.require(
        cards.mine and is_one and (target.filter.zone != "play" or not target.filter.tests)
    )
    reading.add_on(cards, Effect("play_free", exerted="ENTERS_EXERTED" in node), node)


@PLACING_ORDERS.word("reveal_and_put")
def _reveal_and_put(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        node.require(cards.target and cards.target.filter.zone in ("looked_at", "hand"))
        if "place" in node:
            _place(reading, cards, node["place"], reveal=True)
        else:
            _play_free(reading, cards, node)


@PLACING_ORDERS.word("reveal")
def _reveal(reading: Reading, node: Node) -> None:
    cards = one_of(reading, node["cards"])
    target = cards.target or node.refuse()
    node.require((target.kind, target.filter.zone, target.count) == ("chosen", "hand", 1))
    reading.add_on(cards, Effect("reveal"), node)
    reading.rebind_it(Cards(None, cards.kinds))


@PLACING_ORDERS.word("reveal_hand")
def _reveal_hand(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    reading.add(Effect("reveal_hand"))


@PLACING_ORDERS.word("pick_discard")
def _pick_discard(reading: Reading, node: Node) -> None:
    things = read_things(reading, node["things"])
    node.require(reading.actor == "opponent" and things.count and things.zone is None)
    things.set("side", "opposing")
    target = Target("chosen", things.filter("looked_at"), things.count or 1, things.up_to)
    reading.add(Effect("lay_out_hand"))
    reading.add(Effect("discard", target, by="opponent"))
    reading.add(Effect("put_back"))
    reading.rebind_it(None)


@PLACING_ORDERS.word("search")
def _search(reading: Reading, node: Node) -> None:
    things = read_things(reading, node["things"])
    node.require(reading.actor == "you" and things.count and things.zone is None)
    # A search for a kind of card may come up empty, and what it finds must be shown.
    wanted, is_shown = things.filter("looked_at"), "SHOW_FOUND" in node
    node.require(is_shown or not wanted.tests)
    found = Target("chosen", wanted, things.count or 1, up_to=things.up_to or bool(wanted.tests))
    reading.add(Effect("look", amount=EVERY))
    to_hand = "FOUND_TO_HAND" in node
    reading.add(Effect("return_to_hand" if to_hand else "put_on_top", found, reveal=is_shown))
    reading.add(Effect("shuffle_deck" if to_hand else "bury_rest"))
    reading.rebind_it(Cards(None, ANY_KIND))


@PLACING_ORDERS.word("peek")
def _peek(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    reading.add(Effect("show_hand" if "THEIR_HAND" in node else "show_top", by="opponent"))


@PLACING_ORDERS.word("play")
@PLACING_ORDERS.word("replay")
def _play(reading: Reading, node: Node) -> None:
    _play_free(reading, one_of(reading, node["cards"], usual_zone="hand"), node)
    if node.name == "replay":
        reading.rebind_it(Cards(IT, frozenset({"song", "action"}), mine=True, verb="play_free"))


def read_destination(reading: Reading, node: Node) -> Target:
    if "HERE_PLACE" in node:
        node.require(reading.card_type == "location")
        return SELF
    if "SAME_LOCATION" in node:
        return _OWN_LOCATION
    if "THERE" in node:
        places = [c for c in reading.mentions if c.kinds == {"location"}]
        return (places[-1].target if places else None) or node.refuse()
    place = one_of(reading, node["cards"])
    target = place.target or node.refuse()
    node.require(place.kinds == {"location"} and not place.plural)
    return target


def move_free(reading: Reading, cards: Cards, destination: Node) -> None:
    target = cards.target or destination.refuse()
    destination.require(cards.kinds == {"character"})
    if target.kind in ("chosen", "all"):
        destination.require(cards.mine)
    reading.add_on(cards, Effect("move", to=read_destination(reading, destination)), destination)
    if reading.mentions and reading.mentions[-1].target in (SELF, IT):
        reading.mentions[-1].at_location = True


@PLACING_ORDERS.word("move")
def _move(reading: Reading, node: Node) -> None:
    destination = node["destination"]
    groups = each_of(reading, node["cards"])
    first = next(groups)
    node.require(not first.plural or "cards" not in destination or destination.says("that"))
    move_free(reading, first, destination)
    for cards in groups:
        node.require(first.target == SELF and "SAME_LOCATION" in destination and cards.mine)
        reading.add_on(cards, Effect("move", to=Target("own_location")), node)
