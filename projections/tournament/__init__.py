"""Tournaments: players, rounds, tables, standings and brackets, as folds over one stream."""
