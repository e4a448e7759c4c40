"""The tournaments and the league of a release's record."""

from tests.golden.record_matches import WHY
from tests.support.by_hand import ODD_DECK, counter
from tests.support.leagues import League
from tests.support.tournaments import Event
from workers.jobs import run_job

KEEP = {"later_games": "keep", "downstream": "keep", **WHY}
A_WINS = {"wins_a": 2, "wins_b": 0, "draws": 0}


def change(event, name, **fields):
    event.call("PATCH", f"/players/{event.ids[name]}", fields)


def penalise(event, name, kind, **more):
    return event.post("/penalties", {"player": event.ids[name], "kind": kind, **WHY, **more})


def import_again(recording, event, name):
    """As an event that was begun elsewhere."""
    file = event.get("/export", format="event")
    made = recording.api.post("/tournaments/import", recording.api.admin, file)
    imported = Event.existing(recording.world, made["id"])
    recording.export(f"tournament-imported-{name}", imported.path)
    return imported


def store_day(recording):
    """A paper Swiss, from the waiting list to the final. Its last call is left under appeal."""
    settings = {
        "game": "dolven",
        "play": "paper",
        "rounds": 2,
        "top_cut": 2,
        "capacity": 4,
        "check_in": True,
    }
    settings |= {"starts_at": "2026-12-26T10:00:00Z", "deck_deadline": "2026-12-26T09:00:00Z"}
    settings |= {"policy": "competitive", "description": "Doors at nine", "drop_no_shows": True}
    event = Event(recording.world, "ABCX", **settings)
    for name in "DE":
        event.remember(name, event.post("/join", {"code": event.code, "name": name}, by=""))
    event.call("DELETE", f"/players/{event.ids['X']}")
    event.post(f"/waiting/{event.ids['E']}/admit")
    event.call(
        "PATCH", "", {"open_lists": True, "tiebreak": {"floor": "1/4", "floor_own_gw": False}}
    )
    for name in "ABCDE":
        event.player(name, "check-in")
    starter = recording.api.get("/games/dolven/decks")["starters"][0]
    deck_list = "\n".join(f"{copies} {card}" for card, copies in starter["cards"].items())
    change(event, "A", deck="Mine", deck_list=deck_list, seed=9)
    change(event, "A", deck_check="passed", fixed_table=7)
    event.tokens["B"] = event.player("B", "token")["token"]
    announcement = {"text": "Round 1 is up"}
    event.post("/announcements", announcement)
    event.call("DELETE", f"/announcements/{event.post('/announcements', {'text': 'Oops'})['id']}")
    infraction = {"id": "slow", "name": "Slow play", "penalty": "warning"}
    event.call("PUT", "/policy", {"infractions": [infraction], "upgrade_at": 2})

    event.play(1, "AB", "CD", "E")
    event.post("/rounds/1/unpair", WHY)
    event.pair(1, publish=False)
    event.call(
        "PUT",
        "/rounds/1/tables",
        {"tables": event.seating("AC", "BD"), "sit_out": [event.ids["E"]]},
    )
    event.post("/rounds/1/publish")
    event.post("/rounds/1/timer", {"action": "start"})
    table = event.table(1, "A")["table"]
    event.post("/rounds/1/timer", {"action": "extend", "seconds": 180, "table": table})
    event.post("/deck-checks", {"tables": 1})
    call = event.post(f"/rounds/1/tables/{table}/disputes", WHY, by="A")["id"]
    event.post(f"/disputes/{call}/take", {})
    event.post(f"/disputes/{call}/notes", {"text": "Watched a turn."})
    slow = penalise(event, "C", None, infraction="slow", dispute=call, note="Second time")
    event.post(f"/disputes/{call}/ruling", {"outcome": "ruling", **WHY})
    event.post(f"/penalties/{slow['id']}/rescind", WHY)
    event.result(1, "A", 2, 1, by="A")
    event.result(1, "C", 1, 2, by="C")
    event.result(1, "B", 0, 0, kind="intentional_draw", draws=3)
    event.add("F", missed="loss")
    change(event, "F", missed="bye")
    event.player("D", "drop")
    event.player("D", "reinstate")
    event.pair(2)
    event.finish(2)
    event.player("F", "erase")
    event.post("/cut", {"size": 2})
    event.pair(3)
    final = event.round(3)["tables"][0]
    call = event.post(f"/rounds/3/tables/{final['table']}/disputes", WHY, by=final["name_a"])["id"]
    event.post(f"/disputes/{call}/ruling", {"outcome": "dismiss", **WHY})
    event.post(f"/disputes/{call}/appeal", WHY, by=final["name_a"])
    recording.export("tournament-store-day", event.path)

    admin, award = recording.api.admin, {"outcome": "award", "result": A_WINS, **WHY}
    recording.then("GET", f"{event.path}/announcements", answer={"announcements": [announcement]})
    recording.then("POST", f"{event.path}/disputes/{call}/ruling", admin, award)
    recording.then("GET", event.path, answer={"status": "finished", "winner": final["a"]})


