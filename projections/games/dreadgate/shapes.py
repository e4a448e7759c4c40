"""The fields of Dreadgate's actions and facts."""

from typing import TypedDict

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


class UnitMention(Mention):
    seat: SeatNumber


class LeftOut(TypedDict):
    cards: list[CardKey]


_UNIT = {"unit": CardId}
_STEP = {**CARD, "origin": str, "to": str, "airborne": bool}
_VITALITY = {**CARD, "amount": int, "vitality": int}
_SCORED = {**CARD, "points": int, "score": int}

#: Those whose fields their moves do not show.
ACTIONS: Shapes = {
    "add_attacker": _UNIT,
    "begin_attack": _UNIT,
    "begin_maneuver": _UNIT,
    "block": {"attacker": CardId},
    "choose_target": optional(unit=CardId, space=str, player=SeatNumber),
    "maneuver": {"to": str, "airborne": bool},
    "pay_gold": _UNIT,
    "pay_occupy": _UNIT,
    "use_talent": _UNIT,
}

FACTS: Shapes = {
    "army_announced": {**SEAT, "units": int, "vitality": int},
    "attached": {**CARD, "host": UnitMention},
    "attack_begun": CARD,
    "attack_declared": {
        **SEAT,
        "cards": list[CardKey],
        "ids": list[CardId],
        "target": UnitMention,
        "talent": bool,
    },
    "attacker_added": CARD,
    "blocked": {**CARD, "attacker": UnitMention},
    "damaged": _VITALITY,
    "deck_rebuilt": {
        **SEAT,
        "cards": list[CardKey],
        "size": int,
        "set_aside": int,
        **secret(left_out=LeftOut),
    },
    "declined_block": CARD,
    "deployed": {**CARD, "space": str, "airborne": bool},
    "discarded": {**CARD, "why": str},
    "drew": DREW,
    "dropped": {**SEAT, "part": str, **optional(card=CardKey, id=CardId)},
    "ended_turn": {**SEAT, "forfeited": int},
    "entered_gate": _SCORED,
    "gained_ap": {**SEAT, "amount": int, "ap": int},
    "gained_vitality": _VITALITY,
    "gate_moved": {**SEAT, "to": str},
    "grounded": CARD,
    "healed": _VITALITY,
    "killed": _SCORED,
    "laid": {**CARD, "space": str},
    "maneuver_begun": CARD,
    "maneuver_declared": {**CARD, "to": str, "airborne": bool},
    "modified": {**CARD, "stat": str, "amount": int, "duration": str},
    "moved": _STEP,
    "occupied": CARD,
    "paid": {**CARD, "resource": str, "amount": int},
    "passed": {**SEAT, "window": str},
    "played": CARD,
    "pushed": _STEP,
    "recycled": {**SEAT, **secret(card=CardKey)},
    "recycled_at_random": {**SEAT, "count": int, **secret(cards=list[CardKey])},
    "resolved": CARD,
    "retaliated": {**CARD, "target": UnitMention},
    "stage_ended": {"beyond": list[int]},
    "stage_goes_on": {},
    "talent_begun": CARD,
    "target_chosen": {**SEAT, **optional(unit=UnitMention, space=str, player=SeatNumber)},
    "triggered": {**SEAT, "card": CardKey, "trigger": str},
    "turn_began": {**SEAT, "turn": int},
    "unoccupied": CARD,
    "went_out": {**SEAT, "why": str},
}
