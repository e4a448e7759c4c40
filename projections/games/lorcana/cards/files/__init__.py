"""Readers for the card files that Lorcana's community publishes."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from projections.games.kit.cardfile import card_records, load_card_json
from projections.games.kit.cards import CardFileError
from projections.games.kit.legality import CardSet
from projections.games.lorcana.cards.files import merging, sets
from projections.games.lorcana.cards.files.language import english_only
from projections.games.lorcana.cards.files.printed import PrintedCard, card_id
from projections.games.lorcana.cards.files.record import Record, printed_card
from projections.games.lorcana.cards.files.sources import is_own_form, read_record
from projections.games.lorcana.cards.printings import AsPrinted

__all__ = ["PrintedCard", "card_id", "read_printed_cards", "read_sets"]

_MOST_WORDINGS = 8


def read_sets(data: bytes) -> list[CardSet]:
    parsed = load_card_json(data)
    has_cards = isinstance(parsed, dict) and bool(parsed.get("cards"))
    return [
        replace(found, by_itself=not has_cards)
        for found in sets.read_sets(parsed)
        if has_cards or found.legality
    ]


def read_printed_cards(data: bytes) -> list[PrintedCard] | None:
    """The distinct cards of a file, or None if it is in turnback's own form.

    Raises `CardFileError` if the file as a whole cannot be read.
    """
    parsed = load_card_json(data)
    records = card_records(parsed)
    header = parsed if isinstance(parsed, dict) else {}
    if all(map(is_own_form, records)):
        return None
    found = [read_record(record, header) for record in records]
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
    cards = _merge_reprints(english_only([record for record in found if record]))
    if all(card.problem for card in cards):
        first = cards[0]
        raise CardFileError(f"No card in the file is usable. {first.full_name}: {first.problem}")
    return cards


def _merge_reprints(records: Sequence[Record]) -> list[PrintedCard]:
    """One card a name, with all its printings."""
    copies: dict[str, list[PrintedCard]] = defaultdict(list)
    for position, record in enumerate(records, start=1):
        card = printed_card(record, position)
        copies[card.id].append(card)
    cards = [_best_of(group) for group in copies.values()]
    aliases = merging.unambiguous_aliases({card.id: card.printed for card in cards})
    return [replace(card, aliases=aliases[card.id]) for card in cards]


def _best_of(copies: list[PrintedCard]) -> PrintedCard:
    ranked = sorted(copies, key=_preference)
    printings = merging.merge_printings(p for copy in ranked[::-1] for p in copy.printed.printings)
    wordings: dict[bytes, PrintedCard] = {}
    for copy in ranked:
        if _preference(copy)[0] == _preference(ranked[0])[0] and len(wordings) < _MOST_WORDINGS:
            whole = replace(copy, printed=replace(copy.printed, printings=printings))
            wordings.setdefault(msgspec.json.encode(replace(copy, printed=AsPrinted())), whole)
    best, *others = wordings.values()
    return replace(best, other_wordings=tuple(others))


def _preference(card: PrintedCard) -> tuple[object, ...]:
    origin = card.printed.origin
    assert origin is not None
    return merging.reliability(origin), merging.seniority(origin), msgspec.json.encode(card)
