"""Triggers: "whenever one of your other characters is banished in a challenge"."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.conditions import read_condition
from projections.games.lorcana.cards.grammar.facts import (
    ORDINALS,
    YOUR_TURN,
    is_printed,
    negated,
    passes,
    read_state,
)
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.reading import Cards, Reading
from projections.games.lorcana.cards.grammar.references import reference
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import only_phrase
from projections.games.lorcana.cards.vocabulary import (
    IT,
    PLAYER_EVENTS,
    SELF,
    Condition,
    Count,
    Event,
    Filter,
    Target,
)

_PARTNER = Target("challenge_opponent")
_RIVAL_CHARACTER = Target("challenge_opponent", Filter(types=("character",)))
_SUBJECT = Target("subject")
#: The first whose words are in a PLAIN_EVENT names it, with the role that the card must have.
_PLAIN: dict[str, tuple[Event, Literal["challenged", "challenging"] | None]] = {
    "from your deck": ("on_milled", None),
    "into your discard": ("on_enter_discard", None),
    "discard": ("on_leave_discard", None),
    "played": ("on_play", None),
    "challenged and banished": ("on_banished_in_challenge", "challenged"),
    "challenges and is banished": ("on_banished_in_challenge", "challenging"),
    "banished in a challenge": ("on_banished_in_challenge", None),
    "banished": ("on_banished", None),
    "challenged": ("on_challenged", None),
    "support": ("on_supported", None),
    "returned": ("on_returned", None),
    "quest": ("on_quest", None),
    "leave": ("on_leave_play", None),
    "damage": ("on_damaged", None),
    "exert": ("on_exert", None),
    "readied": ("on_ready", None),
}
_VERBS: dict[str, Event] = {
    "PLAY": "on_play",
    "READY": "on_ready",
    "EXERT_VERB": "on_exert",
    "DISCARD": "on_discard",
    "HEALS": "on_healed",
    "SHIFTS": "on_shift",
    "MOVE": "on_move",
    "CHOOSE": "on_chosen",
    "CHALLENGES": "on_challenge",
    "BANISHES": "on_banishes",
    "SINGS": "on_sing",
    "MOVES": "on_move",
    "DEALS_DAMAGE": "on_deals_damage",
    "IS_CHALLENGED_BY": "on_challenged",
    "IS_CHOSEN": "on_chosen",
    "PUTS_UNDER": "on_card_under",
    "BOOSTS": "on_boost",
    "PAYS_LITTLE": "on_play",
    "MOVES_DAMAGE": "on_damage_moved",
    "ACTIVATES": "on_activate",
    "RETURN": "on_recovered",
}
_WITH_AMOUNT = (
    "on_damaged",
    "on_healed",
    "on_deals_damage",
    "on_discard_any",
    "on_gain_lore",
    "on_lose_lore",
)
_LEAVING = ("on_banished", "on_banished_in_challenge", "on_leave_play", "on_returned")
_LEAVING_BY = {
    "on_banished": "banish",
    "on_banished_in_challenge": "banish",
    "on_returned": "return_to_hand",
    "on_milled": "discard",
    "on_enter_discard": "discard",
    # It may have gone anywhere, so no effect can reach it.
    "on_leave_discard": "put_on_bottom",
}
#: A player does these only with their own cards.
_WITH_OWN_CARDS = (
    "on_play", "on_shift", "on_discard", "on_move", "on_card_under", "on_boost", "on_activate",
    "on_recovered",
)  # fmt: skip
_IN_DISCARD = ("on_discard", "on_milled", "on_enter_discard")


@dataclass
class Cause:
    """The part of an ability that says when."""

    event: Event
    subject: Filter | None = None
    partner: Filter | None = None
    player: Literal["you", "opponent", "anyone"] | None = None
    conditions: list[Condition] = field(default_factory=list)
    #: "... this turn": an effect sets it up, and it is not the card's own.
    this_turn: bool = False
    once_per_batch: bool = False

    @property
    def is_in_discard(self) -> bool:
        """Whether the card's own event is one that leaves it in the discard."""
        return self.subject is None and self.event in _IN_DISCARD


@dataclass(frozen=True)
class Alternative:
    """One of the events that a trigger lists. Each makes an ability of its own."""

    event: Node
    variant: int = 0
    #: "The second time ..." in a turn; 0 for every time.
    nth: int = 0


