"""The game contract, the kit, and one folder a game. No I/O and no clock."""
