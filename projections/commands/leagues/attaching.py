"""Putting an event in a league or taking it out, and saying which players are its members."""

from typing import Any

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import write_tournament
from projections.errors import ConflictError, InvalidError, NotFoundError
from projections.league.events import MAX_EVENTS
from projections.league.records import member_name
from projections.league.state import League
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament import membership, records
from projections.tournament.events import PlayerRenamed
from projections.tournament.membership import Membership
from projections.tournament.state import Tournament


def events_of(runtime: Runtime, league_id: str) -> list[dict[str, Any]]:
    """The summaries of a league's tournaments that are in the store, the newest first."""
    kind, facet = runtime.tournaments.projection.kind, membership.league_facet(league_id)
    # Attachments that race may pass the limit by a few.
    return runtime.store.listings.page(kind, facet, None, 2 * MAX_EVENTS).summaries


def require_room(runtime: Runtime, league_id: str) -> None:
    kind, facet = runtime.tournaments.projection.kind, membership.league_facet(league_id)
    if runtime.store.listings.count(kind, facet) >= MAX_EVENTS:
        raise ConflictError("full", f"A league takes at most {MAX_EVENTS:,} events.")


def find_member(runtime: Runtime, tournament_id: str, member: str) -> tuple[Membership, str]:
    """A member of the tournament's league, and their name."""
    stream = runtime.tournaments.stream(tournament_id)
    league_id = runtime.store.record_field(stream, membership.LEAGUE)
    if league_id is None:
        raise InvalidError.field("member", "This tournament is in no league.")

    def name(loaded: Loaded[League]) -> str:
        found = loaded.state.members.get(member)
        if found is None or found.erased:
            raise InvalidError.field("member", "This tournament's league has no such member.")
        return member_name(loaded.record, member)

    try:
        return Membership(league_id, member), runtime.leagues.read(league_id, name)
    except NotFoundError as error:
        raise InvalidError.field("member", "This tournament's league is archived.") from error


def link_player(
    runtime: Runtime, tournament_id: str, player: str, linked: Membership | None, *, actor: str
) -> None:
    """Say which member a player is. With None they are a guest, and score nothing."""

    def decide(transaction: Transaction[Tournament]) -> None:
        transaction.state.entrant(player)
        if membership.member_of(transaction.record, player) != (linked and linked.member):
            set_member(transaction, player, linked)
            _tell_matches(transaction, {player}, actor)

    write_tournament(runtime, tournament_id, decide)


def set_league(transaction: Transaction[Tournament], league_id: str | None, actor: str) -> None:
    """When a tournament leaves a league, all of its players become guests."""
    record = transaction.record
    if record.get(membership.LEAGUE) == league_id:
        return
    entrants = (*transaction.state.players, *transaction.state.waiting)
    linked = {player for player in entrants if membership.member_of(record, player)}
    for player in linked:
        set_member(transaction, player, None)
    _tell_matches(transaction, linked, actor)
    former = [other for other in membership.leagues_of(record) if other != league_id]
    transaction.set(membership.FORMER_LEAGUES, " ".join(former) or None)
    transaction.set(membership.LEAGUE, league_id)


def set_member(
    transaction: Transaction[Tournament], player: str, linked: Membership | None
) -> None:
    tournament, record = transaction.state, transaction.record
    if linked is not None:
        if record.get(membership.LEAGUE) != linked.league:
            raise ConflictError("changed", "The tournament's league has changed. Try again.")
        if tournament.entrant(player).bot is not None:
            raise InvalidError.field("member", "A bot cannot play as a member.")
        if entered := membership.entry_of(record, *linked):
            name = records.player_name(record, entered)
            raise ConflictError("already_registered", f"This member is in already, as {name}.")
    if earlier := membership.member_of(record, player):
        transaction.set(membership.entry_field(earlier), None)
        transaction.set(membership.member_field(player), None)
    if linked is not None:
        transaction.set(membership.member_field(player), linked.member)
        transaction.set(membership.entry_field(linked.member), player)


def _tell_matches(transaction: Transaction[Tournament], players: set[str], actor: str) -> None:
    """A match's record says which member has each seat, and follows as it does a new name."""
    seated = {player for game in transaction.state.games.values() for player in game.players}
    for player in sorted(players & seated):
        transaction.emit(PlayerRenamed(player), actor)
