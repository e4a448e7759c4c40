import re

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    bar_button,
    expect_toast,
    move_by,
    open_tools,
    seat_link,
)
from tests.support.api import MatchClient
from tests.support.server import ADMIN, turnback, wait_until
from tests.support.tournaments import Event

PASSIVE = ("end_deployment", "end_turn")


def start_event(api, **settings):
    """A two-player event in its first round: its path, and its players as they sit."""
    body = {"name": "Saturday", "format": "single_elimination", **settings}
    path = f"/tournaments/{api.post('/tournaments', ADMIN, body)['id']}"
    players = [api.post(f"{path}/players", ADMIN, {"name": name}) for name in ("North", "South")]
    tables = [{"a": players[0]["id"], "b": players[1]["id"]}]
    api.post(f"{path}/rounds", ADMIN, {"number": 1, "tables": tables})
    return path, players


def rule(desk, reason, button):
    desk.get_by_label("Reason").fill(reason)
    desk.get_by_role("button", name=button).click()
    expect_toast(desk, "The ruling is on record.")


def test_a_dispute_is_settled_by_a_rewind_while_both_players_follow_live(visit, server):
    seats = [{"name": "Caller"}, {"name": MARKUP}]
    match = server.api.new_match(seats=seats, seed="judge", first=0, clock={"bank_s": 900})
    match.play(3, PASSIVE)
    players = [visit(seat_link(match, 0), viewport=PHONE), visit(seat_link(match, 1))]
    desk = visit(f"/judge#token={server.api.key('judge')}")

    expect(players[0].get_by_role("log", include_hidden=True)).to_contain_text(f"Turn 2: {MARKUP}")
    open_tools(players[0]).get_by_role("button", name="Call a judge").click()
    players[0].get_by_label("What went wrong?").fill(f"Too early {MARKUP}")
    players[0].get_by_label("The moment").select_option("3")
    players[0].get_by_role("button", name="Call the judge").click()
    for page in players:
        expect(page.get_by_text("A judge has been called")).to_be_visible()
        expect(page.locator(".choice, .clock.is-running")).to_have_count(0)

    desk.get_by_role("link", name=f"Too early {MARKUP}").click()
    expect(desk.get_by_role("heading", name="The disputed moment: event 3")).to_be_visible()
    expect(desk.get_by_role("heading", name="Now: event 5")).to_be_visible()
    desk.get_by_label("Rewind", exact=True).check()
    ruling = desk.get_by_role("region", name="Ruling")
    expect(ruling).to_contain_text("This undoes 2 moves (events 3 to 4).")
    expect(ruling).to_contain_text(f"{MARKUP} has since seen 1 draw or roll")
    expect(desk.get_by_label("Reshuffle (suggested)")).to_be_checked()
    assert_accessible(desk)
    rule(desk, "The turn was not over", "Rewind the match")

    for page in players:
        told = "A judge rewinds to event 2, with a reshuffle: The turn was not over"
        expect(page.locator(".notice")).to_have_text(told)
        expect(page.locator(".log-heading.is-abandoned")).to_contain_text("Turn 2")
    expect(desk.get_by_role("link", name="Too early")).to_have_count(0)
    expect(desk.get_by_text("(judge), rewind preview")).to_be_visible()
    expect(desk.locator("main img")).to_have_count(0)
    assert move_by(players[0], bar_button(players[0], "End turn"))["table"]["turn"] == 2


def test_a_judge_signs_in_pauses_adds_time_and_awards(visit, server):
    match = server.api.new_match(first=0, clock={"bank_s": 600})
    desk = visit(f"/judge?match={match.id}", viewport=PHONE, color_scheme="dark")
    desk.get_by_role("main").get_by_role("button", name="Sign in").click()
    desk.get_by_label("Key or sign-in link").fill("not-a-key")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("alert")).to_contain_text("This link or key is unknown")
    desk.get_by_label("Key or sign-in link").fill(f"{server.url}/#token={ADMIN}")
    desk.keyboard.press("Enter")

    desk.get_by_role("button", name="Pause", exact=True).click()
    desk.get_by_role("dialog").get_by_role("button", name="Pause", exact=True).click()
    expect(desk.get_by_role("button", name="Resume", exact=True)).to_be_visible()
    desk.get_by_role("button", name="Clock").click()
    desk.get_by_label("Whose").select_option(label="Player 1")
    desk.get_by_label("Reason").fill("A spilled drink")
    desk.get_by_role("button", name="Change the clock").click()
    expect(desk.get_by_role("timer").last).to_contain_text("11:00")
    desk.get_by_role("button", name="Resume", exact=True).click()
    expect(desk.get_by_role("button", name="Pause", exact=True)).to_be_visible()

    desk.get_by_label("Award").check()
    desk.get_by_label("Player 1", exact=True).check()
    assert_accessible(desk)
    rule(desk, "Slow play", "Award the match")
    assert match.position()["result"]["winners"] == [1]


