"""Nines: each player has the cards 1 to 9 and holds three. Five tricks win.

The higher card takes a trick, or on a tie the one that was led. Its player leads the next.
"""

from nines.game import Nines

GAME = Nines()
