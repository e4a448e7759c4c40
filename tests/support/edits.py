"""Writing edits, and making them on a test's position."""

from projections.games.kit.edits import EditRefusal
from projections.games.kit.facts import Names, redact
from projections.games.kit.viewers import ALL


def counter(seat, name, add, **more):
    return {"op": "counter", "seat": seat, "name": name, "add": add, **more}


def put(card, field, value, **more):
    return {"op": "set", "card": card, "field": field, "value": value, **more}


def pick(zone, seat, how="top", **more):
    return {"zone": zone, "seat": seat, "pick": how, **more}


def _which(card):
    return {"card": card} if isinstance(card, str) else {"from": card}


def move(card, zone, triggers=False, **where):
    """`card` is an id or a `pick`."""
    return {"op": "move", **_which(card), "to": {"zone": zone, **where}, "triggers": triggers}


def show(card, to, **more):
    return {"op": "show", **_which(card), "to": to, **more}


class Edits:
    """For one game. A position is anything with a `state`, which an edit replaces."""

    def __init__(self, game):
        self.game = game

    def __call__(self, position, *edits, by=ALL):
        edited = self.game.edit(position.state, edits, by)
        assert not isinstance(edited, EditRefusal), edited
        position.state = edited.state
        return edited.facts

    def types(self, position, *edits):
        return [fact["type"] for fact in self(position, *edits)]

    def refused(self, position, *edits, by=ALL):
        """The cause for which the last edit is refused, which must change nothing."""
        before = self.game.dump(position.state)
        refusal = self.game.edit(position.state, edits, by)
        assert isinstance(refusal, EditRefusal)
        assert (refusal.index, self.game.dump(position.state)) == (len(edits) - 1, before)
        return refusal.message

    def told(self, position, facts, viewer):
        names = Names(["Ann", "Bo", "Cy", "Di"], position.state.defs)
        sentences = (self.game.narrate(redact(fact, viewer), names) for fact in facts)
        return [sentence for sentence in sentences if sentence]
