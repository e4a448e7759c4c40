"""The event file: an event's players and results by name, as JSON. Its shape, and reading one."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from projections.errors import InvalidError
from projections.games.kit.text import decode_text
from projections.tournament.events import DropCause
from projections.tournament.scores import Games, Kind, Score, Scoring, Side, check_games
from projections.tournament.settings import (
    MAX_ROUNDS,
    Format,
    Points,
    Settings,
    Tiebreak,
    check_settings,
)

MAX_EVENT_FILE_BYTES = 32 * 2**20
MAX_TABLE_NUMBER = 99_999
_MINUTE_MS = 60_000
_Minutes = Annotated[float, Meta(ge=0, le=31 * 24 * 60)]
_TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLE_NUMBER)]
_RoundNumber = Annotated[int, Meta(ge=1, le=1000)]


class EventFileError(ValueError):
    """An event file cannot be read. The message names the cause."""


class FileTable(Struct, kw_only=True):
    table: _TableNumber | None = None
    a: str
    b: str | None = None
    #: Both None while the table is open.
    wins_a: Games | None
    wins_b: Games | None
    draws: Games = 0
    kind: Kind = "played"
    games: tuple[Side | None, ...] = ()
    #: Its place in a bracket; else it is found from the players.
    node: str | None = None
    #: The earlier result that a bracket went on by, where a correction kept its later tables.
    kept: Score | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return (self.a,) if self.b is None else (self.a, self.b)

    @property
    def score(self) -> Score | None:
        if self.wins_a is None or self.wins_b is None:
            return None
        return Score(self.wins_a, self.wins_b, self.draws, self.kind, self.games)


def file_table(number: int | None, a: str, b: str | None, score: Score | None) -> FileTable:
    if score is None:
        return FileTable(table=number, a=a, b=b, wins_a=None, wins_b=None)
    return FileTable(table=number, a=a, b=b, **msgspec.structs.asdict(score))


class FileEntry(Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    deck: Annotated[str, Meta(max_length=200)] | None = None
    dropped: DropCause | None = None
    byes: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = 0
    fixed_table: _TableNumber | None = None
    #: They entered a round robin after its first round.
    late: bool = False


class FileAdvance(Struct, forbid_unknown_fields=True):
    after_round: _RoundNumber
    players: list[str]


class FilePods(Struct, forbid_unknown_fields=True):
    first_round: _RoundNumber
    seats: Annotated[list[list[str]], Meta(min_length=1)]
    last_round: _RoundNumber | None = None


class FileBracket(Struct, forbid_unknown_fields=True):
    seeds: list[str]
    #: A top cut's. An elimination event's are the file's own.
    rounds: list[list[FileTable]] = []
    #: For each node that a drop has decided, whether each of its two players was still in.
    walkovers: dict[str, dict[str, bool]] = {}


class Details(Struct, forbid_unknown_fields=True):
    """All that it takes to go on with an event, beyond its results. Names are the API's."""

    format: Format = "swiss"
    game: str | None = None
    mode: str | None = None
    rounds: int | None = None
    top_cut: int | None = None
    advance_after: int | None = None
    best_of: int = 3
    top_cut_best_of: int | None = None
    round_minutes: _Minutes | None = 50
    top_cut_minutes: _Minutes | None = None
    final_reset: bool = True
    #: By name. Without it, whoever is not in the last round has dropped.
    entries: dict[str, FileEntry] | None = None
    advances: list[FileAdvance] = []
    pods: list[FilePods] = []
    bracket: FileBracket | None = None


class Options(Struct, forbid_unknown_fields=True):
    floor: str | float = Tiebreak().floor
    floor_own_gw: bool = Tiebreak().floor_own_gw


