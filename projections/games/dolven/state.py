"""A position, as plain data."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from projections.games.dolven.cards import DolvenCard, Kind, Verb
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, Zone

FULL_LIFE: Final = 20
MANA_TOKENS: Final = 40
HAND_LIMIT: Final = 7
OPENING_HAND: Final = 5
DIE: Final = 6

#: Flags of `Card.marks`, which only a card's owner may see: one for each kind of combo that the
#: card has served in (DV-G16), and one for being in the combo that is being picked.
MARKED: Final = 0b1111
PICKED: Final = 0b10000

#: `combat` covers the Life Point Attack phase too: the two share a decision point (DV-G12).
Phase: TypeAlias = Literal["draw", "deployment", "combat"]
#: The decision that the active player faces.
Step: TypeAlias = Literal[
    "discard", "deployment", "choose_host", "pick_combo_card", "combat", "choose_defender"
]


class Mercenary(Struct, array_like=True, gc=False, eq=False):
    card: Card
    played_on: int
    attacked_on: int = 0
    #: Oldest first.
    spells: list[Card] = []
    #: The power that it has gained or lost for good.
    growth: int = 0
    #: Its power without conditional buffs, and its cards' `traits`. `State.recount` sets both.
    power: int = 0
    traits: tuple[str, ...] = ()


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

    def mercenary(self, card_id: object) -> Mercenary:
        for mercenary in self.battlefield:
            if mercenary.card.id == card_id:
                return mercenary
        raise LookupError(card_id)

    def card(self, card_id: object) -> Card:
        """A card in the hand or in play."""
        for card in self.hand.cards:
            if card.id == card_id:
                return card
        for mercenary in self.battlefield:
            if mercenary.card.id == card_id:
                return mercenary.card
        return {card.id: card for card in self.cards_in_play()}[str(card_id)]

    def cards_in_play(self) -> list[Card]:
        cards = []
        for mercenary in self.battlefield:
            cards.append(mercenary.card)
            cards += mercenary.spells
        return cards


class Due(Struct, array_like=True, gc=False):
    """An effect or a reward that is waiting its turn. `seat` is the side that it affects."""

    verb: Verb
    seat: Seat
    amount: int
    #: The definition whose effect this is, until the log has said so.
    source: str | None = None
    mercenary: str | None = None


class Roll(Struct, array_like=True, gc=False):
    """One side of an attack. A player who defends a direct attack has no card and no power."""

    seat: Seat
    roll: int
    power: int = 0
    card: str | None = None


class State(GameState[DolvenCard], kw_only=True):
    players: list[Player]
    phase: Phase = "draw"
    step: Step = "deployment"
    #: It outlasts an action only when a draw is waiting for a discard.
    due: list[Due] = []
    #: A spell that is paid for and has no host yet.
    casting: Card | None = None
    #: The kinds announced this turn. During `pick_combo_card`, the last is being picked.
    combos: list[Kind] = []
    picked: int = 0
    #: Secret: how many of the picks are marked for their kind, and the first one's definition.
    marked_picks: int = 0
    first_pick: str | None = None
    #: The id of the mercenary that is choosing whom to challenge.
    attacker: str | None = None
    #: The latest attack's dice, the attacker's first.
    last_rolls: list[Roll] = []

    def recount(self, mercenary: Mercenary) -> None:
        """Call this whenever a mercenary arrives, grows, or gains or loses a spell."""
        definition = self.defs[mercenary.card.key]
        power, traits = definition.power + mercenary.growth, definition.traits
        for spell in mercenary.spells:
            power += self.defs[spell.key].power
            traits += self.defs[spell.key].traits
        mercenary.power, mercenary.traits = max(0, power), traits
