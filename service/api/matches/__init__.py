"""The routes under `/matches`."""

from service.api.matches import (
    audit,
    creating,
    disputes,
    editing,
    judging,
    playing,
    reading,
    reviews,
    searching,
    statistics,
    streaming,
)
from service.api.matches.access import blueprint

__all__ = [
    "audit",
    "blueprint",
    "creating",
    "disputes",
    "editing",
    "judging",
    "playing",
    "reading",
    "reviews",
    "searching",
    "statistics",
    "streaming",
]
