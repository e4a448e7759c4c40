"""The main flows in Firefox and WebKit. A script error fails the test."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.support import FIT_FAULTS, seat_link
from tests.browser.watching_proxy import WatchingProxy
from tests.browser.webdriving import Window, firefox, webkit
from tests.support.games import every_game
from tests.support.server import wait_until
from tests.support.tournaments import Event

#: The narrow window gets the layout of a phone.
LAPTOP, NARROW = (1280, 720), (500, 844)
PASSIVE = ("end_deployment", "end_turn")
BAR = '[aria-label="Your move"] button'


@pytest.fixture(scope="module")
def proxy(server):
    with WatchingProxy(server.url) as running:
        yield running


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def window(driver, proxy):
    opened = Window(driver, proxy.url)
    opened.start_afresh()
    opened.resize(*LAPTOP)
    # Leaving the last test's page broke off its requests.
    proxy.faults.clear()
    yield opened
    assert proxy.faults == []


def board_at(window, seq):
    window.find(f'.board[data-seq="{seq}"][aria-busy="false"]')


def test_a_script_error_is_noticed(window, proxy):
    window.go("/judge")

    window.evaluate("reportError(new Error('Meant'))")

    wait_until(lambda: proxy.faults, "the error", timeout_s=15)
    assert proxy.faults.pop().endswith("Meant (/judge)")


def test_a_game_against_a_bot_is_started_from_the_home_page_and_moved_in(window, server):
    window.go("/")
    window.click("Dolven", "input")
    window.click("Play a bot")

    window.click("End Deployment", BAR)

    match = window.driver.current_url.split("/")[4]

    def own_events():
        events = server.api.get(f"/matches/{match}/events")["events"]
        return [event["type"] for event in events if event["actor"] == "seat:0"]

    wait_until(lambda: "action_taken" in own_events(), "the move")
    assert own_events()[0] == "entropy_given"


@pytest.mark.parametrize("game", every_game())
def test_each_games_table_draws_and_fits(window, server, game):
    match = server.api.new_match(game.id, game.modes[0].usual_seats or 2, seed="a")
    seq = match.play(24)["seq"]

    window.go(seat_link(match, match.open_decision()[0]))

    board_at(window, seq)
    for size in (LAPTOP, NARROW):
        window.resize(*size)
        assert window.driver.execute_script(f"const faults = {FIT_FAULTS} return faults()") == [], (
            size
        )


def test_a_replay_steps_by_keyboard(window, server):
    match = server.api.new_match(seed="replay", first=0, reveal="end")
    match.play(10, PASSIVE)
    match.concede(1)
    window.go(f"{match.path}/replay")
    window.shows("Event 1 of 12")

    for key, seq in [(Keys.ARROW_RIGHT, 2), (Keys.END, 12)]:
        ActionChains(window.driver).send_keys(key).perform()
        window.shows(f"Event {seq} of 12")

    window.shows("Player 0 wins")


def test_fair_play_gives_its_verdict(window, server):
    match = server.api.new_match(first=0, fair_deal=True, reveal="end")
    match.ready(1)
    window.go(seat_link(match, 0))
    window.click("End Deployment", BAR)
    board_at(window, 4)
    match.concede(1)

    window.click("Fair play")

    window.shows("The deal and the record check out", "dialog[open]")
    window.shows("the server could not pick it", "dialog[open]")


def test_a_player_joins_an_event_and_reports_a_result(window, server):
    event = Event(server, ["Bo"])
    window.resize(*NARROW)
    window.go(f"{event.path}/join#code={event.code}")
    window.fill("Your name", "Ann")
    window.click("Sign up", "button")
    wait_until(lambda: len(event.get("/players")["players"]) == 2, "the entry")
    event.pair(1)

    window.click("Report the result")
    window.click("You won 2–1", "label")
    window.click("Report", "dialog button")

    window.shows("Waiting for Bo")
    event.result(1, "Bo", 1, 2, by="Bo")
    window.shows("You won 2–1. This result is confirmed")
    assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_judge_rules_on_a_call_at_the_desk(window, server):
    match = server.api.new_match(seed="judge", first=0)
    match.play(3, PASSIVE)
    window.go(f"/judge#token={server.api.key('judge')}")
    match.dispute(0, 3)

    window.click("That was a misclick", "a")
    window.shows("The disputed moment: event 3")
    window.click("Rewind", "label")
    window.shows("This undoes 2 moves")
    window.fill("Reason", "The turn was not over")
    window.click("Rewind the match")

    assert window.find(".toast", "The ruling is on record.").get_property("offsetHeight") < 100
    assert [event["data"]["to"] for event in match.events() if event["type"] == "rewound"] == [2]
