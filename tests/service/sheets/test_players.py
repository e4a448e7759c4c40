import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils import get_column_letter

from service.sheets import SheetError, SheetPlayer, read_players
from service.sheets.columns import column_letters, column_position
from tests.support.fuzzing import jumbled

NAMES = ["José Muñoz", "Ann Lee"]
SAME_PLAYERS = [
    "Name\nJosé Muñoz\nAnn Lee\n",
    "José Muñoz\r\n\r\n  Ann   Lee \r\n",
    "José Muñoz,,\rAnn Lee,,\r,,",
    "```csv\nName\nJosé Muñoz\nAnn Lee\n```",
    "1. José Muñoz\n2. Ann Lee",
    "1;José Muñoz;jose@example.com\n2;Ann Lee;",
    "Saturday League\n\nJosé Muñoz\nAnn Lee",
    "Players:\nJosé Muñoz\nAnn Lee",
    "Players\nName\nJosé Muñoz\nAnn Lee",
    "Autumn Cup, round 1;;\nName:;Autumn Cup;\n;;\n;PLAYER NAME ;Club\n;José Muñoz;A, B\n;Ann Lee;",
    "sep=|\nparticipant|paid\nJosé Muñoz|yes\nAnn Lee|no",
    "| Player | Club |\n|---|---|\n| José Muñoz | |\n| Ann Lee | |",
    "Last Name\tFirst Name\nMuñoz\tJosé\nLee\tAnn",
    "Name;Vorname\nMuñoz;José\nLee;Ann",
    "Name,Surname\nJosé,Muñoz\nAnn Lee,Lee",
    'club, full_name\n"A, B", "José Muñoz"\n, Ann Lee',
    "TeamId,PlayerFirstName,PlayerLastName,PlayerUsername\n1,José,Muñoz,jm\n2,Ann,Lee,al",
    "Participant Name,Challonge Username,Email\nJosé Muñoz,jm,\nAnn Lee,,",
    "Timestamp,What is your name? (as on your ID) *\n1/2/2026,José Muñoz\n1/2/2026,Ann Lee",
    "rank,player,name\n1,p1,José Muñoz\n2,p2,Ann Lee",
    "# from the shop\n#,Name\n1,José Muñoz\n#,Name\n2,Ann Lee\n3,\nTotal,2",
]


def names_in(text, encoding="utf-8"):
    sheet = read_players(text.encode(encoding))
    assert sheet.errors == []
    return [player.name for player in sheet.players]


@pytest.mark.parametrize("text", SAME_PLAYERS, ids=range(len(SAME_PLAYERS)))
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_every_way_of_saving_gives_the_same_players(text, encoding):
    assert names_in(text, encoding) == NAMES


@pytest.mark.parametrize("header", ["", "Name\n"])
def test_last_comma_first_is_one_name(header):
    text = f'{header}Lee, Ann\n"Muñoz, José"\nKing, Sam, Jr.\nPip'
    assert names_in(text) == ["Lee, Ann", "Muñoz, José", "King, Sam, Jr.", "Pip"]


@pytest.mark.parametrize(
    "names", [["Player 1", "Player 2"], ["Ann", "Bo", "Player", "Cy"], ["1337", "#1 Fan", "None"]]
)
def test_no_name_in_a_bare_list_is_taken_for_a_header_or_a_remark(names):
    assert names_in("\n".join(names)) == names


def test_decks_seeds_and_bots_are_read_with_spreadsheet_row_numbers():
    text = 'Name,Deck,Deck list,Seed,Bot\nAnn,,"4 Keep\r\n2 Well",2.0,no\n\nBo,Tide,,n/a,Greedy\n'
    assert read_players(text.encode()).players == [
        SheetPlayer(2, "Ann", deck_list="4 Keep\n2 Well", seed=2),
        SheetPlayer(4, "Bo", deck="Tide", bot="greedy"),
    ]


def test_every_doubt_is_reported_by_row():
    doubts = {
        "ann  LEE,,": "row 2",
        '"Lee, Ann",,': "row 2",
        ",3,random": "name is missing",
        "Bo,1,": "Seed 1 is also given in row 2",
        "Cy,1.5,": "whole number",
        "Di,,clever": "random, greedy, search",
        "#REF!,,": "spreadsheet error",
        "x" * 101 + ",,": "100 characters",
        "King, Sam,4,random": "more cells",
        '"Ed\nFlo",,': "several lines",
        "G\ufffds,,": "UTF-8",
    }
    sheet = read_players("\n".join(["Name,Seed,Bot", "Ann Lee,1,", *doubts]).encode())
    assert [player.name for player in sheet.players] == ["Ann Lee"]
    assert [error.row for error in sheet.errors] == list(range(3, 14))
    for error, cause in zip(sheet.errors, doubts.values(), strict=True):
        assert cause in error.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Lee\nBo,Day", "no header"),
        ("Ann, Bo, Cy", "no header"),
        ("Saturday League\nAnn\nBo", "may be a title"),
        ("Name,Name\nAnn,Bo", "mean the same"),
        ("Email,Deck\nann@example.com,Tide", "no column of names"),
    ],
)
def test_an_unclear_layout_is_a_doubt_and_never_a_guess(text, cause):
    error = read_players(text.encode()).errors[0]
    assert error.row == 1
    assert cause in error.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no players"),
        (b"Name,Deck\n,\n", "no players"),
        (b'Name,Notes\nAnn,"late\nBo,\n', "Row 2 opens a quotation mark"),
        (b"Name\n" + b"x" * 200_000, "Row 2 has a cell that is too long"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
        (b"<html><table>", "HTML"),
        (b"," * 2_000_001, "2,000,000 cells"),
        (b"x" * (16 * 2**20 + 1), "16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(SheetError, match=cause):
        read_players(data)


def test_8192_players_are_read_and_one_more_is_refused():
    text = "Name\n" + "".join(f"Player {number}\n" for number in range(8_192))
    assert len(names_in(text)) == 8_192
    with pytest.raises(SheetError, match="8,192 players"):
        read_players(f"{text}Ann".encode())


PIECES = ["Name", "First", "Last", "Seed", "Bot", "Ann", ",", ";", "\t", "\n", '"', " ", "1", "1. "]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.binary() | jumbled(PIECES).map(str.encode))
def test_any_file_gives_distinct_names_or_a_refusal(data):
    try:
        sheet = read_players(data)
    except SheetError:
        return
    names = [player.name for player in sheet.players]
    assert names or sheet.errors
    assert len(set(names)) == len(names)
    assert all(0 < len(name) <= 100 for name in names)


def test_columns_are_lettered_as_in_a_spreadsheet():
    letters = [get_column_letter(number) for number in range(1, 800)]

    assert list(map(column_letters, range(799))) == letters
    assert list(map(column_position, letters)) == list(range(799))
