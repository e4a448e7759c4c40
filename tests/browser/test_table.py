import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    assert_accessible,
    bar_button,
    expect_board,
    lit,
    move_by,
    open_settings,
    seat_link,
)

AGGRESSIVE = ("deploy", "attack_life", "choose_attacker", "end_deployment", "end_turn")


@pytest.fixture
def match(server):
    return server.api.new_match(seed="table", first=0, clock={"bank_s": 900})


def listed(match, seat):
    decision = match.position(seat)["decision"]
    return [entry["action"] for entry in decision["actions"]] if decision else []


def play_until(match, seat, kind):
    while all(action["type"] != kind for action in listed(match, seat)):
        match.step(("deploy", "end_deployment", "end_turn"))


def card(page, card_id):
    return page.locator(f".board [data-card='{card_id}']")


def test_dolven_is_won_by_clicking_cards(visit, match):
    page = visit(seat_link(match, 0))
    position = match.position(0)
    while position["result"] is None:
        if position["decision"] is None:
            match.step(("end_deployment", "end_turn"))
            position = match.position(0)
            continue
        entries = position["decision"]["actions"]
        wanted = [
            entry for kind in AGGRESSIVE for entry in entries if entry["action"]["type"] == kind
        ]
        entry = (wanted or entries)[0]
        named = entry["action"].get("card") or entry["action"].get("mercenary")
        control = (
            card(page, named).locator(".choice") if named else bar_button(page, entry["label"])
        )
        position = move_by(page, control)

    assert position["result"] == {"winners": [0], "reason": "life"}
    expect(page.get_by_text("You win")).to_be_visible()
    page.get_by_role("button", name="Fair play").click()
    page.get_by_text("Hashes, the key and the command").click()
    expect(page.get_by_label("Your latest receipt")).to_have_value(position["hash"])
    assert_accessible(page)


def test_an_attacker_then_its_target_are_lit_and_the_other_tab_sees_the_dice(visit, match):
    play_until(match, 0, "choose_attacker")
    attackers = [action["mercenary"] for action in listed(match, 0) if "mercenary" in action]
    page = visit(seat_link(match, 0))
    expect(lit(page)).to_have_count(len(attackers))
    other = visit(seat_link(match, 1), beside=page)
    expect(other.get_by_text("Waiting for Player 0")).to_be_visible()

    page.reload()
    move_by(page, card(page, attackers[0]).locator(".choice"))
    defenders = [action["mercenary"] for action in listed(match, 0)]
    expect(lit(page)).to_have_count(len(defenders))
    assert_accessible(page)
    rolls = move_by(page, card(page, defenders[0]).locator(".choice"))["table"]["last_rolls"]

    dice = other.get_by_role("group", name="The latest attack").get_by_role("img")
    expect(dice.first).to_have_accessible_name(f"Die showing {rolls[0]['roll']}")
    expect(other.get_by_role("log")).to_contain_text("challenges")


def test_on_a_phone_a_tap_shows_the_card_before_it_is_played(visit, match):
    play_until(match, 0, "deploy")
    before = match.position(0)
    entry = next(e for e in before["decision"]["actions"] if e["action"]["type"] == "deploy")
    options = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}
    page = visit(seat_link(match, 0), **options)

    expect_board(page)
    expect(lit(page).last).to_be_in_viewport(ratio=1)
    card(page, entry["action"]["card"]).locator(".choice").tap()
    expect(bar_button(page, "Cancel")).to_be_visible()
    assert match.position()["seq"] == before["seq"]
    assert_accessible(page)
    move_by(page, bar_button(page, entry["label"]))
    assert match.events(0)[-1]["action"] == entry["action"]


def test_a_move_and_a_concession_need_only_the_keyboard(visit, match):
    play_until(match, 0, "deploy")
    page = visit(seat_link(match, 0))
    expect(lit(page).first).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(lit(page).first).to_be_focused()
    with page.expect_response("**/actions"):
        page.keyboard.press("Enter")
    assert match.events(0)[-1]["action"]["type"] in ("deploy", "cast")
    expect(page.locator(".choice:focus")).to_have_count(1)

    page.get_by_role("button", name="Concede").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Concede").press("Enter")
    expect(page.get_by_text("You lose: you conceded")).to_be_visible()


