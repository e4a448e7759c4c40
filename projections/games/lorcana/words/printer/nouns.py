"""Filters, targets, amounts and conditions in plain words."""

from msgspec.structs import replace

from projections.games.kit.facts import listed
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    PLAYER_EVENTS,
    Amount,
    Condition,
    Count,
    Filter,
    Limit,
    Target,
)

STATS = {
    "strength": "Strength",
    "willpower": "Willpower",
    "lore": "lore value",
    "cost": "cost",
    "damage": "damage",
    "voice": "cost for singing",
}
#: Each event, as its subject does it now and as it did it earlier.
EVENTS = {
    "on_enter": ("enters play", "entered play"),
    "on_play": ("is played", "was played"),
    "on_shift": ("is played with Shift", "was played with Shift"),
    "on_sung": ("is sung", "was sung"),
    "on_quest": ("quests", "quested"),
    "on_sing": ("sings", "sang"),
    "on_move": ("moves", "moved"),
    "on_challenge": ("challenges", "challenged"),
    "on_challenged": ("is challenged", "was challenged"),
    "on_banishes": ("banishes in a challenge", "banished a card in a challenge"),
    "on_deals_damage": ("deals challenge damage", "dealt challenge damage"),
    "on_banished": ("is banished", "was banished"),
    "on_banished_in_challenge": ("is banished in a challenge", "was banished in a challenge"),
    "on_leave_play": ("leaves play", "left play"),
    "on_returned": ("is returned from play to hand", "was returned to hand"),
    "on_ready": ("is readied", "was readied"),
    "on_exert": ("is exerted", "became exerted"),
    "on_damaged": ("takes damage", "took damage"),
    "on_healed": ("has damage removed", "had damage removed"),
    "on_chosen": ("is chosen", "was chosen"),
    "on_supported": ("is chosen for Support", "was chosen for Support"),
    "on_discard": ("is discarded", "was discarded"),
    "on_boost": ("is boosted", "was boosted"),
    "on_card_under": ("has a card put under it", "had a card put under it"),
    "on_shifted_onto": ("is shifted onto", "was shifted onto"),
    "on_move_on": ("moves on from a location", "moved on from a location"),
    "on_activate": ("uses an ability", "used an ability"),
    "on_leave_discard": ("leaves the discard", "left the discard"),
    "on_recovered": ("is returned from the discard to hand", "was returned from the discard"),
    "on_milled": ("is put from the deck into the discard", "went from the deck to the discard"),
    "on_enter_discard": ("is put into the discard", "was put into the discard"),
    "on_play_from_discard": ("is played from the discard", "was played from the discard"),
    "on_damage_moved": ("has damage moved off it", "had damage moved off it"),
    "challenge_end": ("finished a challenge", "finished a challenge"),
    "on_gain_lore": ("gained lore", "gained lore"),
    "on_lose_lore": ("lost lore", "lost lore"),
    "turn_start": ("began a turn", "began a turn"),
    "turn_end": ("ended a turn", "ended a turn"),
    "on_draw": ("drawn a card", "drew a card"),
    "on_ink": ("gained an ink card", "gained an ink card"),
    "on_discard_any": ("discarded one or more cards", "discarded one or more cards"),
}
_OPS = {
    "at_least": "at least",
    "at_most": "at most",
    "exactly": "exactly",
    "more_than": "more than",
    "less_than": "less than",
}
_ROLES = {
    "challenging": "challenging",
    "challenging_character": "challenging a character",
    "challenging_location": "challenging a location",
    "challenged": "being challenged",
    "in_challenge": "in a challenge",
}
_REFERENCES = {
    "self": "this card",
    "it": "each such card",
    "each": "that card",
    "subject": "the triggering card",
    "challenge_opponent": "the other card involved",
    "own_location": "this card's location",
    "its_location": "the same card's location",
    "characters_here": "each character here",
    "singers": "each singer of the song",
    "were_under": "each card that was under this one",
}
_OWNERS = {"yours": "your", "opposing": "the opponent's", "chosen": "the chosen player's"}
_PARTICIPLES = {
    "choose": "picked",
    "damage": "dealt damage",
    "heal": "healed",
    "banish": "banished",
    "exert": "exerted",
    "ready": "readied",
    "move": "moved",
    "discard": "discarded",
    "reveal": "revealed",
    "return_to_hand": "put into a hand",
    "put_in_inkwell": "put into an inkwell",
    "put_on_bottom": "put on the bottom",
    "put_in_discard": "put into a discard",
    "shuffle_into_deck": "shuffled in",
    "play_free": "played",
}


