"""The events of a tournament's stream. They hold ids, never people's names.

An event's data is for staff. Its facts say what everyone may know of it.
"""

from typing import Any, ClassVar, Literal, TypeAlias

from msgspec import Struct

from events.codec import Body, Codec
from projections.match.events import Count, PinnedDeck
from projections.tournament.policy import PenaltyKind, PenaltyTable
from projections.tournament.scores import Score
from projections.tournament.settings import Settings

#: Raised by any change to the folds that an old log would notice.
#: 2: reports that leave out a game loss go to staff; only penalties in force are owed again.
ENGINE = 2

Choice: TypeAlias = Literal["keep", "void"]
Missed: TypeAlias = Literal["loss", "bye", "none"]
DropCause: TypeAlias = Literal["dropped", "no_check_in", "no_show", "disqualified"]
DeckCheck: TypeAlias = Literal["unchecked", "passed", "failed"]
GameOutcome: TypeAlias = Literal["a", "b", "draw"]
#: Two players, or one and None for a bye.
Pair: TypeAlias = tuple[str, str | None]
Fact: TypeAlias = dict[str, Any]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    player: str
    seed: int | None = None
    bot: str | None = None
    #: A definition that the tournament has pinned before is null here.
    deck: PinnedDeck | None = None
    missed: Missed = "none"


class TournamentCreated(Body, frozen=True, kw_only=True):
    TYPE: ClassVar[str] = "tournament_created"

    tournament: str
    engine: int = ENGINE
    #: The recorded randomness: it orders unseeded players and breaks perfect ties.
    seed: str
    settings: Settings
    #: Its first events bring in what took place elsewhere, up to `ImportEnded`.
    imported: bool = False


class SettingsChanged(Body, frozen=True):
    TYPE: ClassVar[str] = "settings_changed"

    settings: Settings


class PlayersRegistered(Body, frozen=True):
    TYPE: ClassVar[str] = "players_registered"

    entries: list[Entry]


class PlayerChanged(Body, frozen=True, omit_defaults=True):
    """None leaves a field as it is; a negative `seed` clears it."""

    TYPE: ClassVar[str] = "player_changed"

    player: str
    seed: int | None = None
    deck: PinnedDeck | None = None
    checked_in: bool | None = None
    deck_check: DeckCheck | None = None


class PlayerRenamed(Body, frozen=True):
    """The name in the record has been changed or erased, and the player's matches must follow."""

    TYPE: ClassVar[str] = "player_renamed"

    player: str


class TokenReissued(Body, frozen=True):
    TYPE: ClassVar[str] = "token_reissued"

    player: str


class PlayerRemoved(Body, frozen=True):
    TYPE: ClassVar[str] = "player_removed"

    player: str


class PlayerAdmitted(Body, frozen=True):
    """Staff give a place to someone on the waiting list."""

    TYPE: ClassVar[str] = "player_admitted"

    player: str


class DecksPublished(Body, frozen=True):
    TYPE: ClassVar[str] = "decks_published"


class DeckChecksDrawn(Body, frozen=True):
    TYPE: ClassVar[str] = "deck_checks_drawn"

    draw: str
    #: Of the latest round.
    tables: list[int]


class Announced(Body, frozen=True):
    TYPE: ClassVar[str] = "announced"

    announcement: str


class AnnouncementWithdrawn(Body, frozen=True):
    TYPE: ClassVar[str] = "announcement_withdrawn"

    announcement: str


class PlayerDropped(Body, frozen=True):
    TYPE: ClassVar[str] = "player_dropped"

    player: str


class PlayerReinstated(Body, frozen=True):
    TYPE: ClassVar[str] = "player_reinstated"

    player: str


class PenaltyGiven(Body, frozen=True):
    TYPE: ClassVar[str] = "penalty_given"
    V: ClassVar[int] = 2

    player: str
    kind: PenaltyKind
    reason: str
    #: Its id. Without one, it goes by its `seq`.
    penalty: str | None = None
    infraction: str | None = None
    #: The call that it came of, and that call's match unless it is about a table.
    dispute: str | None = None
    match: str | None = None


class PenaltyRescinded(Body, frozen=True):
    TYPE: ClassVar[str] = "penalty_rescinded"

    penalty: str
    reason: str
    #: Matches that cannot go on from where they were, and are played again if need be.
    revealed: list[str] = []


class PenaltyTableSet(Body, frozen=True):
    """The organizer's own table, or None for that of the `policy` again."""

    TYPE: ClassVar[str] = "penalty_table_set"

    table: PenaltyTable | None


class RoundOrdered(Body, frozen=True):
    TYPE: ClassVar[str] = "round_ordered"

    round: int
    publish: bool
    #: The organizer gives its tables, so it may go past the Swiss rounds that attendance suggests.
    by_hand: bool = False


class RoundPaired(Body, frozen=True):
    """The pairing that a worker or the organizer chose, as a draft."""

    TYPE: ClassVar[str] = "round_paired"

    round: int
    tables: list[Pair]


class RoundPublished(Body, frozen=True):
    TYPE: ClassVar[str] = "round_published"

    round: int


class TablesReseated(Body, frozen=True):
    """These tables replace those at which their players sat."""

    TYPE: ClassVar[str] = "tables_reseated"

    round: int
    tables: list[Pair]
    sit_out: list[str] = []


class RoundUnpaired(Body, frozen=True):
    TYPE: ClassVar[str] = "round_unpaired"

    round: int
    #: Needed to throw results away.
    reason: str = ""


