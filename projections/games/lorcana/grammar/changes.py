"""Lasting changes: "gets +2 {S} this turn", "can't quest", "you pay 1 {I} less"."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from projections.games.lorcana.grammar.amounts import affecting, read_measure, read_quantity, times
from projections.games.lorcana.grammar.conditions import all_of, read_condition, read_state
from projections.games.lorcana.grammar.nouns import STATS, read_things
from projections.games.lorcana.grammar.placing import move_free, read_destination
from projections.games.lorcana.grammar.reading import NO_FIELDS, Cards, Reading
from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.grammar.targets import each_of, one_of, only_phrase
from projections.games.lorcana.vocabulary import (
    EVERY,
    IT,
    SELF,
    Ability,
    Condition,
    Duration,
    Effect,
    Filter,
    Forbidden,
    Target,
    Verb,
)

#: Reads the ability inside quotation marks, for a card of some type.
QuoteReader = Callable[[Node, str], list[Ability]]
_PROVISOS = ("while_so", "if_so", "unless_so", "during")
_WHILE_IN_STATE = ("while_state", "while_each")
_DEEDS: dict[str, Forbidden] = {
    "QUEST": "quest",
    "CHALLENGE": "challenge",
    "SING": "sing",
    "MOVE_DEED": "move",
    "BE_CHALLENGED": "be_challenged",
    "BE_DAMAGED": "take_damage",
}


@dataclass
class _Change:
    effect: Effect
    #: Set where the words of the change itself say how long it lasts.
    duration: Duration | None = None
    tails: list[Node] = field(default_factory=list)


def read_duration(node: Node, *, mine: bool) -> Duration:
    if "NEXT_TURN" in node:
        node.require(mine or not node.says("your"))
        return "their_next_turn"
    return "until_your_next_turn" if "UNTIL_NEXT_TURN" in node else "this_turn"


def _gift(reading: Reading, node: Node, cards: Cards, read_quote: QuoteReader) -> list[Effect]:
    gift = node.first
    if gift.name == "quoted":
        node.require(len(cards.kinds) == 1)
        abilities = read_quote(gift.children[1], min(cards.kinds))
        return [Effect("grant_ability", ability=ability) for ability in abilities]
    if gift.name == "boost":
        amount = gift.number if "SIGNED" in gift else read_measure(reading, gift["measure"])
        return [replace(Effect("modify", amount=amount), stat=STATS[gift["STAT"].words])]
    value = gift.get("SIGNED", "NUMBER")
    amount = value.number if value else 1
    gift.require(amount > 0)
    return [replace(NO_FIELDS, do="grant", keyword=gift.first.words.title(), amount=amount)]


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


def _cheaper_to(reading: Reading, destination: Node) -> Target | None:
    """None for any Location."""
    return None if destination.words == "to a location" else read_destination(reading, destination)


def _changes(reading: Reading, node: Node, cards: Cards, read_quote: QuoteReader) -> list[_Change]:
    match node.name:
        case "gets" | "gains" | "give":
            gifts = [_gift(reading, gift, cards, read_quote) for gift in node.all("gift")]
            return [_Change(effect) for effects in gifts for effect in effects]
        case "loses":
            keyword = node["KEYWORD"].words.title()
            return [_Change(replace(NO_FIELDS, do="lose_keyword", keyword=keyword))]
        case "cannot":
            return [_Change(_forbid(reading, deed, cards)) for deed in node.all("deed")]
        case "sings_higher":
            return [_Change(Effect("modify", amount=node["SIGNED"].number, stat="voice"))]
        case "must_quest":
            return [_Change(Effect("forbid", action="skip_questing"))]
        case "reach":
            return [_Change(_reach(reading, node))]
        case "unharmed":
            is_this_one = node.says("the challenge")
            node.require(not is_this_one or reading.trigger in ("on_challenge", "on_challenged"))
            effect = Effect("forbid", action="take_challenge_damage")
            return [_Change(effect, "this_challenge" if is_this_one else None)]
        case "stays_exerted":
            node.require(
                node.says("next") != reading.static and (cards.mine or not node.says("your"))
            )
            return [
                _Change(
                    Effect("forbid", action="ready"), None if reading.static else "their_next_turn"
                )
            ]
        case "moves_free":
            to = _cheaper_to(reading, node["destination"])
            return [_Change(Effect("move_discount", amount=EVERY, to=to))]
    return []


def _duration(reading: Reading, change: _Change, node: Node, cards: Cards | None) -> Duration:
    stated = [tail for tail in change.tails if tail.name == "duration"]
    node.require(len(stated) < 2)
    if reading.static:
        node.require(not stated and change.duration is None)
        return "this_turn"
    if change.duration is not None:
        return change.duration
    if stated:
        if "REST_OF_TURN" in stated[0] and reading.last_verb == "ready":
            reading.lean_on(reading.last_block)
        return read_duration(stated[0], mine=cards is None or cards.mine)
    just_played = cards is not None and cards.verb == "play_free" and change.effect.do == "grant"
    return reading.duration or ("while_in_play" if just_played else node.refuse())


def _finish(reading: Reading, change: _Change, node: Node, cards: Cards | None) -> Effect:
    effect = replace(change.effect, duration=_duration(reading, change, node, cards))
    for tail in change.tails:
        if tail.name == "for_each":
            is_counted = effect.do in ("modify", "discount", "shift_discount", "move_discount")
            tail.require(is_counted or effect.keyword in ("Challenger", "Resist"))
            effect = replace(effect, amount=times(effect.amount, read_measure(reading, tail), tail))
        elif tail.name == "UNLESS_AT_LOCATION":
            # In a static ability the same words are read as an ordinary condition.
            tail.require(effect.do == "forbid" and effect.only_while is None and not reading.static)
            effect = replace(effect, only_while=Filter(at="no_location"))
        elif tail.name in _WHILE_IN_STATE:
            # "Can't be challenged by" binds the challengers, whom the "while" is not about.
            tail.require(cards is not None and effect.only_while is None and effect.target == SELF)
            # Of a single card, "while they're" is read as an ordinary condition.
            tail.require(tail.name == "while_state" or (cards and cards.plural))
            effect = replace(effect, only_while=read_state(reading, tail.children[1]))
    return effect


def open_conditions(reading: Reading, node: Node) -> None:
    """A closing "if", "unless" or "while" guards the whole clause."""
    conditions: list[Condition] = []
    for tail in _tails(node):
        if tail.name in _PROVISOS:
            tail.require(reading.static or tail.name == "if_so")
            tail.require(not any(part.name == "elliptical" for part in tail.walk()))
            conditions.append(read_condition(reading, tail))
        tail.require(tail.name != "INSTEAD" or reading.replacing)
    if conditions:
        reading.guard("if", replace(NO_FIELDS, condition=all_of(conditions)))


def _tails(node: Node) -> list[Node]:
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
    own = _tails(predicate)
    names = {tail.name for tail in own}
    predicate.require("IF_ABLE" not in names or "must_quest" in predicate)
    inner = predicate if predicate.name == "give" else predicate.first
    if inner.name in ("enters", "costs_less"):
        predicate.require(names.isdisjoint({"duration", "for_each", *_WHILE_IN_STATE}))
        reading.block.items.append(_own_ability(reading, inner, cards))
    changes = _changes(reading, inner, cards, read_quote)
    predicate.require("for_each" not in names or len(changes) == 1)
    for change in changes:
        predicate.require(change.duration is None or "duration" not in names)
        change.tails = own if "duration" in names else own + shared
    return [_finish(reading, change, predicate, cards) for change in changes]


def _say_of(
    reading: Reading, cards: Cards, predicates: list[Node], read_quote: QuoteReader
) -> None:
    """The last predicate's duration and provisos reach back over those that have none."""
    *earlier, last = predicates
    # Whether a closing "for each" reaches back too cannot be told.
    last.require(not earlier or all(tail.name != "for_each" for tail in _tails(last)))
    shared = [tail for tail in _tails(last) if tail.name in ("duration", *_WHILE_IN_STATE)]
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
        if effect.target != SELF:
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
    node.require(not any(t.name in _PROVISOS for p in predicates[:-1] for t in _tails(p)))
    # A static loss also stops the keyword being gained, and a passing one does not.
    verbs = [p.first.first.name for p in predicates if p.first.name == "loses"]
    node.require(verbs in ([], ["LOSE", "CANNOT"] if reading.static else ["LOSE"]))
    outer = reading.block
    for cards in each_of(reading, node["cards"]):
        reading.block = outer
        is_guarded = any(tail.name in _PROVISOS for tail in _tails(predicates[-1]))
        if is_guarded and cards.target and cards.target.kind in ("all", "chosen"):
            # A pronoun in the condition may mean cards that are not picked yet.
            reading.mention(Cards(None, cards.kinds, plural=cards.plural))
        open_conditions(reading, predicates[-1])
        _say_of(reading, cards, predicates, read_quote)


