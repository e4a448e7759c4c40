import pytest

from projections.games.conformance import check_game
from tests.support.games import every_table


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_the_game_conforms(game, mode, seats):
    check_game(game, mode, seats=seats, games=2, depth=0.04)
