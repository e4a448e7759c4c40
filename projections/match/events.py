"""The events of a match's stream. They hold ids, never people's names."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from msgspec import Meta, Raw, Struct

from events.codec import Body, Codec
from projections.games.kit.viewers import Seat

#: Raised by any change to clocks, decisions or rewinds that an old log would notice.
#: 2: a rewind reports the facts that its game adds.
ENGINE = 2
MAX_ENTROPY = 256

Remedy: TypeAlias = Literal["keep", "reshuffle"]
Outcome: TypeAlias = Literal["dismiss", "rewind", "award", "ruling"]
Unfinished: TypeAlias = Literal["draw", "tiebreak"]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]


class PinnedDeck(Struct, frozen=True, forbid_unknown_fields=True):
    """A deck with its definitions as JSON, so that importing cards later changes nothing."""

    name: str | None
    cards: dict[str, Annotated[int, Meta(ge=1, le=1000)]]
    defs: dict[str, Any]
    extra: dict[str, Any]


class Entrant(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is pinned when a seat is taken."""

    deck: PinnedDeck
    bot: str | None = None
    #: The tournament player who holds the seat.
    player: str | None = None
    entropy: str = ""


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    bank_ms: Count
    increment_ms: Count


class TableLink(Struct, frozen=True, forbid_unknown_fields=True):
    """Where in a tournament a match is played."""

    id: str
    round: int
    table: int
    game: int
    #: The games won before this one, by seat.
    score: tuple[int, int]


class Fork(Struct, frozen=True, forbid_unknown_fields=True):
    match: str
    #: The parent's stored events up to the fork, and the last one's hash.
    events: list[Raw]
    head: str


class Replaced(Struct, frozen=True, forbid_unknown_fields=True):
    """A void game that is made again, and how far its deal had come."""

    match: str
    had_entropy: bool
    was_dealt: bool


class FairDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """Once every seat is taken, the deal waits this long for each person's entropy."""

    grace_ms: Annotated[int, Meta(ge=20_000, le=10**9)]
    replaces: list[Replaced] = []


class MatchCreated(Body, frozen=True, kw_only=True):
    TYPE: ClassVar[str] = "match_created"

    match: str
    game: str
    mode: str
    rules: int
    engine: int = ENGINE
    seed: str
    seeded: bool = False
    reveal: Literal["staff", "end"] = "staff"
    #: A practice match has no judge and takes no disputes.
    practice: bool = False
    #: None for a seat that waits for its invited player.
    seats: list[Entrant | None]
    clock: Clock | None = None
    first: Seat | None = None
    first_chosen_by: Seat | None = None
    options: dict[str, Any] = {}
    tournament: TableLink | None = None
    fork: Fork | None = None
    #: Decks may hold unsupported cards, and seats may propose edits.
    by_hand: bool = False
    fair_deal: FairDeal | None = None


class SeatTaken(Body, frozen=True):
    TYPE: ClassVar[str] = "seat_taken"

    seat: Seat
    entrant: Entrant


class EntropyGiven(Body, frozen=True):
    """It takes the place of the entrant's. The seat is the actor."""

    TYPE: ClassVar[str] = "entropy_given"

    entropy: Annotated[str, Meta(max_length=MAX_ENTROPY)]


class GraceEnded(Body, frozen=True):
    """A fair deal goes ahead without these seats' entropy."""

    TYPE: ClassVar[str] = "grace_ended"

    missing: list[Seat]


class ActionTaken(Body, frozen=True):
    """The seat is the event's actor."""

    TYPE: ClassVar[str] = "action_taken"

    decision: int
    action: dict[str, Any]


class HintTaken(Body, frozen=True):
    """The seat is the actor. What the hint said is not stored."""

    TYPE: ClassVar[str] = "hint_taken"

    decision: int


class Conceded(Body, frozen=True):
    TYPE: ClassVar[str] = "conceded"


class ClockExpired(Body, frozen=True):
    TYPE: ClassVar[str] = "clock_expired"

    seat: Seat


class ClockAdjusted(Body, frozen=True):
    TYPE: ClassVar[str] = "clock_adjusted"

    seat: Seat
    add_ms: Annotated[int, Meta(ge=-(10**12), le=10**12)]
    reason: str


class OutageCredited(Body, frozen=True):
    """So much of the time since the last event is not charged to anyone."""

    TYPE: ClassVar[str] = "outage_credited"

    lost_ms: Count


class TimeCalled(Body, frozen=True):
    """The round's time is up: this turn is finished, and `extra_turns` more are played."""

    TYPE: ClassVar[str] = "time_called"

    extra_turns: Count
    unfinished: Unfinished


