"""A moderator's own scenario and characters, or a player's own sheet, read into a deck."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from projections.games.expedition import cards
from projections.games.expedition.cards import AnyDefinition, Character, Definition, Party, Scenario
from projections.games.expedition.cards.catalog import SHIPPED, Catalog, Path, kind_name, relink
from projections.games.expedition.decks import Brought, build
from projections.games.expedition.decks.document import Data, Document, DocumentError, read_document
from projections.games.expedition.decks.shorthand import slug, spell_out
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import listed

MAX_DEFINITIONS = 200
_MAX_PROBLEMS = 20
_SECTIONS: dict[str, type[AnyDefinition]] = {
    "scenario": Scenario,
    "characters": Character,
    "character": Character,
    "enemies": cards.Enemy,
    "feats": cards.Feat,
    "spells": cards.Spell,
    "potions": cards.Potion,
    "approaches": cards.Approach,
}
#: What shows a file to be one character or scenario, even if it lacks its name.
_SHEET_FIELDS = {*Character.__struct_fields__, *Scenario.__struct_fields__} - {*_SECTIONS, "party"}
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")
_UNKNOWN_FIELD = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
_PLAIN_WORDS = {
    "Object missing required field": "It needs the field",
    "Invalid enum value": "Unknown value",
    "Invalid value": "Unknown value",
    "`int`": "a whole number",
    "`str`": "text",
    "`array`": "a list",
    "`object`": "a mapping",
    "`bool`": "true or false",
}


def read_deck(source: str | bytes, catalog: Catalog) -> tuple[Brought, list[Problem]]:
    nothing = Deck[AnyDefinition](cards={}, defs={})
    try:
        document = read_document(source)
    except DocumentError as error:
        return nothing, [error.problem]
    reader = _Reader(document, catalog)
    scenario, party = reader.read()
    if reader.problems:
        return nothing, sorted(reader.problems, key=lambda problem: problem.line or 0)
    return build({**SHIPPED, **reader.pinned}, scenario=scenario, party=party), []


class _Reader:
    def __init__(self, document: Document, catalog: Catalog) -> None:
        self._document = document
        self._catalog = catalog
        self._own: dict[Path, AnyDefinition] = {}
        self._ids: dict[int, str] = {}
        self._index: dict[type[Definition], dict[str, AnyDefinition]] = {}
        self.pinned: dict[str, AnyDefinition] = {}
        self.problems: list[Problem] = []

    def read(self) -> tuple[str | None, list[str]]:
        """The pinned ids of the scenario and of the party's characters."""
        data = self._document.data
        if isinstance(data, str):
            return self._by_name_alone(data)
        if not isinstance(data, dict) or not data:
            self._report((), "The file must be a character sheet, or hold a scenario or characters")
            return None, []
        self._define_all(data)
        if self.problems:
            return None, []
        for path, card in self._own.items():
            self._pin(card, path)
        scenario = next(iter(self._pinned_own(Scenario)), None)
        if isinstance(name := data.get("scenario"), str):
            scenario = self._link(name, Scenario, ("scenario",))
        party = self._party(data.get("party"))
        if not scenario and not party and not self.problems:
            self._report((), "The file holds no scenario and no character")
        return scenario, party

    def _by_name_alone(self, name: str) -> tuple[str | None, list[str]]:
        if self._find(name, Scenario):
            return self._link(name, Scenario, ()), []
        return None, self._party(name, ())

    def _define_all(self, data: dict[str, Data]) -> None:
        entries = list(self._entries(data))
        if len(entries) > MAX_DEFINITIONS:
            self._report((), f"The file holds more than {MAX_DEFINITIONS} definitions")
            return
        taken: set[tuple[type[Definition], str]] = set()
        for path, kind, entry in entries:
            if card := self._define(path, kind, entry):
                names = {(kind, _search_key(card.id)), (kind, _search_key(card.name))}
                if names & taken:
                    self._report(path, f"Another {kind_name(kind)} has this name or id")
                taken |= names
                self._own[path] = card

    def _entries(self, data: dict[str, Data]) -> Iterator[tuple[Path, type[AnyDefinition], Data]]:
        has_sections = data.keys() & {"scenario", "characters", "character"}
        if not has_sections and ("name" in data or data.keys() & _SHEET_FIELDS):
            yield (), Scenario if "combats" in data else Character, data
            return
        for section, content in data.items():
            if section == "party" or content is None:
                continue
            kind = _SECTIONS.get(section)
            if kind is None:
                known = listed([name for name in _SECTIONS if name != "character"] + ["party"])
                self._report((section,), f"Unknown section; a file has {known}")
            elif isinstance(content, list) and kind is not Scenario:
                yield from (((section, index), kind, entry) for index, entry in enumerate(content))
            elif not (kind is Scenario and isinstance(content, str)):
                yield (section,), kind, content

    def _define(self, path: Path, kind: type[AnyDefinition], entry: Data) -> AnyDefinition | None:
        try:
            strict = spell_out(entry) if isinstance(entry, dict) else entry
            return msgspec.convert(strict, kind, strict=False)
        except msgspec.ValidationError as error:
            message, _, place = str(error).partition(" - at `$")
        path += tuple(name or int(index) for name, index in _STEP.findall(place))
        if unknown := _UNKNOWN_FIELD.fullmatch(message):
            self._report((*path, unknown[1]), "Unknown field")
            return None
        # Every scalar is read as text, so saying that text was found would only puzzle.
        message = message.removesuffix(", got `str`")
        for term, plain in _PLAIN_WORDS.items():
            message = message.replace(term, plain)
        self._report(path, message[:200])
        return None

    def _party(self, given: Data, path: Path = ("party",)) -> list[str]:
        if given is None:
            party = self._pinned_own(Character)
        elif isinstance(given, str):
            named = self._find(given, Party)
            names = named.members if isinstance(named, Party) else (given,)
            party = [self._link(name, Character, path) for name in names]
        elif isinstance(given, list) and all(isinstance(name, str) for name in given):
            party = [self._link(str(name), Character, (*path, i)) for i, name in enumerate(given)]
        else:
            self._report(path, "Expected a party's name, or a list of characters' names")
            return []
        if len(party) > cards.MAX_PLAYERS:
            self._report(path, f"Name at most {cards.MAX_PLAYERS} characters here (EX-G1)")
        return party

    def _pinned_own(self, kind: type[Definition]) -> list[str]:
        return [self._ids[id(card)] for card in self._own.values() if isinstance(card, kind)]

    def _named(self, kind: type[Definition]) -> dict[str, AnyDefinition]:
        """By id and by name. The file's own definitions hide the catalogue's."""
        if kind not in self._index:
            self._index[kind] = {
                _search_key(name): card
                for card in (*self._catalog.values(), *self._own.values())
                if isinstance(card, kind)
                for name in (card.name, card.id, *card.aliases)
            }
        return self._index[kind]

    def _find(self, name: str, kind: type[Definition]) -> AnyDefinition | None:
        return self._named(kind).get(_search_key(name))

    def _link(self, name: str, kind: type[Definition], path: Path) -> str:
        if card := self._find(name, kind):
            place = next((at for at, own in self._own.items() if own is card), None)
            return self._pin(card, path if place is None else place)
        if len(self.problems) < _MAX_PROBLEMS:
            named = self._named(kind)
            near = get_close_matches(_search_key(name)[:80], named)
            suggestions = tuple(dict.fromkeys(named[key].name for key in near))
            self._report(path, f"There is no {kind_name(kind)} {name[:80]!r}", suggestions)
        return name

    def _pin(self, card: AnyDefinition, path: Path) -> str:
        """Pin a definition with all that it names, and give its id in the match.

        Anything that is not shipped gets a digest in its id. A match keeps one definition for each
        id, so two seats' files could otherwise overwrite each other's, or a shipped one.
        """
        if id(card) not in self._ids:
            linked = relink(card, lambda name, kind, at: self._link(name, kind, path + at))
            if SHIPPED.get(linked.id) != linked:
                digest = sha256(msgspec.json.encode(linked)).hexdigest()[:16]
                linked = replace(linked, id=f"{linked.id[:60]}-{digest}")
            self._ids[id(card)] = linked.id
            self.pinned[linked.id] = linked
        return self._ids[id(card)]

    def _report(self, path: Path, message: str, suggestions: tuple[str, ...] = ()) -> None:
        if len(self.problems) < _MAX_PROBLEMS:
            self.problems.append(self._document.problem(path, message, suggestions))


def _search_key(name: str) -> str:
    return slug(name) or name
