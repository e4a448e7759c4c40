"""Combos (DV-25 to DV-32): counting runes, marking cards, and the reward.

Sets and tallies of runes are integers laid out like `DolvenCard.runes`.
"""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from projections.games.dolven.cards import RUNES, SUITS, Kind
from projections.games.dolven.effects.triggers import fire_all, settle
from projections.games.dolven.state import MARKED, PICKED, Due, Player, State
from projections.games.kit.zones import Card, show

_THREES: Final = int.from_bytes(b"\1" * RUNES)
_FOURS: Final = _THREES << 8 * RUNES
_SUITED: Final = int.from_bytes((bytes(RUNES - len(SUITS)) + b"\1" * len(SUITS)) * 2)
#: Added to a tally, these set the top bit of each byte that counts a card, or a combo's worth.
_ANY: Final = (128 - 1) * (_THREES | _FOURS)
_ENOUGH: Final = (128 - 3) * _THREES + (128 - 4) * _FOURS


class Combo(Struct, frozen=True):
    name: str
    rule: str
    size: int
    mana: int
    draws: int
    #: Its flag in `Card.marks`, and the runes that its cards may have in common.
    mark: int
    runes: int


COMBOS: Final[dict[Kind, Combo]] = {
    "triad": Combo("Triad", "DV-29", 3, 1, 0, 0b0001, _THREES & ~_SUITED),
    "suited_triad": Combo("Suited Triad", "DV-30", 3, 1, 1, 0b0010, _THREES & _SUITED),
    "quad": Combo("Quad", "DV-31", 4, 1, 2, 0b0100, _FOURS & ~_SUITED),
    "suited_quad": Combo("Suited Quad", "DV-32", 4, 2, 2, 0b1000, _FOURS & _SUITED),
}
#: By `Card.marks`, the runes of the kinds that the card is not marked for.
_UNMARKED: Final = [
    sum(combo.runes for combo in COMBOS.values() if not marks & combo.mark)
    for marks in range(2 * PICKED)
]


def open_runes(state: State, player: Player, used: Sequence[Kind]) -> int:
    """The runes of which DV-G16 allows a combo, after the kinds `used` this turn."""
    defs = state.defs
    unmarked = 0
    for card in player.hand.cards:
        if card.marks != MARKED:
            unmarked += defs[card.key].runes & _UNMARKED[card.marks]
    usable = unmarked
    for card in player.cards_in_play():
        runes = defs[card.key].runes
        usable += runes
        if card.marks != MARKED:
            unmarked += runes & _UNMARKED[card.marks]
    runes = (usable + _ENOUGH) & (unmarked + _ANY)
    for kind in used:
        runes &= ~(COMBOS[kind].runes << 7) | (unmarked + _ENOUGH if state.rules > 1 else 0)
    return runes >> 7 & (_THREES | _FOURS)


def has_match(state: State, player: Player, kind: Kind) -> bool:
    """Whether enough cards share a rune, whatever their marks."""
    tally = sum(state.defs[card.key].runes for card in player.hand.cards + player.cards_in_play())
    return bool((tally + _ENOUGH) >> 7 & COMBOS[kind].runes)


def marked_for(card: Card) -> list[Kind]:
    return [kind for kind, combo in COMBOS.items() if card.marks & combo.mark]


def complete(state: State, player: Player) -> None:
    """Show and mark the picked cards, and pay: the mana, then the draws (DV-G19)."""
    seat, kind = state.active, state.combos[-1]
    combo = COMBOS[kind]
    held = [card for card in player.hand.cards if card.marks & PICKED]
    in_play = [card for card in player.cards_in_play() if card.marks & PICKED]
    show(player.hand, held)
    for card in held + in_play:
        # Rules 1 have one mark for all kinds.
        card.marks = card.marks & MARKED | combo.mark if state.rules > 1 else MARKED
    state.picked, state.marked_picks, state.first_pick = 0, 0, None
    if state.facts is not None:
        # Sorted definitions: an id or a place in the hand would tell which copy is marked.
        shown = [
            {"card": key, "zone": zone}
            for zone, cards in (("hand", held), ("battlefield", in_play))
            for key in sorted(card.key for card in cards)
        ]
        state.emit("combo_completed", seat=seat, kind=kind, shown=shown)
    state.due += (Due("gain_mana", seat, combo.mana), Due("draw", seat, combo.draws))
    fire_all(state, "on_combo", seat, kind)
    settle(state)