def _cards_played(reading: Reading, node: Node) -> Filter:
    things = read_things(reading, node)
    node.require(things.is_bare and things.zone is None and "other" not in things.fields)
    return things.filter()


def _discount(reading: Reading, node: Node) -> Effect:
    effect = Effect("discount", amount=read_quantity(reading, node["quantity"]))
    if use := node.get("for_next"):
        use.require(use.says("next") and not reading.static)
        return replace(
            effect, target=Target("all", _cards_played(reading, use["things"])), once=True
        )
    if use := node.get("for_move"):
        things = read_things(reading, only_phrase(use["cards"])["things"])
        use.require(reading.static and not things.chosen and things.count in (None, 1))
        use.require(things.zone is None and not things.random and not things.bound)
        to = _cheaper_to(reading, use["destination"])
        return replace(effect, do="move_discount", target=Target("all", things.filter()), to=to)
    use = node["for_play"]
    verb: Verb = "shift_discount" if use.says("shift") else "discount"
    phrase = only_phrase(use["cards"])
    if "things" in phrase:
        return replace(
            effect, do=verb, target=Target("all", _cards_played(reading, phrase["things"]))
        )
    use.require(
        verb == "discount" and reading.static and one_of(reading, use["cards"]).target == SELF
    )
    return effect


