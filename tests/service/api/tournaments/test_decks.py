"""An event's decks: handing them in, checking them, publishing them, and the metagame."""

import pytest
from msgspec.structs import replace

from projections.games.registry import find_game
from tests.support.tournaments import Event


def starter(game_id, mode, index=0):
    return find_game(game_id).starters(mode)[index]


def as_list(deck):
    return "\n".join(f"{copies} {deck.defs[key].full_name}" for key, copies in deck.cards.items())


LORCANA = starter("lorcana", "official")
LORCANA_EVENT = {"game": "lorcana", "mode": "official"}


def change(event, name, body, **options):
    return event.call("PATCH", f"/players/{event.ids[name]}", body, **options)


def missing(event):
    return [event.names[player] for player in event.get("/decks")["missing"]]


@pytest.mark.parametrize(
    "settings", [{}, {**LORCANA_EVENT, "play": "paper"}, LORCANA_EVENT], ids=str
)
def test_a_decks_name_and_its_list_are_both_kept(world, settings):
    event = Event(world, **settings)
    event.add("A", deck="Songs", deck_list=as_list(LORCANA))
    other = starter("lorcana", "official", 1)

    assert change(event, "A", {"deck_list": as_list(other)}, by="A")["deck"] == "Songs"
    if event.get()["play"] == "paper":
        assert change(event, "A", {"deck": "Ramp"}, by="A")["deck"] == "Ramp"

    (row,) = event.get("/decks")["decks"]
    listed = row["deck_list"] or "\n".join(f"{n} {name}" for name, n in row["cards"].items())
    assert sorted(listed.split("\n")) == sorted(as_list(other).split("\n"))


def test_on_paper_a_starters_name_takes_the_place_of_a_list(world):
    event = Event(world, play="paper", **LORCANA_EVENT)
    event.add("A", deck_list=as_list(starter("lorcana", "official", 1)))
    change(event, "A", {"deck": LORCANA.name})
    cards = {LORCANA.defs[key].full_name: copies for key, copies in LORCANA.cards.items()}
    assert event.get("/decks")["decks"][0]["cards"] == cards


def test_after_the_deadline_only_staff_take_a_deck(world):
    event = Event(world, "A", deck_deadline="2026-12-25T10:30:00Z")
    change(event, "A", {"deck_list": "4 Early"}, by="A")
    world.pass_time(30 * 60)

    assert (
        change(event, "A", {"deck_list": "4 Late"}, by="A", expect=409)["code"] == "deck_deadline"
    )
    signing_up = {"code": event.code, "name": "B"}
    event.post("/join", {**signing_up, "deck_list": "4 Late"}, by="", expect=409)
    event.post("/join", signing_up, by="")
    change(event, "A", {"checked_in": True}, by="A")
    change(event, "A", {"deck_list": "4 Excused"})


@pytest.mark.parametrize("play", ["paper", "online"])
def test_nobody_is_paired_without_a_required_list(world, play):
    event = Event(world, lists_required=True, check_in=True, play=play, **LORCANA_EVENT)
    event.add("A", deck_list=as_list(LORCANA), checked_in=True)
    event.add("B", deck=LORCANA.name, checked_in=True)
    event.add("C", checked_in=True)
    event.add("Absent")
    assert missing(event) == ["C", "Absent"]

    refusal = event.post("/rounds", {"number": 1}, expect=409)
    assert (refusal["code"], refusal["players"]) == ("lists_missing", [event.ids["C"]])
    assert change(event, "C", {"deck_list": as_list(LORCANA)}, by="C")["handed_in"]
    event.pair(1)

    assert event.post("/players", {"name": "Late"}, expect=422)["code"] == "list_required"
    assert event.get()["players"] == 4


def test_publishing_shows_the_decks_and_nothing_of_the_games(world, api):
    event = Event(world, "AB", game="dolven")
    event.pair(1)
    paths = ("/decks", "/metagame", f"/players/{event.ids['A']}/deck")
    for path in paths:
        event.get(path, by="", expect=401)
        event.get(path, by="B", expect=403)

    seq = event.post("/decks/publish")["seq"]

    assert event.post("/decks/publish")["seq"] == seq
    assert all(event.get(path, by="") for path in paths)
    event.get("/decks", by="", at=seq - 1, expect=401)
    event.get("/export", by="", expect=401)
    api.get(f"{event.game(1, 'A').path}?as=all", expect=403)
    assert not event.verified().revealed


