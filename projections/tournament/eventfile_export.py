"""From a tournament to an event file. It holds what is published, by name."""

from collections.abc import Mapping
from itertools import chain

import msgspec

from projections.tournament import records
from projections.tournament.bracket import nodes_of
from projections.tournament.byes import missed_score, rounds_missed
from projections.tournament.cuts import went_on
from projections.tournament.eventfile import (
    Details,
    EventFile,
    FileAdvance,
    FileBracket,
    FileEntry,
    FilePods,
    FileTable,
    Options,
    file_table,
)
from projections.tournament.names import told_apart
from projections.tournament.settings import MAX_ROUNDS
from projections.tournament.state import Round, Table, Tournament
from projections.tournament.views import Reader, View, minutes, player_view, standings_view

_FIGURES = ("points", "omw", "gw", "ogw", "game_wins", "opponent_points", "second_game_wins")


def event_file_view(reader: Reader) -> View:
    """With `standings` for other programs. Reading a file never looks at them."""
    names = distinct_names(reader)
    view: View = msgspec.to_builtins(event_file_of(reader))
    view["standings"] = [
        {"player": names[row["player"]], **{name: row[name] for name in _FIGURES if name in row}}
        for row in standings_view(reader)
    ]
    return view


def event_file_of(reader: Reader) -> EventFile:
    tournament, names = reader.tournament, distinct_names(reader)
    settings, bracket = tournament.settings, tournament.bracket
    played = [round_ for round_ in tournament.published_rounds() if round_.tables]
    in_cut = [r for r in played if r.stage == "bracket" and not settings.eliminates]
    details = _details(reader, names)
    # An elimination event's draw is part of its first round's draft.
    if bracket is not None and played:
        rounds = [_tables(tournament, round_, names) for round_ in in_cut]
        walkovers = {
            node: {names[player]: is_in for player, is_in in players.items()}
            for node, players in bracket.forfeits.items()
        }
        details.bracket = FileBracket([names[p] for p in bracket.seeds], rounds, walkovers)
    return EventFile(
        name=reader.record.get(records.NAME, ""),
        scoring=settings.scoring,
        options=Options(settings.tiebreak.floor, settings.tiebreak.floor_own_gw),
        points=settings.points,
        players=[names[player] for player in tournament.seeding()],
        rounds=[_tables(tournament, r, names) for r in played[: len(played) - len(in_cut)]],
        turnback=details,
    )


def distinct_names(reader: Reader) -> dict[str, str]:
    """By id. A namesake, or a second erased name, gets a number."""
    players = reader.tournament.players
    return dict(zip(players, told_apart([str(reader.name(p)) for p in players]), strict=True))


def _details(reader: Reader, names: Mapping[str, str]) -> Details:
    tournament, settings = reader.tournament, reader.tournament.settings
    rounds, top_cut = settings.rounds, settings.top_cut
    if tournament.attendance is not None:
        planned = tournament.swiss_rounds
        rounds = planned if settings.format == "swiss" and planned <= MAX_ROUNDS else None
        top_cut = tournament.cut_size
    entries = {}
    for player in tournament.players.values():
        shown = player_view(reader, player)
        deck, fixed_table = shown.get("deck"), shown.get("fixed_table")
        is_late = settings.format == "round_robin" and player.joined_after > 0
        entry = FileEntry(player.seed, deck, player.dropped, player.byes, fixed_table, is_late)
        if entry != FileEntry():
            entries[names[player.id]] = entry
    return Details(
        format=settings.format,
        game=settings.game,
        mode=settings.mode,
        rounds=rounds,
        top_cut=top_cut,
        advance_after=settings.advance_after,
        best_of=settings.best_of,
        top_cut_best_of=settings.top_cut_best_of,
        round_minutes=minutes(settings.round_ms),
        top_cut_minutes=minutes(settings.top_cut_ms),
        final_reset=settings.final_reset,
        entries=entries,
        advances=[
            FileAdvance(after, sorted(names[player] for player in went_on(tournament, after)))
            for after in sorted(tournament.advances)
        ],
        pods=[
            FilePods(p.first_round, [[names[one] for one in pod] for pod in p.seats], p.last_round)
            for p in tournament.pods
        ],
    )


def _tables(tournament: Tournament, round_: Round, names: Mapping[str, str]) -> list[FileTable]:
    """A round that a late entry missed becomes a table without an opponent."""
    seated = round_.in_order()
    if tournament.bracket is not None and round_.stage == "bracket":
        # From the top of the bracket down, which is how a sheet of results fills one.
        places = {node.id: n for n, node in enumerate(nodes_of(tournament, tournament.bracket))}
        seated.sort(key=lambda table: places[str(table.node)])
    missed = (
        file_table(None, names[player.id], None, score)
        for player in tournament.players.values()
        if player.joined_after and any(r is round_ for r in rounds_missed(tournament, player))
        if (score := missed_score(player, round_))
    )
    return list(chain((_seated(table, names) for table in seated), missed))


def _seated(table: Table, names: Mapping[str, str]) -> FileTable:
    b = None if table.b is None else names[table.b]
    given = file_table(table.number, names[table.a], b, table.score)
    given.node, given.kept = table.node, table.kept
    return given
