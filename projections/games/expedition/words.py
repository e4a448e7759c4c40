"""Prompts, labels and the sentences for facts."""

from collections.abc import Callable

from projections.games.expedition.state import IMPROVISE, State
from projections.games.expedition.texts import foe_name, opposition_text
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import Names, counted
from projections.games.kit.state import OUT_OF_TURNS, Action, Fact
from projections.games.kit.viewers import Seat

_LABELS = {
    "move": "Move",
    "ready_weapon": "Ready your weapon",
    "grab_weapon": "Take the improvised weapon",
    "commit": "Commit to a melee attack",
    "refuse": "Refuse",
    "accept_roll": "Accept the roll",
    "end_turn": "End your turn",
    "pass_edge": "Pass",
    "finish_interlude": "Finish your interlude",
    "set_penalty": "Set a penalty of {amount}",
    "interact": "Use the {prop}",
    "throw": "Throw {sign}",
}
_FATE_LABELS = {"die": "Die", "dying": "Linger, dying, until the return", "shadowed": "Be Shadowed"}
_TESTS = {
    "melee": "a melee attack",
    "ranged": "a ranged attack",
    "defense": "a defense",
    "maneuver": "a Maneuver",
    "stay_death": "staying a death",
}


def prompt(state: State) -> str:
    match state.step:
        case "encounter":
            return f"Choose a variant for combat {state.combats_begun + 1}: {state.ahead[0].name}"
        case "turn":
            owes = state.committed == state.asked
            return "Your turn: you owe a melee attack" if owes else "Your turn"
        case "penalty":
            return f"Set the penalty for {_name(state, state.active)}'s improvised weapon"
        case "cover":
            return f"{_name(state, state.active)} asks you to attack in melee on your next turn"
        case "target":
            return f"Choose a target for {state.defs[state.subject].name}"
        case "test":
            return (
                f"Set the test for {_name(state, state.active)}: {_approach(state, state.subject)}"
            )
        case "chits":
            roll = state.open_roll()
            score = counted(roll.successes(), "success", "successes")
            return f"{score} on {_TESTS[roll.test]}, with {counted(state.reserve, 'chit')} to spend"
        case "enemy_target":
            foe, card = state.opposition(state.turned.cards[-1])
            return f"Choose a target for {_name(state, foe.id)}. {opposition_text(card)}"
        case "death_save":
            return f"Death Save for {_name(state, state.asked)}: throw in secret"
    return {
        "edge": "An Edge card: use a Feat in place of its chit?",
        "fate": "Your character has a Mortal Wound: choose a fate",
    }.get(state.step or "", "Your interlude: use healing spells and potions")


def label(state: State, action: Action) -> str:
    kind = action["type"]
    if kind in _LABELS:
        return _LABELS[kind].format_map(action)
    return _LABELLERS[kind](state, action)


def _name(state: State, who: Seat | str) -> str:
    """A character by seat, or an enemy by id."""
    if isinstance(who, str):
        foe = state.foes[state.foe_place(who)]
        return foe_name(state.defs[foe.card].name, foe.number)
    key = state.hero(who).card
    doubled = [hero.card for hero in state.heroes].count(key) > 1
    return f"{state.defs[key].name} (seat {who})" if doubled else state.defs[key].name


def _approach(state: State, key: str) -> str:
    return "Improvise" if key == IMPROVISE else state.defs[key].name


def _chit_label(state: State, action: Action) -> str:
    roll, die = state.open_roll(), action["die"]
    return f"Spend a chit on die {die + 1} ({roll.dice[die]}, {roll.shortfalls()[die]} short)"


def _variant_label(state: State, action: Action) -> str:
    variant = next(v for v in state.ahead[0].variants if v.name == action["variant"])
    return f"Begin {variant.name}: {', '.join(state.defs[key].name for key in variant.enemies)}"


