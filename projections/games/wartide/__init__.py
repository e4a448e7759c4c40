"""Wartide: take the enemy's home on a board of face-down cards that can break."""

from projections.games.wartide.game import Wartide

GAME = Wartide()
