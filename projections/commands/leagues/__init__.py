"""The commands of a league, and the work that passes between it and its events.

No write spans two streams. A tournament's record says which league it is in and who its members
are, and it reports to the league as due work. A league's erasures reach its events likewise.
"""
