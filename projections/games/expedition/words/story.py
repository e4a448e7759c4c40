"""The sentences for facts."""

from collections.abc import Callable

from projections.games.expedition.words.cards import foe_name
from projections.games.expedition.words.prompts import TESTS
from projections.games.kit.facts import Names, counted
from projections.games.kit.state import OUT_OF_TURNS, Fact

#: Filled from a fact's own fields, with seats and definitions turned into names.
_SENTENCES = {
    "joined": "{seat} plays {card}.",
    "combat_began": "Combat {combat}, {name} ({variant}), begins against {cards}.",
    "shuffled": "The Encounter Deck is shuffled: {count} cards.",
    "turn_began": "Turn {turn}: {seat}.",
    "turn_given": "{seat} hands the turn to {ally}.",
    "turn_ended": "{seat} ends the turn.",
    "moved": "{seat} moves.",
    "weapon_readied": "{seat} readies a weapon.",
    "weapon_stowed": "{seat} no longer has a weapon in hand.",
    "weapon_grabbed": "{seat} takes up the {weapon}.",
    "penalty_set": "The moderator sets a penalty of {amount} on {seat}'s melee dice.",
    "interacted": "{seat} uses the {prop}.",
    "cover_requested": "{seat} asks {ally} to hold the front line.",
    "committed": "{seat} commits to a melee attack.",
    "cover_refused": "{seat} refuses.",
    "commitment_lapsed": "{seat}'s commitment lapses.",
    "attacked": "{seat} makes a {mode} attack on {card}.",
    "ability_used": "{seat} uses {card}.",
    "skill_set": "The moderator calls for {skill}.",
    "test_announced": "{seat} tests at Difficulty {difficulty}, with {modifier:+} on each die.",
    "enemy_wounded": "{card} takes {damage} damage and has {wounds} left.",
    "enemy_defeated": "{card} is defeated.",
    "enemy_healed": "{card} recovers {amount} and has {wounds}.",
    "enemy_hardened": "Attacks on {card} now have Difficulty {difficulty}.",
    "enemy_revived": "{card} rises again and has {wounds}.",
    "withered": "{seat}'s maximum Wounds are now {max_wounds}.",
    "potion_spoiled": "{seat}'s {card} is spoiled.",
    "enemy_targeted": "{card} turns on {seat}.",
    "enemy_attacked": "{card} attacks {seat} for {damage} damage.",
    "disarmed": "{seat}'s weapon is lost for this combat.",
    "edge_passed": "{seat} passes on the Edge card.",
    "wounded": "{seat} takes {damage} damage and has {wounds} left.",
    "healed": "{seat} recovers {amount} and has {wounds}.",
    "fell": "{seat} falls unconscious.",
    "death_save_began": "{seat} makes a Death Save.",
    "throws_discarded": "The sealed throws are discarded.",
    "death_stayed": "{seat} is no longer dying.",
    "raised": "{seat} returns from death, Shadowed. {caster}'s maximum falls to {max_wounds}.",
    "interlude_began": "The party has an interlude.",
    "interlude_finished": "{seat} is ready to go on.",
    "voted_to_abandon": "{seat} votes to abandon the Expedition ({votes} of {needed}).",
    "decided_by_default": "{seat} is out of time, so the choice is made for them.",
}
DETAILS = frozenset(
    {"shuffled", "card_turned", "turn_ended", "moved", "cover_requested", "cover_refused", "threw"}
    | {"commitment_lapsed", "skill_set", "test_announced", "enemy_targeted", "edge_passed"}
    | {"test_settled", "interlude_finished"}
)
#: All other facts name a seat by its character.
_ABOUT_PLAYERS = frozenset({"joined", "voted_to_abandon", "decided_by_default"})
_SAVE_OUTCOMES = {"win": "wakes", "tie": "is stable", "loss": "has a Mortal Wound"}
_FATE_SENTENCES = {"die": "chooses to die", "dying": "is dying", "shadowed": "is Shadowed"}
_ENDINGS = {
    "victory": "The party wins the Expedition.",
    "defeat": "The party is defeated.",
    "abandoned": "The party abandons the Expedition.",
    "timeout": "The party runs out of time and loses.",
    OUT_OF_TURNS: "The party runs out of turns and loses.",
}


def tell(fact: Fact, names: Names) -> str:
    worded = dict(fact)
    name = names.seat if fact["type"] in _ABOUT_PLAYERS else names.character
    for field in fact.keys() & {"seat", "ally", "caster"}:
        worded[field] = name(fact[field])
    if fact.get("card"):
        worded["card"] = foe_name(names.card(fact["card"]), fact.get("number", 0))
    if "cards" in fact:
        worded["cards"] = names.cards(fact["cards"])
    kind = fact["type"]
    return _SENTENCES[kind].format_map(worded) if kind in _SENTENCES else _TELLERS[kind](worded)


def _card_turned(fact: Fact) -> str:
    whose = fact.get("title") or fact.get("seat")
    card = f"{fact['card']} ({whose})" if whose else fact["card"]
    return f"{card} is turned{' and skipped' if fact['skipped'] else ''}."


def _reserve_changed(fact: Fact) -> str:
    verb = "loses" if fact["change"] < 0 else "gains"
    return f"The Reserve {verb} {counted(abs(fact['change']), 'chit')} and holds {fact['reserve']}."


def _test_settled(fact: Fact) -> str:
    score = counted(fact["successes"], "success", "successes")
    return f"{fact['seat']} scores {score} on {TESTS[fact['test']]}."


def _throws_revealed(fact: Fact) -> str:
    signs = f"{fact['player']} against the moderator's {fact['moderator']}"
    return f"{fact['seat']} threw {signs}, and {_SAVE_OUTCOMES[fact['outcome']]}."


def _died(fact: Fact) -> str:
    words = f" Last words: “{fact['last_words']}”" if fact["last_words"] else ""
    return f"{fact['seat']} dies.{words}"


_TELLERS: dict[str, Callable[[Fact], str]] = {
    "card_turned": _card_turned,
    "reserve_changed": _reserve_changed,
    "test_settled": _test_settled,
    "throws_revealed": _throws_revealed,
    "died": _died,
    "maneuvered": lambda f: f"{f['seat']} tries a Maneuver: {f['card'] or 'Improvise'}.",
    "rolled": lambda f: f"{f['seat']} rolls {', '.join(map(str, f['dice']))}.",
    "chit_spent": lambda f: (
        f"{f['seat']} spends a chit on die {f['die'] + 1}, leaving {f['reserve']}."
    ),
    "combat_ended": lambda f: f"The party {'wins' if f['won'] else 'loses'} combat {f['combat']}.",
    "threw": lambda f: f"{f['seat']} seals a throw" + (f": {f['sign']}." if "sign" in f else "."),
    "fate_chosen": lambda f: f"{f['seat']} {_FATE_SENTENCES[f['fate']]}.",
    "expedition_ended": lambda f: _ENDINGS[f["reason"]],
}
