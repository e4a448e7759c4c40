"""Matching a sheet's rows to a league's members, and making members of the others."""

from collections.abc import Mapping
from typing import NamedTuple

from projections.commands.leagues.members import issue_token, set_person
from projections.commands.runtime import Runtime
from projections.league import events, records
from projections.league.matching import CONTACTS, Answers, Directory, Match, match_rows
from projections.league.records import Person
from projections.league.state import League
from projections.streams.transaction import Transaction
from projections.tokens import Mint


class Matched(NamedTuple):
    matches: dict[int, Match]
    errors: list[tuple[int, str]]
    #: Who each matched or suggested member is.
    people: dict[str, Person]
    #: Of the new members, once they are stored.
    tokens: dict[str, str]

    @property
    def unconfirmed(self) -> list[int]:
        return [row for row, match in self.matches.items() if match.candidates]


def match_sheet(
    runtime: Runtime,
    league_id: str,
    people: Mapping[int, Person],
    answers: Answers,
    mint: Mint,
    *,
    add_others: bool,
    actor: str,
    preview: bool,
) -> Matched:
    """With an error or an unconfirmed name, nothing is stored. A repeat adds nobody.

    A member who lacks an email or outside id gets the row's, so that the next sheet matches by it.
    """
    new_ids = {row: mint.id(f"member:{row}") for row in people}

    def decide(transaction: Transaction[League]) -> Matched:
        league, directory = transaction.state, Directory(transaction.record)
        added_before = {row: None for row in people if new_ids[row] in league.members}
        matches, errors = match_rows(
            directory, people, answers._replace(by_row={**answers.by_row, **added_before})
        )
        for row, match in matches.items():
            if add_others and match == Match():
                matches[row] = Match(new_ids[row], "new")
        named = {member for m in matches.values() for member in (m.member, *m.candidates) if member}
        known = {m: records.person_of(transaction.record, m) for m in named if m in directory}
        matched = Matched(matches, errors, known, {})
        if not (preview or errors or matched.unconfirmed):
            matched.tokens.update(_store(transaction, directory, people, matches, mint, actor))
        return matched

    return runtime.leagues.write(league_id, decide, preview=preview)


def _store(
    transaction: Transaction[League],
    directory: Directory,
    people: Mapping[int, Person],
    matches: Mapping[int, Match],
    mint: Mint,
    actor: str,
) -> dict[str, str]:
    members = {row: match.member for row, match in matches.items() if match.member}
    new = {row: member for row, member in members.items() if matches[row].by == "new"}
    if unstored := [member for member in new.values() if member not in transaction.state.members]:
        transaction.emit(events.MembersAdded(unstored), actor)
    for row, member in members.items():
        person, known = people[row], records.person_of(transaction.record, member)
        parts = {"name": person.name} if row in new else {}
        for part in CONTACTS:
            value = getattr(person, part)
            # A family may give one email. It stays with the first who has it.
            if value and not getattr(known, part) and directory.holder(part, person) is None:
                parts[part] = value
                directory.note(part, value, member)
        if parts and row not in new:
            transaction.emit(events.MemberChanged(member), actor)
        set_person(transaction, member, parts)
    return {member: issue_token(transaction, member, mint) for member in new.values()}
