"""Every real card is played until each effect has done something and each reference has found
something. No reference may be used before it is bound. There are no exceptions."""

from random import Random

import pytest
from msgspec.structs import replace

from projections.games.conformance import check_game
from projections.games.lorcana import GAME
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.vocabulary import IT, Ability, Condition, Count, Effect, Target
from tests.projections.games.lorcana.reach.observer import observing
from tests.projections.games.lorcana.reach.steering import faults_of
from tests.projections.games.lorcana.real import every_card, real
from tests.projections.games.lorcana.table import action, card, deck


@pytest.fixture
def observer():
    with observing() as watching:
        yield watching


def test_every_effect_of_every_card_works_and_every_reference_is_bound(observer):
    assert len(every_card()) == 2066
    assert [each.id for each in every_card() if each.unsupported] == []
    faults = {each.id: faults_of(each, observer) for each in every_card()}
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_song_that_rules_1_leave_in_the_discard_is_caught(observer):
    assert faults_of(real("Ursula - Deceiver of All"), observer, rules=1, most_games=50) == [
        "`it` is used before anything has bound it",
        "`put_on_bottom` never does anything",
        "`it` never finds anything",
    ]


def _with(*effects, trigger="on_play") -> LorcanaCard:
    return replace(card(), abilities=(Ability(trigger, effects),))


_NEVER = Condition("less_than", Count("hand"), 0)
_DRAW_THAT_MANY = Effect("draw", amount=Count("that_much"))


@pytest.mark.parametrize(
    ("faulty", "fault"),
    [
        (_with(Effect("if", condition=_NEVER, effects=(Effect("draw"),))), "`draw` never does"),
        (_with(Effect("draw"), Effect("banish", IT)), "`it` is used before"),
        (_with(Effect("exert", Target("challenge_opponent"))), "`challenge_opponent` is used"),
        (_with(Effect("draw", by="players_chosen")), "`players_chosen` is used before"),
        (_with(Effect("draw", amount=Count("this_way"))), "`this_way` is used before"),
        (_with(_DRAW_THAT_MANY, trigger="on_quest"), "`that_much` never finds"),
        (_with(Effect("modify", IT), trigger="static"), "`modify` never does"),
    ],
)
def test_a_faulty_card_is_caught(observer, faulty, fault):
    assert any(each.startswith(fault) for each in faults_of(faulty, observer, most_games=20))


def test_a_sound_card_passes(observer):
    sound = action("Exert chosen opposing character. If they have 7 {S} or more, banish them.")
    assert faults_of(sound, observer) == []


def recent_decks(seed):
    """Decks that hold each card of sets 5 and later, at half its cost so that it gets played."""
    cards = [
        replace(each, cost=each.cost // 2)
        for each in every_card()
        if each.abilities or each.traits.values.keys() & {"Boost", "Vanish", "Alert"}
        if any(printing.set not in ("1", "2", "3", "4") for printing in each.printed.printings)
    ]
    Random(seed).shuffle(cards)
    return [
        deck(*((each, 2) for each in (cards + cards)[start : start + 25]))
        for start in range(0, len(cards), 25)
    ]


def test_random_decks_of_recent_cards_conform():
    decks = recent_decks(0)
    for seed in range(8):
        pair = decks[2 * seed : 2 * seed + 2]
        check_game(GAME, "core", decks=pair, games=1, seed=seed, depth=0.05)
