"""A case from the call to the appeal, in a match and at a paper table."""

from types import SimpleNamespace

import pytest

from events.export import read_only_log
from projections.match.exports import verify_match
from tests.support.leagues import League
from tests.support.tournaments import Event

RULING = {"outcome": "ruling", "reason": "Warning given"}
APPEAL = {"reason": "I hold a Pike Levy"}
NOTE = "suspect stalling"


def open_case(world, where):
    """Ann has called a judge at table 2."""
    api = world.api
    settings = {"game": "dolven"} if where == "match" else {}
    event = Event(world, ["Ann", "Bo", "Cy", "Di"], policy="competitive", rounds=1, **settings)
    event.pair(1, ("Cy", "Di"), ("Ann", "Bo"))
    game = event.game(1, "Ann") if settings else None
    world.now_ms += 1000
    if game:
        game.play(2)
        owner, called = game.path, game.dispute(0, 2)
    else:
        called = event.post(
            "/rounds/1/tables/2/disputes", {"reason": "That was a misclick"}, by="Ann"
        )
        owner = event.path
    keys = {
        name: api.key(role, name=name, tournament=event.id)
        for name, role in (("Jo", "judge"), ("Kim", "judge"), ("Hana", "head_judge"))
    }
    tokens, path = keys | event.tokens, f"{owner}/disputes/{called['id']}"

    def post(name, verb, body=None, **options):
        world.now_ms += 1000
        answer = api.post(f"{path}/{verb}", tokens[name], body, **options)
        world.work()
        return answer

    def read(name="Jo", **options):
        return api.get(path, tokens[name], **options)

    return SimpleNamespace(
        event=event, game=game, owner=owner, path=path, tokens=tokens, post=post, read=read
    )


@pytest.fixture(params=["match", "table"])
def case(world, request):
    return open_case(world, request.param)


def test_an_appeal_reopens_the_case_for_a_head_judge_whose_ruling_is_final(api, case):
    assert case.post("Bo", "appeal", APPEAL, expect=409)["code"] == "not_ruled"
    case.post("Jo", "ruling", RULING)
    case.post("Cy", "appeal", APPEAL, expect=403)
    case.post("Jo", "appeal", APPEAL, expect=403)
    assert not case.event.table(1, "Ann")["disputed"]

    case.post("Bo", "appeal", APPEAL, expect=201)

    assert case.event.table(1, "Ann")["disputed"]
    assert case.game is None or case.game.position()["status"] == "paused"
    (queued,) = api.get("/disputes", case.tokens["Hana"])["disputes"]
    assert (queued["ruling"], queued["appeal"]["against"]["name"]) == (None, "Jo")
    assert [case.read(name)["appeal"]["reason"] for name in ("Ann", "Bo")] == [
        None,
        APPEAL["reason"],
    ]
    assert "Pike" not in str([api.get(f"{case.owner}/{part}") for part in ("events", "disputes")])
    award = {"winners": [0]} if case.game else {"result": {"wins_a": 2, "wins_b": 0}}
    for refused in (RULING, {**RULING, "outcome": "award", **award}):
        assert case.post("Jo", "ruling", refused, expect=403)["code"] == "appealed"
    case.post("Jo", "take", expect=403)
    case.post("Hana", "ruling", {"outcome": "dismiss", "reason": "It stands"})
    assert case.post("Ann", "appeal", APPEAL, expect=409)["code"] == "ruling_final"
    table = case.event.table(1, "Ann")
    assert (table["disputed"], table["status"]) == (False, "open")
    case.event.verified()


def test_one_judge_takes_a_call_and_the_others_see_that(api, case):
    case.post("Jo", "take")
    case.post("Jo", "take")

    assert case.post("Kim", "take", expect=409)["detail"] == "Jo has taken this call."
    api.call("DELETE", f"{case.path}/take", case.tokens["Kim"])
    assert api.get("/disputes", case.tokens["Kim"])["disputes"][0]["taken"]["name"] == "Jo"
    assert case.post("Kim", "take", {"take_over": True})["name"] == "Kim"
    api.call("DELETE", f"{case.path}/take", case.tokens["Kim"])
    assert case.read()["taken"] is None


