"""The shipped cards and starters as a whole."""

from collections import defaultdict
from hashlib import sha256
from itertools import combinations, permutations
from random import Random

import msgspec

from projections.games.conformance import check_game
from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match
from workers.bots.simple import best_of

CARDS = list(GAME.cards.values())
STARTERS = GAME.starters("duel")


def test_the_cards_and_starters_of_release_1_0_are_unchanged():
    released = msgspec.json.encode([CARDS[:29], STARTERS[:3]], order="sorted")
    assert sha256(released).hexdigest()[:16] == "6598a943dea76928"


def test_there_are_90_designs_or_more_with_six_homes():
    assert len({card.name for card in CARDS}) == len(CARDS) >= 90
    assert sum(card.can_be_home for card in CARDS) == 6


def job(card):
    """What a card's text does, with its amounts left out."""
    lines = {
        msgspec.structs.replace(line, n=1 if line.n >= 0 else -1, damage=1, range=0)
        for line in card.effects
    }
    return card.type, frozenset(lines)


def test_each_card_does_something_that_no_other_does():
    by_job = defaultdict(list)
    for card in CARDS:
        by_job[job(card)].append(card.id)
    # These basic cards of release 1.0 differ in their numbers instead.
    alike = [ids for ids in by_job.values() if len(ids) > 1]
    assert alike == [
        ["runner", "spearhand", "raider", "slinger", "outrider", "breaker", "bombard"],
        ["javelins", "crossbow"],
        ["farm", "mine"],
    ]
    assert len({(card.stats, card.effects) for card in CARDS}) == len(CARDS)


def outclasses(card, other):
    """Whether it has all of the other's text and stats, for no more."""
    return (
        card.type == other.type
        and card.cost <= other.cost
        and set(card.effects) >= set(other.effects)
        and all(card.printed[stat] >= amount for stat, amount in other.printed.items())
    )


def test_no_card_outclasses_another_but_for_one_released_pair():
    pairs = [(a.id, b.id) for a, b in permutations(CARDS, 2) if outclasses(a, b)]
    assert pairs == [("watchtower", "keep")]


def test_each_later_starter_shares_at_most_a_fifth_of_its_cards_with_any_other():
    for earlier, later in combinations(STARTERS, 2):
        shared = sum(min(n, earlier.cards.get(key, 0)) for key, n in later.cards.items())
        assert shared <= 12 or later in STARTERS[:3], (earlier.name, later.name)


def test_every_design_is_in_a_starter_and_the_rules_of_thumb_find_a_use_for_it():
    unplayed, rng = GAME.cards.keys() - {deck.extra["home"] for deck in STARTERS}, Random(0)
    for seed in range(150):
        decks = [deck for deck in STARTERS if unplayed & deck.cards.keys()]
        if not decks:
            break
        state = Match(seed=seed, decks=[rng.choice(decks), rng.choice(STARTERS)]).state
        while state.result is None:
            seat = state.asked[0]
            actions = GAME.actions(state, seat)
            action = best_of(actions, GAME.rate_actions(state, seat, actions), rng)
            if action["type"] == "play":
                unplayed.discard(state.players[seat].hand.find(action["card"]).key)
            GAME.play(state, seat, action)
    assert not unplayed


def test_games_with_the_later_starters_conform():
    check_game(GAME, "duel", decks=[STARTERS[3], STARTERS[5]], games=1, depth=0.03)
