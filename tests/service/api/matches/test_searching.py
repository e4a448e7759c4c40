"""Finding matches by player, date, deck and card, and exporting many."""

import pytest
from click.testing import CliRunner

from events.export import read_logs
from projections.match.terms import player_term
from service.cli.logs import verify
from tests.support.leagues import League
from tests.support.revealed import (
    IRON,
    ONLY_IRON,
    ONLY_TOLL,
    SHARED,
    THORN,
    TOLL,
    finish,
    found,
    revealed,
    seated,
    stats,
)
from tests.support.stored import everything_stored
from tests.support.tournaments import Event

DAY_S = 24 * 3600
ONLINE = {"game": "dolven", "best_of": 1, "rounds": 1}


def test_a_player_is_found_by_their_whole_name_however_it_is_spelt(world, api):
    over = revealed(world, ("Zoë Lee", "Bo"))
    world.pass_time(1)
    live = seated(api, ("Cy|*", "zoe  LEE"))

    for spelling in ("Zoë Lee", "ZOE LEE", "Lee, Zoe"):
        assert found(api, player=spelling) == [live.id, over.id]
    assert found(api, player="Cy|*") == [live.id]
    assert found(api, player="Zoë") == found(api, player="*") == []
    assert found(api, player="Zoë Lee", status="finished") == [over.id]
    assert found(api, player="Zoë Lee", game="lorcana") == []


def test_an_invited_player_is_found_with_the_deck_that_they_brought(world, api):
    match = api.new_match(seats=[{"name": "Ann", "deck": IRON}, {"invite": True}])
    invite = match.created["seats"][1]["invite"]
    api.post(f"{match.path}/join", json={"invite": invite, "name": "Guest", "deck": TOLL})
    finish(world, match, loser=0)

    assert found(api, player="Guest", card=ONLY_TOLL) == [match.id]


def test_both_ends_of_a_span_of_days_or_times_are_included(world, api):
    ids = []
    for _ in range(3):
        ids.insert(0, revealed(world).id)
        world.pass_time(DAY_S)
    on_27th, on_26th, on_25th = ids

    for more in ({}, {"player": "Ann"}, {"card": SHARED}):
        assert found(api, since="2026-12-26", **more) == [on_27th, on_26th]
        assert found(api, until="2026-12-26", **more) == [on_26th, on_25th]
        assert found(api, since="2026-12-27", until="2026-12-26", **more) == []
    noon = "2026-12-26T12:00:00+02:00"
    assert found(api, since=noon, until=noon) == [on_26th]
    as_typed = noon.replace("+", " ")
    assert found(api, since=as_typed, until="2026-12-26 10:00") == [on_26th]
    assert found(api, since="2026-12-26T10:00:00.001Z") == [on_27th]
    assert found(api, since="0001-01-01", until="9999-12-31") == ids
    assert "2026-03-01" in api.get("/matches?since=yesterday", expect=422)["errors"]["since"][0]


def test_filters_combine_and_page(world, api):
    wanted = []
    for number in range(6):
        match = revealed(world, ("Ann", f"Rival {number}"), (IRON, TOLL if number % 2 else THORN))
        wanted = [match.id, *wanted] if number % 2 else wanted
        world.pass_time(1)

    for filters in (
        {"card": ONLY_TOLL},
        {"deck": "ashen  toll"},
        {"card": ONLY_IRON, "deck": TOLL},
        {"player": "Ann", "card": ONLY_TOLL, "deck": IRON, "game": "dolven"},
    ):
        first = api.get("/matches", params={**filters, "limit": 2})
        rest = api.get("/matches", params={**filters, "limit": 2, "cursor": first["next"]})
        assert [match["id"] for match in first["matches"] + rest["matches"]] == wanted
        assert rest["next"] is None
    assert found(api, card=ONLY_TOLL, deck=THORN) == found(api, card="no such card") == []


def test_a_starter_is_also_found_by_its_archetype(world, api):
    match = revealed(world, decks=("Lantern and Hex", "Lantern and Hex"), game="lorcana")

    assert found(api, deck="Amethyst / Amber") == [match.id]
    assert found(api, deck="Ruby/Sapphire") == []


def test_a_dolven_deck_is_found_by_the_suits_that_are_over_a_quarter_of_it(world, api):
    # Of 32 cards, one has 16, 8 and 8 of the suits, and the other 7, 15 and 10.
    match = revealed(world, decks=(IRON, TOLL))

    assert found(api, deck="Strength") == found(api, deck="Dexterity/Intelligence") == [match.id]
    assert found(api, deck="Dexterity") == []


