"""A league's members: adding them, their details, tokens and adjustments."""

from collections.abc import Mapping

from projections.commands.runtime import Runtime
from projections.errors import ConflictError
from projections.league import events, records
from projections.league.matching import CONTACTS, Directory
from projections.league.records import Person
from projections.league.state import Adjustment, League
from projections.streams.transaction import Transaction
from projections.tokens import Mint, token_hash


def add_member(
    runtime: Runtime, league_id: str, member: str, person: Person, mint: Mint, *, actor: str
) -> str:
    """Returns the member's token. A repeat with the same id adds nobody."""

    def decide(transaction: Transaction[League]) -> str:
        if member not in transaction.state.members:
            _require_own_contacts(transaction.record, member, person)
            transaction.emit(events.MembersAdded([member]), actor)
            set_person(transaction, member, person._asdict())
        return issue_token(transaction, member, mint)

    return runtime.leagues.write(league_id, decide)


def change_member(
    runtime: Runtime, league_id: str, member: str, changes: Mapping[str, str | None], *, actor: str
) -> None:
    """`changes` are parts of a `Person`. Entries keep the name that they were made with."""

    def decide(transaction: Transaction[League]) -> None:
        transaction.state.member(member)
        changed = Person("", changes.get("email"), changes.get("external_id"))
        _require_own_contacts(transaction.record, member, changed)
        transaction.emit(events.MemberChanged(member), actor)
        set_person(transaction, member, changes)

    runtime.leagues.write(league_id, decide)


def reissue_token(runtime: Runtime, league_id: str, member: str, mint: Mint, *, actor: str) -> str:
    def decide(transaction: Transaction[League]) -> str:
        transaction.emit(events.TokenReissued(member), actor)
        return issue_token(transaction, member, mint)

    return runtime.leagues.write(league_id, decide)


def adjust_points(
    runtime: Runtime, league_id: str, adjusted: events.PointsAdjusted, *, actor: str
) -> Adjustment:
    """A repeat with the same id adjusts nothing."""

    def decide(transaction: Transaction[League]) -> Adjustment:
        made = transaction.state.member(adjusted.member).adjustments
        if all(each.id != adjusted.adjustment for each in made):
            transaction.emit(adjusted, actor)
        return next(each for each in made if each.id == adjusted.adjustment)

    return runtime.leagues.write(league_id, decide)


def issue_token(transaction: Transaction[League], member: str, mint: Mint) -> str:
    """Give a member a token in place of any other."""
    token = mint.token("member", transaction.state.id, member)
    transaction.set(records.token_field(member), token_hash(token))
    return token


def set_person(
    transaction: Transaction[League], member: str, parts: Mapping[str, str | None]
) -> None:
    for part, given in parts.items():
        field, value = records.person_field(part, member), (given or "").strip() or None
        if transaction.record.get(field) != value:
            transaction.set(field, value)


def _require_own_contacts(record: Mapping[str, str], member: str, person: Person) -> None:
    if not (person.email or person.external_id):
        return
    directory = Directory(record)
    for part, word in CONTACTS.items():
        holder = directory.holder(part, person)
        if holder not in (None, member):
            detail = f"{records.member_name(record, str(holder))} has this {word} already."
            raise ConflictError(f"{part}_taken", detail, member=holder)
