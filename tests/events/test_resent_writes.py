"""The Redis client sends a command again when its reply is lost. Both tries must answer alike."""

import pytest

from events.envelope import NO_HASH, seal
from events.keys import Stream
from events.store import Store, Write
from projections.commands.staff_keys import StaffKeys
from service.api.idempotency import answer_once
from tests.support.tournaments import Event

STREAM = Stream("match", "m1")


def send_twice(monkeypatch, target, method):
    once = getattr(target, method)

    def twice(*arguments, **options):
        once(*arguments, **options)
        return once(*arguments, **options)

    monkeypatch.setattr(target, method, twice)


@pytest.fixture
def store(redis_client):
    store = Store(redis_client)
    store.append(Write(STREAM, 0, NO_HASH, "", [seal(1, "noted", 1, 10, "system", b"{}", NO_HASH)]))
    return store


def next_write(store, **record):
    *_, head = store.read(STREAM)
    write = Write(STREAM, head.seq, head.hash, store.record(STREAM).get("version", ""))
    if record:
        write.change_record(record)
    return write


def test_a_change_to_a_record_is_known_again_whatever_was_written_in_between(store):
    first, loser = next_write(store, name="Ann"), next_write(store, name="Bo")
    assert store.append(first)
    assert store.append(first)
    assert store.append(next_write(store, name="Cy"))
    grown = next_write(store)
    grown.events = [seal(2, "noted", 1, 20, "system", b"{}", grown.after_hash)]
    assert store.append(grown)

    assert (store.append(first), store.append(loser)) == (True, False)
    assert store.record(STREAM)["name"] == "Cy"


def test_erasing_a_stream_succeeds_twice_but_not_once_it_has_changed(store, redis_client):
    stale = next_write(store)
    store.append(next_write(store, name="Ann"))
    current = next_write(store)
    stale.erase()
    current.erase()

    assert [store.append(write) for write in (stale, current, current)] == [False, True, True]
    assert redis_client.keys() == []


def test_removing_a_webhook_answers_204(world, monkeypatch):
    world.runtime.resolve = lambda host: []
    event = Event(world, "AB")
    hook = event.post("/webhooks", {"url": "https://hooks.test/"})
    send_twice(monkeypatch, world.runtime.store, "append")

    event.call("DELETE", f"/webhooks/{hook['id']}", expect=204)

    assert event.get("/webhooks")["webhooks"] == []


def test_the_first_admin_token_is_handed_out(redis_client, monkeypatch):
    keys = StaffKeys(redis_client)
    send_twice(monkeypatch, redis_client, "hsetnx")

    assert keys.issue_admin_token(replace=False) is not None
    assert keys.issue_admin_token(replace=False) is None


def test_a_request_does_not_wait_for_its_own_idempotency_key(redis_client, monkeypatch):
    send_twice(monkeypatch, redis_client, "set")
    monkeypatch.setattr("service.api.idempotency.time.sleep", lambda _: pytest.fail("It waited"))

    assert answer_once(redis_client, "token", "key", "/matches", b"{}", lambda _: b"1") == b"1"
