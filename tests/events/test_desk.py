from events.desk import Desks
from events.due import DueSets
from events.keys import Stream

STREAM = Stream("tournament", "t")
NOW_MS = 1_798_192_800_000


def test_many_letters_call_for_one_job_which_stays_due_until_the_last_is_read(redis_client):
    desks, due = Desks(redis_client), DueSets(redis_client)
    ticket = desks.post(STREAM, "m1", NOW_MS)
    assert desks.post(STREAM, "m2", NOW_MS) is None
    being_read = desks.letters(STREAM)

    desks.post(STREAM, "m1", NOW_MS)

    assert desks.discard(STREAM, being_read) == 1
    assert (list(desks.letters(STREAM)), due.is_current(ticket)) == (["m1"], True)
    assert desks.discard(STREAM, desks.letters(STREAM)) == 0
    assert due.up_to(None) == []


def test_a_job_that_was_woken_meanwhile_is_not_postponed(redis_client):
    desks, due = Desks(redis_client), DueSets(redis_client)
    running = desks.wake(STREAM, "watch", NOW_MS)
    woken = desks.wake(STREAM, "watch", NOW_MS + 1)

    desks.postpone(running, NOW_MS + 60_000)
    assert due.up_to(NOW_MS + 1) == [woken]
    desks.postpone(woken, NOW_MS + 60_000)

    assert [ticket.at_ms for ticket in due.up_to(None)] == [NOW_MS + 60_000]
