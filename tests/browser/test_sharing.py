"""Notes, the embedded replay, the overlay and imported matches."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.support import MARKUP, assert_accessible, seat_link
from tests.support.revealed import found, revealed
from tests.support.tournaments import Event

LAPTOP = {"width": 1366, "height": 657}
#: Notes each use of the real storage, in every frame.
WATCH_STORAGE = """window.touched = [];
    for (const name of ["localStorage", "sessionStorage"]) {
        const { get } = Object.getOwnPropertyDescriptor(window, name);
        const watched = () => (touched.push(name), get.call(window));
        Object.defineProperty(window, name, { get: watched, configurable: true });
    }"""


@pytest.fixture
def other_site():
    """A server on another origin, and the list whose last item is its page."""
    pages = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(pages[-1].encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/", pages
        site.shutdown()


def test_a_players_note_is_shared_by_link_and_in_a_frame_that_has_no_token(
    visit, server, other_site
):
    match = server.api.new_match(seats=[{"name": "Ann"}, {"invite": True}], reveal="end")
    joining = {"invite": match.created["seats"][1]["invite"], "name": "Bo"}
    match.tokens[1] = server.api.post(f"{match.path}/join", json=joining)["token"]
    for _ in range(2):
        match.rewind(match.play(4)["seq"] - 2)
    match.concede()
    page = visit(seat_link(match, 0).replace("#", "/replay#"), viewport=LAPTOP)

    expect(page.get_by_text("Event 2 of 13")).to_be_visible()
    expect(page.get_by_role("region", name="Board")).to_be_visible()
    assert page.get_by_role("group", name="Log").bounding_box()["height"] > 8 * 25
    expect(page.get_by_role("button", name="Fair play")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Add a note").click()
    page.get_by_label("Your note").fill(MARKUP)
    page.get_by_role("button", name="Save the note").click()
    expect(page.get_by_role("note")).to_contain_text(MARKUP)
    expect(page.locator(".timeline .note-mark")).to_have_count(1)

    page.get_by_role("button", name="Autoplay").click()
    page.get_by_role("button", name="Link or embed").click()
    expect(page.get_by_title("Autoplay")).to_have_count(1)
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(r"at=\d+&as=0&notes$"))
    snippet = page.get_by_label("HTML to embed").input_value()
    page.keyboard.press("Escape")

    address, pages = other_site
    pages.append(re.sub(r"at=\d+", "at=4", snippet))
    page.context.add_init_script(WATCH_STORAGE)
    blog, sent = page.context.new_page(), []
    blog.on("request", lambda request: sent.append(request))
    blog.goto(address)
    frame = blog.frame_locator("iframe")
    frame.get_by_role("button", name="Next note").click()
    expect(frame.get_by_role("note")).to_contain_text(MARKUP)
    expect(frame.get_by_role("region", name="Board")).to_be_visible()
    assert blog.frames[1].evaluate("touched") == []
    calls = [request for request in sent if "/api/" in request.url]
    assert {(call.method, call.headers.get("authorization")) for call in calls} == {("GET", None)}
    assert_accessible(blog.frames[1])

    page.get_by_role("button", name="Notes (1)").click()
    page.get_by_role("button", name="Delete the note").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No notes yet")).to_be_visible()


def test_a_casters_overlay_runs_behind_and_goes_on_to_the_next_game(visit, server):
    api = server.api
    event = Event(server, ["Ann", "Bo"], game="dolven", best_of=3, clock={"bank_s": 600})
    event.pair(1, ("Ann", "Bo"))
    caster = api.key("caster", tournament=event.id, delay_s=2)
    game = event.game(1, "Ann")
    page = visit(f"{event.path}/games#token={caster}")
    page.get_by_role("button", name="Overlay").click()
    link = page.get_by_label("Overlay link").input_value()

    overlay = visit(link)
    expect(overlay.locator(".overlay-games b")).to_have_text("0–0")
    expect(overlay.locator(".overlay-name")).to_have_text(["Ann", "Bo"])
    expect(overlay.get_by_role("timer")).to_have_count(2)
    assert overlay.evaluate("getComputedStyle(document.body).backgroundColor") == "rgba(0, 0, 0, 0)"
    ended_at = game.concede(1)["at"]
    expect(overlay.get_by_role("status")).to_contain_text("Ann wins")
    assert overlay.evaluate("at => Date.now() - Date.parse(at)", ended_at) >= 2000
    expect(overlay.locator(".overlay-games b")).to_have_text("1–0")
    expect(overlay.get_by_role("status")).to_contain_text("game 2")
    expect(overlay.locator(".overlay-games b")).to_have_text("1–0")

    api.call("DELETE", f"/keys/{api.get('/whoami', caster)['id']}", api.admin)
    overlay.reload()
    expect(overlay.get_by_role("status")).to_contain_text(re.compile("key|token|link"))
    expect(overlay.locator(".overlay-name")).to_have_count(0)


def test_an_opened_export_is_private_and_marked_and_a_closed_server_offers_none(
    visit, server, tmp_path
):
    match, file = revealed(server), tmp_path / "match.jsonl"
    file.write_bytes(match.export().replace(b'["Ann","Bo"]', b'["Bo","Ann"]'))
    page = visit("/")
    page.get_by_label("Choose an export").set_input_files(file)

    expect(page.get_by_text("Its names differ from this server's")).to_contain_text("Ann and Bo")
    expect(page.get_by_role("button", name="Play on from here")).to_be_visible()
    assert page.url.split("/")[4] not in found(server.api)

    closed = {**server.api.get("/whoami"), "open_play": False}
    page.route("**/whoami", lambda route: route.fulfill(json=closed))
    for address, drawn in [(page.url, "Link or embed"), ("/", "Replays")]:
        with page.expect_response("**/whoami"):
            page.goto(address)
        expect(page.get_by_text(drawn, exact=True)).to_be_visible()
        expect(page.get_by_text(re.compile("Play on from here|Choose an export"))).to_have_count(0)
