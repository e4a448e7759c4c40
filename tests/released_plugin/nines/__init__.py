"""Nines: each player has the cards 1 to 9 and holds three. Five tricks win.

The higher card takes a trick, or on a tie the one that was led. Its player leads the next.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from projections.games.contract import Game, Mode, Refusal, Setup
from projections.games.kit.cards import CardDef, Deck, Problem, deck_of
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, Action, Fact, GameState, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.views import zone_view
from projections.games.kit.zones import (
    Card,
    Zone,
    draw,
    move,
    new_hand,
    new_open_zone,
    new_pile,
    shuffle,
)

SIZE, HAND = 9, 3


class Number(CardDef, kw_only=True):
    rank: int


class State(GameState[Number], kw_only=True):
    decks: list[Zone]
    hands: list[Zone]
    played: Zone
    tricks: list[int]


class Nines(Game[State, Number]):
    id, name = "nines", "Nines"
    modes = (Mode("standard", "Standard"),)
    state_type, card_type = State, Number
    cards = {f"n{n}": Number(id=f"n{n}", name=f"Number {n}", rank=n) for n in range(1, SIZE + 1)}
    score_counter = "tricks"
    exposures = {"drew": Exposure.CHANCE, "played": Exposure.PRIVATE}

    def starters(self, mode: str) -> Sequence[Deck[Number]]:
        return [deck_of(dict.fromkeys(self.cards, 1), self.cards, "One to Nine")]

    def check_deck(self, deck: Deck[Number], mode: str) -> list[Problem]:
        ranks = sorted(deck.defs[key].rank for key in Counter(deck.cards).elements())
        is_legal = ranks == list(range(1, SIZE + 1))
        return [] if is_legal else [Problem("A deck holds each of 1 to 9 once.", "NI-1")]

    def start(self, setup: Setup[Number], rng: Rng) -> State:
        state = State(
            **setup.state_fields(rng),
            decks=[new_pile("deck", seat, d.keys()) for seat, d in enumerate(setup.decks)],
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

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return [] if state.result else [state.active]

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return [{"type": "play", "card": card.id} for card in state.hands[seat].cards]

    def play(self, state: State, seat: Seat, action: Action) -> None:
        card = self._held(state, seat, action)
        move(state, card, state.hands[seat], state.played)
        state.emit("played", seat=seat, card=card.key, id=card.id)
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
        else:
            state.turn += 1

    def refuse(self, state: State, seat: Seat, action: Action) -> Refusal:
        return Refusal("NI-2", "Play one card from your hand.")

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        ahead = max((state.first, 1 - state.first), key=lambda seat: state.tricks[seat])
        is_draw = state.tricks[0] == state.tricks[1] and not needs_winner
        return Result([] if is_draw else [ahead], "tiebreak")

    def zones(self, state: State) -> Sequence[Zone]:
        return [*state.decks, *state.hands, state.played]

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "active": state.active,
            "phase": "lead" if state.turn % 2 else "follow",
            "counters": [{"tricks": tricks} for tricks in state.tricks],
            "zones": [zone_view(zone, viewer, state.defs) for zone in self.zones(state)],
        }

    def prompt(self, state: State, seat: Seat) -> str:
        return "Lead a card" if state.turn % 2 else "Beat the card that was led, if you can"

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return f"Play {state.defs[self._held(state, seat, action).key].name}"

    def tell(self, fact: Fact, names: Names) -> str:
        card = names.card(fact["card"]) if "card" in fact else "a card"
        deeds = {"drew": f"draws {card}", "played": f"plays {card}", "took_trick": "takes a trick"}
        return f"{names.seat(fact['seat'])} {deeds[fact['type']]}."

    def evaluate(self, state: State, seat: Seat) -> float:
        return 0.5 + (state.tricks[seat] - state.tricks[1 - seat]) / (SIZE + 1)

    def _held(self, state: State, seat: Seat, action: Action) -> Card:
        return next(card for card in state.hands[seat].cards if card.id == action["card"])


GAME = Nines()
