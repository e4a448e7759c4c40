"""From card files to definitions, and from stored definitions to those of today's grammar.

Only this needs lark and the grammar, so playing never pays for loading them.
"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files import PrintedCard
from projections.games.lorcana.cards.files.record import with_rules
from projections.games.lorcana.cards.files.rulestext import rules_paragraphs
from projections.games.lorcana.cards.grammar import compile_card
from projections.games.lorcana.cards.printings import ANY_NUMBER_OF_COPIES, AsPrinted, Paragraph

_COPY_LIMIT = re.compile(
    r"You (?:may|can)(?: only)? have (?:up to |only )?(?:([1-9]\d{0,2}) cop(?:y|ies) of"
    r"|any number of (?:copies of|cards named)) (.{1,200}?) in your deck\."
)


def definition(printed: PrintedCard) -> LorcanaCard:
    """In the first of the card's wordings that the grammar reads."""
    card = _compiled(printed)
    others = map(_compiled, printed.other_wordings if card.unsupported else ())
    best = next((other for other in others if not other.unsupported), card)
    return replace(best, aliases=printed.aliases)


def compile_again(card: LorcanaCard) -> LorcanaCard:
    if card.printed is None or card.printed.origin is None:
        return card
    return _compiled(with_rules(_as_printed(card, card.printed)))


def with_rules_of(card: LorcanaCard, text: Sequence[Paragraph]) -> LorcanaCard:
    """The card as it would be if only these paragraphs were printed on it."""
    printed = _as_printed(card, AsPrinted(text=tuple(text)))
    return compile_card(replace(printed, texts=rules_paragraphs(text)))


def _as_printed(card: LorcanaCard, kept: AsPrinted) -> PrintedCard:
    has_stats = card.type in ("character", "location")
    return PrintedCard(
        id=card.id,
        name=card.name,
        version=card.version,
        type=card.type,
        inks=tuple(ink.lower() for ink in card.inks),
        cost=card.cost,
        inkable=card.inkable,
        classifications=card.classifications,
        strength=card.strength if card.type == "character" else None,
        willpower=card.willpower if has_stats else None,
        lore=card.lore if has_stats else None,
        move_cost=card.move_cost if card.type == "location" else None,
        aliases=card.aliases,
        printed=kept,
    )


def _compiled(printed: PrintedCard) -> LorcanaCard:
    card, kept = compile_card(printed), printed.printed
    if kept.origin is None:
        return card
    if (card.cost, card.inkable, card.classifications) != (
        printed.cost,
        printed.inkable,
        printed.classifications,
    ):
        # A record beyond the bounds of a definition loses fields, and is never whole again.
        kept = replace(kept, origin=replace(kept.origin, problem=card.unsupported))
    limit = printed.printed.origin and printed.printed.origin.max_copies
    return replace(card, printed=kept, max_copies=limit or _limit_in_text(printed, card))


def _limit_in_text(printed: PrintedCard, card: LorcanaCard) -> int:
    """A paper event needs the limit of a card whose paragraph the grammar cannot read."""
    for match in _COPY_LIMIT.finditer(" ".join(printed.texts) if card.unsupported else ""):
        if match[2].casefold() in (card.name.casefold(), card.full_name.casefold()):
            return int(match[1] or ANY_NUMBER_OF_COPIES)
    return card.max_copies
