"""A proposal as one viewer may read it."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.facts import Names, listed, redact
from projections.games.kit.state import Fact
from projections.games.kit.viewers import ALL, Viewer
from projections.match.state import Match, Proposal

_SEEN = {
    "draw": "a draw",
    "look": "hidden cards",
    "roll": "a roll or a random pick",
    "shown": "a card or choice that another player showed",
}


def proposal_view(
    match: Match, proposal: Proposal, viewer: Viewer, seat_names: list[str]
) -> dict[str, Any]:
    names = Names(seat_names, match.play.table.defs)
    facts = [redact(fact, viewer) for fact in proposal.facts]
    shown: dict[str, Any] = {
        "id": proposal.id,
        "seat": proposal.seat,
        "kind": "edits" if proposal.rewind_to is None else "takeback",
        "text": [tell(match.game, fact, names) for fact in facts],
        "facts": facts,
        "waiting_on": list(proposal.waiting_on),
        "needs_judge": proposal.needs_judge,
        "dispute": proposal.dispute,
    }
    if proposal.rewind_to is not None:
        shown.update(rewind_to=proposal.rewind_to, remedy=facts[0]["remedy"], seen=facts[0]["seen"])
    elif viewer in (ALL, proposal.seat):
        # As they were sent, they hold the ids of hidden cards.
        shown.update(edits=proposal.edits, source=proposal.source)
    return shown


def tell(game: AnyGame, fact: Fact, names: Names) -> str:
    """A redacted fact as a sentence: one of a proposal's own, or any of the game's."""
    match fact["type"]:
        case "edits_proposed":
            purpose = f", for {names.card(fact['card'])}" if "card" in fact else ""
            return f"{names.seat(fact['seat'])} proposes{purpose}:"
        case "takeback_proposed":
            return _takeback(fact, names)
        case "proposal_lapsed":
            return f"{names.seat(fact['seat'])}'s proposal lapses."
    return game.narrate(fact, names)


def _takeback(fact: Fact, names: Names) -> str:
    sightings = [
        f"{names.seat(seat)} has seen {listed([_SEEN[each['kind']] for each in seen])}"
        for seat, seen in groupby(fact["seen"], itemgetter("seat"))
    ]
    sentences = [
        f"{names.seat(fact['seat'])} asks to take back all that followed event {fact['to']}.",
        f"Since then, {'; '.join(sightings) or 'nobody has seen anything new'}.",
    ]
    if fact["remedy"] == "reshuffle":
        sentences.append("So cards and dice to come would be reshuffled.")
    return " ".join(sentences)
