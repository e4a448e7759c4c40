"""All that this code can store is in some release's data, so no later one can drop it unseen."""

import re
from base64 import b64decode
from functools import cache
from pathlib import Path

import msgspec
import pytest
from msgspec import Struct

from events.envelope import parse
from projections.commands.logs import repositories
from projections.league import events as league_events
from projections.match import events as match_events
from projections.tournament import events as tournament_events
from service.data.datafile import DataFile
from tests.golden.surface import RELEASES, read, read_json
from tests.support.games import every_game, every_table

EVENTS = {"match": match_events, "tournament": tournament_events, "league": league_events}
ARCHITECTURE = Path(__file__).parents[2] / "docs" / "architecture.md"
#: Replay checks the facts, and an engine's default is its latest version.
UNSET = (".facts", ".engine")
every_kind = pytest.mark.parametrize("kind", EVENTS)


@cache
def recorded(kind):
    """The envelope and the body of each event of this kind of stream."""
    lines = []
    for release in RELEASES:
        with (release / "backup.jsonl.gz").open("rb") as file:
            logs = DataFile(file, "backup").logs()
            lines += [log.lines for log in logs if log.stream.kind == kind]
    events = [parse(line, seq) for log in lines for seq, line in enumerate(log, start=1)]
    return [(event.envelope, EVENTS[kind].CODEC.read(event)) for event in events]


def fields_of(type_, seen):
    """Each field of a struct, and of the structs within it."""
    if isinstance(type_, msgspec.inspect.StructType):
        if type_.cls in seen:
            return
        seen.add(type_.cls)
        for field in type_.fields:
            yield f"{type_.cls.__name__}.{field.name}"
            yield from fields_of(field.type, seen)
    for name in ("item_type", "value_type", "type"):
        if hasattr(type_, name):
            yield from fields_of(getattr(type_, name), seen)
    for member in getattr(type_, "types", ()):
        yield from fields_of(member, seen)


def fields_set(value):
    """Each field of a struct, and of the structs within it, that is not at its default."""
    if isinstance(value, Struct):
        for field in _fields(type(value)):
            given = getattr(value, field.name)
            is_default = given == field.default or (callable(field.default_factory) and not given)
            if not is_default and field.name != "facts":
                yield f"{type(value).__name__}.{field.name}"
                yield from fields_set(given)
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from fields_set(each)


_fields = cache(msgspec.structs.fields)


def test_each_kind_of_stream_is_checked_here(world):
    assert repositories(world.runtime).keys() == EVENTS.keys()


@every_kind
def test_each_type_of_event_is_recorded_in_each_of_its_versions(kind):
    bodies = EVENTS[kind].CODEC.bodies
    wanted = {(body.TYPE, version) for body in bodies for version in range(1, body.V + 1)}

    assert wanted - {(envelope.type, envelope.v) for envelope, _ in recorded(kind)} == set()


@every_kind
def test_each_field_of_an_event_is_recorded_with_a_value_of_its_own(kind):
    seen = set()
    types = map(msgspec.inspect.type_info, EVENTS[kind].CODEC.bodies)
    wanted = {field for type_ in types for field in fields_of(type_, seen)}
    found = {field for each in EVENTS for _, body in recorded(each) for field in fields_set(body)}

    assert sorted(field for field in wanted - found if not field.endswith(UNSET)) == []


@every_kind
def test_each_version_of_an_engine_is_recorded(kind):
    engines = {body.engine for envelope, body in recorded(kind) if envelope.seq == 1}

    assert engines == set(range(1, EVENTS[kind].ENGINE + 1))


@pytest.mark.parametrize("game", every_game())
def test_each_version_of_a_games_rules_is_recorded(game):
    created = (body for envelope, body in recorded("match") if envelope.seq == 1)

    assert {it.rules for it in created if it.game == game.id} == set(range(1, game.rules + 1))


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_each_mode_has_a_whole_game_under_todays_rules(game, mode, seats):
    file = RELEASES[-1] / "exports" / f"{game.id}-{mode}-{seats}.jsonl.gz"

    assert msgspec.json.decode(read(file).splitlines()[1])["data"]["rules"] == game.rules


def test_each_lasting_key_that_the_architecture_lists_is_recorded():
    commands = (each for release in RELEASES for each in read_json(release / "redis.json.gz"))
    stored = {b64decode(command[1]).decode() for command in commands}
    rows = re.findall(r"^\| (`(?:tb:|…).*?) \|.* (\w+) \|$", ARCHITECTURE.read_text(), re.MULTILINE)
    keys = [key for row, kind in rows if kind != "passing" for key in re.findall("`(.*?)`", row)]

    def is_stored(key):
        pattern = re.sub("[A-Z]+|…", ".+", key.replace("{p}", r"\{\d+\}"))
        return any(re.fullmatch(pattern, each) for each in stored)

    assert len(keys) > 20
    assert [key for key in keys if not is_stored(key)] == []
