"""Importing cards, set legality and ban lists, and compiling stored cards again."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from projections.catalog import Imports
from projections.commands.runtime import Runtime
from projections.decks import pin_options
from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.banlist import read_ban_list
from projections.games.kit.cards import CardFileError
from projections.games.kit.decklist import naming_problem
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.legality import BanList, CardSet, Legality, Pool


class CardImport(NamedTuple):
    imported: int
    unsupported: list[dict[str, str]]
    #: How many sets the file gives the legality of.
    sets: int
    warnings: list[str]


class SetImport(NamedTuple):
    sets: list[str]
    warnings: list[str]


class BanImport(NamedTuple):
    #: How many lines each mode's list now has.
    bans: dict[str, int]
    warnings: list[str]


def today(runtime: Runtime) -> date:
    return datetime.fromtimestamp(runtime.system_ms() / 1000, UTC).date()


def options_for(
    runtime: Runtime, game: AnyGame, mode: str, options: Mapping[str, Any]
) -> dict[str, Any]:
    """The options as a match or tournament that is made now keeps them."""
    catalog = runtime.catalog.cards(game) if options else game.cards
    return pin_options(game, mode, options, catalog, today(runtime))


def import_cards(runtime: Runtime, game: AnyGame, data: bytes) -> CardImport:
    """Store all of a file in one write. A file of set legality alone will do."""
    try:
        cards, sets = read_card_file(game, data, today(runtime))
    except CardFileError as error:
        raise InvalidError("bad_card_file", str(error)) from error

    def add(imports: Imports) -> Imports:
        known = _compiled_now(game, imports).cards
        return Imports(
            add_cards(game, known, cards), imports.legality.with_sets(sets), game.compiler
        )

    stored = runtime.catalog.change(game, add).cards
    kept = [stored[card.id] for card in cards if card.id in stored]
    unsupported = [
        {"name": card.full_name, "reason": card.unsupported} for card in kept if card.unsupported
    ]
    with_legality = sum(bool(card_set.legality) for card_set in sets)
    return CardImport(
        len(cards) - len(unsupported), unsupported, with_legality, game.import_warnings(kept)
    )


def read_card_file(game: AnyGame, data: bytes, day: date) -> tuple[list[Any], list[CardSet]]:
    """Raises `CardFileError`."""
    sets = game.read_sets(data)
    if any(card_set.by_itself for card_set in sets):
        return [], _by_itself(sets, day)
    return game.read_cards(data), sets


def add_cards(game: AnyGame, imported: Mapping[str, Any], cards: Iterable[Any]) -> dict[str, Any]:
    """A card that cannot be played never hides a shipped one."""
    usable = [card for card in cards if not (card.unsupported and card.id in game.cards)]
    return game.merge_cards(imported, usable)


def import_sets(runtime: Runtime, game: AnyGame, data: bytes) -> SetImport:
    """Take the set legality of a file, and none of its cards."""
    _require_formats(game)
    try:
        sets = _by_itself(game.read_sets(data), today(runtime))
    except CardFileError as error:
        raise InvalidError("bad_set_file", str(error)) from error
    if not sets:
        raise InvalidError("bad_set_file", "The file gives the legality of no set.")
    pool = runtime.catalog.change(
        game, lambda imports: imports._replace(legality=imports.legality.with_sets(sets))
    )
    kept = [(new, pool.legality.sets[new.code]) for new in sets]
    return SetImport(
        [new.code for new, held in kept if held.authority == new.authority],
        [
            f"Set {new.code} keeps its newer data, of {held.dated}."
            for new, held in kept
            if held.authority != new.authority
        ],
    )


def import_bans(runtime: Runtime, game: AnyGame, data: bytes) -> BanImport:
    """Replace the ban list of each mode that the file names."""
    _require_formats(game)
    try:
        read = read_ban_list(data, game.constructed_modes)
    except CardFileError as error:
        raise InvalidError("bad_ban_list", str(error)) from error
    lists = {mode: BanList(today(runtime), tuple(bans)) for mode, bans in read.items()}

    def put(imports: Imports) -> Imports:
        held = imports.legality
        return imports._replace(legality=Legality(held.sets, held.bans | lists))

    pool = runtime.catalog.change(game, put)
    named = [ban.name for bans in read.values() for ban in bans]
    return BanImport({mode: len(bans) for mode, bans in read.items()}, unknown_names(named, pool))


def unknown_names(names: Sequence[str], pool: Pool[Any]) -> list[str]:
    """A ban on a card that is not imported is kept, and holds once it is."""
    index = CardNames(pool.cards)
    found = ((name, index.find(name)) for name in dict.fromkeys(names))
    return [naming_problem(name, keys, index).message for name, keys in found if len(keys) != 1]


def compile_cards(runtime: Runtime, game: AnyGame) -> bool:
    """Compile stored text again, if another grammar compiled it. Says whether one had.

    Matches keep the definitions that they pinned.
    """
    if runtime.catalog.compiler(game) in (None, game.compiler):
        return False
    runtime.catalog.change(game, lambda imports: _compiled_now(game, imports))
    return True


def _compiled_now(game: AnyGame, imports: Imports) -> Imports:
    if imports.compiler == game.compiler:
        return imports
    cards = {key: game.compile_again(card) for key, card in imports.cards.items()}
    return Imports(cards, imports.legality, game.compiler)


def _by_itself(sets: Iterable[CardSet], day: date) -> list[CardSet]:
    return [
        replace(s, by_itself=True, dated=s.dated or day, undated=not s.dated)
        for s in sets
        if s.legality
    ]


def _require_formats(game: AnyGame) -> None:
    if not game.constructed_modes:
        raise InvalidError("no_formats", f"{game.name} has no rotation and no ban list.")
