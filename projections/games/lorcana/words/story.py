"""Facts as sentences, and which of them give something away."""

from collections.abc import Callable

import msgspec

from projections.games.kit.facts import Exposure, Names, counted
from projections.games.kit.state import Fact
from projections.games.lorcana.cards.vocabulary import Effect
from projections.games.lorcana.words.printer import describe_change

EXPOSURES = {
    **dict.fromkeys(("drew", "looked", "revealed_top", "top_seen", "milled"), Exposure.CHANCE),
    **dict.fromkeys(("turned_over", "ink_seen", "took_ink"), Exposure.CHANCE),
    **dict.fromkeys(("inked", "played", "discarded", "revealed", "hand_seen"), Exposure.PRIVATE),
}
DETAILS = frozenset(
    {"set_aside", "shuffled", "turn_ended", "skipped_ink", "paid", "paid_instead", "entered"}
    | {"stood_guard", "readied", "resolving", "accepted", "declined", "chose", "chose_player"}
    | {"chose_option", "buried", "ink_turned"}
)

#: `{who}` is the fact's seat and `{what}` its card; other fields go by their own names.
_SENTENCES = {
    "first_player": "{who} goes first.",
    "drew": "{who} draws {what}.",
    "deck_empty": "{who} has no card to draw.",
    "set_aside": "{who} sets aside {what}.",
    "shuffled": "{who} shuffles their deck.",
    "turn_began": "Turn {turn}: {who}.",
    "turn_ended": "{who} ends the turn.",
    "skipped_ink": "{who} inks nothing.",
    "paid": "{who} pays {ink} ink.",
    "sang": "{what} sings {song}.",
    "shifted": "{what} is shifted onto {onto}.",
    "resolved": "",
    "quested": "{who} quests with {what}.",
    "challenging": "",
    "challenged": "{who} challenges {defender} with {what}.",
    "moving": "",
    "moved": "{what} moves to {location}.",
    "activated": "{who} uses {what}.",
    "damaged": "{what} takes {amount} damage ({damage} in all).",
    "healed": "{amount} damage comes off {what} ({damage} left).",
    "banished": "{what} is banished.",
    "exerted": "{what} is exerted.",
    "readied": "{what} is readied.",
    "changed": "{what} {effect}.",
    "rule_began": "For {who}, from {what}: {effect}.",
    "discarded": "{who} discards {what}.",
    "milled": "{who} puts {what} from their deck into their discard.",
    "triggered": "",
    "resolving": "{who} resolves an ability of {what}.",
    "bag_dropped": "The abilities loop, so the {count} still waiting are dropped.",
    "accepted": "{who} accepts.",
    "declined": "{who} declines.",
    "revealed": "{who} reveals {cards}.",
    "revealed_top": "{who} reveals {cards} from the top of their deck.",
    "chose": "{by} chooses {what}.",
    "chose_player": "{who} chooses {chosen}.",
    "named": "{who} names {name}.",
    "hand_seen": "{by} looks at {who}'s hand and sees {cards}.",
    "top_seen": "{by} looks at the top of {who}'s deck and sees {cards}.",
    "buried": "{who} puts the other {count} under their deck in a random order.",
    "ink_turned": "{who} now has {ready} ready ink.",
    "boosted": "{who} boosts {what}.",
    "paid_instead": "{who} pays for {what} as its text allows.",
    "joined": "{what} goes under the same card as {onto}.",
    "spared": "{what} takes no damage instead.",
    "ink_seen": "{who} looks at their inkwell and sees {cards}.",
    "picked": "",
    "chose_amount": "",
}
_PLACES = {
    "play": "from play",
    "hand": "from their hand",
    "deck": "from their deck",
    "discard": "from their discard",
    "playing": "as it resolves",
    "looked_at": "from those looked at",
    "under": "from under a card",
}
_DESTINATIONS = {
    "hand": "into their hand",
    "inkwell": "into their inkwell",
    "discard": "into their discard",
    "deck": "into their deck",
    "deck_top": "on top of their deck",
    "deck_bottom": "on the bottom of their deck",
    "under": "under a card",
}


def _source(fact: Fact) -> str:
    return f" {_PLACES[fact['source']]}" if "source" in fact else ""


_CHOSEN_SENTENCES: dict[str, Callable[[Fact], str]] = {
    "kept_hand": lambda fact: f"{{who}} replaces {counted(fact['replaced'], 'card')}.",
    "inked": lambda fact: f"{{who}} inks {{what}}{_source(fact)}.",
    "played": lambda fact: (
        f"{{who}} plays {{what}}{_source(fact)}" + (" for free." if fact["free"] else ".")
    ),
    "stacked": lambda fact: (
        f"A card goes {'face up' if fact['face_up'] else 'facedown'} under {{what}}"
        " ({count} in all)."
    ),
    "unstacked": lambda fact: (
        f"{{who}} puts {counted(fact['count'], 'card')} from under {{what}}"
        f" {_DESTINATIONS[fact['to']]}."
    ),
    "turned_over": lambda fact: "Facedown under {what}: {cards}." if "cards" in fact else "",
    "took_ink": lambda fact: (
        f"{{who}} takes {counted(fact['count'], 'card')} at random from their inkwell"
        + (": {cards}." if "cards" in fact else ".")
    ),
    "entered": lambda fact: "{what} enters play" + (" exerted." if fact["exerted"] else "."),
    "stood_guard": lambda fact: "{what} " + ("is exerted." if fact["exerted"] else "stays ready."),
    "lore_changed": lambda fact: (
        f"{{who}} {'gains' if fact['change'] > 0 else 'loses'} {abs(fact['change'])} lore"
        " (now {lore})."
    ),
    "put": lambda fact: (
        f"{{who}} puts {{what}} {_PLACES[fact['source']]} {_DESTINATIONS[fact['to']]}."
    ),
    "looked": lambda fact: (
        f"{{who}} looks at the top {counted(fact['count'], 'card')} of their deck"
        + (": {cards}." if "cards" in fact else ".")
    ),
    "chose_option": lambda fact: f"{{who}} takes option {fact['option'] + 1} of {{what}}.",
}


def tell(fact: Fact, names: Names) -> str:
    kind = fact["type"]
    template = _CHOSEN_SENTENCES[kind](fact) if kind in _CHOSEN_SENTENCES else _SENTENCES[kind]
    words = {
        "cards": "its cards",
        **fact,
        "what": names.card(fact["card"]) if "card" in fact else "a card",
    }
    for field, value in fact.items():
        if field == "effect":
            words[field] = describe_change(msgspec.convert(value, Effect), fact["amount"])
        elif isinstance(value, dict):
            words[field] = names.card(value["card"])
        elif field in ("seat", "by", "chosen"):
            words["who" if field == "seat" else field] = names.seat(value)
        elif field == "cards":
            words[field] = names.cards(value) or "nothing"
    return template.format_map(words)
