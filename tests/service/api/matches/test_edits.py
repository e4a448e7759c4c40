"""A judge's edits, and matches that are played by hand."""

import json

import pytest
from click.testing import CliRunner

from service.cli.logs import verify
from tests.support.by_hand import (
    ODD_DECK,
    UNREAD,
    counter,
    edit,
    from_deck,
    import_odd_cards,
    propose,
    reply,
    zone,
)
from tests.support.stored import everything_stored
from tests.support.tournaments import Event

PASSIVE = ("end_deployment", "end_turn")
PREVIEW = {"params": {"preview": "true"}}
GAMES = ("dolven", "dreadgate", "expedition", "lorcana", "wartide")


@pytest.fixture
def world(shared_world):
    return shared_world


@pytest.fixture
def match(api):
    return api.new_match(first=0, seed="edits", clock={"bank_s": 60, "increment_s": 5})


def lives(position):
    return [seat["life"] for seat in position["table"]["counters"]]


def looks(match):
    return [look["what"] for look in match.api.get(f"{match.path}/audit", match.api.admin)["looks"]]


def test_an_edit_is_an_event_that_everyone_reads_as_made_by_hand(match):
    after = edit(match, counter(0, "life", -3), counter(1, "life", -1))

    assert (after["seq"], lives(after)) == (2, [17, 19])
    event = match.events()[-1]
    assert (event["type"], event["data"]["reason"]) == ("edited", "Put right")
    assert event["text"] == [
        "A judge edits the game: Put right.",
        "By hand: Player 0's life goes from 20 to 17.",
        "By hand: Player 1's life goes from 20 to 19.",
    ]
    assert match.api.get(f"{match.path}/frames")["frames"][-1]["text"] == event["text"]
    assert looks(match) == []


def test_one_refused_edit_is_named_and_none_is_made(match):
    refusal = edit(match, counter(0, "life", -3), counter(1, "life", -21), expect=422)

    assert (refusal["code"], refusal["index"]) == ("illegal_edit", 1)
    assert list(refusal["errors"]) == ["edits.1"]
    assert (match.position()["seq"], lives(match.position())) == (1, [20, 20])


def test_a_malformed_edit_gets_422(match):
    malformed = [
        {},
        {"op": ["move"]},
        {"op": "move", "card": {"a": 1}, "to": 3},
        {"op": "move", "from": {"zone": ["deck"], "pick": {"card": []}}, "to": {"zone": "hand"}},
        {"op": "move", "from": "deck", "to": {"zone": "hand"}},
        {"op": "counter", "seat": 2, "name": "life", "add": 1},
    ]

    assert {edit(match, bad, expect=422)["index"] for bad in malformed} == {0}


def test_open_decisions_get_new_ids_and_clocks_gain_nothing(world, match):
    stale = match.position(0)["decision"]
    world.pass_time(10)

    after = edit(match, counter(0, "life", -1))

    assert [(s["clock_ms"], s["clock_running"]) for s in after["seats"]] == [
        (50_000, True),
        (60_000, False),
    ]
    assert match.position(0)["decision"]["id"] == 2
    refusal = match.answer(0, stale["id"], stale["actions"][0]["action"], expect=409)
    assert refusal["code"] == "stale_decision"


def test_an_edit_sent_twice_with_one_key_is_made_once(match):
    for _ in range(2):
        after = edit(match, counter(0, "life", -1), headers={"Idempotency-Key": "once"})

    assert (after["seq"], lives(match.position())) == (2, [19, 20])


def test_verify_counts_edits_and_marks_those_that_were_rewound(world, match, tmp_path):
    edit(match, counter(0, "life", -1), from_deck(1, "hand", "random"))
    edit(match, counter(0, "life", -5))
    match.rewind(2)
    world.restart()
    (tmp_path / "match.jsonl").write_bytes(match.export())

    outcome = CliRunner().invoke(verify, [str(tmp_path / "match.jsonl")])

    assert "3 edits made by hand, at seq 2 and 3 (undone).\n" in outcome.output
    assert lives(match.position()) == [19, 20]
    assert [event["abandoned"] for event in match.events()] == [False, False, True, False]


def test_a_preview_that_tells_no_secret_stores_nothing(world, match):
    before = everything_stored(world.client)

    preview = edit(match, counter(1, "life", -20), **PREVIEW)

    assert (lives(preview), preview["result"]["winners"]) == ([20, 0], [0])
    assert everything_stored(world.client) == before


def test_a_preview_that_turns_up_a_card_is_a_look(match):
    preview = edit(match, from_deck(0, "discard"), **PREVIEW)

    assert looks(match) == ["edit preview"]
    assert match.position()["seq"] == 1
    top = zone(match.judge_view(), "deck", 0)["cards"][0]
    assert zone(preview, "discard", 0)["cards"][0]["card"] == top["card"]


def test_asking_a_deck_for_a_card_by_name_is_a_look_even_when_refused(match):
    edit(match, from_deck(0, "hand", {"card": "no-such-card"}), expect=422)

    assert looks(match) == ["edit of a hidden card"]


def test_a_card_moved_between_hidden_zones_is_named_only_to_its_owner(match):
    card = zone(match.position(0), "hand", 0)["cards"][0]

    edit(match, {"op": "move", "card": card["id"], "to": {"zone": "deck", "seat": 0}})

    assert card["name"] in match.events(0)[-1]["text"][1]
    for seat in (1, None):
        told = json.dumps(match.events(seat)[-1])
        assert not any(f'"{card[field]}"' in told for field in ("id", "card"))
        assert card["name"] not in told


def test_a_finished_match_must_be_rewound_first(match):
    match.concede()

    assert edit(match, counter(0, "life", 1), expect=409)["code"] == "finished"


