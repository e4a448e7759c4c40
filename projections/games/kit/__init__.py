"""Parts that games share: zones, randomness, facts, grids, windows and effects."""