def _done(target: Target) -> str:
    return _PARTICIPLES.get(str(target.verb), "affected")


def _reference(target: Target) -> str:
    done = _done(target)
    if target.kind == "earlier":
        return f"each card that was to be {done}"
    return f"each card {done} this way" if target.kind == "affected" else _REFERENCES[target.kind]


def _limit(limit: Limit) -> str:
    return f"with {STATS[limit.stat]} {_OPS[limit.op]} {amount_words(limit.amount)}"


def _either(value: bool | None, yes: str, no: str) -> str:
    return "" if value is None else yes if value else no


def _adjectives(wanted: Filter) -> list[str]:
    words = [
        _either(wanted.exerted, "exerted", "ready"),
        _either(wanted.damaged, "damaged", "undamaged"),
        _either(wanted.dry, "dry", "drying"),
        _either(wanted.inkable, "inkable", "uninkable"),
        listed(wanted.inks, "or"),
        listed(wanted.classifications, "or"),
        *(f"non-{word}" for word in (*wanted.not_classifications, *wanted.not_types)),
    ]
    return [word for word in words if word]


def _qualifiers(wanted: Filter) -> list[str]:
    words = [
        wanted.names and f"named {listed(wanted.names, 'or')}",
        wanted.named_like_it and "with the same name",
        wanted.keyword and f"with {wanted.keyword}",
        wanted.without_keyword and f"without {wanted.without_keyword}",
        *(_limit(limit) for limit in wanted.limits),
        wanted.at and ("here" if wanted.at == "here" else f"at {wanted.at.replace('_', ' ')}"),
        wanted.role and _ROLES[wanted.role],
        wanted.did and f"that {EVENTS[wanted.did][1]} this turn",
        wanted.it and "that was picked just before",
        wanted.not_picked and "that was not picked before",
        wanted.not_partner and "that is not the other card involved",
        wanted.the_named_card and "with the name given",
        _either(wanted.has_under, "with a card under it", "with no card under it") or None,
        wanted.itself and "that is this card",
        wanted.against and f"against {a(noun(wanted.against))}",
        wanted.named_like and f"with the name of {target_words(wanted.named_like)}",
        *(f"that is not {quality(barred)}" for barred in wanted.none_of),
    ]
    return [word for word in words if isinstance(word, str)]


def _place(wanted: Filter) -> str:
    if wanted.zone == "play":
        return {"yours": "of yours", "chosen": "of the chosen player"}.get(str(wanted.side), "")
    if wanted.zone == "under":
        return "under this card"
    if wanted.zone == "looked_at":
        is_own = wanted.side in (None, "yours")
        return "among those looked at" if is_own else "among those shown"
    owner = _OWNERS.get(wanted.side or ("yours" if wanted.zone == "hand" else ""), "either")
    return f"in {owner} {wanted.zone}"


def noun(wanted: Filter, *, plural: bool = False) -> str:
    """`other opposing damaged character with Rush`."""
    ending = "s" if plural else ""
    in_play = wanted.zone == "play"
    if wanted.any_of:
        options = [replace(option, types=option.types or wanted.types) for option in wanted.any_of]
        head = f"({' or '.join(noun(option, plural=plural) for option in options)})"
    elif in_play:
        head = listed([kind + ending for kind in wanted.types or ("card",)], "or")
    else:
        head = f"{listed(wanted.types, 'or')} card{ending}".strip()
    words = [
        "other" if wanted.other else "",
        "opposing" if wanted.side == "opposing" and in_play else "",
        *_adjectives(wanted),
        head,
        _place(wanted),
        *_qualifiers(wanted),
    ]
    return " ".join(word for word in words if word)


