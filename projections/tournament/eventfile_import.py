"""From an event file to a tournament: the settings that it implies, and the events that make it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import TypeAlias

import msgspec

from events.codec import Body
from projections.errors import RejectedError
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.eventfile import (
    Details,
    EventFile,
    EventFileError,
    FileBracket,
    FileEntry,
    FileTable,
)
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.scores import with_two_games
from projections.tournament.settings import MAX_BEST_OF, MAX_ROUNDS, Settings, suited_to
from projections.tournament.standings import Played, rank_players
from projections.tournament.state import Tournament
from projections.tournament.views import Reader, View, standing_row, standings_view

MAX_TABLES = 65_536
MAX_FILE_ROUNDS = 128
_Drops: TypeAlias = dict[int, dict[str, events.DropCause]]


def settings_of(
    event: EventFile, rounds: int | None = None, top_cut: int | None = None
) -> Settings:
    """`rounds` and `top_cut` overrule the file's.

    A Swiss event with no plan is over if all its results are in, and else goes by attendance.
    """
    settings, played = event.settings(), len(event.rounds)
    rounds = rounds or settings.rounds
    top_cut = settings.top_cut if top_cut is None else top_cut
    if settings.format == "swiss" and rounds is not None and rounds < played:
        raise EventFileError(f"The file has {played} rounds, which is more than {rounds}.")
    if settings.format == "swiss" and rounds is None and played and not event.bracket:
        if any(table.score is None and table.b is not None for table in event.rounds[-1]):
            rounds = min(MAX_ROUNDS, max(played, suited_to(len(event.players))[0]))
        elif top_cut is None:
            top_cut = 0
    return msgspec.structs.replace(settings, rounds=rounds, top_cut=top_cut)


def entries_of(event: EventFile) -> dict[str, FileEntry]:
    """By name. A file that does not say who has dropped leaves them out of its last round."""
    details = event.turnback or Details()
    if details.entries is not None:
        return details.entries
    if details.format == "round_robin" and event.rounds:
        first = {player for table in event.rounds[0] for player in table.players}
        return {name: FileEntry(late=True) for name in event.players if name not in first}
    if details.format != "swiss" or not event.rounds:
        return {}
    still_in = {player for table in event.rounds[-1] for player in table.players}
    still_in.update(details.bracket.seeds if details.bracket else ())
    for advance in details.advances:
        still_in.update(set(event.players) - set(advance.players))
    return {name: FileEntry(dropped="dropped") for name in event.players if name not in still_in}


def doubts_about(event: EventFile, settings: Settings) -> list[str]:
    """What an organizer should look at before importing."""
    doubts, rounds = [], event.all_rounds
    is_inferred = event.turnback is None or event.turnback.entries is None
    if is_inferred and (absent := sum(bool(entry.dropped) for entry in entries_of(event).values())):
        who = "1 player has" if absent == 1 else f"{absent} players have"
        doubts.append(f"{who} no table in round {len(event.rounds)}, so they count as dropped.")
    for number, round_ in enumerate(rounds, start=1):
        most = max(2, settings.best_of_in("swiss" if number <= len(event.rounds) else "bracket"))
        for table in (table for table in round_ if table.b is not None):
            where, score = f"Round {number}, {table.a} against {table.b}", table.score
            if score is None and number < len(rounds):
                doubts.append(f"{where}: there is no result, so the table stays open.")
            elif score is not None and score.wins_a + score.wins_b > most:
                doubts.append(f"{where}: {score.wins_a}-{score.wins_b} is past a best of {most}.")
    return doubts


def import_into(event: EventFile, ids: Mapping[str, str], emit: Callable[[Body], object]) -> None:
    """Emit all that follows an imported tournament's creation. `ids` go by name."""
    _check_size(event)
    for where, body in _events_of(event, ids):
        try:
            emit(body)
        except RejectedError as refusal:
            detail = refusal.detail.removeprefix("tables: ")
            for name, player in ids.items():
                detail = detail.replace(f"Player {player} ", f"{name} ")
            raise EventFileError(f"{where}: {detail}") from refusal


def standings_of(event: EventFile) -> list[View]:
    """With each player's name for an id."""
    if event.turnback is None:
        return _plain_standings(event)
    transaction = unstored_tournament("", 0)
    settings = settings_of(event)
    created = events.TournamentCreated(tournament="", seed="", settings=settings, imported=True)
    transaction.emit(created, "file")
    ids = {name: f"p{number}" for number, name in enumerate(event.players)}
    import_into(event, ids, lambda body: transaction.emit(body, "file"))
    names = {player: name for name, player in ids.items()}
    rows = standings_view(Reader(transaction.state, {}))
    return [{**row, "player": names[row["player"]], "name": names[row["player"]]} for row in rows]


def unstored_tournament(tournament_id: str, now_ms: int) -> Transaction[Tournament]:
    return Transaction(TOURNAMENTS, tournament_id, None, {}, now_ms, _no_past)


