import pytest

from events.envelope import NO_HASH, seal
from projections.match.events import ActionTaken
from projections.match.preview import preview_rewind


@pytest.mark.parametrize(
    ("game", "fact", "learners"),
    [
        ("dreadgate", {"type": "played", "seat": 1}, [0]),
        # Each side learns how many units the other had left.
        ("dreadgate", {"type": "stage_ended"}, [0, 1]),
        # Each thrower learns the other's throw.
        ("expedition", {"type": "throws_revealed", "seat": 1}, [0, 1]),
        ("expedition", {"type": "combat_began"}, [1]),
    ],
)
def test_a_shown_secret_is_news_to_all_but_its_holder_whoever_moved(
    world, api, monkeypatch, game, fact, learners
):
    match = world.runtime.matches.at(api.new_match(game).id, 1)
    monkeypatch.setattr(match.game, "tell", lambda fact, names: "")
    move = seal(2, ActionTaken.TYPE, 1, 0, "seat:1", b"{}", NO_HASH)
    match.seq = 2

    preview = preview_rewind(match, {}, 1, lambda *_: [(move, ActionTaken(1, {}, facts=[fact]))])

    assert [sighting["seat"] for sighting in preview["seen"]] == learners