class EventFile(Struct, kw_only=True):
    """Other fields are ignored, so what turnback adds stands under its own name."""

    name: Any = None
    scoring: Scoring = "match"
    options: Options = msgspec.field(default_factory=Options)
    points: Points = Points()
    players: Annotated[list[str], Meta(min_length=1)]
    #: Without a top cut's, which decide places and no figures.
    rounds: list[list[FileTable]]
    turnback: Details | None = None

    @property
    def all_rounds(self) -> list[list[FileTable]]:
        return [*self.rounds, *self.bracket.rounds] if self.bracket else self.rounds

    @property
    def bracket(self) -> FileBracket | None:
        return self.turnback.bracket if self.turnback else None

    def settings(self) -> Settings:
        details = self.turnback or Details()
        copied = ("format", "game", "mode", "rounds", "top_cut", "advance_after", "best_of")
        given = {
            **{name: getattr(details, name) for name in (*copied, "top_cut_best_of")},
            "final_reset": details.final_reset,
            "round_ms": _in_ms(details.round_minutes) or None,
            "top_cut_ms": _in_ms(details.top_cut_minutes),
            "scoring": self.scoring,
            "points": msgspec.structs.asdict(self.points),
            "tiebreak": {**msgspec.structs.asdict(self.options), "floor": str(self.options.floor)},
        }
        try:
            settings = msgspec.convert(given, Settings)
            check_settings(settings)
        except (msgspec.ValidationError, InvalidError) as error:
            raise EventFileError(f"This is not an event file: {error}") from error
        return settings


class _BareTable(Struct):
    a: str
    wins_a: Games | None
    wins_b: Games | None
    b: str | None = None
    draws: Games = 0
    kind: Kind = "played"


class _BareFile(Struct):
    """What decides the figures, and the two fields that show a file to be meant for more."""

    players: Annotated[list[str], Meta(min_length=1)]
    rounds: list[list[_BareTable]]
    options: Options = msgspec.field(default_factory=Options)
    points: Points = Points()
    scoring: Any = None
    turnback: Any = None


def read_event_file(data: bytes) -> EventFile:
    if len(data) > MAX_EVENT_FILE_BYTES:
        raise EventFileError(f"The file is larger than {MAX_EVENT_FILE_BYTES // 2**20} MB.")
    if not data.strip():
        raise EventFileError("The file is empty.")
    try:
        event = _decoded(decode_text(data))
    except (ValueError, RecursionError) as error:
        raise EventFileError(f"This is not an event file: {error}") from error
    event.settings()
    _check_names(event)
    for number, round_ in enumerate(event.all_rounds, start=1):
        for table in round_:
            if event.scoring != "two_game":
                table.games = ()
            _check_score(table, f"Round {number}, the table of {table.a!r}")
    return event


def _decoded(text: str) -> EventFile:
    """Another program's file may use our optional fields' names for things of its own."""
    try:
        return msgspec.json.decode(text, type=EventFile, strict=False)
    except msgspec.ValidationError as error:
        bare = msgspec.json.decode(text, type=_BareFile, strict=False)
        if bare.turnback is not None or "two" in str(bare.scoring).lower():
            raise error from None
        rounds = [[FileTable(**msgspec.structs.asdict(t)) for t in r] for r in bare.rounds]
        return EventFile(
            options=bare.options, points=bare.points, players=bare.players, rounds=rounds
        )


def _check_names(event: EventFile) -> None:
    _require_once(event.players, "The list of players")
    known, details = set(event.players), event.turnback or Details()

    def check(players: Iterable[str], where: str) -> None:
        listed = list(players)
        _require_once(listed, where)
        for player in listed:
            if player not in known:
                raise EventFileError(f"{where} seats {player!r}, who is not in `players`.")

    for number, round_ in enumerate(event.all_rounds, start=1):
        check((player for table in round_ for player in table.players), f"Round {number}")
    check(details.entries or (), "`entries`")
    if details.bracket is not None:
        for players in (details.bracket.seeds, *details.bracket.walkovers.values()):
            check(players, "The bracket")
    for advance in details.advances:
        check(advance.players, f"The cut after round {advance.after_round}")
    for pods in details.pods:
        check((p for pod in pods.seats for p in pod), f"The draft of round {pods.first_round}")


def _check_score(table: FileTable, where: str) -> None:
    if (table.wins_a is None) != (table.wins_b is None):
        raise EventFileError(f"{where}: give both players' wins, or null for both.")
    try:
        if table.score is not None:
            check_games(table.score)
    except InvalidError as error:
        raise EventFileError(f"{where}: {error.detail}") from error


def _require_once(players: list[str], where: str) -> None:
    for player, times in Counter(players).most_common(1):
        if times > 1:
            raise EventFileError(f"{where} has {player!r} {times} times.")


def _in_ms(minutes: float | None) -> int | None:
    return None if minutes is None else round(minutes * _MINUTE_MS)