_LABELLERS: dict[str, Callable[[State, Action], str]] = {
    "begin_combat": _variant_label,
    "spend_chit": _chit_label,
    "teamwork": lambda state, a: f"Hand the turn to {_name(state, a['ally'])}",
    "request_cover": lambda state, a: f"Ask {_name(state, a['ally'])} for cover",
    "attack": lambda state, a: f"{a['mode'].capitalize()} attack on {_name(state, a['enemy'])}",
    "use": lambda state, a: f"Use {state.defs[a['ability']].name}",
    "use_edge": lambda state, a: f"Use {state.defs[a['feat']].name}",
    "choose_target": lambda state, a: f"Target {_name(state, a['target'])}",
    "enemy_target": lambda state, a: f"Target {_name(state, a['character'])}",
    "maneuver": lambda state, a: f"Maneuver: {_approach(state, a['approach'])}",
    "set_test": lambda _, a: f"{a['skill'].capitalize()} at Difficulty {a['difficulty']}",
    "choose_fate": lambda _, a: _FATE_LABELS[a["fate"]],
}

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
_SAVE_OUTCOMES = {"win": "wakes", "tie": "is stable", "loss": "has a Mortal Wound"}
_FATE_SENTENCES = {"die": "chooses to die", "dying": "is dying", "shadowed": "is Shadowed"}
_ENDINGS = {
    "victory": "The party wins the Expedition.",
    "defeat": "The party is defeated.",
    "abandoned": "The party abandons the Expedition.",
    "timeout": "The party runs out of time and loses.",
    OUT_OF_TURNS: "The party runs out of turns and loses.",
}
_TELLERS = Vocabulary[Callable[[Fact], str]]()


def tell(fact: Fact, names: Names) -> str:
    worded = dict(fact)
    for field in fact.keys() & {"seat", "ally", "caster"}:
        worded[field] = names.seat(fact[field])
    if fact.get("card"):
        worded["card"] = foe_name(names.card(fact["card"]), fact.get("number", 0))
    if "cards" in fact:
        worded["cards"] = names.cards(fact["cards"])
    kind = fact["type"]
    return _SENTENCES[kind].format_map(worded) if kind in _SENTENCES else _TELLERS[kind](worded)


@_TELLERS.word("card_turned")
def _card_turned(fact: Fact) -> str:
    whose = fact.get("title") or fact.get("seat")
    card = f"{fact['card']} ({whose})" if whose else fact["card"]
    return f"{card} is turned{' and skipped' if fact['skipped'] else ''}."


@_TELLERS.word("reserve_changed")
def _reserve_changed(fact: Fact) -> str:
    verb = "loses" if fact["change"] < 0 else "gains"
    return f"The Reserve {verb} {counted(abs(fact['change']), 'chit')} and holds {fact['reserve']}."


@_TELLERS.word("maneuvered")
def _maneuvered(fact: Fact) -> str:
    return f"{fact['seat']} tries a Maneuver: {fact['card'] or 'Improvise'}."


@_TELLERS.word("rolled")
def _rolled(fact: Fact) -> str:
    return f"{fact['seat']} rolls {', '.join(map(str, fact['dice']))}."


@_TELLERS.word("chit_spent")
def _chit_spent(fact: Fact) -> str:
    return f"{fact['seat']} spends a chit on die {fact['die'] + 1}, leaving {fact['reserve']}."


@_TELLERS.word("test_settled")
def _test_settled(fact: Fact) -> str:
    score = counted(fact["successes"], "success", "successes")
    return f"{fact['seat']} scores {score} on {_TESTS[fact['test']]}."


@_TELLERS.word("combat_ended")
def _combat_ended(fact: Fact) -> str:
    return f"The party {'wins' if fact['won'] else 'loses'} combat {fact['combat']}."


@_TELLERS.word("threw")
def _threw(fact: Fact) -> str:
    return f"{fact['seat']} seals a throw" + (f": {fact['sign']}." if "sign" in fact else ".")


@_TELLERS.word("throws_revealed")
def _throws_revealed(fact: Fact) -> str:
    signs = f"{fact['player']} against the moderator's {fact['moderator']}"
    return f"{fact['seat']} threw {signs}, and {_SAVE_OUTCOMES[fact['outcome']]}."


@_TELLERS.word("fate_chosen")
def _fate_chosen(fact: Fact) -> str:
    return f"{fact['seat']} {_FATE_SENTENCES[fact['fate']]}."


@_TELLERS.word("died")
def _died(fact: Fact) -> str:
    words = f" Last words: “{fact['last_words']}”" if fact["last_words"] else ""
    return f"{fact['seat']} dies.{words}"


@_TELLERS.word("expedition_ended")
def _expedition_ended(fact: Fact) -> str:
    return _ENDINGS[fact["reason"]]
