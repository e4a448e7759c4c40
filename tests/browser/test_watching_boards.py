"""The boards as spectators and judges see them, in the modes with the most on the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible

STEPS = 30
BUSY = ("keep", "keep_hand", "ink", "pass", "play", "attack", "activate", "draw")


def shown_cards(table):
    """The ids that a board must draw without any pile being opened."""
    on_the_table = ("hand", "board", "fixtures", "units", "fields", "loose", "play", "enemies")
    zones = [zone for zone in table["zones"] if zone["name"] in on_the_table]
    return {card["id"] for zone in zones for card in zone["cards"] or []}


def drawn_cards(page):
    cards = page.locator(".board [data-card]")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


@pytest.mark.parametrize(
    ("game", "mode", "seats"),
    [
        ("dreadgate", "tactical_2v2", 4),
        ("wartide", "2v2", 4),
        ("lorcana", "official", 2),
        ("expedition", "standard", 7),
    ],
)
def test_the_public_and_a_replay_of_all_see_every_open_card(visit, server, game, mode, seats):
    names = [{"name": f"{MARKUP} {seat}"} for seat in range(seats)]
    match = server.api.new_match(game, names, mode=mode, seed="watching")
    match.play(STEPS, BUSY)
    public, whole = match.position(), match.judge_view()

    page = visit(f"/matches/{match.id}", viewport=PHONE, color_scheme="dark")
    expect(page.locator(".board .seat-bar").first).to_contain_text(MARKUP)
    assert drawn_cards(page) >= shown_cards(public["table"]) != set()
    expect(page.locator(".board .hand, .board .choice")).to_have_count(0)

    match.judge("award", {"winners": [], "reason": "Enough to watch"})
    match.judge("reveal")
    page.goto(f"/matches/{match.id}/replay?at={whole['seq']}&as=all")
    expect(page.locator(".board .seat-bar").first).to_be_visible()
    assert drawn_cards(page) >= shown_cards(whole["table"])
    assert_accessible(page)
