"""Entering a tournament: by the organizer, by join code, or from a sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from marshmallow import ValidationError

from projections.commands.leagues.attaching import find_member
from projections.commands.tournaments import entries
from projections.commands.tournaments.decks import DeckRequest
from projections.errors import InvalidError, NotFoundError
from projections.tournament.projection import code_facet
from projections.tournament.views import (
    View,
)
from service.api.matches.creating import has_deck_list
from service.api.routing import Call, route
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    authorise,
    blueprint,
    only,
    tournament_route,
)
from service.api.tournaments.members import own_membership, register_with_members
from service.api.tournaments.sheet_choices import PlayerSheetQuery, choices_from
from service.processes.sheet_reader import read_sheet
from service.sheets import MAX_SHEET_BYTES, PlayerSheet, RowError, SheetError

_ENTERS: dict[str, Any] = {"returns": responses.EnteredSchema(), "status": 201, "creates": True}
_ROW_SCHEMA = requests.NewPlayerSchema(only=("name", "bot", "seed", "deck", "deck_list"))
_ERRORS_IN_DETAIL = 3


@tournament_route(
    "POST",
    "/players",
    guard=only("scorekeeper"),
    body=requests.NewPlayerSchema(),
    costly=has_deck_list,
    **_ENTERS,
)
def add_player(call: Call, tournament_id: str) -> View:
    """Register a player or a bot, late entries too.

    A latecomer is in the next pairing, or in the draft if there is one. In a bracket they take a
    bye of round 1.
    """
    by, body = authorise(call, tournament_id, "scorekeeper"), call.body
    if body["member"] is not None:
        linked, name = find_member(call.runtime, tournament_id, body["member"])
        body = {"name": name, **body, "membership": linked}
    elif "name" not in body:
        raise InvalidError.field("name", "Missing data for required field.")
    newcomer = _newcomer(call.mint.id(), body)
    entered = entries.add_player(
        call.runtime,
        tournament_id,
        newcomer,
        call.mint,
        checked_in=body["checked_in"],
        against_bye=body["against_bye"],
        unique_name=body["unique_name"],
        byes=body.get("byes", 0),
        fixed_table=body.get("fixed_table"),
        actor=by.actor,
    )
    return {**sign_in_view(tournament_id, newcomer.id, entered.token), "waiting": entered.waiting}


@tournament_route("POST", "/join", body=requests.SignUpSchema(), costly=has_deck_list, **_ENTERS)
def join_tournament(call: Call, tournament_id: str) -> View:
    """Sign yourself up with the join code, before round 1 is published.

    With the token of a member of the tournament's league, the entry is that member's.
    """
    given = {**call.body, "membership": own_membership(call, tournament_id)}
    newcomer, code = _newcomer(call.mint.id(), given), given["code"]
    entered = entries.join_tournament(call.runtime, tournament_id, code, newcomer, call.mint)
    return {**sign_in_view(tournament_id, newcomer.id, entered.token), "waiting": entered.waiting}


@route(
    blueprint,
    "POST",
    "/tournaments/find",
    harmless=True,
    body=requests.CodeSchema(),
    returns=responses.JoinCodeSchema(),
    cost=5,
)
def find_tournament(call: Call) -> View:
    """The unfinished tournament that has a join code. A body keeps the code out of logs."""
    code = entries.plain_code(call.body["code"])
    found, _ = call.runtime.store.listings.page("tournament", code_facet(code), None, 1)
    if not found:
        raise NotFoundError("bad_code", "No event has this code. It may be mistyped, or closed.")
    return join_code_view(found[0]["id"], code)


@tournament_route(
    "POST",
    "/players/import",
    guard=only("scorekeeper"),
    body="application/octet-stream",
    query=PlayerSheetQuery(),
    returns=responses.PlayerImportSchema(),
    max_body=MAX_SHEET_BYTES,
    costly=True,
    creates=True,
)
def import_players(call: Call, tournament_id: str) -> View:
    """Register every player of a CSV or xlsx file, or none.

    A preview lists the rows, their `errors`, and what each column is taken for. Without it, any
    error gets 422, with that list. `columns`, `skip` and `keep` settle errors with no new file.
    In a league, rows are matched to members, and a match by name alone must be confirmed.
    """
    by, preview = authorise(call, tournament_id, "scorekeeper"), call.query["preview"]
    sheet = sheet_of(call)
    rows, errors = _newcomers(call, sheet)

    def register(
        rows: Mapping[int, entries.Newcomer], errors: Sequence[tuple[int, str]], preview: bool
    ) -> entries.Imported:
        return entries.import_players(
            call.runtime,
            tournament_id,
            rows,
            errors,
            call.mint,
            actor=by.actor,
            keep=call.query.get("keep", ()),
            preview=preview,
        )

    imported, members = register_with_members(call, tournament_id, sheet, rows, errors, register)
    found = [RowError(*error) for error in imported.errors]
    if found and not preview:
        raise refused_rows(found)
    players = []
    for row, token in imported.tokens.items():
        player = rows[row]
        name = imported.renamed.get(row, player.name)
        shown: View = {"name": name, "deck": player.deck.name, "seed": player.seed}
        sign_in = {} if preview else sign_in_view(tournament_id, player.id, token)
        shown |= {"member": members[row]} if row in members else {}
        waiting = imported.waiting.get(row)
        players.append({"row": row, **shown, "bot": player.bot, "waiting": waiting, **sign_in})
    warnings = [*sheet.warnings, *(RowError(*warning) for warning in imported.warnings)]
    warnings += [
        RowError(row, f"{rows[row].name} has a namesake, and is entered as {name}.")
        for row, name in imported.renamed.items()
    ]
    return {
        "players": players,
        "errors": found,
        "warnings": sorted(warnings, key=lambda warning: warning.row),
        **sheet_notes(sheet),
        "keepable": sorted([*sheet.keepable, *imported.namesakes]),
    }


def sheet_notes(sheet: PlayerSheet) -> View:
    return {
        "columns": sheet.columns,
        "header_row": sheet.header_row,
        "skipped": sheet.skipped,
        "keepable": sheet.keepable,
    }


def sign_in_view(tournament_id: str, player_id: str, token: str | None) -> View:
    link = token and f"/tournaments/{tournament_id}/me#token={token}"
    return {"id": player_id, "token": token, "link": link}


def join_code_view(tournament_id: str, code: str | None) -> View:
    link = code and f"/tournaments/{tournament_id}/join#code={code}"
    return {"id": tournament_id, "join_code": code, "join_link": link}


def _newcomer(player_id: str, given: Mapping[str, Any]) -> entries.Newcomer:
    deck = DeckRequest(given["deck"], given["deck_list"])
    seed, bot, missed = given.get("seed"), given.get("bot"), given.get("missed", "none")
    member = given.get("membership")
    return entries.Newcomer(player_id, given["name"], deck, seed, bot, missed, member=member)


def sheet_of(call: Call) -> PlayerSheet:
    try:
        return read_sheet(call.raw, choices_from(call.query))
    except SheetError as error:
        whole = [RowError(0, str(error))]
        raise InvalidError("bad_sheet", str(error), errors=whole, players=[]) from error


def _newcomers(
    call: Call, sheet: PlayerSheet
) -> tuple[dict[int, entries.Newcomer], list[tuple[int, str]]]:
    """The sheet's well-formed rows by number, and what is wrong with each of the others."""
    rows, errors = {}, [(error.row, error.message) for error in sheet.errors]
    for row in sheet.players:
        given = msgspec.structs.asdict(row)
        try:
            _ROW_SCHEMA.load(given, unknown="exclude")
        except ValidationError as error:
            problems = (f"{field}: {said[0]}" for field, said in error.messages_dict.items())
            errors.append((row.row, " ".join(problems)))
        else:
            rows[row.row] = _newcomer(call.mint.id(f"row:{row.row}"), given)
    return rows, errors


def refused_rows(errors: list[RowError]) -> InvalidError:
    firsts = " ".join(f"Row {error.row}: {error.message}" for error in errors[:_ERRORS_IN_DETAIL])
    return InvalidError("bad_rows", f"Nothing was imported. {firsts}", errors=errors, players=[])
