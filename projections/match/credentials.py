"""Which seat a token holds."""

import hmac
from collections.abc import Mapping
from typing import NamedTuple

from events.keys import Stream
from projections.games.kit.viewers import Seat
from projections.match.records import token_field, tournament_of
from projections.match.state import Match
from projections.tokens import bad_token


class Credential(NamedTuple):
    """A seat's or a player's token. It is good while its issuer's record holds its hash."""

    #: The seat's match, or the player's tournament.
    issuer: Stream
    #: The seat's number, or the player's id.
    holder: str
    token_hash: str

    @property
    def field(self) -> str:
        return f"token:{self.holder}"


def seat_held(credential: Credential, match: Match, record: Mapping[str, str]) -> Seat | None:
    """A seat's token is checked here. A player's is the caller's to check, with the tournament."""
    kind, issuer_id = credential.issuer
    if kind == "match" and issuer_id == match.id:
        seat = int(credential.holder)
        if not hmac.compare_digest(credential.token_hash, record.get(token_field(seat), "")):
            raise bad_token()
        return seat
    if kind == "tournament" and issuer_id == tournament_of(match, record):
        for seat, taken in enumerate(match.seats):
            if taken is not None and taken.player == credential.holder:
                return seat
    return None
