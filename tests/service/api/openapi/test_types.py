"""The document's types are true of real games and tournaments, and leave no field out."""

import ast
import json
from functools import cache
from importlib import import_module
from pathlib import Path

import jsonschema_rs
import pytest

from projections.games.kit.facts import redact
from projections.games.kit.viewers import ALL, PUBLIC
from projections.games.registry import find_game
from projections.games.shapes import fact_shapes
from projections.tournament import shapes as tournament_shapes
from projections.tournament.progress import NEWS
from service.api.openapi import games as game_types
from service.api.openapi.components import Components
from tests.golden.surface import RELEASES, read
from tests.support.forging import logs_of
from tests.support.tournaments import Event
from tests.support.world import World

GAMES = ("dolven", "dreadgate", "expedition", "lorcana", "wartide")


@pytest.fixture(scope="module")
def check(document):
    """Validates against the named types, made to refuse any field that they do not declare."""
    schemas = json.loads(json.dumps(document["components"]["schemas"]))
    for name, schema in schemas.items():
        if "properties" in schema and name != "CardWords":
            schema.setdefault("additionalProperties", False)

    @cache
    def validator(*names):
        either = [{"$ref": f"#/components/schemas/{name}"} for name in names]
        return jsonschema_rs.validator_for({"anyOf": either, "components": {"schemas": schemas}})

    def check_each(values, *names):
        assert values
        for value in values:
            assert validator(*names).is_valid(value), (names, value)

    for game in GAMES:
        # A closed definition would refuse the two fields that a route adds to it.
        definition = schemas[f"{game.title()}Card"]["allOf"][0]
        for part in definition.get("anyOf", [definition]):
            fields = schemas[part["$ref"].rpartition("/")[2]]["properties"]
            fields.update(schemas["CardWords"]["properties"])
    return check_each


@pytest.mark.parametrize("game", GAMES)
def test_a_played_games_tables_actions_facts_and_cards_fit_its_types(shared_world, check, game):
    api, name = shared_world.api, game.title()
    seats = find_game(game).modes[0].usual_seats or 2
    match = api.new_match(game, [{"bot": "greedy"}] * seats, seed="types")
    shared_world.work()

    for view in ("all", "0", "public"):
        events = api.get(f"{match.path}/events?as={view}", api.admin)["events"]
        check(events, "MatchEvent")
        check([fact for event in events for fact in event["facts"]], f"{name}Fact")
    moves = [event for event in events if "action" in event][::9]
    asked = [f"{match.path}?as={move['actor'][5:]}&at={move['seq'] - 1}" for move in moves]
    positions = [*(api.get(path, api.admin) for path in asked), match.position()]
    check(positions, "Position")
    check([position["table"] for position in positions], f"{name}Table")
    listed = [each["action"] for p in positions[:-1] for each in p["decision"]["actions"]]
    check(listed, f"{name}Action")
    check(api.get(f"/games/{game}/cards?limit=1000")["cards"], f"{name}Card")
    check([api.get(f"{match.path}/cards")], "Cards")


def test_a_match_before_its_deal_fits(shared_world, check):
    match = shared_world.api.new_match(first={"chosen_by": 1})

    check([match.position(1)], "Position")
    match.step()
    check(match.events(1), "MatchEvent")


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_the_facts_and_actions_that_a_release_stored_fit(check, release):
    for export in release.glob("exports/*"):
        for header, *events in logs_of(read(export)):
            facts = [fact for event in events for fact in event["data"].get("facts", ())]
            if header["format"] == "turnback-tournament":
                check(facts, "TournamentFact")
            if header["format"] != "turnback-match":
                continue
            name = events[0]["data"]["game"].title()
            for viewer in (ALL, PUBLIC) if facts else ():
                check([redact(fact, viewer) for fact in facts], f"{name}Fact", "MatchFact")
            if actions := [e["data"]["action"] for e in events if "action" in e["data"]]:
                check(actions, f"{name}Action", "MatchAction")


def reported_in(package):
    """Each call that reports a fact of a literal type: that type, and the fields that it names."""
    for file in Path(import_module(package).__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text())):
            called = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            reporters = ("emit", "emit_secret", "emit_about", "report", "add_fact")
            if called.removeprefix("state.").removeprefix("folding.") in reporters:
                for kind in [a.value for a in call.args if isinstance(a, ast.Constant)][:1]:
                    yield kind, {keyword.arg for keyword in call.keywords} - {None}


@pytest.mark.parametrize("source", [*GAMES, "tournament"])
def test_even_the_rarest_fact_in_the_source_is_declared(source):
    is_game = source in GAMES
    shapes = fact_shapes(find_game(source)) if is_game else tournament_shapes.FACTS
    reported = list(reported_in(f"projections{'.games' * is_game}.{source}"))

    assert len(reported) > 20
    assert [(k, fields) for k, fields in reported if k not in shapes or fields - {*shapes[k]}] == []


def test_every_kind_of_webhook_request_fits(redis_client, check, document, monkeypatch):
    posted = []
    monkeypatch.setattr(
        "workers.tournaments.receivers.post",
        lambda target, addresses, body, headers: posted.append((json.loads(body), headers)) or 204,
    )
    event = Event(World(redis_client, webhooks_allow_private=True), "ABC", rounds=1)
    for format_ in ("json", "discord"):
        event.post("/webhooks", {"url": "http://127.0.0.1:9/never-called", "format": format_})
    event.post("/announcements", {"text": "Welcome"})
    event.pair(1)
    event.post("/rounds/1/unpair", {})
    event.pair(1)
    event.result(1, "A")
    event.post("/rounds/1/tables/1/withdraw", {"reason": "The wrong slip"})

    kinds = [body.get("type", "discord") for body, _ in posted]
    assert set(kinds) == NEWS | {"discord"} == document["webhooks"].keys()
    for kind, (body, headers) in zip(kinds, posted, strict=True):
        described = document["webhooks"][kind]["post"]
        schema = described["requestBody"]["content"]["application/json"]["schema"]
        check([body], schema["$ref"].rpartition("/")[2])
        assert {parameter["name"] for parameter in described["parameters"]} <= headers.keys()
    check(event.get("/events")["events"], "TournamentEvent")


@pytest.mark.parametrize("card_type", [None, complex], ids=["released", "without a schema"])
def test_a_game_that_declares_no_shapes_gets_plain_types(monkeypatch, card_type):
    game = type(import_module("tests.released_plugin.nines").GAME)()
    game.card_type = card_type or game.card_type
    monkeypatch.setattr(game_types, "all_games", lambda: [game])
    schemas = {}

    game_types.add_game_types(Components(schemas))

    def fits(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}}
        return jsonschema_rs.is_valid(schema, value)

    table = {"turn": 1, "active": 0, "phase": "play", "counters": [{}], "zones": [], "own": 1}
    assert fits("NinesTable", table)
    assert not fits("Table", {**table, "turn": "1"})
    assert (fits("Fact", {"type": "any", "more": 1}), fits("Fact", {})) == (True, False)
