from nines.cards import Number
from projections.games.kit.state import GameState
from projections.games.kit.zones import Card, Zone


class State(GameState[Number], kw_only=True):
    decks: list[Zone]
    hands: list[Zone]
    played: Zone
    tricks: list[int]

    def zones(self) -> list[Zone]:
        return [*self.decks, *self.hands, self.played]

    def held(self, card_id: str) -> Card:
        return next(card for card in self.hands[self.active].cards if card.id == card_id)
