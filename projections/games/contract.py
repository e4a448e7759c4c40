"""The contract between turnback and a game. `docs/adding-a-game.md` walks through it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, TypeVar, final

import msgspec
from msgspec import Struct

from projections.games.kit import by_hand
from projections.games.kit.cardfile import read_own_cards
from projections.games.kit.cards import D, Deck, Problem, deck_of
from projections.games.kit.decklist import read_deck_list
from projections.games.kit.edits import Edit, Edited, Editor, EditRefusal
from projections.games.kit.edits.editor import FACT_TYPES
from projections.games.kit.facts import Brief, Exposure, Names
from projections.games.kit.legality import CardSet, Findings, Pool
from projections.games.kit.moves import Moves
from projections.games.kit.moves import Refusal as Refusal
from projections.games.kit.redeal import redeal_for_viewer, reshuffle_unknown
from projections.games.kit.rng import Rng
from projections.games.kit.shapes import Shape, Shapes
from projections.games.kit.state import Action, Fact, GameState, Result
from projections.games.kit.viewers import Seat, Viewer
from projections.games.kit.zones import Card, Zone

S = TypeVar("S", bound=GameState[Any])
#: JSON can carry half of a surrogate pair, which no encoding can store.
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Mode(Struct, frozen=True):
    id: str
    name: str
    #: The fewest and the most seats.
    seats: tuple[int, int] = (2, 2)
    #: `solo`: each seat for itself. `pairs`: even seats against odd ones.
    #: `party`: seat 0 referees, and the rest win or lose together.
    sides: Literal["solo", "pairs", "party"] = "solo"
    #: The usual number of seats, where that is not the fewest.
    usual_seats: int | None = None

    def team(self, seat: Seat) -> int | None:
        """None for a referee."""
        if self.sides == "party":
            return 0 if seat else None
        return seat % 2 if self.sides == "pairs" else seat


class Switch(Struct, frozen=True):
    """A match option that is true or false, and false unless it is given. Forms offer it."""

    id: str
    name: str
    description: str
    #: Whether the event form starts with it on.
    for_events: bool = False


class Setup(Struct, Generic[D], kw_only=True):
    mode: str
    rules: int
    #: One a seat, each already checked.
    decks: list[Deck[D]]
    #: The seat that starts, or None for the game's own rule.
    first: Seat | None = None
    options: dict[str, Any] = {}

    def state_fields(self, rng: Rng) -> dict[str, Any]:
        """The `GameState` arguments of a new game, which collects the facts of its deal."""
        # Where two seats pinned one id differently, the earlier seat's definition holds.
        defs = {key: card for deck in reversed(self.decks) for key, card in deck.defs.items()}
        seats = len(self.decks)
        return {
            "mode": self.mode,
            "rules": self.rules,
            "seats": seats,
            "defs": defs,
            "rng": rng,
            "facts": [],
        }


class Game(ABC, Generic[S, D]):
    """One game's rules, as functions over a state that the caller owns."""

    id: str
    name: str
    #: Raised by any change to legality, state, ids, randomness or facts. `state.rules` says
    #: which behaviour a match gets.
    rules: int = 1
    #: The first is the default.
    modes: Sequence[Mode]
    state_type: type[S]
    #: The `CardDef` subclass, or a tagged union of several.
    card_type: Any
    #: A TypedDict that describes `view`'s result. Its JSON Schema is published.
    table_type: Any = dict[str, Any]
    #: The fields of each type of fact. With none, the API's document says only that it has a type.
    fact_shapes: Shapes = {}
    #: Likewise for actions. A `DeclaredGame` gives only those that its moves do not show.
    action_shapes: Shapes = {}
    #: The fields that the game's own edits add to their facts.
    edit_fields: Shape = {}
    #: The shipped definitions, by id.
    cards: Mapping[str, D]
    #: The rule that keeps unsupported cards out of a match, for the refusal to cite.
    unsupported_rule: str | None = None
    #: The counter that replay viewers chart.
    score_counter: str | None = None
    #: Action types whose fields everyone may read. Of the rest, others see only the type.
    #: An action that can name a card in a hidden zone is never open.
    open_actions: frozenset[str] = frozenset()
    switches: Sequence[Switch] = ()
    #: Options that tournaments refuse.
    casual_options: frozenset[str] = frozenset()
    #: The modes that have a rotation and a ban list. A game with any takes the options `on`,
    #: `sets` and `banned`.
    constructed_modes: Sequence[str] = ()
    #: False for a game whose seats bring something other than a list of cards.
    deck_lists: bool = True
    #: False for a game that adds cards to play or takes them out, as tokens or between rounds.
    conserves_cards: bool = True
    #: The fact types that give something away.
    exposures: Mapping[str, Exposure] = {"drew": Exposure.CHANCE}
    #: Those of them that are dice or throws. Whoever is asked for a takeback is told of a roll as
    #: one, and the table's page gives time to read it.
    rolls: frozenset[str] = frozenset()
    #: The fact types that a turn's summary leaves out, such as payments and passes.
    details: frozenset[str] = frozenset()
    #: What can be changed by hand. With None, the game offers no edits.
    editor: Editor[S] | None = None
    #: The fact types that mean their `card` was played or used. One played by hand gets a reminder.
    reminding_facts: frozenset[str] = frozenset()
    #: By mode: what a review multiplies the log-odds of `evaluate` by, where they are too timid.
    odds_scales: Mapping[str, float] = {}
    #: How many turns a review plays on for a chance of winning, where `evaluate` alone is weak.
    review_turns: int = 1
    #: The package whose `data` folder has the game's `guide.yaml` and `rules.md`.
    guide_package: str | None = None

    # Decks and cards

    @abstractmethod
    def starters(self, mode: str) -> Sequence[Deck[D]]:
        """The named decks that are legal in a mode. Cache them: bots ask often."""

    @abstractmethod
    def check_deck(self, deck: Deck[D], mode: str) -> list[Problem]:
        """Every deck-building rule that it breaks. Unsupported cards break none."""

    def check_options(self, mode: str, options: Mapping[str, Any]) -> list[Problem]:
        switches = {switch.id for switch in self.switches}
        return [
            Problem(
                f"The option {name!r} is true or false."
                if name in switches
                else f"{self.name} has no option {name!r}."
            )
            for name, value in options.items()
            if name not in switches or not isinstance(value, bool)
        ]

    def pin_options(
        self, mode: str, options: Mapping[str, Any], catalog: Mapping[str, D], today: date
    ) -> tuple[dict[str, Any], list[Problem]]:
        """Checked options as a new match keeps them, with all that depends on the day settled."""
        return dict(options), []

    def check_legality(
        self, deck: Deck[D], mode: str, options: Mapping[str, Any], pool: Pool[D]
    ) -> Findings:
        """The rules that rest on imported data, which changes. A replay never asks."""
        return Findings()

    def excluded_cards(
        self, mode: str, options: Mapping[str, Any], pool: Pool[D]
    ) -> dict[str, Problem]:
        """The cards that no deck may hold, by id, each with why. The deck builder hides them."""
        return {}

    def deck_roles(self, catalog: Mapping[str, D]) -> dict[str, list[str]]:
        """The roles that a deck gives to one of its cards, each with the ids that can take it.

        A list says `Role: Card Name`, and `read_deck` keeps that id in `extra[role]`.
        """
        return {}

    def archetype(self, deck: Deck[D]) -> str | None:
        """What players would call a deck that has no label, for a tournament's metagame."""
        return None

    def deck_note(self, mode: str) -> str:
        """What someone who builds a deck should know, and no check will tell them."""
        return ""

    def check_seat(
        self, deck: Deck[D], mode: str, seat: Seat, options: Mapping[str, Any]
    ) -> list[Problem]:
        """Whether this seat may bring this deck. Once every seat passes, `start` cannot fail."""
        return self.check_deck(deck, mode)

    def default_deck(
        self, mode: str, seat: Seat, seats: int, options: Mapping[str, Any]
    ) -> Deck[D]:
        starters = self.starters(mode)
        return starters[seat % len(starters)]

    def read_deck(
        self, source: str | bytes, catalog: Mapping[str, D]
    ) -> tuple[Deck[D], list[Problem]]:
        """As much of a deck list as could be read, and what could not."""
        deck_list = read_deck_list(source, catalog)
        return deck_of(deck_list.counts(), catalog), deck_list.problems

    def read_cards(self, data: bytes) -> list[D]:
        """The distinct cards of a card file. Raises `CardFileError`."""
        return read_own_cards(data, self.card_type)

    def read_sets(self, data: bytes) -> list[CardSet]:
        """What a card file says of whole sets. They are `by_itself` if it holds no cards."""
        return []

    def sets_of(self, cards: Iterable[D]) -> set[str]:
        """The codes of the sets that print these cards."""
        return set()

    def merge_cards(self, known: Mapping[str, D], cards: Iterable[D]) -> dict[str, D]:
        """The imported cards, once a file's are added.

        An unsupported card never replaces a playable one, which a user may have written by hand.
        """
        merged = dict(known)
        for card in cards:
            if not card.unsupported or merged.get(card.id, card).unsupported:
                merged[card.id] = card
        return merged

    def import_warnings(self, cards: Iterable[D]) -> list[str]:
        """Doubts about cards that were imported all the same."""
        return []

    @property
    def compiler(self) -> str:
        """Changes whenever `compile_again` may give other results."""
        return ""

    def compile_again(self, card: D) -> D:
        """A stored card as an import of the same file would make it today."""
        return card

    def card_fields(self, card: D) -> dict[str, Any]:
        """A definition as the card routes show it."""
        fields: dict[str, Any] = msgspec.to_builtins(card)
        return fields

    def card_text(self, card: D) -> str:
        """What the card does, in plain words made from its data."""
        return ""

    # Play

    @abstractmethod
    def start(self, setup: Setup[D], rng: Rng) -> S:
        """Deal, and run on to the first decision. Build on `setup.state_fields(rng)`."""

    @abstractmethod
    def waiting_on(self, state: S) -> Sequence[Seat]:
        """The seats that must decide, in seat order; none once there is a result."""

    @abstractmethod
    def actions(self, state: S, seat: Seat) -> list[Action]:
        """Every legal action of an awaited seat, in a stable order; never empty."""

    @abstractmethod
    def play(self, state: S, seat: Seat, action: Action) -> None:
        """Carry out a listed action, and run on to the next decision or the result."""

    @abstractmethod
    def refuse(self, state: S, seat: Seat, action: Action) -> Refusal:
        """Explain an action that is not listed. Only its `type` is sure to be there, as text."""

    def unplayable(self, state: S, seat: Seat) -> Mapping[str, Refusal]:
        """The cards in an awaited seat's hand that it cannot play now, by id, each with why."""
        return {}

    def why_not(
        self, state: S, seat: Seat, places: Mapping[str, str]
    ) -> Mapping[str, Sequence[Refusal]]:
        """What keeps an awaited seat from using cards that it sees, in its hand or anywhere else.

        `places` has the name of each one's zone, by its id. A card may be left out.
        """
        return {card: [why] for card, why in self.unplayable(state, seat).items()}

    def normalise(self, action: Action) -> Action:
        """A submitted action as it would be listed, for example with a set of cards sorted."""
        return action

    def inputs(self, state: S, seat: Seat, action: Action) -> Mapping[str, int]:
        """The optional free-text fields of a listed action, each with its greatest length."""
        return {}

    def check(self, state: S, seat: Seat, action: Action) -> Action | Refusal:
        """The listed action that a submitted one means, with its free text."""
        submitted = self.normalise(action)
        for listed in self._actions_of_type(state, seat, submitted["type"]):
            limits = self.inputs(state, seat, listed)
            if not limits:
                if listed == submitted:
                    return listed
            elif listed == {name: v for name, v in submitted.items() if name not in limits}:
                return _with_text(listed, submitted, limits)
        return self.refuse(state, seat, submitted)

    def _actions_of_type(self, state: S, seat: Seat, kind: str) -> list[Action]:
        return [action for action in self.actions(state, seat) if action["type"] == kind]

    def apply(self, state: S, seat: Seat, action: Action) -> list[Fact] | Refusal:
        """Play an awaited seat's action and report its facts, or refuse it and change nothing."""
        checked = self.check(state, seat, action)
        if isinstance(checked, Refusal):
            return checked
        state.facts = []
        self.play(state, seat, checked)
        return self._with_reminders(state, take_facts(state))

    # By hand

    def card_for_hand_play(self, card: D) -> D:
        """An unsupported card with all that the game can do for it, and still marked unsupported.

        Raises `ValueError`, with the cause, if even that cannot be played.
        """
        by_hand.check_as_playable(card)
        return card

    def hand_text(self, card: D) -> list[str]:
        """What the player of such a card must carry out with edits."""
        return [card.unsupported] if card.unsupported else []

    def reminded_of(self, state: S, fact: Fact) -> Iterable[Card]:
        """The face-up cards that a fact brings to mind."""
        if fact["type"] in self.reminding_facts and fact.get("card"):
            yield Card(fact.get("id", ""), fact["card"], fact.get("seat"))

    def for_hand_play(self, deck: Deck[D]) -> tuple[Deck[D], list[Problem]]:
        """The deck that a by-hand match pins, and a problem for each card that it cannot take."""
        defs, problems = dict(deck.defs), []
        for key, card in deck.defs.items():
            if not card.unsupported:
                continue
            try:
                if self.editor is None:
                    raise ValueError(f"{self.name} has no edits")
                defs[key] = self.card_for_hand_play(card)
            except ValueError as error:
                message = f"{card.full_name} cannot be played even by hand: {error}."
                problems.append(Problem(message, self.unsupported_rule))
        return msgspec.structs.replace(deck, defs=defs), problems

    def edit_schema(self) -> list[dict[str, Any]]:
        return self.editor.schema() if self.editor else []

    def edit(self, state: S, edits: Sequence[Edit], by: Viewer) -> Edited[S] | EditRefusal:
        """A new state, after all the edits and the game's own checks. `by` is `ALL` or a seat."""
        if self.editor is None:
            return EditRefusal(None, f"{self.name} has no edits.")
        edited = self.copy(state)
        edited.facts = []
        outcome = self.editor.carry_out(edited, edits, by, is_proposal=False)
        if isinstance(outcome, EditRefusal):
            return outcome
        self.editor.resume(edited, state)
        return Edited(edited, self._with_reminders(edited, take_facts(edited)))

    def propose(self, state: S, edits: Sequence[Edit], seat: Seat) -> list[Fact] | EditRefusal:
        """A fact for each edit, which tells nobody anything hidden. It refuses as `edit` would."""
        if self.editor is None:
            return EditRefusal(None, f"{self.name} has no edits.")
        return self.editor.carry_out(self.copy(state), edits, Viewer(seat), is_proposal=True)

    def visible_card(self, state: S, card_id: str, viewer: Viewer) -> Card | None:
        """None alike for a hidden id and an unknown one."""
        return self.editor.visible_card(state, card_id, viewer) if self.editor else None

    def _with_reminders(self, state: S, facts: list[Fact]) -> list[Fact]:
        cards = {
            (card.id, card.key): card
            for fact in (facts if self.editor and state.result is None else ())
            for card in self.reminded_of(state, fact)
            if state.defs[card.key].unsupported
        }
        texts = ((card, self.hand_text(state.defs[card.key])) for card in cards.values())
        return facts + [by_hand.reminder(card, text) for card, text in texts if text]

    # Endings

    def result(self, state: S) -> Result | None:
        return state.result

    @abstractmethod
    def tiebreak(self, state: S, needs_winner: bool) -> Result:
        """Decide a game that ran out of time, from public facts. The reason is `tiebreak`."""

    def on_concede(self, state: S, seat: Seat) -> Refusal | None:
        state.result = Result(self.rivals(state, seat), "concession")
        return None

    def has_voted_to_concede(self, state: S, seat: Seat) -> bool:
        """Where `on_concede` is a vote. Bots add theirs once the people of their side have."""
        return False

    def on_timeout(self, state: S, seat: Seat) -> None:
        """An awaited seat's clock ran out. End the game, or settle that seat's decision."""
        state.result = Result(self.rivals(state, seat), "timeout")

    def is_mid_play(self, state: S) -> bool:
        """Whether a play is half made, such as a challenge without its target. It is public."""
        return False

    def continues_play(self, state: S, seat: Seat) -> bool:
        """Whether an awaited seat is asked to go on with a play, rather than to respond to one."""
        return self.is_mid_play(state) and not self.in_window(state, seat)

    def begins_play(self, state: S, seat: Seat) -> bool:
        """Whether the seat's next answer begins a play of its own, which a cancel would undo."""
        return not self.continues_play(state, seat)

    def on_rewind(self, state: S) -> None:
        """Adjust a position that has been rewound to."""

    # Secrets

    @abstractmethod
    def zones(self, state: S) -> Sequence[Zone]:
        """Every zone, in a stable order. Each hidden card must be in one."""

    def face_up_cards(self, state: S) -> Iterable[Card]:
        """The cards outside `zones`, which everyone sees."""
        return ()

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> dict[str, Any]:
        """The table, built up from nothing: `turn`, `active`, `phase`, `counters`, `zones`.

        It must share no list or dict with the state.
        """

    def resample(self, state: S, viewer: Viewer, rng: Random) -> S:
        """A new state that the viewer cannot tell from this one, made from what they know.

        Extend it for secrets that are not cards. It must be playable if the viewer is awaited.
        """
        world = self.copy(state)
        world.defs = {**self.cards, **state.defs}
        world.rng = Rng(rng.randbytes(32))
        starters = self.starters(state.mode)
        redeal_for_viewer(self.zones(world), self.face_up_cards(world), viewer, starters, rng)
        return world

    def reshuffle(self, state: S, rng: Rng) -> None:
        """A judge's remedy: redraw all that nobody knows, coming dice included."""
        state.rng = rng
        reshuffle_unknown(state, self.zones(state))

    def secret_holder(self, fact: Fact) -> Seat | None:
        """The seat that knew all of a `PRIVATE` fact already; None if each seat learns by it."""
        return fact.get("seat")

    def in_window(self, state: S, seat: Seat) -> bool:
        """Whether a quick answer would hint at what this seat holds, as in a reaction window."""
        return False

    # Words

    @abstractmethod
    def prompt(self, state: S, seat: Seat) -> str:
        """The question put to an awaited seat."""

    @abstractmethod
    def label(self, state: S, seat: Seat, action: Action) -> str:
        """A listed action in a few words."""

    @abstractmethod
    def tell(self, fact: Fact, names: Names) -> str:
        """A redacted fact as a sentence, or "" for one too slight to mention."""

    def in_brief(self, fact: Fact, names: Names) -> Brief | None:
        """Fewer words than `tell` has, for a fact that comes many times in a turn."""
        return None

    # Bots

    @abstractmethod
    def evaluate(self, state: S, seat: Seat) -> float:
        """A quick estimate, from 0 to 1, that this seat's side wins an unfinished game."""

    def rate_actions(self, state: S, seat: Seat, actions: Sequence[Action]) -> list[float] | None:
        """Quick rules of thumb: one score an action, the highest the best.

        With None, bots play each action and `evaluate` what follows.
        """
        return None

    # Provided

    def mode(self, mode_id: str) -> Mode:
        return next(mode for mode in self.modes if mode.id == mode_id)

    def characters(self, state: S) -> Mapping[Seat, str]:
        """The public name of each seat's character, which `tell` gets from `Names.character`."""
        return {}

    def narrate(self, fact: Fact, names: Names) -> str:
        """`tell`, for the kit's own facts as well."""
        if self.editor and fact["type"] in FACT_TYPES:
            return self.editor.tell(fact, names)
        if self.editor and fact["type"] == by_hand.REMINDER:
            return by_hand.tell_reminder(fact, names)
        return self.tell(fact, names)

    def exposure(self, fact: Fact) -> Exposure | None:
        """What a fact gave away, if anything."""
        if self.editor and fact["type"] == "edited":
            return Exposure(fact["exposure"]) if "exposure" in fact else None
        return self.exposures.get(fact["type"])

    def rivals(self, state: S, seat: Seat) -> list[Seat]:
        """The seats that play against this one."""
        team = self.mode(state.mode).team
        if team(seat) is None:
            return []
        return [other for other in range(state.seats) if team(other) not in (team(seat), None)]

    def dump(self, state: S) -> bytes:
        return msgspec.msgpack.encode(state)

    def load(self, data: bytes) -> S:
        return self._decoder.decode(data)

    def copy(self, state: S) -> S:
        twin = self.load(self.dump(msgspec.structs.replace(state, defs={})))
        twin.defs = state.defs
        return twin

    @cached_property
    def _decoder(self) -> msgspec.msgpack.Decoder[S]:
        return msgspec.msgpack.Decoder(self.state_type)