def test_auto_pass_sends_only_a_move_that_has_no_alternative(visit, match):
    match.step(("end_deployment",))
    assert listed(match, 0) == [{"type": "end_turn"}]
    page = visit(seat_link(match, 0))
    open_settings(page).get_by_label("Pass when I have no other move").check()
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()

    page.clock.install()
    while match.position()["waiting_on"] == [1]:
        match.step(("end_deployment", "end_turn"))
    assert len(listed(match, 0)) > 1
    seq = match.position()["seq"]
    expect(lit(page).first).to_be_visible()
    page.clock.run_for(3000)
    expect(lit(page).first).to_be_visible()
    assert match.position()["seq"] == seq


def test_the_page_catches_up_after_the_network_drops_and_resends_a_lost_move(visit, match):
    page = visit(seat_link(match, 1))
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    expect_board(page)
    page.evaluate("document.fonts.ready.then(() => {})")
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    play_until(match, 1, "end_deployment")
    page.context.set_offline(False)
    expect(page.get_by_role("log")).to_contain_text("Turn 2: Player 1")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    before = match.position()["seq"]
    page.route("**/actions", lose_the_answer, times=1)
    assert move_by(page, bar_button(page, "End Deployment"))["seq"] == before + 1
    assert match.position()["seq"] == before + 1


def test_a_spectator_sees_no_hand_and_a_replaced_link_says_so(visit, match):
    seated = visit(seat_link(match, 0))
    expect(seated.locator(".hand .face")).to_have_count(6)
    match.judge("seats/0/token")
    match.judge("pause", {})
    expect(seated.get_by_role("alert")).to_contain_text("Ask a judge for a new link")

    watching = visit(f"/matches/{match.id}")
    expect(watching.get_by_text("Play is paused")).to_be_visible()
    expect(watching.locator(".face")).to_have_count(0)
    watching.goto("/matches/nothing")
    expect(watching.get_by_text("Nothing is here")).to_be_visible()


def test_a_game_with_no_board_of_its_own_is_played_on_the_generic_one(visit, match):
    play_until(match, 0, "deploy")
    deploy = next(action for action in listed(match, 0) if action["type"] == "deploy")
    page = visit("/healthz")

    def without_boards(route):
        shell = route.fetch()
        route.fulfill(response=shell, body=shell.text().replace("dolven", ""))

    page.route(f"{page.url.removesuffix('/healthz')}/matches/{match.id}", without_boards)
    page.goto(seat_link(match, 0))
    move_by(page, card(page, deploy["card"]).locator(".choice"))

    expect(page.locator(".dolven-field")).to_have_count(0)
    expect(page.get_by_role("group", name="Battlefield, 1 card").last).to_contain_text("Rune power")
    assert_accessible(page)
    move_by(page, bar_button(page, "End Deployment"))


def test_nothing_is_redrawn_between_a_press_and_its_release(visit, match):
    page = visit(seat_link(match, 0))

    dialogs = page.get_by_role("button", name="Fair play").evaluate("""async button => {
        const dialogsAfter = async (...types) => {
            types.forEach(type => button.dispatchEvent(new MouseEvent(type, { bubbles: true })));
            for (let turn = 0; turn < 20; turn++) await Promise.resolve();
            return document.querySelectorAll("dialog").length;
        };
        return [await dialogsAfter("mousedown", "click"), await dialogsAfter("mouseup")];
    }""")

    assert dialogs == [0, 1]


def test_a_dialog_closes_on_its_backdrop_but_not_on_its_scrollbar(visit, match):
    page = visit(seat_link(match, 0))
    page.get_by_role("button", name="Fair play").click()
    dialog = page.get_by_role("dialog")
    box = dialog.bounding_box()
    scrollbar = {"clientX": box["x"] + box["width"] - 5, "clientY": box["y"] + box["height"] / 2}

    dialog.dispatch_event("mousedown", scrollbar)
    assert dialog.is_visible()
    page.mouse.click(5, 5)
    expect(dialog).to_have_count(0)
