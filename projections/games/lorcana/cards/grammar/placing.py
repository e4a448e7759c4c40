"""Orders that take cards somewhere: put, shuffle, play and move."""

from collections.abc import Callable
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.reading import (
    ANY_KIND,
    LOOKED_AT,
    NO_FIELDS,
    Cards,
    Reading,
)
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import each_of, one_of
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    IT,
    PICKING_KINDS,
    PLAYING_VERBS,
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


def check_owner(reading: Reading, cards: Cards, place: Node) -> None:
    """Cards only ever go to their own player's zones, so the text must say just that."""
    if "player" in place.words:
        return
    if place.says("their") and reading.actor == "you":
        target = cards.target or place.refuse()
        is_theirs = reading.look is not None and reading.look.is_theirs
        place.require(not cards.mine and (is_theirs or target.filter.zone != "looked_at"))
        return
    require_own(reading, place)
    place.require(cards.mine)


def put_at(reading: Reading, cards: Cards, place: Node, *, reveal: bool = False) -> None:
    where = place.first if place.children else place
    target = cards.target or place.refuse()
    check_owner(reading, cards, where)
    # "All cards from under it" includes the facedown ones, which `stacking` reads.
    place.require(target.filter.zone != "under")
    if reading.look and (target == LOOKED_AT or where.name == "TO_EITHER_END"):
        reading.look.is_over = True
    place.require(where.name != "BACK" or target.filter.zone == "looked_at")
    # Only cards that are picked one at a time can be put in an order.
    is_ordered = target.kind in ("all", "chosen") or not cards.plural or cards.verb == "choose"
    place.require("NOT_DISCARD" not in place or cards.verb in PLAYING_VERBS)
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


def read_holder(reading: Reading, under: Node) -> Cards:
    """The card that others go under, which must be the acting player's."""
    holder = one_of(reading, under["cards"])
    under.require(holder.mine and holder.target and holder.target.filter.zone == "play")
    under.require(holder.kinds <= {"character", "item", "location"} and holder.verb != "banish")
    return holder


def put_under(reading: Reading, cards: Cards, under: Node, *, face_up: bool = False) -> None:
    target = cards.target or under.refuse()
    says_up, says_down = (under.says(f"face{way}", f"face {way}") for way in ("up", "down"))
    under.require(cards.mine and (face_up or says_up != says_down))
    holder = read_holder(reading, under)
    to = holder.target or under.refuse()
    under.require(not holder.plural)
    if to.kind == "chosen" and target.filter.zone in ("hand", "looked_at"):
        # A secret card is put away as soon as it is picked, so its place must be known by then.
        reading.add_on(holder, Effect("choose"), under)
        to = IT
    reading.add_on(cards, Effect("put_under", to=to, reveal=not says_down), under)


def _put_at_either(reading: Reading, cards: Cards, placing: Node) -> None:
    placing.require(not cards.plural and cards.target and cards.target.kind != "chosen")
    options: list[Effect] = []
    for place in placing.all("place"):
        with reading.inside(option := reading.block.child()):
            put_at(reading, changed(cards), place)
        options += option.effects()
    reading.add(Effect("choose_one", effects=tuple(options)))
    reading.rebind_it(Cards(None, ANY_KIND))


@PLACING_ORDERS.word("put")
def _put(reading: Reading, node: Node) -> None:
    for placing in node.all("placing"):
        for cards in each_of(reading, placing["cards"]):
            if "under" in placing:
                put_under(reading, cards, placing["under"])
            elif "OR_PLACE" in placing:
                _put_at_either(reading, cards, placing)
            else:
                put_at(reading, cards, placing["place"])


@PLACING_ORDERS.word("shuffle")
def _shuffle(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        put_at(reading, cards, node["TO_DECK"])


@PLACING_ORDERS.word("shuffle_hand")
def _shuffle_hand(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    put_at(reading, whole_hand(), node["TO_DECK"])


@PLACING_ORDERS.word("shuffle_deck")
def _shuffle_deck(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    reading.add(Effect("shuffle_deck"))


def top_count(reading: Reading, node: Node) -> int:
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
        reading.add(replace(effect, amount=top_count(reading, node)))


def play(reading: Reading, cards: Cards, node: Node, verb: Verb = "play_free") -> None:
    target = cards.target or node.refuse()
    is_one = target.count == 1 and not cards.plural
    node.require(
        cards.mine and is_one and (target.filter.zone != "play" or not target.filter.tests)
    )
    # "Put it into your hand. You may play it instead" comes to the same as doing both.
    node.require(not node.says("instead") or cards.verb == "return_to_hand")
    effect = Effect(verb, exerted="ENTERS_EXERTED" in node)
    if cards.or_discard:
        other = replace(target, filter=replace(target.filter, zone="discard", side="yours"))
        options = tuple(replace(effect, target=each) for each in (target, other))
        reading.add(Effect("choose_one", effects=options))
    else:
        reading.add_on(cards, effect, node)
    if cards.or_discard or target.kind not in (*PICKING_KINDS, "it"):
        played = Cards(IT, cards.kinds, mine=True, gendered=cards.gendered, verb=verb)
        reading.rebind_it(None if target == SELF else played)


@PLACING_ORDERS.word("play")
@PLACING_ORDERS.word("replay")
def _play(reading: Reading, node: Node) -> None:
    cards = one_of(reading, node["cards"], usual_zone="hand")
    verb: Verb = "play_free" if node.says("for free") else "play"
    # In "pay 1 {I} to play it", it is not clear whether its cost is due as well.
    node.require(verb == "play_free" or reading.last_verb != "pay_ink")
    target = cards.target or node.refuse()
    if target.kind != "chosen" or target.count in (1, EVERY):
        play(reading, cards, node, verb)
        return
    with reading.inside(reading.block):
        reading.guard("repeat", replace(NO_FIELDS, amount=target.count))
        play(reading, changed(cards, target=replace(target, count=1), plural=False), node, verb)
    reading.rebind_it(Cards(None, cards.kinds, plural=True))


def read_destination(reading: Reading, node: Node) -> Target:
    if "HERE_PLACE" in node:
        node.require(reading.card_type == "location")
        return SELF
    node.require("ANYWHERE" not in node)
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
