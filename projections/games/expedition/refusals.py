"""Why an action is not legal. All that these read is known to the seat that is refused."""

from collections.abc import Callable

from projections.games.contract import Refusal
from projections.games.expedition import legal
from projections.games.expedition.aftermath import FATES, LAST_WORDS_LIMIT, allows_last_words
from projections.games.expedition.cards import Attack, GiveTurn, Heal
from projections.games.expedition.play import ACTION_TYPES
from projections.games.expedition.state import Hero, State, Step
from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import listed
from projections.games.kit.state import Action

_OWES_MELEE = Refusal("EX-31", "You committed to the front line, so you must make a melee attack.")
_NO_SIMPLE_ACTION = Refusal("EX-17", "You have taken both of this turn's simple actions.")
_NO_MAIN_ACTION = Refusal("EX-17", "You have taken this turn's main action.")
_MAIN_ACTIONS = ("attack", "use", "maneuver")
_SIMPLE_ACTIONS = ("ready_weapon", "grab_weapon", "interact")

#: For each step, its rule and what it asks for.
_STEP_RULES: dict[Step | None, tuple[str, str]] = {
    "encounter": ("EX-G6", "Begin the combat with one of the scenario's variants."),
    "turn": ("EX-17", "A turn allows a move, two simple actions and one main action."),
    "penalty": ("EX-G12", "Set a penalty of 0, 1 or 2 for the improvised weapon."),
    "cover": ("EX-G16", "Commit to a melee attack, or refuse."),
    "target": ("EX-G13", "Choose a target for the ability that you began."),
    "test": ("EX-G18", "Set a Skill that the approach allows, and a Difficulty within 2 of base."),
    "chits": ("EX-G10", "Spend a chit on a failing die, or accept the roll."),
    "edge": ("EX-G17", "Use one of your usable Edge Feats, or pass."),
    "enemy_target": ("EX-G19", "Choose an able character as the target."),
    "death_save": ("EX-46", "Throw rock, paper or scissors."),
    "fate": ("EX-51", "Choose a fate: die, dying or shadowed."),
    "interlude": ("EX-G9", "Use a healing spell or potion, or finish your interlude."),
    None: ("EX-60", "The Expedition is over."),
}
#: The actions that a player may well try in their turn, though they belong to another moment.
_NOT_IN_A_TURN = {
    **dict.fromkeys(
        ("spend_chit", "accept_roll"),
        Refusal("EX-G10", "Chits are spent just after a roll of yours, while a die fails."),
    ),
    **dict.fromkeys(
        ("use_edge", "pass_edge"), Refusal("EX-35", "An Edge Feat waits for an Edge card.")
    ),
    **dict.fromkeys(
        ("commit", "refuse"), Refusal("EX-G16", "You answer only when an ally asks for cover.")
    ),
    "choose_target": Refusal("EX-G13", "First use a spell, potion or Feat that takes a target."),
}

_IN_TURN = Vocabulary[Callable[[State, Hero, Action], Refusal | None]]()


def refuse(state: State, action: Action) -> Refusal:
    if action["type"] == "vote_abandon":
        return Refusal("EX-G8", "To vote for abandoning the Expedition, concede.")
    if specific := _specific(state, action):
        return specific
    rule, message = _STEP_RULES[state.step]
    if action["type"] not in ACTION_TYPES:
        return Refusal(rule, f"Expedition has no such action. {message}")
    return Refusal(rule, message + _fields_hint(state, action["type"]))


def _fields_hint(state: State, kind: str) -> str:
    """The values that each field can take, where the type of action was right."""
    alike = [action for action in legal.actions(state) if action["type"] == kind]
    if not alike:
        return ""
    fields = [
        f"{name} ({listed(list(dict.fromkeys(str(action[name]) for action in alike)), 'or')})"
        for name in alike[0]
        if name != "type"
    ]
    return f" {kind} takes {listed(fields) or 'no fields'}."


def _specific(state: State, action: Action) -> Refusal | None:
    kind = action["type"]
    if state.step == "turn":
        return _in_turn(state, state.hero(state.asked), action)
    if state.step == "interlude" and kind == "use":
        return _ability(state, state.hero(state.asked), action)
    if state.step == "target" and kind == "choose_target":
        return _target(state, action.get("target"))
    if state.step == "fate" and action.get("fate") in FATES and "last_words" in action:
        if not allows_last_words(state, action["fate"]):
            return Refusal("EX-G22", "Last words are for those who will die after a won combat.")
        return Refusal("EX-G22", f"Last words are text of at most {LAST_WORDS_LIMIT} characters.")
    if state.step == "death_save" and kind in ("spend_chit", "use", "use_edge"):
        return Refusal("EX-G21", "Chits and Feats do not apply to a Death Save.")
    return None


def _in_turn(state: State, hero: Hero, action: Action) -> Refusal | None:
    kind, turn = action["type"], state.current_turn()
    if kind in _MAIN_ACTIONS and turn.main_used:
        return _NO_MAIN_ACTION
    if kind in _SIMPLE_ACTIONS and not turn.simple_left:
        return _NO_SIMPLE_ACTION
    if kind == "move" and turn.moved:
        return Refusal("EX-17", "You have made this turn's move.")
    if kind in ("end_turn", "maneuver") and state.committed == hero.seat:
        return _OWES_MELEE
    return _IN_TURN[kind](state, hero, action) if kind in _IN_TURN else _NOT_IN_A_TURN.get(kind)


