"""The fields of Lorcana's actions and facts."""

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
from projections.games.lorcana.cards.vocabulary import Effect


class Song(TypedDict):
    card: CardKey


_NAMED = {**SEAT, "card": CardKey}
_CARDS = {**SEAT, "cards": list[CardKey]}
_SEEN = {**SEAT, **secret(cards=list[CardKey])}
_DAMAGE = {**CARD, "amount": int, "damage": int}
_LASTING = {"effect": Effect, "amount": int}

#: Those whose fields their moves do not show.
ACTIONS: Shapes = {
    "activate": {"card": CardId, "ability": int},
    "resolve_trigger": {"entry": str},
}

FACTS: Shapes = {
    "accepted": _NAMED,
    "activated": {**CARD, "ability": int},
    "bag_dropped": {"count": int},
    "banished": CARD,
    "boosted": CARD,
    "buried": {**SEAT, "count": int},
    "challenged": {**CARD, "defender": Mention},
    "challenging": CARD,
    "changed": {**CARD, **_LASTING},
    "chose": {**CARD, "by": SeatNumber},
    "chose_amount": {**SEAT, "amount": int},
    "chose_option": {**_NAMED, "option": int},
    "chose_player": {**SEAT, "chosen": SeatNumber},
    "damaged": _DAMAGE,
    "deck_empty": SEAT,
    "declined": SEAT,
    "discarded": CARD,
    "drew": DREW,
    "entered": {**CARD, "exerted": bool},
    "exerted": CARD,
    "first_player": SEAT,
    "hand_seen": {**_SEEN, "by": SeatNumber},
    "healed": _DAMAGE,
    "ink_seen": _SEEN,
    "ink_turned": {**SEAT, "ready": int},
    "inked": {**_NAMED, **optional(source=str)},
    "joined": {**CARD, "onto": Mention},
    "kept_hand": {**SEAT, "replaced": int},
    "looked": {**_SEEN, "count": int},
    "lore_changed": {**SEAT, "change": int, "lore": int},
    "milled": CARD,
    "moved": {**CARD, "location": Mention},
    "moving": CARD,
    "named": {**SEAT, "name": str},
    "paid": {**SEAT, "ink": int},
    "paid_instead": _NAMED,
    "picked": SEAT,
    "played": {**CARD, "free": bool, **optional(source=str)},
    "put": {**SEAT, "source": str, "to": str, **optional(id=CardId), **secret(card=CardKey)},
    "quested": CARD,
    "readied": CARD,
    "resolved": CARD,
    "resolving": {**_NAMED, "entry": str},
    "revealed": _CARDS,
    "revealed_top": _CARDS,
    "rule_began": {**_NAMED, **_LASTING},
    "sang": {**CARD, "song": Song},
    "set_aside": {**SEAT, **secret(card=CardKey)},
    "shifted": {**CARD, "onto": Mention},
    "shuffled": SEAT,
    "skipped_ink": SEAT,
    "spared": CARD,
    "stacked": {**CARD, "face_up": bool, "count": int},
    "stood_guard": {**CARD, "exerted": bool},
    "took_ink": {**_SEEN, "count": int, "ready": int},
    "top_seen": {**_SEEN, "by": SeatNumber},
    "triggered": {**_NAMED, "entry": str},
    "turn_began": {**SEAT, "turn": int},
    "turn_ended": SEAT,
    "turned_over": {**CARD, **_SEEN},
    "unstacked": {**CARD, "count": int, "to": str},
}

EDIT_FIELDS = {"what": str, "amount": int | None, "until": str}
