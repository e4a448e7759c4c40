"""The life of the signing key."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

from nacl.signing import SigningKey

from events.keys import shared_key
from projections.match.events import Paused, Resumed
from tests.service.data.support import run, second_world
from tests.support.api import MatchClient
from tests.support.receipts import listed, signing_key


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


def test_a_move_that_lost_a_race_is_signed_as_it_was_stored(world, api):
    match = api.new_match()
    match.step()
    (seat,) = match.position()["waiting_on"]
    decision = match.position(seat)["decision"]
    # This process's cached state is now two events behind.
    for event in (Paused(), Resumed()):
        world.new_runtime().matches.write(match.id, lambda tx, e=event: tx.emit(e, "judge:x"))

    answer = match.answer(seat, decision["id"], decision["actions"][0]["action"])

    assert (answer["seq"], answer["hash"]) == (5, match.position()["hash"])
    assert signing_key(api, match.id, answer) == listed(api)[0]
