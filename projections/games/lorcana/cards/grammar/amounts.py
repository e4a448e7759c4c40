"""Amounts: "2", "for each item you have in play", "equal to their {S}"."""

from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.reading import NO_FIELDS, Cards, Reading
from projections.games.lorcana.cards.grammar.references import reference
from projections.games.lorcana.cards.grammar.syntax import Node, NotUnderstoodError
from projections.games.lorcana.cards.grammar.targets import done_this_way, one_of
from projections.games.lorcana.cards.grammar.things import STATS, Things
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    IT,
    SELF,
    Amount,
    Count,
    Effect,
    Stat,
    Target,
)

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
#: The cards that these happened to may no longer be in play.
_EVENTS_OF_THE_ABSENT = ("on_play", "on_banished", "on_banished_in_challenge", "on_discard")
_VERBS_WITH_A_NUMBER = (
    "discard", "heal", "lose_lore", "draw", "put_on_bottom", "shuffle_into_deck", "put_in_inkwell",
)  # fmt: skip


def _count_done(reading: Reading, things: Things, words: Node) -> Count:
    things.node.require(things.zone is None)
    is_plain = things.fields.keys() <= (set() if things.is_card else {"types"})
    if is_plain and not words.says("damage") and any(map(words.says, _DONE)):
        # The words also parse as DONE_THIS_WAY, and must mean the same where that does.
        with suppress(NotUnderstoodError):
            return this_way(reading, things.node)
    return Count("cards", done_this_way(reading, words, things.filter()))


def count_things(reading: Reading, things: Things) -> Count:
    """How many there are. Pronouns cannot then reach them, nor pass them over."""
    node, zone = things.node, things.zone or "play"
    node.require(not things.chosen and not things.random and not things.up_to)
    node.require(not things.or_discard)
    if things.done_to is not None:
        return _count_done(reading, things, things.done_to)
    if zone in ("hand", "inkwell", "deck"):
        node.require(things.fields.keys() == {"side"})
        player = "you" if things.fields["side"] == "yours" else "opponent"
        return replace(Count("hand"), of=zone, player=player)
    is_past = things.fields.get("did") in _EVENTS_OF_THE_ABSENT and things.zone is None
    node.require(zone == "discard" or (zone == "play" and (is_past or not things.is_card)))
    reading.mention(things.described(None))
    if is_past:
        event = things.fields.pop("did")
        return Count("events", Target("all", things.filter()), event=event)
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


def _stat_of(reading: Reading, stat: Stat | Literal["under"], cards: Cards, node: Node) -> Count:
    """A card that is chosen only to be measured is chosen first."""
    target = cards.target or node.refuse()
    is_total = stat in ("damage", "under") and target.kind == "all"
    node.require(not cards.plural or target.kind == "each" or is_total)
    if target.kind == "chosen":
        node.require(all(earlier.target is None or earlier.target.kind not in ("it", "each")
                         for earlier in reading.mentions))  # fmt: skip
        reading.add_on(cards, Effect("choose"), node)
        target = IT
    if target.filter.zone == "looked_at":
        node.require(reading.looked_at(node).revealed)
    return Count(stat, target)


def _different(reading: Reading, node: Node) -> Count:
    things = read_things(reading, node["things"], takes_all=True)
    node.require(things.is_bare and things.plural)
    counted = count_things(reading, things)
    if counted.of == "this_way" and things.done_to:
        counted = Count("cards", done_this_way(reading, things.done_to, things.filter()))
    node.require(counted.of == "cards")
    return replace(counted, of="inks" if node.says("ink") else "names")


def _measure_cards(reading: Reading, node: Node) -> Count:
    cards = reference(reading, node["WHOSE"]) if "WHOSE" in node else one_of(reading, node["cards"])
    if node.name == "cards_under":
        # The engine remembers what was under a card only as it left play.
        has_left = reading.has_left if cards.target == SELF else cards.verb == "banish"
        node.require(has_left or not node.says("was", "were"))
        return _stat_of(reading, "under", cards, node)
    stat = node.get("STAT", "COST")
    return _stat_of(reading, STATS[stat.words] if stat else "damage", cards, node)


