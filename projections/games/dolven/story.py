"""Facts as sentences."""

from collections.abc import Callable
from typing import Any, Final

from projections.games.dolven.combos import COMBOS
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import Names, listed
from projections.games.kit.state import Fact

#: Facts that need only their own fields, with `who` for the seat and `name` for the card.
_PLAIN: Final = {
    "goes_first": "{who} goes first.",
    "turn_began": "Turn {turn}: {who}.",
    "draw_skipped": "{who} has no card left to draw.",
    "discarded": "{who} discards {name} to make room.",
    "deployed": "{who} deploys {name} for {cost} mana.",
    "cast": "{who} casts {name} for {cost} mana.",
    "effect": "{name} takes effect.",
    "gained_life": "{who} gains {amount} life and is at {life}.",
    "lost_life": "{who} loses {amount} life and is at {life}.",
    "deployment_ended": "{who} ends Deployment.",
    "attacker_chosen": "{who} sends {name} to challenge.",
    "challenge_tied": "The totals are equal, so both mercenaries stay.",
    "turn_ended": "{who} ends the turn.",
}
_WORDED: Vocabulary[Callable[[Fact, Names], str]] = Vocabulary()


def tell(fact: Fact, names: Names) -> str:
    if fact["type"] in _WORDED:
        return _WORDED[fact["type"]](fact, names)
    name = names.card(fact["card"]) if "card" in fact else ""
    return _PLAIN[fact["type"]].format(who=names.seat(fact["seat"]), name=name, **fact)


@_WORDED.word("rolled_for_first")
def _rolled_for_first(fact: Fact, names: Names) -> str:
    rolls = [f"{names.seat(seat)} rolls {roll}" for seat, roll in enumerate(fact["rolls"])]
    return f"For the first turn, {listed(rolls)}."


@_WORDED.word("drew")
def _drew(fact: Fact, names: Names) -> str:
    return f"{names.seat(fact['seat'])} draws {_card_if_seen(fact, names)}."


@_WORDED.word("gained_mana")
def _gained_mana(fact: Fact, names: Names) -> str:
    who = names.seat(fact["seat"])
    if not fact["amount"]:
        return f"{who} gains no mana: the pool is empty."
    return f"{who} gains {fact['amount']} mana and has {fact['available']} available."


@_WORDED.word("attached")
def _attached(fact: Fact, names: Names) -> str:
    spell, host = names.card(fact["card"]), names.card(fact["host"]["card"])
    return f"{names.seat(fact['seat'])} attaches {spell} to {host}."


@_WORDED.word("combo_announced")
def _combo_announced(fact: Fact, names: Names) -> str:
    return f"{names.seat(fact['seat'])} announces a {COMBOS[fact['kind']].name}."


@_WORDED.word("combo_card_picked")
def _combo_card_picked(fact: Fact, names: Names) -> str:
    return f"{names.seat(fact['seat'])} picks {_card_if_seen(fact, names)} for the combo."


@_WORDED.word("combo_completed")
def _combo_completed(fact: Fact, names: Names) -> str:
    parts = [
        f"{names.cards(keys)} {place}"
        for zone, place in (("hand", "in hand"), ("battlefield", "on the battlefield"))
        if (keys := [card["card"] for card in fact["shown"] if card["zone"] == zone])
    ]
    return f"{names.seat(fact['seat'])} shows a {COMBOS[fact['kind']].name}: {'; '.join(parts)}."


@_WORDED.word("challenged")
def _challenged(fact: Fact, names: Names) -> str:
    attacker, defender = _side(fact["attacker"], names), _side(fact["defender"], names)
    return f"{names.seat(fact['seat'])}'s {attacker} challenges {defender}."


@_WORDED.word("attacked_life")
def _attacked_life(fact: Fact, names: Names) -> str:
    return (
        f"{names.seat(fact['seat'])}'s {_side(fact['attacker'], names)} attacks directly"
        f" against a roll of {fact['defence']}, for {fact['damage'] or 'no'} damage."
    )


@_WORDED.word("defeated")
def _defeated(fact: Fact, names: Names) -> str:
    spells = f", and discarded with {names.cards(fact['cards'])}" if fact["cards"] else ""
    return f"{names.seat(fact['seat'])}'s {names.card(fact['card'])} is defeated{spells}."


def _card_if_seen(fact: Fact, names: Names) -> str:
    return names.card(fact["card"]) if "card" in fact else "a card"


def _side(side: dict[str, Any], names: Names) -> str:
    power, roll = side["power"], side["roll"]
    return f"{names.card(side['card'])} (power {power} + roll {roll} = {power + roll})"
