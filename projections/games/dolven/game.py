"""Dolven behind the game contract."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from projections.games.contract import DeclaredGame, Mode, Refusal, Setup, Switch
from projections.games.dolven import shapes, strategy, view, words
from projections.games.dolven.cards import CARDS, DolvenCard
from projections.games.dolven.decks import STARTERS, deck_problems, main_suits
from projections.games.dolven.edits import EDITOR
from projections.games.dolven.effects import turns
from projections.games.dolven.moves import MOVES
from projections.games.dolven.prospects import PROSPECTS
from projections.games.dolven.state import State
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import Brief, Exposure, Names
from projections.games.kit.redeal import forget_unseen_definitions
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import ALL, Seat, Viewer
from projections.games.kit.zones import Card, Zone

_EVEN_START = f"Whoever goes second starts with {turns.EVEN_START_MANA} more mana."


class Dolven(DeclaredGame[State, DolvenCard]):
    id = "dolven"
    name = "Dolven: Runes Gambit"
    guide_package = __package__
    modes = (Mode("standard", "Standard"),)
    rules = 2
    switches = (Switch("even_start", "Even start", _EVEN_START, for_events=True),)
    moves = MOVES
    editor = EDITOR
    reminding_facts = frozenset({"deployed", "cast", "attacker_chosen"})
    state_type = State
    card_type = DolvenCard
    table_type = view.Table
    fact_shapes = shapes.FACTS
    action_shapes = shapes.ACTIONS
    cards = CARDS
    score_counter = "life"
    open_actions = frozenset(
        {"choose_host", "announce_combo", "end_deployment"}
        | {"choose_attacker", "choose_defender", "attack_life", "end_turn"}
    )
    exposures = dict.fromkeys(
        ["drew", "milled", "rolled_for_first", "challenged", "attacked_life"], Exposure.CHANCE
    ) | dict.fromkeys(
        ["discarded", "deployed", "cast", "combo_announced", "combo_completed"], Exposure.PRIVATE
    )
    rolls = frozenset({"rolled_for_first", "challenged", "attacked_life"})
    details = words.DETAILS

    def starters(self, mode: str) -> Sequence[Deck[DolvenCard]]:
        return STARTERS

    def check_deck(self, deck: Deck[DolvenCard], mode: str) -> list[Problem]:
        return deck_problems(deck)

    def archetype(self, deck: Deck[DolvenCard]) -> str | None:
        return "/".join(suit.title() for suit in main_suits(deck)) or None

    def card_text(self, card: DolvenCard) -> str:
        return words.card_text(card)

    def start(self, setup: Setup[DolvenCard], rng: Rng) -> State:
        return turns.deal(setup, rng)

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return (state.active,) if state.result is None else ()

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        return turns.tiebreak(self.copy(state), needs_winner)

    def zones(self, state: State) -> Sequence[Zone]:
        return [zone for p in state.players for zone in (p.deck, p.hand, p.discard)]

    def face_up_cards(self, state: State) -> list[Card]:
        cards = [card for player in state.players for card in player.cards_in_play()]
        return cards if state.casting is None else [*cards, state.casting]

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return view.table(state, viewer)

    def resample(self, state: State, viewer: Viewer, rng: Random) -> State:
        world = super().resample(state, viewer, rng)
        # Combo marks are secret even on face-up cards.
        discards = [card for player in world.players for card in player.discard.cards]
        for card in self.face_up_cards(world) + discards:
            if viewer not in (card.owner, ALL):
                card.marks = 0
        if viewer not in (state.active, ALL):
            world.marked_picks, world.first_pick = 0, None
        forget_unseen_definitions(world, self.zones(world), viewer, self.cards)
        return world

    def is_mid_play(self, state: State) -> bool:
        return state.step in ("choose_host", "pick_combo_card", "choose_defender")

    def why_not(
        self, state: State, seat: Seat, places: Mapping[str, str]
    ) -> Mapping[str, Sequence[Refusal]]:
        """A combo draws on several zones, so a card is a misfit even if none beside it fits."""
        if state.step == "pick_combo_card":
            places = dict.fromkeys(places, "table")
        return super().why_not(state, seat, places)

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state, seat)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, seat, action)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def in_brief(self, fact: Fact, names: Names) -> Brief | None:
        return words.in_brief(fact, names)

    def evaluate(self, state: State, seat: Seat) -> float:
        return PROSPECTS.win_chance(state, seat)

    def rate_actions(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return strategy.rate_actions(state, seat, actions)
