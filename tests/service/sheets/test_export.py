from hypothesis import example, given, settings
from hypothesis import strategies as st

from service.sheets import read_players, write_csv
from tests.support.fuzzing import jumbled


def test_text_that_would_be_a_formula_is_guarded_and_numbers_are_not():
    rows = [["=1+1", -3], ["@Ann", None], ["-Bo", 0.5], ["\t=1", 0], ["'t Hart", 1]]
    assert write_csv(["name", "points"], rows) == (
        b"name,points\r\n'=1+1,-3\r\n'@Ann,\r\n'-Bo,0.5\r\n'\t=1,0\r\n't Hart,1\r\n"
    )


def test_accents_come_with_the_mark_that_excel_needs():
    assert write_csv(["name"], [["Zoë"]]) == b"\xef\xbb\xbfname\r\nZo\xc3\xab\r\n"


PIECES = ["=", "+", "-", "@", "'", '"', ",", ";", "|", "#", " ", "1", "Ann", "Name", "___", "é"]
NAMES = (
    jumbled(PIECES)
    .map(lambda text: " ".join("".join(c for c in text if " " <= c <= "~" or c == "é").split()))
    .filter(lambda name: 0 < len(name) <= 100)
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(NAMES, st.booleans())
@example("'=1+1", False)
@example("Total 3", False)
@example("Ann;Name", False)
@example("#N/A", True)
def test_an_exported_name_is_read_back_unchanged(name, with_rank):
    header, row = (["rank", "name"], [1, name]) if with_rank else (["name"], [name])
    sheet = read_players(write_csv(header, [row]))
    assert [player.name for player in sheet.players] == [name]
