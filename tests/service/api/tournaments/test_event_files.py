"""Importing an event from an event file or a sheet of results, and exporting the same."""

import io
import json

import openpyxl
import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.tournaments import REAL_EVENTS, Event, needs_real_events

FIGURES = ("points", "omw", "gw", "ogw")
UNDER_WAY = """Round,Table,Player,Opponent,Result
1,1,Ann,Bo,2-1
1,2,Cy,Di,0-2
1,,Ed,,
2,7,Ann,Di,
2,8,Ed,Bo,1-1-1
"""


def send(world, data, expect=201, headers=None, **params):
    content = json.dumps(data) if isinstance(data, dict) else data
    api = world.api
    return api.post(
        "/tournaments/import",
        api.admin,
        content=content,
        expect=expect,
        params=params,
        headers=headers,
    )


def imported(world, data, **params):
    return Event.existing(world, send(world, data, **params)["id"])


def exported(event, format_):
    answer = event.api.send("GET", f"{event.path}/export?format={format_}", event.token)
    assert answer.status_code == 200, answer.text
    return answer.content


def without_ids(rows):
    return [{**row, "player": None} for row in rows]


@needs_real_events
@pytest.mark.parametrize("size", [9, 32, 64, 149, 384, 1193])
def test_a_real_event_imports_and_gives_its_published_figures(world, size):
    data = (REAL_EVENTS / f"swiss-{size:04}.json").read_bytes()
    event = imported(world, data)

    ours = event.standings()

    for row in json.loads(data)["standings"]:
        expected = pytest.approx([row[figure] for figure in FIGURES], abs=1e-4)
        assert [ours[row["player"]][figure] for figure in FIGURES] == expected
    assert (event.get()["status"], event.get()["imported"]) == ("finished", True)
    assert size > 149 or event.verified().imported


def test_an_event_under_way_goes_on_from_a_sheet(world):
    event = imported(world, UNDER_WAY, name="Friday")

    assert (event.get()["name"], event.get()["rounds"]) == ("Friday", 3)
    assert (event.table(2, "Ann")["table"], event.standings()["Cy"]["dropped"]) == (7, True)
    event.tokens["Ann"] = event.player("Ann", "token")["token"]
    event.result(2, "Ann", by="Ann", expect=200)
    event.result(2, "Ann")
    event.result(1, "Bo", expect=422)
    assert event.points() == {"Ann": 6, "Ed": 4, "Di": 3, "Bo": 1, "Cy": 0}
    assert event.pair(3) == {"AnnEd", "BoDi"}
    event.verified()


def test_a_file_with_every_result_is_over_unless_another_round_is_paired(world):
    event = imported(world, "Player,Opponent,Result\nA,B,2-0\nC,D,2-1\n")
    assert event.get()["winner_name"] == "A"

    assert event.pair(2) == {"AC", "BD"}
    assert event.get()["status"] == "running"


def test_a_preview_gives_the_standings_or_each_bad_row_and_stores_nothing(world):
    good = send(world, UNDER_WAY, 200, preview="true")
    spoilt = UNDER_WAY.replace("2-1", "2-Jan").replace("Ed,Bo", "Ed,Di")
    bad = send(world, spoilt, 200, preview="true")

    assert (good["standings"][0]["name"], good["columns"]["opponent"]) == ("Ed", "Opponent")
    assert "1 player has no table in round 2" in good["warnings"][0]["message"]
    assert ([error["row"] for error in bad["errors"]], bad["tournament"]) == ([2, 6], None)
    assert send(world, spoilt, 422)["code"] == "bad_rows"
    assert world.api.get("/tournaments")["tournaments"] == []


def test_an_import_sent_twice_makes_one_event(world):
    first, second = (send(world, UNDER_WAY, headers={"Idempotency-Key": "k"}) for _ in "12")

    assert first == second
    assert len(world.api.get("/tournaments")["tournaments"]) == 1


