"""Changing a game by hand.

A game declares its zones, counters and fields in an `Editor`. The edits' JSON, their checks, their
facts, their sentences and their secrecy all come from here.
"""

from projections.games.kit.edits.editing import Editing, Spot
from projections.games.kit.edits.editor import MOST_EDITS, Edited, Editor, EditRefusal
from projections.games.kit.edits.ops import Op
from projections.games.kit.edits.params import CARD, SEAT, Edit, EditError, Param, require
from projections.games.kit.edits.parts import Counter, Destination, Field, Place, face_up

__all__ = [
    "CARD",
    "MOST_EDITS",
    "SEAT",
    "Counter",
    "Destination",
    "Edit",
    "EditError",
    "EditRefusal",
    "Edited",
    "Editing",
    "Editor",
    "Field",
    "Op",
    "Param",
    "Place",
    "Spot",
    "face_up",
    "require",
]