class DeclaredGame(Game[S, D]):
    """A game whose legal actions and refusals both come from its declared `moves`."""

    moves: Moves[S]

    @final
    def actions(self, state: S, seat: Seat) -> list[Action]:
        return self.moves.actions(state, seat)

    def _actions_of_type(self, state: S, seat: Seat, kind: str) -> list[Action]:
        return self.moves.actions(state, seat, only=kind)

    def play(self, state: S, seat: Seat, action: Action) -> None:
        self.moves.play(state, seat, action)

    def refuse(self, state: S, seat: Seat, action: Action) -> Refusal:
        return self.moves.refuse(state, seat, action)

    def unplayable(self, state: S, seat: Seat) -> Mapping[str, Refusal]:
        hands = (zone for zone in self.zones(state) if (zone.name, zone.seat) == ("hand", seat))
        return self.moves.unplayable(
            state, seat, [card.id for hand in hands for card in hand.cards]
        )

    def why_not(
        self, state: S, seat: Seat, places: Mapping[str, str]
    ) -> Mapping[str, Sequence[Refusal]]:
        others = self.moves.passed_over(state, seat, places) if self.is_mid_play(state) else {}
        return {
            **super().why_not(state, seat, places),
            **{card: [why] for card, why in others.items()},
            **self.moves.objections(state, seat, places),
        }


AnyGame = Game[Any, Any]


def take_facts(state: GameState[Any]) -> list[Fact]:
    """The facts collected so far. The state stops collecting."""
    facts, state.facts = state.facts or [], None
    return facts


def _with_text(listed: Action, submitted: Action, limits: Mapping[str, int]) -> Action | Refusal:
    texts = {name: submitted[name] for name in limits if submitted.get(name) is not None}
    for name, text in texts.items():
        if not isinstance(text, str) or len(text) > limits[name] or _SURROGATE.search(text):
            return Refusal("input", f"{name} must be text of at most {limits[name]} characters.")
    return {**listed, **texts}
