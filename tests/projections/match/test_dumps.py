import pytest

from projections.games.registry import find_game
from projections.match.dealing import pin
from projections.match.events import SYSTEM, Entrant, MatchCreated
from projections.match.projection import MATCHES
from projections.streams.transaction import Transaction

GAME = find_game("lorcana")


@pytest.fixture
def deck():
    return pin(GAME.default_deck("official", 0, 2, {}))


def dealt(deck):
    created = MatchCreated(
        match="m", game=GAME.id, mode="official", rules=1, seed="s", seats=[Entrant(deck=deck)] * 2
    )
    transaction = Transaction(MATCHES, "m", None, {}, 0, None)
    transaction.emit(created, SYSTEM)
    return transaction.state


def test_an_imported_card_is_dumped_in_the_steady_part_alone(deck):
    key = next(iter(deck.defs))
    deck.defs[key]["name"] = "Homemade"
    match = dealt(deck)

    dump = MATCHES.dump(match)

    assert (b"Homemade" in dump.steady, b"Homemade" in dump.changing) == (True, False)
    assert MATCHES.load(dump).play.table.defs[key].name == "Homemade"


def test_shipped_cards_are_shared_by_the_matches_that_are_loaded(deck):
    loaded = MATCHES.load(MATCHES.dump(dealt(deck))).play.table.defs

    assert loaded.keys() == deck.defs.keys()
    assert all(card is GAME.cards[key] for key, card in loaded.items())
