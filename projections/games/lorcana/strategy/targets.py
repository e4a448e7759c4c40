"""What one effect on one card gains the player who carries it out."""

from projections.games.lorcana.cards import ALERT, EVASIVE, FLAGS, VANISH
from projections.games.lorcana.cards.vocabulary import CARD_RULES, PLAYING_VERBS, Effect
from projections.games.lorcana.effects.board import can_ready
from projections.games.lorcana.effects.choices import choosable
from projections.games.lorcana.effects.damage import damage_taken
from projections.games.lorcana.effects.queries import measure_for
from projections.games.lorcana.effects.transfers import can_be_played
from projections.games.lorcana.state import Piece, Scope, State
from projections.games.lorcana.strategy.appraisal import (
    CARD,
    arrival_worth,
    can_act,
    damage_worth,
    deck_risk,
    held_worth,
    ink_worth,
    piece_worth,
    ready_ink_worth,
    shelter_worth,
    stack_worth,
)

#: How much of a card's worth its player loses as it goes from play.
_REMOVAL = {
    "banish": 1.0,
    "put_in_discard": 1.0,
    "put_on_bottom": 1.0,
    "shuffle_into_deck": 1.0,
    "put_under": 0.9,
    "put_in_inkwell": 0.85,
    "put_on_top": 0.8,
    "return_to_hand": 0.55,
    "unshift": 0.3,
}
_PROTECTIONS = (
    "be_challenged", "take_damage", "take_challenge_damage", "take_next_damage",
    "take_first_damage",
)  # fmt: skip
#: The share of its worth in a hand that a card has in the place where each verb leaves it.
_SHARE_KEPT = {"return_to_hand": 1.0, "put_on_top": 0.1}
#: For the rules on a card that have no amount, to that card's player.
_FLAT_CHANGES = {
    "grant_ability": 0.6,
    "challenge_ready": 0.6,
    "permit": 0.6,
    "escape_banish": 0.5,
    "absorb_damage": 0.4,
    "keep_printed": 0.2,
    "classify": 0.1,
    "lose_keyword": -0.3,
    "lose_ability": -0.3,
    "toll": -0.5,
}


def gain_from(state: State, scope: Scope, effect: Effect, piece: Piece) -> float:
    """For `scope.seat`, counting the best second target if the effect takes one."""
    gain = first_gain(state, scope, effect, piece)
    if effect.to is None or effect.do in CARD_RULES:
        return gain
    seconds = [other for other in choosable(state, scope, effect.to) if other is not piece]
    if not seconds:
        return 0.0
    return gain + max(second_gain(state, scope, effect, piece, other) for other in seconds)


def first_gain(state: State, scope: Scope, effect: Effect, piece: Piece) -> float:
    if piece.owner == scope.seat:
        return _worth_to_owner(state, scope, effect, piece)
    if _vanishes(state, scope, effect, piece):
        return piece_worth(state, piece)
    return -_worth_to_owner(state, scope, effect, piece)


def second_gain(state: State, scope: Scope, effect: Effect, first: Piece, second: Piece) -> float:
    """For the card that takes the damage, the character or the card that is moved."""
    if effect.do == "move_damage":
        moved = min(measure_for(state, scope, effect.amount, first), first.damage)
        worth = -damage_worth(state, second, moved)
    elif effect.do == "move":
        worth = shelter_worth(state, second) if first.at is None else -0.1
    else:
        worth = stack_worth(state, second)
    return worth if second.owner == scope.seat else -worth


def _vanishes(state: State, scope: Scope, effect: Effect, piece: Piece) -> bool:
    """LC-76. A card that the Action takes from play is gone before it can."""
    if not piece.flags & VANISH or piece.zone != "play" or effect.do in _REMOVAL:
        return False
    return effect.target.kind == "chosen" and state.defs[scope.source.key].type == "action"


