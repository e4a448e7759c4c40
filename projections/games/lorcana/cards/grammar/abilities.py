"""A paragraph as abilities: activated, triggered, static, or what an Action does."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.amounts import times
from projections.games.lorcana.cards.grammar.conditions import read_condition
from projections.games.lorcana.cards.grammar.events import Alternative, alternatives, read_cause
from projections.games.lorcana.cards.grammar.facts import YOUR_TURN, all_of, negated
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.prices import read_price
from projections.games.lorcana.cards.grammar.reading import ANY_KIND, Block, Guard, Reading
from projections.games.lorcana.cards.grammar.sentences import (
    SentenceReader,
    parts_of,
    plays_itself_free,
)
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import (
    IT,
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
               "put_on_bottom", "put_in_inkwell", "shuffle_into_deck",
               "heal", "take_from_under", "put_under", "mill", "lose_lore")  # fmt: skip


def _has(parts: list[Node], *names: str) -> bool:
    return any(word.name in names for part in parts for word in part.walk())


def _is_about_playing_it(first: list[Node]) -> bool:
    """Whether an Action's paragraph says how it is played, and not what it does."""
    words = [word for part in first for word in part.walk()]
    return any(
        (word.name in ("for_play", "cannot_play") and word.says("this"))
        or (word.name == "order" and plays_itself_free(word))
        or (word.name == "costs_less")
        for word in words
    )


def _works_from_discard(first: list[Node]) -> bool:
    triggers = [part for part in first if part.name == "trigger"]
    is_own = any(t.says("discard this", "this card is put into your discard") for t in triggers)
    return is_own or (bool(triggers) and _has(first, "IN_DISCARD"))


def read_abilities(node: Node, card_type: str) -> list[Ability]:
    """The abilities of an `activated` or a `sentences`, on a card of this type."""
    node.require(node.name == "sentences" or card_type != "action")
    if node.name == "activated":
        return [_activated(node, card_type)]
    if node.name == "absorb":
        return [_absorb(node, card_type)]
    sentences = [parts_of(sentence) for sentence in node.all("sentence")]
    first = sentences[0]
    if card_type == "action" and not (_is_about_playing_it(first) or _works_from_discard(first)):
        return [Ability("on_play", _effects(Reading(card_type), sentences))]
    limits = next(place for place, part in enumerate(first) if part.name not in _LIMITS)
    opening, body = first[:limits], [first[limits:], *sentences[1:]]
    if body[0][0].name == "trigger":
        return _triggers(card_type, opening, body, node)
    if _has([node], "ON_ENTERING"):
        return [Ability("on_play", _effects(Reading(card_type, trigger="on_play"), sentences))]
    if any(part.name == "TO_DO" for part in body[0]) or (_uses(opening) and "order" in body[0][0]):
        return [_offer(card_type, opening, body, node)]
    if _uses(opening):
        return _rationed_discount(card_type, opening, body, node)
    statics = [_statics(Reading(card_type, static=True), parts, node) for parts in sentences]
    for earlier, later in pairwise(statics):
        # Whether a "while" reaches over the next sentence cannot be told.
        node.require(earlier[-1].condition is None or later[0].condition)
    return [ability for abilities in statics for ability in abilities]


def _uses(opening: list[Node]) -> int:
    """How often in a turn, or 0 for any number of times."""
    limit = next((part for part in opening if part.name == "ONCE"), None)
    return 0 if limit is None else 2 if limit.says("twice") else 1


def _limit(opening: list[Node]) -> dict[str, Any]:
    uses = _uses(opening)
    return {"once_per_turn": uses == 1, "times_per_turn": uses if uses > 1 else 0}


def _triggers(
    card_type: str, opening: list[Node], body: list[list[Node]], node: Node
) -> list[Ability]:
    trigger = body[0][0]
    events = alternatives(trigger)
    # Each event makes an ability of its own, so they could not share one use a turn.
    node.require(len(events) == 1 or not _uses(opening))
    node.require("NEXT_TIME" not in trigger)
    node.require("NTH_TIME" not in trigger or _has([*opening, trigger], "during", "EACH_TURN"))
    return _once_each([_triggered(card_type, each, opening, body) for each in events], node)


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
    whose = [part for part in opening if part.name == "ONCE" and part.says("during")]
    return [YOUR_TURN if part.says("your") else negated(YOUR_TURN) for part in whose] + conditions


