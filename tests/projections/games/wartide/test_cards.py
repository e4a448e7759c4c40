import json
from itertools import product
from random import Random
from typing import get_args

import msgspec
import pytest

from projections.games.conformance import check_game
from projections.games.kit.cards import CardFileError, deck_of
from projections.games.wartide import GAME
from projections.games.wartide.cards import STATS, CardType, Side, Stat, TargetKind, Timing, Verb
from tests.projections.games.wartide.positions import design

STATS_OF_ONE = dict.fromkeys(STATS, 1)
GAIN = {"timing": "capture", "effect": "gain", "n": 1}
READY_SAME = {"timing": "capture", "effect": "ready", "target": "same"}
UNIT = {"type": "unit", "stats": STATS_OF_ONE}


def test_wt_04_each_design_has_a_faction_a_cost_and_text():
    cards = GAME.cards.values()
    assert all(
        card.faction and card.subtype and card.cost and GAME.card_text(card) for card in cards
    )


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("runner", "Damage 1, range 0, movement 3, health 1."),
        ("crossbow", "Weapon with damage 2 and range 2. Equip cost 2."),
        ("keep", "Income 1. Home Field: income 2."),
        ("barrage", "Deal 3 damage to each enemy unit on a field."),
        ("brace", "React (attack or capture): a friendly unit has +2 health this turn."),
        ("sidestep", "React: move one of your units up to 1 step."),
        ("spite", "React (attack): deal 1 damage to the acting unit. Draw 1 card."),
        ("venom", "After the bearer attacks: deal 2 damage to its target. Equip cost 1."),
        (
            "onslaught",
            "Each of your units has +1 damage this turn. "
            "Each of those units has +1 movement this turn.",
        ),
        (
            "true-aim",
            "One of your units has +2 range this turn. That unit has +1 damage this turn.",
        ),
    ],
)
def test_a_cards_text_is_made_from_its_data(key, text):
    assert GAME.card_text(GAME.cards[key]) == text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cost": 0}, "cost"),
        ({"limit": 5}, "limit"),
        ({"effects": []}, "an event needs effects"),
        ({"effects": [{**GAIN, "timing": "main"}]}, "no event can have the effect gain"),
        ({"effects": [{**GAIN, "n": 0}]}, "needs an n of 1 or more"),
        ({"effects": [GAIN, READY_SAME]}, "the target same must follow"),
        ({"effects": [READY_SAME]}, "the target same must follow"),
        ({**UNIT, "effects": [{**GAIN, "timing": "on_destroyed"}]}, "no unit can have"),
        (
            {**UNIT, "effects": [{"timing": "on_hit", "effect": "ready", "target": "self"}]},
            "no unit",
        ),
        ({"type": "unit", "effects": []}, "a unit needs stats"),
        ({"type": "equipment", "effects": []}, "equip_cost of 1 or more"),
    ],
)
def test_wt_g1_wt_g15_a_card_that_could_break_a_game_is_not_imported(fields, cause):
    card = {"id": "x", "name": "X", "type": "event", "cost": 1, "limit": 4, "effects": [GAIN]}
    assert len(GAME.read_cards(json.dumps([card]).encode())) == 1
    with pytest.raises(CardFileError, match=cause):
        GAME.read_cards(json.dumps([{**card, **fields}]).encode())


def invented(key, card_type, lines):
    """A card, or None if the vocabulary refuses it."""
    fields = {"unit": {"stats": STATS_OF_ONE}, "equipment": {"equip_cost": 1}}.get(card_type, {})
    try:
        return design(key, card_type, *lines, **fields)
    except msgspec.ValidationError:
        return None


def every_accepted_line(rng):
    for card_type, timing, verb, target in product(
        *map(get_args, (CardType, Timing, Verb, TargetKind))
    ):
        line = {"timing": timing, "effect": verb, "target": target, "n": 2, "damage": 1}
        line["side"] = rng.choice(get_args(Side))
        if verb == "modify":
            line |= {"stat": rng.choice(get_args(Stat)), "n": rng.choice([-2, 2])}
        if invented("probe", card_type, [line]):
            yield card_type, line


def invented_deck(rng, lines, prefix):
    cards = []
    while len(cards) < 60:
        card_type, line = rng.choice(lines)
        others = [
            other for kind, other in lines if (kind, other["timing"]) == (card_type, line["timing"])
        ]
        card = invented(
            f"{prefix}{len(cards)}", card_type, [line, *rng.choices(others, k=rng.randrange(3))]
        )
        cards += [card] if card else []
    catalog = {card.id: card for card in [*cards, GAME.cards["keep"]]}
    return deck_of(dict.fromkeys(catalog, 1), catalog, home="keep")


@pytest.mark.parametrize("mode", ["duel", "2v2"])
def test_games_with_any_mix_of_accepted_cards_conform(mode):
    rng = Random(mode)
    lines = list(every_accepted_line(rng))
    decks = [invented_deck(rng, lines, f"seat{seat}-") for seat in range(GAME.mode(mode).seats[0])]
    assert all(GAME.card_text(card) for deck in decks for card in deck.defs.values())
    check_game(GAME, mode, decks=decks, games=1, depth=0.03)
