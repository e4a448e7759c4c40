"""Definitions in plain words."""

from projections.games.expedition import cards
from projections.games.expedition.cards import AnyDefinition, Effect, OppositionCard
from projections.games.kit.facts import counted, listed

_TRIGGERS = {
    "static": "Always",
    "combat_start": "As a combat begins",
    "turn_start": "At the start of a turn from your own card",
    "on_edge": "On an Edge card, in place of its chit",
    "on_hit": "When your attack hits",
    "main_action": "Main action",
    "interlude": "In an interlude",
}
_TARGETS = {
    "self": "yourself",
    "ally": "an ally",
    "any_member": "any living member",
    "enemy": "an enemy",
    "this_enemy": "this enemy",
    "one_character": "one character",
    "all_characters": "every able character",
    "all_enemies": "every standing enemy",
    "weakest": "the character with the fewest Wounds",
    "front_line": "whoever holds the front line, or else one character,",
}
_PLUS = {
    None: "",
    "allies": ", +1 damage for each other standing enemy",
    "chits": ", +1 damage for every 2 chits in the Reserve",
    "injuries": ", +1 damage for every 4 Wounds this enemy has lost",
}
_FIXED: dict[type[Effect], str] = {
    cards.GiveTurn: "an able ally takes the turn in your place",
    cards.Disarm: "one character loses their weapon for this combat",
    cards.StowWeapon: "every able character stows their weapon",
    cards.Spoil: "one character loses a potion",
    cards.Wither: "one character loses 1 maximum Wound for the Expedition",
    cards.Harden: f"this enemy's Difficulty rises by 1, up to {cards.MAX_HARDENING} times",
    cards.Revive: "the first defeated minion returns with all its Wounds",
    cards.StayDeath: "test Lore at Difficulty 11 for a dying ally; two successes save, fewer kill",
    cards.RaiseDead: "a dead ally returns Shadowed with 1 Wound, and you lose 2 maximum Wounds",
}


def foe_name(name: str, number: int) -> str:
    return f"{name} {number}" if number else name


def card_text(card: AnyDefinition) -> str:
    match card:
        case cards.Ability():
            return _ability_text(card)
        case cards.Character():
            return _character_text(card)
        case cards.Enemy():
            stats = f"{card.rank.capitalize()}. Wounds {card.wounds}, Difficulty {card.difficulty}."
            return " ".join([stats, *map(opposition_text, card.cards)])
        case cards.Approach():
            skills = listed([skill.capitalize() for skill in card.skills], "or")
            return f"A Maneuver with {skills}, at base Difficulty {card.difficulty}."
        case cards.Scenario():
            return f"A scenario of {counted(len(card.combats), 'combat')}."
        case cards.Party():
            return f"A party of {len(card.members)}."
        case cards.Significator():
            return f"The character of player {card.seat} takes a turn."
        case cards.Edge():
            return "Add 1 chit to the Reserve, unless a player uses an Edge Feat."


def opposition_text(card: OppositionCard) -> str:
    return f"{card.name}: {_effect_text(card.effect, _TARGETS[card.target])}."


def _character_text(card: cards.Character) -> str:
    skills = [f"{s.capitalize()} {card.skills.rating(s)}" for s in cards.SKILLS]
    stats = f"Wounds {card.wounds}, melee {card.melee}, ranged {card.ranged}"
    mark = " Shadowed." if card.shadowed else ""
    return f"{stats}, Defense {card.defense}. {', '.join(skills)}.{mark}"


def _ability_text(card: cards.Ability) -> str:
    notes = list[str](card.when)
    if card.chits:
        notes.append(f"pay {counted(card.chits, 'chit')}")
    if card.charges:
        notes.append(counted(card.charges, "charge"))
    terms = f" ({', '.join(notes)})" if notes else ""
    return f"{_TRIGGERS[card.trigger]}{terms}: {_effect_text(card.effect, _TARGETS[card.target])}."


def _effect_text(effect: Effect, target: str) -> str:
    match effect:
        case cards.Attack(mode, bonus):
            return f"make a {mode} attack" + (f", with +{bonus} damage if it hits" if bonus else "")
        case cards.EnemyAttack(damage, difficulty, plus, feeds):
            more = _PLUS[plus] + (", and recover the Wounds that they lose" if feeds else "")
            return f"attack {target} for {damage} damage at Difficulty {difficulty}{more}"
        case cards.BonusDamage(amount):
            return f"+{amount} damage"
        case cards.Heal(amount):
            return f"restore {counted(amount, 'Wound')} to {target}"
        case cards.AddChits(amount):
            return f"add {counted(amount, 'chit')} to the Reserve"
        case cards.RemoveChits(amount):
            return f"take {counted(amount, 'chit')} from the Reserve"
        case cards.UnarmedCap(cap):
            return "your unarmed damage " + (f"is capped at {cap}" if cap else "has no cap")
    return _FIXED[type(effect)]
