"""The fields of Dolven's actions and facts."""

from typing import TypedDict

from projections.games.kit.shapes import (
    CARD,
    DREW,
    SEAT,
    CardId,
    CardKey,
    Mention,
    Shapes,
    secret,
)


class Fighter(Mention):
    roll: int
    power: int


class ComboCard(TypedDict):
    card: CardKey
    zone: str


#: Those whose fields their moves do not show.
ACTIONS: Shapes = {
    "attack_life": {"mercenary": CardId},
    "choose_attacker": {"mercenary": CardId},
    "choose_defender": {"mercenary": CardId},
    "choose_host": {"mercenary": CardId},
}

FACTS: Shapes = {
    "attached": {**CARD, "host": Mention},
    "attacked_life": {**SEAT, "attacker": Fighter, "defence": int, "damage": int},
    "attacker_chosen": CARD,
    "cast": {**CARD, "cost": int},
    "challenge_tied": SEAT,
    "challenged": {**SEAT, "attacker": Fighter, "defender": Fighter},
    "combo_announced": {**SEAT, "kind": str},
    "combo_card_picked": {**SEAT, "number": int, **secret(card=CardKey, id=CardId)},
    "combo_completed": {**SEAT, "kind": str, "shown": list[ComboCard]},
    "defeated": {**CARD, "cards": list[CardKey]},
    "deployed": {**CARD, "cost": int},
    "deployment_ended": SEAT,
    "discarded": CARD,
    "dispelled": CARD,
    "draw_skipped": SEAT,
    "drew": DREW,
    "effect": {**SEAT, "card": CardKey, "effect": str, "amount": int},
    "evened_start": SEAT,
    "gained_life": {**SEAT, "amount": int, "life": int},
    "gained_mana": {**SEAT, "amount": int, "available": int},
    "goes_first": SEAT,
    "grew": {**CARD, "amount": int},
    "lost_life": {**SEAT, "amount": int, "life": int},
    "milled": CARD,
    "rolled_for_first": {"rolls": list[int]},
    "turn_began": {**SEAT, "turn": int, "mana_returned": int},
    "turn_ended": {**SEAT, "turn": int},
    "weakened": {**CARD, "amount": int},
}