class TimerChanged(Body, frozen=True):
    TYPE: ClassVar[str] = "timer_changed"

    round: int
    action: Literal["start", "pause", "extend"]
    ms: Count | None = None
    table: int | None = None


class RoundTimeCredited(Body, frozen=True):
    """An online round gets back the time for which the service was away."""

    TYPE: ClassVar[str] = "round_time_credited"

    round: int
    lost_ms: Count


class ResultReported(Body, frozen=True):
    TYPE: ClassVar[str] = "result_reported"

    round: int
    table: int
    player: str
    score: Score


class ResultEntered(Body, frozen=True):
    """Staff enter a result, correct it, or withdraw it with a `score` of None."""

    TYPE: ClassVar[str] = "result_entered"

    round: int
    table: int
    score: Score | None
    reason: str = ""
    downstream: Choice | None = None


class GameReported(Body, frozen=True, kw_only=True):
    """How a match stood just after its event `match_seq`. The highest `match_seq` holds."""

    TYPE: ClassVar[str] = "game_reported"

    match: str
    match_seq: int
    match_hash: str
    outcome: GameOutcome | None
    #: The `reason` of the match's result.
    cause: str = ""
    disputed: bool = False
    #: By a judge, and unfinished.
    paused: bool = False
    #: For its players' entropy.
    waiting: bool = False
    #: What a judge chose with a rewind or an award since the last report.
    later_games: Choice | None = None
    downstream: Choice | None = None


class CutMade(Body, frozen=True):
    TYPE: ClassVar[str] = "cut_made"

    #: The best first.
    players: list[str]


class FieldAdvanced(Body, frozen=True):
    """The cut to a later day, after the latest round."""

    TYPE: ClassVar[str] = "field_advanced"

    #: Those who go on, the best first.
    players: list[str]
    #: The least that it took, if the cut was by points.
    points: int | None = None


class AdvanceWithdrawn(Body, frozen=True):
    TYPE: ClassVar[str] = "advance_withdrawn"


class PodsSeated(Body, frozen=True):
    TYPE: ClassVar[str] = "pods_seated"

    #: Each pod's players, in order of seat.
    pods: list[list[str]]
    #: For how many rounds they hold; None until they are ended.
    rounds: Count | None = None


class PodsEnded(Body, frozen=True):
    TYPE: ClassVar[str] = "pods_ended"


class TermsChanged(Body, frozen=True, omit_defaults=True):
    """What holds for one player alone. None leaves a field as it is; table 0 clears it."""

    TYPE: ClassVar[str] = "terms_changed"

    player: str
    missed: Missed | None = None
    byes: Count | None = None
    fixed_table: Count | None = None
    #: They go on, though they missed a cut to a later day.
    readmitted: bool = False


class ImportedTable(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    table: int
    a: str
    b: str | None
    score: Score | None
    node: str | None = None
    kept: Score | None = None


class BracketImported(Body, frozen=True):
    TYPE: ClassVar[str] = "bracket_imported"

    seeds: list[str]
    #: For each node that a drop has decided, whether each of its two players was still in.
    walkovers: dict[str, dict[str, bool]]


class RoundImported(Body, frozen=True):
    """The next round, as published, with the results that it has."""

    TYPE: ClassVar[str] = "round_imported"

    tables: list[ImportedTable]


class DropsImported(Body, frozen=True):
    TYPE: ClassVar[str] = "drops_imported"

    #: By player.
    causes: dict[str, DropCause]


class ImportEnded(Body, frozen=True):
    TYPE: ClassVar[str] = "import_ended"

    #: Those who entered a round robin late, which changes how many tables it owes everyone.
    late: list[str] = []


class TableDisputed(Body, frozen=True):
    TYPE: ClassVar[str] = "table_disputed"

    dispute: str
    round: int
    table: int
    reason: str


class TableRuled(Body, frozen=True):
    """An award's result is an event of its own, stored with this one and just before it."""

    TYPE: ClassVar[str] = "table_ruled"

    dispute: str
    outcome: Literal["dismiss", "award", "ruling"]
    reason: str


class TableAppealed(Body, frozen=True):
    """It opens the dispute again. Staff may enter it for the `player`."""

    TYPE: ClassVar[str] = "table_appealed"

    dispute: str
    player: str
    reason: str


class TournamentRevealed(Body, frozen=True):
    TYPE: ClassVar[str] = "tournament_revealed"


CODEC = Codec(
    [
        TournamentCreated,
        SettingsChanged,
        PlayersRegistered,
        PlayerChanged,
        PlayerRenamed,
        TokenReissued,
        PlayerRemoved,
        PlayerAdmitted,
        DecksPublished,
        DeckChecksDrawn,
        Announced,
        AnnouncementWithdrawn,
        PlayerDropped,
        PlayerReinstated,
        PenaltyGiven,
        PenaltyRescinded,
        PenaltyTableSet,
        RoundOrdered,
        RoundPaired,
        RoundPublished,
        TablesReseated,
        RoundUnpaired,
        TimerChanged,
        RoundTimeCredited,
        ResultReported,
        ResultEntered,
        GameReported,
        CutMade,
        FieldAdvanced,
        AdvanceWithdrawn,
        PodsSeated,
        PodsEnded,
        TermsChanged,
        BracketImported,
        RoundImported,
        DropsImported,
        ImportEnded,
        TableDisputed,
        TableRuled,
        TableAppealed,
        TournamentRevealed,
    ],
    # Every field that version 2 adds has a default.
    {(PenaltyGiven.TYPE, 1): dict},
)


def player_actor(player: str) -> str:
    return f"player:{player}"
