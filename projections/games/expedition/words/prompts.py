"""The questions put to a seat, and the labels of its answers."""

from collections.abc import Callable

from projections.games.expedition.state import IMPROVISE, State
from projections.games.expedition.words.cards import foe_name, opposition_text
from projections.games.kit.facts import counted
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_LABELS = {
    "move": "Move about (no effect on play)",
    "ready_weapon": "Ready your weapon",
    "grab_weapon": "Take the improvised weapon",
    "stow_weapon": "Put your weapon away",
    "commit": "Commit to a melee attack",
    "refuse": "Refuse",
    "accept_roll": "Accept the roll",
    "end_turn": "End your turn",
    "pass_edge": "Pass",
    "finish_interlude": "Finish your interlude",
    "set_penalty": "Set a penalty of {amount}",
    "interact": "Use the {prop} (no effect on play)",
    "throw": "Throw {sign}",
}
_FATE_LABELS = {"die": "Die", "dying": "Linger, dying, until the return", "shadowed": "Be Shadowed"}
TESTS = {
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
            return f"{score} on {TESTS[roll.test]}, with {counted(state.reserve, 'chit')} to spend"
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


def characters(state: State) -> dict[Seat, str]:
    return {hero.seat: _name(state, hero.seat) for hero in state.heroes}


def _name(state: State, who: Seat | str) -> str:
    """A character by seat, or an enemy by id."""
    if isinstance(who, str):
        foe = state.foes[state.foe_place(who)]
        return foe_name(state.defs[foe.card].name, foe.number)
    key = state.hero(who).card
    doubled = [hero.card for hero in state.heroes].count(key) > 1
    return f"{state.defs[key].name} (player {who})" if doubled else state.defs[key].name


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