def test_a_case_holds_all_that_was_done_about_it_by_name_and_nothing_else(world, api, case):
    event, jo = case.event, case.tokens["Jo"]

    def give(name, **more):
        world.now_ms += 1000
        body = {"player": event.ids[name], "infraction": "slow_play", **more}
        return event.post("/penalties", body, by=jo)

    case.post("Jo", "take")
    give("Cy")
    if case.game:
        api.get(f"{case.owner}?as=1", jo)
        case.post("Jo", "ruling", {"outcome": "rewind", "to": 1, "reason": "Agreed"})
    else:
        extension = {"action": "extend", "seconds": 60, "table": 2}
        event.post("/rounds/1/timer", extension, by=jo)
        case.post("Jo", "ruling", RULING)
    penalty = give("Bo", note=NOTE)
    case.post("Bo", "appeal", APPEAL)
    case.post("Hana", "notes", {"text": "Spoke to both"})
    world.now_ms += 1000
    event.post(f"/penalties/{penalty['id']}/rescind", {"reason": "Unfair"}, by=case.tokens["Hana"])
    case.post("Hana", "ruling", RULING)
    world.now_ms += 11 * 60_000
    give("Ann")

    file = case.read()

    assert [(entry["kind"], entry["name"]) for entry in file["entries"]] == [
        ("call", "Ann"),
        ("taken", "Jo"),
        *([("look", "Jo")] if case.game else []),
        ("change", "Jo"),
        ("ruling", "Jo"),
        ("penalty", "Jo"),
        ("note", "Jo"),
        ("appeal", "Bo"),
        ("note", "Hana"),
        ("rescission", "Hana"),
        ("ruling", "Hana"),
    ]
    assert "Warning for Bo: Slow play." in [entry["text"] for entry in file["entries"]]
    assert file["entries"][0]["at"] == "2026-12-25T10:00:01.000Z"
    assert (file["event_name"], file["tournament"]["table"]) == ("Saturday", 2)
    assert [len(player["penalties"]) for player in file["players"]] == [1, 0]
    for hidden in (NOTE, "Spoke to both", "Unfair", "Pike"):
        assert hidden in str(file)
        assert hidden not in str(case.read("Ann"))
    case.read("Cy", expect=403)


def test_a_cases_note_is_in_no_export_and_can_be_erased(api, case):
    note = case.post("Jo", "notes", {"text": NOTE})

    assert NOTE not in case.event.export().decode()
    api.call("DELETE", f"{case.owner}/notes/{note['id']}", case.tokens["Kim"], expect=204)
    assert NOTE not in str(case.read())


def test_a_ruling_that_is_sent_again_is_answered_as_before(case):
    once = {"headers": {"Idempotency-Key": "once"}}

    assert case.post("Jo", "ruling", RULING, **once) == case.post("Jo", "ruling", RULING, **once)


def test_the_log_gives_a_paper_ruling_in_its_own_words_and_names_the_judge(world):
    case = open_case(world, "table")

    case.post("Jo", "ruling", RULING)
    case.post("Kim", "appeal", {**APPEAL, "player": case.event.ids["Cy"]}, expect=422)
    case.post("Kim", "appeal", {**APPEAL, "player": case.event.ids["Bo"]})

    assert [event["text"] for event in case.event.get("/events", by="")["events"][-2:]] == [
        ["Round 1, table 2: Jo rules: Warning given"],
        ["Round 1, table 2: Bo appeals to the head judge."],
    ]
    assert case.read()["entries"][-1]["text"] == "Appealed for Bo."
    assert case.event.get("/me", by="Ann")["disputes"][0]["reason"] == "That was a misclick"


def test_a_call_about_an_online_table_shows_what_the_judge_did_in_its_game(world, api):
    event = Event(world, "AB", game="dolven")
    event.pair(1)
    game = event.game(1, "A")
    game.play(2)
    game.export()
    world.now_ms += 1000
    called = event.post("/rounds/1/tables/1/disputes", APPEAL, by="A")
    game.judge_view()
    game.rewind(1)

    entries = event.get(f"/disputes/{called['id']}")["entries"]

    assert [entry["kind"] for entry in entries] == ["call", "look", "change"]