def alternatives(trigger: Node) -> list[Alternative]:
    for event in trigger.all("event"):
        _require_clear_reach(event.first)
    ordinal = trigger.get("NTH_TIME")
    nth = ORDINALS[ordinal.words.split()[1]] if ordinal else 0
    found = [
        Alternative(event, variant, nth)
        for event in trigger.all("event")
        for variant in range(1 + len(event.first.all("OR_SUBJECT", "OR_HAPPENING")))
    ] + [Alternative(edge) for edge in trigger.all("TURN_EDGE")]
    trigger.require(len(found) == 1 or not trigger.get("NTH_TIME", "NEXT_TIME"))
    return found


def _require_clear_reach(event: Node) -> None:
    """In "a character or an item with cost 3", the cost may be asked of both."""
    if "OR_SUBJECT" in event:
        first, second = only_phrase(event["cards"]).first, event["card_phrase"].first
        event.require(first.name != "things" or "after" in first or "after" not in second)


def _turn_edge(node: Node) -> Cause:
    cause = Cause("turn_start" if node.says("start") else "turn_end")
    if node.says("of the turn", "this"):
        node.require(cause.event == "turn_end")
        cause.this_turn = True
    if not node.says("your"):
        cause.player = "opponent" if node.says("opponent's") else "anyone"
    return cause


def _watched(
    reading: Reading, node: Node, *, mine: bool = False, zone: str | None = None
) -> tuple[Filter, Cards]:
    """Any one card of a kind."""
    things = read_things(reading, node, their_side="opposing")
    is_one = things.count == 1 or (things.is_bare and not things.plural)
    node.require(is_one or (things.bound == ("at_least", 1) and reading.is_batch))
    node.require(not things.chosen and not things.up_to and things.zone == zone)
    node.require(not things.random)
    if mine:
        things.set("side", "yours")
    cards = things.described(_SUBJECT)
    cards.plural = False
    return things.filter(), cards


def _subject(
    reading: Reading, cause: Cause, phrase: Node, *, mine: bool = False, from_discard: bool = False
) -> Cards:
    if "things" in phrase:
        zone = "discard" if from_discard else None
        cause.subject, cards = _watched(reading, phrase["things"], mine=mine, zone=zone)
        return reading.mention(cards)
    phrase.require(from_discard or "FROM_DISCARD" not in phrase)
    word = phrase["reference"].first
    picked = [cards for cards in reading.mentions if cards.target == IT]
    if picked and word.name not in ("THIS", "THIS_ALONE"):
        # Inside an effect: "whenever they challenge this turn".
        cards = reference(reading, word)
        word.require(cards.target == IT)
        cause.subject = Filter(it=True)
        return reading.mention(Cards(_SUBJECT, cards.kinds, cards.mine))
    if word.name == "PRONOUN":
        word.require(reading.card_type == "character" or word.words == "it")
        return reading.mention(reading.this_card())
    cards = reference(reading, word)
    word.require(cards.target == SELF)
    return cards


def _partner(reading: Reading, cause: Cause, node: Node) -> Cards:
    cause.partner, cards = _watched(Reading(reading.card_type), node)
    if cause.subject is None or cause.partner.side != "yours":
        # "Another" here only says that the subject is not its own partner.
        cause.partner = replace(cause.partner, other=False)
    cards.target = _PARTNER
    cards.mine |= cause.event in ("on_sing", "on_move") and reading.mentions[0].mine
    return reading.mention(cards)


def _destination(reading: Reading, cause: Cause, node: Node, mover: Cards) -> None:
    if "HERE_PLACE" in node:
        node.require(reading.card_type == "location" and cause.subject)
        cause.subject = replace(cause.subject or Filter(), at="here")
        mover.mine = True
    else:
        _partner(reading, cause, only_phrase(node["cards"])["things"])


def _is_you(reading: Reading, actor: Node) -> bool:
    actor.require(actor.words != "they" or reading.last_player == "opponent")
    return actor.words == "you"


