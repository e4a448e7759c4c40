"""The guide's example game, really installed, gets everything with no change to turnback."""

import json

import pytest

from tests.support.installing import ROOT, install, python
from tests.support.server import Server, turnback, wait_until

EXAMPLE = ROOT / "examples" / "nines"
#: The example as the first release shipped it, written against the plain contract. Never edit it.
RELEASED = ROOT / "tests" / "released_plugin"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(EXAMPLE, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def nines_api(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), env=installed) as server:
        yield server.api


def hand(position, seat):
    zones = position["table"]["zones"]
    return next(zone for zone in zones if (zone["name"], zone["seat"]) == ("hand", seat))


def test_the_example_is_under_250_lines():
    sources = [*EXAMPLE.rglob("*.py"), EXAMPLE / "pyproject.toml"]
    assert 0 < sum(len(source.read_text().splitlines()) for source in sources) < 250


def test_turnback_does_not_know_the_game_until_it_is_installed():
    refused = turnback("simulate", "nines", "--bots", "random,random", "--games", 1)
    assert refused.returncode != 0
    assert "There is no game 'nines'" in refused.stderr


def test_the_conformance_suite_picks_it_up_and_it_passes(installed):
    suite = "tests/projections/games/test_conformance.py"
    report = python(
        "-m", "pytest", "-v", "-p", "no:cacheprovider", suite, "-k", "nines", env=installed
    )
    assert "[nines-standard-2] PASSED" in report


def test_bots_play_it_and_greedy_beats_random(installed):
    done = turnback(
        "simulate", "nines", "--bots", "greedy,random", "--games", 300, "--json", env=installed
    )
    assert done.returncode == 0, done.stderr
    greedy, random = json.loads(done.stdout)["wins"]
    assert greedy + random == 300
    assert greedy > 175  # Three standard deviations above an even match.


def test_the_api_lists_it_hides_its_hands_and_cites_its_rules(nines_api):
    assert "nines" in [game["id"] for game in nines_api.get("/games")["games"]]
    match = nines_api.new_match("nines", first=0)
    position = match.position(0)
    assert (len(hand(position, 0)["cards"]), hand(position, 1)["cards"]) == (3, None)
    cheat = {"type": "play", "card": hand(match.position(1), 1)["cards"][0]["id"]}
    assert match.answer(0, position["decision"]["id"], cheat, expect=422)["rule"] == "NI-2"


def test_it_brings_its_own_guide_and_rules(nines_api):
    assert nines_api.get("/games/nines/guide")["goals"] == [
        {"text": "Take five of the nine tricks."}
    ]
    assert "NI-2" in nines_api.get("/games/nines/rules")["ids"]
    assert nines_api.http.get("/rules/NI-2").headers["Location"] == "/learn/nines/rules#NI-2"


def test_an_earlier_position_is_replayed_and_can_be_rewound_to(nines_api):
    match = nines_api.new_match("nines")
    match.play(2)
    earlier = match.judge_view()
    match.play(4)
    assert match.judge_view()["table"] != earlier["table"]
    assert match.judge_view(at=earlier["seq"])["table"] == earlier["table"]
    match.rewind(earlier["seq"])
    assert match.judge_view()["table"] == earlier["table"]
    assert match.play(18)["result"]["reason"] == "tricks"


def test_the_workers_bots_finish_a_match_whose_export_verifies(nines_api, installed, tmp_path):
    match = nines_api.new_match("nines", [{"bot": "greedy"}, {"bot": "random"}])
    result = wait_until(lambda: match.position()["result"], "the bots to finish")
    export = tmp_path / "match.jsonl"
    export.write_bytes(match.export())
    assert turnback("verify", export, env=installed).returncode == 0
    replayed = json.loads(turnback("replay", export, "--json", env=installed).stdout)
    assert replayed["result"] == result
    assert replayed["table"]["counters"][result["winners"][0]] == {"tricks": 5}


def test_it_is_reviewed_and_counted(nines_api):
    match = nines_api.new_match("nines", reveal="end")
    match.play(18)

    nines_api.post(f"{match.path}/review")

    wait_until(lambda: nines_api.get(f"{match.path}/review")["status"] == "done", "the review")
    # Each seat holds three cards in the first five tricks, so none of those moves is forced.
    moves = nines_api.get(f"{match.path}/review")["moves"]
    assert [move["seq"] for move in moves[:10]] == list(range(2, 12))
    cards = wait_until(lambda: nines_api.get("/games/nines/stats")["cards"], "the index")
    assert [(card["games"], card["wins"]) for card in cards] == [(2, 1)] * 9


def test_a_game_written_against_the_released_contract_still_works(installed, tmp_path):
    released = install(RELEASED, tmp_path / "site")
    check = "check_game(find_game('nines'), 'standard', games=2, depth=1.0)"
    check += "\nassert find_game('nines').edit_schema() == []"
    modules = "from projections.games.conformance import check_game\n"
    python(
        "-c", f"{modules}from projections.games.registry import find_game\n{check}", env=released
    )
    (tmp_path / "serve").mkdir()
    with Server(tmp_path / "serve", env=released) as server:
        match = server.api.new_match("nines", [{"name": "Ann"}, {"bot": "greedy"}], first=0)
        assert "unplayable" not in match.position(0)["decision"]
        assert server.api.get("/games/nines/guide")["lessons"] == []
        assert server.api.get(f"{match.path}/unlit", match.tokens[0])["cards"] == []
        asked = {"decision": match.position(0)["decision"]["id"]}
        assert server.api.post(f"{match.path}/hint", match.tokens[0], asked)["label"]
        match.step()
        wait_until(lambda: match.position()["waiting_on"] == [0], "the bot to move")
        match.concede()
        (tmp_path / "match.jsonl").write_bytes(match.export())
    assert turnback("verify", tmp_path / "match.jsonl", env=installed).returncode == 0
    review = turnback("review", tmp_path / "match.jsonl", "--json", env=released)
    assert (json.loads(review.stdout)["moves"][0]["seat"], review.stderr) == (0, "")
