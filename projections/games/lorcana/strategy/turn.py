"""Rating what a player does on their own turn."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import ALERT, EVASIVE, RECKLESS, RUSH, SUPPORT
from projections.games.lorcana.effects.board import lore_to_win
from projections.games.lorcana.effects.challenges import blow, defenders
from projections.games.lorcana.effects.exerting import NO_QUEST
from projections.games.lorcana.effects.locations import against_moving, move_cost
from projections.games.lorcana.effects.triggers import abilities_of, effects_of
from projections.games.lorcana.state import Piece, Player, Scope, State
from projections.games.lorcana.strategy.appraisal import (
    CARD,
    ENOUGH_INK,
    GAME,
    arrival_worth,
    can_act,
    damage_worth,
    deck_risk,
    income,
    piece_worth,
    ready_ink_worth,
    shelter_worth,
    stack_worth,
)
from projections.games.lorcana.strategy.foresight import effects_worth, lore_worth, triggered_worth
from projections.games.lorcana.strategy.payments import best_payment, own_text_worth

RATINGS: Vocabulary[Callable[[State, Seat, Action], float]] = Vocabulary()
#: Inking comes before anything that it might pay for.
_INK_FIRST = 20.0
#: What using up an Action has to be worth.
_ACTION_SPENT = 0.9
#: A turn with more actions than this is going round in circles.
_LONG_TURN = 40


def _card(state: State, seat: Seat, action: Action) -> tuple[Card, bool]:
    """The card that an action names, and whether it is in the hand."""
    held = state.players[seat].hand.find(action["card"])
    return held or state.find(action["card"]), held is not None


@RATINGS.word("set_aside")
def _set_aside(state: State, seat: Seat, action: Action) -> float:
    card = state.defs[_card(state, seat, action)[0].key]
    return card.cost - 3.5 + (not card.inkable) + (card.type != "character")


@RATINGS.word("end_turn")
def _end_turn(state: State, seat: Seat, action: Action) -> float:
    return max(state.turn_actions - _LONG_TURN, 0.0)


@RATINGS.word("ink")
def _ink(state: State, seat: Seat, action: Action) -> float:
    """Ink while it buys something, and ink the card that will be missed least."""
    player, (inked, is_held) = state.players[seat], _card(state, seat, action)
    ink, card = len(player.inkwell.cards), state.defs[inked.key]
    if not is_held:
        return 2 * _INK_FIRST - 0.1 * card.cost - bool(card.traits.watched_in_discard)
    costs = [state.defs[other.key].cost for other in player.hand.cards if other is not inked]
    if ink >= ENOUGH_INK and max(costs, default=0) <= ink:
        return -2.0
    if sum(costs) <= ink and (ink > 3 or card.cost <= ink):
        return -1.0
    budget = player.ready_ink + 1
    is_only_play = card.cost <= budget and all(cost > budget or cost < card.cost for cost in costs)
    wait = card.cost - ink - 1
    distance = 0.5 * wait if wait > 1 else -0.35 * wait
    return _INK_FIRST + distance - 2.5 * is_only_play + 1.2 * (card.type != "character")


@RATINGS.word("play")
def _play(state: State, seat: Seat, action: Action) -> float:
    card, is_held = _card(state, seat, action)
    definition = state.defs[card.key]
    text = own_text_worth(state, seat, card, "on_play")
    if definition.type == "action":
        gain = text - _ACTION_SPENT * is_held
    else:
        gain = arrival_worth(definition) + bool(definition.traits.flags & RUSH)
        gain += min(text, 0.6 * text) + CARD * (not is_held)
    if not definition.traits.special_cost:
        return gain
    price, way = best_payment(state, seat, card)
    if way == "pay_ink":
        return gain
    # A Song that is worth its singers must be sung before they quest.
    is_worth_singing = way == "sing_with" and gain + price > 0
    return gain + price + 3.0 * is_worth_singing


def _trade(state: State, challenger: Piece, defender: Piece, urgency: float = 1.0) -> float:
    """What a challenge's damage wins and loses, to the challenger's player."""
    dealt = blow(challenger, defender, challenger.strength + challenger.challenger)
    taken = blow(defender, challenger, defender.strength)
    return urgency * damage_worth(state, defender, dealt) - damage_worth(state, challenger, taken)


def _fight(state: State, challenger: Piece, defender: Piece) -> float:
    """The trade, with the abilities that the challenge sets off."""
    worth = _trade(state, challenger, defender, _urgency(state, challenger.owner))
    worth += triggered_worth(state, "on_challenge", challenger, defender)
    worth -= triggered_worth(state, "on_challenged", defender, challenger)
    dealt = blow(challenger, defender, challenger.strength + challenger.challenger)
    if dealt >= defender.willpower - defender.damage:
        worth += triggered_worth(state, "on_banishes", challenger, defender)
    return worth


def _exposure(state: State, piece: Piece) -> float:
    """What exerting a character risks: the opponent's best challenge, less near the goal."""
    evasive = piece.flags & EVASIVE
    worst = 0.0
    for rival in state.players[1 - piece.owner].play:
        if rival.type == "character" and (rival.flags & (EVASIVE | ALERT) or not evasive):
            worst = max(worst, _trade(state, rival, piece) - rival.lore)
    share_to_go = 1 - state.players[piece.owner].lore / lore_to_win(state, piece.owner)
    return 0.45 * share_to_go * worst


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
    to_go, their_income = lore_to_win(state, 1 - seat) - other.lore, income(other)
    if their_income >= to_go:
        return 4.0
    turns = (lore_to_win(state, seat) - own.lore) / (income(own) + 1)
    return 1.3 if to_go / (their_income + 1) < turns - 1 else 0.9


