"""Each official clarification has a test in this folder, or a reason here for having none."""

from importlib import import_module
from pathlib import Path

from tests.projections.games.lorcana.clarified.register import TESTED, entry
from tests.projections.games.lorcana.real import printings

NOT_TESTED = {
    "Moana - Of Motunui": "Its reprint's clarification reverses it for a declined ability.",
    "A Whole New World": "Since Comprehensive Rules 1.8.1.2, a draw never loses the game.",
    "Flynn Rider - His Own Biggest Fan": "It is about a game of four players.",
    "Mickey Mouse - Trumpeter": "Comprehensive Rules 6.1.7 forbid Shift on a free play.",
    "Mickey Mouse - Trumpeter #2": "Comprehensive Rules 6.1.7 forbid Shift on a free play.",
}


def official():
    """A card's clarifications are numbered as they first appear, from its oldest printing on."""
    found = set()
    for key, records in printings().items():
        texts = {text for record in records for text in record.get("clarifications", ())}
        found |= {(key, number) for number in range(1, len(texts) + 1)}
    return found


def test_each_clarification_is_tested_or_has_a_reason():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.projections.games.lorcana.clarified.{path.stem}")
    excused = set(map(entry, NOT_TESTED))
    assert len(official()) == 131
    assert TESTED | excused == official()
    assert not TESTED & excused
