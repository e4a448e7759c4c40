"""Dreadgate behind the game contract."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from projections.games.contract import DeclaredGame, Mode, Setup
from projections.games.dreadgate import decks, prospects, shapes, strategy, view, words
from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.edits import EDITOR
from projections.games.dreadgate.effects import endings, turns
from projections.games.dreadgate.effects.flow import run_on
from projections.games.dreadgate.effects.pieces import lasting_cards
from projections.games.dreadgate.moves import MOVES
from projections.games.dreadgate.state import State
from projections.games.dreadgate.strategy.guessing import fit_to_public_facts, forget_deck_lists
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.redeal import forget_unseen_definitions
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.zones import Card, Zone

_FORMATS = ("standard", "tactical", "campaign")


class Dreadgate(DeclaredGame[State, Design]):
    id = "dreadgate"
    name = "Dreadgate"
    guide_package = __package__
    rules = 2
    modes = (
        *(Mode(name, name.title()) for name in _FORMATS),
        *(Mode(f"{name}_2v2", f"{name.title()} 2v2", (4, 4), "pairs") for name in _FORMATS),
    )
    state_type = State
    card_type = Design
    table_type = view.Table
    fact_shapes = shapes.FACTS
    action_shapes = shapes.ACTIONS
    moves = MOVES
    editor = EDITOR
    reminding_facts = frozenset({"played", "maneuver_begun", "attack_begun", "talent_begun"})
    cards = decks.CARDS
    score_counter = "beyond"
    review_turns = 5
    open_actions = frozenset(
        {"draw", "end_turn", "pass", "use_talent", "choose_target", "pay_occupy", "pay_gold"}
        | {"begin_maneuver", "maneuver", "begin_attack", "add_attacker", "commit_attack"}
        | {"block", "no_block"}
    )
    exposures = {
        "drew": Exposure.CHANCE,
        "recycled_at_random": Exposure.CHANCE,
        "played": Exposure.PRIVATE,
        # It tells how many units each player had left in hand and deck.
        "stage_ended": Exposure.PRIVATE,
    }
    details = words.DETAILS

    def starters(self, mode: str) -> Sequence[Deck[Design]]:
        return decks.starters(turns.first_contest(mode) == "tactical")

    def check_deck(self, deck: Deck[Design], mode: str) -> list[Problem]:
        return decks.check_deck(deck, turns.first_contest(mode) == "tactical")

    def archetype(self, deck: Deck[Design]) -> str | None:
        """The two crafts of which it has the most cards."""
        crafts: Counter[str] = Counter()
        for key, copies in sorted(deck.cards.items()):
            crafts[deck.defs[key].craft] += copies
        del crafts["universal"]
        return "/".join(sorted(craft.title() for craft, _ in crafts.most_common(2))) or None

    def card_text(self, card: Design) -> str:
        return words.card_text(card)

    def start(self, setup: Setup[Design], rng: Rng) -> State:
        state = turns.new_game(setup, rng)
        run_on(state)
        return state

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return [state.asked] if state.result is None else []

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        return endings.tiebreak(state, needs_winner)

    def zones(self, state: State) -> Sequence[Zone]:
        return [zone for player in state.players for zone in player.zones()]

    def face_up_cards(self, state: State) -> Iterator[Card]:
        yield from (unit.card for unit in state.units)
        yield from (lasting.card for lasting, _ in lasting_cards(state))

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return view.table(state, viewer)

    def resample(self, state: State, viewer: Viewer, rng: Random) -> State:
        world = super().resample(state, viewer, rng)
        forget_deck_lists(world, viewer)
        forget_unseen_definitions(world, self.zones(world), viewer, self.cards)
        fit_to_public_facts(world, viewer, rng)
        return world

    def in_window(self, state: State, seat: Seat) -> bool:
        return state.step == "instant" or state.after_last_draw

    def is_mid_play(self, state: State) -> bool:
        return state.step != "main"

    def continues_play(self, state: State, seat: Seat) -> bool:
        return state.step not in ("main", "instant", "block")

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, seat, action)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def evaluate(self, state: State, seat: Seat) -> float:
        return prospects.evaluate(state, seat)

    def rate_actions(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return strategy.rate_actions(state, seat, actions)
