"""Bots do not keep a party in an Expedition that its people have voted to abandon."""

import pytest

from projections.commands.matches.writing import write_match
from projections.games.expedition.game import Expedition
from projections.match.events import Conceded
from projections.match.exports import verify_for_import

BOT = {"bot": "greedy"}


@pytest.mark.parametrize("rules", [1, 2])
def test_the_bots_vote_once_every_person_has(api, monkeypatch, rules):
    monkeypatch.setattr(Expedition, "rules", rules)
    match = api.new_match("expedition", [BOT, {"name": "Ann"}, BOT, {"name": "Bo"}, BOT])
    assert (match.concede(1)["status"], match.position()["rules"]) == ("playing", rules)
    api.post(f"{match.path}/concede", match.tokens[1], expect=422)

    assert match.concede(3)["result"] == {"winners": [], "reason": "abandoned"}

    assert [event["actor"] for event in match.events()[1:]] == [f"seat:{n}" for n in (1, 3, 2, 4)]
    verify_for_import(match.export())


def test_a_vote_that_the_first_release_left_waiting_ends_it_when_sent_again(api, world):
    match = api.new_match("expedition", [BOT, {"name": "Ann"}, BOT])
    write_match(world.runtime, match.id, lambda writing: writing.emit(Conceded(), "seat:1"))

    assert match.concede(1)["result"]["reason"] == "abandoned"
