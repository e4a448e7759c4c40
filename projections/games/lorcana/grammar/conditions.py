"""Conditions: what follows "if", "while" and "unless"."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace as changed

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.grammar.amounts import count_things, this_way
from projections.games.lorcana.grammar.nouns import (
    Things,
    bound_limit,
    comparison,
    read_things,
    require_picked,
)
from projections.games.lorcana.grammar.reading import LOOKED_AT, Cards, Reading
from projections.games.lorcana.grammar.references import reference
from projections.games.lorcana.grammar.syntax import Node, NotUnderstoodError
from projections.games.lorcana.grammar.targets import done_this_way, only_phrase, read_either
from projections.games.lorcana.vocabulary import (
    IT,
    SELF,
    Condition,
    Count,
    Event,
    Filter,
    Limit,
    Role,
    Target,
)

YOUR_TURN = Condition("your_turn")
_FACTS: Vocabulary[Callable[[Reading, Node], Condition]] = Vocabulary()
_PRINTED = {"types", "not_types", "side", "other", "classifications", "names", "inks", "limits"}
ORDINALS = {"first": 1, "second": 2, "third": 3}
_HAPPENED: dict[str, Event] = {
    "left": "on_leave_discard",
    "your deck": "on_milled",
    "banished in a challenge": "on_banished_in_challenge",
    "banished": "on_banished",
    "damaged": "on_damaged",
    "damage": "on_damaged",
    "quested": "on_quest",
    "challenged": "on_challenge",
}


def negated(condition: Condition) -> Condition:
    if (condition.test, condition.right) == ("at_least", 1):
        return replace(condition, test="exactly", right=0)
    return Condition("not", of=(condition,))


def all_of(conditions: list[Condition]) -> Condition | None:
    if len(conditions) > 1:
        return Condition("all", of=tuple(conditions))
    return conditions[0] if conditions else None


def passes(target: Target, wanted: Filter) -> Condition:
    """That the card of a target passes a filter."""
    wanted = replace(wanted, zone=target.filter.zone)
    return Condition("at_least", Count("cards", replace(target, filter=wanted)))


def is_printed(wanted: Filter) -> bool:
    """Whether it asks only what stays true of a card wherever it goes."""
    asks_costs = all(limit.stat == "cost" for limit in wanted.limits)
    return asks_costs and dict(wanted.tests).keys() <= _PRINTED


def _enough(things: Things, count: Count) -> Condition:
    """ "3 characters" alone could mean exactly or at least, so it is refused."""
    is_number = any("COUNT" in word for word in things.node.all("before"))
    things.node.require(things.count in (None, 1) and not things.every and not is_number)
    op, number = things.bound or ("at_least", 1)
    return Condition(op, count, number)


def exist(reading: Reading, things: Things) -> Condition:
    if not things.each_name:
        return _enough(things, count_things(reading, things))
    things.node.require(things.is_bare)
    singles = [
        changed(things, each_name=False, fields={**things.fields, "names": (name,)})
        for name in things.fields["names"]
    ]
    return Condition("all", of=tuple(exist(reading, single) for single in singles))


def _side(reading: Reading, holder: Node) -> str:
    is_them = holder.words in ("they", "that player")
    if reading.actor != "you":
        holder.require(is_them)
        return "yours"
    holder.require(not is_them or reading.last_player == "opponent")
    return "yours" if holder.words == "you" else "opposing"


def _held(reading: Reading, node: Node, side: str) -> Things:
    things = read_things(reading, node, "opposing" if reading.actor == "you" else None)
    things.set("side", side)
    return things


def _denies(verb: Node) -> bool:
    return "n't" in verb.words or verb.says("not")


@_FACTS.word("has")
def _has(reading: Reading, node: Node) -> Condition:
    side = _side(reading, node["HOLDER"])
    if either := node["cards"].get("either_kind"):
        things = read_either(reading, either, "opposing" if reading.actor == "you" else None)
        things.set("side", side)
        exists = exist(reading, things)
        return negated(exists) if _denies(node["HAVE"]) else exists
    phrases = [_held(reading, p["things"], side) for p in node["cards"].all("card_phrase")]
    node.require(len(phrases) == 1 or not (_denies(node["HAVE"]) or phrases[1].is_bare))
    condition = all_of([exist(reading, things) for things in phrases]) or node.refuse()
    return negated(condition) if _denies(node["HAVE"]) else condition


def _score(side: str) -> Count:
    return Count("score", player="you" if side == "yours" else "opponent")


@_FACTS.word("has_lore")
def _has_lore(reading: Reading, node: Node) -> Condition:
    node.require(not _denies(node["HAVE"]) and len(node.all("OR_MORE")) < 2)
    score = _score(_side(reading, node["HOLDER"]))
    return Condition(comparison(node.get("OR_MORE")), score, node["NUMBER"].number)


@_FACTS.word("has_more")
def _has_more(reading: Reading, node: Node) -> Condition:
    side, other_side = (_side(reading, holder) for holder in node.all("HOLDER"))
    node.require(side != other_side and not _denies(node["HAVE"]))
    op = "more_than" if node.children[2].words == "more" else "less_than"
    if "things" not in node:
        return replace(Condition("exactly", _score(side), _score(other_side)), test=op)
    things = _held(reading, node["things"], side)
    node.require(things.is_bare)
    reading.compared_hands = things.zone == "hand"
    others = changed(things, fields={**things.fields, "side": other_side})
    counts = count_things(reading, things), count_things(reading, others)
    return replace(Condition("exactly", *counts), test=op)


@_FACTS.word("there_is")
def _there_is(reading: Reading, node: Node) -> Condition:
    node.require(reading.as_it_happens or not node.first.says("was", "were"))
    return exist(reading, read_things(reading, node["things"]))


def _against(reading: Reading, node: Node) -> Filter:
    things = read_things(reading, node["things"])
    # A plain "challenging a character" is a ROLE.
    node.require(things.count == 1 and things.zone is None)
    node.require(node.says("by") or things.fields.keys() - {"types", "other"})
    role: Role = "challenged" if node.says("by") else "challenging"
    return Filter(role=role, against=things.filter())


def read_state(reading: Reading, node: Node) -> Filter:
    """A `state` or a `possession`, as the filter that a card in it passes."""
    word = node.first if node.children else node
    match word.name:
        case "STATE_WORD" if word.words in ("exerted", "ready"):
            return Filter(exerted=word.words == "exerted")
        case "AT_LOCATION_STATE":
            return Filter(at="a_location")
        case "HERE_STATE":
            word.require(reading.card_type == "location")
            return Filter(at="here")
        case "ROLE" | "ROLE_AGAINST":
            return _against(reading, node) if "things" in node else _role(word)
        case "IS_A":
            things = read_things(reading, node["things"])
            node.require(things.is_bare and things.zone is None)
            return things.filter()
        case "IS_NAMED":
            return Filter(names=(node["NAME"].text,))
        case "THE_NAMED_CARD":
            word.require(reading.has_named)
            return Filter(the_named_card=True)
        case "BARE_KEYWORD":
            return replace(Filter(), keyword=word.words.title())
        case "bound":
            return Filter(limits=(bound_limit(word),))
        case "THE_SAME_NAME":
            require_picked(reading, word)
            return Filter(named_like_it=True)
    return Filter(damaged=not word.says("no", "undamaged"))


def _role(word: Node) -> Filter:
    if word.says("character"):
        return Filter(role="challenging_character")
    if word.says("challenging"):
        return Filter(role="challenging_location" if word.says("location") else "challenging")
    return Filter(role="challenged" if word.says("challenged") else "in_challenge")


def is_in(reading: Reading, cards: Cards, wanted: Filter, node: Node) -> Condition:
    if cards.target == LOOKED_AT:
        # Acting on a card that only one player has seen would give it away.
        look = reading.looked_at(node)
        node.require(look.revealed and look.count == 1)
    node.require(not cards.plural and not (cards.target == SELF and wanted.types))
    cards.at_location |= wanted.at is not None
    cards.gendered |= bool(wanted.names)
    return passes(cards.target or node.refuse(), wanted)


@_FACTS.word("is_in_state")
def _is_in_state(reading: Reading, node: Node) -> Condition:
    if "IS_IN_PLAY" in node:
        return exist(reading, read_things(reading, node["things"]))
    phrase = only_phrase(node["cards"])
    state = node.get("state", "possession") or node.refuse()
    is_denied = "IS" in node and _denies(node["IS"])
    is_past = node.children[1].says("was", "had")
    if "things" in phrase:
        node.require(not is_denied and not is_past)
        things = read_things(reading, phrase["things"])
        # "Your characters are exerted" asks it of them all.
        node.require(not (things.is_bare and things.plural))
        for name, value in read_state(reading, state).tests:
            things.set(name, value)
        condition = exist(reading, things)
        if reading.static and things.count == 1 and things.zone in (None, "play"):
            # "While one of your characters is exerted, that character ..." holds for each.
            reading.mentions[-1].target = Target("all", things.filter())
        return condition
    cards = reference(reading, phrase["reference"].first)
    # The engine remembers how a card stood only as it left play.
    has_left = reading.has_left if cards.target == SELF else cards.verb == "banish"
    wanted = read_state(reading, state)
    node.require(has_left or not is_past or is_printed(wanted))
    # Only "instead" asks its question before the card has been touched.
    node.require(not node.says("already") or reading.replacing or cards.verb in ("", "choose"))
    condition = is_in(reading, cards, wanted, node)
    return negated(condition) if is_denied else condition


@_FACTS.word("elliptical")
def _elliptical(reading: Reading, node: Node) -> Condition:
    """ "While being challenged, this character ...": `sentences` checks the subject."""
    node.require(reading.card_type == "character" and node.first.get("ROLE", "ROLE_AGAINST"))
    return is_in(reading, reading.this_card(), read_state(reading, node.first), node)


@_FACTS.word("is_chosen")
def _is_chosen(reading: Reading, node: Node) -> Condition:
    picked = next((c for c in reading.mentions if c.target == IT), None) or node.refuse()
    things = read_things(reading, node["things"])
    node.require(things.count == 1)
    reading.lean_on(picked.block)
    picked.gendered = True
    return is_in(reading, picked, things.filter(), node)


@_FACTS.word("went_this_way")
def _went_this_way(reading: Reading, node: Node) -> Condition:
    """ "If a song card is discarded this way". With a plain "a card", DID_THIS_WAY says it."""
    things, words = read_things(reading, node["things"]), node.children[1]
    if things.node.words in ("a card", "a character", "an item") and words.says(*_PLAINLY_DONE):
        with suppress(NotUnderstoodError):
            return Condition("at_least", this_way(reading, node))
    return _were_affected(reading, things, words)


_PLAINLY_DONE = ("banished", "discarded", "returned")


def _were_affected(reading: Reading, things: Things, words: Node) -> Condition:
    words.require(things.zone is None and is_printed(things.filter()))
    return _enough(things, Count("cards", done_this_way(reading, words, things.filter())))


@_FACTS.word("you_discarded")
def _you_discarded(reading: Reading, node: Node) -> Condition:
    things = read_things(reading, node["things"])
    # YOU_DID and DID_THIS_WAY say it of any card.
    node.require(reading.actor == "you" and (things.fields or things.bound))
    node.require(things.node.words != "1 or more cards" or "THIS_TURN" in node)
    if "THIS_TURN" not in node:
        return _were_affected(reading, things, node.first)
    things.set("side", "yours")
    return _events(reading, things, "on_discard")


@_FACTS.word("costs")
def _costs(reading: Reading, node: Node) -> Condition:
    cards = reference(reading, only_phrase(node["cards"])["reference"].first)
    limit = Limit("cost", comparison(node.get("OR_MORE")), node["NUMBER"].number)
    return is_in(reading, cards, Filter(limits=(limit,)), node)


@_FACTS.word("has_under")
def _has_under(reading: Reading, node: Node) -> Condition:
    some, phrase = node["SOME_UNDER"], only_phrase(node["cards"])
    is_past = (node.get("THERE_IS") or node["HAS"]).says("was", "were", "had")
    if "things" in phrase:
        things = read_things(reading, phrase["things"])
        node.require(not is_past and some.says("a", "any") and not things.is_bare)
        things.set("has_under", True)
        return exist(reading, things)
    cards = reference(reading, phrase["reference"].first)
    has_left = reading.has_left if cards.target == SELF else cards.verb == "banish"
    node.require(not cards.plural and (has_left or not is_past))
    count = Count("under", cards.target or node.refuse())
    if some.says("no"):
        return Condition("exactly", count, 0)
    is_bound = some.says("or")
    return (
        Condition(comparison(some), count, some.number)
        if is_bound
        else Condition("at_least", count)
    )


def _events(reading: Reading, things: Things, event: Event) -> Condition:
    # The turn's history knows what each card was, but not its state at the time.
    things.node.require(is_printed(things.filter()))
    things.node.require(things.zone is None and not things.chosen)
    reading.mention(things.described(None))
    return _enough(things, Count("events", Target("all", things.filter()), event=event))


@_FACTS.word("you_did")
def _you_did(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    if "things" in node:
        condition = _events(reading, _held(reading, node["things"], "yours"), "on_play")
    else:
        event: Event = "on_ink" if node.says("inkwell") else "on_discard_any"
        condition = Condition("at_least", Count("events", event=event))
    return negated(condition) if _denies(node.first) else condition


@_FACTS.word("happened")
def _happened(reading: Reading, node: Node) -> Condition:
    verb = node["HAPPENED"]
    event = next(event for words, event in _HAPPENED.items() if verb.says(words))
    if event == "on_challenge" and verb.says("was", "were", "been"):
        event = "on_challenged"
    side = "yours" if verb.says("your") else "opposing" if verb.says("opponent's") else None
    return _happened_to(reading, node, event, side)


@_FACTS.word("put_under")
def _put_under(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return _happened_to(reading, node, "on_card_under", "yours")


def _happened_to(reading: Reading, node: Node, event: Event, side: str | None) -> Condition:
    phrase = only_phrase(node["cards"])
    if "things" in phrase:
        things = read_things(reading, phrase["things"])
        if side is not None:
            things.set("side", side)
        return _events(reading, things, event)
    cards = reference(reading, phrase["reference"].first)
    return is_in(reading, cards, replace(Filter(), did=event), node)


@_FACTS.word("used_shift")
def _used_shift(reading: Reading, node: Node) -> Condition:
    node.require(reading.trigger == "on_play")
    cards = reference(reading, only_phrase(node["cards"])["reference"].first)
    return is_in(reading, cards, Filter(did="on_shift"), node)


@_FACTS.word("DID_THIS_WAY")
def _did_this_way(reading: Reading, node: Node) -> Condition:
    return Condition("at_least", this_way(reading, node))


@_FACTS.word("WAS_SUNG")
def _was_sung(reading: Reading, node: Node) -> Condition:
    node.require(reading.card_type == "action")
    return passes(SELF, Filter(did="on_sung"))


@_FACTS.word("SUNG_BY")
def _sung_by(reading: Reading, node: Node) -> Condition:
    node.require(reading.card_type == "action")
    singers = Target("singers")
    reading.mention(Cards(singers, frozenset({"character"}), mine=True, plural=True))
    return Condition("at_least", Count("cards", singers), node.number)


@_FACTS.word("IN_DISCARD")
def _in_discard(reading: Reading, node: Node) -> Condition:
    """`abilities` has seen it too, and makes the trigger work from there."""
    node.require(reading.trigger and reading.has_left)
    reading.mention(reading.this_card())
    return Condition("at_least", Count("cards", Target("all", Filter("discard", itself=True))))


@_FACTS.word("FIRST_TURN")
def _first_turn(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return Condition("all", of=(YOUR_TURN, Condition("exactly", Count("turns"))))


@_FACTS.word("FIRST_PLAYER")
def _first_player(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return negated(Condition("went_first")) if _denies(node) else Condition("went_first")


@_FACTS.word("IS_NTH")
def _is_nth(reading: Reading, node: Node) -> Condition:
    """ "If it's the second card you've drawn this turn", of the event that sets the ability off."""
    event: Event = "on_ink" if node.says("inkwell") else "on_draw"
    count = Count("events", event=event, player="opponent" if "they" in node.words else "you")
    if node.says("challenge"):
        count = Count("events", Target("all"), event="on_challenge")
    node.require(reading.as_it_happens and reading.trigger == count.event)
    node.require(node.says("challenge") or (reading.last_player or "you") == count.player)
    return Condition("exactly", count, ORDINALS[node.words.split(" the ")[1].split()[0]])


@_FACTS.word("INK_SPENT")
def _ink_spent(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return Condition("exactly", Count("ready_ink"), 0)


@_FACTS.word("IT_IS_YOUR_TURN")
def _your_turn(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    return negated(YOUR_TURN) if _denies(node) else YOUR_TURN


def read_condition(reading: Reading, node: Node) -> Condition:
    """An `if_so`, a `while_so`, an `unless_so` or a `during`."""
    if node.name == "during":
        return YOUR_TURN if "YOUR_TURN" in node else negated(YOUR_TURN)
    inner = node["condition"]
    facts = tuple(_FACTS[fact.first.name](reading, fact.first) for fact in inner.all("fact"))
    condition = (
        facts[0] if len(facts) == 1 else Condition("any" if "OR_FACT" in inner else "all", of=facts)
    )
    return negated(condition) if node.name == "unless_so" else condition
