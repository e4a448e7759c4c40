"""Conditions on what has happened: in this turn, or "this way"."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.amounts import this_way
from projections.games.lorcana.cards.grammar.facts import (
    ORDINALS,
    YOUR_TURN,
    denies,
    enough,
    held_by,
    is_in,
    is_printed,
    negated,
    passes,
)
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.reading import Cards, Reading
from projections.games.lorcana.cards.grammar.references import reference
from projections.games.lorcana.cards.grammar.syntax import Node, NotUnderstoodError
from projections.games.lorcana.cards.grammar.targets import done_this_way, only_phrase
from projections.games.lorcana.cards.grammar.things import Things
from projections.games.lorcana.cards.vocabulary import (
    IT,
    SELF,
    Condition,
    Count,
    Event,
    Filter,
    Limit,
    Target,
)

PAST_FACTS: Vocabulary[Callable[[Reading, Node], Condition]] = Vocabulary()
_EVENTS_CARD = (SELF, Target("subject"))
_HAPPENED: dict[str, Event] = {
    "left": "on_leave_discard",
    "your deck": "on_milled",
    "into your discard": "on_enter_discard",
    "played": "on_play",
    "sang": "on_sing",
    "quest": "on_quest",
    "banished in a challenge": "on_banished_in_challenge",
    "banished": "on_banished",
    "damaged": "on_damaged",
    "damage": "on_damaged",
    "quested": "on_quest",
    "challenged": "on_challenge",
    "challenge": "on_challenge",
}


def _least(node: Node) -> int:
    return int(node.words.split(" or more")[0].split()[-1]) if node.says("or more") else 1


@PAST_FACTS.word("is_chosen")
def _is_chosen(reading: Reading, node: Node) -> Condition:
    picked = next((c for c in reading.mentions if c.target == IT), None) or node.refuse()
    things = read_things(reading, node["things"])
    node.require(things.count == 1)
    reading.lean_on(picked.block)
    picked.gendered = True
    return is_in(reading, picked, things.filter(), node)


@PAST_FACTS.word("went_this_way")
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
    return enough(things, Count("cards", done_this_way(reading, words, things.filter())))


@PAST_FACTS.word("you_discarded")
def _you_discarded(reading: Reading, node: Node) -> Condition:
    things = read_things(reading, node["things"])
    # YOU_DID and DID_THIS_WAY say it of any card.
    node.require(reading.actor == "you" and (things.fields or things.bound))
    node.require(things.node.words != "1 or more cards" or "THIS_TURN" in node)
    if "THIS_TURN" not in node:
        return _were_affected(reading, things, node.first)
    things.set("side", "yours")
    return _events(reading, things, "on_discard")


def _events(reading: Reading, things: Things, event: Event) -> Condition:
    # The turn's history knows what each card was, but not its state at the time.
    things.node.require(is_printed(things.filter()))
    things.node.require(things.zone is None and not things.chosen)
    reading.mention(things.described(None))
    return enough(things, Count("events", Target("all", things.filter()), event=event))


@PAST_FACTS.word("you_did")
def _you_did(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    if "things" in node:
        condition = _events(reading, held_by(reading, node["things"], "yours"), "on_play")
    else:
        event: Event = "on_ink" if node.says("inkwell") else "on_discard_any"
        condition = Condition("at_least", Count("events", event=event))
    return negated(condition) if denies(node.first) else condition


@PAST_FACTS.word("happened")
def _happened(reading: Reading, node: Node) -> Condition:
    verb = node["HAPPENED"]
    event = next(event for words, event in _HAPPENED.items() if verb.says(words))
    if event == "on_challenge" and verb.says("was", "were", "been"):
        event = "on_challenged"
    side = "yours" if verb.says("your") else "opposing" if verb.says("opponent's") else None
    node.require(not denies(verb) or "reference" in only_phrase(node["cards"]))
    happened = _happened_to(reading, node, event, side)
    return negated(happened) if denies(verb) else happened


@PAST_FACTS.word("you_did_to")
def _you_did_to(reading: Reading, node: Node) -> Condition:
    """The turn's history does not say who removed damage, so it must be your turn too."""
    node.require(reading.actor == "you")
    if node.first.says("played"):
        return _happened_to(reading, node, "on_play", None)
    return Condition("all", of=(YOUR_TURN, _happened_to(reading, node, "on_healed", None)))