def test_nothing_about_a_deck_can_be_learned_before_the_reveal(world, api):
    match = seated(api)
    match.play(5)
    match.concede()
    world.work()

    for token in (None, api.admin, match.tokens[0]):
        for filters in ({"card": SHARED}, {"deck": IRON}, {"player": "Ann", "card": SHARED}):
            assert api.get("/matches", token, params=filters) == {"matches": [], "next": None}
        assert api.send("GET", "/matches/export", token).content == b""
    assert stats(api)["games"] == 0
    assert world.client.keys("*:index*") == []


def test_a_caster_finds_a_deck_only_once_the_reveal_is_old_enough(world, api):
    caster, match = api.key("caster", delay_s=60), seated(api)
    world.pass_time(100)
    finish(world, match)

    assert found(api, caster, player="Ann") == [match.id]
    assert found(api, caster, card=SHARED) == []
    assert api.send("GET", "/matches/export", caster).content == b""
    world.pass_time(61)
    assert found(api, caster, card=SHARED) == [match.id]


@pytest.mark.parametrize("in_league", [False, True])
def test_an_erased_name_leaves_the_index(world, api, in_league):
    league = League(world, ["Zelda", "Bo"])
    names = ["Zelda", "Bo"]
    event = league.event(names, **ONLINE) if in_league else Event(world, names, **ONLINE)
    event.pair(1, names)
    game = event.lose_game(1, "Bo")
    event.post("/reveal")
    assert found(api, player="Zelda") == [game.id]

    if in_league:
        league.post(league.member("Zelda", "/erase"))
    else:
        event.player("Zelda", "erase")

    assert found(api, player="Zelda") == []
    assert player_term("Zelda") not in repr(everything_stored(world.client))
    assert found(api, player="Bo", card=SHARED) == [game.id]


def test_an_unlisted_event_is_found_and_counted_only_with_its_link(world, api):
    event = Event(world, "AB", unlisted=True, **ONLINE)
    event.pair(1, "AB")
    game = event.lose_game(1, "B")
    event.post("/reveal")

    for is_unlisted in (True, False, True):
        event.call("PATCH", body={"unlisted": is_unlisted})
        shown = [] if is_unlisted else [game.id]
        assert found(api, player="A") == found(api, card=SHARED) == shown
        assert bool(api.send("GET", "/matches/export").content) != is_unlisted
        assert stats(api)["games"] == len(shown)
        assert found(api, card=SHARED, tournament=event.id) == [game.id]
        assert stats(api, tournament=event.id)["games"] == 1


def test_many_matches_export_as_their_own_exports_and_verify_together(world, api, tmp_path):
    matches = []
    for _ in range(3):
        matches.insert(0, revealed(world))
        world.pass_time(1)
    revealed(world, ("Cy", "Di"))
    seated(api)

    response = api.send("GET", "/matches/export?player=Ann")

    assert response.content == b"".join(match.export() for match in matches)
    assert "X-Next-Cursor" not in response.headers
    file, receipt = tmp_path / "matches.jsonl", read_logs(response.content)[2].header["head"]
    file.write_bytes(response.content)
    said = CliRunner().invoke(verify, [str(file), "--receipt", receipt]).output
    assert "OK: 9 events of 3 matches" in said and f"seq 3 of {matches[2].id}" in said

    changed = matches[1].export().replace(b'"conceded"', b'"revealed"')
    file.write_bytes(matches[0].export() + changed)
    result = CliRunner().invoke(verify, [str(file)])
    assert result.exit_code == 1 and f"FAILED: match {matches[1].id}: event 2" in result.output


@pytest.mark.parametrize("limit", ["matches", "events"])
def test_an_export_that_stops_at_a_limit_says_where_to_go_on(world, api, monkeypatch, limit):
    ids = {revealed(world).id for _ in range(3)}
    if limit == "events":
        monkeypatch.setattr("service.api.matches.searching._EXPORT_PAGE", 1)
        monkeypatch.setattr("service.api.matches.searching.MOST_EVENTS_EXPORTED", 6)

    first = api.send("GET", "/matches/export", params={"limit": 2} if limit == "matches" else {})
    rest = api.send("GET", "/matches/export", params={"cursor": first.headers["X-Next-Cursor"]})

    parts = [[log.header["id"] for log in read_logs(part.content)] for part in (first, rest)]
    assert [len(part) for part in parts] == [2, 1] and {*parts[0], *parts[1]} == ids
