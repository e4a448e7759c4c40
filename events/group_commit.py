"""Group commit: appends that wait at the same moment share a round trip, and a sync to disk."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from redis.exceptions import NoScriptError

from events.connection import Client


class _Call(NamedTuple):
    keys: tuple[str, ...]
    arguments: list[Any]
    reply: Future[Any]


class GroupCommit:
    """Calls a script on a single server. No call waits for others to come."""

    def __init__(self, client: Client, source: str) -> None:
        self._client = client
        self._script = client.register_script(source)
        self._waiting: list[_Call] = []
        self._changing_waiting = threading.Lock()
        self._sender = ThreadPoolExecutor(1, "append")

    def __call__(
        self,
        keys: tuple[str, ...],
        arguments: list[Any],
        meanwhile: Callable[[], object] | None = None,
    ) -> Any:
        call = _Call(keys, arguments, Future())
        with self._changing_waiting:
            if not self._waiting:
                self._sender.submit(self._send_waiting)
            self._waiting.append(call)
        if meanwhile is not None:
            meanwhile()
        return call.reply.result()

    def _send_waiting(self) -> None:
        with self._changing_waiting:
            calls, self._waiting = self._waiting, []
        try:
            replies = self._send(calls)
        except Exception as error:
            replies = [error] * len(calls)
        for call, reply in zip(calls, replies, strict=True):
            if isinstance(reply, Exception):
                call.reply.set_exception(reply)
            else:
                call.reply.set_result(reply)

    def _send(self, calls: list[_Call]) -> list[Any]:
        replies = self._pipeline(calls)
        if any(isinstance(reply, NoScriptError) for reply in replies):
            # Redis has restarted. An append is safe to send twice.
            self._client.script_load(self._script.script)
            replies = self._pipeline(calls)
        return replies

    def _pipeline(self, calls: list[_Call]) -> list[Any]:
        pipeline = self._client.pipeline(transaction=False)
        for keys, arguments, _ in calls:
            pipeline.evalsha(self._script.sha, len(keys), *keys, *arguments)
        replies: list[Any] = pipeline.execute(raise_on_error=False)
        return replies
