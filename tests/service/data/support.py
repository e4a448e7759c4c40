"""A store with one of everything, and what a client can read of it."""

import msgspec
import pytest
from click.testing import CliRunner

from events.connection import connect
from events.export import read_logs
from projections.games.registry import find_game
from projections.tournament.exports import verify_tournament
from service.cli import main
from tests.support.world import World

NAME = "Zoë 李"


def run(url, *arguments, fails=False):
    """The command line, in this process. Returns what it printed."""
    result = CliRunner().invoke(main, [*map(str, arguments), "--redis-url", url])
    assert isinstance(result.exception, SystemExit | None), result.exception
    assert (result.exit_code != 0) == fails, result.output
    return result.output


def second_world(redis_url):
    """Another, empty store, and its URL."""
    url = f"{redis_url}?db=1"
    world = World(connect(url))
    world.client.flushdb()
    return world, url


def start_bots(world, bots=4, **more):
    """A tournament whose first round is ordered, with nothing done about it yet."""
    api = world.api
    settings = {"name": "Bots", "format": "single_elimination", "game": "dolven", "best_of": 1}
    created = api.post("/tournaments", api.admin, {**settings, "auto_advance": True, **more})
    path = f"/tournaments/{created['id']}"
    for number in range(bots):
        api.post(f"{path}/players", api.admin, {"name": f"Bot {number}", "bot": "greedy"})
    api.post(f"{path}/rounds", api.admin, {"number": 1})
    return path


def finish(world, path):
    """Let the due jobs run a tournament to its end, and verify its export."""
    for _ in range(20):
        world.pass_time(3)
        if world.api.get(path)["status"] == "finished":
            export = world.api.send("GET", f"{path}/export", world.api.admin).content
            return verify_tournament(read_logs(export)).tournament
    pytest.fail(f"{path} is stuck")


def import_a_card(world):
    card = msgspec.to_builtins(next(iter(find_game("dolven").cards.values())))
    card |= {"id": "house_rule", "name": "House Rule"}
    world.api.post("/games/dolven/cards", world.api.admin, [card])


def furnish(world):
    """Returns a live match, a finished one, and the path of a finished tournament."""
    api = world.api
    import_a_card(world)
    live = api.new_match(seats=[{"name": NAME}, {"name": "Bo"}], seed="live")
    live.play(36)
    live.rewind(20, "reshuffle")
    done = api.new_match(seed="done")
    done.play(3)
    done.concede()
    tournament = start_bots(world)
    finish(world, tournament)
    return live, done, tournament


def everything_readable(world):
    api = world.api
    world.restart()
    paths = ["/matches", "/tournaments", "/keys", "/games/dolven/cards?limit=200"]
    paths += [f"/matches?status={status}" for status in ("playing", "finished")]
    for match in api.get("/matches", api.admin)["matches"]:
        paths += [f"/matches/{match['id']}{tail}" for tail in ("", "?at=1", "/events")]
    for tournament in api.get("/tournaments", api.admin)["tournaments"]:
        paths += [f"/tournaments/{tournament['id']}{tail}" for tail in ("", "/standings")]
    return {path: api.get(path, api.admin) for path in paths}
