"""Adding up the records of a card, so that neither their order nor their files matter."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from difflib import SequenceMatcher
from typing import get_args

from msgspec.structs import replace

from projections.games.kit.legality import set_order
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files.printed import card_id
from projections.games.lorcana.cards.printings import AsPrinted, Origin, Printing, Source

_SOURCES: tuple[Source | None, ...] = (*get_args(Source), None)
_MISSPELLING_LIKENESS = 0.8


def merge_cards(
    known: Mapping[str, LorcanaCard], cards: Iterable[LorcanaCard]
) -> dict[str, LorcanaCard]:
    """The imported cards of a catalog, once these are added to them."""
    merged = dict(known)
    for card in cards:
        merged[card.id] = _merge(merged[card.id], card) if card.id in merged else card
    for misspelt, right in _misspellings(merged).items():
        merged[right] = _with_misspelling(merged[right], merged.pop(misspelt))
    printed = {key: card.printed for key, card in merged.items() if card.printed}
    for key, aliases in unambiguous_aliases(printed).items():
        if merged[key].aliases != aliases:
            merged[key] = replace(merged[key], aliases=aliases)
    return merged


def reliability(origin: Origin) -> tuple[bool, int]:
    """The lower, the better."""
    return origin.problem is not None, _SOURCES.index(origin.source)


def seniority(origin: Origin) -> tuple[bool, tuple[bool, int, str], str, int]:
    """The earliest regular printing is the lowest: promos hold older wordings."""
    age = -(origin.dated or date.min).toordinal()
    return origin.special, set_order(origin.set), origin.number.rjust(8), age


def merge_printings(printings: Iterable[Printing]) -> tuple[Printing, ...]:
    """Each once, with all its ids, as its best source has it. Of two equals, the later holds."""
    merged: dict[tuple[bool, tuple[bool, int, str], str, str], Printing] = {}
    for new in printings:
        place = (new.promo is not None, set_order(new.set), new.promo or "", new.number.rjust(8))
        old = merged.get(place, new)
        best, other = sorted((new, old), key=_trust)
        pictured = best if best.image or best.thumbnail else other
        merged[place] = replace(
            best,
            ids=tuple(sorted({*old.ids, *new.ids})),
            image=pictured.image,
            thumbnail=pictured.thumbnail,
        )
    return tuple(merged[place] for place in sorted(merged))


def unambiguous_aliases(cards: Mapping[str, AsPrinted]) -> dict[str, tuple[str, ...]]:
    """An id names the card that its best source gives it to, and none if that gives it to two."""
    aliases: dict[str, list[str]] = {key: [] for key in cards}
    for alias, claims in sorted(_claims(cards).items()):
        if owner := _owner(claims):
            aliases[owner].append(alias)
    return {key: tuple(found) for key, found in aliases.items()}


def _trust(printing: Printing) -> tuple[int, int]:
    return _SOURCES.index(printing.source), -(printing.dated or date.min).toordinal()


def _claims(cards: Mapping[str, AsPrinted]) -> dict[str, set[tuple[int, str]]]:
    claims = defaultdict(set)
    for key, printed in cards.items():
        for alias in printed.other_ids:
            claims[alias].add((_SOURCES.index(None), key))
        for printing in printed.printings:
            for alias in printing.ids:
                claims[alias].add((_SOURCES.index(printing.source), key))
    return claims


def _owner(claims: set[tuple[int, str]]) -> str | None:
    best, _ = min(claims)
    owners = [key for rank, key in claims if rank == best]
    return owners[0] if len(owners) == 1 else None


def _merge(old: LorcanaCard, new: LorcanaCard) -> LorcanaCard:
    best = new if _replaces(old, new) else old
    if old.printed is None and new.printed is None:
        return best
    before, after = _as_printed(old), _as_printed(new)
    printed = before if best is old else after
    if not printed.origin and not printed.text:
        # A definition written for a card that the grammar cannot read is still that card.
        unread = [card.printed for card in (old, new) if card.printed and card.unsupported]
        printed = replace(printed, text=unread[0].text if unread else ())
    printings = (*before.printings, *after.printings)
    return _with_printings(best, printed, printings, (*before.other_ids, *after.other_ids))


def _as_printed(card: LorcanaCard) -> AsPrinted:
    return card.printed or AsPrinted(other_ids=card.aliases)


def _with_printings(
    card: LorcanaCard, printed: AsPrinted, printings: Sequence[Printing], other_ids: Sequence[str]
) -> LorcanaCard:
    others = set(other_ids).difference(*(printing.ids for printing in printings))
    whole = replace(printed, printings=merge_printings(printings), other_ids=tuple(sorted(others)))
    return card if whole == card.printed else replace(card, printed=whole)


def _replaces(old: LorcanaCard, new: LorcanaCard) -> bool:
    before, after = _as_printed(old).origin, _as_printed(new).origin
    if before and after:
        return (reliability(after), bool(new.unsupported), seniority(after)) <= (
            reliability(before),
            bool(old.unsupported),
            seniority(before),
        )
    if new.unsupported and not old.unsupported:
        return False
    # The first release kept no origin, but only LorcanaJSON's ids are plain numbers.
    from_lorcana_json = not before and not old.unsupported and any(map(str.isdigit, old.aliases))
    return not (after and after.source != "lorcanajson" and from_lorcana_json)


def _misspellings(cards: Mapping[str, LorcanaCard]) -> dict[str, str]:
    """Cards whose number a better source gives to a card of nearly the same name, with that one."""
    claims = _claims({key: card.printed for key, card in cards.items() if card.printed})
    found = {}
    for key, card in cards.items():
        if card.printed is None and card.full_name in claims:
            # The first release named it by a version that its record's full name corrects.
            owner = _owner(claims[card.full_name])
            if owner and any(_owner(claims[a]) == owner for a in card.aliases if a in claims):
                found[key] = owner
        if card.printed is None or card.printed.origin is None:
            continue
        rank = min((_SOURCES.index(p.source) for p in card.printed.printings), default=0)
        for alias in (alias for printing in card.printed.printings for alias in printing.ids):
            owner = _owner(claims[alias]) if min(claims[alias])[0] < rank else None
            if owner and _is_alike(card, cards[owner]):
                found[key] = owner
    return {key: owner for key, owner in found.items() if owner not in found}


def _is_alike(card: LorcanaCard, other: LorcanaCard) -> bool:
    return (card.type, card.cost) == (other.type, other.cost) and (
        card_id(card.name) == card_id(other.name)
        or SequenceMatcher(None, card.id, other.id).ratio() >= _MISSPELLING_LIKENESS
    )


def _with_misspelling(card: LorcanaCard, misspelt: LorcanaCard) -> LorcanaCard:
    """Lists that were written with the wrong name go on naming the card."""
    printed, wrong = _as_printed(card), _as_printed(misspelt)
    # A name without its version must go on meaning every card of that name.
    names = [misspelt.full_name] if misspelt.version or not card.version else []
    printings = (*printed.printings, *wrong.printings)
    return _with_printings(card, printed, printings, (*printed.other_ids, *wrong.other_ids, *names))
