from collections.abc import Sequence
from typing import Any

from nines import decks, effects, prospects, view, words
from nines.cards import CARDS, Number
from nines.edits import EDITOR
from nines.moves import MOVES
from nines.state import State
from projections.games.contract import DeclaredGame, Mode, Setup
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.zones import Zone


class Nines(DeclaredGame[State, Number]):
    id, name = "nines", "Nines"
    modes = (Mode("standard", "Standard"),)
    state_type, card_type = State, Number
    cards, moves, editor = CARDS, MOVES, EDITOR
    score_counter, guide_package = "tricks", __package__
    exposures = {"drew": Exposure.CHANCE, "played": Exposure.PRIVATE}

    def starters(self, mode: str) -> Sequence[Deck[Number]]:
        return decks.STARTERS

    def check_deck(self, deck: Deck[Number], mode: str) -> list[Problem]:
        return decks.check_deck(deck)

    def start(self, setup: Setup[Number], rng: Rng) -> State:
        return effects.deal(setup, rng)

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return [] if state.result else [state.active]

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        return effects.tiebreak(state, needs_winner)

    def zones(self, state: State) -> Sequence[Zone]:
        return state.zones()

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return view.table(state, viewer)

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, action)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def evaluate(self, state: State, seat: Seat) -> float:
        return prospects.win_chance(state, seat)
