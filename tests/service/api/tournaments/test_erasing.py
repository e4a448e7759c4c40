"""An erased name leaves what staff wrote, too."""

import pytest

from projections.tournament.names import without_name
from tests.support.tournaments import Event


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Zoë Müller", "zoe muller to the desk!", "# to the desk!"),
        ("Zoë Müller", "Found: a coat (MÜLLER, Zoe\u0308)", "Found: a coat (#)"),
        ("Zoë Müller", "Zoë's deck box is here", "#'s deck box is here"),
        ("Will Park", "Round 2 will start when Will is back", "Round 2 will start when # is back"),
        ("Ann Lee", "Ann Park and Ann Lee, to Leeds", "Ann Park and #, to Leeds"),
        ("Bo (2)", "Round 2: Bo is late", "Round 2: # is late"),
        ("山田", "山田さん、受付へ", "#さん、受付へ"),
        ("?!", "Lunch?!", "Lunch?!"),
    ],
)
def test_a_name_is_found_however_it_is_written(name, text, expected):
    assert without_name(text, name, ["Ann Park"]) == expected.replace("#", "(name erased)")


def test_erasing_a_player_reaches_announcements_and_the_notes_on_their_matches(world, api):
    event = Event(world, ["Zelda Quill", "Bo", "Cy", "Di"], game="dolven")
    event.pair(1, ("Zelda Quill", "Bo"), ("Cy", "Di"))
    for text in ("Lunch is at one", "Zelda Quill, your coat is at the desk"):
        event.post("/announcements", {"text": text})
    cases = {}
    for name in ("Zelda Quill", "Cy"):
        game = event.game(1, name)
        dispute = f"disputes/{game.dispute(0, 1)['id']}"
        game.judge(f"{dispute}/notes", {"text": f"{name} looked nervous"})
        cases[name] = f"{game.path}/{dispute}"

    event.player("Zelda Quill", "erase")

    assert [shown["text"] for shown in event.get()["announcements"]] == [
        "(name erased), your coat is at the desk",
        "Lunch is at one",
    ]
    notes = {
        name: [e["reason"] for e in api.get(path, api.admin)["entries"] if e["kind"] == "note"]
        for name, path in cases.items()
    }
    assert notes == {"Zelda Quill": [], "Cy": ["Cy looked nervous"]}
