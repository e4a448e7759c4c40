import gzip
import json

import pytest

from projections.games.kit.facts import cards_named
from projections.match.events import Conceded
from tests.support.api import MatchClient
from tests.support.games import every_game

REWIND = {"to": 1, "remedy": "keep", "reason": "Agreed"}


@pytest.fixture
def match(api):
    match = api.new_match(seed="reading", first=0)
    match.play(40)
    return match


def revealed(match):
    match.concede()
    match.judge("reveal")
    return match


def paged(api, path, key, token=None):
    items, after = [], 0
    while after is not None:
        page = api.get(path, token, params={"after": after, "limit": 7})
        items, after = items + page[key], page["next"]
    return items


def test_events_page_with_no_seq_missing(api, match):
    events = paged(api, f"{match.path}/events", "events")

    assert [event["seq"] for event in events] == list(range(1, 42))
    assert all(event["text"] for event in events)


def test_an_action_on_a_hidden_card_shows_others_only_its_type(match):
    own = next(e for e in match.events(0) if e["actor"] == "seat:0" and "card" in e["action"])

    assert match.events(1)[own["seq"] - 1]["action"] == {"type": own["action"]["type"]}


@pytest.mark.parametrize("game", every_game())
def test_a_seats_replay_is_what_it_saw_at_the_time(api, game):
    match = api.new_match(game.id, seed="replay")
    seen = [match.position(1)]
    while len(seen) < 40 and seen[-1]["result"] is None:
        match.step()
        seen.append(match.position(1))

    frames = paged(api, f"{match.path}/frames", "frames", match.tokens[1])

    assert [frame["table"] for frame in frames] == [position["table"] for position in seen]
    assert [match.position(1, at=position["seq"]) for position in seen] == seen
    assert [frame["text"] for frame in frames] == [event["text"] for event in match.events(1)]


def test_frames_give_all_lines_or_the_current_one(api, match):
    match.rewind(38)

    def frames(line):
        return api.get(f"{match.path}/frames?after=36&line={line}")["frames"]

    assert [(f["seq"], f["abandoned"]) for f in frames("all")][1:] == [
        (38, False),
        (39, True),
        (40, True),
        (41, True),
        (42, False),
    ]
    assert [(f["seq"], f.get("rewound_to")) for f in frames("current")] == [
        (37, None),
        (38, None),
        (42, 38),
    ]


def test_the_public_gets_the_definitions_of_shown_cards_only(api):
    match = api.new_match(seed="reading", first=0)
    assert api.get(f"{match.path}/cards")["cards"] == []

    match.step(("deploy",))

    (card,) = api.get(f"{match.path}/cards")["cards"]
    assert card["cost"] == 1
    assert card["name"] in match.events()[1]["text"][0]


def test_a_seat_gets_no_definition_of_a_card_that_is_still_in_its_deck(api):
    match = api.new_match(seed="reading", first=0)
    zones = match.position(0)["table"]["zones"]
    hand = {card["card"] for zone in zones for card in zone["cards"] or ()}

    assert {card["id"] for card in api.get(f"{match.path}/cards", match.tokens[0])["cards"]} == hand


@pytest.mark.parametrize("game", every_game())
def test_every_card_in_a_viewers_frames_has_its_definition(api, game):
    match = api.new_match(game.id, seed="definitions")
    match.play(80)

    for token in (None, *match.tokens):
        tables = [frame["table"] for frame in api.get(f"{match.path}/frames", token)["frames"]]
        defined = {card["id"] for card in api.get(f"{match.path}/cards", token)["cards"]}
        assert set(cards_named(tables)) <= defined


def test_a_parameter_left_empty_counts_as_not_given(api, match):
    assert api.get(f"{match.path}/events?after=&limit=&as=")["events"] == match.events()
    api.post(f"{match.path}/rewind?preview", api.admin, REWIND, expect=422)


