"""The fields of Wartide's actions and facts."""

from projections.games.kit.shapes import (
    CARD,
    DREW,
    SEAT,
    CardId,
    CardKey,
    Mention,
    SeatNumber,
    Shapes,
    optional,
    secret,
)

_CARDS = {**SEAT, "cards": list[CardKey]}
_SPACE = {**SEAT, "space": str}
_PLACED = {**CARD, "space": str}
_LIFTED = {**_PLACED, "dropped": list[Mention]}
_EARNED = {**SEAT, "amount": int, "total": int}

#: Those whose fields their moves do not show.
ACTIONS: Shapes = {
    "activate": {"unit": CardId},
    "begin_equip": {"unit": CardId},
    "choose_target": optional(unit=CardId, space=str),
    "move": {"to": str},
    "mulligan": {"cards": list[CardId]},
}

FACTS: Shapes = {
    "activated": _PLACED,
    "activation_ended": _PLACED,
    "attack_announced": {**_PLACED, "by": SeatNumber},
    "attack_begun": {**_PLACED, "weapon": Mention | None},
    "cancelled": CARD,
    "capture_announced": _SPACE,
    "captured": {**_SPACE, "home": bool, "token": bool},
    "covered": _PLACED,
    "damaged": {**_PLACED, "amount": int},
    "deployed": _PLACED,
    "discarded": _CARDS,
    "drew": DREW,
    "eliminated": {**SEAT, "reason": str},
    "end_step": SEAT,
    "equipped": {**_PLACED, "item": Mention, "cost": int},
    "field_destroyed": {**_SPACE, "home": bool},
    "field_returned": {**_SPACE, "card": CardKey},
    "field_revealed": _PLACED,
    "field_taken": {**_SPACE, **secret(card=CardKey, id=CardId)},
    "fields_dealt": _PLACED,
    "fields_shifted": {"moves": dict[str, str]},
    "first_player": SEAT,
    "foiled": {**SEAT, "action": str, **optional(card=CardKey, id=CardId)},
    "gained": _EARNED,
    "hand_discarded": _CARDS,
    "healed": {**_PLACED, "amount": int},
    "income": _EARNED,
    "kept": {**SEAT, "count": int},
    "laid_loose": _PLACED,
    "milled": _CARDS,
    "modified": {**_PLACED, "stat": str, "amount": int, "duration": str},
    "move_announced": {**_PLACED, "to": str},
    "moved": {**_PLACED, "start": str},
    "passed": SEAT,
    "pick_up_begun": _PLACED,
    "played": {**CARD, "cost": int, "reaction": bool},
    "readied": _PLACED,
    "recalled": _LIFTED,
    "recovered": {**SEAT, "card": CardKey},
    "resolved": CARD,
    "set_aside": {**SEAT, "count": int, **secret(cards=list[CardKey])},
    "shuffled": {**SEAT, "returned": int},
    "space_targeted": _SPACE,
    "stayed": _PLACED,
    "triggered": CARD,
    "turn_began": {**SEAT, "turn": int},
    "unit_destroyed": _LIFTED,
    "unit_targeted": {**_PLACED, "by": SeatNumber},
}
