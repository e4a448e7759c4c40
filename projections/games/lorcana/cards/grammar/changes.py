"""Lasting changes on cards: "gets +2 {S} this turn", "can't quest"."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import get_args

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.amounts import affecting, read_measure, times
from projections.games.lorcana.cards.grammar.conditions import read_condition
from projections.games.lorcana.cards.grammar.facts import all_of, read_state
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.placing import move_free, read_destination
from projections.games.lorcana.cards.grammar.reading import NO_FIELDS, Cards, Reading
from projections.games.lorcana.cards.grammar.references import CHALLENGE_EVENTS
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import each_of, one_of
from projections.games.lorcana.cards.grammar.things import STATS
from projections.games.lorcana.cards.vocabulary import (
    CARD_RULES,
    EVERY,
    IT,
    SELF,
    Ability,
    Condition,
    Duration,
    Effect,
    Filter,
    Forbidden,
    Keyword,
    Target,
)

#: Reads the ability inside quotation marks, for a card of some type.
QuoteReader = Callable[[Node, str], list[Ability]]
_PROVISOS = ("while_so", "if_so", "unless_so", "during")
_WHILE_IN_STATE = ("while_state", "while_each", "unless_each")
_DEEDS: dict[str, Forbidden] = {
    "QUEST": "quest",
    "CHALLENGE": "challenge",
    "SING": "sing",
    "MOVE_DEED": "move",
    "BE_CHALLENGED": "be_challenged",
    "BE_DAMAGED": "take_damage",
    "READY_DEED": "be_readied",
    "ACTIVATE": "activate",
}


@dataclass
class Change:
    effect: Effect
    #: Set where the words of the change itself say how long it lasts.
    duration: Duration | None = None
    tails: list[Node] = field(default_factory=list)


def read_duration(reading: Reading, node: Node, *, mine: bool = False) -> Duration:
    if "NEXT_TURN" in node:
        node.require(mine or not node.says("your"))
        return "their_next_turn"
    if "THIS_CHALLENGE" in node:
        node.require(reading.trigger in CHALLENGE_EVENTS)
        return "this_challenge"
    if "WHILE_SOURCE" in node:
        node.require(node.says(reading.card_type))
        return "while_source_in_play"
    return "until_your_next_turn" if "UNTIL_NEXT_TURN" in node else "this_turn"


def _as_gifts(ability: Ability, node: Node) -> tuple[Effect, ...]:
    """A static ability in quotes that only changes its holder is those changes."""
    if ability.trigger != "static":
        return (Effect("grant_ability", ability=ability),)
    for effect in ability.effects:
        node.require(effect.do in CARD_RULES and effect.target == SELF and not ability.condition)
        node.require(isinstance(effect.amount, int) and not (effect.to and effect.to.filter.other))
    return ability.effects


def _gift(reading: Reading, node: Node, cards: Cards, read_quote: QuoteReader) -> list[Effect]:
    gift = node.first
    if gift.name == "quoted":
        node.require(len(cards.kinds) == 1)
        abilities = read_quote(gift.children[1], min(cards.kinds))
        return [effect for ability in abilities for effect in _as_gifts(ability, node)]
    if gift.name == "classification":
        return [Effect("classify", name=gift.children[1].text)]
    if gift.name == "bonus":
        amount = gift.number if "SIGNED" in gift else read_measure(reading, gift["measure"])
        return [replace(Effect("modify", amount=amount), stat=STATS[gift["STAT"].words])]
    value, keyword = gift.get("SIGNED", "NUMBER"), gift.first.words.title()
    amount = value.number if value else 1
    gift.require(amount > 0 or keyword == "Shift")
    return [replace(NO_FIELDS, do="grant", keyword=keyword, amount=amount)]


def _loss(reading: Reading, node: Node) -> Effect:
    if title := node.get("ABILITY_TITLE"):
        name = title.text[len("the ") : -len(" ability")]
        node.require(name[0].isupper() and name.title() not in get_args(Keyword))
        return Effect("lose_ability", name=name)
    measure = node.get("measure")
    amount = times(-1, read_measure(reading, measure), node) if measure else -node["NUMBER"].number
    return replace(Effect("modify", amount=amount), stat=STATS[node["STAT"].words])


def _everyone(reading: Reading, node: Node) -> Target:
    """Cards that a restriction speaks of, of which none is chosen."""
    target = one_of(reading, node).target or node.refuse()
    node.require(target.kind in ("all", "self"))
    return target


def _forbid(reading: Reading, deed: Node, cards: Cards) -> Effect:
    action = _DEEDS[deed.first.name]
    if "cards" not in deed:
        return Effect("forbid", action=action)
    others = _everyone(reading, deed["cards"])
    if action == "challenge":
        return Effect("forbid", action=action, to=others)
    deed.require(reading.static and others != SELF)
    return Effect("forbid", others, action="challenge", to=cards.target)


def _reach(reading: Reading, node: Node) -> Effect:
    things = read_things(reading, node["things"])
    node.require(things.is_bare and things.plural and things.kinds == {"character"})
    is_any = things.fields.keys() == {"types"}
    return Effect("challenge_ready", to=None if is_any else Target("all", things.filter()))


def cheaper_to(reading: Reading, destination: Node) -> Target | None:
    """None for any Location."""
    return (
        None
        if destination.words in ("to a location", "to locations")
        else read_destination(reading, destination)
    )


def _changes(reading: Reading, node: Node, cards: Cards, read_quote: QuoteReader) -> list[Change]:
    match node.name:
        case "gets" | "gains" | "give":
            gifts = [_gift(reading, gift, cards, read_quote) for gift in node.all("gift")]
            return [Change(effect) for effects in gifts for effect in effects]
        case "loses":
            lost = [word.words.title() for word in node.all("KEYWORD")]
            losses = [replace(NO_FIELDS, do="lose_keyword", keyword=keyword) for keyword in lost]
            return [Change(effect) for effect in losses or [_loss(reading, node)]]
        case "cannot":
            return [Change(_forbid(reading, deed, cards)) for deed in node.all("deed")]
        case "unharmed":
            is_this_one = node.says("the challenge")
            node.require(not is_this_one or reading.trigger in ("on_challenge", "on_challenged"))
            effect = Effect("forbid", action="take_challenge_damage")
            return [Change(effect, "this_challenge" if is_this_one else None)]
        case "stays_exerted":
            node.require(cards.mine or not node.says("your"))
            is_next = node.says("next")
            node.require(not (is_next and reading.static))
            return [
                Change(Effect("forbid", action="ready"), "their_next_turn" if is_next else None)
            ]
    return (
        [Change(_SINGLE_CHANGES[node.name](reading, node))] if node.name in _SINGLE_CHANGES else []
    )


def _permitted(reading: Reading, node: Node) -> Effect:
    if node.says("evasive"):
        return Effect("grant", keyword="Alert")
    if node.says("damage"):
        return Effect("permit", permission="fight_with_willpower")
    return Effect("permit", permission="quest_drying" if node.says("quest") else "sing_drying")


_SINGLE_CHANGES: dict[str, Callable[[Reading, Node], Effect]] = {
    "sings_higher": lambda _, node: Effect("modify", amount=node["SIGNED"].number, stat="voice"),
    "must_quest": lambda _, node: Effect(
        "forbid", action="skip_questing" if node.says("quest") else "skip_challenging"
    ),
    "permitted": _permitted,
    "keeps": lambda _, node: replace(Effect("keep_printed"), stat=STATS[node["STAT"].words]),
    "reach": _reach,
    "moves_free": lambda reading, node: Effect(
        "move_discount", amount=EVERY, to=cheaper_to(reading, node["destination"])
    ),
}


def _duration(reading: Reading, change: Change, node: Node, cards: Cards | None) -> Duration:
    stated = [tail for tail in change.tails if tail.name == "duration"]
    node.require(len(stated) < 2)
    if reading.static:
        is_implied = reading.by_the_turn and all("THIS_TURN" in each for each in stated)
        node.require((is_implied or not stated) and change.duration is None)
        return "this_turn"
    if change.duration is not None:
        return change.duration
    if stated:
        if "REST_OF_TURN" in stated[0] and reading.last_verb == "ready":
            reading.lean_on(reading.last_block)
        return read_duration(reading, stated[0], mine=cards is None or cards.mine)
    just_played = cards is not None and cards.verb == "play_free" and change.effect.do == "grant"
    return reading.duration or ("while_in_play" if just_played else node.refuse())


def finish(reading: Reading, change: Change, node: Node, cards: Cards | None) -> Effect:
    effect = replace(change.effect, duration=_duration(reading, change, node, cards))
    if effect.action == "ready" and not reading.static:
        node.require(effect.duration in ("their_next_turn", "while_source_in_play"))
    if reading.only_while is not None:
        node.require(cards is not None and effect.target == SELF and effect.only_while is None)
        effect = replace(effect, only_while=reading.only_while)
    for tail in change.tails:
        if tail.name == "for_each":
            is_counted = effect.do in ("modify", "discount", "shift_discount", "move_discount")
            tail.require(is_counted or effect.keyword in ("Challenger", "Resist"))
            effect = replace(effect, amount=times(effect.amount, read_measure(reading, tail), tail))
        elif tail.name == "unless_paid" and reading.static:
            effect = _as_toll(effect, tail, cards)
        elif tail.name in _WHILE_IN_STATE:
            # "Can't be challenged by" binds the challengers, whom the "while" is not about.
            tail.require(cards is not None and effect.only_while is None and effect.target == SELF)
            effect = replace(effect, only_while=_state_kept(reading, tail, cards))
    return effect


def _as_toll(effect: Effect, price: Node, cards: Cards | None) -> Effect:
    """ "Can't quest unless you pay 2 {I}": the card's own player pays, each time."""
    is_own = cards is not None and cards.mine
    price.require(price["player"].words == ("you" if is_own else "their player"))
    price.require(effect.action in ("quest", "challenge") and effect.to is None)
    return replace(effect, do="toll", amount=price["order"]["pay"].number)


