"""What cards, ink and the deck are worth to a bot, in about the worth of one lore."""

from collections.abc import Iterable
from functools import lru_cache

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVASIVE, RULE_BITS, LorcanaCard
from projections.games.lorcana.cards.vocabulary import EVERY, Ability, Condition, Count, Filter
from projections.games.lorcana.effects.exerting import NO_QUEST
from projections.games.lorcana.state import GATEWAY, WINNING_LORE, Piece, Player, State

#: A card in hand, not knowing which.
CARD = 1.6
#: Winning or losing the game.
GAME = 50.0
ENOUGH_INK = 7
_INK_SPENT = 0.9
_SAFE_DECK = 8
_RAISES_GOAL = RULE_BITS["lore_to_win"]


def income(player: Player) -> int:
    """The lore that a player's cards would gain in a turn."""
    return sum([p.lore for p in player.play if p.lore > 0 and not p.flags & NO_QUEST])


def can_act(state: State, piece: Piece) -> bool:
    return piece.owner == state.active and not (piece.exerted or piece.drying)


def text_worth(state: State, piece: Piece) -> float:
    """What a card in play goes on doing, beyond its stats."""
    traits = state.defs[piece.key].traits
    return traits.activated + 0.6 * (traits.standing + ("on_quest" in traits.own_events))


def piece_worth(state: State, piece: Piece) -> float:
    raises_goal = state.defs[piece.key].traits.rule_bits & _RAISES_GOAL
    if raises_goal and state.players[1 - piece.owner].lore >= WINNING_LORE:
        return GAME
    if piece.type == "item":
        return 0.8 + text_worth(state, piece)
    attack = max(piece.strength, 0) + piece.challenger / 2
    body = attack + piece.willpower + piece.resist - piece.damage / 2
    lore = max(piece.lore, 0) * (2.0 if piece.flags & EVASIVE else 1.5)
    size = 0.15 if piece.type == "location" else 0.35
    return 0.8 + lore + body * size + text_worth(state, piece)


def damage_worth(state: State, piece: Piece, damage: int) -> float:
    """What its player loses as a card takes this much."""
    if damage <= 0:
        return 0.0
    left = max(piece.willpower - piece.damage, 1)
    return piece_worth(state, piece) * (1.0 if damage >= left else 0.3 * damage / left)


def arrival_worth(card: LorcanaCard) -> float:
    """What putting a card on the table gains, before any ability that this sets off."""
    if card.type == "character":
        return 3 + 0.7 * card.cost
    return 0.0 if card.type == "action" else 1.0 + 0.3 * card.cost + card.lore


def held_worth(player: Player, card: LorcanaCard) -> float:
    """A dear card is the better one to hold, unless its ink is a long way off."""
    reach = player.ink + 2
    return 1.0 + 0.15 * (reach - abs(card.cost - reach)) + 0.3 * (card.type == "character")


def ink_worth(ink: int) -> float:
    """One more card in an inkwell of this size."""
    return 2.2 if ink < 5 else 1.6 if ink < ENOUGH_INK else 0.4


def dearest_play(cards: Iterable[LorcanaCard], ink: int) -> int:
    """The ink that these cards' characters would use, the dearest first."""
    left = ink
    for cost in sorted([card.cost for card in cards if card.type == "character"], reverse=True):
        if cost <= left:
            left -= cost
    return ink - left


def ready_ink_worth(state: State, seat: Seat, change: int) -> float:
    """Having this much more ink to spend now, or less, counts as far as the hand can use it."""
    player = state.players[seat]
    if not change or seat != state.active or state.stage == "next_turn":
        return 0.0
    hand, ink = [state.defs[card.key] for card in player.hand.cards], player.ready_ink
    gained = dearest_play(hand, max(ink + change, 0)) - dearest_play(hand, ink)
    return _INK_SPENT * (max(gained, 0) if change > 0 else min(gained, 0))


def deck_risk(state: State, seat: Seat, count: int) -> float:
    """What taking cards off a deck costs, where running out of them loses the game."""
    left = len(state.players[seat].deck.cards) - count
    if count <= 0 or left >= _SAFE_DECK or state.mode == GATEWAY:
        return 0.0
    return GAME if left <= 0 else 0.5 * count * (_SAFE_DECK - left)


def stack_worth(state: State, piece: Piece) -> float:
    """One more card under it, for the abilities that count such cards."""
    wanted = _wanted_under(state.defs[piece.key].abilities)[0]
    if not piece.cards_under and not wanted:
        friends = state.players[piece.owner].play
        wanted = any(_wanted_under(state.defs[friend.key].abilities)[1] for friend in friends)
    return 1.5 if piece.cards_under < wanted else 0.0


@lru_cache(maxsize=1024)
def _wanted_under(abilities: tuple[Ability, ...]) -> tuple[int, bool]:
    """How many cards it can use under itself, and whether it cares about those under others."""
    parts = [part for ability in abilities for part in ability.parts()]
    counts = [part for part in parts if isinstance(part, Count) and part.of == "under"]
    bars = [
        part.right
        for part in parts
        if isinstance(part, Condition) and part.left in counts and isinstance(part.right, int)
    ]
    takes = any(getattr(part, "do", None) == "take_from_under" for part in parts)
    own = EVERY if takes or len(counts) > len(bars) else max(bars, default=0)
    filters = any(isinstance(part, Filter) and part.has_under for part in parts)
    return own, filters or any(count.target.kind != "self" for count in counts)


def shelter_worth(state: State, location: Piece) -> float:
    """What a character gains by being at a Location."""
    return 0.4 if state.defs[location.key].abilities else -1.0
