"""Which league a tournament is in, and which of its players are members. Its record holds both."""

from collections.abc import Mapping
from typing import NamedTuple

from projections.streams.projection import Due
from projections.tournament.state import Tournament

LEAGUE = "league"
#: The leagues that it has left, with spaces between. Each must stop counting it.
FORMER_LEAGUES = "former_leagues"
#: A tournament's job: report to its league, and erase whom the league has erased.
LEAGUE_JOB = "league"


class Membership(NamedTuple):
    league: str
    member: str


def member_field(player: str) -> str:
    return f"member:{player}"


def entry_field(member: str) -> str:
    """The player that a member is here."""
    return f"entry:{member}"


def member_of(record: Mapping[str, str], player: str) -> str | None:
    return record.get(member_field(player))


def entry_of(record: Mapping[str, str], league: str | None, member: str) -> str | None:
    return record.get(entry_field(member)) if record.get(LEAGUE) == league else None


def leagues_of(record: Mapping[str, str]) -> list[str]:
    """Every league that may be counting it, rightly or not."""
    return f"{record.get(FORMER_LEAGUES, '')} {record.get(LEAGUE, '')}".split()


def league_facet(league: str) -> str:
    """Lists a league's tournaments, unlisted ones too."""
    return f"league:{league}"


def league_due(tournament: Tournament, record: Mapping[str, str]) -> dict[str, Due]:
    """Due after any change to the record, which holds the entries, and any to a finished event."""
    if not leagues_of(record):
        return {}
    finished_seq = tournament.seq if tournament.status == "finished" else 0
    return {LEAGUE_JOB: Due(cause=(record.get("version"), finished_seq))}
