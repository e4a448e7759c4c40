from nines.cards import SIZE, Number
from nines.state import State
from projections.games.contract import Setup
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import draw, new_hand, new_open_zone, new_pile, shuffle

HAND = 3


def deal(setup: Setup[Number], rng: Rng) -> State:
    state = State(
        **setup.state_fields(rng),
        decks=[new_pile("deck", seat, deck.keys()) for seat, deck in enumerate(setup.decks)],
        hands=[new_hand(0), new_hand(1)],
        played=new_open_zone("played", None),
        tricks=[0, 0],
        turn=1,
    )
    state.first = state.active = rng.below(2, "first") if setup.first is None else setup.first
    for deck, hand in zip(state.decks, state.hands, strict=True):
        shuffle(state, deck)
        for _ in range(HAND):
            draw(state, deck, hand)
    return state


def end_turn(state: State, seat: Seat) -> None:
    if state.decks[seat].cards:
        draw(state, state.decks[seat], state.hands[seat])
    state.active = 1 - seat
    if state.turn % 2 == 0:
        led, followed = (state.defs[each.key].rank for each in state.played.cards[-2:])
        state.active = seat if followed > led else 1 - seat
        state.tricks[state.active] += 1
        state.emit("took_trick", seat=state.active)
    if state.tricks[state.active] > SIZE // 2:
        state.result = Result([state.active], "tricks")
    elif state.turn >= state.turn_limit:
        state.result = Result([], OUT_OF_TURNS)
    elif not state.hands[state.active].cards:  # An edit took tricks away.
        state.result = tiebreak(state, needs_winner=False)
    else:
        state.turn += 1


def resume(state: State, before: State) -> None:
    if max(state.tricks) > SIZE // 2:
        state.result = Result(tiebreak(state, needs_winner=False).winners, "tricks")
    for deck, hand in zip(state.decks, state.hands, strict=True):
        if deck.cards and not hand.cards:
            draw(state, deck, hand)


def tiebreak(state: State, needs_winner: bool) -> Result:
    ahead = max((state.first, 1 - state.first), key=lambda seat: state.tricks[seat])
    is_draw = state.tricks[0] == state.tricks[1] and not needs_winner
    return Result([] if is_draw else [ahead], "tiebreak")
