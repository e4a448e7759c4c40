from nines.effects import resume
from nines.state import State
from projections.games.kit.edits import Counter, Editing, Editor, Place


def set_tricks(editing: Editing[State], seat: int, tricks: int) -> None:
    editing.state.tricks[seat] = tricks


DECK = Place[State]("deck", "deck", lambda state, seat: state.decks[seat], is_pile=True)
HAND = Place[State]("hand", "hand", lambda state, seat: state.hands[seat])
TRICKS: Counter[State] = Counter("tricks", lambda state, seat: state.tricks[seat], set_tricks)
EDITOR = Editor(places=[DECK, HAND], counters=[TRICKS], resume=resume)
