"""The work that runs tournaments: pairing, the games of online tables, and webhooks."""