def _state_kept(reading: Reading, tail: Node, cards: Cards | None) -> Filter:
    # Of a single card in a static ability, "they're" is read as an ordinary condition.
    is_group = cards is not None and cards.plural
    state = read_state(reading, tail.children[1])
    if tail.name != "unless_each":
        tail.require(tail.name == "while_state" or is_group)
        return state
    tail.require(is_group or not reading.static)
    return Filter(at="no_location") if state.at == "a_location" else Filter(none_of=(state,))


def open_conditions(reading: Reading, node: Node) -> None:
    """A closing "if", "unless" or "while" guards the whole clause."""
    conditions: list[Condition] = []
    for tail in tails_of(node):
        if tail.name in _PROVISOS:
            tail.require(reading.static or tail.name == "if_so")
            tail.require(not any(part.name == "elliptical" for part in tail.walk()))
            conditions.append(read_condition(reading, tail))
        tail.require(tail.name != "INSTEAD" or reading.replacing)
    if conditions:
        reading.guard("if", replace(NO_FIELDS, condition=all_of(conditions)))


def tails_of(node: Node) -> list[Node]:
    return [tail.first for tail in node.all("tail")]


def _own_ability(reading: Reading, node: Node, cards: Cards) -> Ability:
    """ "Enters play exerted" and "costs 1 less" do not wait for the card to be in play."""
    target = cards.target or node.refuse()
    node.require(reading.static)
    if node.name == "costs_less":
        node.require(target == SELF)
        return Ability("in_hand", (Effect("discount", amount=node["NUMBER"].number),))
    effect = (
        Effect("put_damage", amount=node["NUMBER"].number) if "NUMBER" in node else Effect("exert")
    )
    return Ability("on_enter", (effect,), None if target == SELF else target.filter)


