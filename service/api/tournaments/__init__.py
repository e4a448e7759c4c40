"""The routes under `/tournaments`."""

from service.api.tournaments import (
    disputes,
    entries,
    exporting,
    managing,
    page_streams,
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
    "page_streams",
    "players",
    "reading",
    "results",
    "rounds",
    "streaming",
    "webhooks",
]
