import pytest

from tests.support.world import World


@pytest.mark.parametrize(
    ("accepted", "encoding"), [("br, gzip", "gzip"), ("*", "gzip"), ("gzip;q=0", None)]
)
def test_an_answer_is_compressed_as_asked_and_names_what_it_varies_by(
    redis_client, accepted, encoding
):
    api = World(redis_client, cors_origins="*").api

    headers = api.send("GET", "/games", headers={"Accept-Encoding": accepted}).headers

    assert headers.get("Content-Encoding") == encoding
    assert headers["Vary"] == "Origin, Authorization, Accept-Encoding"
