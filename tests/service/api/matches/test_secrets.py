import json
import re

import pytest

from projections.games.registry import find_game
from tests.support.games import every_game

READS = ("", "?at=1", "?at=2", "/events", "/frames", "/cards", "/disputes", "/stream?after=0")


def all_that_is_sent(api, match, token):
    return "\n".join(api.send("GET", match.path + path, token).text for path in READS)


def without_hashes_and_ids(text, match):
    return re.sub(r"\b[0-9a-f]{64}\b", "HASH", text.replace(match.id, "ID"))


@pytest.mark.parametrize("game", every_game())
def test_case_15_nothing_sent_about_a_live_match_holds_a_secret(api, game):
    match = api.new_match(game.id)
    match.play(39)
    log = [json.loads(line) for line in match.export().splitlines()[1:]]
    zones = match.judge_view()["table"]["zones"]
    unseen = [z for z in zones if z["name"] == "deck" or (z["name"], z["seat"]) == ("hand", 1)]
    hidden_ids = [f'"{card["id"]}"' for zone in unseen for card in zone["cards"] if card.get("id")]
    secrets = [log[0]["data"]["seed"], *(event["salt"] for event in log), *hidden_ids]

    for token in (match.tokens[0], None):
        sent = all_that_is_sent(api, match, token)
        assert [secret for secret in secrets if secret in sent] == []
        for view in ("all", "1"):
            for path in ("", "/events", "/frames", "/cards", "/stream"):
                api.get(f"{match.path}{path}?as={view}", token, expect=403)
        api.get(f"{match.path}/export", token, expect=403)
        api.post(f"{match.path}/fork", token, {"at": 2, "seats": [{}, {}]}, expect=409)


@pytest.mark.parametrize(
    ("game_id", "passive"),
    [
        ("dolven", ("end_deployment", "end_turn")),
        ("lorcana", ("skip_ink", "end_turn")),
        ("dreadgate", ("pass", "end_turn")),
        ("wartide", ("keep", "pass", "end_turn")),
    ],
)
def test_two_games_that_differ_only_in_a_hidden_deck_look_alike(api, game_id, passive):
    game = find_game(game_id)
    starters = game.starters(game.modes[0].id)
    # Wartide's home is face up, so its two decks must share one.
    one, other = [
        deck for deck in starters if deck.extra.get("home") == starters[0].extra.get("home")
    ][:2]
    twins = []
    for deck in (one, other):
        seats = [{"name": "A", "deck": one.name}, {"name": "B", "deck": deck.name}]
        twins.append(api.new_match(game_id, seats, seed="twins", first=0))
        twins[-1].play(6, passive)

    def sent(match, seat):
        token = None if seat is None else match.tokens[seat]
        return without_hashes_and_ids(all_that_is_sent(api, match, token), match)

    assert sent(twins[0], 0) == sent(twins[1], 0)
    assert sent(twins[0], None) == sent(twins[1], None)
    assert sent(twins[0], 1) != sent(twins[1], 1)


def test_no_token_or_invite_is_stored_or_exported(world, api):
    key = api.key("organizer")
    body = {"game": "dolven", "seats": [{"name": "A"}, {"invite": True}]}
    created = api.post("/matches", key, body, headers={"Idempotency-Key": "k"})
    secrets = [key[-40:], created["seats"][0]["token"][-40:], created["seats"][1]["invite"]]

    world.client.config_set("rdbcompression", "no")
    stored = b"".join(name + world.client.dump(name) for name in world.client.scan_iter())

    assert created["id"].encode() in stored
    assert [secret for secret in secrets if secret.encode() in stored] == []


def test_case_16_a_caster_gets_a_move_by_no_route_before_the_delay(world, api):
    caster = api.key("caster", delay_s=120)
    match = api.new_match(first=0)
    api.get(match.path, caster, expect=403)
    world.pass_time(600)
    conceded = match.concede(0)
    match.judge("reveal")

    def sent_to_caster():
        paths = [match.path + path for path in (*READS, "?as=all", "/export", "/events?as=all")]
        return "".join(api.send("GET", path, caster).text for path in (*paths, "/matches"))

    world.pass_time(119.999)
    assert not re.search(f'{conceded["hash"]}|conce|finished|"revealed":true', sent_to_caster())
    assert api.get(f"{match.path}?as=all", caster)["seq"] == 1
    assert api.get("/matches?status=finished", caster)["matches"] == []
    world.pass_time(0.001)
    assert api.get(f"{match.path}?at=2&as=all", caster)["hash"] == conceded["hash"]
    api.post(f"{match.path}/rewind", caster, {"to": 1, "remedy": "keep", "reason": "r"}, expect=403)
