"""Reading a sheet of results by name, one table a row, as an event file; and writing one."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from projections.games.kit.text import name_words
from projections.tournament.eventfile import Details, EventFile, FileBracket, FileTable, file_table
from projections.tournament.eventfile_import import standings_of
from projections.tournament.names import name_key
from projections.tournament.scores import BYE, Score, Scoring
from projections.tournament.settings import Format
from service.sheets.cells import BadRowError, check_width, checked_name, text_of
from service.sheets.export import write_csv
from service.sheets.resultcells import RoundLabel, flipped, read_result, round_label, whole_number
from service.sheets.resultcolumns import find_result_header
from service.sheets.rows import MAX_PLAYERS, Row, RowError, SheetError

_NOBODY = {"", "bye", "none", "nobody", "freilos"}
_TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)
_FIRST_ROUND = RoundLabel(False, 1)
#: Each is compared with a whole field's names.
_MOST_NAMES_COMPARED = 20
_WRITTEN = ("round", "table", "player", "opponent", "wins", "losses", "draws", "kind")


class ResultSheet(NamedTuple):
    #: None while there are errors.
    event: EventFile | None
    #: The heading that was taken for each role.
    columns: dict[str, str]
    errors: list[RowError]
    warnings: list[RowError]


class _Seated(NamedTuple):
    row: int
    table: FileTable


def read_results(rows: Sequence[Row], scoring: Scoring | None, format_: Format) -> ResultSheet:
    """Raises `SheetError` if the rows are no sheet of results at all."""
    header = find_result_header(rows)
    if header is None:
        raise SheetError(
            "No row names the columns. A sheet of results needs Round, Player, Opponent and Result."
        )
    columns = header.columns()
    scoring = scoring or ("two_game" if "second_game" in columns else "match")
    reader = _Reader(columns, len(header.row.cells), scoring)
    for row in rows:
        if row.number < header.row.number:
            reader.take_heading(row)
        elif row.filled != header.row.filled:
            reader.take(row)
    if not reader.rounds and not reader.errors:
        raise SheetError("The sheet lists no tables.")
    event = None if reader.errors else reader.event(format_)
    labels = {role: header.row.cells[position].strip() for role, position in columns.items()}
    return ResultSheet(event, labels, reader.errors, sorted(reader.warnings, key=lambda w: w.row))


def write_results(event: EventFile) -> bytes:
    """A top cut's rounds are named by how many players they have room for."""
    cut = event.bracket
    room = 1 << (len(cut.seeds) - 1).bit_length() if cut else 0
    is_two_game = event.scoring == "two_game"

    def lines() -> Iterator[list[object]]:
        for number, round_ in enumerate(event.all_rounds, start=1):
            in_cut = number - len(event.rounds)
            label = f"Top {room >> (in_cut - 1)}" if in_cut > 0 else number
            for t in round_:
                result = [t.wins_a, t.wins_b, t.draws, t.kind] if t.score else [None] * 4
                second = {"a": t.a, "b": t.b}.get((*t.games, None, None)[1] or "")
                yield [label, t.table, t.a, t.b, *result, *[second] * is_two_game]

    return write_csv([*_WRITTEN, *["second_game"] * is_two_game], lines())


