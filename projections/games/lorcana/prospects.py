"""Who is likely to win, judged as a turn starts. An `early` feature fades as lore is gained."""

from collections.abc import Sequence
from math import log, sqrt

from projections.games.kit.prospects import DuelProspects
from projections.games.kit.viewers import Seat
from projections.games.lorcana.appraisal import piece_worth
from projections.games.lorcana.cards import EVASIVE, LorcanaCard
from projections.games.lorcana.engine.legal import NO_QUEST
from projections.games.lorcana.state import WINNING_LORE, Piece, State

#: Log-odds for the side to move and for the other, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "to_move": (-1.804, 0.0),
    "lore": (0.093, 0.07),
    "lore_squared": (0.354, 0.308),
    "income": (0.181, 0.261),
    "early_income": (0.346, 0.116),
    "safe_income": (0.423, 0.37),
    "turns_to_go": (0.844, 0.528),
    "wins_in_one_turn": (5.22, 0.855),
    "wins_in_two_turns": (0.568, 0.016),
    "characters": (0.302, 0.175),
    "strength": (0.184, 0.165),
    "willpower": (0.143, 0.118),
    "early_body": (-0.02, 0.009),
    "prey": (0.107, 0.027),
    "early_prey": (-0.002, 0.055),
    "prey_lore": (-0.065, -0.095),
    "hand": (1.38, 0.621),
    "early_hand": (0.044, 0.158),
    "early_characters_in_hand": (-0.001, -0.005),
    "actions_in_hand": (-0.083, -0.099),
    "next_play": (-0.065, -0.105),
    "early_next_play": (0.428, 0.318),
    "early_ink": (0.781, 0.834),
    "spare_ink": (0.482, 0.499),
    "short_deck": (-0.04, -0.144),
}


def _describe(state: State, seat: Seat) -> tuple[float, ...]:
    player = state.players[seat]
    characters = [piece for piece in player.play if piece.type == "character"]
    rivals = [piece for piece in state.players[1 - seat].play if piece.type == "character"]
    earners = [piece for piece in player.play if piece.lore > 0 and not piece.flags & NO_QUEST]
    income = sum([piece.lore for piece in earners])
    to_go = max(WINNING_LORE - player.lore, 0)
    early = 1 - max([each.lore for each in state.players]) / WINNING_LORE
    strength = sum([piece.strength + piece.challenger for piece in characters])
    willpower = sum([piece.willpower - piece.damage for piece in characters])
    # The side that waits will find its rivals exerted if they quest.
    targets = [piece for piece in rivals if piece.exerted or seat != state.active]
    prey, prey_lore = _prey(characters, targets)
    hand = [state.defs[card.key] for card in player.hand.cards]
    ink = len(player.inkwell.cards)
    next_play = _dearest_play(hand, ink + 1)
    return (
        seat == state.active,
        player.lore,
        player.lore**2 / WINNING_LORE,
        income,
        early * income,
        sum([piece.lore for piece in earners if piece.flags & EVASIVE]),
        log(1 + to_go / (income + 1.5)),
        income >= to_go,
        2 * income >= to_go,
        len(characters),
        strength,
        willpower,
        early * (strength + willpower),
        prey,
        early * prey,
        prey_lore,
        sqrt(len(hand)),
        early * len(hand),
        early * sum([card.cost for card in hand if card.type == "character"]),
        len([card for card in hand if card.type == "action"]),
        next_play,
        early * next_play,
        early * min(ink, 5),
        early * max(ink - 5, 0),
        max(0, 4 - len(player.deck.cards)),
    )


def _prey(challengers: Sequence[Piece], targets: list[Piece]) -> tuple[float, int]:
    """The worth and the Lore that one round of banishing challenges would take from a rival."""
    total, lore = 0.0, 0
    for challenger in challengers:
        best, victim = 0.0, None
        for target in targets:
            if target.flags & EVASIVE and not challenger.flags & EVASIVE:
                continue
            dealt = challenger.strength + challenger.challenger - target.resist
            if dealt >= target.willpower - target.damage:
                falls = target.strength >= challenger.willpower - challenger.damage
                gain = piece_worth(target) - (0.7 * piece_worth(challenger) if falls else 0.0)
                if gain > best:
                    best, victim = gain, target
        if victim is not None:
            targets.remove(victim)
            total += best
            lore += victim.lore
    return total, lore


def _dearest_play(hand: Sequence[LorcanaCard], ink: int) -> int:
    """The ink that the hand's characters would use, the dearest first."""
    left = ink
    for cost in sorted([card.cost for card in hand if card.type == "character"], reverse=True):
        if cost <= left:
            left -= cost
    return ink - left


PROSPECTS = DuelProspects(_describe, _WEIGHTS)
