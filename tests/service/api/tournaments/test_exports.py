import json

import pytest

from tests.support.forging import forged, logs_of
from tests.support.tournaments import Event


@pytest.fixture
def played(world):
    event = Event(world, "ABCD", format="single_elimination", game="dolven", best_of=1)
    for number, losers in enumerate(["CD", "B"], start=1):
        event.pair(number)
        for name in losers:
            event.game(number, name).play(4)
            event.lose_game(number, name)
    return event


def test_an_export_holds_every_match_and_verifies_with_a_players_receipt(played, verify):
    receipt = played.game(1, "A").position(at=3)["hash"]

    code, output = verify(forged(logs_of(played.export())), "--receipt", receipt)

    assert (code, "3 matches" in output, "Won by A" in output) == (0, True, True)
    assert verify(played.export(), "--receipt", "0" * 64)[0] == 1


def test_an_edited_move_fails_and_names_its_match_and_seq(played, verify):
    lines = played.export().splitlines()
    last_match = json.loads(lines[-7])["id"]
    lines[-3] = lines[-3].replace(b'"salt":"', b'"salt":"0')

    code, output = verify(b"\n".join(lines))

    assert (code, "seq 4" in output, last_match in output) == (1, True, True)


def test_a_missing_match_fails(played, verify):
    *logs, last = logs_of(played.export())

    assert verify(forged(logs)) == (1, f"FAILED: The log of match {last[0]['id']} is missing.\n")


def test_a_match_that_ends_otherwise_than_was_reported_fails(played, verify):
    logs = logs_of(played.export())
    logs[-1][-1]["actor"] = "seat:0"

    code, output = verify(forged(logs))

    assert (code, "does not agree with the log of match" in output) == (1, True)


def test_a_match_played_with_another_deck_than_was_registered_fails(played, verify):
    logs = logs_of(played.export())
    logs[1][1]["data"]["seats"][0]["deck"]["name"] = "Another"

    code, output = verify(forged(logs))

    assert (code, "did not register" in output) == (1, True)


def test_standings_that_do_not_follow_from_the_log_fail(played, verify):
    logs = logs_of(played.export())
    logs[0][0]["standings"][1]["points"] += 3

    code, output = verify(forged(logs))

    assert (code, "standings" in output) == (1, True)
