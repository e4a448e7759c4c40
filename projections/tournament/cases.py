"""What a tournament adds to a case: a table's calls and remedies, and penalties."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from events.codec import Body
from events.envelope import Event, timestamp
from projections.cases import Entry, Kind, entry_for, note_entry, role_of, ruling_entry
from projections.notes import find_note
from projections.rulings import Call, NameOf
from projections.tournament import events
from projections.tournament.disputeview import may_read
from projections.tournament.penaltyview import infraction_name, penalties_of, penalty_view
from projections.tournament.state import Dispute, Penalty, Place
from projections.tournament.story import tell
from projections.tournament.views import Reader

#: A penalty is often entered just after the call has been closed.
_AFTER_THE_RULING_MS = 10 * 60_000
_PENALTY_WORDS = {
    "caution": "Caution",
    "warning": "Warning",
    "game_loss": "Game loss",
    "match_loss": "Match loss",
    "dq": "Disqualification",
}


def table_entries(
    reader: Reader, dispute: Dispute, stored: Iterable[tuple[Event, Body]], name_of: NameOf
) -> Iterator[Entry]:
    """From the events since the call: its own, and what staff did at the table meanwhile."""
    for event, body in stored:
        actor = event.envelope.actor
        if isinstance(body, events.TableDisputed) and body.dispute == dispute.id:
            reason = body.reason if may_read(reader, actor) else None
            text = (
                "Called a judge to the table." if role_of(actor) == "player" else "Opened the case."
            )
            yield entry_for(event, name_of, "call", text, reason)
        elif isinstance(body, events.TableRuled) and body.dispute == dispute.id:
            yield ruling_entry(event, name_of, dispute, body.outcome, body.reason)
        elif isinstance(body, events.TableAppealed) and body.dispute == dispute.id:
            player = events.player_actor(body.player)
            reason = body.reason if may_read(reader, player) else None
            text = "Appealed the ruling." if actor == player else f"Appealed for {name_of(player)}."
            yield entry_for(event, name_of, "appeal", text, reason)
        elif dispute.was_open_after(event.seq - 1) and role_of(actor) not in ("player", "system"):
            here = (fact for fact in body.facts if _is_remedy_at(fact, dispute))
            if text := " ".join(tell(fact, reader.record, actor) for fact in here):
                yield entry_for(event, name_of, "change", text)


def penalties_in_case(
    reader: Reader, call: Call, place: Place, others: Iterable[Call]
) -> list[Penalty]:
    """Those that name the call, and those that name none and were given at its table at the time.

    `others` are the calls at the same table, of which a later one may be the nearer.
    """
    next_ms = min((o.opened_ms for o in others if o.opened_seq > call.opened_seq), default=None)

    def belongs(penalty: Penalty) -> bool:
        if penalty.dispute is not None or penalty.given_at != place:
            return penalty.dispute == call.id
        grace_ms = _AFTER_THE_RULING_MS if next_ms is None or penalty.at_ms < next_ms else 0
        return call.was_open_at(penalty.at_ms, grace_ms)

    known = (p for p in reader.tournament.penalties if belongs(p))
    return [p for p in known if p.kind != "caution" or reader.is_party(p.player)]


def penalty_entries(reader: Reader, penalty: Penalty, name_of: NameOf) -> Iterator[Entry]:
    is_party, rescission = reader.is_party(penalty.player), penalty.rescission
    what = f"{_PENALTY_WORDS[penalty.kind]} for {reader.name(penalty.player)}"

    def entry(kind: Kind, by: str, at_ms: int, text: str, reason: str | None) -> Entry:
        return Entry(
            kind=kind,
            at=timestamp(at_ms),
            name=name_of(by),
            role=role_of(by),
            text=text,
            reason=reason if is_party else None,
            id=penalty.id,
        )

    infraction = infraction_name(reader.tournament, penalty) if is_party else None
    text = f"{what}: {infraction}." if infraction else f"{what}."
    if penalty.cancelled_by is not None:
        text += " The opponent's game loss cancels it."
    yield entry("penalty", penalty.by, penalty.at_ms, text, penalty.reason or None)
    if reader.is_judge and (note := find_note(reader.record, penalty.id)):
        yield note_entry(note)
    if rescission is not None:
        text = f"Rescinded: {what}." + " Its table's result stands." * rescission.result_stands
        yield entry("rescission", rescission.by, rescission.at_ms, text, rescission.reason)


def players_view(
    reader: Reader, players: Sequence[str], in_case: Sequence[Penalty]
) -> dict[str, Any]:
    """A case's players and penalties. A judge gets each player's other penalties too."""
    ids = {penalty.id for penalty in in_case}

    def others(player: str) -> list[dict[str, Any]]:
        known = penalties_of(reader, player) if reader.is_party(player) else []
        return [penalty for penalty in known if penalty["id"] not in ids]

    return {
        "players": [{"id": p, "name": reader.name(p), "penalties": others(p)} for p in players],
        "penalties": [penalty_view(reader, penalty) for penalty in in_case],
    }


def _is_remedy_at(fact: events.Fact, dispute: Dispute) -> bool:
    is_here = (fact.get("round"), fact.get("table")) == (dispute.round, dispute.table)
    return is_here and "dispute" not in fact
