"""Rules of thumb for bots: which action looks best."""

from collections.abc import Callable, Sequence
from typing import Final

from projections.games.dolven.cards import Condition, DolvenCard
from projections.games.dolven.combos import COMBOS
from projections.games.dolven.effects import power_in_attack
from projections.games.dolven.moves import found
from projections.games.dolven.state import DIE, MARKED, Mercenary, Player, State
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action

_FACES: Final = range(1, DIE + 1)
#: The chance of the higher total, by lead in power. A lead of `DIE` or more always wins.
_WIN_CHANCE: Final = {
    lead: sum(lead + own > other for own in _FACES for other in _FACES) / DIE**2
    for lead in range(-DIE, DIE + 1)
}
#: How much of an effect counts, by its condition. Other conditions count half.
_USEFULNESS: Final[dict[Condition | None, float]] = {None: 1.0, "direct_attack": 0.2}

_RATERS: Vocabulary[Callable[[State, Player, Action], float]] = Vocabulary()


def rate_actions(state: State, actions: Sequence[Action]) -> list[float]:
    player = state.players[state.active]
    return [_RATERS[action["type"]](state, player, action) for action in actions]


@_RATERS.word("end_deployment")
@_RATERS.word("end_turn")
def _rate_pass(state: State, player: Player, action: Action) -> float:
    return 0.0


def _worth(definition: DolvenCard) -> float:
    """About its power. Spells get more: one mercenary that outclasses the rest wins games."""
    if definition.type == "mercenary":
        return definition.rune_power + 1 + 0.7 * len(definition.effects)
    return 3 + sum([e.amount * _USEFULNESS.get(e.condition, 0.5) for e in definition.effects])


@_RATERS.word("discard")
def _rate_discard(state: State, player: Player, action: Action) -> float:
    card = found(player.hand.find(action["card"]))
    return (card.marks & MARKED) - 0.5 * _worth(state.defs[card.key])


@_RATERS.word("deploy")
@_RATERS.word("cast")
def _rate_play(state: State, player: Player, action: Action) -> float:
    return 1.5 + 0.5 * _worth(state.defs[found(player.hand.find(action["card"])).key])


@_RATERS.word("choose_host")
def _rate_host(state: State, player: Player, action: Action) -> float:
    return 0.6 * found(player.mercenary(action["mercenary"])).power


@_RATERS.word("announce_combo")
def _rate_combo(state: State, player: Player, action: Action) -> float:
    """Below any play: played cards leave room for the draws, and serve in later combos too."""
    combo = COMBOS[action["kind"]]
    return 1.2 + 0.3 * (combo.mana + min(combo.draws, len(player.deck.cards)))


@_RATERS.word("pick_combo_card")
def _rate_pick(state: State, player: Player, action: Action) -> float:
    """Each unmarked card that is saved can start another combo."""
    return 2.0 if found(player.card(action["card"])).marks & MARKED else 0.0


@_RATERS.word("attack_life")
def _rate_direct_attack(state: State, player: Player, action: Action) -> float:
    return 5.0


@_RATERS.word("choose_attacker")
def _rate_attacker(state: State, player: Player, action: Action) -> float:
    attacker = found(player.mercenary(action["mercenary"]))
    rivals = state.players[1 - state.active].battlefield
    return max([_challenge_gain(state, attacker, rival) for rival in rivals])


@_RATERS.word("choose_defender")
def _rate_defender(state: State, player: Player, action: Action) -> float:
    defender = found(state.players[1 - state.active].mercenary(action["mercenary"]))
    return _challenge_gain(state, found(player.mercenary(state.attacker)), defender)


def _challenge_gain(state: State, attacker: Mercenary, defender: Mercenary) -> float:
    lead = power_in_attack(state, attacker, "attacking", defender)
    lead -= power_in_attack(state, defender, "defending", attacker)
    lead = max(-DIE, min(DIE, lead))
    return _WIN_CHANCE[lead] * (defender.power + 2) - _WIN_CHANCE[-lead] * (attacker.power + 1.5)