def test_an_edit_during_a_call_names_it_and_leaves_it_open(match):
    call = match.dispute(0, 1)
    body = {"edits": [counter(0, "life", -1)], "reason": "Missed damage"}

    assert match.judge("edits", {**body, "dispute": "other"}, expect=422)["errors"].keys() == {
        "dispute"
    }
    assert match.judge("edits", {**body, "dispute": call["id"]})["status"] == "paused"
    assert match.events()[-1]["data"]["dispute"] == call["id"]


def test_an_edit_that_ends_a_game_reaches_its_table_before_the_answer(world):
    event = Event(world, "AB", game="dolven", best_of=1)
    event.pair(1, "AB")
    game = event.game(1, "A")

    impact = edit(game, counter(0, "life", -20), **PREVIEW)["tournament_impact"]
    edit(game, counter(0, "life", -20))

    assert (impact["score_before"], impact["score_after"]) == ([0, 0], [0, 1])
    assert event.points() == {"A": 0, "B": 3}
    event.verified()


def test_each_games_schema_lists_its_edits(api):
    for game in GAMES:
        listed = {op["op"] for op in api.get(f"/games/{game}/schema")["edits"]}
        assert {"counter", "set", "move", "show", "shuffle"} <= listed, game


class TestByHand:
    @pytest.fixture(autouse=True)
    def _cards(self, api):
        import_odd_cards(api)

    def create(self, api, other, expect=201, **settings):
        seats = [{"name": "Ann", "deck_list": ODD_DECK}, other]
        body = {"game": "lorcana", "mode": "infinity", "seats": seats, **settings}
        return api.post("/matches", api.admin, body, expect=expect)

    def test_an_unsupported_card_needs_by_hand_and_a_person(self, api):
        check = api.post("/games/lorcana/decks/check?mode=infinity", content=ODD_DECK)
        assert (check["unsupported"], check["by_hand"]) == (["Odd Whistle"], True)

        assert self.create(api, {}, 422)["code"] == "unsupported_cards"
        refusal = self.create(api, {"bot": "random", "deck_list": ODD_DECK}, 422, by_hand=True)
        assert list(refusal["errors"]) == ["seats.1.deck_list"]

        created = self.create(api, {"invite": True}, by_hand=True)
        joining = {"invite": created["seats"][1]["invite"], "name": "Bo", "deck_list": ODD_DECK}
        api.post(f"/matches/{created['id']}/join", None, joining)
        assert api.get(f"/matches/{created['id']}")["by_hand"] is True

    def test_a_card_is_played_and_carried_out_with_a_look_at_the_deck(self, api):
        seats = [{"name": "Ann", "deck_list": ODD_DECK}, {"name": "Bo"}]
        match = api.new_match("lorcana", seats, mode="infinity", by_hand=True, first=0, seed="1")
        match.play(2, ["keep_hand"])
        decision = match.position(0)["decision"]
        play = next(a for a in decision["actions"] if a["label"].startswith("Play Odd Whistle"))
        played = match.answer(0, decision["id"], play["action"])
        assert match.events(0)[-1]["facts"][-1]["text"] == [UNREAD]
        source = zone(played, "discard", 0)["cards"][0]["id"]
        top = [card["card"] for card in zone(match.judge_view(), "deck", 0)["cards"][:3]]

        look = {"op": "show", "from": {"zone": "deck", "seat": 0, "pick": "top"}, "count": 3}
        looking = propose(match, 0, {"edits": [{**look, "to": 0}], "source": source})
        assert match.position(1)["proposal"]["text"] == [
            "Ann proposes, for Odd Whistle:",
            "Ann sees the top 3 cards of Ann's deck.",
        ]
        assert "known" not in zone(match.position(0), "deck", 0)
        assert "known" not in zone(reply(match, 1, looking, accept=True), "deck", 0)
        assert [card["card"] for card in zone(match.position(0), "deck", 0)["known"]] == top
        reply(match, 1, propose(match, 0, [from_deck(0, "hand", {"place": 2})]), accept=True)

        assert zone(match.position(0), "hand", 0)["cards"][-1]["card"] == top[1]
        api.post("/matches/import", api.admin, content=match.export())

    def test_a_fork_is_by_hand_too_and_gives_no_bot_that_deck(self, api):
        seats = [{"name": "Ann", "deck_list": ODD_DECK}, {"name": "Bo"}]
        match = api.new_match("lorcana", seats, mode="infinity", by_hand=True, reveal="end")
        match.concede()
        person, bot = {"name": "Cy"}, {"bot": "random"}

        match.judge("fork", {"at": 1, "seats": [bot, person]}, expect=422)
        fork = match.judge("fork", {"at": 1, "seats": [person, bot]})

        assert api.get(f"/matches/{fork['id']}")["by_hand"] is True

    def test_an_event_registers_such_decks_for_people_only(self, world):
        event = Event(world, game="lorcana", mode="infinity")
        entry = {"name": "A", "deck_list": ODD_DECK}
        assert event.post("/players", entry, expect=422)["code"] == "unsupported_cards"

        assert event.call("PATCH", "", {"by_hand": True})["by_hand"] is True
        event.add("A", deck_list=ODD_DECK)
        event.post("/players", {**entry, "name": "B", "bot": "random"}, expect=422)
        event.add("B", bot="random")
        event.call("PATCH", f"/players/{event.ids['B']}", {"deck_list": ODD_DECK}, expect=422)
        event.call("PATCH", "", {"by_hand": False}, expect=409)
        event.pair(1, "AB")

        assert event.game(1, "A").position()["by_hand"] is True
        event.verified()
