"""An unsupported card as a by-hand match plays it."""

from msgspec.structs import replace

from projections.games.kit.by_hand import check_as_playable
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files.rulestext import rules_paragraphs
from projections.games.lorcana.cards.printings import Paragraph

#: How the reasons begin of a card whose printed numbers could not all be read.
_UNUSABLE = "The record is unusable"
_MISREAD_SHIFT = f"{_UNUSABLE}: its Shift goes on top of other cards"
_NO_TEXT = "Read the printed card: its text was not kept when it was imported."


def for_hand_play(card: LorcanaCard) -> LorcanaCard:
    """With the abilities that the grammar reads, and the other paragraphs in `by_hand`."""
    reason = card.unsupported or ""
    if reason.startswith(_UNUSABLE) and not reason.startswith(_MISREAD_SHIFT):
        raise ValueError(reason[0].lower() + reason[1:].partition(". ")[0].rstrip("."))
    is_written_out = bool(card.by_hand or card.abilities)
    if card.printed and card.printed.text and not is_written_out:
        card = _compiled(card, card.printed.text, reads_shift=not reason.startswith(_MISREAD_SHIFT))
    elif not card.by_hand:
        # Release 1.0 kept only the keywords and the words that stopped its grammar.
        card = replace(card, by_hand=(reason,) if card.abilities else (reason, _NO_TEXT))
    check_as_playable(card)
    return card


def _compiled(card: LorcanaCard, text: tuple[Paragraph, ...], *, reads_shift: bool) -> LorcanaCard:
    from projections.games.lorcana.cards.compiling import with_rules_of

    read: list[Paragraph] = []
    rest, best = [], with_rules_of(card, [])
    for paragraph in text:
        is_misread = not reads_shift and any(
            rule.startswith("Shift") for rule in rules_paragraphs([paragraph])
        )
        tried = with_rules_of(card, [*read, paragraph])
        if tried.unsupported or is_misread:
            rest.append(f"{paragraph.name} {paragraph.text}" if paragraph.name else paragraph.text)
        else:
            read.append(paragraph)
            best = tried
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
        by_hand=tuple(rest),
    )