def test_a_match_outside_any_event_has_its_case_and_its_appeal_verifies(api):
    match = api.new_match()
    path = f"disputes/{match.dispute(0, 1)['id']}"
    match.judge(f"{path}/ruling", RULING)
    api.post(f"{match.path}/{path}/appeal", match.tokens[1], APPEAL)

    file = api.get(f"{match.path}/{path}", match.tokens[0])

    assert [entry["name"] for entry in file["entries"]] == ["Player 0", "Admin", "Player 1"]
    assert verify_match(read_only_log(match.export())).match.status == "paused"


def test_edits_belong_to_the_open_case_and_tell_it_no_hidden_card(api):
    match = api.new_match("lorcana", mode="gateway")
    lore = {"op": "counter", "seat": 0, "name": "lore", "add": 2}
    top = {"zone": "deck", "seat": 1, "pick": "top"}
    draw = {"op": "move", "from": top, "to": {"zone": "hand", "seat": 1}}
    match.judge("edits", {"edits": [lore], "reason": "Before the call"})
    path = f"disputes/{match.dispute(0, 1)['id']}"
    edited = match.judge("edits", {"edits": [lore, draw], "reason": "Put right"})["seq"]
    match.judge(f"{path}/ruling", RULING)
    match.step()
    match.judge("edits", {"edits": [lore], "reason": "After the next move"})

    entries = api.get(f"{match.path}/{path}", match.tokens[0])["entries"]

    assert [entry["kind"] for entry in entries] == ["call", "change", "ruling"]
    assert "Put right. By hand: Player 0's lore goes from 2 to 4." in entries[1]["text"]
    public, drawers = (match.events(seat)[edited - 1]["text"][-1] for seat in (None, 1))
    assert entries[1]["text"].endswith(public)
    assert public != drawers


def test_every_kind_of_look_is_in_the_audit_and_again_at_the_next_call(api):
    match, judge = api.new_match(), api.key("judge")
    for _ in range(2):
        api.post(f"{match.path}/rewind?preview=true", judge, {"to": 1})
        api.get(f"{match.path}?as=all", judge)
        api.send("GET", f"{match.path}/export", judge)
        api.post(f"{match.path}/seats/1/token", judge)
    match.dispute(0, 1)
    api.get(f"{match.path}?as=all", judge)
    api.get(f"{match.path}?as=1", judge)

    looks = api.get(f"{match.path}/audit", match.tokens[0])["looks"]

    assert sorted((look["seq"], look["text"]) for look in looks) == [
        (1, "a new sign-in link for Player 1"),
        (1, "a new sign-in link for Player 1"),
        (1, "export, which holds the seed"),
        (1, "rewind preview"),
        (1, "view of all cards"),
        (2, "view as Player 1"),
        (2, "view of all cards"),
    ]


def test_a_players_new_token_is_in_the_audit_of_each_match_that_it_opens(world, api):
    event = Event(world, "ABCD", game="dolven")
    event.pair(1, "AB", "CD")
    for name in ("Jo", "Kim"):
        world.now_ms += 1000
        event.tokens["A"] = event.player("A", "token", by=api.key("judge", name=name))["token"]
    world.now_ms += 1000
    first = event.lose_game(1, "A")

    def audit(game):
        return [
            (look["name"], look["text"])
            for look in api.get(f"{game.path}/audit", game.tokens[1])["looks"]
        ]

    assert audit(first) == [(name, "a new sign-in link for A") for name in ("Jo", "Kim")]
    assert audit(event.game(1, "A")) == [("Kim", "a new sign-in link for A")]
    assert audit(event.game(1, "C")) == []


def test_a_league_members_new_token_is_in_the_audit_of_their_match(world, api):
    league = League(world, ["Ann", "Bo"])
    event = league.event(["Ann", "Bo"], game="dolven")
    event.pair(1, ("Ann", "Bo"))
    game = event.game(1, "Bo")

    league.post(league.member("Ann", "/token"))

    (look,) = api.get(f"{game.path}/audit", league.tokens["Bo"])["looks"]
    assert (look["name"], look["text"]) == ("Admin", "a new sign-in link for Ann")


def test_frames_mark_a_challenge_that_has_no_target_yet_as_half_made(api):
    match = api.new_match("lorcana", mode="gateway", seed="challenge")
    for _ in range(200):
        match.step(prefer=("challenge", "ink", "play", "quest"))
        if match.position()["table"]["pending"]["question"] == "defender":
            break

    frames = api.get(f"{match.path}/frames")["frames"]

    assert [frame["mid_play"] for frame in frames[-2:]] == [False, True]