def _you_act(reading: Reading, node: Node, variant: int) -> Cause:
    cause = Cause(_VERBS[node.children[1].name])
    is_you = _is_you(reading, node["ACTOR"])
    cause.player = "you" if is_you else "opponent"
    if "ORDINAL" in node:
        things = read_things(reading, node["things"])
        node.require(things.is_bare and is_you and not node.says("this turn"))
        things.set("side", "yours")
        cause.subject = things.filter()
        nth = ORDINALS[node["ORDINAL"].words.split()[-1]]
        played = Count("events", Target("all", cause.subject), event="on_play")
        cause.conditions.append(Condition("exactly", played, nth))
        reading.mention(things.described(_SUBJECT))
        return cause
    if "ON_THIS" in node:
        node.require(is_you and reading.card_type == "character")
        cause = Cause("on_shifted_onto")
        _partner(reading, cause, only_phrase(node["cards"])["things"])
        return cause
    node.require(len(node["cards"].children) == 1)
    phrase = node["card_phrase"] if variant else node["cards"]["card_phrase"]
    is_own = is_you and cause.event in _WITH_OWN_CARDS
    is_from_discard = cause.event == "on_play" and phrase.words.endswith(" from your discard")
    cards = _subject(reading, cause, phrase, mine=is_own, from_discard=is_from_discard)
    if is_from_discard or "WITH_SHIFT" in node:
        how = Filter(did="on_play_from_discard" if is_from_discard else "on_shift")
        cause.conditions.append(passes(cards.target or SELF, how))
    if price := node.get("PAYS_LITTLE"):
        cause.conditions.append(Condition("at_most", Count("that_much"), price.number))
    if is_own:
        cause.player = None
    # The engine does not record who exerts a card, but only its player acts on their turn.
    if cause.event == "on_exert":
        node.require(cause.subject is None and is_you)
        cause.player = None
        cause.conditions.append(YOUR_TURN)
    node.require(is_own or cause.event != "on_recovered")
    node.require(cause.subject or cause.event != "on_recovered")
    cards.verb = _PLAYERS_VERBS.get(cause.event, cards.verb)
    if "destination" in node:
        _destination(reading, cause, node["destination"], cards)
    if "FROM_LOCATION" in node:
        cause.event = "on_move_on"
    if purpose := node.get("FOR_EFFECT"):
        cause.partner = _chooser(purpose)
    return cause


_PLAYERS_VERBS = {"on_move": "move", "on_recovered": "return_to_hand", "on_discard": "discard"}


def _chooser(purpose: Node) -> Filter | None:
    """The cards whose effects count."""
    if not purpose.says("action"):
        return Filter(not_types=("action",))
    if purpose.says("item's"):
        return Filter(types=("action", "item"))
    return None if purpose.says("ability") else Filter(types=("action",))


def _player_event(reading: Reading, node: Node) -> Cause:
    events: dict[str, Event] = {
        "DRAW": "on_draw",
        "DISCARD": "on_discard_any",
        "GAIN": "on_gain_lore",
        "LOSE": "on_lose_lore",
    }
    verb = node.get(*events)
    is_you = "ACTOR" not in node or _is_you(reading, node["ACTOR"])
    node.require(not node.says("their" if is_you else "your inkwell"))
    cause = Cause(events[verb.name] if verb else "on_ink", player=None if is_you else "opponent")
    if nth := node.get("NTH_CARD"):
        cause.conditions.append(
            _nth_time(cause, Alternative(node, nth=ORDINALS[nth.words.split()[1]]))
        )
    return cause


def _card_event(reading: Reading, node: Node, variant: int) -> Cause:
    happening = node.all("happening")[-variant]
    verb, role = happening.first, None
    if verb.name == "PLAIN_EVENT":
        event, role = next(found for words, found in _PLAIN.items() if words in verb.words)
    else:
        event = _VERBS[verb.name]
    cause = Cause(event)
    phrase = (variant and node.get("card_phrase")) or only_phrase(node["cards"])
    if phrase.says("one or more", "1 or more"):
        node.require("OR_SUBJECT" not in node)
        if "SINGS" in happening:
            return _sung_by_any(reading, node, happening)
        reading.is_batch = cause.once_per_batch = True
    subject = _subject(reading, cause, phrase, mine=verb.says("your discard"))
    if cause.once_per_batch:
        # The ability hears of only the first of them.
        node.require(len(happening.children) == 1 and role is None)
        subject.target, subject.plural, reading.is_batch = None, True, False
    verb.require(cause.subject or event != "on_leave_discard")
    if purpose := happening.get("FOR_EFFECT"):
        cause.partner, cause.player = _chooser(purpose), "opponent" if verb.says("by") else None
    verb.require(subject.mine or not verb.says("your"))
    subject.verb = _LEAVING_BY.get(event, "")
    if place := happening.get("AT_LOCATION_STATE", "HERE_STATE"):
        _while_in_state(reading, cause, place)
    if role is not None:
        cause.conditions.append(passes(subject.target or SELF, Filter(role=role)))
    _read_second_card(reading, cause, happening, subject, role)
    return cause


