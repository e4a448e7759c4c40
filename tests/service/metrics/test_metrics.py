from service.metrics.traffic import MOVE, Traffic
from tests.support.deployment import metrics


def test_overdue_work_is_aged_from_when_the_relay_should_have_sent_it(world):
    world.api.new_match(clock={"bank_s": 60}, first=0)
    world.api.new_match(clock={"bank_s": 100}, first=0)
    world.api.new_match().concede()
    assert metrics(world.api.http)["turnback_oldest_overdue_seconds"] == 0

    world.now_ms += 75_000
    shown = metrics(world.api.http)

    assert shown["turnback_oldest_overdue_seconds"] == 15
    assert shown["turnback_overdue_jobs"] == 1
    assert (shown["turnback_matches playing"], shown["turnback_matches finished"]) == (2, 1)
    assert shown["turnback_queue_served bots"] == 0


def test_the_rows_of_two_processes_add_up_to_one_histogram():
    traffic = Traffic(2)
    one, two = traffic.claim_row(), traffic.claim_row()
    one.add_request(MOVE, 200, 0.25)
    two.add_request(MOVE, 200, 0.375)
    two.add_request(MOVE, 409, 60)

    shown = {
        (sample.name.removeprefix("turnback_request"), *sample.labels.values()): sample.value
        for family in traffic.collect()
        for sample in family.samples
    }

    assert (shown["s_total", "move", "200"], shown["s_total", "move", "409"]) == (2, 1)
    bounds = ("0.1", "0.25", "0.5", "5.0", "+Inf")
    assert [shown["_seconds_bucket", "move", bound] for bound in bounds] == [0, 1, 2, 2, 3]
    assert shown["_seconds_sum", "move"] == 60.625
