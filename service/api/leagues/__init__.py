"""The routes under `/leagues`."""

from service.api.leagues import events, exporting, history, linking, managing, members, sheets
from service.api.leagues.access import blueprint

__all__ = [
    "blueprint",
    "events",
    "exporting",
    "history",
    "linking",
    "managing",
    "members",
    "sheets",
]
