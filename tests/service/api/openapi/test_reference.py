"""What a programmer does with the document: search it, copy its curl lines, generate a client."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.support.openapi import operations
from tests.support.scripts import evaluate, need

ROOT = Path(__file__).parents[4]
TOOLS = ROOT / "node_modules"
#: What someone types, and the route that must be among the first three found.
SEARCHES = {
    "list frames": "get_frames",
    "make a move": "take_action",
    "play a card": "take_action",
    "resign": "concede",
    "undo a move": "rewind",
    "start a new game": "create_match",
    "create tournament": "create_tournament",
    "how do I register a player": "add_player",
    "leaderboard": "get_standings",
    "report a score": "enter_result",
    "pairings": "get_round",
    "validate decklist": "check_deck",
    "delete webhooks": "remove_webhook",
    "download match": "export_match",
    "call a judge": "open_dispute",
    "GET /api/v1/matches/{match_id}/events": "get_events",
    "listPenalties": "list_penalties",
    "standi": "get_standings",
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_parameter_has_a_description(document):
    holders = [*document["paths"].items()]
    holders += [(operation["operationId"], operation) for *_, operation in operations(document)]
    parameters = [(place, p) for place, holder in holders for p in holder.get("parameters", ())]

    assert len(parameters) > 200
    assert [(place, p["name"]) for place, p in parameters if not p.get("description")] == []


def test_a_fields_default_is_in_its_description_where_no_generator_demands_it(document):
    schemas = document["components"]["schemas"]

    assert '"default":' not in json.dumps(schemas)
    assert schemas["NewMatch"]["properties"]["by_hand"]["description"].endswith("Default: `false`.")


def test_the_search_finds_routes_by_the_words_that_people_use(document):
    search = """({ findOperations, operationsOf }, [spec, queries]) =>
        queries.map((q) => findOperations(operationsOf(spec), q).map((one) => one.operationId))"""
    names = [operation["operationId"] for *_, operation in operations(document)]
    queries = [*SEARCHES, *(name.replace("_", " ") for name in names), "zebra"]

    *found, nonsense = evaluate("pages/docs/search.js", search, [document, queries])

    wanted = zip(queries, [*SEARCHES.values(), *names], found, strict=False)
    assert {query: hits[:3] for query, name, hits in wanted if name not in hits[:3]} == {}
    assert nonsense == []


def test_a_generated_client_compiles_strictly_and_runs_the_readmes_demo(document, server, tmp_path):
    need((TOOLS / "openapi-typescript").exists(), "`npm install`")
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(TOOLS)
    shutil.copy(Path(__file__).with_name("client.ts"), tmp_path)

    run(TOOLS / ".bin/openapi-typescript", "openapi.json", "-o", "turnback.ts", cwd=tmp_path)
    flags = ("--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext")
    run(TOOLS / ".bin/tsc", *flags, "client.ts", cwd=tmp_path)

    given = [server.url, server.api.admin]
    answer = evaluate(tmp_path / "client.js", "({ demo }, given) => demo(...given)", given)
    assert answer.pop("champion") in ("Bot 1", "Bot 2")
    assert answer == {"turn": 1, "counters": 2, "reason": "concession", "hasLog": True}
