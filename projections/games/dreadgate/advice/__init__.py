"""Rules of thumb for bots. Values are in points: about one vitality in the Beyond each."""
