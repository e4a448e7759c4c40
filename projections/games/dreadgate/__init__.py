"""Dreadgate. `data/rules.md` states the rules that these modules cite."""

from projections.games.dreadgate.game import Dreadgate

GAME = Dreadgate()