def _lasting_effects(
    reading: Reading, predicate: Node, shared: list[Node], cards: Cards, read_quote: QuoteReader
) -> list[Effect]:
    own = tails_of(predicate)
    names = {tail.name for tail in own}
    predicate.require("IF_ABLE" not in names or "must_quest" in predicate)
    inner = predicate if predicate.name == "give" else predicate.first
    if inner.name in ("enters", "costs_less"):
        predicate.require(names.isdisjoint({"duration", "for_each", *_WHILE_IN_STATE}))
        reading.block.items.append(_own_ability(reading, inner, cards))
    changes = _changes(reading, inner, cards, read_quote)
    # "+1 {S} and +1 {W} for each" counts both, but "Rush and +1 {S} for each" is not clear.
    are_bonuses = all(change.effect.do == "modify" for change in changes)
    predicate.require("for_each" not in names or len(changes) == 1 or are_bonuses)
    for change in changes:
        predicate.require(change.duration is None or "duration" not in names)
        change.tails = own if "duration" in names else own + shared
    return [finish(reading, change, predicate, cards) for change in changes]


def say_of(reading: Reading, cards: Cards, predicates: list[Node], read_quote: QuoteReader) -> None:
    """The last predicate's duration and provisos reach back over those that have none."""
    *earlier, last = predicates
    # Whether a closing "for each" reaches back too cannot be told.
    last.require(not earlier or all(tail.name != "for_each" for tail in tails_of(last)))
    shared = [tail for tail in tails_of(last) if tail.name in ("duration", *_WHILE_IN_STATE)]
    target = cards.target or last.refuse()
    affecting(reading, cards)
    effects = [
        effect
        for predicate in predicates
        for effect in _lasting_effects(
            reading, predicate, [] if predicate is last else shared, cards, read_quote
        )
    ]
    for place, effect in enumerate(dict.fromkeys(effects)):
        is_picked = not reading.static and target.kind in ("chosen", "all", "it")
        # Such a prohibition needs one player's next turn.
        last.require(
            effect.duration != "their_next_turn" or target.kind != "all" or target.filter.side
        )
        # After the first effect, "it" is the cards of this clause.
        last.require(not (place and is_picked and target != IT and IT in effect.parts()))
        if effect.keyword == "Shift":
            last.require(reading.static and target == SELF and reading.card_type == "character")
            reading.block.items.append(Ability("in_hand", (effect,)))
        elif effect.target != SELF:
            reading.add(effect)
        elif place and is_picked:
            is_blanket = effect.do == "forbid" and target.kind == "all"
            reading.add(replace(effect, target=target if is_blanket else IT))
        else:
            reading.add_on(cards, effect, last)


