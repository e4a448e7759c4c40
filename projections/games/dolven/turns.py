"""The deal, the passing of turns, and the tie-break."""

from projections.games.contract import Setup
from projections.games.dolven.cards import DolvenCard
from projections.games.dolven.effects import settle, unconditional_power
from projections.games.dolven.state import DIE, OPENING_HAND, Due, Player, State
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import draw, move, new_hand, new_open_zone, new_pile, shuffle


def deal(setup: Setup[DolvenCard], rng: Rng) -> State:
    players = [
        Player(new_pile("deck", seat, deck.keys()), new_hand(seat), new_open_zone("discard", seat))
        for seat, deck in enumerate(setup.decks)
    ]
    state = State(**setup.state_fields(rng), players=players)
    for player in players:
        shuffle(state, player.deck)
        for _ in range(OPENING_HAND):
            draw(state, player.deck, player.hand)
    state.first = _roll_for_first(state) if setup.first is None else setup.first
    state.emit("goes_first", seat=state.first)
    _begin_turn(state, state.first)
    return state


def _roll_for_first(state: State) -> Seat:
    """DV-10, DV-11."""
    while True:
        rolls = [state.rng.roll(DIE), state.rng.roll(DIE)]
        state.emit("rolled_for_first", rolls=rolls)
        if rolls[0] != rolls[1]:
            return rolls.index(max(rolls))


def _begin_turn(state: State, seat: Seat) -> None:
    """DV-14 to DV-17."""
    player = state.players[seat]
    state.turn += 1
    state.active = seat
    state.phase = "draw"
    state.combos.clear()
    state.emit("turn_began", seat=seat, turn=state.turn, mana_returned=player.committed)
    player.available += player.committed
    player.committed = 0
    state.due += (Due("draw", seat, 1), Due("gain_mana", seat, 1))
    settle(state)


def end_turn(state: State) -> None:
    state.emit("turn_ended", seat=state.active, turn=state.turn)
    if state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
    else:
        _begin_turn(state, 1 - state.active)


def finish_attack(state: State) -> None:
    """Resolve the effects of an attack that is waiting for a discard (DV-G22).

    The tie-break only counts cards, so which ones are discarded makes no difference to it.
    """
    player = state.players[state.active]
    while state.phase == "combat" and state.due:
        move(state, player.hand.cards[0], player.hand, player.discard)
        settle(state)


def tiebreak(state: State, needs_winner: bool) -> Result:
    """DV-G22."""
    scores = [
        (
            player.life,
            sum(unconditional_power(state, mercenary) for mercenary in player.battlefield),
            len(player.hand.cards) + len(player.deck.cards),
        )
        for player in state.players
    ]
    if scores[0] != scores[1]:
        return Result([scores.index(max(scores))], "tiebreak")
    return Result([1 - state.first] if needs_winner else [], "tiebreak")
