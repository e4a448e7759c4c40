"""A paragraph as abilities: activated, triggered, static, or what an Action does."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from projections.games.lorcana.grammar.amounts import times
from projections.games.lorcana.grammar.conditions import YOUR_TURN, all_of, read_condition
from projections.games.lorcana.grammar.events import Alternative, alternatives, read_cause
from projections.games.lorcana.grammar.nouns import ANY_KIND, read_things
from projections.games.lorcana.grammar.orders import ORDERS
from projections.games.lorcana.grammar.reading import Block, Guard, Reading
from projections.games.lorcana.grammar.sentences import SentenceReader, parts_of
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.vocabulary import (
    SELF,
    Ability,
    Condition,
    Cost,
    Count,
    Effect,
    Filter,
    Target,
)

_LIMITS = ("ONCE", "during", "while_so")
_COST_VERBS = ("banish", "discard", "exert", "return_to_hand", "damage", "put_damage", "reveal",
               "put_on_bottom", "put_in_inkwell", "shuffle_into_deck")  # fmt: skip
_FIXED_RULES = {
    "ALL_INKABLE": Effect("ink_anything"),
    "NO_HEALING": Effect("forbid", Target("all"), action="be_healed"),
}


def read_abilities(node: Node, card_type: str) -> list[Ability]:
    """The abilities of an `activated` or a `sentences`, on a card of this type."""
    node.require(node.name == "sentences" or card_type != "action")
    if node.name == "activated":
        return [_activated(node, card_type)]
    if node.name == "fixed_rule":
        return [Ability("static", (_FIXED_RULES[node.first.name],))]
    if node.name == "absorb":
        return [_absorb(node, card_type)]
    sentences = [parts_of(sentence) for sentence in node.all("sentence")]
    if card_type == "action" and not any(
        word.name == "for_play" and word.says("this") for word in node.walk()
    ):
        return [Ability("on_play", _effects(Reading(card_type), sentences))]
    first = sentences[0]
    limits = next(place for place, part in enumerate(first) if part.name not in _LIMITS)
    opening, body = first[:limits], [first[limits:], *sentences[1:]]
    if body[0][0].name == "trigger":
        events = alternatives(body[0].pop(0))
        # Each event makes an ability of its own, so they could not share one use a turn.
        node.require(len(events) == 1 or all(part.name != "ONCE" for part in opening))
        return _once_each([_triggered(card_type, each, opening, body) for each in events], node)
    if any(word.name == "ON_ENTERING" for word in node.walk()):
        return [Ability("on_play", _effects(Reading(card_type, trigger="on_play"), sentences))]
    if any(part.name == "ONCE" for part in opening):
        return [_once_a_turn(card_type, opening, body, node)]
    statics = [_statics(card_type, parts, node) for parts in sentences]
    for earlier, later in pairwise(statics):
        # Whether a "while" reaches over the next sentence cannot be told.
        node.require(earlier[-1].condition is None or later[0].condition)
    return [ability for abilities in statics for ability in abilities]


def _kinds(subject: Filter) -> set[str]:
    return {"action" if kind == "song" else kind for kind in subject.types or ANY_KIND}


def _once_each(abilities: list[Ability], node: Node) -> list[Ability]:
    """A card that is both "a Hero character or a Prince character" sets the ability off once."""
    if len({ability.trigger for ability in abilities}) == len(abilities):
        return abilities
    node.require(len(abilities) == 2)
    first, second = abilities
    wanted = second.subject or node.refuse()
    if first.subject is None:
        return [first, replace(second, subject=replace(wanted, other=True))]
    if _kinds(first.subject).isdisjoint(_kinds(wanted)):
        return abilities
    node.require(replace(first, subject=wanted) == second)
    return [replace(first, subject=Filter(any_of=(first.subject, wanted)))]


def _absorb(node: Node, card_type: str) -> Ability:
    things = read_things(Reading(card_type), node["things"])
    node.require(card_type == "character" and things.count == 1 and things.fields.get("other"))
    return Ability("static", (Effect("absorb_damage", Target("all", things.filter())),))


def _effects(reading: Reading, sentences: list[list[Node]]) -> tuple[Effect, ...]:
    root = reading.block
    SentenceReader(reading, read_abilities).read_all(
        sentences, leading_if_covers_all=bool(reading.trigger)
    )
    return root.effects()


def _limits(reading: Reading, opening: list[Node]) -> list[Condition]:
    conditions = [read_condition(reading, part) for part in opening if part.name != "ONCE"]
    is_own_turn = any(part.name == "ONCE" and part.says("your") for part in opening)
    return [YOUR_TURN, *conditions] if is_own_turn else conditions


def _triggered(
    card_type: str, event: Alternative, opening: list[Node], body: list[list[Node]]
) -> Ability:
    limiting, reading = Reading(card_type), Reading(card_type)
    conditions = _limits(limiting, opening)
    if any("THEIR_TURN" in part for part in opening):
        reading.last_player = "opponent"
    cause = read_cause(reading, event)
    event.event.require(not cause.this_turn)
    for cards in limiting.mentions:
        cards.block = reading.block
    reading.mentions[:0] = limiting.mentions
    effects = _effects(reading, body)
    is_optional = _is_plain_may(effects)
    return Ability(
        cause.event,
        effects[0].effects if is_optional else effects,
        cause.subject,
        cause.partner,
        cause.player,
        all_of(conditions + cause.conditions),
        optional=is_optional,
        once_per_turn=any(part.name == "ONCE" for part in opening),
    )


def _is_plain_may(effects: tuple[Effect, ...]) -> bool:
    return [(effect.do, effect.by, effect.otherwise) for effect in effects] == [("may", "you", ())]


def _cost_of(effects: tuple[Effect, ...], node: Node) -> Cost:
    cost = Cost()
    for effect in effects:
        if effect.do == "pay_ink" and isinstance(effect.amount, int):
            cost = replace(cost, ink=cost.ink + effect.amount)
        elif effect == Effect("banish"):
            cost = replace(cost, banish_self=True)
        elif effect == Effect("exert"):
            cost = replace(cost, exert=True)
        else:
            node.require(effect.do in _COST_VERBS and not effect.target.up_to)
            cost = replace(cost, also=(*cost.also, _payable(effect, node)))
    return cost


def _payable(effect: Effect, node: Node) -> Effect:
    """A cost is paid with a player's own cards, and exerts only ready, dry ones (LC-27)."""
    target = effect.target
    node.require(target == SELF or target.filter.side == "yours" or target.filter.zone != "play")
    if effect.do != "exert":
        return effect
    node.require(target.kind == "chosen")
    able = replace(target.filter, exerted=False, dry=True)
    return replace(effect, target=replace(target, filter=able))