def test_open_lists_are_public_from_round_1_and_published_ones_are_final(world):
    event = Event(world, "AB", open_lists=True)
    event.pair(1, publish=False)
    event.get("/decks", by="A", expect=403)
    event.post("/rounds/1/publish")
    assert len(event.get("/decks", by="")["decks"]) == 2
    event.post("/rounds/1/unpair")
    event.get("/decks", by="", expect=401)

    early = Event(world, "A")
    early.post("/decks/publish")
    assert change(early, "A", {"deck": "Answer"}, by="A", expect=409)["code"] == "decks_published"


def test_the_metagame_goes_by_label_or_else_by_inks_and_counts_played_tables(world):
    event = Event(world, play="paper", rounds=3, **LORCANA_EVENT)
    for name, label in {"A": "Blue Ramp", "B": "blue-ramp", "C": "Blue Ramp"}.items():
        event.add(name, deck=label)
    event.add("D", deck_list=as_list(LORCANA))
    event.add("E")
    event.play(1, "AD", "BC", "E")
    event.pair(2, "AB", "DE", "C")
    event.result(2, "A", 0, 0, kind="no_show_b")
    event.result(2, "D", 1, 1)
    inks = "/".join(sorted({ink for card in LORCANA.defs.values() for ink in card.inks}))

    figures = ("name", "players", "wins", "losses", "draws", "win_rate")
    rows = {tuple(row[f] for f in figures) for row in event.get("/metagame")["archetypes"]}

    assert rows == {
        ("Blue Ramp", 3, 2, 1, 0, 2 / 3),
        (inks, 1, 0, 1, 1, 0.0),
        ("Unknown", 1, 0, 0, 1, 0.0),
    }


def test_a_wartide_list_names_its_home(world):
    game = find_game("wartide")
    deck = starter("wartide", game.modes[0].id)
    home = deck.defs[deck.extra["home"]].name
    event = Event(world, game="wartide", play="paper")
    others = {key: copies - (key == deck.extra["home"]) for key, copies in deck.cards.items()}
    main = replace(deck, cards={key: copies for key, copies in others.items() if copies})
    event.add("A", deck_list=f"Home: {home}\n{as_list(main)}")
    (row,) = event.get("/decks")["decks"]
    assert (row["archetype"], row["roles"]) == (home, {"home": home})


def test_random_checks_take_each_open_table_once_and_tell_no_player(world):
    event = Event(world, "ABCDEFG")
    event.pair(1, "AB", "CD", "EF", "G")
    event.result(1, "A")
    once = {"headers": {"Idempotency-Key": "once"}}

    first = event.post("/deck-checks", **once)
    assert event.post("/deck-checks", **once) == first
    event.post("/deck-checks", {"tables": 5})
    assert event.post("/deck-checks", expect=409)["code"] == "nothing_to_check"

    change(event, "C", {"deck_check": "passed"})
    drawn = [p for check in event.get("/deck-checks")["deck_checks"] for p in check["players"]]
    assert sorted((p["name"], p["table"], p["deck_check"]) for p in drawn) == [
        ("C", 2, "passed"),
        ("D", 2, "unchecked"),
        ("E", 3, "unchecked"),
        ("F", 3, "unchecked"),
    ]
    draws = [e for e in event.get("/events", by="C")["events"] if e["type"] == "deck_checks_drawn"]
    assert [(e["facts"], e["text"]) for e in draws] == [([], [])] * 2
    assert len(event.verified().deck_checks) == 2


def test_bans_can_be_corrected_until_round_1_and_lists_are_checked_again(world):
    ban = {"options": {"banned": [next(iter(LORCANA.defs.values())).full_name]}}
    paper, online = Event(world, play="paper", **LORCANA_EVENT), Event(world, **LORCANA_EVENT)
    for event in (paper, online):
        event.add("A", deck_list=as_list(LORCANA))
    paper.add("B")

    assert online.call("PATCH", "", ban, expect=409)["players"] == [online.ids["A"]]
    assert "banned" not in online.get()["options"]
    paper.call("PATCH", "", ban)
    assert [p["deck_check"] for p in paper.get("/players")["players"]] == ["failed", "unchecked"]
    assert change(paper, "A", {"deck": "Renamed"}, by="A")["deck_check"] == "failed"
    paper.pair(1)
    assert paper.call("PATCH", "", {"options": {}}, expect=409)["code"] == "too_late"
