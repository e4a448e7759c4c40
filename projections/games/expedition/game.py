"""Expedition behind the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from projections.games.contract import DeclaredGame, Mode, Refusal, Setup
from projections.games.expedition import decks, prospects, shapes, strategy, words
from projections.games.expedition.cards import MAX_PLAYERS, AnyDefinition
from projections.games.expedition.cards.catalog import SHIPPED
from projections.games.expedition.decks import Brought, files
from projections.games.expedition.edits import EDITOR
from projections.games.expedition.effects import flow
from projections.games.expedition.effects.aftermath import (
    FATES,
    LAST_WORDS_LIMIT,
    allows_last_words,
)
from projections.games.expedition.effects.changes import finish, outcome
from projections.games.expedition.moves import ACTION_TYPES, MOVES
from projections.games.expedition.state import MODERATOR, State
from projections.games.expedition.view import Table, hidden, table
from projections.games.kit.cards import Problem
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import EVERYONE, Seat, Viewer
from projections.games.kit.zones import Card, Zone


class Expedition(DeclaredGame[State, AnyDefinition]):
    id = "expedition"
    name = "Expedition"
    guide_package = __package__
    rules = 2
    moves = MOVES
    editor = EDITOR
    reminding_facts = frozenset({"ability_used", "card_turned"})
    modes = (Mode("standard", "Standard", (2, MAX_PLAYERS + 1), "party", usual_seats=5),)
    state_type = State
    card_type = AnyDefinition
    table_type = Table
    fact_shapes = shapes.FACTS
    action_shapes = shapes.ACTIONS
    edit_fields = shapes.EDIT_FIELDS
    cards = SHIPPED
    score_counter = "wounds"
    # A fate may carry last words that are not spoken until the return.
    open_actions = frozenset(ACTION_TYPES - {"throw", "choose_fate"})
    conserves_cards = False
    deck_lists = False
    exposures = {
        "card_turned": Exposure.CHANCE,
        "rolled": Exposure.CHANCE,
        "combat_began": Exposure.PRIVATE,
        "throws_revealed": Exposure.PRIVATE,
    }
    rolls = frozenset({"rolled", "throws_revealed"})
    details = words.DETAILS

    def secret_holder(self, fact: Fact) -> Seat | None:
        return MODERATOR if fact["type"] == "combat_began" else None

    def deck_note(self, mode: str) -> str:
        return (
            "Expedition has no decks to build. The moderator brings a scenario and each player a"
            " character: choose them, or open your own file, when you start or join a game."
            " Its cards are here to read."
        )

    def starters(self, mode: str) -> Sequence[Brought]:
        return decks.starters()

    def check_deck(self, deck: Brought, mode: str) -> list[Problem]:
        return decks.check_deck(deck)

    def check_options(self, mode: str, options: Mapping[str, Any]) -> list[Problem]:
        return decks.check_options(options)

    def check_seat(
        self, deck: Brought, mode: str, seat: Seat, options: Mapping[str, Any]
    ) -> list[Problem]:
        return decks.check_seat(deck, seat)

    def default_deck(
        self, mode: str, seat: Seat, seats: int, options: Mapping[str, Any]
    ) -> Brought:
        return decks.default_deck(seat, seats, options)

    def read_deck(
        self, source: str | bytes, catalog: Mapping[str, AnyDefinition]
    ) -> tuple[Brought, list[Problem]]:
        return files.read_deck(source, catalog)

    def card_text(self, card: AnyDefinition) -> str:
        return words.card_text(card)

    def start(self, setup: Setup[AnyDefinition], rng: Rng) -> State:
        return flow.start(setup, rng)

    def waiting_on(self, state: State) -> Sequence[Seat]:
        if state.step == "death_save" and state.result is None:
            return [seat for seat in (MODERATOR, state.asked) if seat not in state.throws]
        return (state.asked,) if state.result is None else ()

    def refuse(self, state: State, seat: Seat, action: Action) -> Refusal:
        if action["type"] == "vote_abandon":
            return Refusal("EX-G8", "To vote for abandoning the Expedition, concede.")
        has_words = state.step == "fate" and action.get("fate") in FATES and "last_words" in action
        if has_words and not allows_last_words(state, action["fate"]):
            return Refusal("EX-G22", "Last words are for those who will die after a won combat.")
        return super().refuse(state, seat, action)

    def unplayable(self, state: State, seat: Seat) -> Mapping[str, Refusal]:
        """There are no hands, so this is about the abilities that `use` takes, by definition id."""
        held = state.held_by(seat) if seat != MODERATOR else ()
        hand = [each.id for each in held if each.trigger in ("main_action", "interlude")]
        return MOVES.unplayable(state, seat, hand)

    def normalise(self, action: Action) -> Action:
        if action["type"] == "choose_fate" and action.get("last_words") in (None, ""):
            return {name: value for name, value in action.items() if name != "last_words"}
        return action

    def inputs(self, state: State, seat: Seat, action: Action) -> Mapping[str, int]:
        if action["type"] == "choose_fate" and allows_last_words(state, action["fate"]):
            return {"last_words": LAST_WORDS_LIMIT}
        return {}

    def check(self, state: State, seat: Seat, action: Action) -> Action | Refusal:
        checked = super().check(state, seat, action)
        if isinstance(checked, Refusal) and checked.rule == "input":
            return Refusal("EX-G22", checked.message)
        return checked

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        """There is none: a match that runs out of time is lost (EX-G26)."""
        return outcome(state, "tiebreak")

    def on_concede(self, state: State, seat: Seat) -> Refusal | None:
        if seat == MODERATOR:
            return Refusal("EX-G8", "Only the players vote to abandon; the moderator cannot.")
        hero = state.hero(seat)
        if hero.voted:
            return Refusal("EX-G8", "You have already voted to abandon, and a vote is final.")
        hero.voted = True
        votes = sum(member.voted for member in state.heroes)
        state.emit("voted_to_abandon", seat=seat, votes=votes, needed=len(state.heroes))
        if votes == len(state.heroes):
            finish(state, "abandoned")
        return None

    def has_voted_to_concede(self, state: State, seat: Seat) -> bool:
        return seat != MODERATOR and state.hero(seat).voted

    def on_timeout(self, state: State, seat: Seat) -> None:
        """A slow referee must not cost the party the match, so the default moderator steps in."""
        if seat != MODERATOR and state.step != "death_save":
            finish(state, "timeout")
            return
        actions = self.actions(state, seat)
        scores = strategy.default_scores(state, actions)
        defaults = [action for action, score in zip(actions, scores, strict=True) if score]
        state.emit("decided_by_default", seat=seat)
        self.play(state, seat, defaults[state.rng.below(len(defaults), "timeout")])

    def on_rewind(self, state: State) -> None:
        if state.throws:
            state.throws = {}
            state.emit("throws_discarded")

    def zones(self, state: State) -> Sequence[Zone]:
        return (state.deck, state.turned)

    def face_up_cards(self, state: State) -> Iterable[Card]:
        return [Card(foe.id, foe.card, None) for foe in state.foes]

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return table(state, viewer)

    def resample(self, state: State, viewer: Viewer, rng: Random) -> State:
        world = self.copy(state)
        hidden.forget(world, viewer, rng)
        return world

    def reshuffle(self, state: State, rng: Rng) -> None:
        state.rng = rng
        hidden.reorder_deck(state, lambda faces: rng.shuffle(faces, "reshuffle"), EVERYONE)

    def is_mid_play(self, state: State) -> bool:
        return state.step in ("penalty", "cover", "target", "test", "chits", "edge")

    def continues_play(self, state: State, seat: Seat) -> bool:
        return state.step != "edge" and self.is_mid_play(state)

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, action)

    def characters(self, state: State) -> Mapping[Seat, str]:
        return words.characters(state)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def evaluate(self, state: State, seat: Seat) -> float:
        """The moderator has no side, so every position is the same to them."""
        return 0.5 if seat == MODERATOR else prospects.win_chance(state)

    def rate_actions(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return strategy.rate_actions(state, actions)
