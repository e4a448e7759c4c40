"""Rules of thumb for bots. Scores are in about the worth of one lore."""

from collections.abc import Callable, Sequence

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.appraisal import (
    card_worth,
    effects_worth,
    piece_worth,
    worth_to_target,
)
from projections.games.lorcana.cards import EVASIVE, RECKLESS, RUSH, LorcanaCard
from projections.games.lorcana.engine.challenges import blow, defenders
from projections.games.lorcana.engine.choices import candidates
from projections.games.lorcana.engine.legal import NO_QUEST
from projections.games.lorcana.engine.triggers import abilities_of
from projections.games.lorcana.prospects import PROSPECTS
from projections.games.lorcana.state import WINNING_LORE, Piece, Player, Scope, State, listed_card

_RATINGS: Vocabulary[Callable[[State, Seat, Action], float]] = Vocabulary()
_ENOUGH_INK = 7
_WINS = 100.0


def _income(player: Player) -> int:
    """The lore that a player's cards would gain in a turn."""
    return sum([p.lore for p in player.play if p.lore > 0 and not p.flags & NO_QUEST])


def evaluate(state: State, seat: Seat) -> float:
    return PROSPECTS.win_chance(state, seat)


def rate_actions(state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
    return [
        _RATINGS[kind](state, seat, action) if (kind := action["type"]) in _RATINGS else 0.0
        for action in actions
    ]


def _in_hand(state: State, seat: Seat, action: Action) -> LorcanaCard:
    card = state.players[seat].hand.find(action["card"]) or state.find(action["card"])
    return state.defs[card.key]


@_RATINGS.word("set_aside")
def _set_aside(state: State, seat: Seat, action: Action) -> float:
    card = _in_hand(state, seat, action)
    return card.cost - 3.5 + (not card.inkable) + (card.type != "character")


@_RATINGS.word("ink")
def _ink(state: State, seat: Seat, action: Action) -> float:
    """Ink first, while it buys something, and ink the card that will be missed least."""
    player = state.players[seat]
    ink, card = len(player.inkwell.cards), _in_hand(state, seat, action)
    costs = [
        state.defs[other.key].cost for other in player.hand.cards if other.id != action["card"]
    ]
    if ink >= _ENOUGH_INK and max(costs, default=0) <= ink:
        return -2.0
    if sum(costs) <= ink and (ink > 3 or card.cost <= ink):
        return -1.0
    budget = player.ready_ink + 1
    is_only_play = card.cost <= budget and all(cost > budget or cost < card.cost for cost in costs)
    wait = card.cost - ink - 1
    distance = 0.5 * wait if wait > 1 else -0.35 * wait
    return 9 + distance - 2.5 * is_only_play + 1.2 * (card.type != "character")


@_RATINGS.word("play")
def _play(state: State, seat: Seat, action: Action) -> float:
    card = _in_hand(state, seat, action)
    if card.type == "character":
        return 3 + 0.7 * card.cost + bool(card.traits.flags & RUSH)
    return card_worth(state, seat, card)


@_RATINGS.word("pay_ink")
def _pay_ink(state: State, seat: Seat, action: Action) -> float:
    """Ink costs nothing if the hand has no other use for it."""
    player = state.players[seat]
    cost = state.defs[listed_card(player.playing, state.held).key].cost
    left = player.ready_ink - cost
    crowds_out = any(left < state.defs[c.key].cost <= player.ready_ink for c in player.hand.cards)
    return -0.9 * cost if crowds_out else 0.0


@_RATINGS.word("shift_onto")
def _shift_onto(state: State, seat: Seat, action: Action) -> float:
    base = state.in_play(action["character"])
    return 1.5 * (not base.drying and not base.exerted) - 0.5 * piece_worth(base) - base.damage


@_RATINGS.word("sing_with")
def _sing_with(state: State, seat: Seat, action: Action) -> float:
    return -0.3 - state.in_play(action["character"]).lore


def _trade(challenger: Piece, defender: Piece, urgency: float = 1.0) -> float:
    """What a challenge wins and loses, to the challenger's player."""
    dealt = blow(challenger, defender, challenger.strength + challenger.challenger)
    taken = blow(defender, challenger, defender.strength)
    worth = urgency * _loss(defender, dealt)
    return worth - _loss(challenger, taken)


def _loss(piece: Piece, damage: int) -> float:
    left = piece.willpower - piece.damage
    return piece_worth(piece) * (1.0 if damage >= left else 0.3 * damage / left)


def _exposure(state: State, piece: Piece) -> float:
    """What the opponent gains at best by challenging this character once it is exerted."""
    evasive = piece.flags & EVASIVE
    worst = 0.0
    for rival in state.players[1 - piece.owner].play:
        if rival.type == "character" and (rival.flags & EVASIVE or not evasive):
            worst = max(worst, _trade(rival, piece) - rival.lore)
    return worst


def _ready_lore(player: Player) -> int:
    return sum(
        [
            piece.lore
            for piece in player.play
            if piece.type == "character"
            and not (piece.exerted or piece.drying or piece.flags & NO_QUEST)
        ]
    )


def _urgency(state: State, seat: Seat) -> float:
    """Banishing matters more when the opponent would win the race."""
    own, other = state.players[seat], state.players[1 - seat]
    theirs = (WINNING_LORE - other.lore) / (_income(other) + 1)
    if other.lore + _income(other) >= WINNING_LORE:
        return 4.0
    return 1.3 if theirs < (WINNING_LORE - own.lore) / (_income(own) + 1) - 1 else 0.9


@_RATINGS.word("quest")
def _quest(state: State, seat: Seat, action: Action) -> float:
    player, piece = state.players[seat], state.in_play(action["character"])
    if player.lore + _ready_lore(player) >= WINNING_LORE:
        return _WINS + piece.lore
    bonus = 0.8 * ("on_quest" in state.defs[piece.key].traits.own_events)
    caution = 0.45 * (WINNING_LORE - player.lore) / WINNING_LORE
    return piece.lore + bonus - caution * _exposure(state, piece)


@_RATINGS.word("challenge")
def _challenge(state: State, seat: Seat, action: Action) -> float:
    piece, urgency = state.in_play(action["character"]), _urgency(state, seat)
    best = max(_trade(piece, defender, urgency) for defender in defenders(state, piece))
    return best - 0.4 + bool(piece.flags & RECKLESS)


@_RATINGS.word("choose_defender")
def _choose_defender(state: State, seat: Seat, action: Action) -> float:
    return _trade(state.in_play(state.held), state.in_play(action["card"]), _urgency(state, seat))


@_RATINGS.word("enter")
def _enter(state: State, seat: Seat, action: Action) -> float:
    guarded = any(
        p.exerted or not p.drying for p in state.players[seat].play if p.type == "character"
    )
    return (1.0 if guarded else -1.0) if action["exerted"] else 0.0


def _shelter(state: State, location: Piece) -> float:
    return 0.4 if state.defs[location.key].abilities else -1.0


@_RATINGS.word("move")
def _move(state: State, seat: Seat, action: Action) -> float:
    """Spare ink takes a character to a Location that does something, before it quests."""
    piece, player = state.in_play(action["character"]), state.players[seat]
    if piece.at is not None:
        return -2.0
    best = max(_shelter(state, place) for place in player.play if place.type == "location")
    is_fresh = best > 0 and not (piece.exerted or piece.drying)
    return best + is_fresh * (piece.lore + 0.2)


@_RATINGS.word("choose_location")
def _choose_location(state: State, seat: Seat, action: Action) -> float:
    return _shelter(state, state.in_play(action["location"]))


@_RATINGS.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> float:
    piece = state.in_play(action["card"])
    ability = abilities_of(state, piece)[action["ability"]]
    cost = ability.cost
    gain = effects_worth(state, Scope(seat, piece.ref()), cost.also + ability.effects)
    return gain - 0.15 * cost.ink - cost.banish_self * piece_worth(piece) - 0.1


@_RATINGS.word("boost")
def _boost(state: State, seat: Seat, action: Action) -> float:
    return 1.5 if len(state.players[seat].deck.cards) > _ENOUGH_INK else -1.0


@_RATINGS.word("accept")
def _accept(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    return 0.1 + effects_worth(state, task.scope, task.steps[-1].effect.effects)


@_RATINGS.word("choose_option")
def _choose_option(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    return effects_worth(state, task.scope, (task.steps[-1].effect.effects[action["option"]],))


@_RATINGS.word("choose_target")
@_RATINGS.word("choose_card")
def _choose(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    step = task.steps[-1]
    piece = state.piece(action["card"]) or next(
        piece for piece in candidates(state, task.scope, step) if piece.id == action["card"]
    )
    if step.phase == "to":
        return piece.damage - piece.willpower + 10.0 * (piece.owner != seat)
    worth = worth_to_target(state, task.scope, step.effect, piece)
    return worth if piece.owner == seat else -worth


@_RATINGS.word("choose_amount")
def _choose_amount(state: State, seat: Seat, action: Action) -> float:
    step = state.tasks[-1].steps[-1]
    is_own = step.picked[-step.wanted].owner == seat
    return float(
        action["amount"] if is_own or step.effect.do == "move_damage" else -action["amount"]
    )
