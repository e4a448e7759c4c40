"""Rotation, bans and an organizer's own rules, wherever a deck is checked. Today is 2026-12-25."""

import json

import pytest

from tests.support.api import MatchClient
from tests.support.cardfiles import (
    api_record,
    banned,
    deck_with,
    encoded,
    record,
    rotated,
    set_entry,
    set_file,
)

GAME = "/games/lorcana"
OUT = rotated("2025-09-05")


def send(api, what, data, **options):
    return api.post(f"{GAME}/{what}", api.admin, content=data, **options)


def check(api, *names, mode="core", deck=None, expect=None, **params):
    listed = deck or deck_with(*names)
    path = f"{GAME}/decks/check"
    return api.post(path, content=listed, params={"mode": mode, **params}, expect=expect)


def reasons(api, *names, **params):
    return [problem["message"] for problem in check(api, *names, **params)["problems"]]


@pytest.fixture(autouse=True)
def cards(api):
    old = [record("Old Lamp", 1, core=OUT), record("Kettle", 2, core=OUT)]
    send(api, "cards", set_file(21, *old, made="2025-12-01", **set_entry(OUT)))
    stale = {"allowed": True, "allowedUntilDate": "2025-09-05"}
    new = [
        record("Kettle", 1, core=stale, since="2026-01-10"),
        record("Loaded Die", 2, core=banned("2026-01-20"), since="2026-01-10"),
        record("New Lamp", 3, infinity={"allowed": False}, since="2026-01-10"),
    ]
    send(api, "cards", set_file(29, *new, **set_entry(since="2026-01-10")))


DAYS = [
    ("Old Lamp", "core", "2025-09-04", None),
    ("Old Lamp", "core", "2025-09-05", "rotated out of Core on 2025-09-05, with set 21"),
    ("Old Lamp", "infinity", "2026-03-01", None),
    ("Old Lamp", "official", "2026-03-01", None),
    ("Old Lamp", "sealed", "2026-03-01", None),
    ("Kettle", "core", "2025-12-01", "rotated out of Core on 2025-09-05, with set 21"),
    ("Kettle", "core", "2026-01-10", None),
    ("Loaded Die", "core", "2026-01-19", None),
    ("Loaded Die", "core", "2026-01-20", "is banned in Core since 2026-01-20"),
    ("Loaded Die", "infinity", "2026-03-01", None),
    ("New Lamp", "core", "2026-01-09", "is not legal in Core before 2026-01-10"),
    ("New Lamp", "infinity", "2026-01-09", "is not legal in Infinity before 2026-01-10"),
    ("New Lamp", "infinity", "2026-01-10", None),
]


def test_a_card_is_legal_on_a_day_if_any_printing_is(api):
    for name, mode, on, reason in DAYS:
        answer = check(api, name, mode=mode, on=on)

        expected = [f"{name} {reason}."] if reason else []
        assert [problem["message"] for problem in answer["problems"]] == expected
        assert (answer["legal"], answer["warnings"]) == (reason is None, [])


def test_the_day_is_today_and_the_answer_says_how_old_the_data_is(api):
    answer = check(api, "Old Lamp", "New Lamp")

    assert (answer["on"], answer["legal"]) == ("2026-12-25", False)
    assert answer["card_data"]["oldest"] == "2025-12-01"
    assert "from 2025-12-01 to 2026-02-01" in answer["card_data"]["message"]


@pytest.mark.parametrize("mode", ["core", "infinity", "sealed", "draft"])
def test_shipped_cards_are_legal_on_every_day_and_with_any_sets(api, mode):
    answer = check(api, mode=mode, on="1999-01-01", sets="29")

    assert (answer["legal"], answer["warnings"], answer["card_data"]) == (True, [], None)


def test_a_source_without_legality_passes_with_a_warning_until_legality_is_imported(api):
    send(api, "cards", encoded([api_record("Plain Cup", 22, 1)]))
    before = check(api, "Plain Cup")
    assert before["legal"] and [w.split()[0] for w in before["warnings"]] == ["Bans", "Rotation"]
    assert all("Plain Cup" in warning for warning in before["warnings"])

    send(api, "sets", encoded({"22": set_entry(OUT)}))
    send(api, "bans", b"Core\nLoaded Die")

    after = check(api, "Plain Cup")
    assert (after["legal"], after["warnings"]) == (False, [])


