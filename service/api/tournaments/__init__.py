"""The routes under `/tournaments`."""

from service.api.tournaments import (
    disputes,
    entries,
    exporting,
    managing,
    players,
    reading,
    results,
    rounds,
    streaming,
    webhooks,
)
from service.api.tournaments.access import blueprint

__all__ = [
    "blueprint",
    "disputes",
    "entries",
    "exporting",
    "managing",
    "players",
    "reading",
    "results",
    "rounds",
    "streaming",
    "webhooks",
]
