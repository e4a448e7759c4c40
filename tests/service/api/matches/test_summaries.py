"""The log in brief."""

import pytest


def lines(event):
    return [line["text"] for line in event["summary"]]


@pytest.mark.parametrize(
    ("game", "hand"), [("dolven", 5), ("dreadgate", 7), ("lorcana", 7), ("wartide", 7)]
)
@pytest.mark.parametrize("seat", [0, None])
def test_the_deal_is_told_once_for_all(api, game, hand, seat):
    first = api.new_match(game, first=0, seed="deal").events(seat)[0]

    assert f"Each player draws {hand}." in lines(first)
    assert len(lines(first)) <= 4
    assert len([text for text in first["text"] if " draws " in text]) >= 2 * hand


def test_a_summary_names_a_drawn_card_only_to_its_player(api):
    match = api.new_match("dreadgate", first=0, seed="deal")
    hand = next(zone for zone in match.step(("draw",))["table"]["zones"] if zone["name"] == "hand")

    assert lines(match.events(0)[1]) == [f"Player 0 draws {hand['cards'][-1]['name']}."]
    assert lines(match.events(1)[1]) == ["Player 0 draws a card."]


def test_an_expeditions_dice_and_death_saves_are_marked_as_rolls(api):
    match = api.new_match("expedition", 3, seed="falls")
    while match.step(("throw", "accept_roll", "end_turn"))["table"]["phase"] != "death_saves":
        pass
    match.play(2)

    summaries = [line for event in match.events() for line in event["summary"]]

    assert {line["kind"] for line in summaries if line.get("roll")} == {"rolled", "throws_revealed"}
