"""Edits, proposals, and an invented card whose text the grammar cannot read."""

from tests.support.cardfiles import record, set_file

UNREAD = "Whistle a tune, then take the best of the top 3 cards of your deck."
ODD_CARDS = [
    record("Odd Whistle", 1, UNREAD, type="Action", cost=0, maxCopiesInDeck=60),
    record("Plain Kettle", 2, cost=0, maxCopiesInDeck=60),
    record("Plain Ladle", 3, cost=0, maxCopiesInDeck=60),
]
ODD_DECK = "30 Odd Whistle\n15 Plain Kettle\n15 Plain Ladle"


def import_odd_cards(api):
    api.post("/games/lorcana/cards", api.admin, content=set_file(1, *ODD_CARDS))


def zone(position, name, seat):
    return next(z for z in position["table"]["zones"] if (z["name"], z["seat"]) == (name, seat))


def counter(seat, name, add):
    return {"op": "counter", "seat": seat, "name": name, "add": add}


def from_deck(seat, to, pick="top"):
    source = {"zone": "deck", "seat": seat, "pick": pick}
    return {"op": "move", "from": source, "to": {"zone": to, "seat": seat}}


def edit(match, *edits, **options):
    return match.judge("edits", {"edits": edits, "reason": "Put right"}, **options)


def propose(match, seat, body, **options):
    """`body` is the `seq` of a takeback, a list of edits, or the whole request."""
    if not isinstance(body, dict):
        body = {"rewind_to" if isinstance(body, int) else "edits": body}
    return match.api.post(f"{match.path}/proposals", match.tokens[seat], body, **options)


def reply(match, seat, proposal, verb="answer", expect=None, **body):
    """`seat` is None for a judge."""
    token = match.api.admin if seat is None else match.tokens[seat]
    path = f"{match.path}/proposals/{proposal['id']}/{verb}"
    return match.api.post(path, token, body or None, expect=expect)
