"""Orders to a player: draw, deal, banish, put, look and the rest."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.grammar.amounts import affecting, read_amount, read_measure
from projections.games.lorcana.grammar.nouns import (
    ANY_KIND,
    as_target,
    each_of,
    one_of,
    read_things,
)
from projections.games.lorcana.grammar.reading import LOOKED_AT, Cards, Look, Reading
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.vocabulary import (
    EVERY,
    IT,
    SELF,
    Count,
    Effect,
    Filter,
    Target,
    Verb,
)

ORDERS: Vocabulary[Callable[[Reading, Node], None]] = Vocabulary()
_PLACES: dict[str, Verb] = {
    "TO_HAND": "return_to_hand",
    "TO_INKWELL": "put_in_inkwell",
    "TO_TOP": "put_on_top",
    "BACK": "put_on_top",
    "TO_BOTTOM": "put_on_bottom",
    "TO_DISCARD": "put_in_discard",
    "TO_DECK": "shuffle_into_deck",
}
_DAMAGE_VERBS: dict[str, Verb] = {"deal": "damage", "counters": "put_damage", "heal": "heal"}
_SIMPLE_VERBS: dict[str, Verb] = {"BANISH": "banish", "EXERT_VERB": "exert", "READY": "ready"}
_OWN_LOCATION = Target("chosen", Filter(side="yours", types=("location",)))


def _own(reading: Reading, node: Node) -> None:
    """ "Your" must be the acting player: the card's own, or else "their"."""
    node.require(
        not node.says("their", "they") if reading.actor == "you" else not node.says("your", "you")
    )


@ORDERS.word("draw")
def _draw(reading: Reading, node: Node) -> None:
    reading.add(Effect("draw", amount=read_amount(reading, node)))


@ORDERS.word("draw_up")
def _draw_up(reading: Reading, node: Node) -> None:
    _own(reading, node)
    until = node["UNTIL_HAND"]
    size = Count("hand", player="opponent") if until.says("same") else until.number
    # "The same number" follows a comparison of the two hands.
    node.require(not until.says("same") or until.says("opponent") or reading.compared_hands)
    reading.add(Effect("draw", amount=Count("hand", times=-1, plus=size)))


@ORDERS.word("lore")
def _lore(reading: Reading, node: Node) -> None:
    amount = read_amount(reading, node)
    reading.add(Effect("gain_lore" if "GAIN" in node else "lose_lore", amount=amount))


@ORDERS.word("pay")
def _pay(reading: Reading, node: Node) -> None:
    reading.add(Effect("pay_ink", amount=node["NUMBER"].number))


def _with_amount(reading: Reading, node: Node, verb: Verb) -> None:
    """The amount and the target are read in their order, so that pronouns find the right card."""
    names = [child.name for child in node.children]
    is_after = "scale" in names[names.index("cards") :]
    takes_up_to = verb == "heal"
    amount = 1 if is_after else read_amount(reading, node, allow_up_to=takes_up_to)
    is_single = len(node["cards"].children) == 1
    node.require(is_single or (isinstance(amount, int) and not is_after))
    for cards in each_of(reading, node["cards"]):
        if is_after:
            affecting(reading, cards)
            amount = read_amount(reading, node, allow_up_to=takes_up_to)
        up_to = "quantity" in node and "AT_MOST" in node["quantity"]
        # "Up to 3 damage from 2 characters" might be 3 in all.
        is_shared = cards.target and cards.target.kind == "chosen" and cards.plural
        node.require(not is_shared or not up_to or node.says("each", "any number"))
        reading.add_on(cards, Effect(verb, amount=amount, up_to=up_to), node)


@ORDERS.word("deal")
@ORDERS.word("counters")
@ORDERS.word("heal")
def _damage_order(reading: Reading, node: Node) -> None:
    verb = _DAMAGE_VERBS[node.name]
    if "cards" in node:
        _with_amount(reading, node, verb)
        return
    # "... deal 3 damage instead" keeps the target of the sentence that it replaces.
    node.require(reading.replacing and reading.last_verb == verb and reading.last_cards)
    cards = reading.last_cards or node.refuse()
    reading.lean_on(cards.block)
    amount = read_amount(reading, node, allow_up_to=verb == "heal")
    reading.add_on(cards, Effect(verb, amount=amount, up_to=node.says("up to")), node)


