"""Breaking a real deployment on loopback, and checking that it loses nothing."""