def _plain_standings(event: EventFile) -> list[View]:
    """Results alone need no tournament, and so are held to none of its limits."""
    tables = [Played(t.a, t.b, t.score) for round_ in event.rounds for t in round_ if t.score]
    ranked = rank_players(event.players, tables, event.settings())
    return [
        {**standing_row(rank, standing, standing.player), "dropped": False}
        for rank, standing in enumerate(ranked, start=1)
    ]


def _no_past(seq: int) -> Tournament:
    raise AssertionError("no tournament event looks back")


def _check_size(event: EventFile) -> None:
    rounds, details = event.all_rounds, event.turnback or Details()
    if max(len(rounds), len(details.pods), len(details.advances)) > MAX_FILE_ROUNDS:
        raise EventFileError(f"An import takes at most {MAX_FILE_ROUNDS} rounds.")
    if sum(map(len, rounds)) > MAX_TABLES:
        raise EventFileError(f"An import takes at most {MAX_TABLES:,} tables.")
    for number, round_ in enumerate(rounds, start=1):
        if not round_:
            raise EventFileError(f"Round {number} has no tables.")
    stages = [
        *(a.after_round for a in details.advances),
        *(p.first_round - 1 for p in details.pods),
    ]
    if stages and (details.format != "swiss" or max(stages) > len(event.rounds)):
        raise EventFileError("Each cut to a later day and each draft must follow a Swiss round.")
    if details.bracket and not event.rounds:
        raise EventFileError("A file with a bracket needs `rounds`.")


def _events_of(event: EventFile, ids: Mapping[str, str]) -> Iterator[tuple[str, Body]]:
    """Each with the part of the file that it comes from."""
    details, entries = event.turnback or Details(), entries_of(event)
    seeds = {name: entry.seed for name, entry in entries.items()}
    field = [events.Entry(player=ids[name], seed=seeds.get(name)) for name in event.players]
    yield "The players", events.PlayersRegistered(field)
    for name, entry in entries.items():
        fixed_table = None if entry.dropped else entry.fixed_table
        if entry.byes or fixed_table:
            yield name, events.TermsChanged(ids[name], byes=entry.byes, fixed_table=fixed_table)
    drops = _drops_by_round(event, entries, ids)
    before_bracket = 0 if event.settings().eliminates else len(event.rounds)
    for number, round_ in enumerate([[], *event.all_rounds]):
        where = f"Round {number}" if number else "Before round 1"
        if round_:
            is_two_game = event.scoring == "two_game" and number <= len(event.rounds)
            yield where, events.RoundImported(_tables(round_, ids, where, is_two_game))
        if drops[number]:
            yield where, events.DropsImported(drops[number])
        for advance in details.advances:
            if advance.after_round == number:
                yield where, events.FieldAdvanced([ids[name] for name in advance.players])
        for pods in details.pods:
            if pods.first_round == number + 1:
                seats = [[ids[name] for name in pod] for pod in pods.seats]
                length = pods.last_round and max(1, pods.last_round - number)
                yield where, events.PodsSeated(seats, length)
        if details.bracket and number == before_bracket:
            yield "The bracket", _bracket(details.bracket, ids)
    late = [ids[name] for name, entry in entries.items() if entry.late]
    yield "The bracket", events.ImportEnded(late)


def _bracket(bracket: FileBracket, ids: Mapping[str, str]) -> events.BracketImported:
    walkovers = {
        node: {ids[name]: is_in for name, is_in in players.items()}
        for node, players in bracket.walkovers.items()
    }
    return events.BracketImported([ids[name] for name in bracket.seeds], walkovers)


def _drops_by_round(
    event: EventFile, entries: Mapping[str, FileEntry], ids: Mapping[str, str]
) -> _Drops:
    """Each drop follows the player's last table."""
    last = {
        name: number
        for number, round_ in enumerate(event.all_rounds, start=1)
        for table in round_
        for name in table.players
    }
    drops: _Drops = defaultdict(dict)
    for name, entry in entries.items():
        if entry.dropped is not None:
            drops[last.get(name, 0)][ids[name]] = entry.dropped
    return drops


def _tables(
    round_: list[FileTable], ids: Mapping[str, str], where: str, is_two_game: bool
) -> list[events.ImportedTable]:
    numbered = {table.table for table in round_}
    free = (number for number in count(1) if number not in numbered)
    tables = []
    for table in round_:
        score = table.score
        if score is not None:
            won = (score.wins_a, score.wins_b)
            if table.b is not None and sum(won) > (2 if is_two_game else MAX_BEST_OF):
                kind = "A two-game match" if is_two_game else "A match"
                raise EventFileError(
                    f"{where}, the table of {table.a!r}: {kind} cannot end {won[0]}-{won[1]}."
                )
            if not is_two_game:
                score = msgspec.structs.replace(score, games=())
            elif table.b is not None and score.kind == "played" and len(score.games) <= 2:
                score = with_two_games(score)
        b = None if table.b is None else ids[table.b]
        number = table.table or next(free)
        tables.append(events.ImportedTable(number, ids[table.a], b, score, table.node, table.kept))
    return tables
