"""Folding an edit made by hand: a judge's, or one that a seat proposed."""

from collections.abc import Sequence

from projections.errors import ConflictError, InvalidError
from projections.games.kit.edits import Edit, EditRefusal
from projections.games.kit.state import Fact
from projections.games.kit.viewers import ALL, EVERYONE, PUBLIC, Viewer
from projections.match import events
from projections.match.playing import require_playing
from projections.match.state import Match
from projections.streams.projection import Step

MAX_EDITED_EVENTS = 2000


def edit(match: Match, body: events.Edited, step: Step[Match]) -> list[Fact]:
    require_editable(match)
    if body.dispute is not None and all(each.id != body.dispute for each in match.disputes):
        raise InvalidError.field("dispute", "This match has no such dispute.")
    edited = match.game.edit(match.play.table, body.edits, _author(match, body, step))
    if isinstance(edited, EditRefusal):
        raise refused(edited)
    match.play.table = edited.state
    match.edits.append((step.seq, len(body.edits)))
    match.decisions = {}
    return edited.facts


def require_editable(match: Match) -> None:
    if match.status == "finished":
        advice = "" if match.revealed else " Rewind it first, or change its result by an award."
        raise ConflictError("finished", f"The match is over.{advice}")
    if match.status != "paused":
        require_playing(match)
    if match.play.table is None:
        raise ConflictError("undealt", "Nothing is dealt yet.")
    if len(match.edits) >= MAX_EDITED_EVENTS:
        raise ConflictError(
            "too_many_edits", f"A match is edited at most {MAX_EDITED_EVENTS} times."
        )


def refused(refusal: EditRefusal) -> InvalidError:
    if refusal.index is None:
        return InvalidError("illegal_edit", refusal.message, errors={"edits": [refusal.message]})
    field = f"edits.{refusal.index}"
    detail = f"{field}: {refusal.message}"
    return InvalidError(
        "illegal_edit", detail, errors={field: [refusal.message]}, index=refusal.index
    )


def names_hidden_card(match: Match, edits: Sequence[Edit]) -> bool:
    """Whether an edit singles out a card that the public cannot see, by its id or its name."""
    game, table = match.game, match.play.table

    def is_hidden(card_id: object) -> bool:
        if not isinstance(card_id, str) or game.visible_card(table, card_id, PUBLIC):
            return False
        return game.visible_card(table, card_id, ALL) is not None

    if table is None:
        return False
    picks = [edit["from"].get("pick") for edit in edits if _is_from_hidden_zone(match, edit)]
    by_name = any(isinstance(pick, dict) and "card" in pick for pick in picks)
    return by_name or any(is_hidden(edit.get("card")) for edit in edits)


def takes_hidden_card(match: Match, edits: Sequence[Edit]) -> bool:
    """Whether the outcome of the edits, or their refusal, may depend on a hidden card."""
    if match.play.table is None:
        return False
    from_hidden = any(_is_from_hidden_zone(match, edit) for edit in edits)
    return from_hidden or names_hidden_card(match, edits)


def _is_from_hidden_zone(match: Match, edit: Edit) -> bool:
    source = edit.get("from")
    return isinstance(source, dict) and not any(
        zone.name == source.get("zone") and zone.seen_by == EVERYONE
        for zone in match.game.zones(match.play.table)
    )


def _author(match: Match, body: events.Edited, step: Step[Match]) -> Viewer:
    """Proposed edits may do only what their seat could ask for, whoever allows them."""
    proposal, seat = match.proposal, events.seat_of_actor(step.actor)
    if body.proposal is None and seat is None:
        return ALL
    if proposal is None or (proposal.id, proposal.edits) != (body.proposal, body.edits):
        raise ConflictError("proposal_closed", "No open proposal holds these edits.")
    if seat is not None and not proposal.is_granted_to(seat):
        raise ConflictError("not_agreed", "These edits have not been agreed to.")
    return Viewer(proposal.seat)
