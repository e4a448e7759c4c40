"""Record what this release stores and promises: `python -m tests.golden.record`.

Later releases must open its folder as it is, so `--again` is only for one that is not out yet.
"""

import gzip
import json
import shutil
import tempfile
import tomllib
from pathlib import Path

import click

from events.connection import connect
from service.data import archive
from service.data.backup import back_up
from service.data.upgrade import upgrade_store
from service.processes.private_redis import PrivateRedis
from tests.golden import record_events as events
from tests.golden import record_matches as matches
from tests.golden.recording import Recording
from tests.golden.surface import answers, answers_to, command_line, copy_of_redis, unbacked_answers
from tests.support.world import World

GOLDEN = Path(__file__).parent
NOTICE = """\
Recorded by `python -m tests.golden.record`. Never change these files once the release is out.

The private signing key in `backup.jsonl.gz` and `redis.json.gz` is a throwaway, made for this
record alone, and so is every token here. Never serve from this data.
"""
#: Those that let time pass come first, so that it ends nothing that another leaves open.
STEPS = (
    matches.cards,
    matches.judged,
    events.online_day,
    matches.fair_deals,
    matches.by_hand,
    matches.cancelled_plays,
    matches.practice,
    matches.reviewed,
    matches.in_mid_play,
    events.store_day,
    events.championship,
    events.brackets,
    events.round_robin,
    events.league,
    events.registration,
)


def save(folder, name, content):
    data = content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))


def record_whole_games(folder, world):
    finals = {}
    for name, match in matches.whole_games(world):
        save(folder, f"exports/{name}.jsonl", match.export())
        finals[name] = match.judge_view()
    save(folder, "final-positions.json", finals)


def record_archive(folder, recording):
    runtime, match = recording.world.worker, matches.to_archive(recording)
    said = answers_to(recording.api, [f"{match.path}?as=all", f"{match.path}/events?as=0"])
    groups = list(archive.choose_named(runtime, [runtime.matches.stream(match.id)]))
    archive.archive(runtime, folder / "archive.jsonl.gz", groups)
    return said


def have_an_outage(world, online):
    """The write after it credits a clock and a round's timer."""
    world.beat()
    world.now_ms += 10_000
    world.beat()
    online.game(1, "A").step()
    online.post("/announcements", {"text": "We are back"})


def record_store(folder, world):
    api, recording = world.api, Recording(world)
    upgrade_store(world.worker)
    archived = record_archive(folder, recording)
    api.post("/signing-keys", api.admin)
    for step in STEPS:
        step(recording)
    online = events.online_event(world)
    have_an_outage(world, online)
    events.result_on_its_way(recording)
    recording.export("tournament-online", online.path)
    for name, export in recording.exports.items():
        save(folder, f"exports/{name}.jsonl", export)
    for role in ("head_judge", "scorekeeper"):
        recording.then("GET", "/whoami", api.key(role), answer={"role": role})
    store = {
        "organizer": api.key("organizer"),
        "answers": answers(api),
        "unbacked_answers": unbacked_answers(api),
        "archived_answers": archived,
        "now_ms": world.now_ms,
        "live": recording.live,
        "requests": recording.requests,
        "online": {"id": online.id, "tokens": list(online.tokens.values())},
    }
    save(folder, "store.json", store)
    save(folder, "redis.json", copy_of_redis(world.client))
    back_up(world.worker, folder / "backup.jsonl.gz")


def record(folder, client):
    record_whole_games(folder, World(client))
    client.flushall()
    world = World(client, webhooks_allow_private=True)
    record_store(folder, world)
    save(folder, "openapi.json", world.api.get("/openapi.json"))
    save(folder, "cli.json", command_line())
    (folder / "README.md").write_text(NOTICE)


@click.command()
@click.option("--again", is_flag=True, help="Replace the record of a release that is not out yet.")
def main(again):
    project = tomllib.loads((GOLDEN.parents[1] / "pyproject.toml").read_text())["project"]
    release = GOLDEN / project["version"].rpartition(".")[0]
    if release.exists() and not again:
        raise click.ClickException(f"{release} has been recorded, and must stay as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, "release")
        with PrivateRedis(Path(scratch, "data")).running() as url, connect(url) as client:
            client.config_set("appendonly", "no")
            record(made, client)
        shutil.rmtree(release, ignore_errors=True)
        shutil.move(made, release)
    click.echo(f"Recorded {release}.")


if __name__ == "__main__":
    main()
