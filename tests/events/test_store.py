"""One description of the store, held against both fakeredis and a real server."""

import fakeredis
import pytest

from events.announcement import Announcement, read_announcement
from events.due import Ticket, score_for
from events.envelope import NO_HASH, seal
from events.keys import Stream
from events.listing import listing_member
from events.store import STEADY_PART, Store, Write

STREAM = Stream("match", "m1")


class FakeRedis(fakeredis.FakeRedis):
    def register_script(self, script):
        """fakeredis does not know a script's `#!lua` line, so it becomes a comment."""
        return super().register_script(f"--{script}")


@pytest.fixture(params=["fakeredis", "redis"])
def store(request):
    is_real = request.param == "redis"
    return Store(request.getfixturevalue("redis_client") if is_real else FakeRedis())


def write_after(last=None, count=1, version="", stream=STREAM):
    seq, prev = (last.seq, last.hash) if last else (0, NO_HASH)
    write = Write(stream, seq, prev, version, [])
    for number in range(seq + 1, seq + count + 1):
        write.events.append(seal(number, "noted", 1, number * 10, "system", b"{}", prev))
        prev = write.events[-1].hash
    return write


def appended(store, write):
    assert store.append(write)
    return write.events[-1]


def test_events_come_back_byte_for_byte_from_any_range(store):
    write = write_after(count=1100)
    store.append(write)

    assert [event.line for event in store.read(STREAM)] == [event.line for event in write.events]
    assert [event.seq for event in store.read(STREAM, 499, 502)] == [499, 500, 501, 502]
    assert list(store.read(STREAM, 1101)) == []


def test_the_loser_of_a_race_writes_nothing(store):
    first = appended(store, write_after())
    winner, loser = write_after(first), write_after(first)
    loser.change_record({"name:0": "Loser"})
    loser.set_due("bot", 5)

    assert (store.append(winner), store.append(loser)) == (True, False)
    assert [event.hash for event in store.read(STREAM)] == [first.hash, winner.events[0].hash]
    assert store.record(STREAM) == {}
    assert store.due.up_to(None) == []


def test_the_right_seq_with_another_hash_is_refused(store):
    appended(store, write_after())
    from_another_history = write_after().events[0]

    assert not store.append(write_after(from_another_history))


def test_a_write_sent_twice_succeeds_twice_and_is_stored_once(store):
    write = write_after()

    assert store.append(write)
    assert store.append(write)
    assert store.head_seq(STREAM) == 1


def test_a_write_decided_on_an_old_record_is_refused(store):
    write = write_after()
    version = write.change_record({"token:0": "new", "gone": None})
    first = appended(store, write)

    assert not store.append(write_after(first, version=""))
    assert store.append(write_after(first, version=version))
    assert store.record(STREAM) == {"token:0": "new", "version": version}


def test_a_write_is_announced_with_its_last_event(store):
    subscription = store.client.pubsub()
    subscription.subscribe(STREAM.channel)
    subscription.get_message(timeout=5)

    last = appended(store, write_after(count=3))
    renamed = write_after(last, count=0)
    renamed.change_record({"name:0": "Ann"})
    store.append(renamed)

    published = [read_announcement(subscription.get_message(timeout=5)["data"]) for _ in range(2)]
    assert published == [Announcement(3, last.hash, False), Announcement(3, last.hash, True)]
    assert read_announcement(b"3") is None
    subscription.close()


def test_a_due_entry_is_cleared_only_if_it_has_not_changed(store):
    old, new = (Ticket(STREAM, "report", score_for(5000, seq)) for seq in (1, 2))
    last = None
    for ticket in (old, new):
        write = write_after(last)
        write.set_due("report", ticket.score)
        last = appended(store, write)

    store.due.clear(old)
    assert (store.due.is_current(old), store.due.is_current(new)) == (False, True)
    assert (store.due.up_to(4999), store.due.up_to(5000)) == ([], [new])
    store.due.clear(new)
    assert store.due.up_to(None) == []


def test_the_snapshot_found_is_the_latest_at_or_before_a_seq(store):
    write = write_after(count=700)
    write.save_snapshots({STEADY_PART: b"cards", 32: b"at 32", 64: b"at 64"})
    store.append(write)

    found = [store.snapshot(STREAM, seq) for seq in (31, 32, 63, None)]
    assert [(own, steady, [event.seq for event in events]) for own, steady, events in found] == [
        (b"", b"cards", [*range(1, 32)]),
        (b"at 32", b"cards", [32]),
        (b"at 32", b"cards", [*range(32, 64)]),
        (b"at 64", b"cards", [*range(64, 701)]),
    ]


@pytest.mark.parametrize(("at_ms", "seq"), [(9, 0), (10, 1), (55, 5), (90, 9), (999, 9)])
def test_the_last_event_before_a_time_is_found(store, at_ms, seq):
    store.append(write_after(count=9))

    assert store.last_seq_before(STREAM, at_ms) == seq


def test_listings_page_newest_first_across_partitions(store):
    ids = [f"m{number}" for number in range(450)]
    for created_ms, stream_id in enumerate(ids):
        write = write_after(stream=Stream("match", stream_id))
        facets = {"all", "odd" if created_ms % 2 else "even"}
        members = {listing_member(facet, created_ms, stream_id) for facet in facets}
        write.list_as(members, set(), b'{"id":"%s"}' % stream_id.encode())
        store.append(write)

    first = store.listings.page("match", "all", None, 440)
    rest = store.listings.page("match", "all", first.next, 440)

    assert [summary["id"] for summary in first.summaries + rest.summaries] == ids[::-1]
    assert rest.next is None
    odd = store.listings.page("match", "odd", None, 2).summaries
    assert odd == [{"id": "m449"}, {"id": "m447"}]
    assert len(list(store.streams("match"))) == 450


def test_changes_since_an_event_are_the_later_events_and_the_records_version(store):
    write = write_after(count=5)
    version = write.change_record({"name:0": "Ann"})
    store.append(write)
    second, last = write.events[1], write.events[-1]

    assert store.changes_since(STREAM, 2, second.hash, most=3) == (version, write.events[2:])
    assert store.changes_since(STREAM, 5, last.hash, most=3) == (version, [])


def test_there_are_no_changes_since_an_event_that_is_far_behind_replaced_or_gone(store):
    write = write_after(count=5)
    store.append(write)
    second = write.events[1]

    assert store.changes_since(STREAM, 2, second.hash, most=2) is None
    assert store.changes_since(STREAM, 3, second.hash, most=9) is None
    assert store.changes_since(STREAM, 6, second.hash, most=9) is None
