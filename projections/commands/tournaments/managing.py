"""A tournament as a whole: making, changing and revealing it, and its join code."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from projections.commands.cards import options_for
from projections.commands.leagues.attaching import set_league
from projections.commands.runtime import Runtime
from projections.commands.tournaments.decklists import check_lists_again
from projections.commands.tournaments.writing import Requester, write_event, write_tournament
from projections.errors import InvalidError
from projections.match.creation import game_and_mode
from projections.streams.transaction import Transaction
from projections.tournament import events, hiding, records
from projections.tournament.membership import LEAGUE
from projections.tournament.settings import Settings
from projections.tournament.state import Tournament
from projections.tournament.views import View, overview


def create_tournament(
    runtime: Runtime,
    tournament_id: str,
    name: str,
    settings: Mapping[str, Any],
    *,
    seed: str | None,
    join_code: str,
    owner: str,
    actor: str,
) -> None:
    """`settings` are as `change_tournament` takes them, with `format`. A repeat changes nothing."""
    created = events.TournamentCreated(
        tournament=tournament_id,
        seed=secrets.token_hex(32) if seed is None else seed,
        settings=changed_settings(runtime, Settings(format=settings["format"]), settings),
    )

    def create(transaction: Transaction[Tournament]) -> None:
        begin_tournament(transaction, created, name, join_code, owner, actor)
        _set_record_fields(transaction, settings)
        set_league(transaction, settings.get(LEAGUE), actor)

    runtime.tournaments.create(tournament_id, create)


def begin_tournament(
    transaction: Transaction[Tournament],
    created: events.TournamentCreated,
    name: str,
    join_code: str,
    owner: str,
    actor: str,
) -> None:
    transaction.emit(created, actor)
    transaction.set(records.NAME, name)
    transaction.set(records.OWNER, owner)
    transaction.set(records.JOIN_CODE, join_code)


def change_tournament(
    runtime: Runtime,
    tournament_id: str,
    name: str | None,
    settings: Mapping[str, Any],
    *,
    by: Requester,
) -> View:
    """`settings` are the fields of `Settings` that change, and those that the record holds."""

    def decide(transaction: Transaction[Tournament]) -> View:
        before = transaction.state.settings
        changed = changed_settings(runtime, before, settings)
        if changed != before:
            transaction.emit(events.SettingsChanged(changed), by.actor)
        if changed.options != before.options:
            check_lists_again(runtime, transaction, by.actor)
        _set_record_fields(transaction, settings)
        if LEAGUE in settings:
            set_league(transaction, settings[LEAGUE], by.actor)
        if name is not None:
            transaction.set(records.NAME, name)
        return overview(by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def reveal_tournament(runtime: Runtime, tournament_id: str, *, by: Requester) -> View:
    return write_event(runtime, tournament_id, events.TournamentRevealed(), by, overview)


def set_join_code(runtime: Runtime, tournament_id: str, code: str | None) -> None:
    """None closes sign-up."""
    write_tournament(
        runtime, tournament_id, lambda transaction: transaction.set(records.JOIN_CODE, code)
    )


def _set_record_fields(transaction: Transaction[Tournament], settings: Mapping[str, Any]) -> None:
    if records.DESCRIPTION in settings:
        transaction.set(records.DESCRIPTION, settings[records.DESCRIPTION].strip() or None)
    for name in settings.keys() & hiding.FLAGS:
        transaction.set(name, "1" if settings[name] else None)
    if settings.get(hiding.UNLISTED):
        transaction.set(hiding.EVER_UNLISTED, "1")


def changed_settings(runtime: Runtime, settings: Settings, changes: Mapping[str, Any]) -> Settings:
    merged: dict[str, Any] = msgspec.to_builtins(settings)
    if changes.get("game", settings.game) != settings.game:
        merged |= {"mode": None, "play": "online" if changes["game"] else "paper"}
        merged["options"].pop("on", None)
    pinned_day = {"on": merged["options"]["on"]} if "on" in merged["options"] else {}
    for name, value in changes.items():
        merged[name] = merged[name] | value if name in ("points", "tiebreak") else value
    if merged["game"] is not None:
        game, merged["mode"] = game_and_mode(merged["game"], merged["mode"])
        if changes.keys() & {"game", "mode", "options"}:
            options = pinned_day | merged["options"]
            merged["options"] = options_for(runtime, game, merged["mode"], options)
    for name in (records.DESCRIPTION, LEAGUE, *hiding.FLAGS):
        merged.pop(name, None)
    try:
        return msgspec.convert(merged, Settings)
    except msgspec.ValidationError as error:
        # The request's schema has checked all else.
        raise InvalidError.field("tiebreak.floor", 'Give a share such as "1/3".') from error
