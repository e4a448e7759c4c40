"""Standings from an event file: a whole Swiss event's players and results, as JSON."""

from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from projections.errors import InvalidError
from projections.games.kit.text import decode_text
from projections.tournament.scores import Games, Kind, Score
from projections.tournament.settings import Points, Settings, Tiebreak, check_settings
from projections.tournament.standings import Played, Standing, rank_players

MAX_EVENT_FILE_BYTES = 32 * 2**20


class EventFileError(ValueError):
    """An event file cannot be read. The message names the cause."""


class _Table(Struct):
    a: str
    wins_a: Games
    wins_b: Games
    b: str | None = None
    draws: Games = 0
    kind: Kind = "played"


class _Options(Struct, forbid_unknown_fields=True):
    floor: str | float = Tiebreak().floor
    floor_own_gw: bool = Tiebreak().floor_own_gw


class _EventFile(Struct):
    players: Annotated[list[str], Meta(min_length=1)]
    rounds: list[list[_Table]]
    options: _Options = msgspec.field(default_factory=_Options)
    points: Points = Points()


def standings_from_file(data: bytes) -> list[Standing]:
    if len(data) > MAX_EVENT_FILE_BYTES:
        raise EventFileError(f"The file is larger than {MAX_EVENT_FILE_BYTES // 2**20} MB.")
    if not data.strip():
        raise EventFileError("The file is empty.")
    try:
        event = msgspec.json.decode(decode_text(data), type=_EventFile, strict=False)
        options = {"floor": str(event.options.floor), "floor_own_gw": event.options.floor_own_gw}
        tiebreak = msgspec.convert(options, Tiebreak)
        check_settings(Settings(format="swiss", points=event.points, tiebreak=tiebreak))
    except (ValueError, RecursionError, InvalidError) as error:
        raise EventFileError(f"This is not an event file: {error}") from error
    _require_once(event.players, "The list of players")
    known, tables = set(event.players), []
    for number, round_ in enumerate(event.rounds, start=1):
        seated = [player for table in round_ for player in (table.a, table.b) if player is not None]
        _require_once(seated, f"Round {number}")
        for player in seated:
            if player not in known:
                raise EventFileError(f"Round {number} seats {player!r}, who is not in `players`.")
        tables += [Played(t.a, t.b, Score(t.wins_a, t.wins_b, t.draws, t.kind)) for t in round_]
    return rank_players(event.players, tables, event.points, tiebreak)


def _require_once(players: list[str], where: str) -> None:
    for player, times in Counter(players).most_common(1):
        if times > 1:
            raise EventFileError(f"{where} has {player!r} {times} times.")
