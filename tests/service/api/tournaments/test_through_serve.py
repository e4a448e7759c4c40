"""Whole events, and streams, through `turnback serve`."""

import json
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from random import Random

from tests.support.server import turnback, wait_until
from tests.support.tournaments import Event


def verify(event, folder):
    (folder / "event.jsonl").write_bytes(event.export())
    return turnback("verify", folder / "event.jsonl")


def lose_and_wait(event, number, name, index=-1):
    """Concede a game, and wait for its table to hear of it."""
    game = event.lose_game(number, name, index)

    def has_heard():
        return all(
            played["status"] == "finished"
            for played in event.table(number, name)["games"]
            if played["match"] == game.id
        )

    wait_until(has_heard, "the game's report")
    return game


@contextmanager
def watching(event, path, last=None, token=None):
    headers = {"Last-Event-ID": last} if last else {}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with event.api.http.stream("GET", f"/api/v1{event.path}{path}", headers=headers) as response:
        assert response.status_code == 200
        lines = response.iter_lines()
        yield (
            (line.removeprefix("id: "), json.loads(next(lines).removeprefix("data: ")))
            for line in lines
            if line.startswith("id: ")
        )


def test_a_paper_saturday_of_37_runs_to_its_champion(server, tmp_path):
    event, rng = Event(server, token=server.api.key("organizer")), Random(37)
    sheet = "Name\n" + "\n".join(f"Player {number:02}" for number in range(1, 36))
    for entered in event.post("/players/import", content=sheet)["players"]:
        event.remember(entered["name"], entered)
    event.remember("Walk-in", event.post("/join", {"code": event.code, "name": "Walk-in"}, by=""))
    event.call("PATCH", "", {"rounds": 5})

    event.pair(1)
    event.add("Latecomer", missed="loss")
    first, second = event.round(1)["tables"][:2]
    event.result(1, first["name_a"], kind="no_show_b")
    event.player(first["name_b"], "drop")
    event.remember(second["name_a"], event.player(second["name_a"], "token"))
    for reporter in (second["name_a"], second["name_b"]):
        event.result(1, second["name_a"], 2, 1, by=reporter)
    event.finish(1, rng.choice)
    for number in range(2, 6):
        tables = event.pair(number)
        if number == 3:
            before = event.points()
            event.result(1, second["name_b"], 2, 1, reason="The slip was entered backwards")
            assert event.points()[second["name_a"]] == before[second["name_a"]] - 3
            assert event.pairs(3) == tables
        event.finish(number, rng.choice)
    swiss = list(event.standings())
    met = Counter(frozenset((table["a"], table["b"])) for table in event.tables_played())
    seeds = [seed["name"] for seed in event.post("/cut")["seeds"]]
    state = event.play_out(lambda names: min(names, key=swiss.index))

    assert (state["players"], state["round"], state["status"]) == (37, 8, "finished")
    assert (len(met), max(met.values())) == (5 * 18, 1)
    assert (seeds, state["winner_name"]) == (swiss[:8], swiss[0])
    places = [row["place"] for row in event.standings().values()]
    assert places == [1, 2, 3, 3, 5, 5, 5, 5, *range(9, 38)]
    assert verify(event, tmp_path).returncode == 0


def test_64_bots_play_swiss_and_a_cut_to_the_end(server, tmp_path):
    event = Event(server, game="dolven", best_of=1, auto_advance=True)
    sheet = "Name,Bot\n" + "\n".join(f"Bot {number},greedy" for number in range(64))
    event.post("/players/import", content=sheet)

    event.pair(1)
    wait_until(lambda: event.get()["next"] == "cut", "the Swiss rounds", timeout_s=600)
    event.post("/cut")
    winner = wait_until(lambda: event.get()["winner_name"], "the champion", timeout_s=300)

    assert len(event.tables_played()) == 6 * 32 + 7
    assert f"Won by {winner}." in verify(event, tmp_path).stdout


def test_a_semifinal_is_rewound_into_game_two_and_the_bracket_follows(server, tmp_path):
    event = Event(server, "ABCD", format="single_elimination", game="dolven", auto_advance=True)
    judge = server.api.key("judge", tournament=event.id)
    event.pair(1)
    for loser in "CCA":
        lose_and_wait(event, 1, loser)
    disputed_at = event.game(1, "A").play(4)["seq"]
    second = lose_and_wait(event, 1, "D")
    third = event.game(1, "A")
    third.play(3)

    dispute = second.dispute(1, disputed_at)
    assert third.position()["status"] == "paused"
    rewind = {"to": disputed_at, "remedy": "keep", "reason": "D conceded on a wrong ruling"}
    preview = server.api.post(f"{second.path}/rewind?preview=true", judge, rewind)
    ruling = {**rewind, "outcome": "rewind", "later_games": "void"}
    server.api.post(f"{second.path}/disputes/{dispute['id']}/ruling", judge, ruling)
    assert third.position()["status"] == "void"
    assert lose_and_wait(event, 1, "A").id == second.id
    wait_until(lambda: event.get()["round"] == 2, "the final")
    for _ in range(2):
        lose_and_wait(event, 2, "B")

    assert preview["tournament_impact"]["later_matches"] == [{"id": third.id, "status": "paused"}]
    assert event.table(1, "D")["result"]["wins_b"] == 2
    assert [slot["name"] for slot in event.get("/bracket")["nodes"][-1]["slots"]] == ["D", "B"]
    assert "Won by D." in verify(event, tmp_path).stdout


def test_a_tournaments_stream_resumes_without_a_gap_or_a_repeat(server):
    event = Event(server, "ABCD")

    with watching(event, "/stream", "2") as stream:
        event.play(1, "AB", "CD")
        logged = event.get("/events", after=2)["events"]
        assert list(islice(stream, len(logged))) == [(str(one["seq"]), one) for one in logged]


def test_a_casters_tournament_stream_waits_out_the_delay(server):
    event = Event(server, "AB")
    caster = server.api.key("caster", tournament=event.id, delay_s=3600)
    prompt = server.api.key("caster", tournament=event.id, delay_s=1)

    with watching(event, "/stream", "1", prompt) as stream:
        assert [seq for seq, _ in islice(stream, 2)] == ["2", "3"]
    headers = {"Authorization": f"Bearer {caster}"}
    with server.api.http.stream("GET", f"/api/v1{event.path}/stream", headers=headers) as response:
        assert next(response.iter_lines()) == ": open"


def test_a_tables_stream_follows_on_to_each_next_game_and_resumes_across_them(server):
    event = Event(server, "AB", game="dolven")
    event.pair(1)

    with watching(event, "/rounds/1/tables/1/stream") as stream:
        first, second = (lose_and_wait(event, 1, name).id for name in "AB")
        third = event.game(1, "A").id
        ids = [event_id for event_id, _ in islice(stream, 5)]
    with watching(event, "/rounds/1/tables/1/stream", ids[0]) as stream:
        resumed = [event_id for event_id, _ in islice(stream, 4)]

    assert ids == [f"{first}:1", f"{first}:2", f"{second}:1", f"{second}:2", f"{third}:1"]
    assert resumed == ids[1:]


def test_a_paper_tables_stream_sends_the_table_when_it_changes(server):
    event = Event(server, "ABCD")
    event.pair(1, "AB", "CD")

    with watching(event, "/rounds/1/tables/1/stream") as stream:
        event.result(1, "C")
        event.result(1, "A")
        assert [table["status"] for _, table in islice(stream, 2)] == ["open", "confirmed"]
