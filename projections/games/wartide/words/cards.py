"""A card's data in plain words."""

from itertools import takewhile

from projections.games.kit.facts import counted, listed
from projections.games.wartide.cards import STATS, Design, Effect

_TIMINGS = {
    "home_field": "Home Field",
    "turn_start": "At the start of your turn",
    "turn_end": "At the end of your turn",
    "on_enter": "When this is played",
    "on_capture": "When {holder} captures",
    "on_hit": "After {holder} attacks",
    "on_struck": "After {holder} is attacked",
    "on_destroyed": "When {holder} is destroyed",
    "react": "React",
    "capture": "Capture",
}
_ONE_UNIT = {
    "own": "one of your units",
    "friendly": "a friendly unit",
    "enemy": "an enemy unit",
    "any": "a unit",
}
_EACH_UNIT = {
    "own": "each of your units",
    "friendly": "each friendly unit",
    "enemy": "each enemy unit",
    "any": "each unit",
}
_CLAUSES = {
    "income": "income {n}",
    "gain": "gain {resources}",
    "draw": "draw {cards}",
    "damage": "deal {n} damage to {whom}",
    "heal": "heal {n} damage from {whom}",
    "modify": "{whom} has {n:+} {stat}{until}",
    "weapon": "weapon with damage {damage} and range {range}",
    "move": "move {whom} up to {steps}",
    "ready": "{whom} may be activated again",
    "recall": "return {whom} to its player's hand",
    "recover": "return the top {units} of your discard pile to your hand",
    "mill": "each opponent discards {cards} from the top of their deck",
    "cancel": "cancel the announced event",
    "destroy_field": "destroy a field",
}


def card_text(card: Design) -> str:
    sentences = []
    if card.stats is not None:
        sentences.append(", ".join(f"{stat} {getattr(card.stats, stat)}" for stat in STATS))
    sentences += [_timing(card, line) + _clause(card, line) for line in card.effects]
    if card.equip_cost:
        sentences.append(f"equip cost {card.equip_cost}")
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _timing(card: Design, line: Effect) -> str:
    if card.type == "event" and line is not card.effects[0]:
        return ""
    if line.windows:
        return f"React ({listed(line.windows, 'or')}): "
    holder = "this unit" if card.type == "unit" else "the bearer"
    return f"{_TIMINGS[line.timing].format(holder=holder)}: " if line.timing in _TIMINGS else ""


def _clause(card: Design, line: Effect) -> str:
    is_standing = line.timing in ("static", "home_field")
    until = " this turn" if line.duration == "turn" else " from now on"
    return _CLAUSES[line.effect].format(
        n=line.n,
        resources=counted(line.n, "resource"),
        cards=counted(line.n, "card"),
        units="unit" if line.n == 1 else f"{line.n} units",
        steps=counted(line.n, "step"),
        whom=_whom(card, line),
        stat=line.stat,
        until="" if is_standing else until,
        damage=line.damage,
        range=line.range,
    )


def _whom(card: Design, line: Effect) -> str:
    each, where = _EACH_UNIT[line.side], "on a field" if card.type == "event" else "here"
    earlier = takewhile(lambda other: other is not line, card.effects)
    named = [other.target for other in earlier if other.target != "same"]
    is_one = named[-1:] in (["unit"], ["acting_unit"])
    return {
        "unit": _ONE_UNIT[line.side],
        "units_on": f"{each} {where}",
        "units_near": f"{each} {where} or 1 step away",
        "all_units": each,
        "self": "this unit",
        "bearer": "the bearer",
        "acting_unit": "the acting unit",
        "other_unit": "its target" if line.timing == "on_hit" else "the attacker",
        "same": "that unit" if is_one else "each of those units",
    }.get(line.target, "")