def _no_front_line(state: State, hero: Hero, rule: str) -> Refusal | None:
    if state.committed == hero.seat:
        return _OWES_MELEE
    if state.committed is not None:
        return None
    if state.able_seats() == [hero.seat]:
        return Refusal("EX-32", "A character who fights alone cannot attack at range.")
    return Refusal(rule, "An ally must first commit to a melee attack; use request_cover.")


@_IN_TURN.word("attack")
def _attack(state: State, hero: Hero, action: Action) -> Refusal:
    if action.get("mode") == "ranged" and (refusal := _no_front_line(state, hero, "EX-30")):
        return refusal
    if action.get("enemy") in [foe.id for foe in state.foes if not foe.wounds]:
        return Refusal("EX-G8", "That enemy is already defeated.")
    return Refusal("EX-22", "An attack is on one enemy." + _fields_hint(state, "attack"))


@_IN_TURN.word("use")
def _ability(state: State, hero: Hero, action: Action) -> Refusal | None:
    if action.get("ability") not in hero.abilities:
        return Refusal("EX-20", "Your character has no such spell, potion or Feat.")
    ability = state.ability(action["ability"])
    if hero.charges.get(ability.id) == 0:
        return Refusal("EX-G13", f"{ability.name} has no charge left.")
    if ability.trigger == "interlude":
        if state.step == "interlude":
            return Refusal("EX-G24", f"{ability.name} has nobody to work on.")
        return Refusal("EX-G24", f"{ability.name} can be used only in an interlude.")
    if state.step == "interlude":
        return None
    if ability.trigger != "main_action":
        return Refusal("EX-20", f"{ability.name} is not a main action.")
    if ability.chits > state.reserve:
        return Refusal("EX-15", f"{ability.name} costs more chits than the Reserve holds.")
    if isinstance(ability.effect, Attack):
        return _no_front_line(state, hero, "EX-33") if ability.effect.mode == "ranged" else None
    if state.committed == hero.seat:
        return _OWES_MELEE
    return Refusal("EX-G13", f"{ability.name} needs a valid target." + _fields_hint(state, "use"))


def _target(state: State, target: object) -> Refusal | None:
    effect = state.ability(state.subject).effect
    if isinstance(effect, Heal):
        dead = [hero.seat for hero in state.heroes if hero.status == "dead"]
        return Refusal("EX-58", "Healing does nothing for the dead.") if target in dead else None
    rule = "EX-22" if isinstance(effect, Attack) else "EX-G24"
    return Refusal(rule, "That is not a valid target." + _fields_hint(state, "choose_target"))


@_IN_TURN.word("teamwork")
def _teamwork(state: State, hero: Hero, action: Action) -> Refusal:
    if not any(isinstance(state.ability(key).effect, GiveTurn) for key in hero.abilities):
        return Refusal("EX-21", "Your character has no Feat that hands a turn on.")
    if not state.current_turn().fresh:
        return Refusal("EX-G14", "Teamwork comes first in a turn from your own card.")
    if state.committed == hero.seat:
        return Refusal("EX-G14", "You committed to a melee attack, so you cannot hand this on.")
    if not any(state.abilities(hero, "turn_start")):
        return Refusal("EX-15", "You cannot pay the whole cost of Teamwork.")
    return Refusal("EX-G14", "Name an able ally." + _fields_hint(state, "teamwork"))


@_IN_TURN.word("request_cover")
def _request_cover(state: State, hero: Hero, action: Action) -> Refusal:
    turn = state.current_turn()
    if turn.main_used:
        return Refusal("EX-G16", "Cover is asked for before your main action.")
    if state.committed is not None:
        return Refusal("EX-G16", "Someone is already committed, and that covers the whole party.")
    if state.able_seats() == [hero.seat]:
        return Refusal("EX-32", "You fight alone, so there is nobody to ask.")
    if action.get("ally") in turn.asked:
        return Refusal("EX-G16", "You have already asked that ally this turn.")
    return Refusal("EX-G16", "Ask an able ally." + _fields_hint(state, "request_cover"))


@_IN_TURN.word("maneuver")
def _maneuver(state: State, hero: Hero, action: Action) -> Refusal:
    return Refusal("EX-G18", "Pick a listed approach." + _fields_hint(state, "maneuver"))


@_IN_TURN.word("ready_weapon")
def _ready_weapon(state: State, hero: Hero, action: Action) -> Refusal | None:
    if hero.weapon == "stowed":
        return None
    return Refusal("EX-G12", f"Only a stowed weapon can be readied, and yours is {hero.weapon}.")


@_IN_TURN.word("grab_weapon")
def _grab_weapon(state: State, hero: Hero, action: Action) -> Refusal | None:
    if state.scene is None or state.scene.loose_weapon is None:
        return Refusal("EX-G12", "There is no improvised weapon to take.")
    return Refusal("EX-G12", "You already hold a weapon.") if hero.armed else None


@_IN_TURN.word("interact")
def _interact(state: State, hero: Hero, action: Action) -> Refusal:
    return Refusal("EX-19", "Name a prop of this combat." + _fields_hint(state, "interact"))
