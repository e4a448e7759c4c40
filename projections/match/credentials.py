"""Which seat a token holds."""

import hmac
from collections.abc import Mapping
from typing import NamedTuple

from events.keys import Stream
from projections.games.kit.viewers import Seat
from projections.match.records import member_field, membership, token_field, tournament_of
from projections.match.state import Match
from projections.tokens import bad_token


class Credential(NamedTuple):
    """A seat's, player's or member's token. It is good while its issuer's record holds its hash."""

    #: The seat's match, the player's tournament, or the member's league.
    issuer: Stream
    #: The seat's number, or the player's or member's id.
    holder: str
    token_hash: str

    @property
    def field(self) -> str:
        return f"token:{self.holder}"


def seat_held(credential: Credential, match: Match, record: Mapping[str, str]) -> Seat | None:
    """A seat's token is checked here. Any other is the caller's to check, with its issuer."""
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
    if kind == "league":
        for seat in range(len(match.seats)):
            if record.get(member_field(seat)) == membership(issuer_id, credential.holder):
                return seat
    return None
