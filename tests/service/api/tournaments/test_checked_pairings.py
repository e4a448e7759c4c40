"""`verify` on the pairings of an export."""

import pytest

from tests.support.forging import forged, logs_of
from tests.support.tournaments import Event


def with_tables(event, number, *tables, actor="system"):
    """The export, with other tables in the pairing of a round that is still a draft."""
    logs = logs_of(event.export())
    paired = [line for line in logs[0][1:] if line["type"] == "round_paired"][-1]
    assert paired["data"]["round"] == number
    paired["data"]["tables"] = [[table["a"], table["b"]] for table in event.seating(*tables)]
    paired["actor"] = actor
    return forged(logs)


@pytest.fixture
def five(world):
    """A, B and E have 3 points, and C and D none. D is last by `ogw`. Round 2 is a draft."""
    event = Event(world, "ABCDE", rounds=3)
    assert event.pair(1) == {"AC", "BD", "E"}
    event.result(1, "A")
    event.result(1, "B", 2, 1)
    event.pair(2, publish=False)
    return event


@pytest.mark.parametrize("tables", [("AE", "BC", "D"), ("AB", "EC", "D")])
def test_each_of_the_best_pairings_passes(five, verify, tables):
    code, output = verify(with_tables(five, 2, *tables))

    assert code == 0, output
    assert "2 Swiss pairings by a worker: none could be better." in output
    assert "Staff set no round or table by hand." in output


@pytest.mark.parametrize(
    ("tables", "said"),
    [
        (("AC", "BE", "D"), "rematches and second byes come to 1, and could be 0"),
        (("AB", "CD", "E"), "rematches and second byes come to 1, and could be 0"),
        (("AD", "BE", "C"), "players ranked below the bye come to 1, and could be 0"),
        (("AB", "EC"), "leaves out player"),
        (("AB", "C", "D", "E"), "gives 3 byes, where the field needs 1"),
    ],
)
def test_a_worse_pairing_fails_and_names_its_round_and_aim(five, verify, tables, said):
    code, output = verify(with_tables(five, 2, *tables))

    assert (code, output.startswith("FAILED: seq "), "in round 2" in output) == (1, True, True)
    assert said in output


def test_wider_gaps_in_points_fail(world, verify):
    event = Event(world, "ABCD")
    event.play(1, "AC", "BD")
    event.pair(2, publish=False)

    code, output = verify(with_tables(event, 2, "AD", "BC"))

    assert (code, "squared gaps in points come to 18, and could be 0" in output) == (1, True)


def test_round_1_and_a_brackets_opening_must_follow_the_seeding(world, verify):
    for format_ in ("swiss", "single_elimination"):
        event = Event(world, "ABCD", format=format_)
        event.pair(1, publish=False)

        assert verify(event.export())[0] == 0
        code, output = verify(with_tables(event, 1, "AB", "CD"))
        assert (code, "seeding" in output) == (1, True)


def test_pods_and_earned_byes_bind_the_worker(world, verify):
    event = Event(world, "ABCD")
    event.post("/pods", {"pods": [[event.ids[name] for name in pod] for pod in ("AB", "CD")]})
    event.pair(1, publish=False)
    assert "Round 1, pods seated" in verify(event.export())[1]
    assert "across pods" in verify(with_tables(event, 1, "AC", "BD"))[1]

    event = Event(world, "ABCD")
    event.call("PATCH", f"/players/{event.ids['A']}", {"byes": 1})
    event.pair(1, publish=False)
    assert verify(event.export())[0] == 0
    assert "earned bye" in verify(with_tables(event, 1, "AD", "BC"))[1]


def test_a_result_that_is_corrected_later_raises_no_alarm(world, verify):
    event = Event(world, "ABCD")
    event.pair(1)
    event.finish(1)
    assert event.pair(2) == {"AB", "CD"}

    event.result(1, "C", reason="The slip was misread")

    assert verify(event.export())[0] == 0


def test_what_staff_set_by_hand_is_listed(world, verify):
    event = Event(world, "ABCD")
    event.play(1, "AB", "CD")
    event.pair(2)
    event.post("/rounds/2/unpair", {})
    assert event.pair(2, publish=False) == {"AC", "BD"}
    event.call("PUT", "/rounds/2/tables", {"tables": event.seating("AD", "CB")})
    event.player("D", "drop")

    code, output = verify(event.export())

    listed = [line.partition(" at seq")[0].strip() for line in output.splitlines()]
    assert code == 0
    assert listed[listed.index("Round 1, paired by hand") : -1] == [
        "Round 1, paired by hand",
        "Table 1: A against B",
        "Table 2: C against D",
        "Round 2, unpaired",
        "Round 2, reseated by hand",
        "Table 1: A against D",
        "Table 2: C against B",
        "Round 2, changed by a drop or an entry",
        "Table 2: A has a bye",
        "No table: D",
    ]


def test_a_bad_pairing_that_is_put_down_to_staff_is_listed_as_theirs(five, verify):
    code, output = verify(with_tables(five, 2, "AC", "BE", "D", actor="admin"))

    assert (code, "Round 2, paired by hand" in output, "A against C" in output) == (0, True, True)


def test_staffs_tables_cannot_be_passed_off_as_a_workers(world, verify):
    event = Event(world, "ABCD")
    event.pair(1, "AC", "BD", publish=False)

    code, output = verify(with_tables(event, 1, "AC", "BD"))

    assert (code, "staff gave the tables" in output) == (1, True)
