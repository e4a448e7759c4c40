"""Dolven: Runes Gambit. `data/rules.md` states the rules that these modules cite."""

from projections.games.dolven.game import Dolven

GAME = Dolven()
