"""A card as it is printed, whichever file it came from."""

from typing import Literal

from msgspec import Struct

from projections.games.kit.text import name_words
from projections.games.lorcana.cards.printings import AsPrinted

CardType = Literal["character", "action", "item", "location"]
INKS = ("amber", "amethyst", "emerald", "ruby", "sapphire", "steel")


class PrintedCard(Struct, kw_only=True, frozen=True):
    id: str
    name: str
    version: str | None = None
    #: A Song is an action with the classification `Song`.
    type: CardType
    #: Lower case, in alphabetical order.
    inks: tuple[str, ...] = ()
    cost: int = 0
    inkable: bool = False
    classifications: tuple[str, ...] = ()
    #: Each is None on the types that do not have it.
    strength: int | None = None
    willpower: int | None = None
    lore: int | None = None
    move_cost: int | None = None
    #: LorcanaJSON ids and `SET-NUMBER` codes that name no other card in the file.
    aliases: tuple[str, ...] = ()
    #: The rules text, one paragraph an ability or keyword, without names and reminders.
    texts: tuple[str, ...] = ()
    #: Why the record is unusable. The other fields are then only what could be read.
    problem: str | None = None
    printed: AsPrinted = AsPrinted()
    #: The card as its other printings word it, the best first.
    other_wordings: tuple["PrintedCard", ...] = ()

    @property
    def full_name(self) -> str:
        return f"{self.name} - {self.version}" if self.version else self.name


def card_id(full_name: str) -> str:
    """The same slug for every spelling of a name."""
    return "-".join(name_words(full_name))