def championship(recording):
    """Two-game matches, a draft and a cut to day 2, after which it is left."""
    settings = {"rounds": 3, "advance_after": 2, "scoring": "two_game", "top_cut": 2}
    event = Event(recording.world, "ABCDEFGH", top_cut_best_of=5, top_cut_minutes=70, **settings)
    change(event, "A", byes=1)
    event.post("/pods", {"by": "random"})
    event.call("DELETE", "/pods")
    event.pair(1)
    event.finish(1)
    event.post("/pods", {"by": "standings", "rounds": 1})
    event.pair(2)
    event.finish(2)
    event.post("/advance", {"size": 2})
    event.call("DELETE", "/advance")
    event.post("/advance", {"points": 7})
    change(event, list(event.standings())[-1], eliminated=False)
    recording.export("tournament-championship", event.path)
    for each in (event, import_again(recording, event, "championship")):
        recording.then("POST", f"{each.path}/rounds", recording.api.admin, {"number": 3})
        recording.then("GET", each.path, answer={"round": 3})


def brackets(recording):
    """A walkover, and a correction that keeps the later tables."""
    event = Event(recording.world, "ABCDEFGH", format="single_elimination")
    event.pair(1)
    event.finish(1)
    event.player("D", "drop")
    event.pair(2)
    event.finish(2)
    event.result(1, "B", 1, 2, downstream="keep", **WHY)
    event.play_out()
    recording.export("tournament-single_elimination", event.path)
    import_again(recording, event, "bracket")

    double = Event(recording.world, "ABC", format="double_elimination", final_reset=False)
    double.play_out()
    double.post("/decks/publish")
    double.post("/reveal")
    double.call("PATCH", "", {"unlisted": True, "archived": True})
    # The event is over, so nothing is ever sent.
    double.post(
        "/webhooks", {"url": "https://hook.invalid/", "format": "discord", "results": False}
    )
    recording.export("tournament-double_elimination", double.path)


def round_robin(recording):
    points = {"win": 4, "draw": 2, "loss": 1}
    event = Event(recording.world, "ABC", format="round_robin", points=points, round_minutes=30)
    event.pair(1)
    event.finish(1)
    event.add("D")
    event.play_out()
    recording.export("tournament-round_robin", event.path)
    import_again(recording, event, "round_robin")