def a(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"an {words}" if words.lstrip("(")[0].lower() in "aeiou" else f"a {words}"


def quality(wanted: Filter) -> str:
    """What a card is if it passes: `exerted`, `at a location`, or `a song`."""
    if wanted == Filter(none_of=wanted.none_of[:1]) and wanted.none_of:
        return f"not {quality(wanted.none_of[0])}"
    if not dict(wanted.tests).keys() <= {"exerted", "damaged", "dry", "names", "at", "role"}:
        return a(noun(wanted))
    return " and ".join(_adjectives(wanted) + _qualifiers(wanted)) or "a card"


def target_words(target: Target) -> str:
    if target.kind not in ("all", "chosen", "random"):
        only_if = f" (if {quality(target.filter)})" if target.filter.tests else ""
        return _reference(target) + only_if
    if target == Target("all", Filter(zone="looked_at")):
        return "what is left of the cards looked at"
    if target.kind == "all":
        return f"each {noun(target.filter)}"
    things = f"{target.kind} {noun(target.filter, plural=target.count != 1)}"
    if target.count == EVERY and target.up_to:
        return f"any number of {things}"
    if target.up_to:
        return f"up to {amount_words(target.count)} {things}"
    return a(things) if target.count == 1 else f"{amount_words(target.count)} {things}"


_TALLIES = {
    "hand": "the number of cards in {owner} hand",
    "inkwell": "the number of cards in {owner} inkwell",
    "deck": "the number of cards in {owner} deck",
    "ready_ink": "{owner} ready ink",
    "score": "{owner} lore",
    "turns": "the number of turns that {who} began",
    "this_way": "the amount just done",
    "that_much": "the amount in the triggering event",
    "under": "the number of cards under {target}",
    "inks": "the number of different inks of {target}",
    "names": "the number of different names of {target}",
    "cards": "the number of cards that are {target}",
}


def _counted(count: Count) -> str:
    owner, who = ("your", "you") if count.player == "you" else ("the opponent's", "the opponent")
    target = count.target
    if count.event is not None:
        own = who if count.event in PLAYER_EVENTS else "this card"
        doer = a(noun(target.filter)) if target.kind == "all" else own
        what = "the number of times" if count.of == "events" else "how much"
        return f"{what} {doer} {EVENTS[str(count.event)][1]} this turn"
    if count.of == "cards" and target.kind == "all":
        return f"the number of {noun(target.filter, plural=True)}"
    if count.of == "cards" and target.kind == "affected":
        return f"the number of {noun(target.filter, plural=True)} {_done(target)} this way"
    if count.of in _TALLIES:
        return _TALLIES[count.of].format(owner=owner, who=who, target=target_words(target))
    which = "" if count.using == "total" else f"{count.using} "
    return f"the {which}{STATS[count.of]} of {target_words(target)}"


def amount_words(amount: Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    times = "" if amount.times == 1 else f"{amount.times} x "
    plus = f" + {amount_words(amount.plus)}" if amount.plus != 0 else ""
    limit = "" if amount.at_most is None else f", at most {amount.at_most}"
    per = "" if amount.per == 1 else f" / {amount.per}"
    return f"[{times}{_counted(amount)}{per}{plus}{limit}]"


def _existence(count: Count, *, exists: bool) -> str:
    target = count.target
    if target.filter.itself:
        return f"this card is {'' if exists else 'not '}in the {target.filter.zone}"
    if target.kind in ("all", "affected"):
        things = noun(target.filter)
        things += f" {_done(target)} this way" if target.kind == "affected" else ""
        return f"there is {a(things)}" if exists else f"there is no {things}"
    return f"{_reference(target)} is {'' if exists else 'not '}{quality(target.filter)}"


def condition_words(condition: Condition) -> str:
    parts = [condition_words(part) for part in condition.of]
    match condition.test:
        case "your_turn":
            return "it is your turn"
        case "went_first":
            return "you went first"
        case "all":
            return " and ".join(parts)
        case "any":
            return f"({' or '.join(parts)})"
        case "not" if condition.of == (Condition("your_turn"),):
            return "it is not your turn"
        case "not":
            return f"it is not so that ({' and '.join(parts)})"
    left, test = condition.left, (condition.test, condition.right)
    is_plain = isinstance(left, Count) and (left.of, left.times, left.plus) == ("cards", 1, 0)
    if isinstance(left, Count) and is_plain and test in (("at_least", 1), ("exactly", 0)):
        return _existence(left, exists=condition.right == 1)
    return f"{amount_words(left)} is {_OPS[condition.test]} {amount_words(condition.right)}"
