from events.due import DueSets
from events.inbox import Inboxes
from events.keys import Stream

STREAM = Stream("tournament", "t")
NOW_MS = 1_798_192_800_000


def test_many_entries_call_for_one_job_which_stays_due_until_the_last_is_read(redis_client):
    inboxes, due = Inboxes(redis_client), DueSets(redis_client)
    ticket = inboxes.post(STREAM, "m1", NOW_MS)
    assert inboxes.post(STREAM, "m2", NOW_MS) is None
    being_read = inboxes.entries(STREAM)

    inboxes.post(STREAM, "m1", NOW_MS)

    assert inboxes.discard(STREAM, being_read) == 1
    assert (list(inboxes.entries(STREAM)), due.is_current(ticket)) == (["m1"], True)
    assert inboxes.discard(STREAM, inboxes.entries(STREAM)) == 0
    assert due.up_to(None) == []


def test_a_job_that_was_woken_meanwhile_is_not_postponed(redis_client):
    due = DueSets(redis_client)
    running = due.wake(STREAM, "watch", NOW_MS)
    woken = due.wake(STREAM, "watch", NOW_MS + 1)

    due.postpone(running, NOW_MS + 60_000)
    assert due.up_to(NOW_MS + 1) == [woken]
    due.postpone(woken, NOW_MS + 60_000)

    assert [ticket.at_ms for ticket in due.up_to(None)] == [NOW_MS + 60_000]
