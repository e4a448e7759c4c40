"""A tournament in a league: who may attach it, and which of its players are members."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import msgspec

from projections.commands.leagues import attaching
from projections.commands.leagues.sheets import Matched, match_sheet
from projections.commands.tournaments.entries import Imported, Newcomer
from projections.errors import InvalidError
from projections.league import records as league_records
from projections.league.matching import Answers, from_sheet
from projections.league.records import Person
from projections.streams.loading import Loaded
from projections.tournament import membership, records
from projections.tournament.membership import Membership
from projections.tournament.state import Tournament
from projections.tournament.views import View
from service.api.routing import Call
from service.sheets import PlayerSheet

Errors: TypeAlias = Sequence[tuple[int, str]]
#: Registers rows unless there are errors; with True, as a preview.
Register: TypeAlias = Callable[[Mapping[int, Newcomer], Errors, bool], Imported]

_LEAGUE_STAFF = "the token of that league's organizer"


def authorise_league_change(call: Call, tournament_id: str | None) -> None:
    """Only a league's own staff put an event in it, or take one out."""
    if "league" not in call.body:
        return
    new, old = call.body["league"], tournament_id and _league_of(call, tournament_id)
    if new == old:
        return
    if old and (owner := _league_owner(call, old)):
        call.caller.require(call.caller.organizes(owner), _LEAGUE_STAFF)
    if new is not None:
        if (owner := _league_owner(call, new)) is None:
            raise InvalidError.field("league", "There is no such league.")
        call.caller.require(call.caller.organizes(owner), _LEAGUE_STAFF)
        attaching.require_room(call.runtime, new)


def own_membership(call: Call, tournament_id: str) -> Membership | None:
    """Of a caller whose token is a member's, in this tournament's league."""
    caller = call.caller
    if caller.role != "member" or caller.scope != _league_of(call, tournament_id):
        return None
    return Membership(str(caller.scope), caller.id)


def register_with_members(
    call: Call,
    tournament_id: str,
    sheet: PlayerSheet,
    rows: Mapping[int, Newcomer],
    errors: Errors,
    register: Register,
) -> tuple[Imported, dict[int, View]]:
    """Register a sheet's rows as the members that they match. Also gives each row's match."""
    league_id, preview = _league_of(call, tournament_id), call.query["preview"]
    if league_id is None or (owner := _league_owner(call, league_id)) is None:
        return register(rows, errors, preview), {}
    is_league_staff, add_others = call.caller.organizes(owner), call.query["add_members"]
    call.caller.require(is_league_staff or not add_others, _LEAGUE_STAFF)
    people = {row: person for row, person in people_of(sheet).items() if row in rows}

    matched = match_people(call, league_id, people, add_others=add_others, preview=True)
    linked = {
        row: msgspec.structs.replace(rows[row], member=Membership(league_id, match.member))
        for row, match in matched.matches.items()
        if match.member
    }
    wrong = dict([*matched.errors, *_entered_already(call, tournament_id, linked)])
    rows = {row: linked.get(row, newcomer) for row, newcomer in rows.items() if row not in wrong}
    errors = [*errors, *wrong.items(), *([] if preview else unconfirmed(matched))]
    # The league changes first, and only once the rows are known to be good.
    if is_league_staff and not preview and not register(rows, errors, True).errors:
        matched = match_people(call, league_id, people, add_others=add_others, preview=False)
        errors = [*matched.errors, *unconfirmed(matched)]
    views = match_views(league_id, matched, shows_emails=is_league_staff and preview)
    return register(rows, errors, preview), views


def people_of(sheet: PlayerSheet) -> dict[int, Person]:
    people = (row for row in sheet.players if row.bot is None)
    return {row.row: from_sheet(row.name, row.email, row.external_id) for row in people}


def match_people(
    call: Call, league_id: str, people: Mapping[int, Person], *, add_others: bool, preview: bool
) -> Matched:
    said = (answer.split(":") for answer in call.query["member"])
    answers = Answers({int(row): member or None for row, member in said}, call.query["names"])
    return match_sheet(
        call.runtime,
        league_id,
        people,
        answers,
        call.mint,
        add_others=add_others,
        actor=call.caller.actor,
        preview=preview,
    )


def unconfirmed(matched: Matched) -> Errors:
    return [
        (
            row,
            f"Only the name says that this is the member {matched.people[first].name}. Confirm it "
            f"with `member={row}:{first}` or `names=same`, or deny it with `member={row}:`.",
        )
        for row in matched.unconfirmed
        for first in matched.matches[row].candidates[:1]
    ]


def match_views(league_id: str, matched: Matched, *, shows_emails: bool) -> dict[int, View]:
    """Emails belong only in a preview: any other answer may be stored, to be sent again."""

    def known(member: str) -> View:
        person = matched.people[member]
        return {"id": member, "name": person.name, "email": person.email if shows_emails else None}

    views = {}
    for row, (member, by, candidates) in matched.matches.items():
        view: dict[str, Any] = {"by": by, "candidates": list(map(known, candidates))}
        if member in matched.tokens:
            view |= card_view(league_id, member, matched.tokens[member])
        elif member in matched.people:
            view |= known(member)
        views[row] = view
    return views


def card_view(league_id: str, member_id: str, token: str) -> View:
    return {"id": member_id, "token": token, "link": f"/leagues/{league_id}/me#token={token}"}


def _entered_already(call: Call, tournament_id: str, linked: Mapping[int, Newcomer]) -> Errors:
    def find(loaded: Loaded[Tournament]) -> Errors:
        found = []
        for row, newcomer in linked.items():
            assert newcomer.member is not None
            player = membership.entry_of(loaded.record, *newcomer.member)
            if player is not None and player != newcomer.id:
                name = records.player_name(loaded.record, player)
                found.append((row, f"This member is in already, as {name}."))
        return found

    return call.runtime.tournaments.read(tournament_id, find)


def _league_of(call: Call, tournament_id: str) -> str | None:
    stream = call.runtime.tournaments.stream(tournament_id)
    return call.runtime.store.record_field(stream, membership.LEAGUE)


def _league_owner(call: Call, league_id: str) -> str | None:
    """None for a league that is not in the store."""
    stream = call.runtime.leagues.stream(league_id)
    return call.runtime.store.record_field(stream, league_records.OWNER)
