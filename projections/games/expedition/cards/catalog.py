"""The shipped definitions, and how definitions refer to each other."""

from collections.abc import Callable, Iterator, Mapping
from importlib.resources import files
from typing import TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from projections.games.expedition.cards import (
    AnyDefinition,
    Approach,
    Character,
    Combat,
    Definition,
    Enemy,
    Feat,
    Party,
    Potion,
    Scenario,
    Spell,
)

Catalog: TypeAlias = Mapping[str, AnyDefinition]
#: Keys and list positions, from a definition or a file down to one value.
Path: TypeAlias = tuple[str | int, ...]
#: Given a reference, the kind that it must name and its place, gives the id to use.
Linker: TypeAlias = Callable[[str, type[Definition], Path], str]
K = TypeVar("K", bound=Definition)

_FILES = ("base", "abilities", "characters", "enemies", "scenarios")


def _load() -> Iterator[AnyDefinition]:
    folder = files("projections.games.expedition") / "data"
    for name in _FILES:
        data = (folder / f"{name}.json").read_bytes()
        yield from msgspec.json.decode(data, type=list[AnyDefinition])


SHIPPED: Catalog = {card.id: card for card in _load()}


def of_kind(kind: type[K], catalog: Catalog = SHIPPED) -> list[K]:
    return [card for card in catalog.values() if isinstance(card, kind)]


def kind_name(kind: type[Definition]) -> str:
    return str(kind.__struct_config__.tag)


def relink(card: AnyDefinition, link: Linker) -> AnyDefinition:
    """The definition with each of its references passed through `link`."""

    def each(names: tuple[str, ...], kind: type[Definition], *path: str | int) -> tuple[str, ...]:
        return tuple(link(name, kind, (*path, index)) for index, name in enumerate(names))

    def relink_combat(number: int, combat: Combat) -> Combat:
        variants = (
            replace(v, enemies=each(v.enemies, Enemy, "combats", number, "variants", i, "enemies"))
            for i, v in enumerate(combat.variants)
        )
        return replace(combat, variants=tuple(variants))

    if isinstance(card, Character):
        return replace(
            card,
            feats=each(card.feats, Feat, "feats"),
            spells=each(card.spells, Spell, "spells"),
            potions=each(card.potions, Potion, "potions"),
        )
    if isinstance(card, Party):
        return replace(card, members=each(card.members, Character, "members"))
    if isinstance(card, Scenario):
        combats = tuple(relink_combat(number, c) for number, c in enumerate(card.combats))
        approaches = each(card.approaches, Approach, "approaches")
        return replace(card, combats=combats, approaches=approaches)
    return card


def references(card: AnyDefinition) -> list[tuple[str, type[Definition]]]:
    """The ids that a definition names, each with the kind that it must be."""
    found = []

    def note(key: str, kind: type[Definition], path: Path) -> str:
        found.append((key, kind))
        return key

    relink(card, note)
    return found
