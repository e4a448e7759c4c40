"""Entering a tournament: by the organizer, by join code, or from a sheet."""

import hmac
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from marshmallow import ValidationError

from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.tokens import token_hash
from projections.tournament import events, records
from projections.tournament.roster import without_known_cards
from projections.tournament.settings import Settings
from projections.tournament.views import Reader, View
from service.api.fields import PreviewQuery
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import Change, only, read, require, tournament_route, write
from service.api.tournaments.decks import DeckChoice, choose_deck
from service.processes.sheet_reader import read_sheet
from service.sheets import MAX_SHEET_BYTES, RowError, SheetError, SheetPlayer

_ENTERS: dict[str, Any] = {"returns": responses.PlayerTokenSchema(), "status": 201, "creates": True}
_ROW_SCHEMA = requests.NewPlayerSchema(only=("name", "bot", "seed", "deck", "deck_list"))
_ERRORS_IN_DETAIL = 3


class _Newcomer(NamedTuple):
    id: str
    given: Mapping[str, Any]
    deck: DeckChoice


@tournament_route(
    "POST", "/players", guard=only("organizer"), body=requests.NewPlayerSchema(), **_ENTERS
)
def add_player(call: Call, tournament_id: str) -> View:
    """Register a player or a bot, late entries too.

    A latecomer is in the next pairing, or in the draft if there is one. In a bracket they take a
    bye of round 1.
    """
    player = call.mint.id()

    def decide(change: Change, reader: Reader) -> View:
        if player not in change.state.players:
            _register_one(call, change, player, call.caller.actor)
            if call.body["checked_in"]:
                change.emit(events.PlayerChanged(player, checked_in=True), call.caller.actor)
            if call.body["against_bye"]:
                _seat_against_bye(call, change, player)
        return sign_in(call, change, player)

    return write(call, tournament_id, "organizer", decide)


@tournament_route("POST", "/join", body=requests.SignUpSchema(), **_ENTERS)
def join_tournament(call: Call, tournament_id: str) -> View:
    """Sign yourself up with the join code, before round 1 is published."""
    player = call.mint.id()
    code = "".join(call.body["code"].upper().replace("-", "").split())

    def decide(change: Change, reader: Reader) -> View:
        right_code = change.record.get(records.JOIN_CODE)
        if right_code is None or not hmac.compare_digest(code.encode(), right_code.encode()):
            raise ForbiddenError("bad_code", "This code is wrong, or sign-up is closed.")
        if player not in change.state.players:
            if any(change.state.published_rounds()):
                raise ConflictError("started", "Play has begun. Ask the organizer to enter you.")
            if records.namesakes_field(call.body["name"]) in change.record:
                raise ConflictError(
                    "name_taken",
                    "Someone is registered under this name. If it is you, ask staff for a new "
                    "link; if not, add an initial.",
                )
            _register_one(call, change, player, events.player_actor(player))
        return sign_in(call, change, player)

    return write(call, tournament_id, "anyone", decide)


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
    with read(call, tournament_id) as reader:
        require(call.caller, reader, "organizer")
        settings, entries = reader.tournament.settings, reader.tournament.entries
    try:
        sheet = read_sheet(call.raw)
    except SheetError as error:
        errors = [RowError(0, str(error))]
        raise InvalidError("bad_sheet", str(error), errors=errors, players=[]) from error
    newcomers, doubts = _read_rows(call, settings, sheet.players, entries)

    def decide(change: Change, reader: Reader) -> View:
        if change.state.settings != settings:
            raise ConflictError("changed", "The tournament's settings have changed. Try again.")
        is_repeat = any(newcomer.id in change.state.players for newcomer in newcomers[:1])
        taken = [] if is_repeat else _names_in_use(change, newcomers)
        errors = sorted([*sheet.errors, *doubts, *taken], key=lambda error: error.row)
        shown = ("row", "name", "deck", "seed", "bot")
        rows = [{field: newcomer.given[field] for field in shown} for newcomer in newcomers]
        if errors and not call.query["preview"]:
            raise _refused(errors)
        if newcomers and not errors and not is_repeat:
            _register(change, newcomers, call.caller.actor)
        if not call.query["preview"]:
            rows = [
                row | sign_in(call, change, n.id) for row, n in zip(rows, newcomers, strict=True)
            ]
        return {"players": rows, "errors": errors}

    return write(call, tournament_id, "organizer", decide)


