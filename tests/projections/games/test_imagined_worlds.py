"""A bot's imagined worlds tell it nothing of the imported cards in a hidden deck list."""

from random import Random

import pytest
from msgspec.structs import replace

from projections.games.conformance import check_game
from projections.games.contract import Setup, take_facts
from projections.games.kit.rng import Rng
from projections.games.registry import find_game

TABLES = [
    ("dolven", "standard"),
    ("dreadgate", "standard"),
    ("lorcana", "core"),
    ("wartide", "duel"),
]


def imported(deck, prefix):
    """The deck with each card but its home replaced by an imported one, under `prefix` + its id."""
    ids = {key: prefix + key for key in deck.cards if key not in deck.extra.values()}
    defs = {new: replace(deck.defs[key], id=new, name=f"New {key}") for key, new in ids.items()}
    return replace(
        deck,
        cards={ids.get(key, key): copies for key, copies in deck.cards.items()},
        defs={key: card for key, card in deck.defs.items() if key not in ids} | defs,
    )


@pytest.mark.parametrize("prefix", ["new-", ""], ids=["new ids", "shipped ids"])
@pytest.mark.parametrize(("game_id", "mode"), TABLES)
def test_only_the_owner_imagines_cards_that_nobody_else_has_seen(game_id, mode, prefix):
    game = find_game(game_id)
    own, other = game.starters(mode)[:2]
    secret = imported(other, prefix)
    setup = Setup(mode=mode, rules=game.rules, decks=[own, secret], first=0, options={})
    state = game.start(setup, Rng(bytes(32)))
    take_facts(state)

    for seed in range(12):
        world = game.resample(state, 0, Random(seed))
        assert world.defs == game.cards
    owners_world = game.resample(state, 1, Random(0))
    assert all(owners_world.defs[key] == state.defs[key] for key in secret.cards)


@pytest.mark.parametrize(("game_id", "mode"), TABLES)
def test_worlds_of_imported_cards_can_be_played_on(game_id, mode):
    game = find_game(game_id)
    decks = [imported(deck, "new-") for deck in game.starters(mode)[:2]]
    check_game(game, mode, decks=decks, games=1, depth=0.02)
