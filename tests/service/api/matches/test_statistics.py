"""Win rates, and the index that they come from."""

import csv
import io
from collections import Counter

import msgspec
import pytest
import redis

from projections.commands.logs import rebuild_store
from projections.commands.matches import indexing
from projections.games.registry import all_games, find_game
from tests.golden import surface
from tests.service.data.support import run, second_world
from tests.support.by_hand import counter, edit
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


def record(row):
    return row["games"], row["wins"], row["draws"]


def by_card(api, **filters):
    return {row["card"]: row for row in stats(api, **filters)["cards"]}


def award(world, match, winners):
    match.judge("award", {"winners": winners, "reason": "On review"})
    world.work()


def index_of(world):
    return {key: held for key, held in everything_stored(world.client).items() if ":index" in key}


def test_wins_are_counted_by_card_by_deck_by_matchup_and_for_going_first(world, api):
    revealed(world, decks=(IRON, THORN), first=0, loser=1)
    revealed(world, decks=(THORN, IRON), first=0, loser=0)
    revealed(world, decks=(IRON, THORN), first=1, loser=0)
    revealed(world, decks=(IRON, TOLL), first=0, loser=1)

    figures, cards = stats(api), by_card(api)

    assert (figures["games"], record(figures["first"])) == (4, (4, 3, 0))
    decks = [(row["deck"], *record(row)) for row in figures["decks"]]
    assert decks == [(IRON, 4, 3, 0), (THORN, 3, 1, 0), (TOLL, 1, 0, 0)]
    assert {(row["deck"], row["against"]): record(row) for row in figures["matchups"]} == {
        (IRON, THORN): (3, 2, 0),
        (THORN, IRON): (3, 1, 0),
        (IRON, TOLL): (1, 1, 0),
        (TOLL, IRON): (1, 0, 0),
    }
    assert [record(cards[card]) for card in (ONLY_IRON, SHARED, ONLY_TOLL)] == [
        (4, 3, 0),
        (7, 4, 0),
        (1, 0, 0),
    ]
    # Wilson's interval for 3 of 4 is 0.301 to 0.954.
    row = cards[ONLY_IRON]
    assert [row["win_rate"], row["low"], row["high"]] == pytest.approx(
        [0.75, 0.301, 0.954], abs=1e-3
    )
    assert row["name"] == "Forge Brawler"


def test_a_card_is_seen_if_it_came_to_hand_on_the_line_that_stood(world, api):
    def hand():
        zones = match.position(0)["table"]["zones"]
        own = next(zone for zone in zones if (zone["name"], zone["seat"]) == ("hand", 0))
        return {card["card"] for card in own["cards"]}

    def play_until_a_new_card():
        before = held = hand()
        while held == before:
            match.step(prefer=("end_deployment", "end_turn"))
            held = held | hand()
        return held

    match = seated(api, decks=(TOLL, IRON))
    play_until_a_new_card()
    match.rewind(1, "reshuffle")
    held = play_until_a_new_card()
    finish(world, match)

    own = find_game("dolven").starters("standard")[-1].cards
    cards = {card: row for card, row in by_card(api).items() if card in own}
    assert {card for card, row in cards.items() if row["seen"]} == held
    assert {(row["seen"], row["seen_wins"], row["seen_win_rate"]) for row in cards.values()} == {
        (0, 0, None),
        (1, 1, 1),
    }


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_mode_of_every_game_is_counted_apart(world, api, game):
    for mode in game.modes:
        seats = mode.seats[0]
        match = api.new_match(game.id, seats, mode=mode.id, first=None)
        match.play(4)
        match.judge("award", {"winners": [1], "reason": "Time"})
        match.judge("reveal")
        world.work()

        figures = stats(api, game.id, mode=mode.id)
        is_party = mode.sides == "party"
        assert (figures["games"], figures["first"]["games"]) == (1, 0 if is_party else 1)
        assert sum(row["games"] for row in figures["decks"]) == seats - is_party
        assert sum(row["wins"] for row in figures["decks"]) == seats // 2
        assert sum(row["games"] for row in figures["matchups"]) == (0 if is_party else 2)
        assert any(row["seen"] for row in figures["cards"]) != is_party
    assert stats(api, game.id)["games"] == len(game.modes)


