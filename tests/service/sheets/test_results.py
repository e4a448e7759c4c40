"""Sheets of results, as people and other programs write them."""

import pytest

from projections.tournament.eventfile import EventFileError
from service.processes.sheet_reader import read_result_rows
from service.sheets import SheetError
from service.sheets.eventfiles import read_event

#: By round: each table's players, and the games that each won.
EXPECTED = [[("Zoë", "Bo", 2, 1), ("Cy", None, 2, 0)], [("Zoë", "Cy", 0, 2), ("Bo", None, 2, 0)]]
CLEAN = "Round,Player,Opponent,Result\n1,Zoë,Bo,2-1\n1,Cy,,\n2,Zoë,Cy,0-2\n2,Bo,,\n"


def read(text, encoding="utf-8"):
    return read_event(text.encode(encoding), read_result_rows)


def tables_of(rounds):
    return [[(t.a, t.b, t.wins_a, t.wins_b) for t in round_] for round_ in rounds]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "Friday night\n\n" + CLEAN.replace(",", ";").replace("\n", "\r\n") + ";;;\n",
        CLEAN.replace(",", "\t").replace("2-1", "2 – 1").replace("0-2", "0:2"),
        "RD,PLAYER 1,PLAYER 2,SCORE\nR1,Zoë,Bo,2-1-0\n,Cy,BYE,\nRound 2,zoe,CY ,0-2\n,-,Bo,0-2\n",
        "Round 1\nName,Wins,Name,Wins\nZoë,2,Bo,1\nCy,2,bye,0\nRound 2\nName,Wins,Name,Wins\n"
        "Zoë,0,Cy,2.0\nBo,,bye,\n",
        "Round,Player,Opponent,Result\n1,Zoë,Bo,Zoë won 2-1-0\n1,Cy,,Cy was assigned a bye\n"
        "2,Zoë,Cy,Cy won 2-0-0\n2,Bo,,Bye\n",
        "Round,Player,Opponent,Winner,Score\n1,Zoë,Bo,Zoë,2-1\n1,Cy,,,\n2,Zoë,Cy,Cy,2-0\n2,Bo,,,\n",
        "Round,Player,Opponent,Result,Score\n1,Zoë,Bo,Win,2-1\n2,Zoë,Cy,Loss,0-2\n"
        "1,Bo,Zoë,Loss,1-2\n2,Bo,,Bye,\n1,Cy,,Bye,\n2,Cy,Zoë,Win,2-0\n",
    ],
)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_each_way_of_writing_an_event_gives_the_same_tables(text, encoding):
    sheet = read(text, encoding)

    assert (sheet.errors, tables_of(sheet.event.rounds)) == ([], EXPECTED)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("3,Zoë,Bo,02/01/2026", "saved as a date"),
        ("3,Zoë,Bo,1-Feb", "saved as a date"),
        ("3,Zoë,Bo,21", "not understood"),
        ("3,Zoë,Bo,Cy", "not understood"),
        ("3,Zoë,Bo,Zoë won 0-2", "does not fit"),
        ("3,Zoë,,2-1", "no opponent is named"),
        ("3,Zoë,zoe,2-1", "against themselves"),
        ("3,,Bo,2-1", "name is missing"),
        ("2,Cy,Zoë,0-2", "Row 4 has another result"),
        ("2,Di,Bo,2-0", "Bo also plays this round in row 5"),
        ("1.5,Zoë,Bo,2-0", "round must be a number"),
        ("3,Lee, Ann,Bo,2-0", "more cells than the header"),
    ],
)
def test_a_row_that_would_take_a_guess_is_an_error(row, cause):
    (error,) = read(f"{CLEAN}{row}\n").errors

    assert (error.row, cause in error.message) == (6, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("\n2,", "\n3,"), "no round 2"),
        ("Player,Opponent\nA,B\n", "No column holds the results"),
        ("Player,Opponent,Wins\nA,B,2\n", "Only one player's wins"),
        ("Player,Opponent,Result,Result\nA,B,2-0,0-2\n", "mean the same"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(EventFileError, match=cause):
        read(text)


def test_guesses_are_warned_of():
    sheet = read("Round,Player,Opponent,Winner\n1,Jonathan,Bo,Bo\n2,Jonathon,bo,Jonathon\n")

    said = " ".join(warning.message for warning in sheet.warnings)
    assert "Each counts as 2-0" in said and "'bo' is taken for 'Bo'" in said
    assert "'Jonathon' is new in round 2, where 'Jonathan' is missing" in said


def test_a_name_is_not_taken_for_a_bye_or_a_total_and_a_bye_without_a_win_is_warned_of():
    sheet = read("Player,Opponent,Result\nTotal,Na,2-1\nCy,N/A,0-0\nTotal,2\n")

    assert tables_of(sheet.event.rounds) == [[("Total", "Na", 2, 1), ("Cy", None, 0, 0)]]
    assert [(warning.row, "earns nothing" in warning.message) for warning in sheet.warnings] == [
        (3, True)
    ]


def test_a_top_cut_is_put_in_the_order_of_its_bracket():
    swiss = "".join(f"1,{a},{b},2-0\n" for a, b in ("AB", "CD", "EF"))
    cut = "Quarterfinals,C,D,2-0\nQF,E,F,2-0\nSemifinal,A,E,2-0\nTop 4,B,C,0-2\nFinal,A,C,\n"

    opening, *later = read(f"Round,Player,Opponent,Result\n{swiss}{cut}").event.bracket.rounds

    assert ["".join(table.players) for table in opening] == ["A", "EF", "B", "CD"]
    assert list(map(len, later)) == [2, 1]


def test_a_sheet_has_room_for_as_many_tables_as_an_import():
    header, row = b"Round,Player,Opponent,Result\n", b"1,Ann,Bo,2-1\n"

    assert len(read_result_rows(header + row * 65_536)) == 65_537
    with pytest.raises(SheetError, match="65,536 rows at most"):
        read_result_rows(header + row * 66_000)
