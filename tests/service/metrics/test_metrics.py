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


def test_a_request_is_counted_by_its_route_and_not_by_how_its_path_ends(api):
    match = api.new_match()
    decision = match.position(0)["decision"] or match.position(1)["decision"]
    match.answer(0, decision["id"] + 1, {"type": "none"}, expect=409)
    api.post("/tournaments/none/players/actions", expect=405)
    api.post("/nothing/actions", expect=404)

    counted = {name: count for name, count in metrics(api.http).items() if count}

    assert counted["turnback_requests_total move 409"] == 1
    assert counted["turnback_request_seconds_count move"] == 1
    assert counted["turnback_request_seconds_count write"] == 3
