"""Player sheets in, and CSV out."""

from service.sheets.export import write_csv
from service.sheets.players import read_players
from service.sheets.rows import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_SHEET_BYTES,
    Choices,
    PlayerSheet,
    Role,
    RowError,
    SheetError,
    SheetPlayer,
)
from service.sheets.workbook import is_workbook

__all__ = [
    "MAX_NAME_LENGTH",
    "MAX_PLAYERS",
    "MAX_SHEET_BYTES",
    "Choices",
    "PlayerSheet",
    "Role",
    "RowError",
    "SheetError",
    "SheetPlayer",
    "is_workbook",
    "read_players",
    "write_csv",
]
