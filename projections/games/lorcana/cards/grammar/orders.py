"""Orders to a player: draw, deal, banish, discard and the rest."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.amounts import (
    affecting,
    read_amount,
    read_measure,
    that_much,
)
from projections.games.lorcana.cards.grammar.looking import LOOKING_ORDERS
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.placing import PLACING_ORDERS, require_own, whole_hand
from projections.games.lorcana.cards.grammar.reading import ANY_KIND, Cards, Reading
from projections.games.lorcana.cards.grammar.references import touched_by
from projections.games.lorcana.cards.grammar.stacking import STACKING_ORDERS
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import as_target, each_of, one_of
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    IT,
    SELF,
    Count,
    Effect,
    Filter,
    Target,
    Verb,
)

ORDERS: Vocabulary[Callable[[Reading, Node], None]] = Vocabulary(
    PLACING_ORDERS | LOOKING_ORDERS | STACKING_ORDERS
)
_DAMAGE_VERBS: dict[str, Verb] = {
    "deal": "damage",
    "deal_them": "damage",
    "counters": "put_damage",
    "heal": "heal",
}
_SIMPLE_VERBS: dict[str, Verb] = {"BANISH": "banish", "EXERT_VERB": "exert", "READY": "ready"}


@ORDERS.word("draw")
def _draw(reading: Reading, node: Node) -> None:
    node.require("APIECE" not in node or reading.actor != "you")
    reading.add(Effect("draw", amount=read_amount(reading, node)))


@ORDERS.word("draw_up")
def _draw_up(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    until = node["UNTIL_HAND"]
    node.require(until.says("until"))
    size = Count("hand", player="opponent") if until.says("same") else until.number
    # "The same number" follows a comparison of the two hands.
    node.require(not until.says("same") or until.says("opponent") or reading.compared_hands)
    reading.add(Effect("draw", amount=Count("hand", times=-1, plus=size)))


@ORDERS.word("lore")
def _lore(reading: Reading, node: Node) -> None:
    node.require("APIECE" not in node or reading.actor != "you")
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
@ORDERS.word("deal_them")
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


@ORDERS.word("deal_more")
def _deal_more(reading: Reading, node: Node) -> None:
    """The second half of "deal 2 damage to A and 1 damage to B"."""
    node.require(reading.last_verb == "damage" and reading.last_block is reading.block)
    _with_amount(reading, node, "damage")


def read_strike(reading: Reading, node: Node) -> None:
    """ "Chosen character deals damage equal to their {S} to ...", or two "to each other"."""
    node.require(not reading.static and not reading.times_done("choose", "damage"))
    strikers = each_of(reading, node["cards"])
    striker = next(strikers)
    node.require(striker.kinds == {"character"} and not striker.plural)
    first = striker.target or node.refuse()
    if first.kind == "chosen":
        reading.add_on(striker, Effect("choose"), node)
        first = touched_by("choose", "earlier")
    is_mutual = "EACH_OTHER" in node
    node.require(len(node["cards"].children) == (3 if is_mutual else 1))
    struck = next(strikers) if is_mutual else one_of(reading, node.all("cards")[1])
    reading.add_on(struck, Effect("damage", amount=Count("strength", first)), node)
    if is_mutual:
        node.require(not struck.plural and struck.target and struck.target.kind == "chosen")
        reading.add(Effect("damage", first, Count("strength", IT)))
    reading.rebind_it(Cards(None, ANY_KIND))


@ORDERS.word("move_damage")
def _move_damage(reading: Reading, node: Node) -> None:
    source, destination = node.all("cards")
    reading.is_gathering = "reference" in destination.first and not destination.says("this")
    giver = one_of(reading, source)
    reading.is_gathering = False
    taker = one_of(reading, destination)
    to = taker.target or node.refuse()
    node.require(not taker.plural and (not giver.plural or node.says("each", "all damage")))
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
    # After two choices "them" means both, and the engine keeps only the last.
    node.require(verb != "choose" or reading.last_verb != "choose")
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
    node.require("OWN_CHOICE" not in node or reading.actor != "you")
    if "scale" in node and cards.target is not None:
        node.require("CAP" not in node["scale"])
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


@ORDERS.word("discard_as_many")
def _discard_as_many(reading: Reading, node: Node) -> None:
    cards = whole_hand()
    cards.target = Target("chosen", Filter(zone="hand"), that_much(reading, node))
    reading.add_on(cards, Effect("discard"), node)


@ORDERS.word("discard_hand")
def _discard_hand(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    cards = whole_hand()
    if until := node.get("UNTIL_HAND"):
        cards.target = Target("chosen", Filter(zone="hand"), Count("hand", plus=-until.number))
    reading.add_on(cards, Effect("discard"), node)


@ORDERS.word("name_card")
def _name_card(reading: Reading, node: Node) -> None:
    reading.add(Effect("name_card"))
    reading.has_named = True


@ORDERS.word("turn_ink")
def _turn_ink(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    # Nobody would ready less ink than they may.
    node.require("READY" in node or not node.says("up to"))
    amount = EVERY if node.says("all") else node.number
    reading.add(Effect("ready_ink" if "READY" in node else "exert_ink", amount=amount))


@ORDERS.word("take_ink")
def _take_ink(reading: Reading, node: Node) -> None:
    require_own(reading, node)
    until = node.get("UNTIL_INK")
    node.require(("quantity" in node) != (until is not None))
    amount = Count("inkwell", plus=-until.number) if until else read_amount(reading, node)
    reading.add(Effect("take_ink", amount=amount))


@ORDERS.word("choose_players")
def _choose_players(reading: Reading, node: Node) -> None:
    node.require(reading.actor == "you")
    if node.says("opponent"):
        reading.last_player = "opponent"
        return
    is_any = node.says("any")
    reading.add(Effect("choose_player", amount=EVERY if is_any else 1, up_to=is_any))
    reading.last_player = "players_chosen"


@ORDERS.word("again")
def _again(reading: Reading, node: Node) -> None:
    node.require(reading.card_type != "action" and reading.actor == "you" and reading.look)
    reading.add(Effect("again"))


@ORDERS.word("count")
def _count(reading: Reading, node: Node) -> None:
    reading.that_much = read_measure(reading, node["measure"])


@ORDERS.word("extra_ink")
def _extra_ink(reading: Reading, node: Node) -> None:
    is_for_turn = "THIS_TURN" in node or reading.duration == "this_turn"
    node.require(reading.actor == "you" and reading.static != is_for_turn)
    reading.add(Effect("extra_ink"))
