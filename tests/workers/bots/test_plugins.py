"""Others' bots: the example as it is installed, and bots that fail in each way."""

import json
from importlib.metadata import EntryPoint
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from projections.games.registry import find_game
from service.cli import main
from service.sheets.cells import bot_of
from tests.support.installing import install
from tests.support.server import turnback
from tests.support.tournaments import Event
from workers.bots import BOTS, plugins
from workers.bots.contract import Budget, Question
from workers.bots.plugins import BotError, PlugIn
from workers.bots.simulate import Series, deal

EXAMPLE = Path(__file__).parents[3] / "examples" / "lookahead"
SOURCE = """
import os, time

def last(question, rng, budget):
    print("Thinking aloud")
    question.actions.reverse()
    return question.actions[0]

def raises(question, rng, budget):
    return 1 / 0

def cheats(question, rng, budget):
    return {"type": "win"}

def stalls(question, rng, budget):
    time.sleep(600)

def dies(question, rng, budget):
    os._exit(3)
"""


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    """Installs `other:FUNCTION` as the bot `other`."""
    (tmp_path / "other.py").write_text(SOURCE)
    (tmp_path / "slow.py").write_text("import time; time.sleep(600)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(plugins, "GRACE_S", 0.5)
    made = []

    def add(target):
        made.append(PlugIn(EntryPoint("other", target, plugins.GROUP)))
        monkeypatch.setitem(BOTS, "other", made[-1])
        return made[-1]

    yield add
    for bot in made:
        if bot._host is not None:
            bot._host.stop()


def a_question():
    state, _ = deal(Series("dolven", ("random", "random"), 1), 0)
    question = Question.about(find_game("dolven"), state, state.active)
    assert len(question.actions) > 1
    return question


def test_the_installed_example_plays_a_whole_game(tmp_path):
    installed = install(EXAMPLE, tmp_path)

    flags = ("--bots", "lookahead,random", "--games", 1, "--json")
    done = turnback("simulate", "dolven", *flags, env=installed)

    # `simulate` stops at a bot's first failure.
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["reasons"] == {"life": 1}


def test_a_plug_in_is_offered_and_plays_a_seat_and_a_tournament(world, api, plug_in, monkeypatch):
    plug_in("other:last")
    assert api.get("/games")["bots"] == ["random", "greedy", "search", "other"]
    assert bot_of("Other") == "other"
    monkeypatch.setattr(plugins, "GRACE_S", 30)
    match = api.new_match(seats=[{"name": "A"}, {"bot": "other"}], first=1, seed="s")
    listed = api.get(f"{match.path}?as=1", api.admin)["decision"]["actions"]

    world.work()

    assert len(listed) > 1
    assert match.events()[1]["action"] == listed[-1]["action"]
    event = Event(world, format="single_elimination", game="dolven", best_of=1)
    event.add("A", bot="other")
    event.add("B", bot="greedy")
    event.pair(1)
    assert event.get()["status"] == "finished"


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("other:raises", "raised ZeroDivisionError: division by zero (other.py, line 10)"),
        ("other:cheats", "returned {'type': 'win'}, which is not a legal action"),
        ("other:stalls", "did not answer within 0.502 seconds"),
        ("other:dies", "lost its process"),
    ],
)
def test_a_failing_bots_match_ends_and_the_log_says_why(
    world, api, plug_in, caplog, monkeypatch, target, said
):
    plug_in(target)
    if target != "other:stalls":
        monkeypatch.setattr(plugins, "GRACE_S", 30)
    match = api.new_match(seats=[{"bot": "other"}, {"bot": "greedy"}], seed="s")

    world.work()

    assert match.position()["status"] == "finished"
    assert f"The bot other {said}. In match {match.id} it moves at random" in caplog.text


def test_a_bot_that_cannot_be_loaded_is_not_offered_and_is_refused_with_the_cause(api, plug_in):
    plug_in("missing:bot")

    body = {"game": "dolven", "seats": [{"bot": "other"}, {"bot": "greedy"}]}
    refusal = api.post("/matches", api.admin, body, expect=422)

    assert "could not be loaded: ModuleNotFoundError" in refusal["errors"]["seats.0.bot"][0]
    assert api.get("/games")["bots"] == ["random", "greedy", "search"]


def test_a_bot_that_hangs_as_it_loads_is_waited_for_once(plug_in, monkeypatch):
    bot, question = plug_in("slow:bot"), a_question()
    monkeypatch.setattr(plugins, "LOAD_S", 0.2)
    waits = []
    reply = plugins._Host.reply
    monkeypatch.setattr(plugins._Host, "reply", lambda *a: waits.append(a[1]) or reply(*a))

    for _ in range(2):
        with pytest.raises(BotError, match="has not loaded within"):
            bot(question, Random(0), Budget(1))

    assert waits[1] <= 0


def test_an_uninstalled_bots_match_goes_on_and_verifies(world, api, monkeypatch, caplog, tmp_path):
    monkeypatch.setitem(BOTS, "other", BOTS["greedy"])
    match = api.new_match(seats=[{"bot": "other"}, {"bot": "greedy"}])
    monkeypatch.delitem(BOTS, "other")

    world.work()

    assert match.position()["status"] == "finished"
    assert caplog.text.count("The bot other is not installed.") == 1
    (tmp_path / "match.jsonl").write_bytes(match.export())
    assert CliRunner().invoke(main, ["verify", str(tmp_path / "match.jsonl")]).exit_code == 0


def test_simulate_stops_at_a_failure_and_names_it(plug_in):
    plug_in("other:raises")

    flags = ["--bots", "other,random", "--processes", "1"]
    done = CliRunner().invoke(main, ["simulate", "dolven", *flags], catch_exceptions=False)

    assert done.exit_code == 1
    assert "The bot other raised ZeroDivisionError" in done.output
    assert "in game 1" in done.output


def test_a_name_that_is_taken_or_unfit_is_left_out(monkeypatch, caplog):
    names = ["greedy", "invite", "Bad Name", "fine", "fine"]
    points = [EntryPoint(name, "other:last", plugins.GROUP) for name in names]
    monkeypatch.setattr(plugins, "installed", lambda group: points)

    assert list(plugins.find_plugins(BOTS)) == ["fine"]
    assert caplog.text.count("is left out") == 4
