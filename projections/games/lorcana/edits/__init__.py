"""What can be changed by hand. No rule on a card or a player stands in an edit's way."""

from projections.games.kit.edits import Editor
from projections.games.lorcana.edits.giving import OPS
from projections.games.lorcana.edits.numbers import COUNTERS, FIELDS
from projections.games.lorcana.edits.places import PLACES
from projections.games.lorcana.edits.resuming import resume

EDITOR = Editor(places=PLACES, counters=COUNTERS, fields=FIELDS, ops=OPS, resume=resume)
