"""Who is likely to win, judged as a turn starts. An `early` feature fades as lore is gained."""

from collections.abc import Sequence
from math import log, sqrt

from projections.games.kit.prospects import DuelProspects
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import ALERT, EVASIVE
from projections.games.lorcana.effects.board import lore_to_win
from projections.games.lorcana.effects.exerting import NO_QUEST
from projections.games.lorcana.state import WINNING_LORE, Piece, State
from projections.games.lorcana.strategy.appraisal import dearest_play, piece_worth, text_worth

#: Log-odds for the side to move and for the other, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "to_move": (-0.952, 0.0),
    "lore": (0.071, 0.063),
    "lore_squared": (0.238, 0.201),
    "income": (0.358, 0.345),
    "early_income": (-0.057, -0.109),
    "safe_income": (0.225, 0.177),
    "turns_to_go": (0.242, 0.08),
    "wins_in_one_turn": (4.155, 0.733),
    "wins_in_two_turns": (0.457, 0.103),
    "characters": (0.199, 0.07),
    "strength": (0.06, 0.072),
    "willpower": (0.032, 0.026),
    "early_body": (0.097, 0.091),
    "prey": (0.047, -0.002),
    "early_prey": (0.044, 0.079),
    "prey_lore": (0.023, -0.021),
    "hand": (0.577, 0.295),
    "early_hand": (0.224, 0.236),
    "early_characters_in_hand": (0.01, 0.01),
    "actions_in_hand": (-0.08, -0.103),
    "next_play": (0.0, -0.072),
    "early_next_play": (0.248, 0.24),
    "early_ink": (0.638, 0.627),
    "spare_ink": (0.577, 0.551),
    "short_deck": (-0.367, -0.122),
    "items": (0.314, 0.418),
    "abilities": (0.144, -0.122),
    "early_abilities": (0.104, 0.283),
}


def _describe(state: State, seat: Seat) -> tuple[float, ...]:
    player = state.players[seat]
    characters = [piece for piece in player.play if piece.type == "character"]
    rivals = [piece for piece in state.players[1 - seat].play if piece.type == "character"]
    earners = [piece for piece in player.play if piece.lore > 0 and not piece.flags & NO_QUEST]
    income = sum([piece.lore for piece in earners])
    to_go = max(lore_to_win(state, seat) - player.lore, 0)
    # Against a higher goal, a player stands as if they had that much less.
    lore = max(WINNING_LORE - to_go, 0)
    early = max(1 - max([each.lore for each in state.players]) / WINNING_LORE, 0)
    strength = sum([piece.strength + piece.challenger for piece in characters])
    willpower = sum([piece.willpower - piece.damage for piece in characters])
    # The side that waits will find its rivals exerted if they quest.
    targets = [piece for piece in rivals if piece.exerted or seat != state.active]
    prey, prey_lore = _prey(state, characters, targets)
    hand = [state.defs[card.key] for card in player.hand.cards]
    ink = len(player.inkwell.cards)
    next_play = dearest_play(hand, ink + 1)
    abilities = sum([text_worth(state, piece) for piece in player.play])
    return (
        seat == state.active,
        lore,
        lore**2 / WINNING_LORE,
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
        len([piece for piece in player.play if piece.type == "item"]),
        abilities,
        early * abilities,
    )


def _prey(state: State, challengers: Sequence[Piece], targets: list[Piece]) -> tuple[float, int]:
    """The worth and the Lore that one round of banishing challenges would take from a rival."""
    total, lore = 0.0, 0
    for challenger in challengers:
        best, victim = 0.0, None
        for target in targets:
            if target.flags & EVASIVE and not challenger.flags & (EVASIVE | ALERT):
                continue
            dealt = challenger.strength + challenger.challenger - target.resist
            if dealt >= target.willpower - target.damage:
                falls = target.strength >= challenger.willpower - challenger.damage
                gain = piece_worth(state, target)
                gain -= 0.7 * piece_worth(state, challenger) if falls else 0.0
                if gain > best:
                    best, victim = gain, target
        if victim is not None:
            targets.remove(victim)
            total += best
            lore += victim.lore
    return total, lore


PROSPECTS = DuelProspects(_describe, _WEIGHTS)
