"""Record what a release stores and promises: `python -m tests.golden.record VERSION`.

A release's folder is written once. Later versions must open it as it is, so never record it again.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from events.connection import connect
from projections.games.registry import all_games
from service.processes.private_redis import PrivateRedis
from tests.golden.surface import answers, command_line, copy_of_redis
from tests.support.games import seat_counts
from tests.support.server import turnback
from tests.support.tournaments import Event
from tests.support.world import World

OWN_CARD = {
    "id": "own",
    "name": "Own",
    "type": "mercenary",
    "suit": "strength",
    "cost": 1,
    "rune_power": 1,
}
FORMATS = ("swiss", "single_elimination", "double_elimination", "round_robin")


def whole_games(world):
    """Greedy against random reaches rules that neither would alone."""
    for game in all_games():
        for mode in game.modes:
            for seats in seat_counts(mode):
                bots = [{"bot": "random" if seat == 1 else "greedy"} for seat in range(seats)]
                match = world.api.new_match(game.id, bots, mode=mode.id, seed="golden")
                world.work()
                yield f"{game.id}-{mode.id}-{seats}", match


def judged_match(world):
    """Holds every kind of event that people cause."""
    api = world.api
    match = api.new_match(
        seats=[{"name": "Ana"}, {"invite": True}], clock={"bank_s": 60}, first={"chosen_by": 1}
    )
    join = {"invite": match.created["seats"][1]["invite"], "name": "Bo", "entropy": "dice"}
    match.tokens[1] = api.post(f"{match.path}/join", json=join)["token"]
    match.play(30)
    match.judge("pause")
    match.judge("clock", {"seat": 0, "add_s": 30, "reason": "Lag"})
    match.judge("resume")
    ruling = {"outcome": "rewind", "to": 12, "remedy": "reshuffle", "reason": "Agreed"}
    match.judge(f"disputes/{match.dispute(0, 13)['id']}/ruling", ruling)
    world.beat()
    world.now_ms += 10_000
    world.beat()
    match.play(10)
    world.client.delete(*world.client.keys("*heartbeat"), *world.client.keys("*:clock"))
    world.pass_time(120)
    match.rewind(20)
    match.concede(1)
    match.judge("award", {"winners": [1], "reason": "Conceded by mistake"})
    match.judge("reveal")
    return match


def paper_event(world, kind):
    event = Event(world, "ABCDE", format=kind, **({"rounds": 3} if kind == "swiss" else {}))
    event.pair(1)
    event.finish(1)
    event.post("/penalties", {"player": event.ids["B"], "kind": "warning", "reason": "Slow play"})
    event.play_out()
    return event


def online_event(world):
    """Left under way, so that a later version has to carry it on."""
    event = Event(world, "AB", format="single_elimination", game="dolven", best_of=3)
    event.pair(1)
    event.game(1, "A").play(6)
    event.lose_game(1, "A")
    return event


def record(folder, url):
    def save(name, content):
        data = content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))

    world = World(connect(url))
    api = world.api
    finals = {}
    for name, match in whole_games(world):
        save(f"exports/{name}.jsonl", match.export())
        finals[name] = match.judge_view()
    save("final-positions.json", finals)

    world.client.flushall()
    api.post("/games/dolven/cards", api.admin, [OWN_CARD])
    judged = judged_match(world)
    fork = api.post(f"{judged.path}/fork", json={"at": 9, "seats": [{}, {}]})
    live = [api.new_match(game.id) for game in all_games()]
    for match in live:
        match.play(25)
    events = {kind: paper_event(world, kind) for kind in FORMATS} | {"online": online_event(world)}
    save("exports/judged.jsonl", judged.export())
    save("exports/fork.jsonl", api.send("GET", f"/matches/{fork['id']}/export", api.admin).content)
    for name, event in events.items():
        save(f"exports/tournament-{name}.jsonl", event.export())

    organizer = api.key("organizer")
    store = {
        "answers": answers(api),
        "now_ms": world.now_ms,
        "organizer": organizer,
        "live": {match.id: match.tokens for match in live},
        "online": {"id": events["online"].id, "tokens": list(events["online"].tokens.values())},
    }
    save("store.json", store)
    save("redis.json", copy_of_redis(world.client))
    turnback("backup", folder / "backup.jsonl.gz", "--redis-url", url, check=True)
    save("openapi.json", api.get("/openapi.json"))
    save("cli.json", command_line())


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    if release.exists():
        sys.exit(f"{release} has been recorded, and must stay as it is.")
    with tempfile.TemporaryDirectory() as data, PrivateRedis(Path(data)).running() as redis_url:
        record(release, redis_url)
