"""Reviewing a finished match with the bots' rollouts. `docs/reviews.md` has the method."""
