"""A card's data in plain words."""

from projections.games.kit.facts import counted, listed
from projections.games.wartide.cards import STATS, Design, Effect

_TIMINGS = {
    "home_field": "Home Field",
    "turn_start": "At the start of your turn",
    "turn_end": "At the end of your turn",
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
    "cancel": "cancel the announced event",
    "destroy_field": "destroy a field",
}


def card_text(card: Design) -> str:
    sentences = []
    if card.stats is not None:
        sentences.append(", ".join(f"{stat} {card.printed[stat]}" for stat in STATS))
    sentences += [_timing(line) + _clause(card, line) for line in card.effects]
    if card.equip_cost:
        sentences.append(f"equip cost {card.equip_cost}")
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _timing(line: Effect) -> str:
    if line.windows:
        return f"React ({listed(line.windows, 'or')}): "
    return f"{_TIMINGS[line.timing]}: " if line.timing in _TIMINGS else ""


def _clause(card: Design, line: Effect) -> str:
    is_standing = line.timing in ("static", "home_field")
    until = " this turn" if line.duration == "turn" else " from now on"
    return _CLAUSES[line.effect].format(
        n=line.n,
        resources=counted(line.n, "resource"),
        cards=counted(line.n, "card"),
        steps=counted(line.n, "step"),
        whom=_whom(card, line),
        stat=line.stat,
        until="" if is_standing else until,
        damage=line.damage,
        range=line.range,
    )


def _whom(card: Design, line: Effect) -> str:
    if line.target == "units_on":
        return f"{_EACH_UNIT[line.side]} {'on a field' if card.type == 'event' else 'here'}"
    if line.target == "acting_unit":
        return "the acting unit"
    return "the bearer" if line.target == "bearer" else _ONE_UNIT[line.side]
