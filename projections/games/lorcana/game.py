"""Lorcana behind the game contract."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from projections.games.contract import DeclaredGame, Mode, Refusal, Setup
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import Brief, Names
from projections.games.kit.legality import CardSet, Findings, Pool
from projections.games.kit.redeal import forget_unseen_definitions, redeal_for_viewer
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.zones import Card, Zone
from projections.games.lorcana import decks, shapes, strategy, view, words
from projections.games.lorcana.cards import LorcanaCard, by_hand, files, imported
from projections.games.lorcana.cards.files.merging import merge_cards
from projections.games.lorcana.decks import formats
from projections.games.lorcana.decks.options import (
    OPTIONS,
    banned_cards,
    banned_problems,
    check_options,
    pin_options,
)
from projections.games.lorcana.edits import EDITOR
from projections.games.lorcana.effects import flow, tiebreak
from projections.games.lorcana.moves import MOVES, play
from projections.games.lorcana.prospects import PROSPECTS
from projections.games.lorcana.state import CORE, DRAFT, GATEWAY, INFINITY, OFFICIAL, SEALED, State
from projections.games.lorcana.strategy import guessing

_AWAITED = ((0,), (1,))


class Lorcana(DeclaredGame[State, LorcanaCard]):
    id = "lorcana"
    name = "Lorcana"
    guide_package = __package__
    rules = 2
    modes = (
        Mode(GATEWAY, "Gateway"),
        Mode(OFFICIAL, "Official"),
        Mode(CORE, "Core"),
        Mode(INFINITY, "Infinity"),
        Mode(SEALED, "Sealed"),
        Mode(DRAFT, "Draft"),
    )
    state_type = State
    card_type = LorcanaCard
    table_type = view.Table
    fact_shapes = shapes.FACTS
    action_shapes = shapes.ACTIONS
    edit_fields = shapes.EDIT_FIELDS
    cards = decks.CARDS
    moves = MOVES
    score_counter = "lore"
    unsupported_rule = "LC-G16"
    constructed_modes = formats.CONSTRUCTED
    casual_options = frozenset({"intro"})
    open_actions = frozenset(
        {
            "keep_hand", "skip_ink", "pay_ink", "shift_onto", "sing_with", "enter", "quest",
            "challenge", "choose_defender", "move", "choose_location", "activate", "end_turn",
            "resolve_trigger", "accept", "decline", "choose_target", "choose_option",
            "choose_player", "choose_amount", "name_card", "boost", "pay_instead",
        }
    )  # fmt: skip
    exposures = words.EXPOSURES
    details = words.DETAILS
    # The weights are fitted mostly to tournament lists, and a lead with the starters is safer.
    odds_scales = {GATEWAY: 1.4}
    editor = EDITOR
    reminding_facts = frozenset(
        {"played", "quested", "challenged", "sang", "activated", "boosted", "moved", "banished"}
    )

    def starters(self, mode: str) -> Sequence[Deck[LorcanaCard]]:
        return decks.starters(mode)

    def check_deck(self, deck: Deck[LorcanaCard], mode: str) -> list[Problem]:
        return decks.check_deck(deck, mode)

    def check_options(self, mode: str, options: Mapping[str, Any]) -> list[Problem]:
        others = {name: value for name, value in options.items() if name not in OPTIONS}
        return super().check_options(mode, others) + check_options(mode, options)

    def pin_options(
        self, mode: str, options: Mapping[str, Any], catalog: Mapping[str, LorcanaCard], today: date
    ) -> tuple[dict[str, Any], list[Problem]]:
        return pin_options(mode, options, catalog, today)

    def check_legality(
        self,
        deck: Deck[LorcanaCard],
        mode: str,
        options: Mapping[str, Any],
        pool: Pool[LorcanaCard],
    ) -> Findings:
        found = formats.check_legality(deck, mode, options, pool)
        return replace(found, problems=found.problems + banned_problems(deck, options))

    def excluded_cards(
        self, mode: str, options: Mapping[str, Any], pool: Pool[LorcanaCard]
    ) -> dict[str, Problem]:
        return {
            **decks.excluded_cards(pool.cards.values(), mode),
            **formats.excluded_cards(mode, options, pool),
            **banned_cards(pool.cards.values(), options),
        }

    def archetype(self, deck: Deck[LorcanaCard]) -> str | None:
        return "/".join(sorted({ink for key in deck.cards for ink in deck.defs[key].inks}))

    def deck_note(self, mode: str) -> str:
        return decks.LIMITED_NOTE if mode in decks.LIMITED_SIZES else ""

    def check_seat(
        self, deck: Deck[LorcanaCard], mode: str, seat: Seat, options: Mapping[str, Any]
    ) -> list[Problem]:
        problems = self.check_deck(deck, mode) + banned_problems(deck, options)
        if options.get("intro") and decks.opening_hand(deck) is None:
            problems.append(Problem("An introductory game needs a Gateway starter.", "LC-G3"))
        return problems

    def default_deck(
        self, mode: str, seat: Seat, seats: int, options: Mapping[str, Any]
    ) -> Deck[LorcanaCard]:
        starters = self.starters(mode)
        fitting = [deck for deck in starters if not banned_problems(deck, options)] or starters
        return fitting[seat % len(fitting)]

    def read_deck(
        self, source: str | bytes, catalog: Mapping[str, LorcanaCard]
    ) -> tuple[Deck[LorcanaCard], list[Problem]]:
        deck, problems = super().read_deck(source, catalog)
        defs = {key: imported.for_a_match(card) for key, card in deck.defs.items()}
        return replace(deck, defs=defs), problems

    def read_cards(self, data: bytes) -> list[LorcanaCard]:
        printed = files.read_printed_cards(data)
        if printed is None:
            return [imported.as_users_own(card) for card in super().read_cards(data)]
        from projections.games.lorcana.cards.compiling import definition

        return [definition(card) for card in printed]

    def read_sets(self, data: bytes) -> list[CardSet]:
        return files.read_sets(data)

    def sets_of(self, cards: Iterable[LorcanaCard]) -> set[str]:
        return formats.sets_of(cards)

    def merge_cards(
        self, known: Mapping[str, LorcanaCard], cards: Iterable[LorcanaCard]
    ) -> dict[str, LorcanaCard]:
        return merge_cards(known, cards)

    def import_warnings(self, cards: Iterable[LorcanaCard]) -> list[str]:
        return imported.import_warnings(cards)

    @property
    def compiler(self) -> str:
        return imported.compiler_digest()

    def compile_again(self, card: LorcanaCard) -> LorcanaCard:
        if card.printed is None:
            return card
        from projections.games.lorcana.cards.compiling import compile_again

        return compile_again(card)

    def card_fields(self, card: LorcanaCard) -> dict[str, Any]:
        return super().card_fields(imported.for_showing(card))

    def card_text(self, card: LorcanaCard) -> str:
        return words.card_text(card)

    def card_for_hand_play(self, card: LorcanaCard) -> LorcanaCard:
        return by_hand.for_hand_play(card)

    def hand_text(self, card: LorcanaCard) -> list[str]:
        return list(card.by_hand)

    def reminded_of(self, state: State, fact: Fact) -> Iterator[Card]:
        yield from super().reminded_of(state, fact)
        if other := fact.get("defender") or fact.get("location"):
            owner = fact["seat"] if "location" in fact else 1 - fact["seat"]
            yield Card(other["id"], other["card"], owner)
        if fact["type"] == "turn_began":
            for piece in state.players[fact["seat"]].play:
                if any("of your turn" in text for text in state.defs[piece.key].by_hand):
                    yield Card(piece.id, piece.key, piece.owner)

    def start(self, setup: Setup[LorcanaCard], rng: Rng) -> State:
        return flow.start(setup, rng)

    def waiting_on(self, state: State) -> Sequence[Seat]:
        return _AWAITED[state.decider] if state.result is None else ()

    def play(self, state: State, seat: Seat, action: Action) -> None:
        play(state, seat, action)

    def refuse(self, state: State, seat: Seat, action: Action) -> Refusal:
        if seat not in self.waiting_on(state):
            return Refusal("LC-G7", "It is not your decision.")
        return super().refuse(state, seat, action)

    def tiebreak(self, state: State, needs_winner: bool) -> Result:
        return tiebreak.decide(self, state, needs_winner)

    def zones(self, state: State) -> Sequence[Zone]:
        return [
            zone
            for p in state.players
            for zone in (p.deck, p.hand, p.inkwell, p.discard, p.set_aside, p.looked_at, p.playing)
        ] + [piece.facedown for piece in state.pieces() if piece.facedown]

    def face_up_cards(self, state: State) -> Iterator[Card]:
        for piece in state.pieces():
            yield Card(piece.id, piece.key, piece.owner)
            yield from piece.under

    def resample(self, state: State, viewer: Viewer, rng: Random) -> State:
        if viewer >= state.seats:
            # A tiebreak is settled in the public's world, so that guess must never change.
            return super().resample(state, viewer, rng)
        world, starters = self.copy(state), self.starters(state.mode)
        world.rng = Rng(rng.randbytes(32))
        guess = partial(guessing.guess_unseen, world, starters)
        zones = self.zones(world)
        redeal_for_viewer(zones, self.face_up_cards(world), viewer, (), rng, guess)
        forget_unseen_definitions(world, zones, viewer, self.cards)
        return world

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return view.table(state, viewer)

    def is_mid_play(self, state: State) -> bool:
        return state.question not in ("mulligan", "ink", "main")

    def begins_play(self, state: State, seat: Seat) -> bool:
        """An ability that its player may take or leave is a play of its own."""
        return state.question in ("trigger", "may") or not self.is_mid_play(state)

    def prompt(self, state: State, seat: Seat) -> str:
        return words.prompt(state, seat)

    def label(self, state: State, seat: Seat, action: Action) -> str:
        return words.label(state, seat, action)

    def tell(self, fact: Fact, names: Names) -> str:
        return words.tell(fact, names)

    def in_brief(self, fact: Fact, names: Names) -> Brief | None:
        if fact["type"] != "lore_changed":
            return None
        return Brief(f"{names.seat(fact['seat'])} has ", f"{fact['lore']} lore", is_total=True)

    def evaluate(self, state: State, seat: Seat) -> float:
        return PROSPECTS.win_chance(state, seat)

    def rate_actions(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return strategy.rate_actions(state, seat, actions)