class _Reader:
    """Takes the rows in order. A row without a round is in that of the row before."""

    def __init__(self, columns: dict[str, int], width: int, scoring: Scoring) -> None:
        self._columns, self._width, self._scoring = columns, width, scoring
        self._round: RoundLabel | None = None
        #: Each player's first spelling and its row, by `name_key`.
        self._names: dict[str, tuple[str, int]] = {}
        self._spellings: dict[str, str] = {}
        self._assumed: list[int] = []
        #: By round, and then by player.
        self.rounds: dict[RoundLabel, dict[str, _Seated]] = {}
        self._numbers: dict[tuple[RoundLabel, int], int] = {}
        self.errors: list[RowError] = []
        self.warnings: list[RowError] = []

    def take_heading(self, row: Row) -> bool:
        """Whether the row is a line of its own such as `Round 2`."""
        first, *others = row.filled
        label = None if others or first.isdigit() else round_label(first)
        self._round = label or self._round
        return label is not None

    def take(self, row: Row) -> None:
        first, *others = row.filled
        is_total = _TOTAL.fullmatch(first) and all(cell[0].isdigit() for cell in others)
        if is_total or first.startswith("# ") or self.take_heading(row):
            return
        if not others:
            self.warnings.append(
                RowError(row.number, f"{first[:60]!r} is no table, and is left out.")
            )
            return
        try:
            self._take_table(row)
        except BadRowError as error:
            self.errors.append(RowError(row.number, str(error)))
        if len(self._names) > MAX_PLAYERS:
            raise SheetError(f"The sheet names too many players; the limit is {MAX_PLAYERS:,}.")

    def event(self, format_: Format) -> EventFile:
        labels = sorted(self.rounds)
        numbered = [label for label in labels if not label.is_in_cut]
        for number, label in enumerate(numbered, start=1):
            if label.order != number:
                raise SheetError(f"The sheet has round {label.order}, but no round {number}.")
        tables = [list({s.row: s.table for s in self.rounds[k].values()}.values()) for k in labels]
        self._warn_of_guesses(numbered)
        players = [name for name, _ in self._names.values()]
        rounds, in_cut = tables[: len(numbered)], tables[len(numbered) :]
        if not rounds or format_ == "single_elimination":
            bracket, details = _in_bracket_order(tables), Details("single_elimination")
            return EventFile(players=players, rounds=bracket, turnback=details)
        event = EventFile(scoring=self._scoring, players=players, rounds=rounds)
        cut = None
        if in_cut:
            seeded = {name for table in chain(*in_cut) for name in table.players}
            seeds = [row["name"] for row in standings_of(event) if row["name"] in seeded]
            cut = FileBracket(seeds, _in_bracket_order(in_cut))
        if cut or format_ != "swiss":
            event.turnback = Details(format_, bracket=cut)
        return event

    def _take_table(self, row: Row) -> None:
        check_width(row, self._width)
        cells = {
            role: text_of(row.cell(position), role.replace("_", " "))
            for role, position in self._columns.items()
        }
        if text := cells.get("round"):
            self._round = round_label(text)
            if self._round is None:
                raise BadRowError(
                    f"The round must be a number, or such as Top 8, not {text[:40]!r}."
                )
        if not any(text for role, text in cells.items() if role not in ("round", "table")):
            return
        a, b = self._players(row, cells)
        score, is_assumed = read_result(cells, a, b)
        self._assumed += [row.number] * is_assumed
        if b is None and score and score.winner != "a" and not cells.get("kind"):
            message = f"{a} has no opponent and no win, so this earns nothing. A bye is 2-0."
            self.warnings.append(RowError(row.number, message))
        label = self._round or _FIRST_ROUND
        if self._scoring == "two_game" and not label.is_in_cut and is_assumed:
            raise BadRowError("Two-game scoring needs the games won, such as 2-0.")
        number = None if b is None and not cells.get("table", "").isdigit() else cells.get("table")
        table = file_table(whole_number(number or "", "table") or None, a, b, score)
        self._seat(label, _Seated(row.number, table))

    def _players(self, row: Row, cells: dict[str, str]) -> tuple[str, str | None]:
        texts = [cells["player"], cells["opponent"]]
        # Our own sheet says which tables are byes, so there a player may be called anything.
        is_two = all(texts) and cells.get("kind", "") not in ("", "bye")
        people = [text for text in texts if is_two or not _is_nobody(text)]
        if not people or not texts[0]:
            raise BadRowError("The player's name is missing.")
        if people[0] != texts[0]:
            # The bye is listed first, so any score is from the wrong side.
            cells.update(dict.fromkeys(cells.keys() & {"wins", "losses", "score", "result"}, ""))
        a, *b = (self._name(text, row.number) for text in people)
        if b == [a]:
            raise BadRowError(f"{a} is seated against themselves. Make two players' names differ.")
        return a, b[0] if b else None

    def _name(self, text: str, row: int) -> str:
        if text not in self._spellings:
            name = checked_name(text)
            first, first_row = self._names.setdefault(name_key(name), (name, row))
            self._spellings[text] = first
            if name != first:
                message = f"{name!r} is taken for {first!r} of row {first_row}."
                self.warnings.append(RowError(row, message))
        return self._spellings[text]

    def _seat(self, label: RoundLabel, new: _Seated) -> None:
        seats, table = self.rounds.setdefault(label, {}), new.table
        for name in table.players:
            if name in seats:
                self._require_same_table(seats[name], table, name)
                return
        if table.table and self._numbers.setdefault((label, table.table), new.row) != new.row:
            earlier = self._numbers[label, table.table]
            raise BadRowError(f"Table {table.table} of this round is also in row {earlier}.")
        seats.update(dict.fromkeys(table.players, new))

    def _require_same_table(self, earlier: _Seated, table: FileTable, name: str) -> None:
        """Some programs list each table twice, once for each of its players."""
        if earlier.table.players != table.players[::-1] or table.b is None:
            advice = "" if self._round else " Add a column called Round."
            raise BadRowError(f"{name} also plays this round in row {earlier.row}.{advice}")
        score: Score | None = table.score and flipped(table.score)
        if score != earlier.table.score:
            raise BadRowError(f"Row {earlier.row} has another result for this table.")

    def _warn_of_guesses(self, numbered: list[RoundLabel]) -> None:
        if self._assumed:
            message = (
                f"{len(self._assumed)} of the results, from this row on, give no games."
                " Each counts as 2-0, or as 1-1 for a draw."
            )
            self.warnings.append(RowError(self._assumed[0], message))
        self.warnings += self._likely_misspellings(numbered)

    def _likely_misspellings(self, numbered: list[RoundLabel]) -> Iterator[RowError]:
        """A name that turns up late, where a similar one is missing."""
        known: set[str] = set()
        compared = 0
        for label in numbered:
            seats = self.rounds[label]
            absent = sorted(known - seats.keys())
            for name in [name for name in seats if absent and name not in known]:
                compared += 1
                if compared > _MOST_NAMES_COMPARED:
                    return
                for similar in get_close_matches(name, absent, n=1, cutoff=0.8):
                    message = (
                        f"{name!r} is new in round {label.order}, where {similar!r} is missing."
                        " They count as two players."
                    )
                    yield RowError(seats[name].row, message)
            known |= seats.keys()


def _is_nobody(text: str) -> bool:
    word = "".join(name_words(text))
    if text.lower() == "n/a":
        return True
    return word in _NOBODY and (bool(word) or not text.strip("-–—*. "))


def _in_bracket_order(rounds: list[list[FileTable]]) -> list[list[FileTable]]:
    """The opening round from the top of the bracket down, as the later rounds show it."""
    opening, *later = rounds
    seated = {name for table in opening for name in table.players}
    unseated = [name for t in chain(*later[:1]) for name in t.players if name not in seated]
    opening = [*opening, *(file_table(None, name, None, BYE) for name in unseated)]
    branch_of = {
        name: branch for table in opening for branch in [[table]] for name in table.players
    }
    for table in chain(*later):
        upper, lower = branch_of.get(table.a), branch_of.get(table.b or "")
        if upper is not None and lower is not None and upper is not lower:
            upper += lower
            branch_of.update({name: upper for earlier in lower for name in earlier.players})
    branches = {id(branch): branch for branch in branch_of.values()}
    return [list(chain(*branches.values())), *later]
