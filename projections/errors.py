"""Why a command or a read is refused. A refused command has written nothing."""

from typing import Any


class RejectedError(Exception):
    """`code` is stable, `detail` is for people, and `more` adds fields such as `rule`."""

    def __init__(self, code: str, detail: str, /, **more: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.more = more


class UnauthorizedError(RejectedError):
    """The caller's token is missing or unknown."""


class ForbiddenError(RejectedError):
    """The caller is known, and may not do this."""


class NotFoundError(RejectedError):
    """What is named does not exist."""


class ConflictError(RejectedError):
    """The present state does not allow it: the request is stale, or comes at the wrong moment."""


class TooLargeError(RejectedError):
    """The input is past a size limit."""


class InvalidError(RejectedError):
    """The input is malformed, or against the rules."""

    @classmethod
    def field(cls, name: str, message: str, code: str = "invalid") -> "InvalidError":
        return cls(code, f"{name}: {message}", errors={name: [message]})


class TooFastError(RejectedError):
    """The caller is past a rate limit."""


class UnavailableError(RejectedError):
    """The service cannot do it just now. The same request may succeed later."""
