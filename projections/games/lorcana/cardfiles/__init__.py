"""Readers for the card files that Lorcana's community publishes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import msgspec

from projections.games.kit.cardfile import card_records, load_card_json
from projections.games.kit.cards import CardFileError
from projections.games.lorcana.cardfiles.language import english_only
from projections.games.lorcana.cardfiles.printed import PrintedCard, card_id
from projections.games.lorcana.cardfiles.printing import Printing, printed_card
from projections.games.lorcana.cardfiles.sources import is_own_form, read_printing

__all__ = ["PrintedCard", "card_id", "read_printed_cards"]


def read_printed_cards(data: bytes) -> list[PrintedCard] | None:
    """The distinct cards of a file, or None if it is in turnback's own form.

    Raises `CardFileError` if the file as a whole cannot be read.
    """
    parsed = load_card_json(data)
    records = card_records(parsed)
    header = parsed if isinstance(parsed, dict) else {}
    if all(map(is_own_form, records)):
        return None
    found = [read_printing(record, header) for record in records]
    if not any(found):
        if any(map(is_own_form, records)):
            return None
        raise CardFileError(
            "This is not a card file from LorcanaJSON, Lorcast or lorcana-api,"
            " nor one in turnback's own form."
        )
    if None in found:
        raise CardFileError(
            f"Record {found.index(None) + 1} is not a card in the format of the rest of the file."
        )
    printings = english_only([printing for printing in found if printing])
    cards = _merge_reprints(printings)
    if all(card.problem for card in cards):
        first = cards[0]
        raise CardFileError(f"No card in the file is usable. {first.full_name}: {first.problem}")
    return cards


def _merge_reprints(printings: Sequence[Printing]) -> list[PrintedCard]:
    """One card a name, as its earliest regular printing has it: promos hold older wordings."""
    copies: dict[str, list[tuple[Printing, PrintedCard]]] = defaultdict(list)
    for position, printing in enumerate(printings, start=1):
        card = printed_card(printing, position)
        copies[card.id].append((printing, card))
    aliases = {
        key: {alias for printing, _ in group for alias in printing.aliases}
        for key, group in copies.items()
    }
    uses = Counter(alias for group in aliases.values() for alias in group)
    merged = []
    for key, group in copies.items():
        _, card = min(group, key=lambda copy: _preference(*copy))
        unambiguous = sorted(alias for alias in aliases[key] if uses[alias] == 1)
        ranked = sorted(group, key=lambda copy: _preference(*copy))
        every = tuple(each for _, copy in ranked for each in copy.printed.printings)
        printed = msgspec.structs.replace(card.printed, printings=every)
        merged.append(msgspec.structs.replace(card, aliases=tuple(unambiguous), printed=printed))
    return merged


def _preference(printing: Printing, card: PrintedCard) -> tuple[bool, bool, str, str, bytes]:
    return (
        card.problem is not None,
        printing.special,
        printing.set_code.rjust(8),
        printing.number.rjust(8),
        msgspec.json.encode(card),
    )