def test_a_player_follows_their_table_and_the_judge_says_what_becomes_of_game_two(visit, server):
    api = server.api
    path, players = start_event(api, game="dolven", best_of=3)

    def game(number):
        table = f"{path}/rounds/1/tables/1"
        games = wait_until(lambda: api.get(table)["matches"][number - 1 :], f"game {number}")
        return MatchClient(api, games[0], [player["token"] for player in players])

    first = game(1)
    page = visit(seat_link(first, 1))
    page.get_by_role("button", name="Concede").click()
    page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    second = game(2)
    expect(page).to_have_url(re.compile(second.id))
    expect(page.get_by_role("button", name="Concede")).to_be_visible()

    desk = visit(f"/judge?match={second.id}#token={ADMIN}")
    desk.get_by_role("link", name="Game 1: won by North").click()
    expect(desk.get_by_role("link", name="Round 1, table 1, game 1")).to_be_visible()
    desk.get_by_label("Rewind", exact=True).check()
    expect(desk.get_by_text("goes from 1–0 to 0–0")).to_be_visible()
    expect(desk.get_by_role("button", name="Rewind the match")).to_be_disabled()
    desk.get_by_label("They count for nothing").check()
    rule(desk, "Conceded by mistake", "Rewind the match")

    assert (first.position()["status"], second.position()["status"]) == ("playing", "void")
    expect(page).to_have_url(re.compile(first.id))


def test_a_rewind_in_a_bracket_asks_what_becomes_of_the_final(visit, server):
    event = Event(
        server, ["Ann", "Bo", "Cy", "Di"], format="single_elimination", game="dolven", best_of=1
    )
    event.pair(1)
    semifinal = event.lose_game(1, "Di")
    event.lose_game(1, "Cy")
    wait_until(lambda: event.get()["next"] == "round", "the round to end")
    event.pair(2)
    final = event.game(2, "Ann")
    desk = visit(f"/judge?match={semifinal.id}#token={ADMIN}")

    desk.get_by_label("Rewind", exact=True).check()
    expect(desk.get_by_text("This changes who advanced to round 2, table 1")).to_be_visible()
    expect(desk.get_by_role("button", name="Rewind the match")).to_be_disabled()
    desk.get_by_label("Void them").check()
    rule(desk, "Conceded by mistake", "Rewind the match")

    wait_until(lambda: final.position()["status"] == "void", "the final to be voided")
    assert semifinal.position()["status"] == "playing"
    looks = server.api.get(f"{semifinal.path}/audit", ADMIN)["looks"]
    assert [look["what"] for look in looks] == ["rewind preview"]


def test_a_lost_seat_gets_a_new_link_and_its_player_verifies_the_revealed_match(visit, server):
    match = server.api.new_match(seed="lost seat", first=1)
    desk = visit(f"/judge?match={match.id}#token={ADMIN}")
    desk.get_by_role("button", name="New seat link").click()
    desk.get_by_label("Whose").select_option(label="Player 1")
    desk.get_by_role("button", name="Make the link").click()
    player = visit(desk.get_by_label("Seat link", exact=True).input_value())
    desk.keyboard.press("Escape")
    server.api.get(match.path, match.tokens[1], expect=401)
    move_by(player, bar_button(player, "End Deployment"))
    match.concede(0)

    player.get_by_role("button", name="Fair play").click()
    with player.expect_download() as kept:
        player.get_by_role("button", name="Save my receipts").click()
    command = player.get_by_label("Check an export").input_value().split()
    expect(player.get_by_text("once a judge or the organizer reveals")).to_be_visible()
    desk.get_by_role("button", name="Reveal").click()
    desk.get_by_role("dialog").get_by_role("button", name="Reveal").click()
    with player.expect_download() as saved:
        player.get_by_role("button", name="Export").click()

    files = {each.value.suggested_filename: each.value.path() for each in (saved, kept)}
    checked = turnback(*(files.get(word, word) for word in command[1:]))
    assert "is one that you trust" in checked.stdout, checked.stdout + checked.stderr


