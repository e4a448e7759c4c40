"""A card's data in plain words."""

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.cards.vocabulary import (
    PLAYER_VERBS,
    STANDING_TRIGGERS,
    Ability,
    Effect,
    Target,
)
from projections.games.kit.facts import counted, listed

RESOURCE_NAMES = {"influence": "Influence", "talent_points": "Talent points", "gold": "Gold"}
DIRECTION_NAMES = {
    "orthogonal": "orthogonally",
    "diagonal": "diagonally",
    "all": "in any direction",
}
WINDOW_NAMES = {
    "deployed": "an enemy deploys a unit",
    "played": "an enemy has paid for a talent, an item or a place",
    "maneuver": "an enemy declares a maneuver",
    "attack": "an enemy declares an attack",
    "turn_end": "an enemy's turn is ending",
}
DURATIONS = {"turn": "this turn", "round": "until your next reset"}

_TRIGGERS = {
    "on_deploy": "When deployed: ",
    "on_death": "When killed: ",
    "turn_start": "At the start of your turn: ",
    "turn_end": "At the end of your turn: ",
    "activated": "Talent: ",
}
_VISITOR_TRIGGERS = {
    "turn_start": "At the start of a visitor's turn: ",
    "turn_end": "At the end of a visitor's turn: ",
}
_TARGETS = {
    "self": "this unit",
    "bearer": "the bearer",
    "visitor": "each {side}unit here",
    "trigger_unit": "that unit",
    "unit": "a chosen {side}unit",
    "all_units": "each {side}unit",
    "space": "a chosen empty inner space",
    "place": "a chosen {side}place",
    "item": "a chosen {side}battlefield item, or the newest item on a chosen {side}unit",
    "player": "a chosen {side}player",
}
_UNIT_EFFECTS = {
    "damage": "deal {n} damage to {it}",
    "heal": "heal {it} by {n}",
    "gain_vitality": "give {it} {n} more vitality",
    "kill": "kill {it}",
    "modify": "give {it} {n:+} {stat}",
    "occupy": "occupy {it}",
    "unoccupy": "unoccupy {it}",
    "push": "push {it} {spaces} in a chosen direction",
    "ground": "ground {it}",
    "move_gate": "move the gate to {it}",
    "destroy": "destroy {it}",
}
_PLAYER_EFFECTS = {
    "draw": "draw{s} {cards}",
    "recycle_random": "recycle{s} {cards} at random",
    "gain_ap": "gain{s} {n} AP",
}


def card_text(design: Design) -> str:
    kind = " ".join(dict.fromkeys(filter(None, (design.craft, design.subtype, design.type))))
    unique = "unique " if design.unique else ""
    parts = [f"{unique}{kind}, cost {design.cost}"]
    parts += _unit_text(design) if design.type == "unit" else _timing_text(design)
    parts += [_ability_text(ability) for ability in design.abilities]
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


def _unit_text(design: Design) -> list[str]:
    parts = [
        f"vitality {design.vitality}, attack {design.attack}, defense {design.defense}",
        f"speed {design.speed} {DIRECTION_NAMES[design.moves]}",
        f"range {design.range} {DIRECTION_NAMES[design.strikes]}",
    ]
    amounts = (design.influence, design.talent_points, design.gold)
    supplies = zip(RESOURCE_NAMES.values(), amounts, strict=True)
    parts += [f"{name}: {amount}" for name, amount in supplies if amount]
    keywords = {
        "Flying": design.flying,
        "Swift": design.swift,
        "Haste": design.haste,
        "Infiltrate": design.infiltrate,
        "Double attack": design.double_attack,
        f"Retaliate {design.retaliate}": design.retaliate > 0,
    }
    return parts + [keyword for keyword, has_it in keywords.items() if has_it]


def _timing_text(design: Design) -> list[str]:
    parts = []
    if design.windows:
        parts.append(f"Instant, when {listed([WINDOW_NAMES[w] for w in design.windows], 'or')}")
    elif design.instant:
        parts.append("Instant")
    if design.stays_on == "space":
        parts.append("goes on an empty space")
    elif design.type == "item":
        parts.append("equips one of your units")
    elif design.stays_on:
        parts.append(f"enchants {_target_text(Target('unit', design.enchants))}")
    if design.lasts:
        parts.append(f"lasts for {design.lasts} of your resets")
    return parts


def _ability_text(ability: Ability) -> str:
    triggers = _VISITOR_TRIGGERS if ability.target.kind == "visitor" else _TRIGGERS
    opening = "Talent (an attack): " if ability.is_attack else triggers.get(ability.trigger, "")
    phrases = []
    it = _target_text(ability.target)
    for effect in ability.effects:
        phrases.append(_effect_text(ability, effect, it))
        if effect.do not in PLAYER_VERBS:
            it = "it"
        elif ability.target.kind == "player":
            it = "that player"
    return opening + listed(phrases)


def _effect_text(ability: Ability, effect: Effect, it: str) -> str:
    if effect.do in PLAYER_VERBS:
        kind = ability.target.kind
        who = "" if kind == "self" else f"{it} " if kind == "player" else f"the owner of {it} "
        cards = counted(effect.n, "card")
        return who + _PLAYER_EFFECTS[effect.do].format(s="s" * bool(who), n=effect.n, cards=cards)
    spaces = counted(effect.n, "space")
    text = _UNIT_EFFECTS[effect.do].format(it=it, n=effect.n, stat=effect.stat, spaces=spaces)
    if effect.do == "modify" and ability.trigger not in STANDING_TRIGGERS:
        return f"{text} {DURATIONS[effect.duration]}"
    return text


def _target_text(target: Target) -> str:
    text = _TARGETS[target.kind].format(side="" if target.side == "any" else f"{target.side} ")
    if target.max_vitality is not None:
        text += f" with vitality {target.max_vitality} or less"
    if target.range is not None:
        text += f" within {counted(target.range, 'space')}"
    return text
