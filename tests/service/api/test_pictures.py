import zipfile

import pytest
from redis.exceptions import ConnectionError

from tests.support.pictures import (
    BLUE,
    GREEN,
    RED,
    colour_of,
    import_records,
    picture,
    record,
    zipped,
)

PICTURES, LINKS = "/games/lorcana/pictures", "/games/lorcana/picture-links"
WREN, MOSS, RUA = "wren-ferry-pilot", "moss-herbalist", "te-rua-stone-singer"
BOARD_PAGES = ("/matches/abc", "/matches/abc/replay", "/judge")
OWN_IMAGES = "'self' data: blob:"


@pytest.fixture(autouse=True)
def cards(api):
    import_records(
        api,
        [
            record("Wren - Ferry Pilot", 1, 42, link="https://art.test/wren.jpg"),
            record("Moss - Herbalist", 2, 42, link="https://Scans.test:8443/moss.jpg"),
            record("Te Rūa - Stone Singer", 2, 7, link="http://plain.test/rua.jpg"),
            record("Kit - Forger", 2, 8, link="https://x.test;script-src*/kit.jpg"),
            record("Lee - Forger", 2, 9, link="https://art.test@elsewhere.test/lee.jpg"),
        ],
    )


def add(api, content, **options):
    return api.post(PICTURES, api.admin, content=content, **options)


def colours(api):
    stored = api.get(PICTURES)["stored"]
    return {card: colour_of(api.http.get(path).content) for card, path in stored.items()}


def picture_keys(world):
    return world.client.keys("*:pictures:*")


def image_sources(api, page):
    return api.http.get(page).headers["Content-Security-Policy"].split("img-src ")[1]


def test_a_zip_is_matched_stored_and_reported_file_by_file(api, world):
    files = {
        "Cards/1/": b"",
        "Cards/1/42.webp": picture(RED, "WEBP"),
        "Cards/Wren - Ferry Pilot.png": picture(GREEN),
        "Cards\\2\\42.png": b"<html>Not found</html>",
        "Cards/moss_herbalist.png": picture(BLUE, "JPEG"),
        "Cards/2-7.svg": b"<svg/>",
        "Cards/notes.txt": b"To buy",
        "__MACOSX/Cards/1/._42.webp": b"\0\5\26\7",
    }

    report = add(api, zipped(files))

    assert colours(api) == {WREN: RED, MOSS: BLUE}
    assert {found["file"]: found["name"] for found in report["matched"]} == {
        "Cards/1/42.webp": "Wren - Ferry Pilot",
        "Cards/moss_herbalist.png": "Moss - Herbalist",
    }
    assert [found["file"] for found in report["spare"]] == ["Cards/Wren - Ferry Pilot.png"]
    assert {unused["file"]: unused["reason"][:15] for unused in report["unmatched"]} == {
        "Cards/2/42.png": "It is not a PNG",
        "Cards/2-7.svg": "It is not a PNG",
        "Cards/notes.txt": "No card has thi",
    }
    assert {world.client.ttl(key) for key in picture_keys(world)} == {-1}


def test_a_mac_zips_unmarked_names_are_read_as_utf8(api):
    content = zipped({"Te RXXa - Stone Singer.png": picture()}).replace(b"RXXa", "Rūa".encode())

    assert [found["card"] for found in add(api, content)["matched"]] == [RUA]


def test_a_picture_is_kept_by_its_browser_alone_and_replaced_under_a_new_address(api, world):
    add(api, picture(RED), params={"name": "1-42.png"})
    old = api.get(PICTURES)["stored"][WREN]
    served = api.http.get(old)
    assert served.headers["Content-Type"] == "image/webp"
    assert served.headers["Cache-Control"] == "private, max-age=31536000, immutable"

    path = f"/games/lorcana/cards/{WREN}/picture"
    assert api.put(path, api.admin, content=picture(GREEN)) == {"replaced": True}

    world.restart()
    assert colours(api) == {WREN: GREEN}
    assert api.http.get(old).status_code == 404
    assert api.put(path, api.admin, content=b"<svg/>", expect=422)["code"] == "bad_picture"
    assert colours(api) == {WREN: GREEN}


def test_removing_one_of_two_equal_pictures_leaves_the_other_and_all_leaves_nothing(api, world):
    both = zipped({"1-42.png": picture(), "2-42.png": picture()})
    assert [add(api, both)["replaced"] for _ in range(2)] == [0, 2]

    assert api.call("DELETE", f"/games/lorcana/cards/{WREN}/picture", api.admin) == {"removed": 1}
    assert colours(api) == {MOSS: RED}
    assert api.call("DELETE", PICTURES, api.admin) == {"removed": 1}
    assert picture_keys(world) == []


