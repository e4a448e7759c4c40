"""Imported cards as a match pins them, a route shows them and a user edits them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable

from msgspec.structs import replace

from projections.games.kit.legality import set_order
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.printings import AsPrinted

_CARDS_TO_JUDGE_A_SET = 50


def for_a_match(card: LorcanaCard) -> LorcanaCard:
    """With its printed text, and without the printings, which a later import may add to."""
    if card.printed is None:
        return card
    return replace(card, printed=AsPrinted(text=card.printed.text))


def for_showing(card: LorcanaCard) -> LorcanaCard:
    """Without what only says which file it came from. Legality is for deck checks to tell."""
    if card.printed is None:
        return card
    printings = tuple(
        replace(printing, legality={}, reprints=(), source=None, dated=None)
        for printing in card.printed.printings
    )
    return replace(card, printed=AsPrinted(text=card.printed.text, printings=printings))


def as_users_own(card: LorcanaCard) -> LorcanaCard:
    """A user may have corrected a playable definition, and compiling its text would undo that."""
    if card.printed is None:
        return card
    others = set(card.aliases).difference(*(printing.ids for printing in card.printed.printings))
    origin = card.printed.origin if card.unsupported else None
    printed = replace(card.printed, other_ids=tuple(sorted(others)), origin=origin)
    return replace(card, printed=printed)


def import_warnings(cards: Iterable[LorcanaCard]) -> list[str]:
    """Most cards of every set are inkable, and lorcana-api has whole sets marked otherwise."""
    by_set = defaultdict(list)
    for card in cards:
        if origin := card.printed and card.printed.origin:
            by_set[origin.set].append(card.inkable)
    return [
        f"Only {sum(flags)} of the {len(flags)} cards of set {code} are inkable, so their source"
        " is probably wrong. Import that set from LorcanaJSON."
        for code, flags in sorted(by_set.items(), key=lambda item: set_order(item[0]))
        if len(flags) >= _CARDS_TO_JUDGE_A_SET and sum(flags) < len(flags) / 10
    ]


@cache
def compiler_digest() -> str:
    """Of the game's whole source, so that no change to the grammar can go unannounced."""
    return sha256(_source(files("projections.games.lorcana"))).hexdigest()[:16]


def _source(path: Traversable) -> bytes:
    if path.is_dir():
        return b"".join(map(_source, sorted(path.iterdir(), key=lambda child: child.name)))
    return path.read_bytes() if path.name.endswith((".py", ".lark")) else b""
