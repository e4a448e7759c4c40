import pytest

from tests.projections.games.lorcana.real import RealTable


@pytest.fixture
def t():
    """A table that must end with no question left open."""
    table = RealTable(ink=20)
    yield table
    assert table.idle or table.state.result
