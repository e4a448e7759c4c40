"""Reading request bodies, within limits of time and memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from io import BytesIO

from granian.rsgi import HTTPProtocol
from werkzeug.exceptions import RequestTimeout

from projections.errors import RejectedError, TooFastError, UnavailableError
from service.api.bodies import MAX_BODY, MEGABYTE, SMALL_BODY, require_within
from service.api.shares import Share
from service.server.quotas import Quota

STALLED_AFTER_S = 15
_WHOLE_UPLOAD_S = 120
#: What is held of the uploads of callers who are not staff, from arrival until they are answered.
_BYTES_EACH, _BYTES_IN_ALL = 16 * MEGABYTE, 48 * MEGABYTE
#: Staff's big uploads are read a few at a time, which caps the memory that they can take.
_STAFF_UPLOADS_AT_ONCE = 2
#: A client that is still sending reads no answer, so the rest is read and dropped for this long.
_DISCARD_FOR_S = 2


async def read_small_body(protocol: HTTPProtocol) -> bytes:
    try:
        async with asyncio.timeout(STALLED_AFTER_S):
            return await protocol()
    except TimeoutError:
        raise _stalled() from None


class Uploads:
    """Bodies that are not small, or of unknown length."""

    def __init__(self) -> None:
        self._bytes = Quota(_BYTES_EACH, _BYTES_IN_ALL)
        self._staff_places = asyncio.Semaphore(_STAFF_UPLOADS_AT_ONCE)

    @asynccontextmanager
    async def read(
        self, protocol: HTTPProtocol, share: Share, limit: int
    ) -> AsyncIterator[BytesIO]:
        """The body counts against its caller until the block ends."""
        body, chunks = BytesIO(), _chunks(protocol)
        async with AsyncExitStack() as held:
            try:
                await self._fill(body, chunks, share, limit, held)
            except RejectedError:
                body.close()
                await held.aclose()
                await _drop(chunks)
                raise
            with body:
                yield body

    async def _fill(
        self,
        body: BytesIO,
        chunks: AsyncIterator[bytes],
        share: Share,
        limit: int,
        held: AsyncExitStack,
    ) -> None:
        clock = asyncio.get_running_loop().time
        give_up, counted = clock() + _WHOLE_UPLOAD_S, 0
        while (chunk := await _next(chunks, give_up - clock())) is not None:
            body.write(chunk)
            length = body.tell()
            require_within(length, limit)
            # Only what has arrived counts, so a body that stalls early takes nobody's room.
            if share.kind != "staff" and length - counted > SMALL_BODY:
                self._require_room(share, length - counted)
                held.enter_context(self._bytes.holding(share.name, length - counted))
                counted = length
            elif share.kind == "staff" and length > MAX_BODY and not counted:
                await held.enter_async_context(self._staff_places)
                give_up, counted = clock() + _WHOLE_UPLOAD_S, length

    def _require_room(self, share: Share, amount: int) -> None:
        if not self._bytes.is_within_own(share.name, amount):
            detail = f"One caller may have {_BYTES_EACH // MEGABYTE} MiB of uploads under way."
            raise TooFastError("too_many_uploads", detail, retry_after_s=2)
        if not self._bytes.is_within_total(amount):
            detail = "The server is full of uploads."
            raise UnavailableError("too_many_uploads", detail, retry_after_s=2)


async def discard_body(protocol: HTTPProtocol) -> None:
    await _drop(_chunks(protocol))


async def _next(chunks: AsyncIterator[bytes], left_s: float) -> bytes | None:
    try:
        async with asyncio.timeout(min(STALLED_AFTER_S, left_s)):
            return await anext(chunks, None)
    except TimeoutError:
        if left_s < STALLED_AFTER_S:
            raise RequestTimeout(f"A body must arrive within {_WHOLE_UPLOAD_S} seconds.") from None
        raise _stalled() from None


def _stalled() -> RequestTimeout:
    return RequestTimeout(f"The rest of the body did not come within {STALLED_AFTER_S} seconds.")


async def _chunks(protocol: HTTPProtocol) -> AsyncIterator[bytes]:
    # granian's own iterator cannot be resumed, and `anext` with a default crashes CPython on it.
    async for chunk in protocol:
        yield chunk


async def _drop(chunks: AsyncIterator[bytes]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_DISCARD_FOR_S):
            async for _ in chunks:
                pass