def read_predicates(reading: Reading, node: Node, read_quote: QuoteReader) -> None:
    """A clause about cards, or an order to give them something."""
    predicates = node.all("predicate") or [node]
    if predicates[0].first.name == "moves_free" and not reading.static:
        node.require(len(predicates) == 1 and "tail" not in predicates[0])
        cards = one_of(reading, node["cards"])
        reading.guard("may")
        move_free(reading, cards, predicates[0].first["destination"])
        return
    provisos = (*_PROVISOS, "unless_paid")
    node.require(not any(t.name in provisos for p in predicates[:-1] for t in tails_of(p)))
    # A static loss also stops the keyword being gained, and a passing one does not.
    verbs = [p.first.first.name for p in predicates if "loses" in p and "KEYWORD" in p.first]
    node.require(verbs in ([], ["LOSE", "CANNOT"] if reading.static else ["LOSE"]))
    outer = reading.block
    for cards in each_of(reading, node["cards"]):
        reading.block = outer
        is_guarded = any(tail.name in _PROVISOS for tail in tails_of(predicates[-1]))
        if is_guarded and cards.target and cards.target.kind in ("all", "chosen"):
            # A pronoun in the condition may mean cards that are not picked yet.
            reading.mention(Cards(None, cards.kinds, plural=cards.plural))
        open_conditions(reading, predicates[-1])
        say_of(reading, cards, predicates, read_quote)
