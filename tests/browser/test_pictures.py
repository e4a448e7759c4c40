"""Pictures and printed text on the board, and what a browser asks of whom to show them."""

import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import ON_A_PHONE
from tests.browser.conftest import need
from tests.browser.support import assert_accessible, expect_board, seat_link
from tests.support.pictures import GREEN, import_records, picture, record, zipped
from tests.support.server import wait_until

PICTURES, LINKS = "/games/lorcana/pictures", "/games/lorcana/picture-links"
NAMES = [f"Pilot {letter} - Of the Ferry" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
IDS = [name.lower().replace(" - ", " ").replace(" ", "-") for name in NAMES]
#: Two decks with no card in common.
DECKS = NAMES[:13], NAMES[13:]
#: A name that would change the page if it were ever taken for markup.
ABILITY = "ALL <IMG SRC=X> ABOARD"
TEXT = "⟳, 1 ⬡ — Chosen character gets +1 ¤ this turn."


class PictureHost(BaseHTTPRequestHandler):
    """It forbids caching, as a host would that wanted to see every use of a picture."""

    def do_GET(self):
        self.server.asked.append((self.path.strip("/"), self.headers["Referer"]))
        self.send_response(200)
        self.send_header("Content-Type", "image/png")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(b"not a picture" if self.server.is_broken else picture(GREEN))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def running_host(server, tmp_path_factory):
    need(shutil.which("openssl"), "openssl")
    pem = tmp_path_factory.mktemp("tls") / "host.pem"
    request = "openssl req -x509 -nodes -subj /CN=localhost -newkey rsa:2048"
    subprocess.run([*request.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with ThreadingHTTPServer(("127.0.0.1", 0), PictureHost) as host:
        host.socket = tls.wrap_socket(host.socket, server_side=True, do_handshake_on_connect=False)
        host.handle_error = lambda *_: None
        threading.Thread(target=host.serve_forever, daemon=True).start()
        more = {"maxCopiesInDeck": 5, "abilities": [{"name": ABILITY}]}
        address = f"https://127.0.0.1:{host.server_port}"
        records = [
            record(name, 1, number, f"{ABILITY} {TEXT}", link=f"{address}/{key}", **more)
            for number, (name, key) in enumerate(zip(NAMES, IDS, strict=True), start=1)
        ]
        import_records(server.api, records)
        yield host
        host.shutdown()


@pytest.fixture(autouse=True)
def host(running_host, server):
    running_host.asked, running_host.is_broken = [], False
    server.api.call("DELETE", PICTURES, server.api.admin)
    server.api.put(LINKS, server.api.admin, {"scope": "off"})
    return running_host


@pytest.fixture
def match(server):
    seats = [{"deck_list": "\n".join(f"5 {name}" for name in deck)} for deck in DECKS]
    return server.api.new_match("lorcana", seats, mode="official", seed="1", first=0)


def designs(match, zone, seat):
    zones = match.judge_view()["table"]["zones"]
    found = next(found for found in zones if (found["name"], found["seat"]) == (zone, seat))
    return [held["card"] for held in found["cards"]]


def sit(visit, match):
    """Seat 0's page, and the address of everything that it asks for."""
    page, asked = visit("about:blank", ignore_https_errors=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(seat_link(match, 0))
    expect_board(page)
    return page, asked


def step(match, page, *prefer):
    seq = match.step(prefer)["seq"]
    page.locator(f'.board[data-seq="{seq}"][aria-busy="false"]').wait_for()


def test_a_card_shows_its_printed_text_and_by_default_nothing_leaves_the_venue(
    visit, server, match, host
):
    page, asked = sit(visit, match)
    held = page.locator(".hand .card").first

    expect(held).to_contain_text(f"{ABILITY} {TEXT}")
    held.click(button="right")
    enlarged = page.get_by_role("dialog")
    for meaning in ("exert", "ink", "Strength"):
        expect(enlarged.get_by_role("img", name=meaning)).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    for kind in ("keep_hand", "keep_hand", "ink", "play"):
        step(match, page, kind)
    expect(page.locator(".lorcana-play .card")).to_contain_text(ABILITY)
    page.goto(f"/matches/{match.id}/replay?at={match.position()['seq']}")
    expect(page.locator(".lorcana-play .card")).to_contain_text(ABILITY)

    assert {urlsplit(address).netloc for address in asked} == {urlsplit(server.url).netloc}
    assert host.asked == []


def test_a_browser_asks_for_the_stored_pictures_of_the_cards_in_view_and_no_others(
    visit, server, match
):
    everything = zipped({f"1/{number}.png": picture() for number in range(1, len(NAMES) + 1)})
    server.api.post(PICTURES, server.api.admin, content=everything)
    stored = server.api.get(PICTURES)["stored"]

    page, asked = sit(visit, match)

    expect(page.locator(".hand .picture img")).to_have_count(7)
    pictured = {key for key, path in stored.items() if server.url + path in asked}
    assert pictured == set(designs(match, "hand", 0))
    assert not any(key in address for key in IDS for address in asked)


def test_a_links_host_hears_of_a_card_once_when_spectators_see_it_and_never_of_a_hand(
    visit, server, match, host
):
    server.api.put(LINKS, server.api.admin, {"scope": "public"})
    page, _ = sit(visit, match)
    for kind in ("keep_hand", "keep_hand", *("ink", "play", "end_turn") * 4):
        step(match, page, kind)
    seen = {known["id"] for known in server.api.get(f"{match.path}/cards")["cards"]}
    hand = designs(match, "hand", 0)
    assert set(hand) - seen
    assert set(hand) & seen

    expect(page.locator(".lorcana-play .picture")).to_have_count(4)
    expect(page.locator(".hand .picture")).to_have_count(sum(key in seen for key in hand))
    page.locator(".hand .card:has(.picture)").first.click(button="right")
    expect(page.get_by_role("dialog").locator("img")).to_have_js_property("complete", True)

    wait_until(lambda: len(host.asked) >= len(seen), "the public cards' pictures")
    assert sorted(host.asked) == [(key, None) for key in sorted(seen)]


def test_links_for_hands_too_and_a_broken_one_leaves_the_drawn_card(visit, server, match, host):
    server.api.put(LINKS, server.api.admin, {"scope": "all"})
    page, _ = sit(visit, match)
    expect(page.locator(".hand .picture")).to_have_count(7)
    hand = set(designs(match, "hand", 0))
    assert {key for key, _ in host.asked} == hand

    host.asked, host.is_broken = [], True
    page.reload()
    wait_until(lambda: len(host.asked) == len(hand), "the hand's pictures")
    step(match, page, "keep_hand")

    expect(page.locator(".hand .emblem")).to_have_count(7)
    expect(page.locator(".picture")).to_have_count(0)


def test_the_deck_builder_loads_links_only_where_their_host_may_learn_hands(visit, server, host):
    server.api.post(f"{PICTURES}?name=1-1.png", server.api.admin, content=picture())
    server.api.put(LINKS, server.api.admin, {"scope": "public"})
    page = visit("/decks?game=lorcana&mode=official", ignore_https_errors=True)
    page.get_by_label("Search").fill("of the ferry pilot")
    expect(page.locator(".pool-cards .picture")).to_have_count(1)
    assert host.asked == []

    server.api.put(LINKS, server.api.admin, {"scope": "all"})
    page.reload()
    page.get_by_label("Search").fill("of the ferry pilot")
    expect(page.locator(".pool-cards .picture")).to_have_count(len(NAMES))


def test_the_admin_adds_a_folder_and_a_zip_removes_a_picture_and_allows_links(
    visit, server, tmp_path
):
    (tmp_path / "Set 1").mkdir()
    files = {
        "1.png": picture(),
        "2.png": b"<svg/>",
        "3.png": picture(),
        f"{NAMES[1]}.png": picture(),
    }
    for name, content in files.items():
        (tmp_path / "Set 1" / name).write_bytes(content)
    page = visit(f"/#token={server.api.admin}", **ON_A_PHONE)
    page.get_by_role("link", name="Manage pictures").click()
    page.get_by_label("Game").select_option("lorcana")

    page.get_by_label("Choose a folder").set_input_files(tmp_path / "Set 1")
    expect(page.get_by_text("Added 3 pictures.")).to_be_visible()
    expect(page.get_by_text("Set 1/2.png: It is not a PNG")).to_be_visible()
    content = zipped({"1-3.png": picture(GREEN), "1-4.png": picture()})
    upload = {"name": "more.zip", "mimeType": "application/zip", "buffer": content}
    page.get_by_label("Choose a zip or files").set_input_files(upload)
    expect(page.get_by_text("Added 2 pictures, 1 in place of another.")).to_be_visible()
    page.get_by_label("Find a card").fill("pilot")
    page.get_by_role("listitem", name=NAMES[0]).get_by_role("button", name="Remove").click()
    expect(page.get_by_role("heading", name="Pictures for 3 of")).to_be_visible()
    page.get_by_label("For cards that everyone has seen").check()
    assert_accessible(page)
    with page.expect_response("**/picture-links"):
        page.get_by_role("button", name="Save").click()

    listing = server.api.get(PICTURES)
    assert (list(listing["stored"]), listing["link_scope"]) == (IDS[1:4], "public")
