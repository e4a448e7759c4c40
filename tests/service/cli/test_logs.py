import json
from hashlib import sha256

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from projections.games.registry import find_game
from service.cli import main
from tests.support.api import MatchClient

HUGE_TABLE = {"id": "t", "round": 10**30, "table": 1, "game": 1, "score": [0, 0]}


@pytest.fixture
def match(api):
    match = api.new_match(seed="logs", first=0)
    match.play(59)
    return match


@pytest.fixture
def run(tmp_path):
    def run(command, content, *arguments):
        file = tmp_path / "match.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else b"\n".join(content) + b"\n")
        result = CliRunner().invoke(main, [command, str(file), *arguments], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def forged(lines, seq, change):
    """An edit by someone who knows how the chain is made, and makes it again."""
    header, *events = map(json.loads, lines)
    change(events[seq - 1])
    prev, rebuilt = "0" * 64, []
    for event in events:
        rebuilt.append(json.dumps({**event, "prev": prev}, separators=(",", ":")).encode())
        prev = sha256(rebuilt[-1]).hexdigest()
    return [json.dumps({**header, "head": prev}).encode(), *rebuilt]


def test_an_export_is_the_chain_that_the_contract_describes(match):
    header, *lines = match.export().splitlines()

    hashes = [sha256(line).hexdigest() for line in lines]
    assert [json.loads(line)["prev"] for line in lines] == ["0" * 64, *hashes[:-1]]
    assert json.loads(header) == {
        "format": "turnback-match",
        "version": 1,
        "id": match.id,
        "names": ["Player 0", "Player 1"],
        "commitment": sha256(b"logs").hexdigest(),
        "events": 60,
        "head": hashes[-1],
        "signed": match.api.get(f"{match.path}/receipt")["signed"]
        | {"seq": 60, "hash": hashes[-1]},
    }


def test_a_receipt_is_found_in_the_true_log_and_not_in_a_shortened_one(run, match):
    earlier = match.export()
    receipt = match.step()["hash"]

    assert run("verify", match.export(), "--receipt", receipt)[0] == 0
    assert run("verify", earlier)[0] == 0
    assert run("verify", earlier, "--receipt", receipt)[0] == 1
    assert run("verify", earlier, "--commitment", "0" * 64)[0] == 1


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data + b"\n\n",
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.rstrip(),
        lambda data: data.replace(b"\n", b" \r\t"),
    ],
)
def test_an_export_saved_by_an_editor_still_verifies(run, match, resave):
    assert run("verify", resave(match.export())) == run("verify", match.export())


@pytest.mark.parametrize(
    ("damage", "seq"),
    [
        (lambda lines: [*lines[:9], lines[9].replace(b'"salt":"', b'"salt":"0'), *lines[10:]], 9),
        (lambda lines: [*lines[:60], lines[60].replace(b'"salt":"', b'"salt":"0')], 60),
        (lambda lines: [*lines[:9], lines[9].replace(b'"prev":"', b'"prev":"0'), *lines[10:]], 9),
        (lambda lines: lines[:9] + lines[10:], 9),
        (lambda lines: [*lines[:9], lines[10], lines[9], *lines[11:]], 9),
        (lambda lines: lines[:31], 31),
        (lambda lines: [*lines[:31], lines[31][:50]], 31),
        (lambda lines: lines[:1], 1),
        (lambda lines: [*lines, lines[-1]], 61),
        (lambda lines: forged(lines, 9, lambda e: e["data"].update(action={"type": "win"})), 9),
        (lambda lines: forged(lines, 9, lambda e: e["data"]["facts"].append({"type": "x"})), 9),
        (lambda lines: forged(lines, 2, lambda e: e.update(actor="seat:1")), 2),
        (lambda lines: forged(lines, 9, lambda e: e.update(at="2020-01-01T00:00:00.000Z")), 9),
        (lambda lines: forged(lines, 1, lambda e: e["data"].update(seed="another")), 1),
        (lambda lines: forged(lines, 1, lambda e: e.update(at="1969-12-31T23:59:59.999Z")), 1),
        (lambda lines: forged(lines, 60, lambda e: e.update(at="9999-12-31T23:59:59-2359")), 60),
        (lambda lines: forged(lines, 1, lambda e: e.update(actor="seat:9")), 1),
        (lambda lines: forged(lines, 1, lambda e: e["data"].update(tournament=HUGE_TABLE)), 1),
    ],
)
def test_a_damaged_or_forged_export_fails_at_its_first_bad_event(run, match, damage, seq):
    status, output = run("verify", damage(match.export().splitlines()))

    assert status == 1
    assert output.startswith(f"FAILED: seq {seq}:")


