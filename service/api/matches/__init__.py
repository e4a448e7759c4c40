"""The routes under `/matches`."""

from service.api.matches import creating, disputes, judging, playing, reading, streaming
from service.api.matches.access import blueprint

__all__ = ["blueprint", "creating", "disputes", "judging", "playing", "reading", "streaming"]
