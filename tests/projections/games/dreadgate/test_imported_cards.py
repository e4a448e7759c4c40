"""Whatever cards the importer accepts must make a game that conforms."""

from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
import pytest

from projections.games.conformance import check_game
from projections.games.dreadgate import GAME
from projections.games.dreadgate.cards import vocabulary
from projections.games.kit.cards import deck_of
from tests.projections.games.dreadgate.positions import ability, creature, do, invent, talent

KEYWORDS = ["flying", "swift", "haste", "infiltrate", "double_attack"]


def any_of(rng, literal):
    return rng.choice(get_args(literal))


def random_effect(rng):
    verb = any_of(rng, vocabulary.Verb)
    if verb != "modify":
        return do(verb, rng.randint(1, 3))
    stat, duration = any_of(rng, vocabulary.Stat), rng.choice(["turn", "round"])
    return do(verb, rng.choice([-9, -1, 1, 9]), stat=stat, duration=duration)


def random_ability(rng):
    while True:
        record = ability(
            any_of(rng, vocabulary.Trigger),
            any_of(rng, vocabulary.TargetKind),
            *[random_effect(rng) for _ in range(rng.randint(1, 2))],
            side=rng.choice(["friendly", "enemy", "any", "any"]),
            range=rng.choice([None, None, 1, 3]),
            max_vitality=rng.choice([None, None, 2]),
        )
        with suppress(msgspec.ValidationError):
            msgspec.convert(record, vocabulary.Ability)
            return record


def random_card(rng, name, kind):
    while True:
        abilities = [random_ability(rng) for _ in range(rng.randint(1, 2))]
        stays_on = rng.choice(["unit", "space"])
        with suppress(msgspec.ValidationError):
            if kind == "unit":
                keywords = dict.fromkeys(rng.sample(KEYWORDS, 2), True)
                return creature(name, rng.randint(1, 3), abilities=abilities, **keywords)
            if kind != "talent":
                return invent(name, type=kind, cost=1, stays_on=stays_on, abilities=abilities)
            stays = rng.choice([{}, {"stays_on": stays_on, "lasts": 2}])
            windows = rng.choice([[], [], [any_of(rng, vocabulary.WindowKind)]])
            return talent(name, *abilities, instant=True, windows=windows, **stays)


def random_deck(rng, seat):
    kinds = ["unit"] * 5 + ["talent"] * 4 + ["item"] * 2 + ["place"]
    cards = [random_card(rng, f"{kind}-{seat}-{number}", kind) for number, kind in enumerate(kinds)]
    assert all(GAME.card_text(card) for card in cards)
    return deck_of({card.id: 3 for card in cards}, {card.id: card for card in cards})


@pytest.mark.parametrize("mode", [mode.id for mode in GAME.modes])
def test_a_game_of_random_accepted_cards_conforms(mode):
    rng = Random(mode)
    decks = [random_deck(rng, seat) for seat in range(GAME.mode(mode).seats[0])]
    check_game(GAME, mode, decks=decks, games=1, depth=0.03)
