"""Card data printed back in plain words, so that anyone can check what a card will do."""

from projections.games.kit.facts import listed
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.words.printer.effects import (
    ability_words,
    describe_change,
    effect_words,
    effects_words,
    named_ability_words,
)
from projections.games.lorcana.words.printer.nouns import a, noun

__all__ = [
    "ability_words",
    "card_text",
    "describe_change",
    "effect_words",
    "effects_words",
    "named_ability_words",
    "rules_lines",
]

_USUAL_COPIES = 4
_PAIRS = {"both": "both", "one_or_both": "one or both"}


def _heading(card: LorcanaCard) -> str:
    classes = f" ({', '.join(card.classifications)})" if card.classifications else ""
    parts = [
        f"{'-'.join(card.inks)} {card.type}{classes}".lstrip(),
        f"cost {card.cost}",
        "inkable" if card.inkable else "not inkable",
    ]
    if card.type == "character":
        parts.append(f"Strength {card.strength}")
    if card.type == "location":
        parts.append(f"move cost {card.move_cost}")
    if card.type in ("character", "location"):
        parts += [f"Willpower {card.willpower}", f"lore {card.lore}"]
    return ", ".join(parts) + "."


def rules_lines(card: LorcanaCard) -> list[str]:
    if card.unsupported is not None and not (card.by_hand or card.abilities):
        return [f"Unsupported: {card.unsupported}"]
    lines = [
        card.keywords and f"{', '.join(card.keywords)}.",
        card.shift_cost and f"Shift: {effect_words(card.shift_cost)}.",
        card.also_named and f"Also named {listed(card.also_named)}.",
        card.shift_names and f"For Shift, also named {listed(card.shift_names)}.",
        card.shift_onto and f"It Shifts onto {a(noun(card.shift_onto))}.",
        card.shift_pair and f"It Shifts onto {_PAIRS[card.shift_pair]} of its two namesakes.",
        card.shift_temporary and "Once shifted, it returns to the hand as the turn ends.",
        card.shift_wildcard and "Any character with Shift may be played on top of this one.",
        card.max_copies != _USUAL_COPIES and f"A deck may hold {card.max_copies} copies.",
        *(ability_words(ability, on_action=card.type == "action") for ability in card.abilities),
        *(f"By hand: {paragraph}" for paragraph in card.by_hand),
    ]
    return [line for line in lines if isinstance(line, str)]


def card_text(card: LorcanaCard) -> str:
    return "\n".join([_heading(card), *rules_lines(card)])
