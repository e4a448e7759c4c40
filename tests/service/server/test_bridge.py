import pytest

from tests.support.bridged import Exchange

BODY = b'{"game": "dolven", "seats": [{}, {}]}'


def post(world, path, headers, body=BODY):
    return Exchange("POST", f"/api/v1{path}", headers, body).run(world.bridge).status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"authorization": "Bearer the-admin-token…"}, 401),
        ({"idempotency-key": "une-clé-assez-longue-pour-tous"}, 422),
    ],
)
def test_a_token_or_key_that_cannot_be_read_does_not_pass_for_none(world, headers, status):
    headers = {"content-length": str(len(BODY)), **headers}

    assert post(world, "/matches", headers) == status


def test_a_big_upload_is_kept_only_for_a_caller_who_may_make_it(world):
    cards = b'[{"id": "x", "name": "X", "type": "mercenary", "suit": "strength", "cost": 1,'
    cards += b' "rune_power": 1}]'
    path, chunked = "/games/dolven/cards", {"transfer-encoding": "chunked"}
    admin = {"authorization": f"Bearer {world.api.admin}", **chunked}
    judge = {"authorization": f"Bearer {world.api.key('judge')}", **chunked}

    assert post(world, path, admin, cards) == 200
    # These uploads stall, so a server that waited for them would give no answer.
    assert post(world, path, chunked, TimeoutError()) == 401
    assert post(world, path, judge, TimeoutError()) == 403
