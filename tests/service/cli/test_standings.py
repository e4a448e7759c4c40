import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.tournaments import REAL_EVENTS, needs_real_events

SMALL = {
    "options": {"floor": "1/3", "floor_own_gw": False},
    "players": ["A", "B", "C"],
    "rounds": [
        [
            {"a": "A", "b": "B", "wins_a": 2, "wins_b": 1, "draws": 0},
            {"a": "C", "b": None, "wins_a": 0, "wins_b": 0, "draws": 0},
        ],
        [{"a": "A", "b": "C", "wins_a": 0, "wins_b": 0, "draws": 3}],
    ],
}


def standings(path, *flags):
    return CliRunner().invoke(main, ["standings", str(path), *flags])


@needs_real_events
@pytest.mark.parametrize("size", [9, 32, 64, 149, 384, 1193])
def test_a_real_event_gives_its_published_figures(size):
    path = REAL_EVENTS / f"swiss-{size:04}.json"
    published = json.loads(path.read_text())["standings"]
    figures = ("points", "omw", "gw", "ogw")

    ours = json.loads(standings(path, "--json").output)["standings"]

    by_player = {row["player"]: row for row in ours}
    # The largest event's published table leaves some players out.
    listed = {row["player"] for row in published}
    ours = [row for row in ours if row["player"] in listed]
    for rank, row in enumerate(published):
        expected = pytest.approx([row[figure] for figure in figures], abs=1e-4)
        assert [by_player[row["player"]][figure] for figure in figures] == expected
        if size != 384 or rank >= 8:
            assert [ours[rank][figure] for figure in figures] == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_without_an_opponent_or_games_adds_a_round_and_earns_nothing(tmp_path, encoding):
    (tmp_path / "event.json").write_text(json.dumps(SMALL), encoding)

    lines = standings(tmp_path / "event.json").output.splitlines()

    # A's match share is 4/6 and game share 9/18; both of A's opponents are at the floor.
    assert [line.split() for line in lines[1:]] == [
        ["1", "A", "4", "1-0-1", "33.33%", "50.00%", "33.33%"],
        ["2", "C", "1", "0-0-1", "66.67%", "33.33%", "50.00%"],
        ["3", "B", "0", "0-1-0", "66.67%", "33.33%", "50.00%"],
    ]


def test_another_programs_own_fields_are_passed_over(tmp_path):
    rounds = [[{**table, "table": "Feature", "games": 3} for table in r] for r in SMALL["rounds"]]
    (tmp_path / "ours.json").write_text(json.dumps(SMALL))
    (tmp_path / "theirs.json").write_text(json.dumps(SMALL | {"rounds": rounds, "scoring": "3/1"}))

    assert standings(tmp_path / "theirs.json").output == standings(tmp_path / "ours.json").output


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": ["A", "B"]}, "Round 1 seats 'C', who is not in `players`"),
        ({"players": ["A", "A"]}, "has 'A' 2 times"),
        ({"rounds": [[{"a": "A", "b": "A", "wins_a": 2, "wins_b": 0}]]}, "Round 1 has 'A' 2 times"),
        ({"rounds": [[{"a": "A", "wins_a": -1, "wins_b": 0}]]}, "rounds[0][0].wins_a"),
        ({"options": {"floor": "a third"}}, "floor"),
        ({"scoring": "two games"}, "$.scoring"),
    ],
)
def test_a_bad_event_file_is_refused_with_its_cause(tmp_path, change, cause):
    (tmp_path / "event.json").write_text(json.dumps(SMALL | change))

    result = standings(tmp_path / "event.json")

    assert (result.exit_code, cause in result.output) == (1, True)
