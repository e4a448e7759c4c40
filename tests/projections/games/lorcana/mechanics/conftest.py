import pytest

from tests.projections.games.lorcana.real import RealTable


@pytest.fixture
def t():
    """A table in `core` that must end with no question left open. Its cards are invented."""
    table = RealTable()
    yield table
    assert table.idle or table.state.result
