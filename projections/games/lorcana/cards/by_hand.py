"""An unsupported card as a by-hand match plays it."""

import re

from msgspec.structs import replace

from projections.games.kit.by_hand import check_as_playable
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files.rulestext import rules_paragraphs
from projections.games.lorcana.cards.printings import Paragraph

# A stored card keeps its record's faults only as these words, which release 1.0 wrote too.
_FAULTS = re.compile(r"The record is unusable: (.*?)\.(?: |$)")
_FAULT_IN_STATS = re.compile(
    r"its (name|type|cost|strength|willpower|lore|move cost) is|six inks|whether it is inkable"
)
_MISREAD_SHIFT = "its Shift goes on top of other cards"
_NO_TEXT = "Go by the printed card: its whole text was not imported."


def for_hand_play(card: LorcanaCard) -> LorcanaCard:
    """With the abilities that the grammar reads, and the other paragraphs in `by_hand`."""
    reason = card.unsupported or ""
    faults = found[1] if (found := _FAULTS.match(reason)) else ""
    if _FAULT_IN_STATS.search(faults):
        raise ValueError(faults)
    if card.by_hand or card.abilities:
        # A user wrote it.
        card = replace(card, by_hand=card.by_hand or (reason,))
    elif card.printed and card.printed.text:
        card = _compiled(card, card.printed.text, reads_shift=_MISREAD_SHIFT not in faults)
        if faults and not faults.startswith(_MISREAD_SHIFT):
            card = replace(card, by_hand=(*card.by_hand, _NO_TEXT))
    else:
        # Release 1.0 kept only the keywords and the words that stopped its grammar.
        card = replace(card, by_hand=(reason, _NO_TEXT))
    check_as_playable(card)
    return card


def _compiled(card: LorcanaCard, text: tuple[Paragraph, ...], *, reads_shift: bool) -> LorcanaCard:
    from projections.games.lorcana.cards.compiling import with_rules_of

    read: set[int] = set()
    best = with_rules_of(card, [])
    # Twice, since a paragraph may speak of an ability that is printed below it.
    for place, paragraph in [*enumerate(text)] * 2:
        is_shift = any(rule.startswith("Shift") for rule in rules_paragraphs([paragraph]))
        if place in read or (is_shift and not reads_shift):
            continue
        tried = with_rules_of(card, [text[each] for each in sorted({*read, place})])
        if not tried.unsupported:
            read.add(place)
            best = tried
    rest = [each for place, each in enumerate(text) if place not in read]
    if best.unsupported:
        raise ValueError(best.unsupported[0].lower() + best.unsupported[1:].rstrip("."))
    # A paragraph of several keywords may have been read in part.
    keywords = [
        word for word in card.keywords if word not in best.keywords and not word.startswith("Shift")
    ]
    return replace(
        best,
        keywords=(*best.keywords, *keywords),
        max_copies=card.max_copies,
        printed=card.printed,
        unsupported=card.unsupported,
        by_hand=tuple(f"{each.name} {each.text}" if each.name else each.text for each in rest),
    )
