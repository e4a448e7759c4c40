"""Two-game scoring, on paper and online."""

import pytest

from projections.tournament.scores import BYE, Score
from projections.tournament.settings import Settings
from projections.tournament.standings import Played, rank_players
from tests.support.tournaments import Event

TWO_GAMES = Settings(format="swiss", scoring="two_game")


def enter(event, body, table=1, **options):
    return event.call("PUT", f"/rounds/1/tables/{table}/result", body, **options)


@pytest.mark.parametrize(
    ("result", "points", "second_games"),
    [
        ({"games": ["a", "a"]}, [7, 0], [1, 0]),
        ({"wins_a": 0, "wins_b": 2}, [0, 7], [0, 1]),
        ({"games": ["a", "b"]}, [3, 3], [0, 1]),
        ({"wins_a": 1, "wins_b": 1}, [3, 3], [0, 0]),
        ({"games": ["a", None], "wins_a": 1, "wins_b": 0}, [3, 0], [0, 0]),
        ({"games": [None, "b"]}, [0, 3], [0, 1]),
        ({"games": [None, None]}, [0, 0], [0, 0]),
        ({"kind": "intentional_draw"}, [0, 0], [0, 0]),
        ({"kind": "no_show_b"}, [7, 0], [1, 0]),
    ],
)
def test_each_result_earns_its_points(world, result, points, second_games):
    event = Event(world, "ABC", scoring="two_game")
    event.pair(1, "AB", "C")

    enter(event, result, expect=200)

    rows = event.standings()
    assert [rows[name]["points"] for name in "ABC"] == [*points, 7]
    assert [rows[name]["second_game_wins"] for name in "ABC"] == [*second_games, 1]
    assert (rows["C"]["game_wins"], rows["C"]["opponent_points"]) == (2, 0)
    event.verified()


def test_a_result_that_two_games_cannot_have_is_refused(world):
    event = Event(world, "AB", scoring="two_game")
    event.pair(1)

    enter(event, {"wins_a": 2, "wins_b": 1}, expect=422)
    enter(event, {"games": ["a", "b", None]}, expect=422)
    enter(event, {"games": ["a", "b"], "wins_a": 2, "wins_b": 0}, expect=422)
    event.call("PATCH", "", {"scoring": "match"}, expect=409)
    body = {"name": "N", "format": "round_robin", "scoring": "two_game"}
    world.api.post("/tournaments", event.token, body, expect=422)


def test_two_reports_agree_only_on_the_same_games(world):
    event = Event(world, "ABCD", scoring="two_game")
    event.pair(1, "AB", "CD")

    enter(event, {"games": ["a", "a"]}, by="A")
    enter(event, {"games": ["a", "b"]}, 2, by="C")

    assert enter(event, {"wins_a": 2, "wins_b": 0}, by="B")["status"] == "confirmed"
    assert enter(event, {"games": ["b", "a"]}, 2, by="D")["status"] == "contested"


def test_opponents_points_are_a_share_of_all_that_they_could_have_earned():
    """Opponents on 23, 13, 20 and 27 points from five rounds, and 3 from three, give 86/161."""
    split, lost = Score(1, 1), Score(0, 2)
    others = {"p": [BYE] * 2 + [split] * 2, "q": [BYE, split, lost, lost]}
    others |= {"r": [BYE] * 2 + [split, lost], "s": [BYE] * 3 + [split], "t": [lost] * 2}
    tables = [Played("me", rival, split) for rival in others]
    tables += [Played(rival, None, score) for rival, scores in others.items() for score in scores]

    rows = {row.player: row for row in rank_players(["me", *others], tables, TWO_GAMES)}

    assert [rows[rival].points for rival in others] == [23, 13, 20, 27, 3]
    assert rows["me"].two_game.opponent_points == 86 / 161


def test_ties_go_by_games_won_then_opponents_points_then_second_games():
    split = Score(1, 1, games=("a", "b"))
    tables = [Played("sweeps", None, BYE)] * 3 + [Played("splits", None, split)] * 7
    tables += [Played("first", "second", split), Played("strong", "sweeps", Score(1, 0))]
    players = ["first", "second", "strong", "sweeps", "splits"]

    ranked = [row.player for row in rank_players(players, tables, TWO_GAMES)]

    assert ranked == ["splits", "sweeps", "strong", "second", "first"]


def test_online_both_games_are_played_each_player_starts_one_and_the_cut_is_best_of_three(world):
    event = Event(world, "AB", game="dolven", scoring="two_game", rounds=1, top_cut=2, best_of=1)
    event.pair(1, "AB")

    event.lose_game(1, "A")
    event.lose_game(1, "B")

    result = event.table(1, "A")["result"]
    assert (result["games"], event.points()) == (["b", "a"], {"A": 3, "B": 3})
    assert list(event.standings()) == ["A", "B"]
    assert "ends 1-1-0. Game 2 went to A." in str(event.get("/events"))
    assert sorted(game.first for game in event.verified().games.values()) == [0, 1]
    event.post("/cut", {})
    event.pair(2)
    assert (event.round(2)["best_of"], event.round(2)["scoring"]) == (3, "match")


def test_online_whoever_drops_keeps_the_game_that_they_won(world):
    event = Event(world, "AB", game="dolven", scoring="two_game")
    event.pair(1, "AB")
    event.lose_game(1, "B")

    event.player("A", "drop")

    assert event.points() == {"A": 3, "B": 3}
    event.verified()
