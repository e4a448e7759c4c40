"""Registering a game is what gets it tested: cases come from the registry."""

import pytest

from projections.games.registry import all_games


def seat_counts(mode):
    return sorted({*mode.seats, mode.usual_seats or mode.seats[0]})


def every_table():
    """Each game and mode, with its fewest, usual and most seats."""
    return [
        pytest.param(game, mode.id, seats, id=f"{game.id}-{mode.id}-{seats}")
        for game in all_games()
        for mode in game.modes
        for seats in seat_counts(mode)
    ]


def every_game():
    return [pytest.param(game, id=game.id) for game in all_games()]


def holds_a_sealed_throw(table):
    """The one position that a rewind does not restore: EX-G21 discards the throw."""
    return any(throw["submitted"] for throw in table.get("throws") or ())