def test_a_workbook_imports_like_its_csv(world):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name"])
    results = book.create_sheet("Results")
    for line in UNDER_WAY.splitlines():
        results.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(file)

    assert imported(world, file.getvalue()).points() == imported(world, UNDER_WAY).points()


def one_round(*tables, **more):
    rounds = [[{"a": a, "b": b, "wins_a": x, "wins_b": y} for a, b, x, y in tables]]
    return {"players": ["A", "B"], "rounds": rounds, **more}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ('// Friday\n{"players": []}', "JSON is malformed"),
        ("Name\nAnn\n", "Round, Player, Opponent and Result"),
        ('{"format":"turnback-tournament"}\n{}', "whole log"),
        (one_round(("A", "C", 2, 0)), "'C', who is not in `players`"),
        (one_round(("A", "B", 21, 0)), "cannot end 21-0"),
        (one_round(("A", "B", 2, None)), "both players' wins"),
        (one_round(("A", "B", 2, 1), scoring="two_game"), "two-game match cannot end 2-1"),
        (one_round(), "Round 1 has no tables"),
        ({"players": ["A\nB"], "rounds": []}, "is no name"),
        (one_round(("A", "B", 1, 1), turnback={"format": "single_elimination"}), "needs a winner"),
        (one_round(("A", "B", 2, 0), turnback={"game": "chess"}), "chess"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(world, data, cause):
    assert cause in send(world, data, 422)["detail"]
    assert world.api.get("/tournaments")["tournaments"] == []


@pytest.fixture
def championship(world):
    """With a bit of everything, and its final still to play."""
    event = Event(world, "ABCDEF", rounds=3, top_cut=4, scoring="two_game", top_cut_best_of=5)
    event.add("G", byes=1, fixed_table=30, deck="Ruby")
    event.pair(1, "AB", "CD", "EF", "G")
    event.result(1, "A", 1, 1, games=["b", "a"])
    event.finish(1)
    event.add("H", missed="bye")
    event.post("/pods", {"rounds": 1})
    event.pair(2)
    event.finish(2)
    event.player("F", "drop")
    event.post("/advance", {"size": 6})
    event.play_out()
    event.post("/cut", {})
    event.pair(4)
    event.finish(4, max)
    event.pair(5)
    return event


def test_an_exported_event_file_imports_as_the_same_event(world, championship):
    file = exported(championship, "event")

    copy = imported(world, file)

    assert without_ids(copy.standings().values()) == without_ids(championship.standings().values())
    assert (copy.pairs(5), copy.round(5)["best_of"]) == (championship.pairs(5), 5)
    again = json.loads(exported(copy, "event"))
    assert again["turnback"] == json.loads(file)["turnback"]
    copy.finish(5)
    assert copy.verified().status == "finished"


def test_an_exported_sheet_imports_with_the_same_figures_and_bracket(world, championship):
    copy = imported(world, exported(championship, "results"))

    for figure in ("points", "game_wins", "opponent_points", "second_game_wins"):
        ours, theirs = (
            {name: row[figure] for name, row in event.standings().items()}
            for event in (copy, championship)
        )
        assert ours == theirs
    assert (copy.round(5)["stage"], copy.pairs(5)) == ("bracket", championship.pairs(5))


@pytest.mark.parametrize("format_", ["log", "event"])
def test_the_standings_command_reads_our_own_exports(championship, tmp_path, format_):
    (tmp_path / "export").write_bytes(exported(championship, format_))

    result = CliRunner().invoke(main, ["standings", str(tmp_path / "export"), "--json"])

    served = championship.get("/standings")["standings"]
    assert without_ids(json.loads(result.output)["standings"]) == without_ids(served)


def test_namesakes_are_told_apart_and_a_draft_is_left_out(world):
    event = Event(world, ["Ann", "Ann (2)", "Bo"])
    event.post("/players", {"name": "Ann", "seed": 4})
    event.pair(1, publish=False)

    file = json.loads(exported(event, "event"))

    assert (file["players"], file["rounds"]) == (["Ann", "Ann (2)", "Bo", "Ann (3)"], [])
    event.get("/export", by="Bo", format="event", expect=403)
