"""The routes under `/matches`."""

from service.api.matches import (
    annotations,
    audit,
    creating,
    disputes,
    editing,
    entropy,
    invites,
    judging,
    learning,
    originals,
    playing,
    reading,
    receipts,
    reviews,
    searching,
    statistics,
    streaming,
)
from service.api.matches.access import blueprint

__all__ = [
    "annotations",
    "audit",
    "blueprint",
    "creating",
    "disputes",
    "editing",
    "entropy",
    "invites",
    "judging",
    "learning",
    "originals",
    "playing",
    "reading",
    "receipts",
    "reviews",
    "searching",
    "statistics",
    "streaming",
]