def _cannot_choose(reading: Reading, clause: Node, tails: list[Node]) -> None:
    """ "Opponents can't choose your items" is Ward in other words."""
    clause.require(clause["player"].words == "opponents" and reading.block.parent)
    guard_block = reading.block.parent or clause.refuse()
    guard_block.items.pop()
    reading.block = guard_block
    cards = one_of(reading, clause["player_rule"].first["cards"])
    clause.require(cards.mine)
    ward = _Change(Effect("grant", keyword="Ward"), tails=tails)
    reading.add_on(cards, _finish(reading, ward, clause, cards), clause)


def read_player_rule(reading: Reading, clause: Node) -> None:
    node, tails = clause["player_rule"], _tails(clause)
    if "cannot_choose" in node:
        _cannot_choose(reading, clause, tails)
        return
    if "discount" in node:
        effects = [_discount(reading, node["discount"])]
    elif "cannot_play" in node:
        phrases = node["cannot_play"]["cards"].all("card_phrase") or node.refuse()
        filters = [_cards_played(reading, phrase["things"]) for phrase in phrases]
        effects = [Effect("forbid_play", Target("all", wanted)) for wanted in filters]
    else:
        effects = [Effect("forbid_lore_gain" if "GAIN" in node else "forbid_lore_loss")]
    for effect in effects:
        finished = _finish(reading, _Change(effect, tails=tails), clause, None)
        if finished.do == "discount" and finished.target == SELF:
            reading.block.items.append(Ability("in_hand", (finished,)))
        else:
            reading.add(finished)
