"""The ways in which a request is turned down. Nothing is written when one is raised."""

from typing import Any, ClassVar


class RejectedError(Exception):
    """`code` is stable, `detail` is for people, and `more` adds fields such as `rule`."""

    status: ClassVar[int]

    def __init__(self, code: str, detail: str, /, **more: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.more = more


class UnauthorizedError(RejectedError):
    status = 401


class ForbiddenError(RejectedError):
    status = 403


class NotFoundError(RejectedError):
    status = 404


class ConflictError(RejectedError):
    """Stale, or the wrong moment."""

    status = 409


class TooLargeError(RejectedError):
    status = 413


class InvalidError(RejectedError):
    status = 422

    @classmethod
    def field(cls, name: str, message: str, code: str = "invalid") -> "InvalidError":
        return cls(code, f"{name}: {message}", errors={name: [message]})


class TooFastError(RejectedError):
    status = 429


class UnavailableError(RejectedError):
    status = 503
