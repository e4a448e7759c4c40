"""Makes the manual's pictures on a server of its own, by the steps that the guides give.

python -m tests.browser.screenshots [console bracket judge replay boards statistics]
"""

import io
import itertools
import random
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import INSTANT_PACE, QUIET
from tests.browser.support import WAIT_MS, expect_board, open_tools, seat_link
from tests.browser.tournament_support import button, open_tab, type_result
from tests.support.server import Server, wait_until

FOLDER = Path(__file__).parents[2] / "docs" / "images"
DESK = {"width": 1280, "height": 720}
TALL = {"width": 1280, "height": 900}
TALLER = {"width": 1280, "height": 1100}
PHONE = {"width": 390, "height": 844}
NAMES = [
    f"{first} {last}"
    for last in ("Demo", "Sample")
    for first in ("Ann", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
]
SEATS = [{"name": name} for name in NAMES[:2]]
#: For each game, the kinds of move that fill its board, and the turn to stop in.
OPENINGS = {
    "dolven": (("deploy", "cast", "end_deployment", "end_turn"), 8),
    "dreadgate": (("pass", "pay_occupy", "pay_recycle", "play", "draw", "end_turn"), 11),
    "lorcana": (("keep_hand", "ink", "play", "quest", "end_turn"), 9),
}


class Studio:
    def __init__(self, server, browser):
        self.api, self.url, self.browser = server.api, server.url, browser

    def visit(self, path, viewport=DESK):
        context = self.browser.new_context(
            viewport=viewport, base_url=self.url, reduced_motion="reduce"
        )
        context.set_default_timeout(WAIT_MS)
        context.add_init_script(INSTANT_PACE)
        page = context.new_page()
        page.goto(path)
        return page

    def key(self, name, role):
        return self.api.post("/keys", self.api.admin, {"name": name, "role": role})["token"]

    def opening(self, game, **settings):
        prefer, turn = OPENINGS[game]
        match = self.api.new_match(game, SEATS, seed="manual", first=0, **settings)
        while match.step(prefer)["table"]["turn"] < turn:
            pass
        return match


def save(name, *pages):
    """Several pages stand side by side. A palette of 256 colours keeps the file small."""
    shots = []
    for page in pages:
        page.mouse.move(0, 0)
        page.evaluate("document.querySelectorAll('.toast').forEach(toast => toast.hidden = true)")
        page.wait_for_timeout(1000)
        shots.append(Image.open(io.BytesIO(page.screenshot())))
    step = shots[0].width + 24
    sheet = Image.new("RGB", (step * len(shots) - 24, shots[0].height), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (step * place, 0))
    small = sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(FOLDER / f"{name}.png", optimize=True)


def console(studio):
    desk = studio.visit(f"/#token={studio.key('Front desk', 'organizer')}", TALL)
    desk.get_by_role("link", name="New event").first.click()
    desk.get_by_label("Event name").fill("Demo Saturday")
    button(desk, "Create the event").click()
    phone = studio.visit(desk.get_by_label("Sign-up link", exact=True).input_value(), PHONE)
    phone.get_by_label("Your name").fill(NAMES[0])
    button(phone, "Sign up").click()
    button(desk, "Import a sheet").click()
    sheet = "\n".join(["Name", *NAMES[1:]]).encode()
    desk.locator("dialog input[type=file]").set_input_files(
        {"name": "bookings.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    button(desk, f"Import {len(NAMES) - 1} players").click()
    expect(desk.get_by_text(f"With {len(NAMES)} players")).to_be_visible()

    button(desk, "Pair round 1").click()
    button(desk, "Publish round 1").click()
    button(desk, "Start the timer").click()
    button(phone, "Report the result").wait_for()
    playing = studio.visit(seat_link(studio.opening("lorcana"), 0), PHONE)
    lesson = studio.visit("/learn/dolven", PHONE)
    expect_board(playing)
    save("phones", playing, lesson, phone)

    open_tab(desk, "Pairings")
    for done, table in enumerate((1, 3, 4, 8, 11), 1):
        type_result(desk, table, ("21", "02", "20")[table % 3])
        expect(desk.get_by_text(f"{done} of 12 results in")).to_be_visible()
    desk.keyboard.type("7\n21")
    save("console", desk)


def bracket(studio):
    api, token = studio.api, studio.key("Front desk", "organizer")
    settings = {"name": "Demo Cup", "format": "double_elimination", "seed": "manual"}
    path = f"/tournaments/{api.post('/tournaments', token, settings)['id']}"
    for name in NAMES[:8]:
        api.post(f"{path}/players", token, {"name": name})
    rng = random.Random(0)
    for number in (1, 2, 3):
        api.post(f"{path}/rounds", token, {"number": number})
        round_path = f"{path}/rounds/{number}"
        tables = wait_until(lambda at=round_path: api.get(at, token)["tables"], "the pairing")
        for table in tables if number < 3 else ():
            wins_a, wins_b = rng.choice([(2, 0), (2, 1), (1, 2)])
            result = {"wins_a": wins_a, "wins_b": wins_b}
            api.put(f"{round_path}/tables/{table['table']}/result", token, result)
    page = studio.visit(f"{path}/bracket", TALL)
    page.locator(".node-slot").first.wait_for()
    save("bracket", page)


def judge(studio):
    match = studio.opening("dolven", clock={"bank_s": 900})
    player = studio.visit(seat_link(match, 0), PHONE)
    open_tools(player).get_by_role("button", name="Call a judge").click()
    player.get_by_label("What went wrong?").fill("I ended my turn by mistake")
    ended = [each for each in match.events(0) if "turn_began" in str(each["facts"])][-1]
    player.get_by_label("The moment").select_option(str(ended["seq"]))
    button(player, "Call the judge").click()

    desk = studio.visit(f"/#token={studio.key('Floor judge', 'judge')}", TALLER)
    desk.get_by_role("link", name="Open the desk").click()
    desk.get_by_role("link", name="I ended my turn by mistake").click()
    button(desk, "Take the call").click()
    desk.get_by_label("Rewind", exact=True).check()
    desk.get_by_label("Reason").fill("A misclick, reported at once")
    expect(desk.get_by_role("region", name="Ruling")).to_contain_text("This undoes")
    desk.evaluate("scrollTo(0, 0)")
    save("judge", desk)
    button(desk, "Rewind the match").click()
    expect(player.get_by_text("A judge rewinds").first).to_be_attached()


def replay(studio):
    match = studio.opening("lorcana")
    abandoned = match.position()["seq"] - 2
    match.judge("rewind", {"to": abandoned - 8, "remedy": "reshuffle", "reason": "A missed step"})
    match.play(1000, OPENINGS["lorcana"][0])
    match.judge("reveal")
    page = studio.visit(f"{match.path}/replay?at={abandoned}&as=0")
    page.locator(".board [data-card]").first.wait_for()
    save("replay", page)


def boards(studio):
    for game in OPENINGS:
        match = studio.opening(game)
        page = studio.visit(seat_link(match, match.open_decision()[0]))
        expect_board(page)
        save(game, page)


def statistics(studio):
    api = studio.api
    starters = api.get("/games/dolven/decks")["starters"]
    matches = [
        api.new_match(seats=[{"bot": "greedy", "deck": starter["name"]} for starter in pair])
        for pair in itertools.permutations(starters, 2)
    ]
    for match in matches:
        wait_until(lambda match=match: match.position()["result"], "a game between bots")
        match.judge("reveal")
    page = studio.visit("/statistics?game=dolven&players=bots", TALL)
    page.get_by_text(starters[0]["name"]).first.wait_for()
    save("statistics", page)


def main(names):
    scenes = {each.__name__: each for each in (console, bracket, judge, replay, boards, statistics)}
    expect.set_options(timeout=WAIT_MS)
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        for name in names or scenes:
            scenes[name](Studio(server, browser))
            for context in browser.contexts:
                context.close()


if __name__ == "__main__":
    main(sys.argv[1:])
