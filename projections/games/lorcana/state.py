"""A Lorcana game as plain data, half-made choices included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, Zone
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.vocabulary import Ability, Effect

GATEWAY, OFFICIAL = "gateway", "official"
CORE, INFINITY, SEALED, DRAFT = "core", "infinity", "sealed", "draft"
WINNING_LORE = 20
HAND_SIZE = 7
# LC-G12
MOST_TURN_ACTIONS = 150
MOST_BAG_ENTRIES = 100
# Imported cards can also loop without the bag, or pile up. Past these, the rest is dropped.
MOST_STEPS = 1000
MOST_LASTING = 300
MOST_HISTORY = 2000

#: The open question; "" while the rules run on by themselves.
Question: TypeAlias = Literal[
    "", "mulligan", "ink", "main", "payment", "singers", "enter", "defender", "location",
    "trigger", "may", "option", "player", "target", "card", "amount", "name", "second_base",
]  # fmt: skip
#: What the game does next, once no effect is resolving and the bag is empty.
Stage: TypeAlias = Literal[
    "main", "set", "draw", "ink", "challenge_damage", "challenge_end", "next_turn"
]


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """A card that everyone has seen, and the zone where an effect expects to find it.

    One that went into a hand has the zone `held`: any copy there will do.
    """

    id: str
    key: str
    owner: Seat
    zone: str


class Piece(Struct, array_like=True, gc=False, eq=False):
    """A card in play. Effects also see cards elsewhere as short-lived pieces with that `zone`."""

    id: str
    key: str
    owner: Seat
    type: str
    # As they stand now, with every lasting effect. `effects.lasting.refresh` keeps them so.
    strength: int
    willpower: int
    lore: int
    flags: int
    challenger: int = 0
    resist: int = 0
    singer: int = 0
    boost: int = 0
    #: Added to the cost that it counts as when it sings.
    voice: int = 0
    granted: tuple[Ability, ...] = ()
    #: The ids of cards that it may not challenge, and of ready ones that it may.
    barred: tuple[str, ...] = ()
    reach: tuple[str, ...] = ()
    #: The id of the card that takes damage in its place.
    absorber: str | None = None
    lost_flags: int = 0
    #: Classifications that it has gained, and the names of abilities lost, in lower case.
    classes: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    #: The Strength that it was given back to stay at its printed value.
    made_up: int = 0
    #: The ink that it takes to quest with it, and to challenge.
    quest_toll: int = 0
    challenge_toll: int = 0
    #: Where it goes in place of being banished.
    escape: str = ""
    #: Whether any of the above differs from the printed card.
    altered: bool = False

    zone: str = "play"
    exerted: bool = False
    drying: bool = False
    damage: int = 0
    #: The id of its Location.
    at: str | None = None
    #: The face-up cards under it, lowest first. The last is the one that it was shifted onto.
    under: tuple[Card, ...] = ()
    facedown: Zone | None = None
    #: Once it has left play, the cards that were under it.
    shed: tuple[Ref, ...] = ()

    @property
    def cards_under(self) -> int:
        return len(self.under) + len(self.shed) + (len(self.facedown.cards) if self.facedown else 0)

    def ref(self) -> Ref:
        if self.zone == "hand":
            return Ref("", self.key, self.owner, "held")
        return Ref(self.id, self.key, self.owner, self.zone)


class Player(Struct, array_like=True):
    deck: Zone
    hand: Zone
    inkwell: Zone
    discard: Zone
    set_aside: Zone
    #: Cards that an effect has lifted from the zone `looked_from`, for somebody to pick among.
    looked_at: Zone
    #: A card being paid for, and Actions as they resolve.
    playing: Zone
    play: list[Piece] = []
    lore: int = 0
    ready_ink: int = 0
    looked_from: Literal["deck", "hand", "inkwell"] = "deck"
    #: They have lost by running out of cards.
    is_decked: bool = False

    @property
    def ink(self) -> int:
        lifted = len(self.looked_at.cards) if self.looked_from == "inkwell" else 0
        return len(self.inkwell.cards) + lifted


class Touch(Struct, frozen=True, array_like=True, gc=False):
    """A card that an effect was aimed at."""

    verb: str
    card: Ref
    was_changed: bool


class Scope(Struct, array_like=True, gc=False):
    """What the words of an ability refer to."""

    #: "You".
    seat: Seat
    source: Ref
    #: The card of the event that set it off, its second card, its player and its amount.
    subject: Ref | None = None
    partner: Ref | None = None
    player: Seat = 0
    that_much: int = 0
    #: The cards that the last effect chose, and how much that effect did.
    it: tuple[Ref, ...] = ()
    this_way: int = 0
    #: The card whose own amount is being worked out.
    each: Ref | None = None
    fell_short: bool = False
    named: str = ""
    #: The ids of the cards in play that its finished steps chose.
    picked: tuple[str, ...] = ()
    touched: tuple[Touch, ...] = ()
    #: The players that it last chose.
    players: tuple[Seat, ...] = ()
    #: Whose cards "you" are looking at, if not your own.
    looking_at: Seat | None = None


class Step(Struct, array_like=True, gc=False):
    """An effect that is waiting its turn, or is part way through its choices."""

    effect: Effect
    seat: Seat
    phase: Literal["new", "assigned", "target", "to", "amount", "paid", "repeating"] = "new"
    wanted: int = 0
    picked: tuple[Ref, ...] = ()
    to: tuple[Ref, ...] = ()
    done: int = 0
    #: The ids of the cards that it changed, if the verb can leave some as they were.
    changed: tuple[str, ...] = ()
    #: It pays for something or carries out a rule, so what guards against effects ignores it.
    is_cost: bool = False


class Task(Struct, array_like=True):
    """An ability or an Action that waits in the bag or is resolving."""

    id: str
    seat: Seat
    scope: Scope
    #: The next is the last.
    steps: list[Step]
    #: None for an Action or a cost.
    ability: Ability | None = None
    #: `discard`: the source is an Action, which then goes there. Otherwise it is being paid for.
    then: Literal["", "discard", "shift", "arrive"] = ""
    #: For an ability with a limit on its uses, what to mark once it has done something.
    mark: str = ""


class Lasting(Struct, array_like=True, gc=False):
    """A resolved effect that holds from one turn to another."""

    effect: Effect
    scope: Scope
    amount: int
    first_turn: int
    last_turn: int
    #: The card that it changes; None for a blanket prohibition, or a rule on player `scope.seat`.
    piece: str | None = None
    #: For a static rule with a limit on its uses, what to mark when it is used.
    mark: str = ""


class Challenge(Struct, array_like=True, gc=False):
    challenger: str
    defender: str
    at_location: bool


class Happening(Struct, frozen=True, array_like=True, gc=False):
    """A public event of this turn."""

    event: str
    seat: Seat
    id: str = ""
    key: str = ""
    #: The ids of the event's second card, and of the Location where it happened.
    partner: str = ""
    at: str | None = None
    amount: int = 0


class State(GameState[LorcanaCard], kw_only=True):
    players: list[Player]
    question: Question = ""
    decider: Seat = 0
    stage: Stage = "main"
    #: The id of the card that the question is about.
    held: str = ""
    singers: list[str] = []
    #: The ids of the cards that the held card is being shifted onto.
    bases: list[str] = []
    enters_exerted: bool = False
    #: The ink paid for the card that was played last.
    paid: int = 0
    challenge: Challenge | None = None
    #: The innermost is the last.
    tasks: list[Task] = []
    bag: list[Task] = []
    bag_seat: Seat = 0
    lasting: list[Lasting] = []
    #: Cards that left play during this action, as they last were.
    departed: list[Piece] = []

    history: list[Happening] = []
    #: Marks for what may be done once a turn.
    used: list[str] = []
    inked: int = 0
    turn_actions: int = 0
    entries_resolved: int = 0
    steps_run: int = 0
    tasks_made: int = 0

    # Summaries of what is in play, kept by `effects.lasting.refresh`.
    watched: int = 0
    has_statics: bool = False
    #: The `RULE_BITS` of the rules on players that may hold.
    rule_bits: int = 0
    volatile: bool = False
    #: For each card that a volatile static changed: its source, its number, the card, the amount.
    readings: list[tuple[str, int, str, int]] | None = None
    #: Whether some card's damage may have reached its Willpower.
    hurt: bool = False
    #: The `EVENT_BITS` that a card in a discard may be waiting for.
    watched_in_discard: int = 0

    @property
    def is_comprehensive(self) -> bool:
        """Whether it follows the Comprehensive Rules, and not the Gateway rulebook."""
        return self.mode not in (GATEWAY, OFFICIAL)

    def ask(self, question: Question, seat: Seat) -> None:
        self.question = question
        self.decider = seat

    def record(self, happening: Happening) -> None:
        if len(self.history) < MOST_HISTORY:
            self.history.append(happening)

    def pieces(self) -> list[Piece]:
        return self.players[0].play + self.players[1].play

    def piece(self, piece_id: object) -> Piece | None:
        for player in self.players:
            for piece in player.play:
                if piece.id == piece_id:
                    return piece
        return None

    def find(self, card_id: str) -> Card:
        """The card outside play that a listed action names."""
        zones = (z for p in self.players for z in (p.hand, p.playing, p.looked_at, p.discard))
        places = [*(zone.cards for zone in zones), *(piece.under for piece in self.pieces())]
        return next(card for cards in places for card in cards if card.id == card_id)

    def in_play(self, piece_id: str) -> Piece:
        """The piece that a listed action names."""
        piece = self.piece(piece_id)
        assert piece is not None
        return piece

    def new_piece(self, card_id: str, key: str, owner: Seat, zone: str) -> Piece:
        card = self.defs[key]
        traits = card.traits
        piece = Piece(
            card_id, key, owner, card.type, card.strength, card.willpower, card.lore, traits.flags
        )
        piece.zone = zone
        if values := traits.values:
            piece.challenger = values.get("Challenger", 0)
            piece.resist = values.get("Resist", 0)
            piece.singer = values.get("Singer", 0)
            piece.boost = values.get("Boost", 0)
        return piece

    def zone(self, seat: Seat, name: str) -> Zone:
        zone: Zone = getattr(self.players[seat], name)
        return zone

    def report(self, kind: str, piece: Piece, **fields: object) -> None:
        """Emit a fact about a card that everyone sees."""
        if self.facts is not None:
            self.emit(kind, seat=piece.owner, card=piece.key, id=piece.id, **fields)


def listed_card(zone: Zone, card_id: str) -> Card:
    """The card that a listed action names."""
    card = zone.find(card_id)
    assert card is not None
    return card
