"""Expedition: a party fights its way through a moderator's encounters."""

from projections.games.expedition.game import Expedition

GAME = Expedition()