@pytest.mark.parametrize(
    ("make", "status", "code"),
    [
        (lambda: zipped({"1-42.png": picture()})[:-30], 422, "bad_zip"),
        (picture, 422, "bad_zip"),
        (lambda: zipped({"1-42.png": picture(), "x": bytes(30 << 20)}), 413, "zip_too_large"),
        (lambda: zipped({f"{n}": b"" for n in range(20_001)}, 0), 413, "too_many_files"),
    ],
    ids=["cut", "unnamed", "bomb", "many"],
)
def test_a_bad_upload_stores_nothing(api, world, make, status, code):
    assert add(api, make(), expect=status)["code"] == code
    assert picture_keys(world) == []


def test_a_zips_odd_members_are_only_ever_names_and_bytes(api, tmp_path):
    outside = f"../../..{tmp_path}/1-42.png"
    content = zipped({outside: picture(RED), "2-42.png": picture(BLUE)}, zipfile.ZIP_STORED)
    damaged = content.replace(picture(BLUE), bytes(len(picture(BLUE))))

    assert "damaged" in add(api, damaged)["unmatched"][0]["reason"]
    packed = add(api, zipped({"2-42.png": picture()}, zipfile.ZIP_BZIP2))
    assert "unusual" in packed["unmatched"][0]["reason"]
    assert colours(api) == {WREN: RED}
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_import_changes_no_picture_and_its_files_expire(api, world, monkeypatch):
    add(api, zipped({"1-42.png": picture(RED)}))

    def lose_connection(*_):
        raise ConnectionError

    monkeypatch.setattr(world.client, "eval", lose_connection)
    add(api, zipped({"1-42.png": picture(GREEN), "2-42.png": picture(BLUE)}), expect=503)

    assert colours(api) == {WREN: RED}
    assert sum(world.client.ttl(key) > 0 for key in picture_keys(world)) == 2


def test_pictures_leave_a_quarter_of_redis_to_the_logs(api, world):
    world.client.config_set("maxmemory", world.client.info("memory")["used_memory"] * 6 // 5)
    try:
        assert add(api, zipped({"1-42.png": picture()}), expect=409)["code"] == "no_room"
    finally:
        world.client.config_set("maxmemory", 0)


def test_any_games_cards_take_pictures(api):
    card = api.get("/games/dolven/cards")["cards"][0]

    api.post("/games/dolven/pictures", api.admin, content=zipped({card["name"]: picture()}))

    assert list(api.get("/games/dolven/pictures")["stored"]) == [card["id"]]
    assert colours(api) == {}


def test_no_link_is_listed_or_let_through_until_the_admin_allows_it(api):
    assert api.get(PICTURES) == {"stored": {}, "linked": {}, "link_scope": "off"}
    assert {image_sources(api, page) for page in BOARD_PAGES} == {OWN_IMAGES}

    api.put(LINKS, api.admin, {"scope": "public"})

    assert api.get(PICTURES)["linked"] == {
        MOSS: "https://Scans.test:8443/moss.jpg",
        WREN: "https://art.test/wren.jpg",
    }
    widened = f"{OWN_IMAGES} https://art.test https://scans.test:8443"
    assert {image_sources(api, page) for page in BOARD_PAGES} == {widened}
    assert image_sources(api, "/") == OWN_IMAGES

    api.put(LINKS, api.admin, {"scope": "off"})

    assert api.get(PICTURES)["linked"] == {}
    assert image_sources(api, "/judge") == OWN_IMAGES


def test_only_the_agreed_hosts_are_used_and_only_for_cards_with_no_stored_picture(api):
    api.put(LINKS, api.admin, {"scope": "all", "hosts": ["plain.test"]}, expect=422)
    api.put(LINKS, api.admin, {"scope": "all", "hosts": ["art.test"]})
    import_records(api, [record("Nim - Latecomer", 3, 1, link="https://new.test/nim.jpg")])

    assert list(api.get(PICTURES)["linked"]) == [WREN]
    assert image_sources(api, "/judge") == f"{OWN_IMAGES} https://art.test"
    add(api, zipped({"1-42.png": picture()}))
    assert api.get(PICTURES)["linked"] == {}


def test_the_listing_and_the_page_are_the_same_whatever_is_dealt_and_whoever_asks(api):
    add(api, zipped({"2-42.png": picture(), "Tansy Wick - Lamplighter.png": picture()}))
    api.put(LINKS, api.admin, {"scope": "all"})

    def answers(match_id, token):
        both = api.send("GET", PICTURES, token), api.http.get(f"/matches/{match_id}")
        return [(one.content, {**one.headers, "x-request-id": ""}) for one in both]

    before = answers("none", None)
    match = api.new_match("lorcana")

    assert [answers(match.id, token) for token in match.tokens] == [before, before]
