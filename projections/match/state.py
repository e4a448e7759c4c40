"""The state of a match."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from projections.errors import NotFoundError
from projections.games.contract import AnyGame
from projections.games.kit.state import Fact, Result
from projections.games.kit.viewers import Seat
from projections.games.registry import find_game
from projections.match.events import Clock, FairDeal, PinnedDeck, TableLink, TimeCalled
from projections.rulings import Call
from projections.streams.projection import Aggregate

Status: TypeAlias = Literal["waiting", "playing", "paused", "finished", "void"]
STATUSES: tuple[Status, ...] = ("waiting", "playing", "paused", "finished", "void")


class SeatState(Struct):
    bot: str | None
    player: str | None
    entropy: str
    has_acted: bool = False


class Dispute(Call, kw_only=True):
    about_seq: int


class Proposal(Struct, kw_only=True):
    """A seat's open request: for `edits`, or for a takeback to `rewind_to`."""

    seq: int
    seat: Seat
    edits: list[dict[str, Any]]
    source: str | None
    rewind_to: int | None
    #: What it asks for, to be redacted as any facts are.
    facts: list[Fact] = []
    #: The people who have yet to accept.
    waiting_on: list[Seat]
    needs_judge: bool
    #: The call that leaves it to a judge.
    dispute: str | None = None
    #: The clocks as it was made.
    banks_ms: list[int]

    @property
    def id(self) -> str:
        return proposal_id(self.seq)

    def is_granted_to(self, seat: Seat) -> bool:
        return seat == self.seat and not (self.waiting_on or self.needs_judge or self.dispute)


class Deal(Struct):
    """How far a fair deal has come. No rewind takes any of it back."""

    terms: FairDeal
    #: The `seq` at which the last seat was taken. Its hash covers all but the entropy.
    committed_at: int | None = None
    #: When the grace began; once the match has begun, when that was.
    since_ms: int = 0
    #: The `seq` at which each seat gave entropy, in that order.
    given_at: dict[Seat, int] = {}
    #: The people's seats that have given none.
    missing: list[Seat] = []


class BegunPlay(Struct, frozen=True, array_like=True):
    """A half-made play that the awaited seat may cancel."""

    #: The `seq` just before its first step.
    to: int
    steps: int


class Cancels(Struct, frozen=True, array_like=True):
    """How many plays a seat has cancelled."""

    turn: int
    in_turn: int
    in_match: int


class Play(Struct):
    """All that a rewind restores."""

    #: The decks, until the deal.
    decks: list[PinnedDeck | None]
    #: Each seat's time, as of the match's `at_ms`; empty without a clock.
    banks_ms: list[int]
    #: The game's own state, from the deal on.
    table: Any = None
    #: A result that does not come from the game's rules.
    decided: Result | None = None
    #: The `seq` of the award that gave it.
    awarded_at: int | None = None
    #: Whether time has been called on this line of play.
    in_extra_turns: bool = False
    #: The `seq` of a reshuffling rewind from before the deal.
    redealt_at: int | None = None


class Match(Aggregate, kw_only=True):
    #: The id that the log was written under; an imported copy has another `id`.
    origin: str
    game_id: str
    mode: str
    rules: int
    engine: int
    seed: str
    commitment: str
    seeded: bool
    practice: bool
    by_hand: bool
    reveals_at_end: bool
    clock: Clock | None
    first: Seat | None
    first_chosen_by: Seat | None
    options: dict[str, Any]
    tournament: TableLink | None
    #: The parent's id and the `seq` there.
    forked_from: tuple[str, int] | None = None
    fork_depth: int = 0
    seats: list[SeatState | None]
    #: The seats whose decks have cards that are played by hand.
    hand_played: list[Seat] = []
    play: Play
    #: The `seq` at which each awaited seat's decision opened.
    decisions: dict[Seat, int] = {}
    deal: Deal | None = None
    #: The `seq` at which the last seat was taken or, in a fair deal, the wait for entropy ended.
    begun_at: int | None = None
    #: The `seq` and the target of each rewind.
    rewinds: list[tuple[int, int]] = []
    begun: BegunPlay | None = None
    cancels: dict[Seat, Cancels] = {}
    disputes: list[Dispute] = []
    #: The `seq` of the last pause, resumption, dispute, ruling, appeal, rewind or award, or 0.
    judged_seq: int = 0
    #: The `seq` of the last rewind, edit or clock change by a judge; 0 for none.
    corrected_seq: int = 0
    #: The `seq` of each event with edits, on any line, and how many it had.
    edits: list[tuple[int, int]] = []
    proposal: Proposal | None = None
    proposals_made: int = 0
    #: By seat: a turn, and how many of its proposals came to nothing in that turn.
    failed_proposals: dict[Seat, tuple[int, int]] = {}
    #: By kind of secret and by seat: the last `seq` at which it saw one, on any line.
    last_seen: dict[str, dict[Seat, int]] = {}
    time_call: TimeCalled | None = None
    paused: bool = False
    held: bool = False
    void: bool = False
    revealed: bool = False

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def result(self) -> Result | None:
        play = self.play
        if self.void:
            return None
        return play.decided or (play.table.result if play.table is not None else None)

    @property
    def open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.disputes if dispute.outcome is None]

    @property
    def status(self) -> Status:
        if self.void:
            return "void"
        if self.result is not None:
            return "finished"
        if self.begun_at is None:
            return "waiting"
        if self.paused or self.held or (self.disputes and self.open_disputes):
            return "paused"
        return "playing"

    @property
    def awaits_entropy(self) -> bool:
        return self.deal is not None and self.status == "waiting" and None not in self.seats

    @property
    def playable_since_ms(self) -> int:
        """For a tournament's match that has begun."""
        return self.created_ms if self.deal is None else self.deal.since_ms

    @property
    def awaited(self) -> Sequence[Seat]:
        """The seats that must decide, even while play is paused."""
        if self.void or self.begun_at is None or self.result is not None:
            return ()
        if self.play.table is None:
            assert self.first_chosen_by is not None, "only that choice holds up a full table's deal"
            return (self.first_chosen_by,)
        return self.game.waiting_on(self.play.table)

    @property
    def running_clocks(self) -> Sequence[Seat]:
        if not self.clock or self.status != "playing":
            return ()
        if self.proposal is None:
            return list(self.decisions)
        # Bots wait for the answer, since their move would make the proposal lapse.
        return [seat for seat in self.decisions if not self.bot_at(seat)]

    @property
    def deadline_ms(self) -> int | None:
        """When the first running clock runs out."""
        banks = [self.play.banks_ms[seat] for seat in self.running_clocks]
        return self.at_ms + min(banks) if banks else None

    @property
    def is_mid_play(self) -> bool:
        table = self.play.table
        return table is not None and self.result is None and self.game.is_mid_play(table)

    @property
    def has_people(self) -> bool:
        return not all(map(self.bot_at, range(len(self.seats))))

    def dispute(self, dispute_id: str) -> Dispute:
        for dispute in self.disputes:
            if dispute.id == dispute_id:
                return dispute
        raise NotFoundError("not_found", "This match has no such dispute.")

    def bot_at(self, seat: Seat) -> str | None:
        taken = self.seats[seat]
        return taken.bot if taken else None


def proposal_id(seq: int) -> str:
    return f"p{seq}"


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()
