"""The routes under `/matches`."""

from service.api.matches import creating, disputes, editing, judging, playing, reading, streaming
from service.api.matches.access import blueprint

__all__ = [
    "blueprint",
    "creating",
    "disputes",
    "editing",
    "judging",
    "playing",
    "reading",
    "streaming",
]
