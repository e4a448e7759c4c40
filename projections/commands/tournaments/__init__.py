"""The commands of a tournament, and the work that passes between it and its matches.

No write spans two streams. A tournament's write records `orders` for its matches, and a match's
write records a `report` for its tournament. Each is due work, which the writer also runs at once.
"""
