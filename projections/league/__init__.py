"""A league: its members, the results of its finished events, and the table. No I/O."""
