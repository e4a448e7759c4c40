import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.cardfiles import deck_with, record, rotated, set_file


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", *arguments], catch_exceptions=False)


@pytest.mark.parametrize("game", ["dolven", "lorcana", "dreadgate", "wartide"])
def test_greedy_beats_random_in_three_games_of_four(game):
    output = simulate(
        game, "--bots", "random,greedy", "--games", "12", "--processes", "1", "--json"
    )

    figures = json.loads(output.stdout)
    assert figures["games"] == sum(figures["wins"]) + figures["draws"] == 12
    assert figures["wins"][1] >= 9


def test_a_seed_repeats_a_series_on_any_number_of_cores():
    def played(*flags):
        figures = json.loads(simulate("dolven", "--games", "6", "--json", *flags).stdout)
        return figures["wins"], figures["actions"]

    assert played("--processes", "1") == played("--processes", "2") != played("--seed", "other")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["chess"], "dolven"),
        (["dolven", "--mode", "blitz"], "standard"),
        (["dolven", "--bots", "greedy,genius"], "random"),
        (["dolven", "--seats", "3"], "takes 2"),
        (["dolven", "--option", "even_start"], "NAME=JSON"),
        (["dolven", "--option", "even_start=yes"], "NAME=JSON"),
        (["dolven", "--option", "mulligan=true"], "no option 'mulligan'"),
        (["lorcana", "--option", "intro=1"], "true or false"),
    ],
)
def test_a_mistake_is_answered_with_the_choices(arguments, said):
    result = simulate(*arguments)

    assert result.exit_code == 2
    assert said in result.output


def test_an_option_reaches_the_games():
    def actions(*flags):
        output = simulate("lorcana", "--games", "2", "--processes", "1", "--json", *flags)
        return json.loads(output.stdout)["actions"]

    assert actions() == actions("--option", "intro=false") != actions("--option", "intro=true")


def test_lists_of_imported_cards_play_and_a_day_checks_their_legality(tmp_path):
    flags = ["lorcana", "--mode", "core", "--games", "2", "--processes", "1", "--json"]
    for code, core in ((21, rotated("2025-09-05")), (29, {"allowed": True})):
        cards, deck = tmp_path / f"{code}.json", tmp_path / f"{code}.txt"
        cards.write_bytes(set_file(code, record(f"Cup {code}", 1, core=core)))
        deck.write_text(deck_with(f"Cup {code}"))
        flags += ["--cards", str(cards), "--deck-list", str(deck)]

    assert json.loads(simulate(*flags).stdout)["games"] == 2
    assert "21.txt: Cup 21 rotated out" in simulate(*flags, "--on", "2026-03-01").stderr
