"""Finding the header of a sheet of results, and what each of its columns holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from projections.games.kit.text import name_words
from projections.tournament.eventfile_import import MAX_TABLES
from service.sheets.rows import MAX_TITLE_ROWS, Row, SheetError, SheetKind

#: Spellings of each column, in plain letters without spaces, the most trusted first.
_SPELLINGS = {
    "round": "round roundno roundnumber rnd rd runde ronde ronda turno r",
    "table": "table tableno tablenumber tbl tisch mesa tavolo board",
    "player": "namea playeraname player1name playera player1 playerone name1 p1 spieler1 joueur1"
    " jugador1 team1 playername player name spieler joueur jugador home a",
    "opponent": "nameb playerbname player2name playerb player2 playertwo name2 p2 spieler2 joueur2"
    " jugador2 team2 opponentname opponent opp gegner adversaire oponente away b",
    "wins": "winsa wins1 awins p1wins player1wins playerawins playerwins scorea score1 p1score"
    " player1score gamesa games1 gameswon gamewins wins won w",
    "losses": "winsb wins2 bwins p2wins player2wins playerbwins opponentwins scoreb score2 p2score"
    " player2score gamesb games2 gameslost gamelosses losses lost l",
    "draws": "draws drawngames gamesdrawn gamedraws drawn draw ties d",
    "score": "score games gamescore",
    "result": "result results matchresult outcome ergebnis resultat resultado",
    "winner": "winner wonby sieger",
    "loser": "loser verlierer",
    "second_game": "secondgame secondgamewinner game2 game2winner",
    "kind": "kind",
}
_ROLES = {
    word: (role, trust)
    for role, words in _SPELLINGS.items()
    for trust, word in enumerate(words.split())
}
#: Where one heading stands twice, the first is the player's and the second the opponent's.
_TWICE = {"player": ("player", "opponent"), "wins": ("wins", "losses"), "score": ("wins", "losses")}
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LONGEST_HEADER = 200


class ResultHeader(NamedTuple):
    row: Row
    #: The positions of the columns that could play each role, the most trusted only.
    found: dict[str, list[int]]

    @property
    def strength(self) -> tuple[int, int]:
        return len(self.found), len(self.row.filled)

    def columns(self) -> dict[str, int]:
        """Each role's position. Raises `SheetError` where that would be a guess."""
        for positions in self.found.values():
            if len(positions) > 1:
                labels = " and ".join(repr(self.row.cells[at].strip()) for at in positions)
                raise SheetError(f"The columns {labels} mean the same. Remove all but one.")
        has = self.found.keys()
        if ("wins" in has) != ("losses" in has):
            raise SheetError("Only one player's wins have a column. Call them Wins and Losses.")
        if not has & {"wins", "score", "result", "winner"}:
            raise SheetError("No column holds the results. Call it Result, with scores like 2-1.")
        return {role: positions[0] for role, positions in self.found.items()}


def find_result_header(rows: Sequence[Row]) -> ResultHeader | None:
    headers = [ResultHeader(row, _found(row)) for row in rows[: MAX_TITLE_ROWS + 1]]
    fitting = [header for header in headers if header.found.keys() >= {"player", "opponent"}]
    return max(fitting, key=lambda header: header.strength, default=None)


RESULTS = SheetKind(
    "results",
    find_result_header,
    re.compile("result|match|pairing", re.IGNORECASE),
    MAX_TABLES + MAX_TITLE_ROWS + 1,
    f"A sheet of results takes {MAX_TABLES:,} rows at most.",
)


def _found(row: Row) -> dict[str, list[int]]:
    candidates: dict[str, list[tuple[int, int]]] = {}
    for position, cell in enumerate(row.cells):
        if len(cell) <= _LONGEST_HEADER and (known := _role(cell)):
            candidates.setdefault(known[0], []).append((known[1], position))
    found = {
        role: [position for trust, position in places if trust == min(places)[0]]
        for role, places in candidates.items()
    }
    for role, (first, second) in _TWICE.items():
        if len(found.get(role, ())) == 2 and second not in found:
            found[first], found[second] = ([position] for position in found.pop(role))
    if found.keys() >= {"winner", "loser"} and "opponent" not in found:
        found["player"], found["opponent"] = found["winner"], found["loser"]
    found.pop("loser", None)
    return found


def _role(cell: str) -> tuple[str, int] | None:
    words, bare = ("".join(name_words(label)) for label in (cell, _REMARK.sub("", cell)))
    return _ROLES.get(words) or _ROLES.get(bare)
