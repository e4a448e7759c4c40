"""The routes about a case, which are alike under `/matches` and `/tournaments`."""

from service.api.cases import calls, reading
from service.api.cases.schemas import blueprint

__all__ = ["blueprint", "calls", "reading"]
