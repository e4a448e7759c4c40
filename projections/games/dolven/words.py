"""Prompts, labels and card text."""

from typing import Final

from projections.games.dolven.cards import DolvenCard, Effect
from projections.games.dolven.combos import COMBOS
from projections.games.dolven.effects import power_in_attack
from projections.games.dolven.moves import found
from projections.games.dolven.state import MARKED, Mercenary, Player, State
from projections.games.kit.facts import counted
from projections.games.kit.state import Action


def prompt(state: State) -> str:
    player = state.players[state.active]
    match state.step:
        case "discard":
            return "Your hand is full. Discard a card to make room for a draw."
        case "deployment":
            return f"Deployment: play cards or announce a combo. You have {player.available} mana."
        case "choose_host":
            return f"Choose a host for {state.defs[found(state.casting).key].name}."
        case "pick_combo_card":
            combo = COMBOS[state.combos[-1]]
            return f"Pick card {state.picked + 1} of {combo.size} for your {combo.name}."
        case "choose_defender":
            attacker = found(player.mercenary(state.attacker))
            return f"Choose the mercenary that {_name(state, attacker)} challenges."
        case "combat":
            return "Combat: attack with a mercenary, or end your turn."


def label(state: State, action: Action) -> str:
    player = state.players[state.active]
    if "card" in action:
        return _card_label(state, player, action)
    if "mercenary" in action:
        return _mercenary_label(state, player, action)
    if "kind" in action:
        combo = COMBOS[action["kind"]]
        draws = f", {counted(combo.draws, 'card')}" if combo.draws else ""
        return f"Announce a {combo.name} ({combo.mana} mana{draws})"
    return "End turn" if action["type"] == "end_turn" else "End Deployment"


def _card_label(state: State, player: Player, action: Action) -> str:
    held = player.hand.find(action["card"])
    card = held or found(player.card(action["card"]))
    definition = state.defs[card.key]
    name = f"{definition.name} (marked)" if card.marks & MARKED else definition.name
    if action["type"] == "pick_combo_card":
        return f"Pick {name} from your {'hand' if held else 'battlefield'}"
    if action["type"] == "discard":
        return f"Discard {name}"
    return f"{action['type'].capitalize()} {name} for {definition.cost} mana"


def _mercenary_label(state: State, player: Player, action: Action) -> str:
    if action["type"] == "choose_defender":
        attacker = found(player.mercenary(state.attacker))
        defender = found(state.players[1 - state.active].mercenary(action["mercenary"]))
        attack = power_in_attack(state, attacker, "attacking", defender)
        defence = power_in_attack(state, defender, "defending", attacker)
        return f"Challenge {_name(state, defender)} (your {attack} against {defence})"
    mercenary = found(player.mercenary(action["mercenary"]))
    name = _name(state, mercenary)
    if action["type"] == "choose_host":
        return f"Attach to {name} (power {mercenary.power})"
    if action["type"] == "choose_attacker":
        return f"Challenge with {name} (power {power_in_attack(state, mercenary, 'attacking')})"
    power = power_in_attack(state, mercenary, "direct_attack")
    return f"Attack directly with {name} (power {power})"


def _name(state: State, mercenary: Mercenary) -> str:
    return state.defs[mercenary.card.key].name


_TRIGGERS: Final = {
    "on_play": "When you play this",
    "on_win_challenge": "When {bearer} wins a challenge",
    "on_defeated": "When {bearer} is defeated",
}
_CONDITIONS: Final = {
    None: "",
    "attacking": " while attacking",
    "defending": " while defending",
    "direct_attack": " in a direct attack",
    "host_suit": " if the host's suit is {suit}",
    "versus_suit": " against a mercenary of {suit}",
}


def card_text(card: DolvenCard) -> str:
    bearer = "the host" if card.type == "spell" else "this mercenary"
    return " ".join(_effect_text(effect, bearer) for effect in card.effects)


def _effect_text(effect: Effect, bearer: str) -> str:
    condition = _CONDITIONS[effect.condition].format(suit=(effect.suit or "").capitalize())
    if effect.trigger == "static":
        return f"{bearer.capitalize()} has +{effect.amount} power{condition}."
    verb, _, noun = effect.effect.partition("_")
    what = f"{effect.amount} {noun}" if noun else counted(effect.amount, "card")
    who = f"you {verb}" if effect.target == "owner" else f"your opponent {verb}s"
    return f"{_TRIGGERS[effect.trigger].format(bearer=bearer)}{condition}, {who} {what}."
