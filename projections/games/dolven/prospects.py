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
    "to_move": (0.057, 0.0),
    "best_attack": (0.214, 0.129),
    "best_defence": (0.12, 0.117),
    "second_power": (0.084, 0.144),
    "mercenaries": (-0.191, -0.306),
    "outclasses": (0.312, -0.041),
    "champion": (0.127, 0.162),
    "champion_outclasses": (0.366, -0.23),
    "spells_at_stake": (-0.11, -0.077),
    "recurring_effects": (0.0, 0.0),
    "life": (0.0, 0.0),
    "life_in_danger": (-1.791, -3.237),
    "root_mana": (0.368, 0.476),
    "mana_with_cards_to_come": (0.399, -0.138),
    "hand": (0.107, -0.013),
    "unmarked_in_hand": (-0.1, -0.004),
    "playable_cost": (0.008, 0.042),
    "spell_power_in_hand": (0.137, 0.137),
    "best_power_in_hand": (-0.12, -0.095),
    "cards_in_play_with_cards_to_come": (0.477, 0.667),
    "open_combos": (0.424, 0.254),
    "deck": (-0.023, 0.02),
    "spell_power_in_deck": (0.073, 0.075),
    "power_in_deck": (-0.015, -0.017),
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
