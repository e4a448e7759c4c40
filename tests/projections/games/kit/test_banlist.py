from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.kit.banlist import read_ban_list
from projections.games.kit.cards import CardFileError
from projections.games.kit.legality import Ban

MODES = ("core", "infinity")
ZOE = "Zoë - Miller, Retired"
BANS = {
    "core": [Ban(ZOE, date(2025, 4, 18)), Ban("12 Geese")],
    "infinity": [Ban(ZOE, date(2026, 3, 26), date(2026, 9, 30))],
}
TABLE = (
    "Format,Card,Since,Lifted\n"
    f'Core,"{ZOE}",2025-04-18,\nCore,12 Geese,,\nInfinity,"{ZOE}",2026-03-26,2026-09-30\n'
)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"Core\n{ZOE} 2025-04-18\n12 Geese\n\nInfinity\n{ZOE} 2026-03-26 2026-09-30", "utf-8"),
        (
            f"Our shop's list\r\n# checked in May\r\n## Banned in Core Constructed:\r\n"
            f"• {ZOE} (since 2025-04-18)\r\n- 12 Geese\r\n"
            f"[INFINITY]\r\n{ZOE}, from 26.03.2026, until 2026-09-30\r\n",
            "cp1252",
        ),
        (TABLE, "utf-16"),
        ("Bans;;;\n;;;\n" + TABLE.replace(",", ";").replace("r; R", "r, R"), "utf-8-sig"),
        (TABLE.replace("2025-04-18", "4/18/2025").replace("09-30", "09-30 00:00:00"), "utf-8"),
    ],
)
def test_every_way_to_save_a_list_gives_the_same_bans(text, encoding):
    assert read_ban_list(text.encode(encoding), MODES) == BANS


def test_a_heading_may_name_both_formats_and_an_empty_one_clears_its_list():
    assert read_ban_list(b"Core and Infinity\nKeep", MODES) == {
        mode: [Ban("Keep")] for mode in MODES
    }
    assert read_ban_list(b"Infinity:", MODES) == {"infinity": []}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no format"),
        ("Keep\nSalt", "names no format"),
        ("Keep 2025-04-18\nCore\nSalt", "Line 1: .* no format"),
        ("Core\nKeep\nInfinty:\nSalt", 'Line 3: "Infinty:" is no format'),
        ("Core\nKeep 04/08/2025", "Line 2: .* either of two days"),
        ("Core\nKeep 2025-02-30", "Line 2: .* not a date"),
        ("Core\nKeep 2025-04-08 2025-01-01", "lifted before"),
        ("Format,Card\nDraft,Keep", 'Line 2: "Draft" is no format'),
        ("Format,Card\nCore,Row, Row Home", "more cells"),
        ("Format,Card\nCore,", "name has 1 to 200"),
        ("Core\n" + "Keep\n" * 500, "500 lines"),
        ("%PDF-1.7", "a PDF"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(CardFileError, match=cause):
        read_ban_list(text.encode(), MODES)


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*TABLE.split(","), "Core\n", '"', ",", "\0", "\r", ":", "(", " "]))
)
def test_any_text_is_read_or_refused(pieces):
    try:
        bans = read_ban_list("".join(pieces).encode(), MODES)
    except CardFileError:
        return
    assert set(bans) <= set(MODES)
