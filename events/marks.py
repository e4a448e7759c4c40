"""Named numbers beside a stream, by which jobs note how far they have got.

A lost mark makes a job do its work again, which is harmless.
"""

from collections.abc import Mapping

from events.connection import Client
from events.keys import Stream


def marks_key(stream: Stream) -> str:
    return f"{stream.keys.events}:marks"


class Marks:
    def __init__(self, client: Client) -> None:
        self._client = client

    def get(self, stream: Stream, *names: str) -> list[int]:
        """0 for a mark that is not set."""
        return [int(value or 0) for value in self._client.hmget(marks_key(stream), names)]

    def all(self, stream: Stream) -> dict[str, int]:
        stored = self._client.hgetall(marks_key(stream))
        return {name.decode(): int(value) for name, value in stored.items()}

    def set(self, stream: Stream, values: Mapping[str, int]) -> None:
        self._client.hset(marks_key(stream), mapping=values)

    def delete(self, stream: Stream) -> None:
        self._client.delete(marks_key(stream))