def online_day(recording):
    """Fair deals, each thing that a judge does to a table's game, and the call of time."""
    world = recording.world
    on_time = {"extra_turns": 1, "unfinished": "tiebreak", "overtime_minutes": 5}
    settings = {"game": "dolven", "rounds": 1, "fair_deal": True, "by_hand": True}
    settings |= {"round_minutes": 2, "no_show_minutes": None}
    event = Event(world, "AB", on_time=on_time, **settings)

    def dealt():
        game = event.game(1, "A")
        game.ready(0)
        game.ready(1)
        event.work()
        game.play(4)
        return game

    event.pair(1)
    event.post(f"/penalties/{penalise(event, 'B', 'game_loss')['id']}/rescind", WHY)
    first = dealt()
    moment = first.position()["seq"]
    first.judge("pause")
    first.judge("resume")
    event.lose_game(1, "B")
    dealt()
    call = first.dispute(1, moment)["id"]
    penalise(event, "A", "caution", dispute=call, match=first.id)
    first.judge(f"disputes/{call}/ruling", {"outcome": "dismiss", **WHY})
    recording.api.post(f"{first.path}/disputes/{call}/appeal", first.tokens[1], WHY)
    rewind = {
        "outcome": "rewind",
        "to": moment - 1,
        "remedy": "keep",
        **KEEP,
        "later_games": "void",
    }
    first.judge(f"disputes/{call}/ruling", rewind)
    first.judge("edits", {"edits": [counter(0, "life", -1)], **KEEP})
    first.judge("award", {"winners": [0], **KEEP})
    second = dealt()
    loss = penalise(event, "B", "game_loss")
    second.judge("reveal")
    event.post(f"/penalties/{loss['id']}/rescind", WHY)
    dealt()
    world.pass_time(150)
    world.pass_time(400)
    recording.export("tournament-online-day", event.path)


def league(recording):
    """Two finished events, one of them corrected, and a third that is left in its round."""
    season = League(recording.world, "ABCDEF")
    season.call(
        "PATCH",
        "",
        {"points": {"attend": 1, "match_win": 2, "match_draw": 1, "places": [5]}, "best_events": 4},
    )
    season.call("PATCH", season.member("A"), {"external_id": "0042"})
    season.tokens["B"] = season.post(season.member("B", "/token"))["token"]
    first = season.event("ABCDEF")
    first.player("F", "drop")
    first.pair(1, "AB", "CD", "E")
    penalise(first, "B", "dq")
    first.result(1, "C", 1, 1)
    second = season.played("AC")
    second.post("/rounds/1/tables/1/withdraw", WHY)
    second.result(1, "C")
    season.post(season.member("D", "/adjustments"), {"points": 2, **WHY})
    season.post(season.member("E", "/erase"))
    recording.world.work()
    third = season.event("AC")
    third.pair(1, "AC")
    recording.export("league", season.path)

    result = f"{third.path}/rounds/1/tables/1/result"
    recording.then("PUT", result, season.tokens["A"], A_WINS)
    recording.then("PUT", result, season.tokens["C"], A_WINS)
    # One for attending, two for the win and five for the place.
    points = season.points()["A"] + 8
    recording.then("GET", f"{season.path}/me", season.tokens["A"], answer={"points": points})


def registration(recording):
    """Left open, with a bot entered."""
    event = Event(
        recording.world,
        "A",
        game="lorcana",
        mode="core",
        lists_required=True,
        auto_advance=True,
        by_hand=True,
    )
    event.add("Bot", bot="greedy")
    join = {"code": event.code, "name": "Late", "deck_list": ODD_DECK}
    recording.then("POST", "/tournaments/find", None, {"code": event.code}, answer={"id": event.id})
    recording.then("POST", f"{event.path}/join", None, join, answer={"waiting": None})


def result_on_its_way(recording):
    """The last game has ended, and its report waits in the tournament's inbox."""
    world = recording.world
    event = Event(world, "AB", game="dolven", rounds=1, best_of=1)
    event.pair(1)
    event.game(1, "A").concede(0)
    run_job(world.worker, world.sent.popleft())
    recording.then("GET", event.path, answer={"status": "finished"})


def online_event(world):
    """Left in its second game, so that a later release has to carry it on."""
    settings = {"format": "single_elimination", "game": "dolven", "clock": {"bank_s": 600}}
    event = Event(world, "AB", best_of=3, **settings)
    event.pair(1)
    event.game(1, "A").play(6)
    event.lose_game(1, "A")
    return event
