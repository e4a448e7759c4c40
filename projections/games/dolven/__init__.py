"""Dolven: Runes Gambit. `docs/games/dolven.md` states the rules that these modules cite."""

from projections.games.dolven.game import Dolven

GAME = Dolven()
