"""What cards and effects are worth to a bot, in about the worth of one lore."""

from msgspec.structs import replace

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVASIVE, LorcanaCard
from projections.games.lorcana.engine.choices import choosable
from projections.games.lorcana.engine.damage import damage_taken
from projections.games.lorcana.engine.queries import holds, measure, measure_for
from projections.games.lorcana.state import WINNING_LORE, Piece, Ref, Scope, State
from projections.games.lorcana.vocabulary import CARD_RULES, CARD_VERBS, Effect

_CARD = 1.6
#: The worth of each unit of a player's effect, to that player.
_PER_UNIT = {
    "draw": _CARD,
    "gain_lore": 1.0,
    "lose_lore": -0.8,
    "pay_ink": -0.2,
    "ink_top_of_deck": 1.2,
    "mill": 0.0,
    "look": 0.3,
    "lay_out_hand": -1.0,
    "forbid_play": -0.5,
    "forbid_lore_gain": -2.0,
}
#: How much of a card's worth its player loses as it goes from play.
_REMOVAL = {
    "banish": 1.0,
    "put_in_discard": 1.0,
    "put_on_bottom": 1.0,
    "shuffle_into_deck": 1.0,
    "put_in_inkwell": 0.85,
    "put_on_top": 0.8,
    "return_to_hand": 0.55,
}
#: The same for a card that goes from a hand, a discard or the cards looked at.
_RETRIEVAL = {"return_to_hand": 1.0, "play_free": 1.8, "put_on_top": 0.1, "discard": -1.0}


def piece_worth(piece: Piece) -> float:
    if piece.type == "item":
        return 1.5
    body = max(piece.strength, 0) + piece.challenger / 2 + piece.willpower - piece.damage / 2
    lore = max(piece.lore, 0) * (2.0 if piece.flags & EVASIVE else 1.5)
    return 0.8 + lore + body * (0.15 if piece.type == "location" else 0.35)


def card_worth(state: State, seat: Seat, card: LorcanaCard) -> float:
    """What playing an Action, an Item or a Location gains now."""
    if card.type != "action":
        return 1.0 + 0.3 * card.cost + card.lore
    scope = Scope(seat, Ref("", card.id, seat, "gone"))
    effects = [ability.effects for ability in card.abilities if ability.trigger == "on_play"]
    return sum(effects_worth(state, scope, each) for each in effects) - 0.9


def _can_act(state: State, piece: Piece) -> bool:
    return piece.owner == state.active and not (piece.exerted or piece.drying)


def _change_worth(state: State, effect: Effect, piece: Piece, amount: int) -> float:
    if effect.do == "forbid":
        protects = effect.action in ("be_challenged", "take_damage", "take_challenge_damage")
        return 0.8 if protects else -0.8 * max(piece.lore, 0) * (piece.owner != state.active)
    if effect.keyword == "Reckless":
        return -0.8 * piece.lore
    if effect.do == "modify" and effect.stat == "lore":
        return amount * (1.0 if _can_act(state, piece) else 0.05)
    is_felt = _can_act(state, piece) or piece.exerted or effect.duration != "this_turn"
    size = -1 if effect.do == "lose_keyword" else amount
    return size * (0.25 if is_felt else 0.02)


def worth_to_target(state: State, scope: Scope, effect: Effect, piece: Piece) -> float:
    """What an effect on a card is worth to that card's player."""
    verb = effect.do
    if piece.zone != "play":
        return _RETRIEVAL.get(verb, -0.1) * (1 + 0.15 * state.defs[piece.key].cost)
    if verb in _REMOVAL:
        return -_REMOVAL[verb] * piece_worth(piece)
    amount = measure_for(state, scope, effect.amount, piece)
    if verb in CARD_RULES:
        return _change_worth(state, effect, piece, amount)
    if verb in ("damage", "put_damage"):
        dealt, left = damage_taken(piece, amount), max(piece.willpower - piece.damage, 1)
        return -piece_worth(piece) * (1.0 if dealt >= left else 0.3 * dealt / left)
    if verb in ("heal", "move_damage"):
        return 0.4 * min(amount, piece.damage)
    if verb == "ready":
        return piece.exerted * (0.5 + 0.5 * piece.lore)
    if verb == "exert":
        return (not piece.exerted) * (-0.5 - 0.3 * piece.lore)
    return 0.1 * piece_worth(piece)


def _targets_worth(state: State, scope: Scope, effect: Effect) -> float:
    target = effect.target
    if target.filter.zone in ("hand", "looked_at"):
        held = len(state.players[scope.seat].hand.cards)
        count = held if target.kind == "all" else min(measure(state, scope, target.count), held)
        return _CARD * (-count if effect.do == "discard" else 0.6)
    gains = [
        worth_to_target(state, scope, effect, piece) * (1 if piece.owner == scope.seat else -1)
        for piece in choosable(state, scope, target)
    ]
    if target.kind == "chosen":
        gains = sorted(gains, reverse=True)[: max(measure(state, scope, target.count), 0)]
    return sum(gain for gain in gains if gain > 0 or not target.up_to)


def _own_worth(state: State, scope: Scope, effect: Effect) -> float:
    verb, player = effect.do, state.players[scope.seat]
    if verb in CARD_VERBS or verb in CARD_RULES:
        return _targets_worth(state, scope, effect)
    if verb == "if":
        is_met = holds(state, scope, effect.condition)
        return effects_worth(state, scope, effect.effects if is_met else effect.otherwise)
    if verb in ("choose_one", "either"):
        return max(effects_worth(state, scope, (option,)) for option in effect.effects)
    if effect.effects or effect.cost:
        worth = effects_worth(state, scope, effect.cost + effect.effects)
        return max(worth, 0.0) if verb == "may" else worth
    amount = measure(state, scope, effect.amount)
    if verb == "draw" and amount >= len(player.deck.cards) - 1:
        return -5.0
    if verb == "gain_lore" and player.lore + amount >= WINNING_LORE:
        return 50.0
    return _PER_UNIT.get(verb, 0.4) * (min(amount, player.lore) if verb == "lose_lore" else amount)


def effects_worth(state: State, scope: Scope, effects: tuple[Effect, ...]) -> float:
    """What the effects would gain the player `scope.seat`, each taken alone."""
    total = 0.0
    for effect in effects:
        if effect.by in ("you", "each_player", "chosen_player"):
            total += _own_worth(state, scope, effect)
        if effect.by in ("opponent", "each_player"):
            total -= _own_worth(state, replace(scope, seat=1 - scope.seat), effect)
    return total