@ORDERS.word("move_damage")
def _move_damage(reading: Reading, node: Node) -> None:
    giver, taker = (one_of(reading, cards) for cards in node.all("cards"))
    to = taker.target or node.refuse()
    node.require(not taker.plural and (not giver.plural or node["cards"].says("each")))
    if to.filter.other and giver.target != SELF:
        to = replace(to, filter=replace(to.filter, other=False))
    amount = read_amount(reading, node, allow_up_to=True)
    effect = Effect("move_damage", amount=amount, to=to, up_to="AT_MOST" in node["quantity"])
    reading.add_on(giver, effect, node)
    reading.rebind_it(Cards(None, ANY_KIND))


@ORDERS.word("simple")
def _simple(reading: Reading, node: Node) -> None:
    word = node.get(*_SIMPLE_VERBS)
    verb = _SIMPLE_VERBS[word.name] if word else "choose"
    for cards in each_of(reading, node["cards"]):
        target = cards.target or node.refuse()
        node.require(
            target.filter.zone == "play" or (verb, target.filter.zone) == ("choose", "discard")
        )
        node.require(target.kind == "chosen" or (verb != "choose" and "CHOOSE_AND" not in node))
        reading.add_on(cards, Effect(verb), node)


@ORDERS.word("exert_symbol")
def _exert_symbol(reading: Reading, node: Node) -> None:
    """The symbol, unlike the word, needs a character to be dry (LC-27)."""
    things = read_things(reading, node["things"])
    things.fields.update(exerted=False, dry=True)
    things.set("side", "yours")
    reading.add_on(as_target(reading, things), Effect("exert"), node)


def _discarding(reading: Reading, node: Node, phrase: Node) -> Cards:
    things = read_things(reading, phrase)
    things.random |= "AT_RANDOM" in node
    things.zone = things.zone or "hand"
    node.require(things.zone == "hand")
    cards = as_target(reading, things)
    if "scale" in node and cards.target is not None:
        node.require(cards.target.kind != "all" and cards.target.count == 1)
        cards.target = replace(cards.target, count=read_measure(reading, node["scale"]["for_each"]))
    return cards


@ORDERS.word("discard")
def _discard(reading: Reading, node: Node) -> None:
    choices = [_discarding(reading, node, phrase) for phrase in node.all("things")]
    if len(choices) == 1:
        reading.add_on(choices[0], Effect("discard"), node)
        return
    options = [Effect("discard", cards.target or node.refuse()) for cards in choices]
    if options[0].target.filter.tests or options[0].target.count == 1:
        node.refuse()
    # Whoever holds too few cards for either option still discards what they can.
    reading.add(Effect("either", effects=tuple(options), otherwise=(options[0],)))
    reading.rebind_it(None)


@ORDERS.word("discard_hand")
def _discard_hand(reading: Reading, node: Node) -> None:
    _own(reading, node)
    hand = Target("all", Filter(zone="hand"))
    if until := node.get("UNTIL_HAND"):
        hand = Target("chosen", hand.filter, Count("hand", plus=-until.number))
    reading.add_on(Cards(hand, ANY_KIND, mine=True, plural=True), Effect("discard"), node)


def _check_owner(reading: Reading, cards: Cards, place: Node) -> None:
    """Cards only ever go to their own player's zones, so the text must say just that."""
    if "player" in place.words:
        return
    if place.says("their") and reading.actor == "you":
        target = cards.target or place.refuse()
        place.require(not cards.mine and target.filter.zone != "looked_at")
        return
    _own(reading, place)
    place.require(cards.mine)


def _place(reading: Reading, cards: Cards, place: Node, *, reveal: bool = False) -> None:
    where = place.first if place.children else place
    target = cards.target or place.refuse()
    _check_owner(reading, cards, where)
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
    reading.rebind_it(None)


@ORDERS.word("put")
def _put(reading: Reading, node: Node) -> None:
    for placing in node.all("placing"):
        for cards in each_of(reading, placing["cards"]):
            _place(reading, cards, placing["place"])


