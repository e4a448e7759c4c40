import datetime
import io
import os
import re
import struct
import subprocess
import sys
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.processes.sheet_reader import read_sheet
from service.sheets import SheetError, SheetPlayer, read_players
from tests.support.fuzzing import damaged
from tests.support.systems import imitating

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


SMALL = workbook(Sheet=[["Name", "Seed"], ["Ann", 1], ["Bo", 2]])
with zipfile.ZipFile(io.BytesIO(SMALL)) as small:
    PARTS = {name: small.read(name) for name in small.namelist()}


def with_part(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part in (PARTS | {name: content}).items():
            archive.writestr(*part)
    return saved.getvalue()


def with_rows(markup):
    return with_part(SHEET, PARTS[SHEET].replace(b"</sheetData>", markup + b"</sheetData>"))


def test_a_table_is_found_below_a_title_and_away_from_the_corner():
    rows = [["Autumn Cup"], [], [None, "Surname", "First name", "Seed"], [None, "Lee", "Ann", 2.0]]
    sheet = read_players(workbook(Sheet=[*rows, [], [None, None, 1337, None, "a note"]]))
    assert sheet.errors == []
    assert sheet.players == [SheetPlayer(4, "Ann Lee", seed=2), SheetPlayer(6, "1337")]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Sheet": [["Ann"]], "Empty": []},
        {"Notes": [["Doors open at ten"]], "Sheet": [["Name"], ["Ann"]]},
        {"Hidden": [["Name"], ["Bo"]], "Sheet": [["Name"], ["Ann"]]},
        {"Waiting": [["Name"], ["Bo"]], "Players": [["Name"], ["Ann"]]},
        {"Staff": [["Name"], ["Bo"]], "Players": [["Ann"]]},
    ],
)
def test_the_sheet_with_the_players_is_chosen(sheets):
    assert [player.name for player in read_players(workbook(**sheets)).players] == ["Ann"]


def test_two_likely_sheets_are_named_and_neither_is_guessed():
    with pytest.raises(SheetError, match="May, June"):
        read_players(workbook(May=[["Name"], ["Ann"]], June=[["Name"], ["Bo"]]))


def test_a_date_or_an_uncalculated_formula_is_a_doubt():
    rows = [["Name"], [datetime.date(2026, 5, 5)], ["=A4"], ["Ann"]]
    date, formula = read_players(workbook(Sheet=rows)).errors
    assert (date.row, formula.row) == (2, 3)
    assert "date" in date.message
    assert "formula" in formula.message


def test_a_formula_gives_its_saved_value_even_past_the_recorded_size():
    data = with_rows(b'<row r="9"><c r="A9" t="str"><f>C9</f><v>Cy</v></c></row>')
    assert read_players(data).players[-1] == SheetPlayer(9, "Cy")


def understated(data):
    """The archive with its first sheet declared to be 1,000 bytes long."""
    size_field = data.rindex(SHEET.encode()) - 22
    return data[:size_field] + struct.pack("<I", 1_000) + data[size_field + 4 :]


def repeated_sheet():
    listing = PARTS["xl/workbook.xml"]
    entry = re.search(rb"<sheet [^>]*>", listing)[0]
    return with_part("xl/workbook.xml", listing.replace(entry, entry * 3_000))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_rows(b" " * 2**26), "32 MB"),
        (lambda: understated(with_rows(b" " * 2**26)), "damaged"),
        (lambda: with_rows(b"<row><c/></row>" * 510_000), "too many cells"),
        (lambda: with_part("xl/styles.xml", b"<xf/>" * 200_000), "styles"),
        (lambda: with_part(SHEET, b'<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "entities"),
        (repeated_sheet, "repeats its sheets"),
        (lambda: SMALL[:-100], "cut off"),
        (lambda: SMALL.replace(b"xl/workbook.xml", b"word/letter.xml"), "not an xlsx"),
    ],
)
def test_a_huge_or_broken_workbook_is_refused_in_little_memory(make, cause):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(SheetError, match=cause):
            read_players(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 40 * 2**20


def test_the_confined_reader_gives_the_same_players_and_refusals():
    assert read_sheet(SMALL).players == [
        SheetPlayer(2, "Ann", seed=1),
        SheetPlayer(3, "Bo", seed=2),
    ]
    with pytest.raises(SheetError, match="cut off"):
        read_sheet(SMALL[:-100])


def test_a_small_workbook_that_would_take_hundreds_of_megabytes_is_refused():
    with pytest.raises(SheetError, match="Save it"):
        read_sheet(with_rows(b"<row>" + b"<c/>" * 1_400_000 + b"</row>"))


def test_it_is_refused_too_where_the_system_holds_no_process_to_a_size():
    program = (
        "import sys, service.processes.sheet_reader as s; s.read_sheet(sys.stdin.buffer.read())"
    )
    data = with_rows(b"<row>" + b"<c/>" * 1_400_000 + b"</row>")

    run = subprocess.run(
        [sys.executable, "-c", program],
        input=data,
        capture_output=True,
        env=os.environ | imitating("macos"),
    )

    assert b"too much time or memory" in run.stderr


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.sampled_from([SHEET, "xl/workbook.xml", None]), st.data())
def test_any_damage_gives_rows_or_a_refusal(part, data):
    content = data.draw(damaged(PARTS.get(part, SMALL)))
    try:
        sheet = read_players(with_part(part, content) if part else content)
    except SheetError:
        return
    assert sheet.players or sheet.errors
