"""Amounts: "2", "for each item you have in play", "equal to their {S}"."""

from msgspec.structs import replace

from projections.games.lorcana.grammar.nouns import STATS, Things, read_things
from projections.games.lorcana.grammar.reading import Cards, Reading
from projections.games.lorcana.grammar.references import reference
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.grammar.targets import one_of
from projections.games.lorcana.vocabulary import EVERY, IT, Amount, Count, Effect, Stat, Target

#: The verbs that each participle of "... this way" can report on.
_DONE = {
    "removed": ("heal",),
    "dealt": ("damage",),
    "moved": ("move_damage",),
    "lost": ("lose_lore",),
    "gained": ("gain_lore",),
    "discarded": ("discard",),
    "drawn": ("draw",),
    "drew": ("draw",),
    "banished": ("banish",),
    "readied": ("ready",),
    "exerted": ("exert",),
    "returned": ("return_to_hand",),
}
_EVENT_AMOUNTS = {
    "discarded": ("on_discard_any",),
    "removed": ("on_healed",),
    "dealt": ("on_damaged", "on_deals_damage"),
}


def count_things(reading: Reading, things: Things) -> Count:
    """How many there are. Pronouns cannot then reach them, nor pass them over."""
    node, zone = things.node, things.zone or "play"
    node.require(not things.chosen and not things.random and not things.up_to)
    if zone in ("hand", "inkwell", "deck"):
        node.require(things.fields.keys() == {"side"})
        player = "you" if things.fields["side"] == "yours" else "opponent"
        return replace(Count("hand"), of=zone, player=player)
    node.require(zone == "discard" or not things.is_card)
    reading.mention(things.described(None))
    if things.fields.get("did") == "on_play" and things.zone is None:
        del things.fields["did"]
        return Count("events", Target("all", things.filter()), event="on_play")
    node.require(zone == "discard" or things.kinds <= {"character", "item", "location"})
    return Count("cards", Target("all", things.filter(zone)))


def this_way(reading: Reading, node: Node) -> Count:
    participle = next(word for word in node.words.split() if word in _DONE)
    if reading.last_verb in _DONE[participle]:
        # Several players' shares are not added up.
        node.require(reading.last_block and reading.last_block.actor != "someone")
        # "A character banished this way" also asks that it was a character.
        kinds = {kind for kind in ("character", "item") if node.says(kind, f"{kind}s")}
        node.require(not kinds or (reading.last_cards and reading.last_cards.kinds == kinds))
        reading.lean_on(reading.last_block)
        return Count("this_way")
    node.require(reading.trigger in _EVENT_AMOUNTS.get(participle, ()))
    return Count("that_much")


def _stat_of(reading: Reading, stat: Stat, cards: Cards, node: Node) -> Count:
    """A card that is chosen only to be measured is chosen first."""
    target = cards.target or node.refuse()
    node.require(not cards.plural or target.kind == "each")
    if target.kind == "chosen":
        node.require(all(earlier.target is None or earlier.target.kind not in ("it", "each")
                         for earlier in reading.mentions))  # fmt: skip
        reading.add_on(cards, Effect("choose"), node)
        target = IT
    if target.filter.zone == "looked_at":
        node.require(reading.looked_at(node).revealed)
    return Count(stat, target)


def read_measure(reading: Reading, node: Node) -> Count:
    """A `measure`, or what follows "for each"."""
    if "things" in node:
        things = read_things(reading, node["things"])
        node.require(things.count in (None, 1) and things.bound is None)
        return count_things(reading, things)
    if "DONE_THIS_WAY" in node:
        return this_way(reading, node["DONE_THIS_WAY"])
    node = node.get("damage_on") or node
    stat = node.get("STAT", "COST")
    cards = reference(reading, node["WHOSE"]) if "WHOSE" in node else one_of(reading, node["cards"])
    return _stat_of(reading, STATS[stat.words] if stat else "damage", cards, node)


def times(amount: Amount, count: Count, node: Node) -> Count:
    if not isinstance(amount, int) or amount == EVERY:
        node.refuse()
    return replace(count, times=amount)


def _that_much(reading: Reading, node: Node) -> Amount:
    if reading.last_verb in ("discard", "heal", "lose_lore") and reading.last_block:
        node.require(reading.that_much is None and reading.last_block.actor != "someone")
        reading.lean_on(reading.last_block)
        return Count("this_way")
    return reading.that_much or node.refuse()


def read_quantity(reading: Reading, node: Node, *, allow_up_to: bool = False) -> Amount:
    node.require(allow_up_to or not ("AT_MOST" in node or "ALL" in node))
    if "THAT_MUCH" in node:
        return _that_much(reading, node)
    return EVERY if "ALL" in node else node.number


def read_amount(reading: Reading, order: Node, *, allow_up_to: bool = False) -> Amount:
    """An order's `quantity` and `scale` together."""
    quantity, scales = order.get("quantity"), order.all("scale")
    order.require(len(scales) <= 1)
    if scales and "measure" in scales[0]:
        order.require(quantity is None)
        return read_measure(reading, scales[0]["measure"])
    amount = read_quantity(reading, quantity or order.refuse(), allow_up_to=allow_up_to)
    return times(amount, read_measure(reading, scales[0]["for_each"]), order) if scales else amount


def affecting(reading: Reading, cards: Cards) -> None:
    """In the amount that follows, "their" may mean each card that the effect touches."""
    if cards.target is None or cards.target.kind not in ("chosen", "all"):
        return
    rivals = [c for c in reading.mentions if c.target and c.target.kind in ("it", "subject")]
    each = Cards(None if rivals else Target("each"), cards.kinds, cards.mine, cards.plural)
    each.gendered = cards.gendered
    reading.mention(each)
