"""The fields of a match's record: what stays out of the chain, because it is secret or changes."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from projections.games.kit.viewers import Seat
from projections.match.state import Match

#: The id of the key that made the match, or its tournament.
OWNER = "owner"
#: Set on a match that was read from a file.
IMPORTED = "imported"
#: Set on an imported match that no listing has, and on its forks, which name it.
UNLISTED = "unlisted"
#: Of a practice match: the milliseconds without an event after which it is deleted.
EXPIRES_AFTER = "expires_after"
#: Of a practice match that counts against a quota: a label for the address that started it.
STARTED_FROM = "started_from"
_LOOK = "look:"


class DeckChoice(Struct, frozen=True):
    """A starter's name or a deck list; neither for the seat's default."""

    deck: str | None = None
    deck_list: str | None = None


class Look(Struct, frozen=True):
    """An entry of the audit: a key's use of a power over this match's secrets."""

    key: str
    name: str
    role: str
    what: str
    seq: int
    at: str


def name_field(seat: Seat) -> str:
    return f"name:{seat}"


def token_field(seat: Seat) -> str:
    """The hash of the seat's token."""
    return f"token:{seat}"


def member_field(seat: Seat) -> str:
    """The league and the member whose token also holds the seat, as `membership` writes them."""
    return f"member:{seat}"


def membership(league: str, member: str) -> str:
    return f"{league}.{member}"


def invite_field(seat: Seat) -> str:
    """The hash of the seat's invite."""
    return f"invite:{seat}"


def offered_deck_field(seat: Seat) -> str:
    """The `DeckChoice` that an invite came with."""
    return f"offered_deck:{seat}"


def look_field(key_id: str, what: str, occasion: object) -> str:
    """A key has one `Look` of each kind on each occasion, however often a page asks again."""
    return f"{_LOOK}{key_id}:{what}:{occasion}"


def done_field(request_id: str) -> str:
    """The `seq` that a judge's request led to, so that a repeat of it stores nothing."""
    return f"done:{request_id}"


def encoded(value: DeckChoice | Look) -> str:
    return msgspec.json.encode(value).decode()


def is_imported(record: Mapping[str, str]) -> bool:
    return IMPORTED in record


def tournament_of(match: Match, record: Mapping[str, str]) -> str | None:
    """An imported log may claim any tournament, and belongs to none."""
    return match.tournament.id if match.tournament and not is_imported(record) else None


def seat_names(match: Match, record: Mapping[str, str]) -> list[str]:
    return [
        (record.get(name_field(seat)) if taken else None) or f"Seat {seat}"
        for seat, taken in enumerate(match.seats)
    ]


def offered_deck(record: Mapping[str, str], seat: Seat) -> DeckChoice:
    return msgspec.json.decode(record.get(offered_deck_field(seat), "{}"), type=DeckChoice)


def looks(record: Mapping[str, str]) -> list[Look]:
    """Oldest first."""
    stored = (value for name, value in record.items() if name.startswith(_LOOK))
    decoded = (msgspec.json.decode(value, type=Look) for value in stored)
    return sorted(decoded, key=lambda look: look.at)


def done_at(record: Mapping[str, str], request_id: str | None) -> int | None:
    seq = None if request_id is None else record.get(done_field(request_id))
    return None if seq is None else int(seq)
