"""Player sheets in, and CSV out."""

from projections.sheets.export import write_csv
from projections.sheets.players import read_players
from projections.sheets.rows import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_SHEET_BYTES,
    PlayerSheet,
    RowError,
    SheetError,
    SheetPlayer,
)
from projections.sheets.workbook import is_workbook

__all__ = [
    "MAX_NAME_LENGTH",
    "MAX_PLAYERS",
    "MAX_SHEET_BYTES",
    "PlayerSheet",
    "RowError",
    "SheetError",
    "SheetPlayer",
    "is_workbook",
    "read_players",
    "write_csv",
]
