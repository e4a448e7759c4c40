from nines.effects import end_turn
from nines.state import State
from projections.games.kit.moves import Candidates, Moves, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, move

PLAY_A_CARD = Objection("NI-2", "Play one card from your hand.")
MOVES = Moves[State](lambda state, seat: "trick", {"trick": PLAY_A_CARD})
HAND = Candidates[State, Card](lambda state, seat: state.hands[seat].cards, "card", PLAY_A_CARD)


@MOVES.declare("play", at="trick", rule="NI-2", among=HAND, from_hand=True)
def play(state: State, seat: Seat, action: Action) -> None:
    card = state.held(action["card"])
    move(state, card, state.hands[seat], state.played)
    state.emit("played", seat=seat, card=card.key, id=card.id)
    end_turn(state, seat)
