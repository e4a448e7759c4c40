"""Entering a tournament: by the organizer, by join code, or from a sheet."""

from collections.abc import Mapping
from typing import Any

import msgspec
from marshmallow import ValidationError

from projections.commands.tournaments import entries
from projections.commands.tournaments.decks import DeckRequest
from projections.errors import InvalidError
from projections.tournament.views import (
    View,
)
from service.api.fields import PreviewQuery
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    authorise,
    only,
    tournament_route,
)
from service.processes.sheet_reader import read_sheet
from service.sheets import MAX_SHEET_BYTES, RowError, SheetError

_ENTERS: dict[str, Any] = {"returns": responses.PlayerTokenSchema(), "status": 201, "creates": True}
_ROW_SCHEMA = requests.NewPlayerSchema(only=("name", "bot", "seed", "deck", "deck_list"))
_ERRORS_IN_DETAIL = 3


@tournament_route(
    "POST", "/players", guard=only("organizer"), body=requests.NewPlayerSchema(), **_ENTERS
)
def add_player(call: Call, tournament_id: str) -> View:
    """Register a player or a bot, late entries too.

    A latecomer is in the next pairing, or in the draft if there is one. In a bracket they take a
    bye of round 1.
    """
    by, body = authorise(call, tournament_id, "organizer"), call.body
    newcomer = _newcomer(call.mint.id(), body)
    token = entries.add_player(
        call.runtime,
        tournament_id,
        newcomer,
        call.mint,
        checked_in=body["checked_in"],
        against_bye=body["against_bye"],
        actor=by.actor,
    )
    return sign_in_view(tournament_id, newcomer.id, token)


@tournament_route("POST", "/join", body=requests.SignUpSchema(), **_ENTERS)
def join_tournament(call: Call, tournament_id: str) -> View:
    """Sign yourself up with the join code, before round 1 is published."""
    newcomer, code = _newcomer(call.mint.id(), call.body), call.body["code"]
    token = entries.join_tournament(call.runtime, tournament_id, code, newcomer, call.mint)
    return sign_in_view(tournament_id, newcomer.id, token)


@tournament_route(
    "POST",
    "/players/import",
    guard=only("organizer"),
    body="application/octet-stream",
    query=PreviewQuery(),
    returns=responses.PlayerImportSchema(),
    max_body=MAX_SHEET_BYTES,
    creates=True,
)
def import_players(call: Call, tournament_id: str) -> View:
    """Register every player of a CSV or xlsx file, or none.

    A preview lists the rows and their `errors`. Without it, any error gets 422, with that list.
    """
    by, preview = authorise(call, tournament_id, "organizer"), call.query["preview"]
    rows, errors = _read_rows(call)
    imported = entries.import_players(
        call.runtime, tournament_id, rows, errors, call.mint, actor=by.actor, preview=preview
    )
    found = [RowError(*error) for error in imported.errors]
    if found and not preview:
        raise _refused(found)
    players = []
    for row, token in imported.tokens.items():
        player = rows[row]
        shown = {"name": player.name, "deck": player.deck.name, "seed": player.seed}
        sign_in = {} if preview else sign_in_view(tournament_id, player.id, token)
        players.append({"row": row, **shown, "bot": player.bot, **sign_in})
    warnings = [RowError(*warning) for warning in imported.warnings]
    return {"players": players, "errors": found, "warnings": warnings}


def sign_in_view(tournament_id: str, player_id: str, token: str | None) -> View:
    link = token and f"/tournaments/{tournament_id}/me#token={token}"
    return {"id": player_id, "token": token, "link": link}


def _newcomer(player_id: str, given: Mapping[str, Any]) -> entries.Newcomer:
    deck = DeckRequest(given["deck"], given["deck_list"])
    seed, bot, missed = given.get("seed"), given.get("bot"), given.get("missed", "none")
    return entries.Newcomer(player_id, given["name"], deck, seed, bot, missed)


def _read_rows(call: Call) -> tuple[dict[int, entries.Newcomer], list[tuple[int, str]]]:
    """The sheet's well-formed rows by number, and what is wrong with each of the others."""
    try:
        sheet = read_sheet(call.raw)
    except SheetError as error:
        whole = [RowError(0, str(error))]
        raise InvalidError("bad_sheet", str(error), errors=whole, players=[]) from error
    rows, errors = {}, [(error.row, error.message) for error in sheet.errors]
    for row in sheet.players:
        given = msgspec.structs.asdict(row)
        try:
            # A sheet may well have a deck's name beside its list.
            _ROW_SCHEMA.load({**given, "deck": None} if row.deck_list else given, unknown="exclude")
        except ValidationError as error:
            problems = (f"{field}: {said[0]}" for field, said in error.messages_dict.items())
            errors.append((row.row, " ".join(problems)))
        else:
            rows[row.row] = _newcomer(call.mint.id(f"row:{row.row}"), given)
    return rows, errors


def _refused(errors: list[RowError]) -> InvalidError:
    firsts = " ".join(f"Row {error.row}: {error.message}" for error in errors[:_ERRORS_IN_DETAIL])
    return InvalidError("bad_rows", f"Nothing was imported. {firsts}", errors=errors, players=[])
