"""Facts as sentences."""

from collections.abc import Callable

from projections.games.dreadgate.words.cards import RESOURCE_NAMES
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import Names, counted
from projections.games.kit.state import Fact

#: `who` is the fact's seat, `name` its card, and `its` that card with its owner.
_TEMPLATES = {
    "army_announced": "{who} brings units: {units}, with {vitality} vitality in all.",
    "turn_began": "Turn {turn}: {who}.",
    "ended_turn": "{who} ends the turn with {forfeited} AP unspent.",
    "passed": "{who} passes.",
    "played": "{who} plays {name}.",
    "talent_begun": "{its} uses its talent.",
    "deployed": "{who} deploys {name} on {space}{aloft}.",
    "attached": "{who} attaches {name} to {host}.",
    "laid": "{who} puts {name} on {space}.",
    "resolved": "{its} takes effect.",
    "triggered": "{its} triggers.",
    "maneuver_begun": "{its} prepares to maneuver.",
    "maneuver_declared": "{its} heads for {to}{aloft}.",
    "moved": "{its} moves from {origin} to {to}{aloft}.",
    "pushed": "{its} is pushed from {origin} to {to}.",
    "entered_gate": "{its} enters the gate for {points}; that side's Beyond score is {score}.",
    "attack_begun": "{its} prepares to attack.",
    "attacker_added": "{its} joins the attack.",
    "blocked": "{its} blocks {attacker}.",
    "declined_block": "{its} does not block.",
    "retaliated": "{its} retaliates against {target}.",
    "damaged": "{its} takes {amount} damage, leaving {vitality} vitality.",
    "killed": "{its} is killed for {points}; the other side's kill score is {score}.",
    "healed": "{its} heals {amount}, to {vitality} vitality.",
    "gained_vitality": "{its} gains {amount} vitality, to {vitality}.",
    "modified": "{its} gets {amount:+} {stat} for the {duration}.",
    "occupied": "{its} becomes occupied.",
    "unoccupied": "{its} is no longer occupied.",
    "grounded": "{its} is grounded.",
    "gained_ap": "{who} gains {amount} AP and has {ap}.",
    "gate_moved": "{who} moves the gate to {to}.",
    "stage_goes_on": "",
    "stage_ended": "Stage one ends, with Beyond scores of {beyond[0]} and {beyond[1]}.",
    "deck_rebuilt": "{who} keeps {units_kept} from the Beyond, in a deck of {size}.",
}
#: Keyed by a fact's type and its `why` or `part`.
_VARIANTS = {
    ("discarded", "expired"): "{its} expires.",
    ("discarded", "destroyed"): "{its} is destroyed.",
    ("discarded", "bearer_left"): "{its} goes to the boneyard as its bearer leaves.",
    ("dropped", "card"): "{its} has nowhere to go, and goes to the boneyard.",
    ("dropped", "effect"): "An effect of {its} has lost its target.",
    ("dropped", "maneuver"): "{who}'s maneuver is no longer possible.",
    ("dropped", "attacker"): "{its} can no longer reach its target.",
    ("dropped", "attack"): "{who}'s attack is no longer possible.",
    ("went_out", "no_units"): "{who} is out: all their units are dead.",
    ("went_out", "empty_board"): "{who} is out after three turns with no unit on the board.",
    ("went_out", "empty_beyond"): "{who} is out: their Beyond is empty.",
}
DETAILS = frozenset(
    {"army_announced", "ended_turn", "passed", "paid", "recycled", "target_chosen", "resolved"}
    | {"triggered", "maneuver_begun", "maneuver_declared", "attack_begun", "attacker_added"}
    | {"declined_block", "occupied", "unoccupied", "deployed", "attached", "laid"}
)
_TELLERS: Vocabulary[Callable[[Fact, Names], str]] = Vocabulary()


def tell(fact: Fact, names: Names) -> str:
    kind = fact["type"]
    if kind in _TELLERS:
        return _TELLERS[kind](fact, names)
    variant = fact.get("why") or fact.get("part")
    template = _VARIANTS[kind, variant] if variant else _TEMPLATES[kind]
    words = {**fact, "aloft": ", airborne" if fact.get("airborne") else ""}
    if "seat" in fact:
        words["who"] = names.seat(fact["seat"])
    if "card" in fact:
        words.update(name=names.card(fact["card"]), its=_owned(fact, names))
    if "cards" in fact:
        words["units_kept"] = names.cards(fact["cards"]) or "no unit"
    for field in ("host", "attacker", "target"):
        if field in fact:
            words[field] = _owned(fact[field], names)
    return template.format_map(words)


def _owned(mention: Fact, names: Names) -> str:
    return f"{names.seat(mention['seat'])}'s {names.card(mention['card'])}"


@_TELLERS.word("drew")
@_TELLERS.word("recycled")
def _one_hidden_card(fact: Fact, names: Names) -> str:
    verb = "draws" if fact["type"] == "drew" else "recycles"
    card = names.card(fact["card"]) if "card" in fact else "a card"
    return f"{names.seat(fact['seat'])} {verb} {card}."


@_TELLERS.word("recycled_at_random")
def _recycled_at_random(fact: Fact, names: Names) -> str:
    cards = names.cards(fact["cards"]) if "cards" in fact else counted(fact["count"], "card")
    return f"{names.seat(fact['seat'])} recycles {cards} at random."


@_TELLERS.word("paid")
def _paid(fact: Fact, names: Names) -> str:
    return f"{_owned(fact, names)} pays {fact['amount']} in {RESOURCE_NAMES[fact['resource']]}."


@_TELLERS.word("target_chosen")
def _target_chosen(fact: Fact, names: Names) -> str:
    if "unit" in fact:
        chosen = _owned(fact["unit"], names)
    else:
        chosen = fact["space"] if "space" in fact else names.seat(fact["player"])
    return f"{names.seat(fact['seat'])} chooses {chosen}."


@_TELLERS.word("attack_declared")
def _attack_declared(fact: Fact, names: Names) -> str:
    means = "the talent of " if fact["talent"] else ""
    target = _owned(fact["target"], names)
    return f"{names.seat(fact['seat'])} attacks {target} with {means}{names.cards(fact['cards'])}."