@pytest.mark.parametrize("route", ["sets", "cards"])
def test_imported_set_legality_outranks_card_records_and_older_set_files(api, route):
    send(api, route, encoded({"21": set_entry(), "29": set_entry(rotated("2026-07-17"))}))
    send(api, "cards", set_file(29, record("New Lamp", 3), **set_entry()))

    assert reasons(api, "Old Lamp", "New Lamp", on="2026-07-16") == []
    assert reasons(api, "Old Lamp", "New Lamp", on="2026-07-17") == [
        "New Lamp rotated out of Core on 2026-07-17, with set 29."
    ]


def test_a_newer_file_of_all_cards_brings_its_sets_and_an_older_one_does_not(api):
    def all_cards(made, core):
        sets = {"29": set_entry(core)}
        return set_file(0, record("Spoon", 1, setCode="30"), made=made, sets=sets)

    send(api, "cards", all_cards("2026-08-01", rotated("2026-07-17")))
    report = send(api, "sets", all_cards("2026-03-01", {"allowed": True}))

    assert not check(api, "New Lamp")["legal"]
    assert report == {"sets": [], "warnings": ["Set 29 keeps its newer data, of 2026-08-01."]}


def test_an_admin_can_replace_set_legality_that_had_no_date_with_a_file_that_has_one(api):
    send(api, "sets", encoded({"29": set_entry()}))
    send(api, "sets", set_file(29, record("New Lamp", 3), **set_entry(rotated("2026-07-17"))))

    assert not check(api, "New Lamp")["legal"]


def test_a_set_that_was_still_to_come_is_legal_from_its_prerelease(api):
    send(api, "cards", encoded([api_record("Preview", 30, 1), api_record("Boss", "Q1", 1)]))
    closed = {"Core": {"allowed": False}, "Infinity": {"allowed": False}}
    entry = set_entry(since=None, prereleaseDate="2026-10-16", allowedInFormats=closed)
    send(api, "sets", encoded({"30": entry, "Q1": entry | {"type": "quest"}}))

    for mode in ("core", "infinity"):
        assert not check(api, "Preview", mode=mode, on="2026-10-15")["legal"]
        assert check(api, "Preview", mode=mode, on="2026-10-16")["legal"]
        assert reasons(api, "Boss", mode=mode) == [f"Boss is not legal in {mode.title()}."]


def test_a_reprint_that_is_not_imported_is_never_held_against_a_card(api):
    spoon = record("Spoon", 3, reprintedAsIds=[900])
    send(api, "cards", set_file(21, spoon, made="2025-12-01", **set_entry(OUT)))
    assert (reasons(api, "Spoon"), check(api, "Spoon")["warnings"]) == ([], [])

    send(api, "sets", encoded({"21": set_entry(OUT), "30": set_entry()}))

    answer = check(api, "Spoon", "Old Lamp")
    assert len(answer["problems"]) == 1
    assert answer["warnings"] == [
        "Rotation was not checked for Spoon: a reprint is not imported.",
        "Set 30 may reprint Old Lamp, and is not imported.",
    ]


def test_a_ban_list_outranks_card_records_and_replaces_only_its_own_formats(api):
    send(api, "bans", b"Core\nKettle\nInfinity\nnew lamp 2026-03-26")
    report = send(api, "bans", b"Core\nLoaded Die 2026-01-20 2026-06-01\nNwe Lamp\nSpoon")

    assert report["bans"] == {"core": 3} and "Nearest: New Lamp" in report["warnings"][0]
    assert reasons(api, "Kettle", "Loaded Die") == []
    assert not check(api, "Loaded Die", on="2026-05-31")["legal"]
    assert check(api, "New Lamp", mode="infinity", on="2026-03-25")["legal"]
    assert not check(api, "New Lamp", mode="infinity", on="2026-03-26")["legal"]
    send(api, "cards", set_file(29, record("Spoon", 4)))
    assert reasons(api, "Spoon") == ["Spoon is banned in Core."]