def _measure_things(reading: Reading, node: Node) -> Count:
    things = read_things(reading, node["things"], takes_all=True)
    node.require(things.count in (None, 1) and things.bound is None)
    count = count_things(reading, things)
    if every := node.get("FOR_EVERY"):
        node.require(every.number > 0)
        return replace(count, per=every.number)
    if extreme := node.get("THE_EXTREME"):
        # With no such cards there is nothing to be the lowest.
        node.require(count.of == "cards" and extreme.says("highest") and not reading.static)
        return replace(count, of=STATS[node.children[1].words], using="highest")
    return count


def read_measure(reading: Reading, node: Node) -> Count:
    """A `measure`, or what follows "for each"."""
    if "things" in node:
        return _measure_things(reading, node)
    if "DRAWN" in node:
        node.require(reading.actor == "you")
        return Count("events", event="on_draw")
    if "DONE_THIS_WAY" in node:
        return this_way(reading, node["DONE_THIS_WAY"])
    if "different" in node:
        return _different(reading, node["different"])
    if "SINGERS" in node:
        node.require(reading.card_type == "action")
        return Count("cards", Target("singers"))
    if "THAT_NUMBER" in node:
        return reading.that_much if isinstance(reading.that_much, Count) else node.refuse()
    with reading.inside(reading.block):
        if reading.actor == "opponent" and node.says("chosen"):
            # "Chosen" is always the card's player's choice.
            reading.guard("do", replace(NO_FIELDS, by="opponent"), "you")
        return _measure_cards(reading, node.get("damage_on", "cards_under") or node)


def times(amount: Amount, count: Count, node: Node) -> Count:
    if not isinstance(amount, int) or amount == EVERY:
        node.refuse()
    return replace(count, times=amount)


def that_much(reading: Reading, node: Node) -> Amount:
    if reading.last_verb in _VERBS_WITH_A_NUMBER and reading.last_block:
        node.require(reading.that_much is None and reading.last_block.actor != "someone")
        reading.lean_on(reading.last_block)
        return Count("this_way")
    return reading.that_much or node.refuse()


def read_quantity(reading: Reading, node: Node, *, allow_up_to: bool = False) -> Amount:
    node.require(allow_up_to or not ("AT_MOST" in node or "ALL" in node))
    if "THAT_MUCH" in node:
        return that_much(reading, node)
    return EVERY if "ALL" in node else node.number


def read_amount(reading: Reading, order: Node, *, allow_up_to: bool = False) -> Amount:
    """An order's `quantity` and `scale` together."""
    quantity, scales = order.get("quantity"), order.all("scale")
    order.require(len(scales) <= 1)
    if scales and "measure" in scales[0]:
        order.require(quantity is None)
        return _capped(read_measure(reading, scales[0]["measure"]), scales[0])
    amount = read_quantity(reading, quantity or order.refuse(), allow_up_to=allow_up_to)
    if not scales:
        return amount
    return _capped(times(amount, read_measure(reading, scales[0]["for_each"]), order), scales[0])


def _capped(count: Count, scale: Node) -> Count:
    cap = scale.get("CAP")
    if "PLUS" in scale:
        count = replace(count, plus=scale["PLUS"].number)
    return replace(count, at_most=int(cap.words.split(" of ")[1].split()[0])) if cap else count


def affecting(reading: Reading, cards: Cards) -> None:
    """In the amount that follows, "their" may mean each card that the effect touches."""
    if cards.target is None or cards.target.kind not in ("chosen", "all"):
        return
    rivals = [c for c in reading.mentions if c.target and c.target.kind in ("it", "subject")]
    each = Cards(None if rivals else Target("each"), cards.kinds, cards.mine, cards.plural)
    each.gendered = cards.gendered
    reading.mention(each)