def test_a_game_with_any_bot_is_kept_apart(world, api):
    revealed(world)
    finish(world, api.new_match(seats=[{"name": "Ann"}, {"bot": "random"}], first=0), loser=0)
    api.new_match(seats=[{"bot": "random"}, {"bot": "random"}], reveal="end")
    world.work()

    assert [stats(api, players=players)["games"] for players in ("people", "bots")] == [1, 2]
    assert stats(api) == stats(api, players="people")


def test_imported_forked_seeded_and_edited_matches_are_left_out(world, api):
    counted = revealed(world)
    seeded, edited = revealed(world, seed="known"), seated(api)
    edit(edited, counter(0, "life", -5))
    finish(world, edited)
    api.post("/matches/import", api.admin, content=counted.export())
    fork = api.post(f"{counted.path}/fork", json={"at": 1, "seats": [{}, {}]})
    api.post(f"/matches/{fork['id']}/concede", fork["seats"][0]["token"])
    world.work()

    for _ in ("as played", "as rebuilt"):
        assert stats(api)["games"] == 1
        assert set(found(api, card=SHARED)) == {counted.id, seeded.id, edited.id}
        rebuild_store(world.worker)


def test_a_game_that_was_forfeited_before_any_move_is_left_out(world, api):
    event = Event(world, "AB", game="dolven", best_of=1, rounds=1)
    event.pair(1, "AB")
    event.post("/penalties", {"player": event.ids["A"], "kind": "game_loss", "reason": "Late"})
    event.post("/reveal")

    assert len(found(api, card=SHARED)) == 1
    assert stats(api)["games"] == 0


def test_an_award_after_the_reveal_corrects_the_figures(world, api):
    match = revealed(world)
    as_played = stats(api)

    award(world, match, [1])
    assert (stats(api)["games"], record(stats(api)["first"])) == (1, (1, 0, 0))
    award(world, match, [])
    assert record(by_card(api)[SHARED]) == (2, 0, 2)
    award(world, match, [0])
    assert stats(api) == as_played


def test_each_table_is_offered_as_csv_whose_cells_stay_text(world, api):
    card = msgspec.to_builtins(find_game("dolven").cards[ONLY_IRON])
    api.post("/games/dolven/cards", api.admin, [card | {"id": "sum", "name": "=SUM(A1)"}])
    cards = find_game("dolven").starters("standard")[0].cards
    listed = "\n".join(f"{n} {'sum' if key == ONLY_IRON else key}" for key, n in cards.items())
    finish(world, api.new_match(seats=[{"deck_list": listed}, {"deck": THORN}], first=0))

    def sheet(**table):
        response = api.send("GET", "/games/dolven/stats", params={"format": "csv", **table})
        assert response.headers["Content-Type"].startswith("text/csv")
        return list(csv.DictReader(io.StringIO(response.text)))

    row = next(row for row in sheet() if row["card"] == "sum")
    assert (row["name"], row["games"], row["wins"]) == ("'=SUM(A1)", "1", "1")
    assert [row["deck"] for row in sheet(table="decks")] == ["Strength", THORN]
    assert [row["against"] for row in sheet(table="matchups")] == [THORN, "Strength"]
    assert [row["win_rate"] for row in sheet(table="first")] == ["1.0"]


def test_an_unknown_game_mode_or_kind_of_player_is_refused(api):
    api.get("/games/chess/stats", expect=404)
    assert api.get("/games/dolven/stats?mode=blitz", expect=422)["code"] == "unknown_mode"
    assert "players" in api.get("/games/dolven/stats?players=all", expect=422)["errors"]


