"""Members: one token for every event, what is private, and erasing."""

import redis

from events.export import read_logs
from projections.league.exports import verify_league
from tests.support.leagues import League
from tests.support.stored import everything_stored
from tests.support.tournaments import Event

WHY = {"reason": "Because"}


def online(league, members="AB", **settings):
    event = league.event(members, game="dolven", best_of=1, **settings)
    event.pair(1, members[:2])
    return event, event.game(1, members[0])


def test_one_token_plays_a_members_entry_in_each_event_and_in_no_other(world):
    league, other = League(world, "ABC"), League(world, "A")
    paper, (_, game) = league.event("AB"), online(league)
    paper.pair(1, "AB")

    assert paper.get("/me", by="A")["player"]["name"] == "A"
    paper.result(1, "A", by="A")
    assert paper.get("/events")["events"][-1]["actor"] == f"player:{paper.ids['A']}"
    assert [game.position(seat)["viewer"] for seat in (0, 1)] == ["0", "1"]
    game.play(2)
    for stranger in (league.tokens["C"], other.tokens["A"]):
        paper.get("/me", by=stranger, expect=403)
        assert world.api.get(game.path, stranger)["viewer"] == "public"
        world.api.post(f"{game.path}/concede", stranger, expect=403)


def test_a_members_move_is_one_round_trip(world, monkeypatch):
    world.beat()
    _, game = online(League(world, "AB"))
    game.step()
    seat, decision = game.open_decision()
    connection, trips = redis.connection.AbstractConnection, []
    send = connection.send_packed_command
    monkeypatch.setattr(
        connection, "send_packed_command", lambda *given, **more: trips.append(send(*given, **more))
    )

    game.answer(seat, decision["id"], decision["actions"][0]["action"])

    assert len(trips) == 1


def test_a_member_who_looks_at_their_game_is_not_a_no_show(world):
    event, game = online(League(world, "AB"))
    world.now_ms += 5000

    game.position(0)

    seen = [world.runtime.presence.seen_since(event.id, event.ids[n], world.now_ms) for n in "AB"]
    assert seen == [True, False]


def test_a_reissued_token_stops_in_every_event_even_where_it_has_just_moved(world):
    league = League(world, "AB")
    event, game = online(league)
    seat, decision = game.open_decision()
    name = "AB"[seat]

    fresh = league.post(league.member(name, "/token"))["token"]

    game.answer(seat, decision["id"], decision["actions"][0]["action"], expect=401)
    event.get("/me", by=name, expect=401)
    assert world.api.get(game.path, fresh)["viewer"] == str(seat)


def test_a_judge_reissues_a_token_for_one_event_and_never_learns_the_members(world):
    league = League(world, "AB")
    first, second = league.event("AB"), league.event("AB")
    judge = world.api.key("judge", tournament=first.id)

    league.post(league.member("A", "/token"), by=judge, expect=403)
    issued = first.player("A", "token", by=judge)["token"]

    assert first.get("/me", by=issued)["player"]["name"] == "A"
    second.get("/me", by=issued, expect=403)
    league.get("/me", by=issued, expect=403)
    assert second.get("/me", by="A")["player"]["name"] == "A"


def test_only_the_leagues_staff_attach_an_event_or_take_it_out(world):
    api = world.api
    league, outsider = League(world, token=api.key("organizer")), api.key("organizer")
    body = {"name": "Mine", "format": "swiss"}
    theirs = Event(world, token=outsider)

    api.post("/tournaments", outsider, {**body, "league": league.id}, expect=403)
    api.post("/tournaments", outsider, {**body, "league": "nowhere"}, expect=422)
    theirs.call("PATCH", "", {"league": league.id}, expect=403)
    theirs.call("PATCH", "", {"league": league.id}, by=league.token, expect=403)
    assert league.get("/events")["events"] == []

    helper = api.key("organizer", tournament=(ours := league.event()).id)
    ours.call("PATCH", "", {"league": None}, by=helper, expect=403)
    ours.call("PATCH", "", {"league": league.id, "name": "Week 1"}, by=helper)


def test_a_player_who_is_made_a_member_in_mid_game_is_played_by_that_token_alone(world):
    league = League(world, "ABC")
    event, game = online(league)

    event.call("PUT", f"/players/{event.ids['A']}/member", {"member": league.ids["C"]})

    viewers = [world.api.get(game.path, league.tokens[name])["viewer"] for name in "ABC"]
    assert viewers == ["public", "1", "0"]
    event.call("PATCH", "", {"league": None})
    assert world.api.get(game.path, league.tokens["B"])["viewer"] == "public"


