"""Wartide, as the game contract sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from projections.games.contract import DeclaredGame, Mode, Setup
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.redeal import forget_unseen_definitions
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.zones import Card, Zone
from projections.games.wartide import decks, shapes, strategy, view, words
from projections.games.wartide.cards import Design
from projections.games.wartide.edits import EDITOR
from projections.games.wartide.effects import endings
from projections.games.wartide.effects.opening import deal
from projections.games.wartide.moves import MOVES
from projections.games.wartide.prospects import PROSPECTS
from projections.games.wartide.state import State


class Wartide(DeclaredGame[State, Design]):
    id = "wartide"
    name = "Wartide"
    guide_package = __package__
    rules = 2
    modes = (Mode("duel", "Duel"), Mode("2v2", "Two against two", seats=(4, 4), sides="pairs"))
    state_type = State
    card_type = Design
    table_type = view.Table
    fact_shapes = shapes.FACTS
    action_shapes = shapes.ACTIONS
    moves = MOVES
    editor = EDITOR
    reminding_facts = frozenset({"played", "activated"})
    cards = decks.CARDS
    score_counter = "fields"
    open_actions = frozenset(
        {"keep", "choose_target", "pass", "activate", "move", "stay", "begin_attack"}
        | {"end_activation", "begin_equip", "equip", "end_turn"}
    )
    exposures = {
        "drew": Exposure.CHANCE,
        "field_taken": Exposure.CHANCE,
        "field_revealed": Exposure.CHANCE,
        "milled": Exposure.CHANCE,
        "played": Exposure.PRIVATE,
        "hand_discarded": Exposure.PRIVATE,
    }
    details = words.DETAILS

    def starters(self, mode: str) -> Sequence[Deck[Design]]:
        return decks.STARTERS

    def default_deck(
        self, mode: str, seat: Seat, seats: int, options: Mapping[str, Any]
    ) -> Deck[Design]:
        """Among release 1.0's three starters, so that a seed deals the match that it dealt then."""
        return decks.STARTERS[seat % 3]

    def check_deck(self, deck: Deck[Design], mode: str) -> list[Problem]:
        return decks.check_deck(deck)

    def deck_roles(self, catalog: Mapping[str, Design]) -> dict[str, list[str]]:
        return {"home": [key for key, card in catalog.items() if card.can_be_home]}

    def archetype(self, deck: Deck[Design]) -> str | None:
        home = deck.defs.get(deck.extra.get("home", ""))
        return None if home is None else home.name

    def read_deck(
        self, source: str | bytes, catalog: Mapping[str, Design]
    ) -> tuple[Deck[Design], list[Problem]]:
        return decks.read_deck(source, catalog)

    def card_text(self, card: Design) -> str:
        return words.card_text(card)

    def start(self, setup: Setup[Design], rng: Rng) -> State:
        return deal(setup, rng)

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return state.asked if state.result is None else ()

    def normalise(self, action: Action) -> Action:
        cards = action.get("cards")
        if isinstance(cards, list) and all(isinstance(card, str) for card in cards):
            return {**action, "cards": sorted(cards)}
        return action

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        return endings.tiebreak(state, needs_winner)

    def zones(self, state: State) -> Sequence[Zone]:
        return view.zones(state)

    def face_up_cards(self, state: State) -> Iterable[Card]:
        return view.face_up_cards(state)

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return view.table(state, viewer)

    def resample(self, state: State, viewer: Viewer, rng: Random) -> State:
        world = super().resample(state, viewer, rng)
        forget_unseen_definitions(world, self.zones(world), viewer, self.cards)
        return world

    def in_window(self, state: State, seat: Seat) -> bool:
        return state.step in ("react", "capture_event")

    def is_mid_play(self, state: State) -> bool:
        return state.step not in ("mulligan", "main", "attack")

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, seat, action)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def evaluate(self, state: State, seat: Seat) -> float:
        return PROSPECTS.win_chance(state, seat)

    def rate_actions(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return strategy.rate_actions(state, seat, actions)
