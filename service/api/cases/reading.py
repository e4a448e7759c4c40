"""Reading a case. Its parts lie in a match and in a tournament, which are read in turn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from events.envelope import parse_timestamp
from projections.cases import Entry, in_order, record_entries
from projections.errors import NotFoundError
from projections.games.kit.viewers import PUBLIC
from projections.match.cases import look_entry
from projections.match.story import Story
from projections.rulings import Call as CallForJudge
from projections.tournament import cases, records
from projections.tournament.disputeview import dispute_view
from projections.tournament.state import Place
from projections.tournament.views import Reader
from service.api.cases.schemas import DISPUTE, MATCH, TOURNAMENT, CaseSchema, blueprint
from service.api.matches.access import MatchReader, dispute_reader, read_match
from service.api.matches.audit import read_audit
from service.api.routing import Call, route
from service.api.tournaments.access import read, require


class _Case(NamedTuple):
    view: dict[str, Any]
    entries: list[Entry]
    #: Copies, since the state that they come from goes on changing.
    call: CallForJudge
    other_calls: list[CallForJudge]
    players: Sequence[str]

    def answer(self) -> dict[str, Any]:
        outside_events: dict[str, Any] = {"event_name": None, "players": [], "penalties": []}
        return {**outside_events, **self.view, "entries": in_order(self.entries)}


@route(blueprint, "GET", f"{MATCH}{DISPUTE}", returns=CaseSchema(), cost=5)
def get_match_case(call: Call, match_id: str, dispute_id: str) -> dict[str, Any]:
    """A dispute's whole case: the call, looks, remedies, rulings, penalties and an appeal.

    It is for the match's judges and players. Only judges get the private notes.
    """

    def own_part(reader: MatchReader) -> _Case:
        reader.require_party()
        match, disputes = reader.match, dispute_reader(call.runtime, reader)
        dispute = match.dispute(dispute_id)
        entries = list(disputes.entries(dispute, partial(call.runtime.matches.events, match_id)))
        entries += record_entries(dispute, reader.record, is_judge=reader.is_judge)
        players = [taken.player for taken in match.seats if taken and taken.player]
        others: list[CallForJudge] = [copy(other) for other in match.disputes]
        return _Case(disputes.view(dispute), entries, copy(dispute), others, players)

    case = read_match(call.runtime, call.caller, match_id, own_part)
    looks, names = read_audit(call, match_id)
    case.entries.extend(
        look_entry(look, names, look.seq) for look in looks if case.call.was_open_after(look.seq)
    )
    if link := case.view["tournament"]:
        with suppress(NotFoundError):
            read(call, link.id, partial(_add_penalties, call, case, (link.round, link.table)))
    return case.answer()


@route(blueprint, "GET", f"{TOURNAMENT}{DISPUTE}", returns=CaseSchema(), cost=5)
def get_table_case(call: Call, tournament_id: str, dispute_id: str) -> dict[str, Any]:
    """A table's whole case: the call, results entered, rulings, penalties and an appeal.

    It is for the tournament's judges and that table's players. Only judges get the private notes.
    """

    def own_part(reader: Reader) -> tuple[_Case, list[str]]:
        require(call.caller, reader, "party", reader.player)
        tournament = reader.tournament
        dispute = tournament.dispute(dispute_id)
        require(call.caller, reader, "party" if reader.player else "judge", *dispute.players)
        place = (dispute.round, dispute.table)
        last = tournament.seq if dispute.outcome is None else dispute.ruled_seq
        stored = call.runtime.tournaments.events(tournament_id, dispute.opened_seq - 1, last)
        entries = list(cases.table_entries(reader, dispute, stored, partial(_name, call, reader)))
        entries += record_entries(dispute, reader.record, is_judge=reader.is_judge)
        others: list[CallForJudge] = [
            other for other in tournament.disputes.values() if (other.round, other.table) == place
        ]
        case = _Case(dispute_view(reader, dispute), entries, copy(dispute), others, dispute.players)
        _add_penalties(call, case, place, reader)
        table = tournament.table_at(place)
        is_same = table is not None and table.players == dispute.players
        return case._replace(other_calls=[]), list(table.games) if table and is_same else []

    case, matches = read(call, tournament_id, own_part)
    for match_id in matches:
        # A game that has only just been ordered has no match yet.
        with suppress(NotFoundError):
            case.entries.extend(_meanwhile_in(call, match_id, case.call))
    return case.answer()


def _add_penalties(call: Call, case: _Case, place: Place, reader: Reader) -> None:
    penalties = cases.penalties_in_case(reader, case.call, place, case.other_calls)
    for penalty in penalties:
        case.entries.extend(cases.penalty_entries(reader, penalty, partial(_name, call, reader)))
    case.view.update(cases.players_view(reader, case.players, penalties))
    case.view["event_name"] = reader.record.get(records.NAME, "")


def _meanwhile_in(call: Call, match_id: str, table_call: CallForJudge) -> Iterator[Entry]:
    """What judges saw and did in one of a table's games while the table's call was open."""
    runtime = call.runtime

    def remedies(reader: MatchReader) -> list[Entry]:
        stream, match = runtime.matches.stream(match_id), reader.match
        before = max(1, runtime.store.last_seq_before(stream, table_call.opened_ms - 1))
        stored = runtime.matches.events(match_id, before, match.seq)
        story = Story(match, reader.record, PUBLIC)
        return list(dispute_reader(runtime, reader).remedies(stored, story))

    looks, names = read_audit(call, match_id)
    entries = [look_entry(look, names, None) for look in looks]
    for entry in entries + read_match(runtime, call.caller, match_id, remedies):
        if table_call.was_open_at(parse_timestamp(entry.at)):
            yield replace(entry, seq=None)


def _name(call: Call, reader: Reader, actor: str) -> str:
    """By the keys, which also know those who ruled before records kept their names."""
    if actor.startswith("player:"):
        return records.actor_name(reader.record, actor)
    return call.runtime.staff_keys.name_of(actor)