@ORDERS.word("shuffle")
def _shuffle(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        _place(reading, cards, node["TO_DECK"])


@ORDERS.word("shuffle_deck")
def _shuffle_deck(reading: Reading, node: Node) -> None:
    _own(reading, node)
    reading.add(Effect("shuffle_deck"))


def _top_count(reading: Reading, node: Node) -> int:
    top = node["TOP_CARDS"]
    _own(reading, top)
    return top.number if top.says("cards") else 1


@ORDERS.word("put_top")
def _put_top(reading: Reading, node: Node) -> None:
    _own(reading, node)
    verb: Verb = "ink_top_of_deck" if "TO_INKWELL" in node else "mill"
    reading.add(Effect(verb, amount=_top_count(reading, node), exerted=node.says("exerted")))
    reading.mention(Cards(None, ANY_KIND))


@ORDERS.word("look")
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


@ORDERS.word("reveal_and_put")
def _reveal_and_put(reading: Reading, node: Node) -> None:
    for cards in each_of(reading, node["cards"]):
        node.require(cards.target and cards.target.filter.zone in ("looked_at", "hand"))
        if "place" in node:
            _place(reading, cards, node["place"], reveal=True)
        else:
            _play_free(reading, cards, node)


@ORDERS.word("reveal")
def _reveal(reading: Reading, node: Node) -> None:
    cards = one_of(reading, node["cards"])
    target = cards.target or node.refuse()
    node.require((target.kind, target.filter.zone, target.count) == ("chosen", "hand", 1))
    reading.add_on(cards, Effect("reveal"), node)
    reading.rebind_it(Cards(None, cards.kinds))


@ORDERS.word("reveal_hand")
def _reveal_hand(reading: Reading, node: Node) -> None:
    _own(reading, node)
    reading.add(Effect("reveal_hand"))


@ORDERS.word("pick_discard")
def _pick_discard(reading: Reading, node: Node) -> None:
    things = read_things(reading, node["things"])
    node.require(reading.actor == "opponent" and things.count and things.zone is None)
    things.set("side", "opposing")
    target = Target("chosen", things.filter("looked_at"), things.count or 1, things.up_to)
    reading.add(Effect("lay_out_hand"))
    reading.add(Effect("discard", target, by="opponent"))
    reading.add(Effect("put_back"))
    reading.rebind_it(None)


@ORDERS.word("search")
def _search(reading: Reading, node: Node) -> None:
    things = read_things(reading, node["things"])
    node.require(reading.actor == "you" and things.count and things.zone is None)
    found = Target("chosen", things.filter("looked_at"), things.count or 1, up_to=True)
    reading.add(Effect("look", amount=EVERY))
    to_hand = "FOUND_TO_HAND" in node
    reading.add(Effect("return_to_hand" if to_hand else "put_on_top", found, reveal=True))
    reading.add(Effect("shuffle_deck" if to_hand else "bury_rest"))
    reading.rebind_it(Cards(None, ANY_KIND))


@ORDERS.word("peek")
def _peek(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    reading.add(Effect("show_hand" if "THEIR_HAND" in node else "show_top", by="opponent"))
    reading.mention(Cards(None, ANY_KIND))


@ORDERS.word("name_card")
def _name_card(reading: Reading, node: Node) -> None:
    reading.add(Effect("name_card"))
    reading.has_named = True


@ORDERS.word("turn_ink")
def _turn_ink(reading: Reading, node: Node) -> None:
    _own(reading, node)
    amount = EVERY if node.says("all") else node.number
    reading.add(Effect("ready_ink" if "READY" in node else "exert_ink", amount=amount))


@ORDERS.word("play")
@ORDERS.word("replay")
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


@ORDERS.word("move")
def _move(reading: Reading, node: Node) -> None:
    destination = node["destination"]
    groups = each_of(reading, node["cards"])
    first = next(groups)
    node.require(not first.plural or "cards" not in destination or destination.says("that"))
    move_free(reading, first, destination)
    for cards in groups:
        node.require(first.target == SELF and "SAME_LOCATION" in destination and cards.mine)
        reading.add_on(cards, Effect("move", to=Target("own_location")), node)


@ORDERS.word("count")
def _count(reading: Reading, node: Node) -> None:
    reading.that_much = read_measure(reading, node["measure"])


@ORDERS.word("extra_ink")
def _extra_ink(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you" and reading.static != ("THIS_TURN" in node))
    reading.add(Effect("extra_ink"))
