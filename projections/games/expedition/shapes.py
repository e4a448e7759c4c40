"""The fields of Expedition's actions and facts."""

from typing import Any

from projections.games.kit.shapes import SEAT, CardId, CardKey, SeatNumber, Shapes, optional, secret

_FOE = {"enemy": str, "card": CardKey, "number": int}
_ALLY = {**SEAT, "ally": SeatNumber}

#: Those whose fields their moves do not show.
ACTIONS: Shapes = {
    "attack": {"mode": str, "enemy": str},
    "choose_fate": {"fate": str, **optional(last_words=str | None)},
    "choose_target": {"target": int | str},
    "enemy_target": {"character": SeatNumber},
    "request_cover": {"ally": SeatNumber},
    "set_test": {"skill": str, "difficulty": int},
    "teamwork": {"ally": SeatNumber},
    "use": {"ability": CardKey},
}

FACTS: Shapes = {
    "ability_used": {**SEAT, "card": CardKey},
    "attacked": {**SEAT, **_FOE, "mode": str},
    "card_turned": {
        "id": CardId,
        "card": CardKey,
        "skipped": bool,
        **optional(seat=SeatNumber, title=str, enemy=str, number=int),
    },
    "chit_spent": {**SEAT, "die": int, "reserve": int},
    "combat_began": {"combat": int, "name": str, "variant": str, "cards": list[CardKey]},
    "combat_ended": {"combat": int, "won": bool},
    "commitment_lapsed": SEAT,
    "committed": SEAT,
    "cover_refused": SEAT,
    "cover_requested": _ALLY,
    "death_save_began": SEAT,
    "death_stayed": SEAT,
    "decided_by_default": SEAT,
    "died": {**SEAT, "last_words": str | None},
    "disarmed": SEAT,
    "edge_passed": SEAT,
    "enemy_attacked": {**SEAT, **_FOE, "damage": int},
    "enemy_defeated": _FOE,
    "enemy_hardened": {**_FOE, "difficulty": int},
    "enemy_healed": {**_FOE, "amount": int, "wounds": int},
    "enemy_revived": {**_FOE, "wounds": int},
    "enemy_targeted": {**SEAT, **_FOE},
    "enemy_wounded": {**SEAT, **_FOE, "damage": int, "wounds": int},
    "expedition_ended": {"won": bool, "reason": str},
    "fate_chosen": {**SEAT, "fate": str},
    "fell": SEAT,
    "healed": {**SEAT, "amount": int, "wounds": int},
    "interacted": {**SEAT, "prop": str},
    "interlude_began": {},
    "interlude_finished": SEAT,
    "joined": {**SEAT, "card": CardKey},
    "maneuvered": {**SEAT, "card": CardKey | None},
    "moved": SEAT,
    "penalty_set": {**SEAT, "amount": int},
    "potion_spoiled": {**SEAT, "card": CardKey},
    "raised": {**SEAT, "caster": SeatNumber, "max_wounds": int},
    "reserve_changed": {"change": int, "reserve": int},
    "rolled": {**SEAT, "dice": list[int], "successes": int},
    "shuffled": {"count": int},
    "skill_set": {**SEAT, "skill": str},
    "test_announced": {**SEAT, "test": str, "difficulty": int, "modifier": int},
    "test_settled": {**SEAT, "test": str, "successes": int},
    "threw": {**SEAT, **secret(sign=str)},
    "throws_discarded": {},
    "throws_revealed": {**SEAT, "player": str, "moderator": str, "outcome": str},
    "turn_began": {**SEAT, "turn": int},
    "turn_ended": SEAT,
    "turn_given": _ALLY,
    "voted_to_abandon": {**SEAT, "votes": int, "needed": int},
    "weapon_grabbed": {**SEAT, "weapon": str},
    "weapon_readied": SEAT,
    "weapon_stowed": SEAT,
    "withered": {**SEAT, "max_wounds": int, "wounds": int},
    "wounded": {**SEAT, "damage": int, "wounds": int},
}

EDIT_FIELDS = {"changes": dict[str, Any]}
