"""Every move, declared once: those of a player's turn, and the answers to all other questions."""

from projections.games.expedition.moves import answers, turn
from projections.games.expedition.moves.moments import ACTION_TYPES, MOVES

__all__ = ["ACTION_TYPES", "MOVES", "answers", "turn"]
