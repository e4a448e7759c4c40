"""Who is likely to win, judged as a turn starts."""

from collections.abc import Sequence
from math import sqrt, tanh

from projections.games.dolven.cards import DolvenCard
from projections.games.dolven.decks import DECK_SIZE
from projections.games.dolven.effects.combos import open_runes
from projections.games.dolven.effects.triggers import power_of
from projections.games.dolven.state import State
from projections.games.kit.prospects import DuelProspects
from projections.games.kit.viewers import Seat

#: Log-odds for the side to move and for the other, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "to_move": (0.01, 0.0),
    "best_attack": (0.139, 0.084),
    "best_defence": (0.097, 0.142),
    "second_power": (0.018, 0.086),
    "mercenaries": (0.488, 0.249),
    "outclasses": (0.016, -0.32),
    "champion": (0.111, 0.078),
    "champion_outclasses": (0.133, 0.546),
    "spells_at_stake": (-0.055, -0.036),
    "recurring_effects": (0.54, 0.512),
    "life": (-0.014, 0.012),
    "life_in_danger": (-12.328, -10.281),
    "root_mana": (0.307, 0.308),
    "mana_with_cards_to_come": (0.495, 0.057),
    "hand": (0.143, 0.061),
    "unmarked_in_hand": (-0.108, -0.033),
    "playable_cost": (0.03, 0.037),
    "spell_power_in_hand": (-0.004, -0.026),
    "best_power_in_hand": (-0.093, -0.133),
    "cards_in_play_with_cards_to_come": (-0.412, 0.012),
    "open_combos": (0.189, 0.123),
    "deck": (0.149, 0.139),
    "spell_power_in_deck": (0.038, 0.041),
    "power_in_deck": (0.002, 0.0),
}


def _describe(state: State, seat: Seat) -> tuple[float, ...]:
    player, rival = state.players[seat], state.players[1 - seat]
    field = player.battlefield
    attacks = sorted([power_of(state, seat, m, "attacking") for m in field], reverse=True)
    best, second = [*attacks, 0, 0][:2]
    rival_best = max([m.power for m in rival.battlefield], default=0)
    hand = [state.defs[card.key] for card in player.hand.cards]
    deck = [state.defs[card.key] for card in player.deck.cards]
    mana = player.available + player.committed
    to_come = sqrt(len(deck) / DECK_SIZE)
    recruits = [card for card in hand if card.type == "mercenary" and card.cost <= mana + 2]
    best_recruit = max([card.rune_power for card in recruits], default=0)
    spells = _spell_power(hand)
    # The most power that one mercenary could soon have.
    champion = max(best, best_recruit) + min(spells, mana)
    return (
        seat == state.active,
        best,
        max([power_of(state, seat, m, "defending") for m in field], default=0),
        second,
        sqrt(len(field)),
        tanh((best - rival_best) / 4) if field else 0.0,
        champion,
        tanh((champion - rival_best) / 4),
        sum([len(m.spells) for m in field if m.power <= rival_best + 1]),
        sum([m.traits.count("on_turn_start") for m in field]),
        player.life,
        1 / (player.life + 2),
        sqrt(mana),
        sqrt(mana) * to_come,
        len(hand),
        to_come * sum([1 - card.marks.bit_count() / 4 for card in player.hand.cards]),
        min(mana, sum([card.cost for card in hand if card.cost <= mana])),
        spells,
        best_recruit,
        to_come * sqrt(len(player.cards_in_play())),
        to_come * open_runes(state, player, ()).bit_count(),
        len(deck),
        _spell_power(deck),
        sum([card.rune_power for card in deck]),
    )


def _spell_power(cards: Sequence[DolvenCard]) -> float:
    """About what the spells among these cards would add to a host."""
    return sum([card.power + len(card.varying_buffs) for card in cards if card.type == "spell"])


PROSPECTS = DuelProspects(_describe, _WEIGHTS)
