"""Streams and uploads through a real server."""

import json
import socket
from contextlib import contextmanager
from itertools import islice

import pytest

from tests.support.server import Server, wait_until


@contextmanager
def watching(api, path, token=None, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with api.http.stream("GET", f"/api/v1{path}", headers=headers) as response:
        assert response.status_code == 200
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield messages(response.iter_lines())


def messages(lines):
    for line in lines:
        if line.startswith("id: "):
            position = json.loads(next(lines).removeprefix("data: "))
            assert position["seq"] == int(line.removeprefix("id: "))
            yield position


def test_a_stream_begins_at_the_present_and_sends_each_seats_own_view(server):
    match = server.api.new_match()
    match.play(2)

    with watching(server.api, f"{match.path}/stream", match.tokens[1]) as stream:
        match.play(5)
        assert list(islice(stream, 6)) == [match.position(1, at=seq) for seq in range(3, 9)]


def test_a_stream_resumes_without_a_gap_or_a_repeat_while_real_workers_play(server):
    match = server.api.new_match(seats=[{"bot": "greedy"}, {"bot": "random"}])
    seen = [{"seq": 0, "result": None}]

    while seen[-1]["result"] is None:
        last = {"Last-Event-ID": str(seen[-1]["seq"])}
        with watching(server.api, f"{match.path}/stream", **last) as stream:
            for position in islice(stream, 45):
                seen.append(position)
                if position["result"]:
                    break

    assert [position["seq"] for position in seen] == list(range(match.position()["seq"] + 1))


@pytest.mark.parametrize("holder", ["seat", "judge"])
def test_a_stream_ends_before_sending_more_to_a_token_that_was_withdrawn(server, holder):
    api, match = server.api, server.api.new_match(first=1)
    key = api.post("/keys", api.admin, {"name": "J", "role": "judge"})
    token = match.tokens[0] if holder == "seat" else key["token"]

    with watching(api, f"{match.path}/stream?as=0", token) as stream:
        assert next(stream)["seq"] == 1
        api.call("DELETE", f"/keys/{key['id']}", api.admin)
        match.judge("seats/0/token")
        match.step()
        assert list(stream) == []


def test_a_casters_stream_delivers_each_move_once_its_delay_is_over(server):
    caster, match = server.api.key("caster", delay_s=1), server.api.new_match()

    with watching(server.api, f"{match.path}/stream?as=all", caster) as stream:
        match.play(2)
        assert [position["seq"] for position in islice(stream, 3)] == [1, 2, 3]


def test_a_watcher_who_never_reads_does_not_hold_up_play(server):
    match = server.api.new_match("dreadgate", seed="slow")
    with socket.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.sendall(f"GET /api/v1{match.path}/stream HTTP/1.1\r\nHost: x\r\n\r\n".encode())

        with watching(server.api, f"{match.path}/stream") as stream:
            last = match.play(60)["seq"]
            assert [position["seq"] for position in islice(stream, last)][-1] == last == 61


def test_past_the_limit_a_stream_is_refused_until_another_closes(tmp_path):
    with Server(tmp_path, "--max-streams", "2", "--cors-origins", "*") as server:
        api, match = server.api, server.api.new_match()
        path = f"{match.path}/stream"

        def opens():
            with api.http.stream(
                "GET", f"/api/v1{path}", headers={"Origin": "https://a.example"}
            ) as response:
                assert response.headers["Access-Control-Allow-Origin"] == "*"
                return response.status_code == 200

        with watching(api, path), watching(api, path):
            assert api.get(path, expect=503)["code"] == "too_many_streams"
            match.step()
        wait_until(opens, "a stream to be freed")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_its_routes_limit_is_refused(server, chunked):
    megabytes = (b" " * 2**20 for _ in range(5))
    content = megabytes if chunked else b"".join(megabytes)

    problem = server.api.post("/matches", server.api.admin, content=content, expect=413)

    assert "1,048,576 bytes" in problem["detail"]


def test_a_big_chunked_upload_within_its_routes_limit_is_read_whole(server):
    export = server.api.new_match().export()

    imported = server.api.post("/matches/import", content=iter([export, b"\n" * 3 * 2**20]))

    assert imported["imported"] is True
