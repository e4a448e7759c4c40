"""Prices inside an effect: the A of "A to B", and "B unless somebody does A"."""

from collections.abc import Callable
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.orders import ORDERS
from projections.games.lorcana.cards.grammar.players import act_as
from projections.games.lorcana.cards.grammar.reading import NO_FIELDS, Block, Guard, Reading
from projections.games.lorcana.cards.grammar.references import touched_by
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import IT, LASTING_VERBS, SELF, Effect


def read_price(reading: Reading, order: Node) -> None:
    order.require(order.first.name in ORDERS)
    ORDERS[order.first.name](reading, order.first)


def pay_for(reading: Reading, block: Block, start: int, word: Node) -> Guard:
    """Turn the block's effects from `start` on into the price of what follows."""
    cost = Block(items=block.items[start:]).effects()
    word.require(cost and not any(effect.effects or effect.by != "you" for effect in cost))
    word.require(not any(effect.do in LASTING_VERBS for effect in cost))
    del block.items[start:]
    guard = reading.guard("pay", replace(NO_FIELDS, cost=cost))
    for cards in reading.mentions:
        if cards.block and block in cards.block.lineage() and cards.target in (IT, SELF):
            cards.block = guard.body
    return guard


def _choose_first(reading: Reading, threat: tuple[Effect, ...], node: Node) -> tuple[Effect, ...]:
    """The player who may pay must know which card is at stake."""
    first, choice = threat[0], reading.last_choice
    if first.target.kind != "chosen":
        return threat
    node.require(len(threat) == 1 and first.target.filter.zone == "play")
    node.require(not reading.times_done("choose"))
    reading.add_on(choice or node.refuse(), Effect("choose"), node)
    return (replace(first, target=touched_by("choose", "earlier")),)


def read_unless(reading: Reading, price: Node, read_threat: Callable[[], None]) -> None:
    payer = price["player"].words
    is_own_choice = payer == ("you" if reading.actor == "you" else "they")
    price.require((is_own_choice or reading.actor == "you") and not reading.static)
    before = [changed(cards) for cards in reading.mentions]
    reading.last_cards = None
    with reading.inside(unpaid := reading.block.child()):
        read_threat()
    threat, at_stake = unpaid.effects(), reading.last_cards
    # The price is read as if the threat had not been carried out.
    reading.mentions = before
    if not is_own_choice:
        if at_stake is not None and threat[0].target.kind not in ("chosen", "it"):
            reading.mentions.append(at_stake)
        threat = (Effect("do", by="card_player", effects=_choose_first(reading, threat, price)),)
        act_as(reading, price["player"])
    choice = reading.guard("may")
    choice.otherwise = Block(parent=choice.body.parent, items=list(threat))
    read_price(reading, price["order"])
    paid = pay_for(reading, choice.body, 0, price)
    needs_it = any(IT in effect.parts() for effect in threat)
    price.require(not needs_it or not any(part.chooses_cards for part in paid.fields.cost))
