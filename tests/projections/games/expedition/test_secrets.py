"""Sealed throws, the deck's order and the combats to come."""

from collections import Counter
from random import Random

import pytest

from projections.games.expedition import GAME
from projections.games.kit.facts import cards_named, redact, redact_action
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, PUBLIC
from tests.projections.games.expedition.support import doomed, fallen, seated, starter
from workers.bots import BOTS
from workers.bots.contract import Budget, Question

SIGNS = ("rock", "paper", "scissors")


def in_the_vault(key=b"key"):
    state = seated(starter("The Serpent Vault"), *[None] * 4, key=key)
    return state, GAME.apply(state, 0, {"type": "begin_combat", "variant": "standard"})


def after_throw(seat, sign):
    run = fallen().do("throw", seat=seat, sign=sign)
    run.state.rng = Rng(b"key")
    return run


@pytest.mark.parametrize(
    ("seat", "viewer"), [(0, 1), (0, 2), (0, PUBLIC), (1, 0), (1, 2), (1, PUBLIC)]
)
def test_ex_g21_a_sealed_throw_looks_the_same_whatever_it_is(seat, viewer):
    sights = set()
    for sign in SIGNS:
        run = after_throw(seat, sign)
        logged = redact_action({"type": "throw", "sign": sign}, GAME.open_actions)
        facts = [redact(fact, viewer) for fact in run.facts]
        world = GAME.dump(GAME.resample(run.state, viewer, Random(1)))
        sights.add(repr([logged, facts, GAME.view(run.state, viewer), world]))
    assert len(sights) == 1


def test_the_thrower_and_a_judge_see_the_sign():
    state = after_throw(1, "paper").state
    for viewer, sign in [(1, "paper"), (ALL, "paper"), (0, None)]:
        assert GAME.view(state, viewer)["throws"][1] == {"seat": 1, "submitted": True, "sign": sign}


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_answers_every_sealed_throw_alike(bot, seat):
    answers = []
    for sign in SIGNS:
        question = Question.about(GAME, after_throw(1 - seat, sign).state, seat)
        budget = Budget(simulations=12)
        answers.append([BOTS[bot](question, Random(seed), budget)["sign"] for seed in range(8)])
    assert answers[0] == answers[1] == answers[2]


def test_resampling_varies_the_other_throw_and_keeps_ones_own():
    state = after_throw(1, "rock").state
    assert {GAME.resample(state, 0, Random(n)).throws[1] for n in range(30)} == set(SIGNS)
    assert {GAME.resample(state, 1, Random(n)).throws[1] for n in range(30)} == {"rock"}


def test_unspoken_last_words_are_their_players_secret():
    state = doomed("dying", last_words="Psst").state
    state.rng = Rng(b"key")
    assert GAME.view(state, 1)["characters"][0]["last_words"] == "Psst"
    assert "choose_fate" not in GAME.open_actions
    for viewer in (0, 2, PUBLIC):
        assert b"Psst" not in GAME.dump(GAME.resample(state, viewer, Random(1)))


@pytest.mark.parametrize("viewer", [1, PUBLIC])
def test_the_party_learns_of_no_enemy_before_it_appears(viewer):
    state, facts = in_the_vault()
    table = GAME.view(state, viewer)
    enemies = {key for key in cards_named([table, facts]) if hasattr(GAME.cards[key], "rank")}
    assert enemies == {"cellar-rat", "bog-raider", "marsh-wisp"}
    assert (table["combats"], table["ahead"]) == (3, None)
    assert "The Nest" not in repr([table, facts])


def test_the_moderator_sees_what_lies_ahead_and_the_party_only_guesses():
    state, _ = in_the_vault()
    assert [plan["name"] for plan in GAME.view(state, 0)["ahead"]] == [
        "The Hall of Urns",
        "The Nest",
    ]
    assert GAME.resample(state, 0, Random(1)).ahead == state.ahead
    assert len({GAME.resample(state, 1, Random(n)).ahead[-1].name for n in range(20)}) > 3


def test_a_resampled_world_owes_nothing_to_the_real_later_combats():
    state, _ = in_the_vault()
    other = GAME.copy(state)
    other.ahead.reverse()
    other.defs = {key: card for key, card in state.defs.items() if key != "gilded-asp"}
    assert len({GAME.dump(GAME.resample(s, 1, Random(1))) for s in (state, other)}) == 1


def test_even_the_moderator_sees_the_decks_contents_and_not_its_order():
    state, _ = in_the_vault()
    before = GAME.view(state, 0)
    state.deck.cards.reverse()
    assert GAME.view(state, 0) == before
    deck = before["zones"][0]
    assert (deck["cards"], len(deck["known"])) == (None, deck["count"])


def test_a_reshuffle_varies_the_deck_and_keeps_each_card_tied_to_its_enemy():
    def faces(zone):
        return tuple((card.key, card.marks) for card in zone.cards)

    state, orders = in_the_vault()[0], set()
    for key in range(10):
        twin = GAME.copy(state)
        GAME.reshuffle(twin, Rng(bytes([key])))
        assert faces(twin.turned) == faces(state.turned)
        assert Counter(faces(twin.deck)) == Counter(faces(state.deck))
        orders.add(faces(twin.deck))
    assert len(orders) == 10
