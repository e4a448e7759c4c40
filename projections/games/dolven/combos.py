"""Combos (DV-25 to DV-32): which can be completed, which cards may be picked, and the reward.

Sets of runes are integers laid out like `DolvenCard.runes`, a byte for each suit and power.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from projections.games.dolven.cards import HIGHEST_RUNE_POWER, SUITS
from projections.games.dolven.effects import settle
from projections.games.dolven.state import MARKED, PICKED, Due, Player, State
from projections.games.kit.zones import Card, show

_ANY_RUNE: Final = int.from_bytes(b"\1" * (len(SUITS) + HIGHEST_RUNE_POWER))
_ANY_SUIT: Final = int.from_bytes(b"\1" * len(SUITS))
_ANY_POWER: Final = _ANY_RUNE - _ANY_SUIT


class Combo(NamedTuple):
    name: str
    rule: str
    size: int
    #: The runes that its cards may have in common.
    runes: int
    mana: int
    draws: int

    @property
    def shared(self) -> str:
        return "suit" if self.runes == _ANY_SUIT else "Rune Power"


COMBOS: Final = {
    "triad": Combo("Triad", "DV-29", 3, _ANY_POWER, mana=1, draws=0),
    "suited_triad": Combo("Suited Triad", "DV-30", 3, _ANY_SUIT, mana=1, draws=1),
    "quad": Combo("Quad", "DV-31", 4, _ANY_POWER, mana=1, draws=2),
    "suited_quad": Combo("Suited Quad", "DV-32", 4, _ANY_SUIT, mana=2, draws=2),
}

#: Adding `_CARRY_AT[n]` to a tally sets the top bit of each byte that holds n or more.
_CARRY_AT: Final = [(128 - count) * _ANY_RUNE for count in range(5)]


def usable_cards(player: Player) -> list[Card]:
    """A marked card serves again only from the battlefield (DV-G16)."""
    return [card for card in player.hand.cards if not card.marks & MARKED] + player.cards_in_play()


def _completable(state: State, cards: Sequence[Card]) -> dict[int, int]:
    """For each size of combo, the runes that so many cards share, an unmarked one among them."""
    defs = state.defs
    tally = unmarked = 0
    for card in cards:
        runes = defs[card.key].runes
        tally += runes
        if not card.marks:
            unmarked |= runes
    return {3: (tally + _CARRY_AT[3]) >> 7 & unmarked, 4: (tally + _CARRY_AT[4]) >> 7 & unmarked}


def open_kinds(state: State, player: Player) -> list[str]:
    """The kinds that are unused this turn and can be completed."""
    completable = _completable(state, usable_cards(player))
    if not completable[3]:
        return []
    return [
        kind
        for kind, combo in COMBOS.items()
        if completable[combo.size] & combo.runes and kind not in state.combos
    ]


def pickable_cards(state: State, player: Player) -> list[Card]:
    """The cards that leave the announced combo completable."""
    defs = state.defs
    combo = COMBOS[state.combos[-1]]
    cards = usable_cards(player)
    if not state.picked:
        runes = _completable(state, cards)[combo.size] & combo.runes
        return [card for card in cards if defs[card.key].runes & runes]
    picks = [card for card in cards if card.marks & PICKED]
    runes = defs[picks[0].key].runes & combo.runes
    needs_unmarked = state.picked == combo.size - 1 and all(card.marks & MARKED for card in picks)
    barred = PICKED | MARKED if needs_unmarked else PICKED
    return [card for card in cards if not card.marks & barred and defs[card.key].runes & runes]


def announce(state: State, kind: str) -> None:
    state.combos.append(kind)
    state.step = "pick_combo_card"
    state.emit("combo_announced", seat=state.active, kind=kind)


def pick(state: State, player: Player, card: Card) -> None:
    card.marks |= PICKED
    state.picked += 1
    if state.facts is not None:
        seat = state.active
        secret = {"card": card.key, "id": card.id}
        state.emit_secret("combo_card_picked", [seat], secret, seat=seat, number=state.picked)
    combo = COMBOS[state.combos[-1]]
    if state.picked == combo.size:
        _reveal(state, player)
        # DV-G19: the mana, then the draws.
        state.due.append(Due("gain_mana", state.active, combo.mana))
        state.due.append(Due("draw", state.active, combo.draws))
        settle(state)


def _reveal(state: State, player: Player) -> None:
    held = [card for card in player.hand.cards if card.marks & PICKED]
    in_play = [card for card in player.cards_in_play() if card.marks & PICKED]
    show(player.hand, held)
    for card in held + in_play:
        card.marks = MARKED
    state.picked = 0
    if state.facts is not None:
        # Sorted definitions: an id or a place in the hand would tell which copy is marked.
        shown = [
            {"card": key, "zone": zone}
            for zone, cards in (("hand", held), ("battlefield", in_play))
            for key in sorted(card.key for card in cards)
        ]
        state.emit("combo_completed", seat=state.active, kind=state.combos[-1], shown=shown)
