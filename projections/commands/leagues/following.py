"""Next week's event: a copy of a league's last one, without its players."""

import secrets
from datetime import tzinfo
from typing import NamedTuple

import msgspec

from projections.commands.leagues.attaching import events_of, require_room
from projections.commands.runtime import Runtime
from projections.commands.tournaments.managing import begin_tournament
from projections.errors import ConflictError, InvalidError
from projections.league.following import next_name, next_settings
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament import events, hiding, membership, records
from projections.tournament.policy import PenaltyTable
from projections.tournament.settings import Settings
from projections.tournament.state import Tournament

#: The fields of the record that are settings too.
_COPIED = (records.DESCRIPTION, hiding.UNLISTED)


class Plan(NamedTuple):
    copy_of: str
    name: str
    settings: Settings
    penalty_table: PenaltyTable | None
    record: dict[str, str]


def plan_next_event(
    runtime: Runtime, league_id: str, copy_of: str | None, zone: tzinfo, *, owner: str
) -> Plan:
    """`copy_of` is one of the league's events, or None for the one that was made last."""
    attached = [summary["id"] for summary in events_of(runtime, league_id)]
    if copy_of is not None and copy_of not in attached:
        raise InvalidError.field("copy_of", "This league has no such event.")
    if not attached:
        raise ConflictError("no_event", "This league has no event to copy. Make its first one.")
    now_ms = runtime.system_ms()

    def plan(loaded: Loaded[Tournament]) -> Plan:
        last, record = loaded.state, loaded.record
        copied = {field: record[field] for field in _COPIED if field in record}
        hooks = [msgspec.structs.replace(hook, since=1) for hook in records.webhooks_of(record)]
        # A webhook's address and secret are its organizer's.
        if hooks and record.get(records.OWNER) == owner:
            copied[records.WEBHOOKS] = msgspec.json.encode(hooks).decode()
        settings = next_settings(last.settings, last.created_ms, now_ms, zone)
        name, copied[membership.LEAGUE] = next_name(record.get(records.NAME, "")), league_id
        return Plan(last.id, name, settings, last.own_penalty_table, copied)

    return runtime.tournaments.read(copy_of or attached[0], plan)


def create_next_event(
    runtime: Runtime, tournament_id: str, plan: Plan, *, join_code: str, owner: str, actor: str
) -> None:
    """A repeat changes nothing."""
    require_room(runtime, plan.record[membership.LEAGUE])
    created = events.TournamentCreated(
        tournament=tournament_id, seed=secrets.token_hex(32), settings=plan.settings
    )

    def create(transaction: Transaction[Tournament]) -> None:
        begin_tournament(transaction, created, plan.name, join_code, owner, actor)
        if plan.penalty_table is not None:
            transaction.emit(events.PenaltyTableSet(plan.penalty_table), actor)
        for field, value in plan.record.items():
            transaction.set(field, value)

    runtime.tournaments.create(tournament_id, create)