def _read_second_card(
    reading: Reading, cause: Cause, happening: Node, subject: Cards, role: str | None
) -> None:
    event = cause.event
    partner = Cards(_RIVAL_CHARACTER, frozenset({"character"}), block=reading.block)
    if "destination" in happening:
        _destination(reading, cause, happening["destination"], subject)
    elif other := happening.get("cards", "things"):
        partner = _partner(
            reading, cause, only_phrase(other)["things"] if other.name == "cards" else other
        )
        partner.verb = "banish" if event == "on_banishes" else ""
        if subject.target != SELF and "character" in partner.kinds:
            # "They" could be either of the two.
            reading.mention(Cards(None, partner.kinds))
    if role == "challenging" or event == "on_challenge":
        reading.roles = {"challenging": subject, "challenged": partner}
    elif role == "challenged" or event == "on_challenged":
        reading.roles = {"challenging": partner, "challenged": subject}


def _sung_by_any(reading: Reading, node: Node, happening: Node) -> Cause:
    """Once a Song, however many sing it."""
    node.require(
        node["cards"].words.endswith("or more of your characters") and "SINGS" in happening
    )
    wanted, song = _watched(reading, happening["things"], mine=True)
    reading.mention(Cards(Target("singers"), frozenset({"character"}), mine=True, plural=True))
    reading.mention(song)
    return Cause("on_sung", wanted)


def _while_in_state(reading: Reading, cause: Cause, state: Node) -> None:
    subjects = [c for c in reading.mentions if c.target in (SELF, _SUBJECT)] or state.refuse()
    subject, wanted = subjects[0], read_state(reading, state)
    subject.at_location |= wanted.at is not None
    subject.mine |= wanted.at == "here"
    cause.conditions.append(passes(subject.target or state.refuse(), wanted))


def _add_tail(reading: Reading, cause: Cause, tail: Node) -> None:
    if tail.name == "EACH_TURN":
        return
    if tail.name == "THIS_TURN":
        cause.this_turn = True
    elif tail.name == "while_state":
        _while_in_state(reading, cause, tail["state"])
    elif tail.name == "OWN_TURN":
        is_opposing = cause.subject is not None and cause.subject.side == "opposing"
        tail.require(cause.player == "opponent" or (is_opposing and cause.player is None))
        cause.conditions.append(negated(YOUR_TURN))
    else:
        tail.require(not any(part.name == "elliptical" for part in tail.walk()))
        cause.conditions.append(read_condition(reading, tail))


def _nth_time(cause: Cause, alternative: Alternative) -> Condition:
    """The turn's history knows what each card was and where, and no more."""
    node, wanted = alternative.event, cause.subject
    node.require(cause.partner is None and cause.player != "anyone")
    if cause.event in PLAYER_EVENTS:
        player: Literal["you", "opponent"] = "opponent" if cause.player else "you"
        return Condition(
            "exactly", Count("events", event=cause.event, player=player), alternative.nth
        )
    node.require(cause.player is None and is_printed(replace(wanted or Filter(), at=None)))
    target = SELF if wanted is None else Target("all", wanted)
    return Condition("exactly", Count("events", target, event=cause.event), alternative.nth)


def read_cause(reading: Reading, alternative: Alternative) -> Cause:
    """Read an event into a fresh reading, whose pronouns can then mean its cards."""
    node = alternative.event
    if node.name == "TURN_EDGE":
        cause = _turn_edge(node)
    elif node.first.name == "you_act":
        cause = _you_act(reading, node.first, alternative.variant)
    elif node.first.name == "player_event":
        cause = _player_event(reading, node.first)
    elif "DAMAGE_REMOVED" in node.first:
        cause = Cause("on_healed")
        _subject(reading, cause, only_phrase(node.first["cards"]))
    else:
        cause = _card_event(reading, node.first, alternative.variant)
    if alternative.nth:
        if cause.subject and node.words.endswith(("while here", "while here each turn")):
            cause.subject, cause.conditions = replace(cause.subject, at="here"), []
        node.require(not cause.conditions and node.words.count("while") == node.says("while here"))
        cause.conditions.append(_nth_time(cause, alternative))
    for tail in node.all("event_tail"):
        node.require(alternative.nth or "EACH_TURN" not in tail)
        _add_tail(reading, cause, tail.first)
    reading.trigger = cause.event
    reading.has_left = cause.is_in_discard or (cause.subject is None and cause.event in _LEAVING)
    if cause.event in _WITH_AMOUNT:
        reading.that_much = Count("that_much")
    if cause.player in ("opponent", "anyone"):
        reading.last_player = "opponent" if cause.player == "opponent" else "that_player"
    return cause
