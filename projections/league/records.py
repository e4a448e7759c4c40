"""The fields of a league's record: what stays out of the chain, as it is private or changes."""

from collections.abc import Mapping
from typing import NamedTuple

from projections.tournament.records import ERASED_NAME

NAME = "name"
#: The id of the organizer's key.
OWNER = "owner"


class Person(NamedTuple):
    """Who a member is. Each part is a field of the record."""

    name: str
    email: str | None = None
    #: Their number in another system, such as a publisher's.
    external_id: str | None = None


def person_field(part: str, member: str) -> str:
    return f"{part}:{member}"


def token_field(member: str) -> str:
    return f"token:{member}"


def event_name_field(tournament: str) -> str:
    """Kept here too, for when the tournament is archived."""
    return f"event:{tournament}"


def member_name(record: Mapping[str, str], member: str) -> str:
    return record.get(person_field("name", member), ERASED_NAME)


def person_of(record: Mapping[str, str], member: str) -> Person:
    email, external_id = person_field("email", member), person_field("external_id", member)
    return Person(member_name(record, member), record.get(email), record.get(external_id))
