import pytest

from tests.projections.games.lorcana.real import RealTable, real


@pytest.fixture
def t(name):
    """A table that must end with the card under test used, and with no question left open."""
    definition = real(name)
    table = RealTable()
    yield table
    assert definition.id in table.state.defs
    assert table.idle or table.state.result