def test_a_worker_that_dies_after_its_write_counts_nothing_twice(world, api, monkeypatch):
    def die(ticket):
        raise redis.ConnectionError

    monkeypatch.setattr(world.worker.store.due, "clear", die)
    with pytest.raises(redis.ConnectionError):
        revealed(world)
    world.restart()
    world.pass_time(3)

    assert stats(api)["games"] == 1
    assert world.worker.store.due.everything() == []


def test_a_slow_worker_does_not_undo_a_later_award(world, api, monkeypatch):
    match = seated(api)
    match.concede(1)
    match.judge("reveal")
    slow = world.new_runtime()
    replace = slow.index.replace

    def overtaken(*arguments):
        award(world, match, [1])
        return replace(*arguments)

    monkeypatch.setattr(slow.index, "replace", overtaken)
    indexing.index_match(slow, match.id)

    assert record(stats(api)["first"]) == (1, 0, 0)


def test_rebuild_mends_wrong_counters_and_lost_keys(world, api):
    revealed(world)
    gone = revealed(world, decks=(TOLL, TOLL))
    world.client.delete(*world.client.keys(f"*{gone.id}*"), *world.client.keys("*:index:scopes"))
    (counters,) = world.client.keys("*:index:counts:*")
    world.client.hincrby(counters, '["played","games"]', 7)

    rebuild_store(world.worker)

    assert stats(api)["games"] == 1 and ONLY_TOLL not in by_card(api)
    assert gone.id not in repr(everything_stored(world.client))
    assert world.worker.store.due.everything() == []


def test_an_archive_takes_its_matches_out_and_a_restore_brings_them_back(
    world, api, redis_url, tmp_path
):
    revealed(world)
    for unlisted in (False, True):
        event = Event(world, "AB", game="dolven", best_of=1, rounds=1, unlisted=unlisted)
        event.pair(1, "AB")
        event.lose_game(1, "B")
        event.post("/reveal")
    before, figures = index_of(world), stats(api)
    assert figures["games"] == 2
    run(redis_url, "backup", tmp_path / "backup")

    run(redis_url, "archive", tmp_path / "old", "--older-than", 0)
    assert world.client.keys("*:index*") == world.client.keys("*:listing:*") == []
    assert world.client.keys("*:due") == []

    run(redis_url, "unarchive", tmp_path / "old")
    assert index_of(world) == before
    other, url = second_world(redis_url)
    run(url, "restore", tmp_path / "backup")
    assert stats(other.api) == figures


def test_a_removal_that_a_crash_cut_off_is_finished_by_due_work(world, api):
    match = revealed(world)
    runtime = world.runtime
    length, stored = runtime.store.length_and_record(runtime.matches.stream(match.id))

    with pytest.raises(redis.ConnectionError), indexing.removing(runtime, match.id):
        runtime.matches.remove(match.id, length, stored["version"])
        raise redis.ConnectionError
    world.pass_time(10)

    assert world.client.keys("*:index*") == world.client.keys("*:due") == []


@pytest.mark.parametrize("release", surface.RELEASES, ids=lambda folder: folder.name)
def test_rebuild_indexes_the_matches_that_a_release_stored(world, api, release):
    world.now_ms = surface.read_json(release / "store.json.gz")["now_ms"]
    surface.fill_redis(world.client, surface.read_json(release / "redis.json.gz"))
    own = [match for match in api.get("/matches?limit=200")["matches"] if not match["imported"]]

    rebuild_store(world.worker)

    for match in own:
        assert match["id"] in found(api, player=match["seats"][0]["name"])
    by_deck = {
        match_id
        for game in api.get("/games")["games"]
        for deck in game["decks"]
        for match_id in found(api, deck=deck)
    }
    dealt = (m for m in own if not world.runtime.matches.at(m["id"], 1).forked_from)
    assert by_deck == {match["id"] for match in dealt if match["revealed"]} != set()
    positions = [api.get(f"/matches/{match_id}") for match_id in by_deck]
    played = Counter(p["game"] for p in positions if p["result"] and not p["seeded"])
    for game in all_games():
        counted = sum(stats(api, game.id, players=who)["games"] for who in ("people", "bots"))
        assert counted == played[game.id]
    assert played