def _worth_to_owner(state: State, scope: Scope, effect: Effect, piece: Piece) -> float:
    verb = effect.do
    if piece.zone != "play":
        return _worth_elsewhere(state, scope, effect, piece)
    if verb in _REMOVAL:
        return -_REMOVAL[verb] * piece_worth(state, piece)
    amount = measure_for(state, scope, effect.amount, piece)
    if verb in CARD_RULES:
        return _change_worth(state, effect, piece, amount)
    match verb:
        case "damage":
            return -damage_worth(state, piece, damage_taken(piece, amount))
        case "put_damage":
            return -damage_worth(state, piece, amount)
        case "heal" | "move_damage":
            return 0.4 * min(amount, piece.damage)
        case "ready":
            return can_ready(piece) * (0.5 + 0.5 * piece.lore)
        case "exert":
            return (not piece.exerted) * (-0.5 - 0.3 * piece.lore)
        case "put_top_under":
            return stack_worth(state, piece) - deck_risk(state, piece.owner, amount)
        case "take_from_under":
            ink = ink_worth(state.players[piece.owner].ink)
            each = {"hand": CARD, "inkwell": ink}.get(effect.place, -0.3)
            return each * min(amount, piece.cards_under)
    return 0.0


def _worth_elsewhere(state: State, scope: Scope, effect: Effect, piece: Piece) -> float:
    """What the card is worth where the effect puts it, less what it is worth where it lies."""
    verb, player, card = effect.do, state.players[piece.owner], state.defs[piece.key]
    if piece.zone == "gone":
        # A card that is yet to be played may send itself away as it arrives.
        is_arriving = effect.target.kind == "self" and scope.source.zone == "play"
        return -_REMOVAL.get(verb, 0.0) * arrival_worth(card) * is_arriving
    held = held_worth(player, card)
    is_held = piece.zone == "hand" or (piece.zone == "looked_at" and player.looked_from == "hand")
    if verb in ("reveal", "choose"):
        return 0.05 * held
    if verb in PLAYING_VERBS:
        if not can_be_played(state, scope, effect, piece):
            return 0.0
        price = ready_ink_worth(state, piece.owner, -card.cost) if verb == "play" else 0.0
        return max(arrival_worth(card), held + 0.3 * card.cost) + price - held * is_held
    if verb == "put_in_inkwell":
        return ink_worth(player.ink) - held * (1.0 if is_held else 0.05)
    return held * (_SHARE_KEPT.get(verb, 0.0) - (1.0 if is_held else 0.05))


def _change_worth(state: State, effect: Effect, piece: Piece, amount: int) -> float:
    if effect.do == "forbid":
        return _prohibition_worth(state, effect, piece)
    if effect.do == "grant" and effect.keyword in ("Reckless", "Rush", "Alert", "Evasive"):
        return _keyword_worth(state, effect, piece)
    if effect.do == "modify" and effect.stat == "lore":
        is_felt = can_act(state, piece) or effect.duration != "this_turn"
        return amount * (1.0 if is_felt else 0.05)
    is_felt = can_act(state, piece) or piece.exerted or effect.duration != "this_turn"
    return _FLAT_CHANGES.get(effect.do, 0.25 * amount) * (1.0 if is_felt else 0.08)


def _keyword_worth(state: State, effect: Effect, piece: Piece) -> float:
    if piece.flags & FLAGS[str(effect.keyword)]:
        return 0.0
    if effect.keyword == "Reckless":
        return -0.8 * piece.lore
    if effect.keyword == "Evasive" and effect.duration != "this_turn":
        return 0.3 + 0.2 * piece.lore
    exposed = [rival for rival in state.players[1 - piece.owner].play if rival.exerted]
    if effect.keyword == "Rush":
        opens = piece.drying and piece.owner == state.active and not piece.exerted
    else:
        opens = can_act(state, piece) and not piece.flags & (EVASIVE | ALERT)
        exposed = [rival for rival in exposed if rival.flags & EVASIVE]
    power = piece.strength + piece.challenger
    return 0.5 * max([damage_worth(state, r, power) for r in exposed], default=0.0) * opens


def _prohibition_worth(state: State, effect: Effect, piece: Piece) -> float:
    if effect.action in _PROTECTIONS:
        return 0.8
    if effect.duration == "this_turn" and not can_act(state, piece):
        return 0.0
    if effect.action in ("ready", "be_readied"):
        return -(0.5 + 0.8 * max(piece.lore, 0)) * (1.0 if piece.exerted else 0.3)
    return -0.8 * max(piece.lore, 0) if effect.action == "quest" else -0.3
