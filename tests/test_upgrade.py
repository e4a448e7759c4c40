"""The real first release is stopped in mid-play, and this code goes on with its data folder."""

import io
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from tests.golden.surface import lost
from tests.support.forging import logs_of
from tests.support.revealed import IRON, found, revealed, stats
from tests.support.server import Server, turnback, wait_until
from tests.support.tournaments import Event

FIRST_RELEASE = "9bc7b32843bb22d9714938723b12ac354b3fabf7"
CLOCK = {"bank_s": 600, "increment_s": 1}


@pytest.fixture
def first_release(tmp_path):
    """The environment of a process that runs its code."""
    command = ["git", "-C", Path(__file__).parents[1], "archive", FIRST_RELEASE]
    archived = shutil.which("git") and subprocess.run(command, capture_output=True)
    if not archived or archived.returncode:
        pytest.skip("this needs git, and the history back to release 1.0")
    with tarfile.open(fileobj=io.BytesIO(archived.stdout)) as tar:
        tar.extractall(tmp_path / "release", filter="data")
    return {"PYTHONPATH": str(tmp_path / "release")}


def persons_turn(match, seat):
    """The position once the bot has made its moves."""

    def settled():
        position = match.position(seat)
        return position if position["result"] or position["waiting_on"] == [seat] else None

    return wait_until(settled, "the bot to move")


def play_the_bot(match, seat, moves=1000):
    for _ in range(moves):
        if persons_turn(match, seat)["result"]:
            break
        match.step()
    return persons_turn(match, seat)


def game_of(event, number, name):
    wait_until(lambda: event.table(number, name)["matches"], "a game")
    return event.game(number, name)


def against_the_bot(event, number, name):
    game = game_of(event, number, name)
    seat = game.tokens.index(event.tokens[name])
    game.tokens[1 - seat] = None
    return game, seat


def verified(export, file, *flags):
    file.write_bytes(export)
    done = turnback("verify", file, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_match_and_an_event_begun_on_release_1_0_are_finished_after_the_upgrade(
    first_release, tmp_path
):
    with Server(tmp_path, env=first_release) as old:
        assert old.api.send("GET", "/leagues").status_code == 404
        over = revealed(old)
        open_event = Event(old)
        seats = [{"name": "Ana"}, {"bot": "greedy"}]
        match = old.api.new_match(seats=seats, clock=CLOCK, seed="upgrade")
        settings = {"game": "dolven", "best_of": 1, "rounds": 2, "clock": CLOCK}
        event = Event(old, "ABC", token=old.api.key("organizer"), **settings)
        event.add("Bot", bot="greedy")
        event.pair(1, "AB", ("C", "Bot"))
        people = game_of(event, 1, "A")
        people.play(8)
        with_bot, seat = against_the_bot(event, 1, "C")
        play_the_bot(with_bot, seat, moves=4)
        before = play_the_bot(match, 0, moves=8)
        assert before["status"] == people.position()["status"] == "playing"

    with Server(tmp_path) as new:
        for client in (match, event, people, with_bot):
            client.api = new.api
        assert list(lost(before["table"], match.position(0)["table"])) == []

        play_the_bot(match, 0)
        people.play(8)
        people.concede(1)
        play_the_bot(with_bot, seat)
        wait_until(lambda: event.get()["next"] == "round", "round 1 to end")
        event.pair(2, "AC", ("B", "Bot"))
        game_of(event, 2, "A").concede(0)
        last, its_seat = against_the_bot(event, 2, "B")
        play_the_bot(last, its_seat, moves=2)
        last.concede(its_seat)
        wait_until(lambda: event.get()["status"] == "finished", "the event to end")

        for played in (match, people, with_bot):
            assert played.position()["result"]["reason"] not in ("timeout", "no_show")
        [[_, created, *later]] = logs_of(match.export())
        assert created["data"]["rules"] == 1
        assert last.position()["rules"] == 1
        assert new.api.new_match().position()["rules"] == 2
        assert "outage_credited" in {each["type"] for each in later[before["seq"] - 1 :]}
        receipt = ("--receipt", before["hash"])
        assert "OK" in verified(match.export(), tmp_path / "match.jsonl", *receipt)
        assert "OK" in verified(event.export(), tmp_path / "event.jsonl")

        # What 1.0 did not list or index is found, though nobody has run `rebuild`.
        def find_by_code():
            return new.api.send("POST", "/tournaments/find", json={"code": open_event.code})

        wait_until(lambda: find_by_code().is_success, "the join code to be listed")
        assert find_by_code().json()["id"] == open_event.id
        assert found(new.api, player="Ann") == found(new.api, deck=IRON) == [over.id]
        assert stats(new.api)["games"] == 1
