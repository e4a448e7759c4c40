"""Rules of thumb for bots: which action looks best."""

from collections.abc import Sequence
from typing import Final

from projections.games.dolven.cards import Condition, DolvenCard
from projections.games.dolven.effects.combat import powers
from projections.games.dolven.effects.combos import COMBOS
from projections.games.dolven.effects.triggers import power_of
from projections.games.dolven.moves import defenders
from projections.games.dolven.state import DIE, MARKED, Mercenary, State
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_FACES: Final = range(1, DIE + 1)
#: The chance of the higher total, by lead in power. A lead of `DIE` or more always wins.
_WIN_CHANCE: Final = {
    lead: sum(lead + own > other for own in _FACES for other in _FACES) / DIE**2
    for lead in range(-DIE, DIE + 2)
}
#: How much of an effect counts, by its condition. Other conditions count half.
_USEFULNESS: Final[dict[Condition | None, float]] = {None: 1.0, "direct_attack": 0.2}


def rate_actions(state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
    return [_rate(state, seat, action) for action in actions]


def _rate(state: State, seat: Seat, action: Action) -> float:
    player, rival = state.players[seat], state.players[1 - seat]
    match action["type"]:
        case "pick_combo_card":
            # Each unmarked card that is saved can start another combo.
            return 2.0 if player.card(action["card"]).marks & COMBOS[state.combos[-1]].mark else 0.0
        case "deploy" | "cast":
            return 1.5 + 0.5 * _worth(state.defs[player.card(action["card"]).key])
        case "announce_combo":
            # Below any play: played cards leave room for the draws, and serve in later combos too.
            combo = COMBOS[action["kind"]]
            return 1.2 + 0.3 * (combo.mana + min(combo.draws, len(player.deck.cards)))
        case "discard":
            card = player.card(action["card"])
            return (card.marks & MARKED).bit_count() / 4 - 0.5 * _worth(state.defs[card.key])
        case "choose_host":
            host = player.mercenary(action["mercenary"])
            return 0.6 * power_of(state, seat, host) + ("on_spell" in host.traits)
        case "choose_attacker":
            attacker = player.mercenary(action["mercenary"])
            return max(
                [_challenge_gain(state, attacker, target) for target in defenders(state, seat)]
            )
        case "choose_defender":
            defender = rival.mercenary(action["mercenary"])
            return _challenge_gain(state, player.mercenary(state.attacker), defender)
    return 5.0 if action["type"] == "attack_life" else 0.0


def _worth(definition: DolvenCard) -> float:
    """About its power. Spells get more: one mercenary that outclasses the rest wins games."""
    if definition.type == "mercenary":
        return definition.rune_power + 1 + 0.7 * len(definition.traits)
    return 3 + sum([e.amount * _USEFULNESS.get(e.condition, 0.5) for e in definition.effects])


def _challenge_gain(state: State, attacker: Mercenary, defender: Mercenary) -> float:
    attack, defence = powers(state, attacker, defender)
    lead = max(-DIE, min(DIE, attack - defence))
    ties = ("steadfast" in attacker.traits) - ("steadfast" in defender.traits)
    win, loss = _WIN_CHANCE[lead + (ties > 0)], _WIN_CHANCE[-lead + (ties < 0)]
    return win * (_stake(defender) + 2) - loss * (_stake(attacker) + 1.5)


def _stake(mercenary: Mercenary) -> float:
    """What its side loses with it. An effect that comes every turn is worth some power."""
    return mercenary.power + 2 * mercenary.traits.count("on_turn_start")
