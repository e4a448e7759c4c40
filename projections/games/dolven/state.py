"""A position, as plain data."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from projections.games.dolven.cards import DolvenCard, Verb
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, Zone

FULL_LIFE: Final = 20
MANA_TOKENS: Final = 40
HAND_LIMIT: Final = 7
OPENING_HAND: Final = 5
DIE: Final = 6

#: Flags of `Card.marks`, which only a card's owner may see: it has served in a combo (DV-G16);
#: it is in the combo being picked.
MARKED: Final = 1
PICKED: Final = 2

#: `combat` covers the Life Point Attack phase too: the two share a decision point (DV-G12).
Phase: TypeAlias = Literal["draw", "deployment", "combat"]
#: The decision that the active player faces.
Step: TypeAlias = Literal[
    "discard", "deployment", "choose_host", "pick_combo_card", "combat", "choose_defender"
]


class Mercenary(Struct, array_like=True, gc=False, eq=False):
    card: Card
    #: Its effective power outside an attack.
    power: int
    played_on: int
    attacked_on: int = 0
    #: Oldest first.
    spells: list[Card] = []

    def is_ready(self, turn: int) -> bool:
        """DV-22, DV-G10."""
        return self.played_on != turn and self.attacked_on != turn


class Player(Struct, array_like=True):
    deck: Zone
    hand: Zone
    discard: Zone
    #: Oldest first.
    battlefield: list[Mercenary] = []
    life: int = FULL_LIFE
    available: int = 0
    committed: int = 0

    @property
    def pool(self) -> int:
        return MANA_TOKENS - self.available - self.committed

    def mercenary(self, card_id: object) -> Mercenary | None:
        for mercenary in self.battlefield:
            if mercenary.card.id == card_id:
                return mercenary
        return None

    def card(self, card_id: object) -> Card | None:
        """A card in the hand or in play."""
        for card in self.hand.cards + self.cards_in_play():
            if card.id == card_id:
                return card
        return None

    def cards_in_play(self) -> list[Card]:
        cards = []
        for mercenary in self.battlefield:
            cards.append(mercenary.card)
            cards += mercenary.spells
        return cards


class Due(Struct, array_like=True, gc=False):
    """A draw, or a change of mana or life, that is waiting its turn."""

    verb: Verb
    seat: Seat
    amount: int
    #: The definition whose effect this is, until the log has said so.
    source: str | None = None


class Roll(Struct, array_like=True, gc=False):
    """One side of an attack. A player who defends a direct attack has no card and no power."""

    seat: Seat
    die: int
    power: int = 0
    key: str | None = None


class State(GameState[DolvenCard], kw_only=True):
    players: list[Player]
    phase: Phase = "draw"
    step: Step = "deployment"
    #: It outlasts an action only when a draw is waiting for a discard.
    due: list[Due] = []
    #: A spell that is paid for and has no host yet.
    casting: Card | None = None
    #: The kinds announced this turn. During `pick_combo_card`, the last is being picked.
    combos: list[str] = []
    picked: int = 0
    #: The id of the mercenary that is choosing whom to challenge.
    attacker: str | None = None
    #: The latest attack's dice, the attacker's first.
    last_rolls: list[Roll] = []