@pytest.mark.parametrize("route", ["sets", "bans"])
def test_only_an_admin_imports_and_a_bad_file_changes_nothing(api, route):
    before = api.get(f"{GAME}/legality")

    api.post(f"{GAME}/{route}", api.key("organizer"), content=b"Core\nKettle", expect=403)
    send(api, route, encoded({"21": set_entry(), "29": set_entry(rotated("soon"))}), expect=422)
    api.post(f"/games/dolven/{route}", api.admin, content=b"Core\nKettle", expect=422)

    assert api.get(f"{GAME}/legality") == before


def test_an_organizers_sets_replace_the_rotation_and_their_bans_add_to_the_formats(api):
    names = ("Old Lamp", "Kettle", "New Lamp", "Loaded Die")

    assert reasons(api, *names, sets="021,22", banned=["kettle", "Shared Supper"]) == [
        "New Lamp is from set 29, not from set 21 or 22.",
        "Loaded Die is banned in Core since 2026-01-20.",
        "Shared Supper is banned by the organizer.",
        "Kettle is banned by the organizer.",
    ]


BAD_OPTIONS = [
    ({"on": "01/03/2026"}, "a date such as"),
    ({"on": "2026-02-30"}, "a date such as"),
    ({"on": "a day"}, "a date such as"),
    ({"on": 2026}, "a date such as"),
    ({"sets": "29"}, "a list of"),
    ({"sets": [True]}, "a list of"),
    ({"banned": ["Ketle"]}, "Nearest: Kettle"),
]


def test_a_bad_option_is_refused_with_its_cause(api):
    for options, cause in BAD_OPTIONS:
        game = {"game": "lorcana", "mode": "core", "options": options}

        match = api.post("/matches", api.admin, game | {"seats": [{}, {}]}, expect=422)
        event = api.post(
            "/tournaments", api.admin, game | {"name": "A", "format": "swiss"}, expect=422
        )

        assert cause in match["detail"] and cause in event["detail"]


COPY_LIMITS = [
    ({"maxCopiesInDeck": 2}, 2, "core", True),
    ({"maxCopiesInDeck": 2}, 3, "core", False),
    ({"maxCopiesInDeck": 2}, 3, "official", False),
    ({"maxCopiesInDeck": 2}, 9, "draft", True),
    ({"maxCopiesInDeck": None}, 120, "core", True),
    ({}, 5, "infinity", False),
    (
        {"text": "Juggle. You may have up to 9 copies of Tin Crown in your deck."},
        9,
        "core",
        True,
    ),
    ({"text": "Juggle. You may only have 1 copy of Tin Crown in your deck."}, 2, "core", False),
    ({"text": "Juggle. You may have up to 9 copies of Kettle in your deck."}, 9, "core", False),
]


def test_copies_are_limited_by_the_record_or_by_text_that_the_grammar_cannot_read(world, api):
    for fields, copies, mode, legal in COPY_LIMITS:
        world.client.flushall()
        send(api, "cards", set_file(29, record("Tin Crown", 9, **fields)))

        assert check(api, f"{copies} Tin Crown", mode=mode)["legal"] is legal, fields


@pytest.mark.parametrize(("mode", "fewest"), [("sealed", 40), ("draft", 35)])
def test_limited_decks_take_any_inks_and_copies(api, mode, fewest):
    def deck(size):
        return f"{size - 2} Kettle\n1 Final Word\n1 Almanac Engine"

    assert check(api, deck=deck(fewest), mode=mode)["legal"]
    assert f"at least {fewest}" in reasons(api, deck=deck(fewest - 1), mode=mode)[0]
    assert "at most 1,000" in reasons(api, deck=deck(1001), mode=mode)[0]


def test_a_match_pins_its_day_for_those_who_join_later(world, api):
    send(api, "sets", encoded({"29": set_entry(rotated("2026-12-26"))}))
    seats = [{"deck_list": deck_with("New Lamp")}, {"invite": True}]
    match = api.new_match("lorcana", seats, mode="core", options={"banned": ["29-1"]})
    world.pass_time(3 * 86_400)

    def join(name, **options):
        body = {"invite": match.created["seats"][1]["invite"], "name": "Bo"}
        return api.post(f"{match.path}/join", json=body | {"deck_list": deck_with(name)}, **options)

    assert match.position()["options"] == {"on": "2026-12-25", "banned": ["Kettle"]}
    assert "rotated out" in join("Old Lamp", expect=422)["detail"]
    assert "banned by the organizer" in join("Kettle", expect=422)["detail"]
    join("New Lamp")
    assert match.position()["status"] != "waiting"
    assert match.position()["options"] == {"on": "2026-12-25", "banned": ["Kettle"]}
    body = {"game": "lorcana", "mode": "core", "seats": seats}
    assert "rotated out" in api.post("/matches", api.admin, body, expect=422)["detail"]


