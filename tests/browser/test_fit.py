"""Each game's table fits a phone, upright and on its side, and a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import WINDOWS, expect_board, faults_in, seat_link

MOST_STEPS = 300
HOARDING = ("keep_hand", "pass", "draw", "end_turn")
#: A game, its mode and seats, the moves that crowd its table, and the moments to measure: after
#: so many more moves, the next decision that offers a move of this type.
MATCHES = [
    (
        ("dolven", "standard", 2),
        ("cast", "deploy", "announce_combo", "end_deployment", "end_turn"),
        [(0, "end_deployment"), (70, "pick_combo_card")],
    ),
    (
        ("dreadgate", "tactical_2v2", 4),
        ("pass", "pay_gold", "pay_occupy", "play", "draw"),
        [(0, "play"), (80, "pay_recycle")],
    ),
    (("dreadgate", "standard", 2), HOARDING, [(30, "play")]),
    (
        ("wartide", "2v2", 4),
        ("keep", "pass", "play", "activate", "move", "end_activation"),
        [(0, "mulligan"), (100, "activate")],
    ),
    (
        ("lorcana", "official", 2),
        ("keep_hand", "ink", "play", "pay_ink", "end_turn"),
        [(0, "keep_hand"), (56, "quest")],
    ),
    (
        ("expedition", "standard", 7),
        ("maneuver", "accept_roll", "pass_edge", "end_turn"),
        [(1, "attack"), (0, "set_test"), (0, "throw")],
    ),
]


def play_on(match, prefer, steps, wanted):
    """Gives the seat that is then offered a move of the `wanted` type."""
    seat, decision = match.open_decision()
    for step in range(MOST_STEPS):
        actions = [entry["action"] for entry in decision["actions"]]
        if step >= steps and any(action["type"] == wanted for action in actions):
            return seat
        preferred = [action for kind in prefer for action in actions if action["type"] == kind]
        decision = match.answer(seat, decision["id"], (preferred or actions)[0])["decision"]
        if decision is None:
            seat, decision = match.open_decision()
    raise AssertionError(f"{wanted} never came up")


@pytest.mark.parametrize(
    ("kind", "prefer", "moments"),
    MATCHES,
    ids=[f"{game}-{mode}" for (game, mode, _), *_ in MATCHES],
)
def test_the_table_fits_and_its_bar_keeps_its_place(visit, server, kind, prefer, moments):
    game, mode, seats = kind
    match = server.api.new_match(game, seats, mode=mode, seed="a", clock={"bank_s": 900})
    page = visit("about:blank", reduced_motion="reduce")
    bars = {}
    for steps, wanted in moments:
        link = seat_link(match, play_on(match, prefer, steps, wanted))
        page.goto("about:blank")
        page.goto(link)
        expect_board(page)
        for window in WINDOWS:
            assert faults_in(page, *window) == [], (wanted, window)
            bar = page.locator(".action-bar").bounding_box()
            assert bars.setdefault(window, bar) == bar


def test_cards_too_many_for_their_row_open_from_its_last_tile(visit, server):
    match = server.api.new_match("lorcana", mode="official", seed="a")
    seat = play_on(match, HOARDING, 60, "ink")
    zones = match.position(seat)["table"]["zones"]
    hand = next(zone for zone in zones if (zone["name"], zone["seat"]) == ("hand", seat))
    page = visit(seat_link(match, seat))
    expect_board(page)

    assert faults_in(page, 844, 390) == []
    page.locator(".hand .row-rest").click()

    expect(page.get_by_role("dialog").locator(".card")).to_have_count(hand["count"])
