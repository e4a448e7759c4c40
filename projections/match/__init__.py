"""A match: seats, decisions, clocks, disputes and rewinds around one game."""
