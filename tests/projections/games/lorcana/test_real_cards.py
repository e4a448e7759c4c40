"""The real cards and decks, which are test input and do not ship."""

from pathlib import Path
from random import Random

import msgspec
import pytest

from projections.games.conformance import check_game
from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import deck
from workers.bots.simulate import Series, simulate

SHARED = Path(__file__).parents[5] / "shared" / "lorcana"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="the real Lorcana data is not here")


def read(name):
    return GAME.read_cards((SHARED / "cards" / name).read_bytes())


@pytest.fixture(scope="module")
def catalog():
    return {card.id: card for card in read("allCards.json")}


def test_nearly_every_card_is_playable(catalog):
    assert len(catalog) == 816
    assert sum(card.unsupported is None for card in catalog.values()) >= 813


@pytest.mark.parametrize(
    ("mode", "pattern", "count"),
    [("gateway", "gateway-*.txt", 2), ("official", "starter-[12]-*.txt", 5)],
)
def test_bots_finish_games_with_the_real_starters(catalog, mode, pattern, count):
    decks = []
    for path in sorted((SHARED / "decks").glob(pattern)):
        real, problems = GAME.read_deck(path.read_bytes(), catalog)
        assert problems + GAME.check_seat(real, mode, 0, {}) == []
        decks.append(real)
    assert len(decks) == count
    for pair in zip(decks, decks[1:] + decks[:1], strict=True):
        summary = simulate(Series("lorcana", ("greedy", "random"), 6, mode, decks=pair))
        assert {outcome.result.reason for outcome in summary.outcomes} == {"lore"}
        assert summary.wins[0] >= 5


@pytest.mark.parametrize(
    "name",
    [
        "setdata.1.json",
        "setdata.2.v1-sample.json",
        "lorcast-sample.json",
        "lorcana-api-sample.json",
    ],
)
def test_other_sources_compile_to_the_same_rules(catalog, name):
    def rules(card):
        return sorted(card.keywords), card.abilities, card.shift_cost

    shared = [card for card in read(name) if card.id in catalog and card.unsupported is None]
    assert shared
    assert [card.id for card in shared if rules(card) != rules(catalog[card.id])] == []


def test_random_decks_of_every_card_conform(catalog):
    """Costs are halved so that random play reaches the dear cards too."""
    cards = [
        msgspec.structs.replace(card, cost=card.cost // 2)
        for card in catalog.values()
        if card.abilities or card.shift_cost
    ]
    Random(0).shuffle(cards)
    for seed, start in enumerate(range(0, len(cards), 20)):
        mixed = deck(*((card, 2) for card in (cards + cards)[start : start + 30]))
        check_game(GAME, "official", decks=[mixed, mixed], games=1, seed=seed, depth=0.05)