def _is_about_the_moment(part: Node) -> bool:
    """Whether an "if" can be answered only as the event happens, and not once it resolves."""
    return part.name == "if_so" and (
        _has([part], "IS_NTH", "nth_played") or part.says("there was a", "there was an")
    )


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
    first, is_in_discard = body[0][1:], _works_from_discard(body[0])
    reading.has_left |= is_in_discard
    if _is_about_the_moment(first[0]) and not _has(first[:1], "has_under"):
        reading.as_it_happens = True
        cause.conditions.append(read_condition(reading, first.pop(0)))
        reading.as_it_happens = False
    effects = _effects(reading, [first, *body[1:]])
    is_optional = _is_plain_may(effects)
    return Ability(
        cause.event,
        effects[0].effects if is_optional else effects,
        cause.subject,
        cause.partner,
        cause.player,
        all_of(conditions + cause.conditions),
        optional=is_optional,
        once_per_batch=cause.once_per_batch,
        zone="discard" if is_in_discard else "play",
        **_limit(opening),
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
            node.require(effect.do in _COST_VERBS and not (effect.target.up_to or effect.up_to))
            node.require(effect.by == "you")
            cost = replace(cost, also=(*cost.also, _payable(effect, node)))
    return cost


def _payable(effect: Effect, node: Node) -> Effect:
    """A cost is paid with a player's own cards, and exerts only ready, dry ones (LC-27)."""
    target = effect.target
    node.require(
        target in (SELF, IT) or target.filter.side == "yours" or target.filter.zone != "play"
    )
    if effect.do != "exert":
        return effect
    node.require(target.kind == "chosen")
    able = replace(target.filter, exerted=False, dry=True)
    return replace(effect, target=replace(target, filter=able))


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


def _offer(card_type: str, opening: list[Node], body: list[list[Node]], node: Node) -> Ability:
    """ "You may pay 2 {I} to ..." is an activated ability, or another way to pay for the card."""
    reading = Reading(card_type)
    conditions = _limits(reading, opening)
    effects = _effects(reading, body)
    node.require(_is_plain_may(effects))
    paid, *more = effects[0].effects
    if _uses(opening) and not any(part.name == "TO_DO" for part in body[0]):
        paid, more = replace(effects[0], do="do"), []
    node.require(paid.do in ("pay", "do") and not paid.otherwise and not more)
    if paid.effects == (Effect("play_free"),):
        node.require(not _uses(opening) and all(part.target != SELF for part in paid.cost))
        price = tuple(_payable(part, node) for part in paid.cost)
        return Ability("in_hand", (Effect("pay", cost=price),), condition=all_of(conditions))
    node.require(opening and card_type != "action" and negated(YOUR_TURN) not in conditions)
    condition = all_of([each for each in conditions if each != YOUR_TURN])
    cost, limit = _cost_of(paid.cost, node), _limit(opening)
    return Ability("activated", paid.effects, condition=condition, cost=cost, **limit)


def _rationed_discount(
    card_type: str, opening: list[Node], body: list[list[Node]], node: Node
) -> list[Ability]:
    """ "Once during your turn, you pay 1 {I} less ..." goes with the first card that it fits."""
    reading = Reading(card_type, static=True, by_the_turn=True, is_rationed=True)
    conditions = _limits(reading, opening)
    ability, *more = _statics(reading, body[0], node)
    node.require(len(body) == 1 and not more and ability.trigger == "static")
    node.require([effect.do for effect in ability.effects] in (["discount"], ["move_discount"]))
    condition = all_of([*conditions, ability.condition] if ability.condition else conditions)
    return [replace(ability, condition=condition, **_limit(opening))]


def _statics(reading: Reading, parts: list[Node], node: Node) -> list[Ability]:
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
            effect.do in ("modify", "discount", "shift_discount", "put_damage")
            or effect.keyword in ("Challenger", "Resist")
        )
        return replace(
            ability, effects=(replace(effect, amount=times(effect.amount, fields.amount, node)),)
        )
    node.require(guard.verb == "do" and ability.condition is None and ability.trigger == "static")
    return replace(ability, effects=(replace(effect, by=fields.by),))