@RATINGS.word("quest")
def _quest(state: State, seat: Seat, action: Action) -> float:
    piece = state.in_play(action["character"])
    if lore_worth(state, seat, _ready_lore(state.players[seat])) == GAME:
        return 2 * GAME + piece.lore
    bonus = triggered_worth(state, "on_quest", piece) + 0.2 * bool(piece.flags & SUPPORT)
    bonus += ready_ink_worth(state, seat, -piece.quest_toll)
    return lore_worth(state, seat, piece.lore) + bonus - _exposure(state, piece)


@RATINGS.word("challenge")
def _challenge(state: State, seat: Seat, action: Action) -> float:
    piece = state.in_play(action["character"])
    best = max(_fight(state, piece, defender) for defender in defenders(state, piece))
    best += ready_ink_worth(state, seat, -piece.challenge_toll)
    return best - 0.4 + bool(piece.flags & RECKLESS)


@RATINGS.word("choose_defender")
def _choose_defender(state: State, seat: Seat, action: Action) -> float:
    return _fight(state, state.in_play(state.held), state.in_play(action["card"]))


@RATINGS.word("enter")
def _enter(state: State, seat: Seat, action: Action) -> float:
    guarded = any(
        p.exerted or not p.drying for p in state.players[seat].play if p.type == "character"
    )
    return (1.0 if guarded else -1.0) if action["exerted"] else 0.0


def _before_it_quests(state: State, piece: Piece, gain: float) -> float:
    """What makes a character better is done while it is still ready."""
    return gain + (piece.lore + 0.2 if gain > 0 and can_act(state, piece) else 0.0)


def _visit(state: State, piece: Piece, location: Piece) -> float:
    price = ready_ink_worth(state, piece.owner, -move_cost(state, piece, location))
    welcome = triggered_worth(state, "on_move", piece, location)
    return shelter_worth(state, location) + welcome + price


@RATINGS.word("move")
def _move(state: State, seat: Seat, action: Action) -> float:
    """A character that is at a Location stays, so free moves never go back and forth."""
    piece = state.in_play(action["character"])
    if piece.at is not None:
        return -2.0
    places = [p for p in state.players[seat].play if p.type == "location"]
    best = max(
        _visit(state, piece, place) for place in places if not against_moving(state, piece, place)
    )
    return _before_it_quests(state, piece, best)


@RATINGS.word("choose_location")
def _choose_location(state: State, seat: Seat, action: Action) -> float:
    return _visit(state, state.in_play(state.held), state.in_play(action["location"]))


@RATINGS.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> float:
    piece = state.in_play(action["card"])
    ability = abilities_of(state, piece)[action["ability"]]
    cost, scope = ability.cost, Scope(seat, piece.ref(), player=seat)
    gain = effects_worth(state, scope, cost.also + effects_of(ability))
    gain += ready_ink_worth(state, seat, -cost.ink) - 0.05 * cost.ink - 0.1
    if cost.banish_self:
        return gain - piece_worth(state, piece)
    return gain - (_exposure(state, piece) if cost.exert and piece.type == "character" else 0.0)


@RATINGS.word("boost")
def _boost(state: State, seat: Seat, action: Action) -> float:
    piece = state.in_play(action["card"])
    gain = stack_worth(state, piece) - deck_risk(state, seat, 1) - 0.1
    gain += sum(triggered_worth(state, event, piece) for event in ("on_card_under", "on_boost"))
    return _before_it_quests(state, piece, gain + ready_ink_worth(state, seat, -piece.boost))