def test_a_member_enters_once_by_any_way_in(world):
    league = League(world, "ABC")
    event = league.event("A")
    join = f"/events/{event.id}/join"

    event.post("/players", {"member": league.ids["A"], "name": "Again"}, expect=409)
    event.post("/players", {"member": "nobody"}, expect=422)
    event.post("/players", {}, expect=422)
    league.post(join, {}, by="B", expect=201)
    league.post(join, {"name": "B again"}, by="B", expect=409)
    event.post("/join", {"code": event.code, "name": "Cy"}, by=league.tokens["C"], expect=201)

    entered = {player["name"]: player["member"] for player in event.get("/players")["players"]}
    assert entered == {"A": league.ids["A"], "B": league.ids["B"], "Cy": league.ids["C"]}
    assert all("member" not in player for player in event.get("/players", by="")["players"])

    event.call("DELETE", f"/players/{event.ids['A']}")
    event.call("DELETE", "/join-code")
    assert league.post(join, {}, by="A", expect=409)["code"] == "closed"
    assert league.get("/me", by="A")["open_events"][0]["sign_up"] is False
    event.post("/players", {"member": league.ids["A"]}, expect=201)


def test_no_two_members_share_an_email_or_outside_id(world):
    league = League(world, "A")
    league.add("B", external_id="77")

    taken = league.post("/members", {"name": "C", "email": " A@Example.ORG"}, expect=409)
    assert (taken["code"], taken["member"]) == ("email_taken", league.ids["A"])
    league.call("PATCH", league.member("A"), {"external_id": "77"}, expect=409)
    league.post("/members", {"name": "C", "email": "no address"}, expect=422)
    league.call("PATCH", league.member("A"), {"email": ""})
    league.add("C", email="a@example.org")


def test_an_email_is_in_no_log_export_or_public_answer(world):
    league = League(world, "AB")
    event = league.played("AB")
    store = world.runtime.store

    logs = [
        e.line for k in ("league", "tournament") for s in store.streams(k) for e in store.read(s)
    ]
    public = [league.get(path, by="") for path in ("", "/standings", "/events")]
    seen = [logs, public, league.export(), event.export(), event.get("/players")]

    assert "example.org" not in str(seen)
    assert league.get("/me", by="A")["email"] == "a@example.org"
    league.get(league.member("A"), by="B", expect=403)


def test_a_members_history_has_their_decks_and_replays_a_page_at_a_time(world):
    league = League(world, "AB")
    league.played("BA", name="On paper")
    world.now_ms += 1000
    event, game = online(league, name="Online")
    event.lose_game(1, "B")

    page = league.get(league.member("A", "/history"), by="A", limit=1)

    (latest,) = page["events"]
    assert (latest["name"], latest["place"], latest["points"]) == ("Online", 1, 8)
    assert latest["deck"] == event.get("/me", by="A")["player"]["deck"] is not None
    assert latest["tables"][0]["matches"] == [game.id]
    assert world.api.get(f"{game.path}/frames", league.tokens["A"])["frames"]
    rest = league.get(league.member("A", "/history"), by="A", cursor=page["next"])
    assert ([e["name"] for e in rest["events"]], rest["next"]) == (["On paper"], None)


def test_staff_see_penalties_across_events(world):
    league = League(world, "AB")
    for name, player in (("Week 1", "A"), ("Week 2", "B"), ("Week 3", "A")):
        world.now_ms += 1000
        event = league.event("AB", name=name)
        event.pair(1, "AB")
        event.post("/penalties", {"player": event.ids[player], "kind": "warning", "reason": name})
        if name != "Week 3":
            event.result(1, "A")

    def listed(**query):
        penalties = league.get("/penalties", **query)["penalties"]
        return [(p["name"], p["tournament_name"], p["reason"]) for p in penalties]

    assert listed(member=league.ids["A"]) == [("A", "Week 3", "Week 3"), ("A", "Week 1", "Week 1")]
    assert len(listed()) == 3


def test_erasing_a_member_reaches_every_event_and_match_and_all_still_verifies(world):
    league = League(world, "B")
    league.add("Zelda Quux", email="zq@example.org", external_id="ZQ-9917")
    league.played(("Zelda Quux", "B"))
    event, game = online(league, ["Zelda Quux", "B"])
    event.lose_game(1, "B")
    league.event(["Zelda Quux"])

    league.post(league.member("Zelda Quux", "/erase"))

    stored = str(everything_stored(world.client)).lower()
    assert [word for word in ("zelda", "zq@", "zq-9917") if word in stored] == []
    assert game.position()["seats"][0]["name"] == "(name erased)"
    assert league.points() == {"(name erased)": 16, "B": 8}
    league.get("/me", by="Zelda Quux", expect=401)
    league.post(league.member("Zelda Quux", "/token"), expect=409)
    assert verify_league(read_logs(league.export())).unchecked == []
    event.verified()


def test_an_erasure_that_a_crash_cut_off_is_finished_by_due_work(world, monkeypatch):
    league = League(world, "AB")
    event = league.played("AB")

    def fail(*_, **__):
        raise redis.ConnectionError

    monkeypatch.setattr(world.runtime.tournaments, "write", fail)
    league.post(league.member("A", "/erase"))
    world.sent.clear()
    world.restart()
    assert "A" in event.standings()

    world.pass_time(3)
    assert list(event.standings()) == ["(name erased)", "B"]
