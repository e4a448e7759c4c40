"""No card that the file format accepts can break a game."""

from contextlib import suppress
from itertools import product
from random import Random
from typing import get_args

import msgspec
import pytest

from projections.games.contract import Setup, take_facts
from projections.games.dolven import GAME
from projections.games.dolven.cards import SUITS, Condition, Keyword, Target, Trigger, Verb
from projections.games.kit.cards import deck_of
from projections.games.kit.facts import Names, redact
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL
from tests.projections.games.dolven.positions import effect, invent


def accepted_effects(card_type):
    targets = get_args(Target)
    conditions = [None, *get_args(Condition)]
    words = product(get_args(Trigger), targets, get_args(Verb), conditions, [None, "strength"])
    for trigger, target, verb, condition, suit in words:
        record = effect(trigger, target, verb, 3, condition=condition, suit=suit)
        with suppress(msgspec.ValidationError):
            invent("probe", record, type=card_type)
            yield record


EFFECTS = {card_type: list(accepted_effects(card_type)) for card_type in ("mercenary", "spell")}


def wild_deck(rng, prefix):
    cards = [
        invent(
            f"{prefix}{number}",
            *(
                {**record, "per": rng.choice([None, None, "ally", "rival", "spell"])}
                for record in rng.choices(EFFECTS[card_type], k=rng.randint(0, 4))
            ),
            keywords=rng.sample(get_args(Keyword), rng.randint(0, 1)),
            type=card_type,
            suit=rng.choice(SUITS),
            cost=rng.choice([1, 1, 2, 40]),
            rune_power=rng.choice([1, 2, 9]),
        )
        for number, card_type in enumerate(["mercenary"] * 5 + ["spell"] * 3)
    ]
    assert all(bool(GAME.card_text(card)) == bool(card.effects or card.keywords) for card in cards)
    return deck_of({card.id: 4 for card in cards}, {card.id: card for card in cards})


@pytest.mark.parametrize("seed", range(20))
def test_dv_05_dv_06_dv_07_the_limits_hold_to_the_end_with_any_accepted_cards(seed):
    rng = Random(seed)
    decks = [wild_deck(rng, "a"), wild_deck(rng, "b")]
    state = GAME.start(
        Setup(mode="standard", rules=1 + seed % 2, decks=decks), Rng(rng.randbytes(32))
    )
    names = Names(["North", "South"], state.defs)
    take_facts(state)
    while state.result is None:
        facts = GAME.apply(state, state.active, rng.choice(GAME.actions(state, state.active)))
        assert all(GAME.tell(redact(fact, ALL), names) for fact in facts)
        assert all(due.seat == state.active for due in state.due if due.verb == "draw")
        for player in state.players:
            assert 0 <= player.life <= 20
            assert all(mercenary.power >= 0 for mercenary in player.battlefield)
            assert len(player.hand.cards) <= 7
            assert min(player.available, player.committed, player.pool) >= 0
    assert state.turn <= 200
