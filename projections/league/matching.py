"""Finding which member a person is: by email or outside id, or by a name that staff confirm."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from projections.league.records import Person
from projections.tournament.names import name_key

#: The parts of a person that no two members share.
Contact: TypeAlias = Literal["email", "external_id"]
CONTACTS: dict[Contact, str] = {"email": "email", "external_id": "outside id"}
MAX_EMAIL = 254
MAX_EXTERNAL_ID = 100
EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
#: What people write in a form's field when they have no id.
_NO_ID = re.compile(r"\W*(0+|n/?a|no|none|null|unknown|tbd)?\W*", re.IGNORECASE)


class Answers(NamedTuple):
    """What staff say about a sheet's rows."""

    #: A row's member, or None for somebody who is not one. It overrules any match.
    by_row: Mapping[int, str | None] = {}
    #: For the other rows that match by name alone: are they those members?
    names: Literal["ask", "same", "different"] = "ask"


class Match(NamedTuple):
    member: str | None = None
    by: Literal["email", "external_id", "name", "staff", "new"] | None = None
    #: The members whom a name fits, while staff have yet to say.
    candidates: tuple[str, ...] = ()


class Directory:
    """The members of a league's record, by what identifies them."""

    def __init__(self, record: Mapping[str, str]) -> None:
        self._parts: dict[str, dict[str, str]] = defaultdict(dict)
        for field, value in record.items():
            part, _, member = field.partition(":")
            if member:
                self._parts[part][member] = value
        self._holders = {
            (part, _key(value)): member
            for part in CONTACTS
            for member, value in self._parts[part].items()
        }

    def __contains__(self, member: str) -> bool:
        return member in self._parts["name"]

    def holder(self, part: Contact, person: Person) -> str | None:
        """The member who has this person's email, or outside id."""
        value = getattr(person, part)
        return None if value is None else self._holders.get((part, _key(value)))

    def note(self, part: Contact, value: str, member: str) -> None:
        self._holders[part, _key(value)] = member

    def named(self, name: str) -> list[str]:
        return self._by_name.get(name_key(name), [])

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for member, name in self._parts["name"].items():
            found[name_key(name)].append(member)
        return found


def from_sheet(name: str, email: str | None, external_id: str | None) -> Person:
    """A cell that cannot be an email or an id, such as `n/a`, counts as empty."""
    email, external_id = (email or "").strip().removeprefix("mailto:"), (external_id or "").strip()
    is_email = len(email) <= MAX_EMAIL and email.isprintable() and EMAIL.fullmatch(email)
    is_id = len(external_id) <= MAX_EXTERNAL_ID and external_id.isprintable()
    is_id = is_id and not _NO_ID.fullmatch(external_id)
    return Person(name, email if is_email else None, external_id if is_id else None)


def match_rows(
    directory: Directory, people: Mapping[int, Person], answers: Answers
) -> tuple[dict[int, Match], list[tuple[int, str]]]:
    """Each row's match, and what is wrong with the rows that have none."""
    matches, errors = {}, []
    rows_of: dict[str, int] = {}
    for row, person in people.items():
        match = _match(directory, row, person, answers)
        if isinstance(match, str):
            errors.append((row, match))
        elif match.member and (first := rows_of.setdefault(match.member, row)) != row:
            errors.append((row, f"This is the same member as in row {first}."))
        else:
            matches[row] = match
    return matches, errors


def _match(directory: Directory, row: int, person: Person, answers: Answers) -> Match | str:
    if row in answers.by_row:
        member = answers.by_row[row]
        if member is None:
            return Match()
        return Match(member, "staff") if member in directory else "The league has no such member."
    found = [Match(holder, part) for part in CONTACTS if (holder := directory.holder(part, person))]
    if len({match.member for match in found}) > 1:
        return "The email is one member's, and the outside id is another's."
    if found:
        return found[0]
    namesakes = [] if answers.names == "different" else directory.named(person.name)
    if answers.names == "same" and len(namesakes) == 1:
        return Match(namesakes[0], "name")
    return Match(candidates=tuple(namesakes))


def _key(value: str) -> str:
    return unicodedata.normalize("NFKC", value).casefold().strip()