def test_a_later_ban_stops_no_match_and_no_replay(world, api):
    match = api.new_match("lorcana", [{"deck_list": deck_with("4 Kettle")}, {}], mode="core")
    send(api, "bans", b"Core\nKettle")
    world.restart()

    again = MatchClient(api, match.id, match.tokens)
    again.play(4)
    again.concede()
    assert api.post("/matches/import", api.admin, content=again.export())["imported"]


def test_a_seat_gets_a_starter_without_the_organizers_bans(api):
    options = {"banned": ["Shared Supper"]}
    body = {"game": "lorcana", "mode": "core", "options": options}

    api.post("/matches", api.admin, body | {"seats": [{}, {}]})
    api.post("/matches", api.admin, body | {"seats": [{"deck": "Choir of Iron"}, {}]}, expect=422)


def new_event(api, **settings):
    body = {"name": "Cup", "format": "swiss", "game": "lorcana", "mode": "core", **settings}
    return "/tournaments/" + api.post("/tournaments", api.admin, body)["id"]


def test_an_event_keeps_its_day_through_other_changes_and_released_modes_get_none(world, api):
    event = new_event(api)
    world.pass_time(3 * 86_400)

    def change(**body):
        return api.call("PATCH", event, api.admin, body)["options"]

    assert change(options={"sets": ["29"]}) == {"on": "2026-12-25", "sets": ["29"]}
    assert change(options={"on": "2027-01-09"}) == {"on": "2027-01-09"}
    assert change(game="dolven") == {}
    assert change(game="lorcana", mode="official") == {}


@pytest.mark.parametrize("play", ["paper", "online"])
def test_registration_checks_the_events_day_and_staff_see_a_later_ban(api, play):
    event = new_event(api, play=play, options={"on": "2025-06-01"})

    def enter(name, **options):
        body = {"name": name, "deck_list": deck_with(name)}
        return api.post(f"{event}/players", api.admin, body, **options)

    assert "not legal in Core before" in enter("New Lamp", expect=422)["detail"]
    deck = f"{event}/players/{enter('Old Lamp')['id']}/deck"
    assert api.get(deck, api.admin)["problems"] == []
    send(api, "bans", b"Core\nOld Lamp")
    assert "Old Lamp is banned" in json.dumps(api.get(deck, api.admin)["problems"])


def test_a_paper_event_takes_a_legal_card_that_cannot_be_played_here(api):
    send(api, "cards", set_file(29, record("Odd Clock", 9, "TICK Juggle three geese.")))
    body = {"name": "Ann", "deck_list": deck_with("Odd Clock")}

    api.post(f"{new_event(api, play='paper')}/players", api.admin, body)
    api.post(f"{new_event(api, play='online')}/players", api.admin, body, expect=422)


@pytest.mark.parametrize("play", ["paper", "online"])
def test_a_link_in_a_sheet_stops_nobody_and_an_illegal_list_does(api, play):
    event, link = new_event(api, play=play), "https://decks.example/abc"
    sheet = f'Name,Deck list\nAnn,{link}\nBo,"{deck_with("Kettle")}"\n'
    illegal = sheet.replace("Kettle", "Old Lamp")

    refused = api.post(f"{event}/players/import", api.admin, content=illegal, expect=422)
    taken = api.post(f"{event}/players/import", api.admin, content=sheet)

    assert [error["row"] for error in refused["errors"]] == [3]
    assert [(w["row"], "links are not read" in w["message"]) for w in taken["warnings"]] == [
        (2, True)
    ]
    ann = taken["players"][0]["id"]
    assert api.get(f"{event}/players/{ann}/deck", api.admin)["deck_list"] == link