@pytest.mark.parametrize(
    ("seq", "change"),
    [
        (2, lambda e: e.update(actor="seat:9")),
        (3, lambda e: e.update(actor="seat:0")),
        (3, lambda e: e["data"].update(add_ms=10**30)),
        (4, lambda e: e.update(actor="seat:1")),
        (5, lambda e: e.update(actor="seat:0")),
    ],
)
def test_a_ruling_that_no_server_would_store_is_neither_verified_nor_imported(
    api, run, seq, change
):
    match = api.new_match(clock={"bank_s": 60})
    match.dispute(0, 1)
    match.judge("clock", {"seat": 0, "add_s": 30, "reason": "r"})
    match.rewind(1)
    match.judge("award", {"winners": [0], "reason": "r"})
    lines = forged(match.export().splitlines(), seq, change)

    assert run("verify", lines)[1].startswith(f"FAILED: seq {seq}:")
    assert api.post("/matches/import", content=b"\n".join(lines), expect=422)["seq"] == seq


def test_an_import_whose_snapshots_would_fill_the_store_is_refused(api, run, match):
    padding = {**HUGE_TABLE, "round": 1, "id": "t" * 5_000_000}
    lines = forged(match.export().splitlines(), 1, lambda e: e["data"].update(tournament=padding))

    problem = api.post("/matches/import", content=b"\n".join(lines), expect=422)

    assert "too large to keep" in problem["detail"]
    api.post("/matches/import", content=lines[0] + b"\n{}" * 55_001, expect=413)


def test_what_takes_one_match_refuses_a_file_at_the_second_header(api, run, match):
    several = match.export() + b'{"format":"never read"}'

    assert "several logs" in run("replay", several)[1]
    assert "several logs" in api.post("/matches/import", content=several, expect=422)["detail"]


def test_a_name_in_the_header_adds_no_line_to_the_verdict(run, match):
    match.concede(1)
    export = match.export().replace(b"Player 0", b"Eve\\nReceipt found", 1)

    assert run("verify", export)[1].splitlines()[-1] == "Won by Eve Receipt found (concession)."
    assert run("verify", export.replace(b'"Player 1"', b"null", 1))[0] == 1


@pytest.mark.parametrize("content", [b"", b"hello", b"{}", b"\xff\xfe\x00", b"[" * 5000])
def test_a_file_that_is_no_export_gets_a_plain_message(run, content):
    status, output = run("verify", content)

    assert (status, output[:7]) == (1, "FAILED:")


def places(data):
    """Every place in some JSON data, as its container and key."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("game", ["dolven", "lorcana", "dreadgate", "wartide", "expedition"])
def test_no_forgery_crashes_verify_or_an_import(api, run, game):
    match = api.new_match(game, seed="fuzz", clock={"bank_s": 60})
    match.play(4)
    dispute = match.dispute(0, 2)
    match.judge(f"disputes/{dispute['id']}/ruling", {"outcome": "rewind", "to": 2, "reason": "r"})
    lines = match.export().splitlines()
    junk = st.sampled_from([None, -1, 0, 3, 10**12, "", "x", [], {}, [[]], {"type": 1}, True, 1.5])

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from([1, 1, 1, *range(2, 9)]), st.randoms(use_true_random=False), junk)
    def fuzz(seq, rng, value):
        def change(event):
            container, key = rng.choice(list(places(event)))
            container[key] = value

        forgery = b"\n".join(forged(lines, seq, change))
        status, output = run("verify", forgery)
        assert output.startswith("FAILED:" if status else "OK:")
        if status == 0:
            copy = api.post("/matches/import", api.admin, content=forgery)
            for route in ("", "/events", "/frames", "/cards"):
                api.get(f"/matches/{copy['id']}{route}?as=all", api.admin)

    fuzz()


def test_case_17_an_old_match_replays_under_the_rules_that_it_was_played_with(
    world, api, run, match, monkeypatch
):
    export = match.export()
    positions = [match.judge_view(at=seq)["table"] for seq in range(1, 61)]
    game = find_game("dolven")
    play, later = game.play, game.rules + 1

    def play_under_later_rules(state, seat, action):
        play(state, seat, action)
        if state.rules >= later and action["type"] == "deploy":
            state.new_id()

    with monkeypatch.context() as upgrade:
        upgrade.setattr(game, "rules", later)
        upgrade.setattr(game, "play", play_under_later_rules)
        newer = api.new_match(seed="logs", first=0)
        assert newer.play(59)["rules"] == later
        assert newer.judge_view()["table"] != positions[-1]
        old = MatchClient(api, api.post("/matches/import", api.admin, content=export)["id"], [])
        assert [old.judge_view(at=seq)["table"] for seq in range(1, 61)] == positions
        from_the_future = newer.export()

    status, output = run("verify", from_the_future)
    assert status == 1
    assert f"rules version {later} is unknown" in output


@pytest.mark.parametrize(("view", "at"), [("all", 60), ("public", 1), ("1", 33)])
def test_replay_prints_the_position_that_the_server_gives(run, match, view, at):
    _, output = run("replay", match.export(), "--json", "--as", view, "--at", str(at))

    assert json.loads(output) == match.judge_view(**{"as": view, "at": at})


def test_replay_as_text_keeps_a_name_from_steering_the_terminal(run, match):
    export = match.export().replace(b"Player 0", b"\\u001b[2JEve", 1)

    status, output = run("replay", export, "--at", "1", "--as", "1")

    assert status == 0
    assert "?[2JEve (to decide): life 20, mana 1" in output
    assert "hand (6): hidden" in output
    assert run("replay", export, "--at", "61")[0] == 2
