"""What the server signs and what it never does, and the life of its key."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

from nacl.signing import SigningKey

from events.keys import shared_key
from tests.service.data.support import run, second_world
from tests.support.api import MatchClient
from tests.support.leagues import League
from tests.support.receipts import headers, signing_key
from tests.support.tournaments import Event

END = {"type": "end_deployment"}


def listed(api):
    return [key["public_key"] for key in api.get("/signing-keys")["keys"]]


def test_a_move_its_repeat_the_receipt_and_the_export_are_signed_by_every_process(world, api):
    match = api.new_match(first=0)
    elsewhere = MatchClient(world.another_web_process(), match.id, match.tokens)

    moved = match.answer(0, 1, END)
    conceded = elsewhere.concede()
    now, then = (api.get(f"{match.path}/receipt{query}") for query in ("", "?at=2"))
    export = match.export()

    [key], [header] = listed(api), headers(export)
    receipts = (moved, conceded, now, then, header["signed"])
    assert {signing_key(api, match.id, receipt) for receipt in receipts} == {key}
    assert [receipt["seq"] for receipt in receipts] == [2, 3, 3, 2, 3]
    assert moved["hash"] == sha256(export.splitlines()[2]).hexdigest()
    assert elsewhere.answer(0, 1, END) == moved
    assert api.send("GET", f"{match.path}/receipt?at=4").is_client_error


def test_a_move_that_lost_a_race_is_signed_as_it_was_stored(world, api):
    match = api.new_match(first=0)
    elsewhere = MatchClient(world.another_web_process(), match.id, match.tokens)
    elsewhere.judge("pause", {})
    elsewhere.judge("resume", {})

    moved = match.answer(0, 1, END)

    assert (moved["seq"], moved["hash"]) == (4, match.events()[3]["hash"])
    assert signing_key(api, match.id, moved)


def test_a_casters_receipt_is_as_late_as_their_view(world, api):
    match, caster = api.new_match(first=0), api.key("caster", delay_s=60)
    world.now_ms += 61_000
    match.answer(0, 1, END)

    assert api.get(f"{match.path}/receipt", caster)["seq"] == 1
    api.get(f"{match.path}/receipt?at=2", caster, expect=403)


def test_an_import_is_never_signed_and_its_fork_only_under_its_own_id(api):
    match = api.new_match(first=0)
    match.answer(0, 1, END)
    match.concede()
    match.judge("reveal")
    copy = MatchClient(
        api, api.post("/matches/import", api.admin, content=match.export())["id"], []
    )
    seats = [{"name": "A"}, {"name": "B"}]
    made = copy.judge("fork", {"at": 2, "seats": seats})
    fork = MatchClient(api, made["id"], [seat["token"] for seat in made["seats"]])

    assert "signed" not in api.get(f"{copy.path}/receipt")
    assert "signed" not in headers(copy.export())[0]
    moved = fork.step()
    assert moved["seq"] == 2 and signing_key(api, fork.id, moved)


def test_results_and_an_events_export_are_signed_unless_it_was_imported(world, api):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    score, table = {"wins_a": 2, "wins_b": 0}, "/rounds/1/tables/1/result"
    by_name = api.send("GET", f"{event.path}/export?format=event", api.admin).content
    copy = "/tournaments/" + api.post("/tournaments/import", api.admin, content=by_name)["id"]

    reported = api.put(event.path + table, event.tokens["A"], score)

    export = api.send("GET", f"{event.path}/export", api.admin).content
    assert reported["hash"] == sha256(export.splitlines()[-1]).hexdigest()
    assert reported["tournament"] == event.id and signing_key(api, event.id, reported)
    assert signing_key(api, event.id, headers(export)[0]["signed"])
    assert "signed" not in api.put(f"{event.path}{table}?preview=true", api.admin, score)
    assert "signed" not in api.put(copy + table, api.admin, score)
    assert "signed" not in headers(api.send("GET", f"{copy}/export", api.admin).content)[0]


def test_a_leagues_export_is_signed(world, api):
    league = League(world)

    [header] = headers(api.send("GET", f"{league.path}/export", api.admin).content)

    assert signing_key(api, league.id, header["signed"])


def test_processes_that_start_at_once_agree_on_one_key(world, api):
    runtimes = [world.new_runtime() for _ in range(8)]

    with ThreadPoolExecutor(8) as threads:
        keys = set(threads.map(lambda each: each.signing_keys.current().public_key, runtimes))

    assert list(keys) == listed(api)


def test_a_rotation_reaches_a_web_process_at_its_next_beat_and_old_keys_stay_listed(world, api):
    match, once = api.new_match(), {"Idempotency-Key": "once"}
    before = match.step()
    elsewhere = world.another_web_process()

    new = elsewhere.post("/signing-keys", api.admin, headers=once, expect=201)["public_key"]
    elsewhere.post("/signing-keys", api.admin, headers=once)
    world.bridge._beat_if_due()

    assert signing_key(elsewhere, match.id, match.step()) == new
    assert listed(api) == [new, signing_key(api, match.id, before)]


def test_the_key_of_a_backup_signs_again_and_one_made_before_the_restore_stays_listed(
    world, api, redis_url, tmp_path
):
    match = api.new_match()
    first = match.step()["signed"]["key"]
    second = run(redis_url, "signing-keys", "--rotate").split()[0]
    other, other_url = second_world(redis_url)
    [own] = listed(other.api)

    run(redis_url, "backup", tmp_path / "backup")
    run(other_url, "restore", tmp_path / "backup")
    other.restart()

    moved = MatchClient(other.api, match.id, match.tokens).step()
    assert signing_key(other.api, match.id, moved) == second
    assert sorted(listed(other.api)) == sorted([first, second, own])


def test_the_private_key_is_in_no_answer_export_or_archive(world, api, redis_url, tmp_path):
    match = api.new_match()
    answers = [api.post("/signing-keys", api.admin), match.concede(), match.judge("reveal")]
    answers += [api.get(path, api.admin) for path in ("/signing-keys", "/keys")]
    texts = [json.dumps(answers), match.export().decode(), run(redis_url, "signing-keys")]
    world.work()
    run(redis_url, "archive", tmp_path / "archive", "--match", match.id)
    stored = json.loads(world.client.hget(shared_key("signing-keys"), "current"))["secret"]
    secret = base64.b64decode(stored)

    assert bytes(SigningKey(secret).verify_key).hex() == listed(api)[0]
    for text in (*texts, (tmp_path / "archive").read_text()):
        assert stored not in text and secret.hex() not in text