def sign_in(call: Call, change: Change, player: str) -> View:
    """Give a player the token that this request mints, in place of any other."""
    tournament = change.state
    if tournament.players[player].bot is not None:
        return {"id": player, "token": None, "link": None}
    token = call.mint.token("player", tournament.id, player)
    change.set(records.token_field(player), token_hash(token))
    return {"id": player, "token": token, "link": f"/tournaments/{tournament.id}/me#token={token}"}


def set_name(change: Change, player: str, name: str | None) -> None:
    old = change.record.get(records.name_field(player))
    for spelling, step in ((old, -1), (name, 1)):
        if spelling is not None:
            field = records.namesakes_field(spelling)
            count = int(change.record.get(field, 0)) + step
            change.set(field, str(count) if count > 0 else None)
    change.set(records.name_field(player), name and name.strip())


def _register_one(call: Call, change: Change, player: str, actor: str) -> None:
    deck = choose_deck(call.runtime, change.state.settings, call.body, change.state.entries)
    _register(change, [_Newcomer(player, call.body, deck)], actor)


def _register(change: Change, newcomers: Sequence[_Newcomer], actor: str) -> None:
    known = set(change.state.defs)
    entries = []
    for player, given, deck in newcomers:
        entries.append(
            events.Entry(
                player=player,
                seed=given.get("seed"),
                bot=given.get("bot"),
                deck=deck.pinned and without_known_cards(deck.pinned, known),
                missed=given.get("missed", "none"),
            )
        )
        known.update(deck.pinned.defs if deck.pinned else ())
    change.emit(events.PlayersRegistered(entries), actor)
    for player, given, deck in newcomers:
        set_name(change, player, given["name"])
        deck.keep_beside(change, player)


def _seat_against_bye(call: Call, change: Change, player: str) -> None:
    tournament = change.state
    latest = tournament.rounds[-1] if tournament.rounds else None
    if latest is not None and player in latest.seats:
        return
    tables = latest.in_order() if latest else []
    byes = [table.a for table in tables if table.source == "bye" and tournament.is_active(table.a)]
    if latest is None or not byes:
        raise ConflictError("no_bye", "The latest round has no bye to be seated against.")
    change.emit(events.TablesReseated(latest.number, [(byes[-1], player)]), call.caller.actor)


def _read_rows(
    call: Call, settings: Settings, rows: list[SheetPlayer], entries: int
) -> tuple[list[_Newcomer], list[RowError]]:
    newcomers, errors = [], []
    for number, row in enumerate(rows, start=entries):
        given = msgspec.structs.asdict(row)
        # A sheet may well have a deck's name beside its list.
        checked = {**given, "deck": None} if row.deck_list else given
        try:
            _ROW_SCHEMA.load(checked, unknown="exclude")
            if row.bot is not None and not settings.online:
                raise InvalidError.field("bot", "Bots play only in online tournaments.")
            deck = choose_deck(call.runtime, settings, given, number)
        except ValidationError as error:
            problems = (f"{field}: {said[0]}" for field, said in error.messages_dict.items())
            errors.append(RowError(row.row, " ".join(problems)))
        except InvalidError as error:
            errors.append(RowError(row.row, error.detail))
        else:
            newcomers.append(_Newcomer(call.mint.id(f"row:{row.row}"), given, deck))
    return newcomers, errors


def _names_in_use(change: Change, newcomers: Sequence[_Newcomer]) -> list[RowError]:
    return [
        RowError(given["row"], f"{given['name']} is registered already.")
        for _, given, _ in newcomers
        if records.namesakes_field(given["name"]) in change.record
    ]


def _refused(errors: list[RowError]) -> InvalidError:
    firsts = " ".join(f"Row {error.row}: {error.message}" for error in errors[:_ERRORS_IN_DETAIL])
    return InvalidError("bad_rows", f"Nothing was imported. {firsts}", errors=errors, players=[])