def test_a_move_during_a_casters_first_look_stays_behind_the_delay(world, api, match, monkeypatch):
    caster = api.key("caster", delay_s=120)
    world.pass_time(120)
    write = world.runtime.matches.write

    def write_after_another_process(match_id, decide):
        world.worker.matches.write(match_id, lambda tx: tx.emit(Conceded(), "seat:0"))
        return write(match_id, decide)

    monkeypatch.setattr(world.runtime.matches, "write", write_after_another_process)

    assert api.get(f"{match.path}?as=all", caster)["seq"] == 41
    assert match.position()["seq"] == 42


@pytest.mark.parametrize(("query", "status"), [("at=0", 422), ("at=42", 404), ("as=2", 422)])
def test_a_position_that_does_not_exist_is_refused(api, match, query, status):
    api.get(f"{match.path}?{query}", api.admin, expect=status)


def test_an_unchanged_answer_is_revalidated_and_a_reveal_changes_it(api, match):
    first = api.send("GET", match.path)
    again = {"If-None-Match": first.headers["ETag"]}

    assert first.headers["Cache-Control"] == "private, no-cache"
    assert api.send("GET", match.path, headers=again).status_code == 304
    assert api.send("GET", match.path, match.tokens[0], headers=again).status_code == 200
    assert api.send("GET", revealed(match).path, headers=again).status_code == 200


def test_frames_are_compressed_for_a_client_that_asks(world, match):
    client, url = world.app.test_client(), f"/api/v1{match.path}/frames"

    plain, packed = client.get(url), client.get(url, headers={"Accept-Encoding": "gzip"})

    assert gzip.decompress(packed.data) == plain.data
    assert len(packed.data) < len(plain.data) / 5


def test_an_import_is_a_read_only_copy_under_a_new_id(api, match):
    match.rewind(20, "reshuffle")
    export = revealed(match).export()

    copy = MatchClient(api, api.post("/matches/import", content=export, expect=201)["id"], [])

    assert copy.id != match.id
    assert copy.judge_view() == {**match.judge_view(), "id": copy.id, "imported": True}
    assert copy.export().splitlines()[1:] == export.splitlines()[1:]
    assert copy.judge("award", {"winners": [0], "reason": "r"}, expect=409)["code"] == "imported"
    api.post("/matches/import", content=copy.export(), expect=201)


def test_importing_a_live_match_shows_no_secret_and_wakes_no_bot(world, api):
    live = api.new_match(seats=[{"bot": "random"}, {"bot": "random"}])

    copy = api.post("/matches/import", api.admin, content=live.export())
    world.pass_time(60)

    api.get(f"/matches/{copy['id']}?as=all", expect=403)
    assert api.get(f"/matches/{copy['id']}")["seq"] == 1


def test_an_edited_export_is_not_imported(api, match):
    edited = match.export().replace(b'"seq":7,"type":"action_taken"', b'"seq":7,"type":"conceded"')

    assert api.post("/matches/import", content=edited, expect=422)["seq"] == 7
    assert len(api.get("/matches")["matches"]) == 1


def test_a_fork_plays_on_from_a_position_and_replays_alone(world, api, match):
    seats = [{"name": "Me"}, {"name": "You"}]

    created = api.post(f"{revealed(match).path}/fork", json={"at": 20, "seats": seats}, expect=201)

    fork = MatchClient(api, created["id"], [seat["token"] for seat in created["seats"]])
    start = fork.judge_view()
    assert start["table"] == match.judge_view(at=20)["table"]
    assert (start["seeded"], start["practice"], start["revealed"]) == (True, True, False)
    fork.play(5)
    fork.concede()
    nested = api.post(f"{fork.path}/fork", json={"at": 3, "seats": seats})
    export, table = MatchClient(api, nested["id"], []).export(), fork.judge_view(at=3)["table"]
    world.client.flushall()
    copy = MatchClient(api, api.post("/matches/import", content=export)["id"], [])
    assert copy.judge_view()["table"] == table
    assert json.loads(export.splitlines()[0])["events"] == 1