class Paused(Body, frozen=True):
    TYPE: ClassVar[str] = "paused"

    reason: str = ""


class Resumed(Body, frozen=True):
    TYPE: ClassVar[str] = "resumed"

    reason: str = ""


class HoldChanged(Body, frozen=True):
    """The tournament makes this game wait for another at its table, or lets it go on."""

    TYPE: ClassVar[str] = "hold_changed"

    held: bool


class DisputeOpened(Body, frozen=True):
    TYPE: ClassVar[str] = "dispute_opened"

    dispute: str
    about_seq: int
    reason: str


class DisputeRuled(Body, frozen=True):
    """A rewind or an award is an event of its own, stored with this one and just before it."""

    TYPE: ClassVar[str] = "dispute_ruled"

    dispute: str
    outcome: Outcome
    reason: str


class DisputeAppealed(Body, frozen=True):
    """It opens the dispute again, for a head judge or an organizer. The seat is the actor."""

    TYPE: ClassVar[str] = "dispute_appealed"

    dispute: str
    reason: str


class Rewound(Body, frozen=True):
    """A takeback's actor is the seat that proposed it, and a cancel's the seat that was playing."""

    TYPE: ClassVar[str] = "rewound"

    to: int
    remedy: Remedy
    reason: str
    #: What the judge chose for the table's later games and for tables that depend on it.
    later_games: Literal["keep", "void"] | None = None
    downstream: Literal["keep", "void"] | None = None
    #: Where a seat cancels its own half-made play: the decision that it leaves unanswered.
    cancels: int | None = None

    @property
    def cancelled(self) -> bool:
        return self.cancels is not None


class Awarded(Body, frozen=True):
    """A result that was not played out. No winners means a draw."""

    TYPE: ClassVar[str] = "awarded"

    winners: list[Seat]
    reason: str
    #: The result's `reason`: `award` from a judge; a tournament also gives `no_show` and the like.
    cause: str = "award"
    later_games: Literal["keep", "void"] | None = None
    downstream: Literal["keep", "void"] | None = None


class Edited(Body, frozen=True):
    """Changes made by hand. Where the seats agreed on them, the actor is the one that asked."""

    TYPE: ClassVar[str] = "edited"

    edits: list[dict[str, Any]]
    reason: str
    proposal: str | None = None
    dispute: str | None = None
    later_games: Literal["keep", "void"] | None = None
    downstream: Literal["keep", "void"] | None = None


class Proposed(Body, frozen=True):
    """A seat asks for edits, or for a takeback. The proposal's id is `p` and this event's `seq`."""

    TYPE: ClassVar[str] = "proposed"

    edits: list[dict[str, Any]]
    #: The id of the card whose text the edits carry out.
    source: str | None
    rewind_to: int | None


class ProposalAnswered(Body, frozen=True):
    """What is then done is an event of its own, stored with this one and just after it."""

    TYPE: ClassVar[str] = "proposal_answered"

    proposal: str
    accept: bool


class ProposalWithdrawn(Body, frozen=True):
    TYPE: ClassVar[str] = "proposal_withdrawn"

    proposal: str


class ProposalReferred(Body, frozen=True):
    """A judge is to decide it, on the dispute that was opened just before."""

    TYPE: ClassVar[str] = "proposal_referred"

    proposal: str
    dispute: str


class Voided(Body, frozen=True):
    TYPE: ClassVar[str] = "voided"

    reason: str


class Revealed(Body, frozen=True):
    TYPE: ClassVar[str] = "revealed"


#: What a judge can do to the course of a game. Each says what becomes of later play.
Correction: TypeAlias = Rewound | Awarded | Edited
#: The events that a rewind can abandon. The rest are about the match, and survive.
GAME_EVENTS = (ActionTaken, Conceded, ClockExpired, ClockAdjusted, Rewound, Awarded, Edited)

CODEC = Codec(
    [
        MatchCreated,
        SeatTaken,
        EntropyGiven,
        GraceEnded,
        *GAME_EVENTS,
        HintTaken,
        OutageCredited,
        TimeCalled,
        Paused,
        Resumed,
        HoldChanged,
        DisputeOpened,
        DisputeRuled,
        Proposed,
        ProposalAnswered,
        ProposalWithdrawn,
        ProposalReferred,
        DisputeAppealed,
        Voided,
        Revealed,
    ]
)

SYSTEM = "system"


def seat_actor(seat: Seat) -> str:
    return f"seat:{seat}"


def seat_of_actor(actor: str) -> Seat | None:
    role, _, number = actor.partition(":")
    return int(number) if role == "seat" and number.isdecimal() and len(number) < 3 else None
