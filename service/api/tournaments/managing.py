"""A tournament as a whole: making, finding, changing and revealing it, and its join code."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from projections.errors import ForbiddenError, InvalidError, NotFoundError
from projections.match.creation import game_and_mode
from projections.tournament import events, records
from projections.tournament.projection import TOURNAMENTS, facet
from projections.tournament.settings import Settings
from projections.tournament.views import Reader, View, overview
from service.api.fields import MOST_A_PAGE
from service.api.matches.creating import clock_from
from service.api.routing import Call, require_organizer, route
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    Change,
    blueprint,
    only,
    read,
    reading,
    require,
    tournament_route,
    write,
)

_JOIN_CODE_LENGTH = 8
_IN_MINUTES = {
    "round_minutes": "round_ms",
    "no_show_minutes": "no_show_ms",
    "overtime_minutes": "overtime_ms",
}


@route(
    blueprint,
    "POST",
    "/tournaments",
    guard=require_organizer,
    body=requests.NewTournamentSchema(),
    returns=responses.JoinCodeSchema(),
    status=201,
    creates=True,
)
def create_tournament(call: Call) -> View:
    """Make a tournament. It is open for registration until its first round is paired."""
    require_organizer(call)
    caller, body = call.caller, dict(call.body)
    name, seed = body.pop("name"), body.pop("seed")
    created = events.TournamentCreated(
        tournament=call.mint.id(),
        seed=secrets.token_hex(32) if seed is None else seed,
        settings=_changed(Settings(format=body["format"]), body),
    )
    record = {records.NAME: name, records.OWNER: caller.id, records.JOIN_CODE: _new_code(call)}

    def create(change: Change) -> None:
        change.emit(created, caller.actor)
        for field, value in record.items():
            change.set(field, value)

    call.runtime.tournaments.create(created.tournament, create)
    return _join_code(created.tournament, record)


@route(
    blueprint,
    "GET",
    "/tournaments",
    query=requests.TournamentsQuery(),
    returns=responses.TournamentsSchema(),
)
def list_tournaments(call: Call) -> View:
    """Tournaments, the newest first."""
    caller, query, owner = call.caller, call.query, None
    if query["mine"]:
        caller.require(caller.role not in ("nobody", "seat"), "a player's or a staff token")
        owner = caller.id if caller.role == "organizer" else None
    found: list[View]
    if query["mine"] and caller.scope is not None:
        found, cursor = _summary(call, caller.scope), None
    else:
        # A caster must not learn of a finish from the filter that it falls under.
        status = None if caller.role == "caster" else query["status"]
        found, cursor = call.runtime.store.listings.page(
            "tournament", facet(status, owner), query["cursor"], min(query["limit"], MOST_A_PAGE)
        )
        if caller.role == "caster":
            found = [delayed for summary in found for delayed in _summary(call, summary["id"])]
    wanted = [summary for summary in found if query["status"] in (None, summary["status"])]
    return {"tournaments": wanted, "next": cursor}


@tournament_route("GET", "", query=requests.AtQuery(), returns=responses.TournamentSchema())
def get_tournament(call: Call, tournament_id: str) -> View:
    """A tournament's settings, its rounds in brief, and where it stands."""
    with read(call, tournament_id) as reader:
        return overview(reader)


@tournament_route(
    "PATCH",
    "",
    guard=only("organizer"),
    body=requests.TournamentChangeSchema(),
    returns=responses.TournamentSchema(),
)
def change_tournament(call: Call, tournament_id: str) -> View:
    """Change the name or settings. The game is fixed by the first entry, the format by round 1."""
    body = dict(call.body)
    name = body.pop("name", None)

    def decide(change: Change, reader: Reader) -> View:
        settings = _changed(change.state.settings, body)
        if settings != change.state.settings:
            change.emit(events.SettingsChanged(settings), call.caller.actor)
        if name is not None:
            change.set(records.NAME, name)
        return overview(reader)

    return write(call, tournament_id, "organizer", decide)


@tournament_route("POST", "/reveal", returns=responses.TournamentSchema())
def reveal_tournament(call: Call, tournament_id: str) -> View:
    """Make a finished tournament's matches, decks and export public. It cannot be undone."""

    def decide(change: Change, reader: Reader) -> View:
        change.emit(events.TournamentRevealed(), call.caller.actor)
        return overview(reader)

    return write(call, tournament_id, "judge", decide)


@tournament_route("GET", "/join-code", returns=responses.JoinCodeSchema())
def get_join_code(call: Call, tournament_id: str) -> View:
    """The code with which players sign themselves up, for staff."""
    with read(call, tournament_id) as reader:
        require(call.caller, reader, "judge")
        return _join_code(tournament_id, reader.record)


@tournament_route("POST", "/join-code", returns=responses.JoinCodeSchema(), creates=True)
def reissue_join_code(call: Call, tournament_id: str) -> View:
    """Make a new join code. The old one stops working."""
    return _set_join_code(call, tournament_id, _new_code(call))


@tournament_route("DELETE", "/join-code", returns=responses.JoinCodeSchema())
def close_sign_up(call: Call, tournament_id: str) -> View:
    """Stop players from signing themselves up, until a new code is made."""
    return _set_join_code(call, tournament_id, None)


def _set_join_code(call: Call, tournament_id: str, code: str | None) -> View:
    def decide(change: Change, reader: Reader) -> View:
        change.set(records.JOIN_CODE, code)
        return _join_code(tournament_id, change.record)

    return write(call, tournament_id, "organizer", decide)


def _new_code(call: Call) -> str:
    return call.mint.id("join_code")[:_JOIN_CODE_LENGTH].upper()


def _join_code(tournament_id: str, record: Mapping[str, str]) -> View:
    code = record.get(records.JOIN_CODE)
    link = code and f"/tournaments/{tournament_id}/join#code={code}"
    return {"id": tournament_id, "join_code": code, "join_link": link}


def _summary(call: Call, tournament_id: str) -> list[View]:
    """Empty for a caster to whom the tournament is too new."""
    with (
        suppress(ForbiddenError, NotFoundError),
        reading(call.runtime, call.caller, tournament_id) as reader,
    ):
        return [dict(TOURNAMENTS.listing(reader.tournament, reader.record).summary)]
    return []


def _changed(settings: Settings, body: Mapping[str, Any]) -> Settings:
    merged: dict[str, Any] = msgspec.to_builtins(settings)
    if body.get("game", settings.game) != settings.game:
        merged |= {"mode": None, "play": "online" if body["game"] else "paper"}
    for name, value in {**body, **body.get("on_time", {})}.items():
        if name in _IN_MINUTES:
            merged[_IN_MINUTES[name]] = value and round(value * 60_000)
        elif name in ("points", "tiebreak"):
            merged[name] |= value
        elif name != "on_time":
            merged[name] = msgspec.to_builtins(clock_from(value)) if name == "clock" else value
    if merged["game"] is not None:
        merged["mode"] = game_and_mode(merged["game"], merged["mode"])[1]
    try:
        return msgspec.convert(merged, Settings)
    except msgspec.ValidationError as error:
        # The request's schema has checked all else.
        raise InvalidError.field("tiebreak.floor", 'Give a share such as "1/3".') from error
