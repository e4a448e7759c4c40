"""Lorcana: a race to 20 lore, with invented cards or real ones that users import."""

from projections.games.lorcana.game import Lorcana

GAME = Lorcana()
