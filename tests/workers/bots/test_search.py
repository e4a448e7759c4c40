from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from projections.games.registry import find_game
from tests.projections.games.expedition.support import Run, sheet
from tests.support.games import every_game, every_table
from workers.bots import BOTS
from workers.bots.contract import Budget, Question
from workers.bots.simulate import Series, deal, simulate

search, greedy = BOTS["search"], BOTS["greedy"]
FIXED = Budget(simulations=16)


@cache
def open_decisions(game_id, mode=None, seats=None, number=0):
    """Each state and seat with a real choice, in one game between greedy bots."""
    game, rng, found = find_game(game_id), Random(number), []
    state, _ = deal(Series(game_id, ("greedy", "greedy"), 1, mode, seats=seats), number)
    while state.result is None and len(found) < 150:
        seat = game.waiting_on(state)[0]
        question = Question.about(game, state, seat)
        if len(question.actions) > 1:
            found.append((game.copy(state), seat))
        game.play(state, seat, greedy(question, rng, FIXED))
    return found


def spread(items, wanted):
    return items[:: max(1, len(items) // wanted)]


def honest(game, state, seat):
    return Question.about(game, state, seat)


def peeking(game, state, seat):
    return replace(Question.about(game, state, seat), imagine=lambda rng: game.copy(state))


def is_swayed_by_secrets(game, ask):
    """Whether a choice ever differs between two states that its seat cannot tell apart."""
    decisions = [each for number in range(3) for each in open_decisions(game.id, number=number)]
    for number, (state, seat) in enumerate(spread(decisions, 60)):
        twin = game.resample(state, seat, Random(number))
        assert game.view(twin, seat) == game.view(state, seat)
        assert game.dump(twin) != game.dump(state)
        one, other = (search(ask(game, s, seat), Random(1), FIXED) for s in (state, twin))
        if one != other:
            return True
    return False


@pytest.mark.parametrize("game", every_game())
def test_what_its_seat_cannot_see_never_changes_its_choice(game):
    assert not is_swayed_by_secrets(game, honest)


@pytest.mark.parametrize("game", every_game())
def test_the_same_search_on_the_real_state_is_caught_peeking(game):
    assert is_swayed_by_secrets(game, peeking)


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_it_chooses_a_listed_action_and_leaves_the_state_alone(game, mode, seats):
    for state, seat in spread(open_decisions(game.id, mode, seats), 4):
        before = game.dump(state)
        choice = search(honest(game, state, seat), Random(0), Budget(simulations=4))
        assert choice in game.actions(state, seat)
        assert game.dump(state) == before


def never(*_):
    raise AssertionError("This must not be needed.")


def test_a_forced_move_is_answered_without_a_thought():
    question = Question(find_game("dolven"), 0, [{"type": "end_turn"}], imagine=never)
    assert search(question, Random(0), Budget(clock=never)) == {"type": "end_turn"}


@pytest.mark.parametrize("game", every_game())
def test_it_stops_at_the_first_look_at_the_clock_that_shows_the_time_is_up(game):
    for state, seat in spread(open_decisions(game.id), 5):
        milliseconds = count()
        budget = Budget(think_ms=10, clock=lambda ticks=milliseconds: next(ticks) / 1000)
        question = honest(game, state, seat)
        assert search(question, Random(0), budget) in question.actions
        assert next(milliseconds) <= 12


@pytest.mark.parametrize("game", every_game())
def test_with_no_time_it_follows_the_rules_of_thumb(game):
    for state, seat in spread(open_decisions(game.id), 10):
        question = honest(game, state, seat)
        ratings = game.rate_actions(question.imagine(Random(0)), seat, question.actions)
        choice = search(question, Random(0), Budget(think_ms=0))
        assert ratings is None or ratings[question.actions.index(choice)] == max(ratings)


def test_a_referee_follows_the_rules_of_thumb_however_long_it_may_think():
    game = find_game("expedition")
    state, seat = open_decisions(game.id)[0]
    choice = search(honest(game, state, seat), Random(0), Budget(simulations=10**9))
    assert (seat, choice) == (0, {"type": "begin_combat", "variant": "standard"})


def test_it_needs_no_rules_of_thumb_to_beat_random_play(monkeypatch):
    monkeypatch.setattr(find_game("lorcana"), "rate_actions", lambda *_: None)
    series = Series("lorcana", ("search", "random"), 4, budget=Budget(simulations=8))
    assert simulate(series).wins == [4, 0]


def only_end_turns(state, seat, actions):
    return [float(action["type"] == "end_turn") for action in actions]


def test_it_overrules_the_rules_of_thumb_to_win_at_once(monkeypatch):
    game = find_game("lorcana")
    state, seat, quests = next(
        (game.copy(state), seat, quests)
        for state, seat in open_decisions(game.id)
        if (quests := [a for a in game.actions(state, seat) if a["type"] == "quest"])
    )
    state.players[seat].lore = state.players[1 - seat].lore = 19
    monkeypatch.setattr(game, "rate_actions", only_end_turns)
    question = honest(game, state, seat)
    assert greedy(question, Random(0), FIXED) == {"type": "end_turn"}
    assert search(question, Random(0), Budget(simulations=40)) in quests


@pytest.mark.parametrize(("turn", "dawdles"), [(100, True), (101, False)])
def test_a_party_stops_dawdling_when_half_its_turns_are_gone(monkeypatch, turn, dawdles):
    game, state = find_game("expedition"), Run(sheet()).state
    state.turn = turn
    monkeypatch.setattr(game, "evaluate", lambda line, _: line.foes[0].wounds / 10)
    choice = search(honest(game, state, 1), Random(0), Budget(simulations=200))
    assert (choice["type"] != "attack") == dawdles
