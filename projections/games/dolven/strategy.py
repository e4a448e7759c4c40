"""Rules of thumb for bots: what a position is worth, and which action looks best."""

from collections.abc import Callable, Sequence
from math import exp
from typing import Final

from projections.games.dolven.combos import COMBOS
from projections.games.dolven.effects import power_in_attack
from projections.games.dolven.moves import found
from projections.games.dolven.state import DIE, HAND_LIMIT, MARKED, Mercenary, Player, State
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_FACES: Final = range(1, DIE + 1)
#: The chance of the higher total, by lead in power. A lead of `DIE` or more always wins.
_WIN_CHANCE: Final = {
    lead: sum(lead + own > other for own in _FACES for other in _FACES) / DIE**2
    for lead in range(-DIE, DIE + 1)
}

_RATERS: Vocabulary[Callable[[State, Player, Action], float]] = Vocabulary()


def evaluate(state: State, seat: Seat) -> float:
    lead = _standing(state.players[seat]) - _standing(state.players[1 - seat])
    return 1 / (1 + exp(-max(-30.0, min(30.0, lead))))


def _standing(player: Player) -> float:
    power = sum([mercenary.power for mercenary in player.battlefield])
    mana = player.available + player.committed
    return 0.1 * player.life + 0.15 * power + 0.1 * mana + 0.1 * len(player.hand.cards)


def rate_actions(state: State, actions: Sequence[Action]) -> list[float]:
    player = state.players[state.active]
    return [_RATERS[action["type"]](state, player, action) for action in actions]


@_RATERS.word("end_deployment")
@_RATERS.word("end_turn")
def _rate_pass(state: State, player: Player, action: Action) -> float:
    return 0.0


@_RATERS.word("discard")
def _rate_discard(state: State, player: Player, action: Action) -> float:
    return -0.5 * state.defs[found(player.hand.find(action["card"])).key].cost


@_RATERS.word("deploy")
@_RATERS.word("cast")
def _rate_play(state: State, player: Player, action: Action) -> float:
    return 2 + 0.4 * state.defs[found(player.hand.find(action["card"])).key].cost


@_RATERS.word("choose_host")
def _rate_host(state: State, player: Player, action: Action) -> float:
    return 0.3 * found(player.mercenary(action["mercenary"])).power


@_RATERS.word("announce_combo")
def _rate_combo(state: State, player: Player, action: Action) -> float:
    combo = COMBOS[action["kind"]]
    has_room = len(player.hand.cards) + combo.draws <= HAND_LIMIT
    return (6 if has_room else 1) + 0.3 * (combo.mana + combo.draws)


@_RATERS.word("pick_combo_card")
def _rate_pick(state: State, player: Player, action: Action) -> float:
    card = next(c for c in player.hand.cards + player.cards_in_play() if c.id == action["card"])
    return 2.0 if card.marks & MARKED else 0.0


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