def test_a_paper_table_calls_and_is_awarded_a_result(visit, server):
    api = server.api
    path, players = start_event(api, play="paper", best_of=3)
    table = f"{path}/rounds/1/tables/1"
    api.put(f"{table}/result", players[0]["token"], {"wins_a": 2, "wins_b": 0})
    api.post(f"{table}/disputes", players[1]["token"], {"reason": "That score is the wrong way"})

    desk = visit(f"/judge#token={ADMIN}")
    desk.get_by_role("link", name="That score is the wrong way").click()
    expect(desk.get_by_text("North reported 2–0.")).to_be_visible()
    desk.get_by_label("Award a result").check()
    desk.get_by_label("Games won by South").fill("2")
    expect(desk.get_by_text("This changes the rank of")).to_be_visible()
    assert_accessible(desk)
    rule(desk, "The slip says so", "Award this result")

    result = api.get(table)["result"]
    assert (result["wins_a"], result["wins_b"], result["status"]) == (0, 2, "confirmed")


def test_a_paper_case_goes_from_call_to_appeal_to_print_on_phones(visit, server):
    event = Event(server, ["Ann", "Bo"], policy="competitive")
    event.pair(1, ("Ann", "Bo"))
    for _ in range(2):
        event.post("/penalties", {"player": event.ids["Bo"], "infraction": "slow_play"})
    event.post("/rounds/1/tables/1/disputes", {"reason": f"Too slow {MARKUP}"}, by="Ann")
    jo, hana = (
        server.api.key(role, name=name, tournament=event.id)
        for role, name in (("judge", "Jo"), ("head_judge", "Hana"))
    )
    floor = visit(f"/judge#token={jo}", viewport=PHONE)
    player = visit(f"{event.path}/me#token={event.tokens['Bo']}", viewport=PHONE)

    floor.get_by_role("link", name="Too slow").click()
    floor.get_by_role("button", name="Take the call").click()
    expect(floor.get_by_text("Taken by you")).to_be_visible()
    expect(floor.get_by_text("Bo: Warning in round 1 (Slow play)")).to_have_count(2)
    floor.get_by_role("button", name="Give a penalty").click()
    floor.get_by_label("Bo", exact=True).check()
    floor.get_by_label("Infraction").select_option("slow_play")
    expect(floor.get_by_label("Game loss (suggested)")).to_be_checked()
    floor.get_by_label("Private note").fill("suspect stalling")
    assert_accessible(floor)
    floor.get_by_role("button", name="Give the penalty").click()
    expect(floor.get_by_role("dialog")).to_have_count(0)
    rule(floor, "Play at a fair pace", "Record the ruling")

    expect(player.get_by_text("Ruled by Jo: Play at a fair pace")).to_be_visible()
    player.get_by_role("button", name="Appeal").click()
    player.get_by_label("Why is the ruling wrong?").fill("I was reading a card")
    player.get_by_role("button", name="Send the appeal").click()
    expect(player.get_by_text("Bo appealed at")).to_be_visible()
    floor.goto(f"{floor.url}#token={hana}")
    floor.get_by_role("button", name="Rescind: Game loss").click()
    floor.get_by_role("dialog").get_by_label("Reason").fill("It was not slow")
    floor.get_by_role("button", name="Rescind the penalty").click()
    expect(floor.get_by_role("dialog")).to_have_count(0)
    rule(floor, "No penalty", "Record the ruling")

    floor.get_by_role("link", name="Case file").click()
    who = ["Ann", "Jo", "Jo", "Jo", "Bo", "Hana", "Hana"]
    expect(floor.locator(".case-file .case-entry bdi")).to_have_text(who)
    expect(floor.get_by_role("main")).not_to_contain_text("suspect stalling")
    assert_accessible(floor)


