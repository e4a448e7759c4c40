"""The routes under `/tournaments`."""

from service.api.tournaments import (
    announcements,
    decks,
    disputes,
    entries,
    exporting,
    importing,
    managing,
    page_streams,
    penalties,
    players,
    reading,
    results,
    rounds,
    stages,
    streaming,
    waiting_list,
    webhooks,
)
from service.api.tournaments.access import blueprint

__all__ = [
    "announcements",
    "blueprint",
    "decks",
    "disputes",
    "entries",
    "exporting",
    "importing",
    "managing",
    "page_streams",
    "penalties",
    "players",
    "reading",
    "results",
    "rounds",
    "stages",
    "streaming",
    "waiting_list",
    "webhooks",
]
