"""Who sees what: decks, casters' delay, erased names, and answers that fit their schemas."""

import json
import re

import pytest

from projections.games.registry import find_game
from service.api.tournaments import responses
from tests.support.tournaments import Event

STARTER = find_game("dolven").starters(find_game("dolven").modes[0].id)[0]
READS = {
    "": responses.TournamentSchema,
    "/players": responses.PlayersSchema,
    "/standings": responses.StandingsSchema,
    "/bracket": responses.BracketSchema,
    "/events": responses.TournamentEventsSchema,
    "/penalties": responses.PenaltiesSchema,
    "/rounds/1": responses.RoundSchema,
    "/rounds/1/timer": responses.RoundTimeSchema,
    "/rounds/1/tables/1": responses.TournamentTableSchema,
}


def bracket_under_way(world):
    event = Event(world, format="double_elimination", game="dolven", best_of=1)
    for seed, name in enumerate(["Ann", "Bea", "Cyd"], start=1):
        event.add(name, deck=STARTER.name, seed=seed)
    event.pair(1)
    return event


def everything(event, by):
    return {path: event.get(path, by=by) for path in READS}


@pytest.mark.parametrize("reader", ["", "Bea"])
def test_a_deck_is_hidden_from_other_players_and_the_public_until_the_reveal(world, reader):
    event = bracket_under_way(world)
    event.call("PATCH", f"/players/{event.ids['Bea']}", {"deck": "Nonesuch"}, expect=422)
    deck_path = f"/players/{event.ids['Ann']}/deck"

    shown = everything(event, reader)
    shown["/players"]["players"].pop(1)

    assert not any(secret in json.dumps(shown) for secret in [STARTER.name, *STARTER.cards])
    event.get(deck_path, by=reader, expect=403 if reader else 401)
    event.get("/export", by=reader, expect=403 if reader else 401)
    assert event.post("/reveal", expect=409)["code"] == "not_finished"
    first_game = event.game(1, "Bea")
    event.lose_game(1, "Cyd")
    for name in ("Bea", "Cyd"):
        event.player(name, "drop")
    event.post("/reveal")
    assert sum(event.get(deck_path, by=reader)["cards"].values()) == STARTER.size
    assert first_game.position(**{"as": "all"})["revealed"]
    assert world.api.send("GET", f"{event.path}/export").status_code == 200


def test_staff_check_a_paper_deck_and_its_player_cannot_pass_it(world):
    event = Event(world, game="dolven", play="paper")
    cards = {STARTER.defs[key].full_name: count for key, count in STARTER.cards.items()}
    event.add("Ann", deck_list="\n".join(f"{count} {name}" for name, count in cards.items()))
    path = f"/players/{event.ids['Ann']}"

    event.post("/players", {"name": "Bea", "deck_list": f"1 {min(cards)}"}, expect=422)
    event.call("PATCH", path, {"deck_check": "passed"}, "Ann", expect=403)
    event.call("PATCH", path, {"deck_check": "passed"})

    assert event.get(f"{path}/deck")["cards"] == cards
    assert event.get("/me", by="Ann")["player"]["deck_check"] == "passed"
    assert event.call("PATCH", path, {"deck": "Control"}, "Ann")["deck_check"] == "unchecked"


def test_a_caster_learns_of_a_result_by_no_route_before_the_delay_is_over(world, api):
    event = bracket_under_way(world)
    caster = api.key("caster", tournament=event.id, delay_s=120)
    assert event.get(by=caster, expect=403)["code"] == "too_early"
    world.pass_time(120)

    def seen():
        shown = everything(event, caster)
        shown["/rounds/1/timer"] = shown["/rounds/1/timer"]["open_tables"]
        return shown, api.get("/tournaments", caster)

    before = seen()
    event.lose_game(1, "Cyd")
    event.pair(2)
    world.pass_time(119)

    assert seen() == before
    event.get("/standings", by=caster, at=event.get()["seq"], expect=403)
    event.get("/rounds/2", by=caster, expect=404)
    event.get("/export", by=caster, expect=403)
    event.result(2, "Ann", 1, by=caster, expect=403)
    world.pass_time(1)
    assert event.get(by=caster) == event.get()


def test_a_judge_rules_only_in_their_tournament_and_does_not_run_it(world, api):
    event, other = Event(world, "ABCD"), Event(world, "AB")
    judge = api.key("judge", tournament=event.id)
    other.pair(1)

    event.post("/rounds", {"number": 1}, by=judge, expect=403)
    event.pair(1)
    event.result(1, "A", by=judge)
    other.result(1, "A", by=judge, expect=403)
    other.result(1, "A", by=event.tokens["A"], expect=403)


def test_an_organizer_judges_the_matches_of_their_own_tournament(world, api):
    event = Event(world, "AB", token=api.key("organizer"), game="dolven")
    event.pair(1)
    path = f"{event.game(1, 'A').path}/pause"

    api.post(path, api.key("organizer"), expect=403)
    api.post(path, event.token)


def test_an_export_is_on_record_as_a_look_at_each_match(world, api):
    event = bracket_under_way(world)

    event.export()

    looks = api.get(f"{event.game(1, 'Bea').path}/audit", event.tokens["Bea"])["looks"]
    assert [look["what"] for look in looks] == ["tournament export"]


def test_an_erased_name_is_gone_from_the_store_and_the_logs_still_verify(world):
    event = Event(world, ["Ann", "Zebedee Quux"], game="dolven", best_of=1, rounds=1)
    event.pair(1)
    game = event.lose_game(1, "Ann")

    event.player("Zebedee Quux", "erase")

    assert game.position()["seats"][1]["name"] == "(name erased)"
    assert event.verified().winner == event.ids["Zebedee Quux"]
    event.get("/me", by="Zebedee Quux", expect=401)
    client = world.client
    readers = {b"hash": client.hgetall, b"string": client.get, b"stream": client.xrange}
    stored = [readers.get(client.type(key), str)(key) for key in client.scan_iter()]
    assert "Ann" in str(stored)
    assert not re.search("zebedee", str(stored), re.IGNORECASE)


def test_answers_fit_their_documented_schemas(world):
    event = bracket_under_way(world)
    event.post("/penalties", {"player": event.ids["Ann"], "kind": "warning", "reason": "Slow"})
    event.lose_game(1, "Cyd")
    event.pair(2)

    for path, schema in READS.items():
        assert schema().validate(event.get(path)) == {}
    assert responses.OwnPageSchema().validate(event.get("/me", by="Bea")) == {}
    preview = event.result(1, "Cyd", 1, params={"preview": "true"})
    assert responses.ResultPreviewSchema().validate(preview) == {}
    assert responses.TournamentsSchema().validate(world.api.get("/tournaments")) == {}
