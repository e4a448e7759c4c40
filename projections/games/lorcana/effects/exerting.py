"""What keeps a card from being exerted to quest, challenge or sing."""

from collections.abc import Callable

from projections.games.kit.moves import Objection
from projections.games.lorcana.cards import (
    FLAGS,
    RECKLESS,
    RUSH,
)
from projections.games.lorcana.cards.vocabulary import Forbidden
from projections.games.lorcana.state import Piece

NO_QUEST = FLAGS["quest"] | RECKLESS

_NOT_CHARACTERS = {
    "item": Objection("LC-50", "That is an Item, not a character."),
    "location": Objection("LC-51", "That is a Location, not a character."),
}
_RECKLESS = Objection("LC-65", "A Reckless character cannot quest.")


def not_a_character(piece: Piece) -> Objection | None:
    return _NOT_CHARACTERS.get(piece.type)


def _against(deed: Forbidden, even_when_drying: int) -> Callable[[Piece], Objection | None]:
    exerted = Objection("LC-20", f"An exerted character cannot {deed}.")
    drying = Objection("LC-27", f"A drying character cannot {deed}.")
    forbidden = Objection("LC-41", f"An effect forbids this character to {deed}.")
    barred, reckless = FLAGS[deed], RECKLESS if deed == "quest" else 0

    def against(piece: Piece) -> Objection | None:
        if piece.type != "character":
            return _NOT_CHARACTERS[piece.type]
        if piece.flags & reckless:
            return _RECKLESS
        if piece.exerted:
            return exerted
        if piece.drying and not piece.flags & even_when_drying:
            return drying
        return forbidden if piece.flags & barred else None

    return against


against_questing = _against("quest", FLAGS["quest_drying"])
against_challenging = _against("challenge", RUSH)
against_singing = _against("sing", FLAGS["sing_drying"])