def read_price(reading: Reading, order: Node) -> None:
    order.require(order.first.name in ORDERS)
    ORDERS[order.first.name](reading, order.first)


def _activated(node: Node, card_type: str) -> Ability:
    reading = Reading(card_type)
    for part in node.all("cost"):
        if "order" in part:
            read_price(reading, part["order"])
        elif "NUMBER" in part:
            reading.add(Effect("pay_ink", amount=part.number))
        else:
            reading.add(Effect("exert"))
    cost = _cost_of(reading.block.effects(), node)
    reading.block.items.clear()
    reading.has_left = cost.banish_self
    sentences = [parts_of(sentence) for sentence in node["sentences"].all("sentence")]
    return Ability("activated", _effects(reading, sentences), cost=cost)


def _once_a_turn(
    card_type: str, opening: list[Node], body: list[list[Node]], node: Node
) -> Ability:
    """ "Once per turn, you may pay 2 {I} to ..." is an activated ability in other words."""
    reading = Reading(card_type)
    conditions = [c for c in _limits(reading, opening) if c != YOUR_TURN]
    effects = _effects(reading, body)
    node.require(_is_plain_may(effects) and len(effects[0].effects) == 1)
    paid = effects[0].effects[0]
    node.require(paid.do == "pay" and not paid.otherwise)
    cost = _cost_of(paid.cost, node)
    return Ability(
        "activated", paid.effects, condition=all_of(conditions), cost=cost, once_per_turn=True
    )


def _statics(card_type: str, parts: list[Node], node: Node) -> list[Ability]:
    reading = Reading(card_type, static=True)
    root = reading.block
    SentenceReader(reading, read_abilities).read_all([parts])
    abilities: list[Ability] = []
    for ability in _flatten(root, node):
        last = abilities[-1] if abilities else None
        if last and (last.trigger, last.subject, last.condition) == (
            ability.trigger,
            ability.subject,
            ability.condition,
        ):
            abilities[-1] = replace(last, effects=last.effects + ability.effects)
        else:
            abilities.append(ability)
    node.require(abilities)
    return abilities


def _flatten(block: Block, node: Node) -> Iterator[Ability]:
    """One ability an effect, with the guards around it folded in."""
    for item in block.items:
        if isinstance(item, Effect):
            yield Ability("static", (item,))
        elif isinstance(item, Ability):
            yield item
        elif isinstance(item, Block):
            yield from _flatten(item, node)
        else:
            node.require(item.otherwise is None)
            yield from (_guarded(item, ability, node) for ability in _flatten(item.body, node))


def _guarded(guard: Guard, ability: Ability, node: Node) -> Ability:
    effect, fields = ability.effects[0], guard.fields
    if guard.verb == "if" and fields.condition is not None:
        inner = [ability.condition] if ability.condition else []
        return replace(ability, condition=all_of([fields.condition, *inner]))
    if guard.verb == "repeat" and isinstance(fields.amount, Count):
        node.require(
            effect.do in ("modify", "discount", "put_damage")
            or effect.keyword in ("Challenger", "Resist")
        )
        return replace(
            ability, effects=(replace(effect, amount=times(effect.amount, fields.amount, node)),)
        )
    node.require(guard.verb == "do" and ability.condition is None and ability.trigger == "static")
    return replace(ability, effects=(replace(effect, by=fields.by),))