@PAST_FACTS.word("TALLIED")
def _tallied(reading: Reading, node: Node) -> Condition:
    node.require(reading.actor == "you")
    event: Event = "on_gain_lore" if node.says("gained") else "on_lose_lore"
    is_draw = node.says("drawn", "drew")
    node.require(is_draw != node.says("lore"))
    count = Count("events", event="on_draw") if is_draw else Count("event_amounts", event=event)
    return Condition(
        "at_least",
        replace(count, player="opponent" if node.says("opponent") else "you"),
        _least(node),
    )


@PAST_FACTS.word("paid")
def _paid(reading: Reading, node: Node) -> Condition:
    played = reference(reading, only_phrase(node["cards"])["reference"].first)
    node.require(reading.trigger == "on_play" and played.mine and played.target in _EVENTS_CARD)
    return Condition("at_most", Count("that_much"), node.first.number)


@PAST_FACTS.word("nth_played")
def _nth_played(reading: Reading, node: Node) -> Condition:
    things = held_by(reading, node["things"], "yours")
    node.require(reading.as_it_happens and reading.trigger == "on_play" and things.is_bare)
    played = Count("events", Target("all", things.filter()), event="on_play")
    return Condition("exactly", played, ORDINALS[node["ORDINAL"].words.split()[-1]])


@PAST_FACTS.word("sung_by")
def _sung_by_kind(reading: Reading, node: Node) -> Condition:
    things = read_things(reading, node["things"])
    # WAS_SUNG and SUNG_BY say it of any character.
    node.require(reading.card_type == "action" and things.fields.keys() - {"types"})
    reading.mention(things.described(Target("singers", things.filter())))
    return enough(things, Count("cards", Target("singers", things.filter())))


@PAST_FACTS.word("THAT_FELL")
def _that_fell(reading: Reading, node: Node) -> Condition:
    """After damage, that it has reached the card's Willpower: the game banishes it next."""
    hit = reading.last_cards or node.refuse()
    node.require(hit.target == IT and hit.verb in ("damage", "put_damage") and not hit.plural)
    reading.lean_on(hit.block)
    return passes(IT, Filter(limits=(Limit("damage", "at_least", Count("willpower", IT)),)))


@PAST_FACTS.word("put_under")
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


@PAST_FACTS.word("used_shift")
def _used_shift(reading: Reading, node: Node) -> Condition:
    node.require(reading.trigger == "on_play")
    cards = reference(reading, only_phrase(node["cards"])["reference"].first)
    return is_in(reading, cards, Filter(did="on_shift"), node)


@PAST_FACTS.word("DID_THIS_WAY")
def _did_this_way(reading: Reading, node: Node) -> Condition:
    return Condition("at_least", this_way(reading, node), _least(node))


@PAST_FACTS.word("WAS_SUNG")
def _was_sung(reading: Reading, node: Node) -> Condition:
    node.require(reading.card_type == "action")
    return passes(SELF, Filter(did="on_sung"))


@PAST_FACTS.word("SUNG_BY")
def _sung_by(reading: Reading, node: Node) -> Condition:
    node.require(reading.card_type == "action")
    singers = Target("singers")
    reading.mention(Cards(singers, frozenset({"character"}), mine=True, plural=True))
    return Condition("at_least", Count("cards", singers), node.number)


@PAST_FACTS.word("IS_NTH")
def _is_nth(reading: Reading, node: Node) -> Condition:
    """ "If it's the second card you've drawn this turn", of the event that sets the ability off."""
    event: Event = "on_ink" if node.says("inkwell") else "on_draw"
    count = Count("events", event=event, player="opponent" if "they" in node.words else "you")
    if node.says("challenge"):
        count = Count("events", Target("all"), event="on_challenge")
    node.require(reading.as_it_happens and reading.trigger == count.event)
    node.require(node.says("challenge") or (reading.last_player or "you") == count.player)
    return Condition("exactly", count, ORDINALS[node.words.split(" the ")[1].split()[0]])
