"""The deal and the mulligan (WT-14 to WT-19)."""

from projections.games.contract import Setup
from projections.games.kit.cards import Deck
from projections.games.kit.grid import Grid, Space
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.kit.zones import (
    Card,
    draw,
    move,
    new_hand,
    new_open_zone,
    new_pile,
    shuffle,
    take,
)
from projections.games.wartide.cards import Design
from projections.games.wartide.effects.turns import advance, begin_turn
from projections.games.wartide.state import Field, Player, State

HAND_SIZE = 7
HOMES = ("b1", "b6", "e1", "e6")
#: Seven mulligans move 28 cards out of a hand and 21 in, and each move takes two ids.
_MULLIGAN_IDS = 100


def deal(setup: Setup[Design], rng: Rng) -> State:
    state = State(**setup.state_fields(rng), players=[])
    state.first = rng.below(state.seats, "first") if setup.first is None else setup.first
    state.active = state.first
    state.emit("first_player", seat=state.first)
    for seat, deck in enumerate(setup.decks):
        _seat_player(state, seat, deck)
    state.board = dict(sorted(state.board.items()))
    reserve_mulligan_ids(state, _MULLIGAN_IDS)
    state.asked = list(range(state.seats))
    return state


def reserve_mulligan_ids(state: State, count: int) -> None:
    for player in state.players:
        player.mulligan_ids = state.ids_used
        state.ids_used += count


def _seat_player(state: State, seat: Seat, deck: Deck[Design]) -> None:
    home_card = Card(state.new_id(), deck.extra["home"], seat)
    home = state.grid.by_name[HOMES[seat]]
    keys = deck.keys()
    keys.remove(home_card.key)
    pile, hand = new_pile("deck", seat, keys), new_hand(seat)
    set_aside, discard = new_hand(seat, "set_aside"), new_open_zone("discard", seat)
    state.players.append(Player(pile, hand, set_aside, discard, home))
    shuffle(state, pile)
    for space in _territory(state.grid, seat):
        card = home_card if space == home else take(state, pile, pile.cards[-1], NOBODY)
        state.board[space] = Field(space, space, card, seat)
    field = state.board[home]
    field.face_up = field.home = field.home_bonus = True
    state.emit("fields_dealt", seat=seat, card=home_card.key, id=home_card.id, space=HOMES[seat])
    for _ in range(HAND_SIZE):
        draw(state, pile, hand)


def _territory(grid: Grid, seat: Seat) -> list[Space]:
    """A seat's three by three spaces, in space order (WT-G2, WT-G26)."""
    block = divmod(seat, 2)
    return [s for s in grid.spaces if (grid.column(s) // 3, grid.row(s) // 3) == block]


def mulligan(state: State, seat: Seat, action: Action) -> None:
    """Set cards aside and draw one fewer. An empty hand is kept (WT-18, WT-G5)."""
    player = state.players[seat]
    cards = [card for card in player.hand.cards if card.id in action["cards"]]
    secret = {"cards": [card.key for card in cards]}
    state.emit_secret("set_aside", [seat], secret, seat=seat, count=len(cards))
    # Ids come from the seat's own block, so the order in which seats answer changes none.
    shared_ids, state.ids_used = state.ids_used, player.mulligan_ids
    for card in cards:
        move(state, card, player.hand, player.set_aside)
    for _ in range(min(len(cards) - 1, len(player.deck.cards))):
        draw(state, player.deck, player.hand)
    player.mulligan_ids, state.ids_used = state.ids_used, shared_ids
    if not player.hand.cards:
        keep(state, seat, action)


def keep(state: State, seat: Seat, _: Action) -> None:
    state.asked = [other for other in state.asked if other != seat]
    state.emit("kept", seat=seat, count=len(state.players[seat].hand.cards))
    if state.asked:
        return
    for owner, player in enumerate(state.players):
        returned = list(player.set_aside.cards)
        for card in returned:
            move(state, card, player.set_aside, player.deck)
        shuffle(state, player.deck)
        state.emit("shuffled", seat=owner, returned=len(returned))
    begin_turn(state, state.first)
    advance(state)
