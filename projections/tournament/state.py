"""The state of a tournament."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from projections.errors import ConflictError, NotFoundError
from projections.match.events import PinnedDeck
from projections.rulings import Call
from projections.streams.projection import Aggregate
from projections.tokens import Reissue
from projections.tournament.events import (
    Choice,
    DeckCheck,
    DropCause,
    Fact,
    GameOutcome,
    Missed,
)
from projections.tournament.policy import CASUAL, COMPETITIVE, PenaltyKind, PenaltyTable
from projections.tournament.scores import Score, Scoring, Side
from projections.tournament.settings import Settings, Stage, suited_to

Status: TypeAlias = Literal["registration", "running", "finished"]
STATUSES: tuple[Status, ...] = ("registration", "running", "finished")
NextStep: TypeAlias = Literal["round", "advance", "cut"]
Source: TypeAlias = Literal["staff", "players", "games", "bye", "drop", "penalty", "import"]
#: A table's round and number.
Place: TypeAlias = tuple[int, int]


class Player(Struct, kw_only=True):
    id: str
    seed: int | None
    #: Drawn from the tournament's seed; the lower lot goes first among equals.
    lot: str
    bot: str | None
    #: Without its definitions, which are in the tournament's `defs`.
    deck: PinnedDeck | None = None
    missed: Missed = "none"
    #: How many rounds had been published at entry.
    joined_after: int = 0
    checked_in: bool = False
    deck_check: DeckCheck = "unchecked"
    dropped: DropCause | None = None
    #: The round after which they missed a cut to a later day.
    eliminated_after: int | None = None
    #: They have a bye in each of the first so many Swiss rounds.
    byes: int = 0
    fixed_table: int | None = None
    #: Penalties given between tables, which fall on the next one.
    games_owed: int = 0
    tables_owed: int = 0


class Game(Struct, kw_only=True):
    """One match of an online table: what it should be, and what it last reported."""

    match: str
    round: int
    table: int
    number: int
    #: By seat.
    players: tuple[str, str]
    score: tuple[int, int]
    #: The seat that chooses who starts; None for the game's own rule.
    chooser: int | None
    #: The seat that starts, where nobody chooses and the game's own rule does not apply.
    first: int | None = None
    held: bool = False
    void: bool = False
    #: The seats that are to be given it, and the cause, until the match has a result.
    award: tuple[list[int], str] | None = None
    #: An award whose penalty no longer stands. A match that has it goes back to just before it.
    withdrawn: tuple[list[int], str] | None = None
    reported_seq: int = 0
    outcome: GameOutcome | None = None
    cause: str = ""
    #: Time was up when it ended. That stands, whatever is done to the timer later.
    ended_after_time: bool = False
    disputed: bool = False
    paused: bool = False
    #: For its players' entropy.
    waiting: bool = False
    #: With a fair deal: the void games that this one is made again for.
    replaces: tuple[str, ...] = ()
    #: Its table's place in a bracket.
    node: str | None = None

    def award_to(self, winners: list[int], cause: str) -> None:
        self.award = (winners, cause)
        if self.withdrawn == self.award:
            self.withdrawn = None


class Table(Struct, kw_only=True):
    round: int
    number: int
    a: str
    b: str | None
    #: Its place in a bracket.
    node: str | None = None
    #: The confirmed result, and who gave it.
    score: Score | None = None
    source: Source | None = None
    reports: dict[Side, Score] = {}
    #: The ids of its matches that are not void, in order of play.
    games: list[str] = []
    #: A side for each game-loss penalty at this table.
    game_losses: list[Side] = []
    open_disputes: int = 0
    #: Time beyond the round's, and since when the table has not been using its time.
    extra_ms: int = 0
    stopped_ms: int | None = None
    #: Whether only a wait for entropy stops it, and how much of `extra_ms` such waits account for.
    awaits_entropy: bool = False
    waited_ms: int = 0
    #: What a judge last chose for the tables that depend on this one.
    downstream: Choice = "void"
    #: The replaced result that the bracket still goes by, because those tables were kept.
    kept: Score | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return (self.a,) if self.b is None else (self.a, self.b)

    @property
    def place(self) -> Place:
        return self.round, self.number

    def player(self, side: Side | None) -> str | None:
        return None if side is None else self.a if side == "a" else self.b

    def side_of(self, player: str) -> Side:
        return "a" if player == self.a else "b"


class Timer(Struct):
    length_ms: int | None = None
    #: The time used before `running_since`.
    used_ms: int = 0
    running_since: int | None = None
    #: What has been added to the length for outages since `running_since`.
    credited_ms: int = 0

    def elapsed_ms(self, now_ms: int) -> int:
        return self.used_ms + (0 if self.running_since is None else now_ms - self.running_since)

    def remaining_ms(self, now_ms: int, extra_ms: int = 0) -> int | None:
        """Negative once the time is up."""
        if self.length_ms is None:
            return None
        return self.length_ms + extra_ms - self.elapsed_ms(now_ms)

    def ends_ms(self, extra_ms: int = 0) -> int | None:
        if self.length_ms is None or self.running_since is None:
            return None
        return self.running_since + self.length_ms + extra_ms - self.used_ms


class Round(Struct, kw_only=True):
    number: int
    stage: Stage
    #: Its own, so that a change for later rounds leaves its tables as they ended.
    best_of: int
    scoring: Scoring = "match"
    phase: Literal["pairing", "draft", "published"] = "pairing"
    publish_when_paired: bool = True
    tables: dict[int, Table] = {}
    #: Each seated player's table.
    seats: dict[str, int] = {}
    #: The tables that the round is waiting for.
    open: set[int] = set()
    #: The nodes, by table number, of voided tables whose players are not known again yet.
    vacant: dict[int, str] = {}
    timer: Timer

    @property
    def finished(self) -> bool:
        return self.phase == "published" and not self.open and not self.vacant

    @property
    def status(self) -> str:
        return "finished" if self.finished else self.phase

    def table(self, number: int) -> Table:
        if number not in self.tables:
            raise NotFoundError("not_found", f"Round {self.number} has no table {number}.")
        return self.tables[number]

    def table_of(self, player: str) -> Table | None:
        return self.tables[self.seats[player]] if player in self.seats else None

    def in_order(self) -> list[Table]:
        return [self.tables[number] for number in sorted(self.tables)]


class Bracket(Struct):
    #: The best first.
    seeds: list[str]
    #: The round and the number of each node's published table.
    tables: dict[str, tuple[int, int]] = {}
    #: Which of a forfeited node's two players were still in, once play has moved on from there.
    forfeits: dict[str, dict[str, bool]] = {}


class Advance(Struct):
    """The rule of a cut to a later day: by `points` if it has them, and else by `size`."""

    size: int
    points: int | None


class Pods(Struct):
    #: Each pod's players, in order of seat.
    seats: list[list[str]]
    #: Each player's index in `seats`.
    pod_of: dict[str, int]
    first_round: int
    #: None until they are ended.
    last_round: int | None

    @classmethod
    def of(cls, seats: list[list[str]], first_round: int, last_round: int | None) -> "Pods":
        pod_of = {player: place for place, pod in enumerate(seats) for player in pod}
        return cls([list(pod) for pod in seats], pod_of, first_round, last_round)


class DrawnCheck(Struct):
    """A table that was drawn for a deck check."""

    draw: str
    round: int
    players: tuple[str, ...]


class Rescission(Struct, kw_only=True):
    #: None where a disqualified player was only reinstated, which leaves their table as it is.
    reason: str | None
    by: str
    at_ms: int
    #: It was too late to undo what the penalty did at its table.
    result_stands: bool = False


class Penalty(Struct, kw_only=True):
    id: str
    player: str
    kind: PenaltyKind
    reason: str
    infraction: str | None
    dispute: str | None
    match: str | None
    round: int
    seq: int
    at_ms: int
    by: str
    #: Where the player sat when it was given.
    given_at: Place | None
    #: A loss is either owed, or has fallen on a table, and online a game loss then on a match.
    is_owed: bool = False
    fell_on: Place | None = None
    lost_match: str | None = None
    #: The id of the opponent's game loss that cancels this one.
    cancelled_by: str | None = None
    #: For a disqualification: why the player was out already.
    dropped_before: DropCause | None = None
    rescission: Rescission | None = None

    @property
    def is_in_force(self) -> bool:
        return self.rescission is None and self.cancelled_by is None


class Dispute(Call, kw_only=True):
    round: int
    table: int
    players: tuple[str, ...]

    def is_about(self, table: Table) -> bool:
        return (self.round, self.table) == (table.round, table.number)


class Tournament(Aggregate, kw_only=True):
    engine: int
    seed: str
    settings: Settings
    status: Status = "registration"
    #: What the organizer may do next; None while a round is under way, and at the end.
    next_step: NextStep | None = None
    winner: str | None = None
    revealed: bool = False
    imported: bool = False
    #: True within the one write that imports it.
    importing: bool = False
    #: The Swiss rounds that came with the import.
    imported_rounds: int = 0

    players: dict[str, Player] = {}
    #: How many have ever registered, and how many are still in.
    entries: int = 0
    active: int = 0
    #: The players at round 1, which sets the default rounds and cut.
    attendance: int | None = None
    #: The card definitions of all decks, each as it was when it was first brought.
    defs: dict[str, Any] = {}
    #: Those who wait for a place, the first in line first. They are not among `players`.
    waiting: dict[str, Player] = {}
    decks_published: bool = False
    deck_checks: list[DrawnCheck] = []
    #: When each standing announcement was made, by its id.
    announcements: dict[str, int] = {}

    rounds: list[Round] = []
    #: The cuts to a later day, by the round that each follows.
    advances: dict[int, Advance] = {}
    #: Every draft's pods, in order of play.
    pods: list[Pods] = []
    bracket: Bracket | None = None
    #: Set by unpairing, so that `auto_advance` does not pair the round straight back.
    halted: bool = False
    voided_tables: list[Table] = []
    games: dict[str, Game] = {}
    #: With a fair deal: each player's void games, the oldest first.
    void_games: dict[str, list[str]] = {}
    penalties: list[Penalty] = []
    own_penalty_table: PenaltyTable | None = None
    reissues: list[Reissue] = []
    disputes: dict[str, Dispute] = {}
    open_disputes: int = 0

    #: The `seq` at which each match's orders last changed, oldest first.
    orders: dict[str, int] = {}
    #: The last `seq` with a change of orders, and the last with news for webhooks.
    orders_seq: int = 0
    news_seq: int = 0
    #: The time of event `orders_seq`.
    orders_ms: int = 0
    #: While the latest events are all unconfirmed reports, the hash of the one before them.
    before_reports: str | None = None

    @property
    def standings_hash(self) -> str:
        """The hash of the last event that may have changed the standings."""
        return self.before_reports or self.hash

    def player(self, player_id: str) -> Player:
        if player_id in self.waiting:
            message = "This player is on the waiting list, without a place."
            raise ConflictError("waiting", message, player=player_id)
        if player_id not in self.players:
            raise NotFoundError("not_found", "This tournament has no such player.")
        return self.players[player_id]

    def entrant(self, player_id: str) -> Player:
        """A player, or someone on the waiting list."""
        return self.waiting.get(player_id) or self.player(player_id)

    def has_entrant(self, player_id: str) -> bool:
        return player_id in self.players or player_id in self.waiting

    def place_in_line(self, player_id: str) -> int | None:
        return list(self.waiting).index(player_id) + 1 if player_id in self.waiting else None

    @property
    def decks_are_public(self) -> bool:
        is_open = self.settings.open_lists and any(self.published_rounds())
        return is_open or self.decks_published or self.revealed

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFoundError("not_found", f"Round {number} has not been paired.")
        return self.rounds[number - 1]

    def dispute(self, dispute_id: str) -> Dispute:
        if dispute_id not in self.disputes:
            raise NotFoundError("not_found", "This tournament has no such dispute.")
        return self.disputes[dispute_id]

    def penalty(self, penalty_id: str) -> Penalty:
        for penalty in self.penalties:
            if penalty.id == penalty_id:
                return penalty
        raise NotFoundError("not_found", "This tournament has no such penalty.")

    def penalties_in_force(self, player: str | None, kind: PenaltyKind) -> list[Penalty]:
        return [p for p in self.penalties if (p.player, p.kind) == (player, kind) and p.is_in_force]

    @property
    def penalty_table(self) -> PenaltyTable:
        is_competitive = self.settings.policy == "competitive"
        return self.own_penalty_table or (COMPETITIVE if is_competitive else CASUAL)

    def table_at(self, place: Place | None) -> Table | None:
        """None too for one that has been taken back."""
        if place is None or place[0] > len(self.rounds):
            return None
        return self.round(place[0]).tables.get(place[1])

    def table_of(self, game: Game) -> Table:
        return self.round(game.round).tables[game.table]

    def best_of_at(self, table: Table) -> int:
        return self.round(table.round).best_of

    def games_at(self, table: Table) -> list[Game]:
        return [self.games[match] for match in table.games]

    def published_rounds(self) -> Iterator[Round]:
        return (round_ for round_ in self.rounds if round_.phase == "published")

    def seeding(self) -> list[str]:
        """Every player: the seeded ones in order, and then the rest by lot."""
        players = sorted(self.players.values(), key=lambda p: (p.seed is None, p.seed, p.lot))
        return [player.id for player in players]

    def is_active(self, player_id: str) -> bool:
        player = self.players[player_id]
        return player.dropped is None and player.eliminated_after is None

    def recount_active(self) -> None:
        self.active = sum(map(self.is_active, self.players))

    def awaits_check_in(self, player_id: str) -> bool:
        """Whether round 1 would leave them out. With an earned bye, nobody need be there yet."""
        player = self.players[player_id]
        return self.settings.check_in and not (self.rounds or player.checked_in or player.byes)

    def pods_in(self, number: int) -> Pods | None:
        """Those that hold in a Swiss round, paired or not."""
        for pods in self.pods:
            if pods.first_round <= number <= (pods.last_round or number):
                return pods
        return None

    @property
    def coming_pods(self) -> Pods | None:
        """Those of the Swiss round that is under way, or else of the next."""
        if not self.pods or self.bracket is not None or self.settings.format != "swiss":
            return None
        is_under_way = bool(self.rounds) and not self.rounds[-1].finished
        number = len(self.rounds) + (not is_under_way)
        return self.pods_in(number) if number <= self.swiss_rounds else None

    @property
    def current_round(self) -> int:
        """The last round with play in it; a voided bracket round waits for its players."""
        waiting = 0
        for round_ in reversed(self.rounds):
            if round_.tables or not round_.vacant:
                break
            waiting += 1
        return len(self.rounds) - waiting

    @property
    def swiss_rounds(self) -> int:
        paired = sum(round_.stage == "swiss" for round_ in self.rounds)
        if paired and paired == self.imported_rounds:
            return self.settings.rounds or paired
        return self.settings.rounds or max(paired, suited_to(self.attendance or self.active)[0])

    @property
    def cut_size(self) -> int:
        settings = self.settings
        if settings.eliminates:
            return 0
        if self.bracket is not None:
            return len(self.bracket.seeds)
        if settings.top_cut is not None:
            return settings.top_cut
        return suited_to(self.attendance or self.active)[1] if settings.format == "swiss" else 0


@dataclass(slots=True)
class Folding:
    """A tournament while one event is folded into it, and the facts that the event has caused."""

    tournament: Tournament
    seq: int
    now_ms: int
    actor: str
    facts: list[Fact] = field(default_factory=list)

    def add_fact(self, kind: str, /, **fields: object) -> None:
        """Record a fact. Everyone may read it."""
        self.facts.append({"type": kind, **fields})

    def order(self, game: Game) -> None:
        """Make it due work to bring a match into line with its `Game`."""
        tournament = self.tournament
        tournament.orders.pop(game.match, None)
        tournament.orders[game.match] = tournament.orders_seq = self.seq
        tournament.orders_ms = self.now_ms
