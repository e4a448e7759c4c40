"""Logs: one JSON object a line, each with its request's id, and none with a secret."""

import logging
import re
import sys
from contextvars import ContextVar
from typing import Any

import msgspec

from events.envelope import timestamp
from projections.commands.settings import Settings

#: The id of the request that the running thread or task is answering.
request_id: ContextVar[str] = ContextVar("request_id", default="")

_HIDDEN = "[secret]"
# Nothing logs these on purpose, but a client may put one in a path, and a library in an error.
_MINTED_SECRET = re.compile(r"\b[a-z2-7]{40}\b")
_URL_PASSWORD = re.compile(r"(?<=://)([^/:@\s]*:)[^@\s]+(?=@)|(?<=[?&])(password=)[^&\s]+")
_OUR_PACKAGES = ("service", "workers", "projections", "events")


class _Formatter(logging.Formatter):
    """`extra={"fields": {...}}` adds fields to a record."""

    def __init__(self, part: str, admin_key: str, *, as_json: bool) -> None:
        super().__init__()
        self._part = part
        self._admin_key = admin_key
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "part": self._part,
            "pid": record.process,
            "logger": record.name,
            "message": self._without_secrets(record.getMessage()),
        }
        if request_id.get():
            entry["request_id"] = self._without_secrets(request_id.get())
        for name, value in getattr(record, "fields", {}).items():
            entry[name] = self._without_secrets(value) if isinstance(value, str) else value
        if record.exc_info:
            entry["exception"] = self._without_secrets(self.formatException(record.exc_info))
        return msgspec.json.encode(entry).decode() if self._as_json else _as_text(entry)

    def _without_secrets(self, text: str) -> str:
        if self._admin_key:
            text = text.replace(self._admin_key, _HIDDEN)
        text = _URL_PASSWORD.sub(rf"\1\2{_HIDDEN}", _MINTED_SECRET.sub(_HIDDEN, text))
        return text.encode(errors="replace").decode()


def _as_text(entry: dict[str, Any]) -> str:
    line = "{time} {level} {part}: {message}".format_map(entry)
    if "request_id" in entry:
        line += f" (request {entry['request_id']})"
    return f"{line}\n{entry['exception']}" if "exception" in entry else line


def configure_logging(settings: Settings, part: str) -> None:
    as_json = settings.log_format == "json" or (
        settings.log_format == "auto" and not sys.stderr.isatty()
    )
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(part, settings.admin_key, as_json=as_json))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Libraries say far too much below a warning.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    logging.captureWarnings(True)