def test_the_desk_rewinds_a_whole_play_once_and_can_undo_that(visit, server):
    match = server.api.new_match("lorcana", mode="gateway", seed="challenge")
    while match.position()["table"]["pending"]["question"] != "defender":
        match.step(prefer=("challenge", "ink", "play", "quest"))
    seat, _ = match.open_decision()
    challenge = match.step()["seq"]
    after = match.judge_view()["table"]
    dispute = match.dispute(seat, challenge)["id"]
    player = visit(seat_link(match, seat))
    expect(player.get_by_text("That was a misclick")).to_be_visible()
    expect(player.get_by_role("button", name="Call a judge")).to_have_count(0)
    desk = visit(f"/judge?match={match.id}&dispute={dispute}#token={ADMIN}")

    desk.get_by_label("Rewind", exact=True).check()
    expect(desk.get_by_text("This undoes 2 moves")).to_be_visible()
    assert_accessible(desk)
    rule(desk, "A misclick", "Rewind the match")
    offered = {listed["action"]["type"] for listed in match.position(seat)["decision"]["actions"]}
    assert {"challenge", "end_turn"} <= offered
    player.get_by_role("button", name="Call a judge").click()
    expect(player.get_by_role("option", name=f"{challenge}. Undone:")).to_have_count(1)

    desk.get_by_role("button", name="Undo the rewind").click()
    expect(desk.get_by_text("It brings back 2 abandoned moves")).to_be_visible()
    desk.route("**/rewind", lambda route: route.fetch() and route.abort(), times=1)
    rule(desk, "It was meant", "Rewind the match")
    wait_until(lambda: match.judge_view()["table"] == after, "the rewind to be undone")
    expect(desk.get_by_role("button", name="Rewind the match")).to_have_count(0)
    assert [event["type"] for event in match.events()].count("rewound") == 2


def test_a_call_after_the_game_shows_at_its_table_and_holds_the_next_game_back(visit, server):
    event = Event(server, "AB", game="dolven", best_of=3)
    event.pair(1, "AB")
    first = event.game(1, "A")
    first.concede()
    wait_until(lambda: len(event.table(1, "A")["matches"]) == 2, "game 2")
    page = visit(seat_link(first, 0))
    expect(page.get_by_role("link", name="Go to game 2")).to_be_visible()

    first.dispute(0, 1)

    expect(page.get_by_role("region", name="Your move")).to_contain_text("A judge has been called")
    expect(page.get_by_role("link", name="Go to game 2")).to_have_count(0)


def test_the_desk_offers_only_what_a_match_allows(visit, server):
    match = server.api.new_match(seats=[{"name": "Ann"}, {"invite": True}])
    invite = match.created["seats"][1]["invite"]
    server.api.post(f"{match.path}/join", json={"invite": invite, "name": "Bo"})
    call = match.dispute(0, 1)
    desk = visit(f"/judge?match={match.id}#token={ADMIN}")
    ruling = desk.get_by_role("region", name="Ruling")
    ruling.get_by_label("Rewind", exact=True).check()
    expect(ruling).to_contain_text("Back to the start of play, at event 2.")
    expect(ruling.get_by_role("button", name="Rewind the match")).to_be_enabled()

    match.judge(f"disputes/{call['id']}/ruling", {"outcome": "dismiss", "reason": "A fair deal"})
    match.concede()
    match.judge("reveal")
    expect(ruling.get_by_role("radio")).to_have_count(1)
    expect(ruling.get_by_label("Award", exact=True)).to_be_attached()

    copy = server.api.post("/matches/import", ADMIN, content=match.export())
    desk.goto(f"/judge?match={copy['id']}")
    expect(desk.get_by_text("An imported match is read-only.")).to_be_visible()
    expect(desk.get_by_role("button", name=re.compile("Reveal|Private note"))).to_have_count(0)


def test_an_organizer_edits_the_penalty_policy_and_goes_back_to_the_usual_one(visit, server):
    event = Event(server, "AB")
    usual = event.get("/policy")["infractions"]
    page = visit(f"{event.path}/cases#token={ADMIN}")
    page.get_by_role("button", name="Edit the table").click()
    page.get_by_role("button", name=f"Remove {usual[0]['name']}").click()
    page.get_by_role("button", name="Add an infraction").click()
    page.get_by_label(f"Infraction {len(usual)}", exact=True).fill("Food at the table")
    page.get_by_label(f"Penalty {len(usual)}", exact=True).select_option("game_loss")
    page.get_by_role("button", name="Save the table").click()

    expect(page.get_by_role("row", name="Food at the table")).to_contain_text("Game loss")
    own = [(row["id"], row["penalty"]) for row in event.get("/policy")["infractions"]]
    kept = [(row["id"], row["penalty"]) for row in usual[1:]]
    assert own == [*kept, ("food_at_the_table", "game_loss")]

    page.get_by_role("button", name="Use the usual table").click()
    page.get_by_role("button", name="Discard my table").click()
    expect(page.get_by_role("row", name="Food at the table")).to_have_count(0)
